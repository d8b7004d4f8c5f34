//! Drawing a maze that has no text of its own: in the exam's format, or as a line drawing.

use crate::maze::{Direction, Maze, Point, Side, Size, Tile, Walls};
use crate::read::{Layout, Symbols, UNSEEN_WALL, WATER};

/// Columns and rows to a cell in a line drawing.
const PITCH: Point = Point::new(4, 2);

/// The walls and floor, with no marks on the ends.
pub(super) fn to_text(maze: &Maze) -> Layout {
    match maze.grid().walls() {
        Walls::Blocks => Layout::plain(blocks(maze), None),
        Walls::Thin => Layout::plain(thin_walls(maze), Some(PITCH)),
    }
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
        Tile::WATER => WATER.as_bytes()[0],
        terrain => b'0' + terrain.weight(),
    };
    Symbols::of_ascii(grid.size(), grid.tiles().iter().map(symbol).collect())
}

fn thin_walls(maze: &Maze) -> Symbols {
    let (grid, size) = (maze.grid(), maze.grid().size());
    let dot = UNSEEN_WALL.as_bytes()[0];
    let mut ids = Vec::new();
    for y in 0..=size.height() {
        let sides = |way| {
            (0..size.width()).map(move |x| {
                size.cell(Point::new(x, y)).map_or(Side::Wall, |cell| grid.side(cell, way))
            })
        };
        ids.extend(sides(Direction::Up).flat_map(|side| match side {
            Side::Open => *b"+   ",
            Side::Wall => *b"+---",
            Side::Unseen => [b'+', b' ', dot, b' '],
        }));
        ids.push(b'+');
        if y < size.height() {
            ids.extend(sides(Direction::Left).flat_map(|side| match side {
                Side::Open => *b"    ",
                Side::Wall => *b"|   ",
                Side::Unseen => [dot, b' ', b' ', b' '],
            }));
            ids.push(b'|');
        }
    }
    Symbols::of_ascii(Size::unchecked(size.width() * PITCH.x + 1, size.height() * PITCH.y + 1), ids)
}
