//! A value for each cell, with room taken only where one has been written.

use crate::maze::{Cell, Size};
use crate::room::make_room;

/// How many cells in a row share a patch.
const PATCH: usize = 32;

pub struct Patchwork<T> {
    /// For each run of cells, which patch is theirs.
    places: Vec<u32>,
    /// The first is blank, and stands for all that have not been written to.
    patches: Vec<[T; PATCH]>,
}

impl<T: Copy> Patchwork<T> {
    /// Every cell starts as `blank`.
    pub fn new(size: Size, blank: T) -> Self {
        Self { places: vec![0; size.area().div_ceil(PATCH)], patches: vec![[blank; PATCH]] }
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> T {
        self.patches[self.places[cell.index() / PATCH] as usize][cell.index() % PATCH]
    }

    #[inline]
    pub fn get_mut(&mut self, cell: Cell) -> &mut T {
        let place = &mut self.places[cell.index() / PATCH];
        if *place == 0 {
            *place = self.patches.len() as u32;
            make_room(&mut self.patches, 1);
            self.patches.push(self.patches[0]);
        }
        &mut self.patches[*place as usize][cell.index() % PATCH]
    }
}
