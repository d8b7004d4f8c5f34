//! Seeing a grid from any distance: which cells are in view, and in what squares.

use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use crate::maze::{Point, Size};

/// The cells between two corners, seen in squares of `span` cells a side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub first: Point,
    pub last: Point,
    pub span: u32,
}

/// Rows of units laid over a grid, each `stride` cells from the next.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lattice {
    pub columns: Range<u32>,
    pub rows: Range<u32>,
    pub stride: f64,
}

/// A value for each unit of the lattice that was last asked about.
pub(super) struct Memo<T>(Mutex<Option<(Lattice, Arc<Vec<T>>)>>);

impl Window {
    pub fn contains(self, point: Point) -> bool {
        self.overlaps(point, point)
    }

    /// Whether it shares a cell with the box from `low` to `high`.
    pub fn overlaps(self, low: Point, high: Point) -> bool {
        low.min(self.last) == low && high.max(self.first) == high
    }
}

impl Lattice {
    pub fn len(&self) -> usize {
        self.columns.len() * self.rows.len()
    }

    pub fn window(&self, size: Size) -> Window {
        let last = |end: u32| ((f64::from(end) * self.stride).ceil() as u32).max(1) - 1;
        let (first, last) = (
            self.corner(Point::new(self.columns.start, self.rows.start)),
            Point::new(last(self.columns.end), last(self.rows.end)),
        );
        Window { first, last: last.min(size.last()), span: self.span() }
    }

    /// In reading order.
    pub fn units(&self) -> impl Iterator<Item = Point> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
    }

    /// A unit's place in reading order, if it is one of these.
    #[inline]
    pub fn index(&self, unit: Point) -> Option<usize> {
        (self.columns.contains(&unit.x) && self.rows.contains(&unit.y)).then(|| {
            (unit.y - self.rows.start) as usize * self.columns.len()
                + (unit.x - self.columns.start) as usize
        })
    }

    /// The first unit that shows a cell.
    #[inline]
    pub fn unit_of(&self, cell: Point) -> Point {
        let along = |at: u32| f64::from(at) / self.stride;
        let [x, y] = [cell.x, cell.y]
            .map(|at| if self.stride < 1.0 { along(at).ceil() } else { along(at) } as u32);
        Point::new(x, y)
    }

    /// The places of all the units that show a cell.
    #[inline]
    pub fn indexes_of(&self, cell: Point) -> impl Iterator<Item = usize> {
        let first = self.unit_of(cell);
        let end = if self.stride < 1.0 {
            self.unit_of(cell.offset((1, 1)))
        } else {
            first.offset((1, 1))
        };
        (first.y..end.y)
            .flat_map(move |y| (first.x..end.x).filter_map(move |x| self.index(Point::new(x, y))))
    }

    /// One cell to stand for a unit. From afar it is a room, which is floor once anything near it is.
    pub fn sample_of(&self, unit: Point) -> Point {
        let (Point { x, y }, odd) = (self.corner(unit), u32::from(self.stride > 1.0));
        Point::new(x | odd, y | odd)
    }

    /// Squares overlap where the stride is not whole, so that no cell is left out.
    fn span(&self) -> u32 {
        self.stride.ceil() as u32
    }

    #[inline]
    fn corner(&self, unit: Point) -> Point {
        Point::new(
            (f64::from(unit.x) * self.stride) as u32,
            (f64::from(unit.y) * self.stride) as u32,
        )
    }

    /// A value for each unit, from the corner and the span of its square.
    pub(super) fn sample<T: Send + Copy>(
        &self,
        blank: T,
        value: impl Fn(Point, u32) -> T + Sync,
    ) -> Vec<T> {
        let (mut values, span) = (vec![blank; self.len()], self.span());
        let rows = values.par_chunks_mut(self.columns.len().max(1)).zip(self.rows.clone());
        rows.with_min_len(64).for_each(|(row, y)| {
            row.iter_mut()
                .zip(self.columns.clone())
                .for_each(|(slot, x)| *slot = value(self.corner(Point::new(x, y)), span));
        });
        values
    }
}

impl<T> Memo<T> {
    pub fn get(&self, lattice: &Lattice, make: impl FnOnce() -> Vec<T>) -> Arc<Vec<T>> {
        // It is not locked while `make` runs, because that thread may take up another frame meanwhile.
        let last = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known =
            last().as_ref().filter(|(own, _)| own == lattice).map(|(_, values)| Arc::clone(values));
        known.unwrap_or_else(|| {
            let values = Arc::new(make());
            Arc::clone(&last().insert((lattice.clone(), values)).1)
        })
    }
}

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}
