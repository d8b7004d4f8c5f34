//! A value for each cell, with room taken only where one has been written.

use crate::maze::{Cell, Size};
use crate::room::make_room;

/// How many cells in a row share a patch.
const PATCH: usize = 16;

#[derive(Default)]
pub struct Patchwork<T> {
    /// For each run of cells, which patch is theirs.
    places: Vec<u32>,
    /// The first is blank, and stands for all that have not been written to.
    patches: Vec<[T; PATCH]>,
    /// The run that each of the others is for.
    runs: Vec<u32>,
}

impl<T: Copy + Default + PartialEq> Patchwork<T> {
    /// A cell is blank while it has the default value.
    pub fn new(size: Size) -> Self {
        let places = vec![0; size.area().div_ceil(PATCH)];
        Self { places, patches: vec![Default::default()], runs: Vec::new() }
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> T {
        self.patches[self.places[cell.index() / PATCH] as usize][cell.index() % PATCH]
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, value: T) {
        let place = &mut self.places[cell.index() / PATCH];
        if *place == 0 {
            *place = self.patches.len() as u32;
            make_room(&mut self.patches, 1);
            self.patches.push(Default::default());
            self.runs.push(cell.0 / PATCH as u32);
        }
        self.patches[*place as usize][cell.index() % PATCH] = value;
    }

    /// The cells that are not blank, in no order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, T)> {
        let patches = self.runs.iter().zip(&self.patches[1..]);
        let cells = patches.flat_map(|(run, &patch)| (run * PATCH as u32..).map(Cell).zip(patch));
        cells.filter(|&(_, value)| value != T::default())
    }

    /// It takes no longer than the writing did.
    pub fn clear(&mut self) {
        self.runs.drain(..).for_each(|run| self.places[run as usize] = 0);
        self.patches.truncate(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_only_what_was_written_since_it_was_cleared() {
        let size = Size::new(13, 11).unwrap();
        let mut patchwork = Patchwork::new(size);
        for written in [[(142, 1), (0, 2), (15, 3)], [(16, 4), (17, 5), (141, 6)]] {
            let written = written.map(|(cell, value)| (Cell(cell), value));
            patchwork.clear();
            written.iter().for_each(|&(cell, value)| patchwork.set(cell, value));
            assert!(patchwork.iter().eq(written));
            assert_eq!(size.cells().filter(|&cell| patchwork.get(cell) != 0).count(), 3);
        }
    }
}
