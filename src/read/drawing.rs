//! A maze as text, and where each cell is in that text.

use std::collections::HashSet;
use std::io::{self, Write};

use super::Symbols;
use super::conventions::ROUTE;
use super::legend::Markers;
use super::symbols::{Id, PADDING};
use crate::maze::{Cell, Direction, Maze, Point, Size, Tile, Walls};
use crate::words::is_printable;

/// Columns to a cell in the line drawings that meiro makes.
const PITCH: u32 = 4;

#[derive(Clone, Debug)]
pub(crate) struct Drawing {
    pub symbols: Symbols,
    /// What stands between the symbols of a row.
    pub separator: Option<char>,
    /// Columns to a cell, in a line drawing.
    pitch: Option<u32>,
    /// Where a marker was added or rubbed out, so that the file itself has something else.
    retouched: HashSet<Point>,
}

impl Drawing {
    pub(super) fn of_cells(symbols: Symbols, separator: Option<char>) -> Self {
        Self { symbols, separator, pitch: None, retouched: HashSet::new() }
    }

    pub(super) fn of_lines(symbols: Symbols, pitch: u32) -> Self {
        Self { symbols, separator: None, pitch: Some(pitch), retouched: HashSet::new() }
    }

    /// The exam's format or a line drawing, either of which reads back as the same maze.
    pub fn of(maze: &Maze) -> Self {
        let drawing = match maze.grid().walls() {
            Walls::Blocks => Self::of_cells(blocks(maze), None),
            Walls::Thin => Self::of_lines(thin_walls(maze), PITCH),
        };
        drawing.showing(maze, &Markers::default())
    }

    /// Where a cell's symbol is.
    pub fn spot(&self, cell: Point) -> Point {
        self.pitch.map_or(cell, |pitch| Point::new(cell.x * pitch + pitch / 2, cell.y * 2 + 1))
    }

    /// The cell that a symbol is inside of, unless it is part of a line drawing's walls.
    pub fn cell_at(&self, spot: Point) -> Option<Point> {
        let is_inside = |pitch| !spot.x.is_multiple_of(pitch) && spot.y % 2 == 1;
        self.pitch.is_none_or(is_inside).then(|| self.cell_near(spot))
    }

    /// The cell that a symbol is inside of, or below or to the right of.
    pub fn cell_near(&self, spot: Point) -> Point {
        self.pitch.map_or(spot, |pitch| Point::new(spot.x / pitch, spot.y / 2))
    }

    pub fn is_retouched(&self, spot: Point) -> bool {
        self.retouched.contains(&spot)
    }

    fn retouch(&mut self, spot: Point, id: Id) {
        self.symbols.set(spot, id);
        self.retouched.insert(spot);
    }

    /// The id of an ASCII symbol, or of its wide form if the drawing is in full-width symbols.
    pub fn pen(&mut self, symbol: char) -> Id {
        let is_wide = |id| matches!(self.symbols.written(id), '\u{3000}' | '\u{ff01}'..='\u{ff5e}');
        let wide =
            if symbol == ' ' { Some('\u{3000}') } else { char::from_u32(symbol as u32 + 0xfee0) };
        let wide = wide.filter(|_| (128..=Id::MAX).any(is_wide));
        wide.and_then(|wide| self.symbols.intern(wide)).unwrap_or(symbol as Id)
    }

    /// Marks the cells of `route` that are not ends.
    pub fn trace(&mut self, maze: &Maze, route: impl IntoIterator<Item = Cell>) {
        let pen = self.pen(ROUTE);
        for cell in route.into_iter().filter(|&cell| !maze.is_end(cell)) {
            self.symbols.set(self.spot(maze.grid().point(cell)), pen);
        }
    }

    /// Rubs out stale markers, and writes S and G on ends that have none.
    pub(super) fn showing(mut self, maze: &Maze, markers: &Markers) -> Self {
        if !markers.stale.is_empty() {
            let census = self.symbols.census();
            let folded = self.symbols.folded();
            let is_floor = |id: &&Id| {
                self.pitch.is_none()
                    && " .□·0".contains(folded[usize::from(**id)])
                    && !markers.goal.contains(id)
                    && !markers.stale.contains(id)
            };
            let walkable = |id: &&Id| {
                self.symbols.find(**id).next().is_some_and(|point| maze.grid().floor(point).is_ok())
            };
            let floor = census.iter().filter(is_floor).find(walkable).copied().unwrap_or(b' ');
            let stale: Vec<Point> =
                markers.stale.iter().flat_map(|&id| self.symbols.find(id)).collect();
            stale.into_iter().for_each(|spot| self.retouch(spot, floor));
        }
        let goals = maze.goals().iter().map(|&goal| (goal, 'G', &markers.goal));
        for (cell, letter, own) in
            goals.chain(maze.start().map(|start| (start, 'S', &markers.start)))
        {
            if own.is_empty()
                || self.pitch.is_none() && !own.contains(&self.symbols.get(maze.grid().point(cell)))
            {
                let (spot, pen) = (self.spot(maze.grid().point(cell)), self.pen(letter));
                self.retouch(spot, pen);
            }
        }
        self
    }

    /// The rows as lines of text.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let mut line = String::new();
        for row in self.symbols.rows() {
            let row = &row[..row.iter().rposition(|&id| id != PADDING).map_or(0, |last| last + 1)];
            let is_plain =
                |row: &[Id]| row.iter().fold(true, |plain, id| plain & (b' '..=b'~').contains(id));
            if self.separator.is_none() && is_plain(row) {
                out.write_all(row)?;
            } else {
                line.clear();
                for (x, &id) in row.iter().enumerate() {
                    line.extend(self.separator.filter(|_| x > 0));
                    // With --wall, any character can be floor.
                    let symbol = self.symbols.written(id);
                    line.push(if is_printable(symbol) { symbol } else { ' ' });
                }
                out.write_all(line.as_bytes())?;
            }
            out.write_all(b"\n")?;
        }
        Ok(())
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
