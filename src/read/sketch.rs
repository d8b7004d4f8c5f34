//! Drawing a maze that has no text of its own.

use super::census::Markers;
use super::{Drawing, Symbols};
use crate::maze::{Direction, Maze, Point, Size, Tile, Walls};

/// Columns to a cell in a line drawing.
const PITCH: u32 = 4;

/// The exam's format or a line drawing, either of which reads back as the same maze.
pub(crate) fn sketch(maze: &Maze) -> Drawing {
    let drawing = match maze.grid().walls() {
        Walls::Blocks => Drawing::of_cells(blocks(maze), None),
        Walls::Thin => Drawing::of_lines(thin_walls(maze), PITCH),
    };
    drawing.showing(maze, &Markers::default())
}

fn blocks(maze: &Maze) -> Symbols {
    let grid = maze.grid();
    // Spaces at the edge would not survive an editor, so an open maze gets dots.
    let is_closed =
        grid.size().border().all(|cell| !grid.tile(cell).is_floor() || maze.is_end(cell));
    let symbol = |&tile: &Tile| match tile {
        Tile::WALL => b'*',
        Tile::FLOOR if is_closed => b' ',
        Tile::FLOOR => b'.',
        terrain => b'0' + terrain.weight(),
    };
    Symbols::of_ascii(grid.size(), grid.tiles().iter().map(symbol).collect())
}

fn thin_walls(maze: &Maze) -> Symbols {
    let (grid, size) = (maze.grid(), maze.grid().size());
    let mut ids = Vec::new();
    for y in 0..=size.height() {
        let is_open =
            |x, side| size.cell(Point::new(x, y)).is_some_and(|cell| grid.exits(cell).has(side));
        ids.extend(
            (0..size.width())
                .flat_map(|x| if is_open(x, Direction::Up) { b"+   " } else { b"+---" }),
        );
        ids.push(b'+');
        if y < size.height() {
            ids.extend(
                (0..size.width())
                    .flat_map(|x| if is_open(x, Direction::Left) { b"    " } else { b"|   " }),
            );
            ids.push(b'|');
        }
    }
    Symbols::of_ascii(Size::unchecked(size.width() * PITCH + 1, size.height() * 2 + 1), ids)
}
