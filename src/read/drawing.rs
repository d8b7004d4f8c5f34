//! A maze as text, and where each cell is in that text.

use std::collections::HashSet;
use std::io::{self, Write};

use super::Symbols;
use super::census::Markers;
use super::conventions::{ROUTE, VISIBLE_FLOOR, fold};
use super::symbols::{Id, PADDING};
use crate::maze::{Cell, Maze, Point};
use crate::words::is_printable;

/// From an ASCII symbol to its full-width form.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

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
        let wide = char::from_u32(symbol as u32 + FULL_WIDTH_OFFSET)
            .filter(|_| (128..=Id::MAX).any(is_wide));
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
        let stale: Vec<Point> =
            markers.stale.iter().flat_map(|&id| self.symbols.find(id)).collect();
        if !stale.is_empty() {
            let floor = self.own_floor(maze, markers).unwrap_or(b' ');
            stale.into_iter().for_each(|spot| self.retouch(spot, floor));
        }
        let goals = maze.goals().iter().map(|&goal| (goal, 'G', &markers.goal));
        let start = maze.start().map(|start| (start, 'S', &markers.start));
        for (cell, letter, own) in goals.chain(start) {
            let spot = self.spot(maze.grid().point(cell));
            // In a line drawing, a marker may stand anywhere in its cell.
            let is_marked = if self.pitch.is_some() {
                !own.is_empty()
            } else {
                own.contains(&self.symbols.get(spot))
            };
            if !is_marked {
                let pen = self.pen(letter);
                self.retouch(spot, pen);
            }
        }
        self
    }

    /// The symbol that a grid of blocks uses for plain floor.
    fn own_floor(&self, maze: &Maze, markers: &Markers) -> Option<Id> {
        let is_floor = |&id: &Id| {
            let symbol = fold(self.symbols.written(id));
            let is_walked_on =
                self.symbols.find(id).take(1).all(|point| maze.grid().floor(point).is_ok());
            let is_marker = markers.is_end(id) || markers.stale.contains(&id);
            (matches!(symbol, ' ' | '0') || VISIBLE_FLOOR.contains(symbol))
                && is_walked_on
                && !is_marker
        };
        self.symbols.distinct().into_iter().find(is_floor).filter(|_| self.pitch.is_none())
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
