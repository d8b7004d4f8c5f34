//! Running counts that can be read at any moment.

use std::ops::RangeInclusive;

use super::Tick;
use crate::maze::{Cell, Size};
use crate::room::make_room;

/// Counts chosen ticks or cells, with a bit for each and a total for every 64.
#[derive(Clone, Default)]
pub(super) struct Counter {
    words: Vec<(u64, u32)>,
    total: u32,
}

impl Counter {
    /// Ticks must come in order.
    #[inline]
    pub fn add(&mut self, tick: Tick) {
        let word = tick as usize / 64;
        if word >= self.words.len() {
            let more = word + 1 - self.words.len();
            make_room(&mut self.words, more);
            self.words.resize(word + 1, (0, self.total));
        }
        self.words[word].0 |= 1 << (tick % 64);
        self.total += 1;
    }

    #[inline]
    pub fn has(&self, tick: Tick) -> bool {
        self.words.get(tick as usize / 64).is_some_and(|(bits, _)| bits >> (tick % 64) & 1 == 1)
    }

    #[inline]
    pub fn up_to(&self, tick: Tick) -> u32 {
        let within =
            |&(bits, before): &(u64, u32)| before + (bits << (63 - tick % 64)).count_ones();
        self.words.get(tick as usize / 64).map_or(self.total, within)
    }

    /// The chosen ticks up to `last`, the latest first.
    pub fn back_from(&self, last: Tick) -> impl Iterator<Item = Tick> {
        let words = self.words.iter().take(last as usize / 64 + 1).enumerate().rev();
        let filled = words.filter(|(_, (bits, _))| *bits != 0);
        let ticks = filled.flat_map(|(word, _)| (64 * word as Tick..64 * (word as Tick + 1)).rev());
        ticks.filter(move |&tick| tick <= last && self.has(tick))
    }

    /// The first chosen tick that is no earlier than `tick`.
    #[inline]
    pub fn first_from(&self, tick: Tick) -> Option<Tick> {
        match self.words.get(tick as usize / 64)?.0 >> (tick % 64) {
            0 => {
                let passed = self.up_to(tick);
                let word = self
                    .words
                    .partition_point(|(bits, before)| before + bits.count_ones() <= passed);
                Some(64 * word as Tick + self.words.get(word)?.0.trailing_zeros())
            }
            later => Some(tick + later.trailing_zeros()),
        }
    }
}

/// Cells that are chosen in any order, with a bit for each.
pub(super) struct CellSet(Vec<u64>);

impl CellSet {
    pub fn new(size: Size) -> Self {
        Self(vec![0; size.area().div_ceil(64)])
    }

    /// Says whether it is new.
    #[inline]
    pub fn insert(&mut self, cell: Cell) -> bool {
        let is_new = !self.has(cell);
        self.0[cell.index() / 64] |= 1 << (cell.0 % 64);
        is_new
    }

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.0 % 64) & 1 == 1
    }
}

/// A value for each step, thinned to its peaks as the run grows long.
#[derive(Clone, Default)]
pub(crate) struct Samples {
    peaks: Vec<u32>,
    /// Each peak covers two to the power of this many steps.
    halvings: u32,
}

impl Samples {
    const MAX_PEAKS: usize = 4096;

    /// Steps must come in order, from 1.
    #[inline]
    pub(super) fn add(&mut self, step: u32, value: usize) {
        let index = ((step - 1) >> self.halvings) as usize;
        if let Some(peak) = self.peaks.get_mut(index) {
            *peak = (*peak).max(value as u32);
            return;
        }
        if index == Self::MAX_PEAKS {
            self.peaks = self.peaks.chunks(2).map(|pair| pair[0].max(pair[1])).collect();
            self.halvings += 1;
        }
        self.peaks.push(value as u32);
    }

    /// The greatest value among these steps.
    pub fn peak(&self, steps: RangeInclusive<u32>) -> u32 {
        let [first, last] = [*steps.start(), *steps.end()]
            .map(|step| (step.saturating_sub(1) >> self.halvings) as usize);
        self.peaks.iter().take(last + 1).skip(first).copied().max().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_counter_agrees_with_a_list() {
        let (chosen, mut counter) = ([1, 2, 63, 64, 70, 500, 511, 704], Counter::default());
        chosen.into_iter().for_each(|tick| counter.add(tick));
        for tick in 0..800 {
            assert_eq!(counter.has(tick), chosen.contains(&tick));
            assert_eq!(counter.up_to(tick) as usize, chosen.partition_point(|&at| at <= tick));
            assert!(counter.back_from(tick).eq(chosen.into_iter().rev().filter(|&at| at <= tick)));
            assert_eq!(counter.first_from(tick), chosen.into_iter().find(|&at| at >= tick));
        }
    }
}
