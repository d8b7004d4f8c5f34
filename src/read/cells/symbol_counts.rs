//! Which symbols a file uses, how often and where.

use super::{Id, Symbols};
use crate::maze::{Direction, Grid, Point};
use crate::read::conventions::fold;
use crate::words::excerpt;

#[derive(PartialEq, Eq)]
pub(in crate::read) struct Symbol {
    pub id: Id,
    /// Its folded text, which conventions and options are matched against.
    pub name: String,
    pub count: usize,
}

impl Symbol {
    pub fn is_space(&self) -> bool {
        self.name.trim().is_empty()
    }

    pub fn is_lone(&self) -> bool {
        self.count == 1
    }

    pub fn digit(&self) -> Option<u8> {
        self.name.parse().ok().filter(|_| self.name.len() == 1)
    }

    pub fn is_long(&self) -> bool {
        self.name.is_ascii() && self.name.len() > 1
    }

    /// As a message quotes it.
    pub fn quoted(&self) -> String {
        excerpt(&self.name)
    }
}

/// The symbols that occur in a file, in the order in which they first do.
pub(in crate::read) struct SymbolCounts<'a> {
    pub symbols: &'a Symbols,
    present: Vec<Symbol>,
}

impl<'a> SymbolCounts<'a> {
    pub fn of(symbols: &'a Symbols) -> Self {
        let symbol = |(id, count)| Symbol { id, name: fold(symbols.written(id)), count };
        Self { symbols, present: symbols.counts().into_iter().map(symbol).collect() }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Symbol> + Clone {
        self.present.iter()
    }

    pub fn any(&self, wanted: impl Fn(&Symbol) -> bool) -> bool {
        self.iter().any(wanted)
    }

    pub fn get(&self, name: &str) -> Option<&Symbol> {
        self.iter().find(|symbol| symbol.name == name)
    }

    /// Where a symbol first stands.
    pub fn place(&self, symbol: &Symbol) -> Point {
        self.symbols.find(symbol.id).next().expect("a symbol that was counted stands somewhere")
    }

    /// Whether any space has ink to its right and is not part of a margin that all rows share.
    pub fn has_inner_spaces(&self) -> bool {
        if !self.any(Symbol::is_space) {
            return false;
        }
        let is_space = self.symbols.table(|symbol| symbol.trim().is_empty());
        let is_ink = |id: &Id| !is_space[usize::from(*id)];
        let left = self.symbols.ink().first.x as usize;
        let mut spans =
            self.symbols.rows().filter_map(|row| row.get(left..row.iter().rposition(is_ink)?));
        spans.any(|span| !span.iter().all(is_ink))
    }

    /// The symbols that a grid has as floor, and as walls.
    pub fn floor_and_walls(&self, grid: &Grid) -> (Vec<&Symbol>, Vec<&Symbol>) {
        self.iter().partition(|symbol| grid.floor(self.place(symbol)).is_ok())
    }

    /// The cells beside `point` that hold `symbol` or a lone one, which is likely an end.
    pub fn neighbours(&self, symbol: &Symbol, point: Point) -> impl Iterator<Item = Point> {
        let joins = |id| id == symbol.id || self.any(|other| other.id == id && other.is_lone());
        let beside = Direction::STRAIGHT.map(|way| point.offset(way.delta()));
        beside.into_iter().filter(move |&next| joins(self.symbols.get(next)))
    }

    /// Whether all the cells of a symbol hang together, as corridors do.
    pub fn is_connected(&self, symbol: &Symbol) -> bool {
        let size = self.symbols.size();
        let (mut seen, mut stack, mut reached) =
            (vec![false; size.area()], vec![self.place(symbol)], 0);
        while let Some(point) = stack.pop() {
            if size
                .cell(point)
                .is_some_and(|cell| !std::mem::replace(&mut seen[cell.index()], true))
            {
                reached += usize::from(self.symbols.get(point) == symbol.id);
                stack.extend(self.neighbours(symbol, point));
            }
        }
        reached == symbol.count
    }
}
