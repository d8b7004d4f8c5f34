//! The outermost symbols of a grid.

use super::{Id, PADDING, Symbol, SymbolCounts};
use crate::maze::{Point, Size};

/// A closed border may have a way in and a way out.
const DOORS: usize = 2;

pub(in crate::read) struct Border {
    /// In reading order, with a space for padding.
    ids: Vec<Id>,
    corners: [Id; 4],
    /// That of the ink, less any blank rows.
    pub size: Size,
    /// How many of the ids stand nowhere else, and so are likely ends.
    lone: usize,
    /// Whether one or two of those are at corners, where a frame would shut them in.
    pub has_end_at_a_corner: bool,
}

impl Border {
    pub fn of(counts: &SymbolCounts) -> Self {
        let (symbols, ink) = (counts.symbols, counts.symbols.ink());
        let rows: Vec<_> = symbols
            .rows()
            .zip(0..)
            .filter(|(row, _)| !symbols.is_blank(row))
            .map(|(_, y)| y)
            .collect();
        let size = Size::unchecked(ink.size().width(), rows.len() as u32);
        let id = |at: Point| match rows
            .get(at.y as usize)
            .map(|&y| symbols.get(Point::new(ink.first.x + at.x, y)))
        {
            None | Some(PADDING) => b' ',
            Some(id) => id,
        };
        let ids: Vec<_> = size.border().map(|cell| id(size.point(cell))).collect();
        let lone =
            counts.iter().filter(|symbol| symbol.is_lone() && ids.contains(&symbol.id)).count();
        let corners = size.corners().map(id);
        let at_corners =
            counts.iter().filter(|symbol| symbol.is_lone() && corners.contains(&symbol.id));
        Self { has_end_at_a_corner: matches!(at_corners.count(), 1 | 2), corners, ids, size, lone }
    }

    pub fn length(&self) -> usize {
        self.ids.len()
    }

    pub fn count(&self, symbol: &Symbol) -> usize {
        self.ids.iter().filter(|&&id| id == symbol.id).count()
    }

    pub fn has_at_a_corner(&self, symbol: &Symbol) -> bool {
        self.corners.contains(&symbol.id)
    }

    /// Whether it is all one symbol, but for lone ones and its doors, and has something inside.
    pub fn is_made_of(&self, symbol: &Symbol) -> bool {
        self.inside() > 0
            && !self.has_end_at_a_corner
            && self.count(symbol) + self.lone + DOORS >= self.length()
    }

    /// The share of the cells within it that a symbol fills.
    pub fn share_inside(&self, symbol: &Symbol) -> f64 {
        symbol.count.saturating_sub(self.count(symbol)) as f64 / self.inside().max(1) as f64
    }

    fn inside(&self) -> usize {
        self.size.area() - self.length()
    }
}
