//! A [`CostTable`](super::CostTable) for a search that has several, and may fill little of each.

use super::Patchwork;
use super::cost_table::{Entry, routes_are_whole};
use crate::maze::{Cell, Cost, Grid};

pub enum SparseCosts {
    Whole(Patchwork<u32>),
    Exact(Patchwork<u64>),
}

impl SparseCosts {
    /// For what routes on `grid` cost, if they pass no cell twice.
    pub fn for_routes(grid: &Grid) -> Self {
        match routes_are_whole(grid) {
            true => Self::Whole(Patchwork::new(grid.size())),
            false => Self::Exact(Patchwork::new(grid.size())),
        }
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Cost> {
        match self {
            Self::Whole(entries) => entries.get(cell).filled(),
            Self::Exact(entries) => entries.get(cell).filled(),
        }
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, cost: Cost) {
        match self {
            Self::Whole(entries) => entries.set(cell, Entry::new(cost, 0)),
            Self::Exact(entries) => entries.set(cell, Entry::new(cost, 0)),
        }
    }

    /// Visits the cells that have a cost, in no order.
    pub fn for_each(&self, mut visit: impl FnMut(Cell, Cost)) {
        match self {
            Self::Whole(entries) => entries.iter().for_each(|(cell, own)| visit(cell, own.cost())),
            Self::Exact(entries) => entries.iter().for_each(|(cell, own)| visit(cell, own.cost())),
        }
    }

    pub fn clear(&mut self) {
        match self {
            Self::Whole(entries) => entries.clear(),
            Self::Exact(entries) => entries.clear(),
        }
    }
}

/// For no cells.
impl Default for SparseCosts {
    fn default() -> Self {
        Self::Whole(Patchwork::default())
    }
}
