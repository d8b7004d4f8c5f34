//! A maze as text: in the exam's format, or as a line drawing.

use std::fmt;

use super::{Cell, Direction, Maze, Point, Side, Size, Tile, Walls};

pub(crate) const ROUTE: &str = "$";
pub(crate) const WATER: &str = "~";
pub(crate) const UNSEEN_WALL: &str = ".";
/// Columns and rows to a cell in a line drawing.
const PITCH: Point = Point::new(4, 2);

/// The walls and floor in ASCII, with no marks on the ends.
pub(crate) struct Text {
    pub size: Size,
    pub symbols: Vec<u8>,
    /// `None` where a cell is one symbol.
    pub pitch: Option<Point>,
}

impl Text {
    pub fn of(maze: &Maze) -> Self {
        match maze.grid().walls() {
            Walls::Blocks => Self::of_blocks(maze),
            Walls::Thin => Self::of_thin_walls(maze),
        }
    }

    fn of_blocks(maze: &Maze) -> Self {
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
        Self { size: grid.size(), symbols: grid.tiles().iter().map(symbol).collect(), pitch: None }
    }

    fn of_thin_walls(maze: &Maze) -> Self {
        let (grid, size) = (maze.grid(), maze.grid().size());
        let dot = UNSEEN_WALL.as_bytes()[0];
        let mut symbols = Vec::new();
        for y in 0..=size.height() {
            let sides = |way| {
                (0..size.width()).map(move |x| {
                    size.cell(Point::new(x, y)).map_or(Side::Wall, |cell| grid.side(cell, way))
                })
            };
            symbols.extend(sides(Direction::Up).flat_map(|side| match side {
                Side::Open => *b"+   ",
                Side::Wall => *b"+---",
                Side::Unseen => [b'+', b' ', dot, b' '],
            }));
            symbols.push(b'+');
            if y < size.height() {
                symbols.extend(sides(Direction::Left).flat_map(|side| match side {
                    Side::Open => *b"    ",
                    Side::Wall => *b"|   ",
                    Side::Unseen => [dot, b' ', b' ', b' '],
                }));
                symbols.push(b'|');
            }
        }
        let size = Size::unchecked(size.width() * PITCH.x + 1, size.height() * PITCH.y + 1);
        Self { size, symbols, pitch: Some(PITCH) }
    }

    fn mark(&mut self, cell: Point, symbol: u8) {
        let spot = self.pitch.map_or(cell, |pitch| cell.middle(pitch));
        self.symbols[spot.y as usize * self.size.width() as usize + spot.x as usize] = symbol;
    }
}

impl Maze {
    /// Displays the maze with `$` on these cells, such as those of a route.
    pub fn with_route(&self, route: &[Cell]) -> impl fmt::Display {
        let mut text = Text::of(self);
        let goals = self.goals().iter().map(|&goal| (goal, b'G'));
        let ends = goals.chain(self.start().map(|start| (start, b'S')));
        for (cell, symbol) in route.iter().map(|&cell| (cell, ROUTE.as_bytes()[0])).chain(ends) {
            text.mark(self.grid().point(cell), symbol);
        }
        text
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = self.symbols.chunks(self.size.width() as usize);
        rows.try_for_each(|row| writeln!(f, "{}", str::from_utf8(row).map_err(|_| fmt::Error)?))
    }
}

/// A line for each row: `*` wall, `S` start, `G` goal, and a digit for terrain.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_route(&[]).fmt(f)
    }
}
