//! BFS's distance labels, at a byte a cell.

use std::hint::select_unpredictable;

use crate::maze::{Cell, Direction, Exits, Grid};
use crate::search::Query;

// The low four bits repeat the cell's straight exits, which halves the cache misses.
const LABEL: u8 = 0x30;
const TARGET: u8 = 0x80;

/// Neighbours' labels differ by at most one, so a label modulo 3 is enough to tell them apart.
#[inline]
fn packed(label: u32) -> u8 {
    (1 + (label % 3) as u8) << 4
}

pub struct Labels(Vec<u8>);

impl Labels {
    /// The origins are labelled 0, and all other cells are blank.
    pub fn new(grid: &Grid, query: &Query) -> Self {
        let mut cells: Vec<u8> = grid.all_exits().iter().map(|exits| exits.straight().0).collect();
        query.targets().iter().for_each(|cell| cells[cell.index()] |= TARGET);
        query.origins().iter().for_each(|cell| cells[cell.index()] |= packed(0));
        Self(cells)
    }

    /// Where the first `WAYS` directions lead. A wall leads back to `cell`, which spares a branch.
    #[inline(always)]
    pub fn neighbours<const WAYS: usize>(
        &self,
        grid: &Grid,
        cell: Cell,
    ) -> [(Direction, Cell); WAYS] {
        let exits = if WAYS == 4 { Exits(self.0[cell.index()]) } else { grid.exits(cell) };
        std::array::from_fn(|index| {
            let way = Direction::ALL[index];
            (way, select_unpredictable(exits.has(way), grid.beyond(cell, way), cell))
        })
    }

    /// Says whether the cell was blank.
    #[inline(always)]
    pub fn write_if_blank(&mut self, cell: Cell, label: u32) -> bool {
        let byte = &mut self.0[cell.index()];
        let is_blank = *byte & LABEL == 0;
        *byte = select_unpredictable(is_blank, *byte | packed(label), *byte);
        is_blank
    }

    /// Whether `cell` has this label, given that its own is within two of it.
    #[inline]
    pub fn has(&self, cell: Cell, label: u32) -> bool {
        self.0[cell.index()] & LABEL == packed(label)
    }

    #[inline(always)]
    pub fn is_target(&self, cell: Cell) -> bool {
        self.0[cell.index()] >= TARGET
    }
}
