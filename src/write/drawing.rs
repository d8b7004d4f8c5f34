//! A maze as text to draw on: in its file's own symbols, or in meiro's if it has none.

use std::collections::HashSet;
use std::io::{self, Write};

use crate::maze::{Cell, Maze, Point, ROUTE, Text, Tile};
use crate::read::{Document, Id, Layout, PADDING, Symbols};
use crate::words::is_printable;

/// From an ASCII symbol to its full-width form.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

pub(crate) struct Drawing {
    pub layout: Layout,
    /// Where a marker was added or rubbed out, so that the file itself has something else.
    retouched: HashSet<Point>,
}

impl Drawing {
    /// Rubs out stale markers, and writes S and G on ends that have none.
    pub fn of(document: &Document) -> Self {
        let maze = &document.maze;
        let layout = document.layout.clone().unwrap_or_else(|| {
            let Text { size, symbols, pitch } = Text::of(maze);
            Layout::plain(Symbols::of_ascii(size, symbols), pitch)
        });
        let mut drawing = Self { layout, retouched: HashSet::new() };
        let Layout { symbols, markers, pitch, .. } = &drawing.layout;
        let stale: Vec<_> = markers.stale.iter().flat_map(|&id| symbols.find(id)).collect();
        // In a line drawing, a marker may stand anywhere in its cell.
        let is_marked = |cell: Point, own: &[Id]| match pitch {
            Some(_) => !own.is_empty(),
            None => own.contains(&symbols.get(cell)),
        };
        let goals = maze.goals().iter().map(|&goal| (goal, 'G', &markers.goal));
        let ends = goals.chain(maze.start().map(|start| (start, 'S', &markers.start)));
        let unmarked = ends.map(|(cell, letter, own)| (maze.grid().point(cell), letter, own));
        let unmarked: Vec<_> = unmarked
            .filter(|&(cell, _, own)| !is_marked(cell, own))
            .map(|(cell, letter, _)| (cell, letter))
            .collect();

        if !stale.is_empty() {
            let floor = drawing.own_floor(maze).unwrap_or(b' ');
            stale.into_iter().for_each(|spot| drawing.retouch(spot, floor));
        }
        let pens = ['S', 'G'].map(|letter| drawing.pen(letter));
        for (cell, letter) in unmarked {
            drawing.retouch(drawing.layout.spot(cell), pens[usize::from(letter == 'G')]);
        }
        drawing
    }

    pub fn is_retouched(&self, spot: Point) -> bool {
        self.retouched.contains(&spot)
    }

    fn retouch(&mut self, spot: Point, id: Id) {
        self.layout.symbols.set(spot, id);
        self.retouched.insert(spot);
    }

    /// The id of an ASCII symbol, or of its wide form if the drawing is in wide symbols.
    pub(super) fn pen(&mut self, symbol: char) -> Id {
        let symbols = &mut self.layout.symbols;
        let is_wide = |id| {
            symbols.written(id).starts_with(|first| matches!(first, '\u{3000}' | '\u{ff01}'..='\u{ff5e}' | '⬛' | '⬜' | '\u{1f300}'..))
        };
        let wide = char::from_u32(symbol as u32 + FULL_WIDTH_OFFSET)
            .filter(|_| (128..=Id::MAX).any(is_wide));
        wide.and_then(|wide| symbols.intern(&wide.to_string())).unwrap_or(symbol as Id)
    }

    /// Marks the cells of `route` that are not ends.
    pub(super) fn trace(&mut self, maze: &Maze, route: &[Cell]) {
        let pen = self.pen(ROUTE.as_bytes()[0].into());
        for &cell in route.iter().filter(|&&cell| !maze.is_end(cell)) {
            self.layout.symbols.set(self.layout.spot(maze.grid().point(cell)), pen);
        }
    }

    /// The commonest symbol for plain floor, in a grid of blocks.
    fn own_floor(&self, maze: &Maze) -> Option<Id> {
        let (Layout { symbols, markers, pitch, .. }, grid) = (&self.layout, maze.grid());
        let is_floor = |&(id, _): &(Id, usize)| {
            let is_plain =
                |point| grid.floor(point).is_ok_and(|cell| grid.tile(cell) == Tile::FLOOR);
            symbols.find(id).take(1).all(is_plain)
                && !markers.is_end(id)
                && !markers.stale.contains(&id)
        };
        let commonest =
            symbols.counts().into_iter().filter(is_floor).max_by_key(|&(_, count)| count);
        commonest.map(|(id, _)| id).filter(|_| pitch.is_none())
    }

    /// The rows as lines of text.
    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let Layout { symbols, separator, .. } = &self.layout;
        // Once the walls are named, any character can be floor.
        let texts: [String; 256] = std::array::from_fn(|id| {
            let text = symbols.written(id as Id).replace(|symbol| !is_printable(symbol), " ");
            let needs_quotes = text.len() > 1 && text.contains(' ')
                || text != " " && separator.is_some_and(|own| text.contains(own));
            if needs_quotes { format!("\"{text}\"") } else { text }
        });
        let mut line = String::new();
        for row in symbols.rows() {
            let row = &row[..row.iter().rposition(|&id| id != PADDING).map_or(0, |last| last + 1)];
            let is_plain = || row.iter().fold(true, |plain, id| plain & (b' '..=b'~').contains(id));
            if separator.is_none() && is_plain() {
                out.write_all(row)?;
            } else {
                line.clear();
                for (x, &id) in row.iter().enumerate() {
                    line.extend(separator.filter(|_| x > 0));
                    line.push_str(&texts[usize::from(id)]);
                }
                out.write_all(line.as_bytes())?;
            }
            out.write_all(b"\n")?;
        }
        Ok(())
    }
}
