//! A long table of numbers that change little from row to row, in few bits.

use std::ops::Range;

use crate::room::make_room;

/// A block of this many rows fills one word for each bit of a row.
const BLOCK: usize = 64;
const WORD: usize = 8;

/// Rows of `N` numbers. Any row can be read alone.
#[derive(Clone)]
pub(super) struct Packed<const N: usize> {
    blocks: Vec<Block<N>>,
    /// It ends in a spare word, so that a word can be read from any of its other bytes.
    bytes: Vec<u8>,
    /// The rows that do not yet make a block.
    loose: Vec<[u32; N]>,
}

/// A number is kept as its excess over its column's least, in the bits that the greatest needs.
#[derive(Clone, Copy)]
struct Block<const N: usize> {
    first_word: u32,
    least: [u32; N],
    widths: [u8; N],
}

/// It unpacks a block at a time.
pub(super) struct Rows<'a, const N: usize> {
    packed: &'a Packed<N>,
    unpacked: [[u32; N]; BLOCK],
    indexes: Range<usize>,
}

impl<const N: usize> Packed<N> {
    #[inline]
    pub fn len(&self) -> usize {
        self.blocks.len() * BLOCK + self.loose.len()
    }

    #[inline]
    pub fn push(&mut self, row: [u32; N]) {
        self.loose.push(row);
        if self.loose.len() == BLOCK {
            self.pack();
        }
    }

    /// Panics past the last row.
    #[inline(always)]
    pub fn row(&self, index: usize) -> [u32; N] {
        match self.blocks.get(index / BLOCK) {
            Some(block) => block.row(&self.bytes, index % BLOCK),
            None => self.loose[index - self.blocks.len() * BLOCK],
        }
    }

    /// Every row in order, far sooner than by [`Self::row`].
    pub fn iter(&self) -> Rows<'_, N> {
        Rows { packed: self, unpacked: [[0; N]; BLOCK], indexes: 0..self.len() }
    }

    /// How many rows pass a test, given that those come first.
    pub fn partition_point(&self, passes: impl Fn([u32; N]) -> bool) -> usize {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if passes(self.row(middle)) { (middle + 1, high) } else { (low, middle) };
        }
        low
    }

    #[inline(never)]
    fn unpack(&self, block: usize, rows: &mut [[u32; N]; BLOCK]) {
        match self.blocks.get(block).copied() {
            Some(block) => (0..BLOCK).for_each(|index| rows[index] = block.row(&self.bytes, index)),
            None => rows[..self.loose.len()].copy_from_slice(&self.loose),
        }
    }

    fn pack(&mut self) {
        let (mut least, mut greatest) = ([u32::MAX; N], [0; N]);
        for row in &self.loose {
            least = std::array::from_fn(|column| row[column].min(least[column]));
            greatest = std::array::from_fn(|column| row[column].max(greatest[column]));
        }
        let widths = std::array::from_fn(|column| {
            32 - (greatest[column] - least[column]).leading_zeros() as u8
        });
        make_room(&mut self.bytes, size_of_val(&self.loose[..]));
        make_room(&mut self.blocks, 1);
        self.bytes.truncate(self.bytes.len() - WORD);
        self.blocks.push(Block { first_word: (self.bytes.len() / WORD) as u32, least, widths });
        let (mut word, mut filled) = (0, 0);
        for row in self.loose.drain(..) {
            for column in 0..N {
                let excess = u64::from(row[column] - least[column]);
                word |= excess << filled;
                filled += widths[column];
                if filled >= 64 {
                    self.bytes.extend(word.to_le_bytes());
                    filled -= 64;
                    word = excess >> (widths[column] - filled);
                }
            }
        }
        self.bytes.extend([0; WORD]);
    }
}

impl<const N: usize> Block<N> {
    #[inline(always)]
    fn row(&self, bytes: &[u8], index: usize) -> [u32; N] {
        let row_width: usize = self.widths.iter().map(|&width| usize::from(width)).sum();
        let (mut bit, mut row) = (self.first_word as usize * 64 + index * row_width, self.least);
        for (number, width) in row.iter_mut().zip(self.widths) {
            let word =
                u64::from_le_bytes(bytes[bit / 8..bit / 8 + WORD].try_into().unwrap_or_default());
            *number += (word >> (bit % 8) & ((1 << width) - 1)) as u32;
            bit += usize::from(width);
        }
        row
    }
}

impl<const N: usize> Iterator for Rows<'_, N> {
    type Item = [u32; N];

    #[inline(always)]
    fn next(&mut self) -> Option<[u32; N]> {
        let index = self.indexes.next()?;
        if index.is_multiple_of(BLOCK) {
            self.packed.unpack(index / BLOCK, &mut self.unpacked);
        }
        Some(self.unpacked[index % BLOCK])
    }
}

impl<const N: usize> Default for Packed<N> {
    fn default() -> Self {
        Self { blocks: Vec::new(), bytes: vec![0; WORD], loose: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn it_gives_back_rows_of_every_width() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        let (mut packed, mut rows) = (Packed::default(), Vec::new());
        for index in 0..5000 {
            let spread = u32::MAX >> (index / 100 % 32);
            let [wide, narrow] = [spread, 5].map(|most| random.random_range(0..=most));
            rows.push([index, u32::MAX - wide, 7, narrow * (index / 500 % 2)]);
            packed.push(rows[index as usize]);
        }
        assert_eq!(Vec::from_iter((0..packed.len()).map(|index| packed.row(index))), rows);
        assert_eq!(Vec::from_iter(packed.iter()), rows);
        for count in [0, 1, 64, 4999, 5000] {
            assert_eq!(packed.partition_point(|[index, ..]| index < count), count as usize);
        }
    }

    #[test]
    fn a_column_that_never_changes_takes_no_bits() {
        let mut packed = Packed::default();
        (0..640).for_each(|index| packed.push([9, index % 2]));
        assert_eq!((packed.bytes.len(), packed.row(639)), (640 / 8 + WORD, [9, 1]));
    }
}
