//! A cost for each cell, in half the room when all costs are whole.

use std::ops::BitOrAssign;

use crate::maze::{Cost, Grid, Moves};

const FLAG_BITS: u32 = 4;
const MAX_WHOLE: u32 = u32::MAX >> FLAG_BITS;

#[derive(Clone, Debug)]
pub enum CostTable {
    Whole(Vec<u32>),
    Exact(Vec<u64>),
}

/// Compiles `$body` for each kind of [`Entry`], so that it asks only once which kind a table has.
macro_rules! with_entries {
    ($table:expr, $entries:ident => $body:expr) => {
        match $table {
            CostTable::Whole($entries) => $body,
            CostTable::Exact($entries) => $body,
        }
    };
}
pub(super) use with_entries;

/// A cost, above four bits of flags that are the caller's.
///
/// The cost is inverted. So zero, which fresh memory holds for free, is blank, and of two entries
/// the greater is the cheaper.
pub trait Entry: Copy + Ord + Default + From<u8> + BitOrAssign {
    fn new(cost: Cost, flags: u8) -> Self;

    /// The cost in an entry that is not blank.
    fn cost(self) -> Cost;

    fn flags(self) -> u8;

    #[inline(always)]
    fn raise(&mut self, flags: u8) {
        *self |= flags.into();
    }

    #[inline(always)]
    fn is_blank(self) -> bool {
        self == Self::default()
    }

    /// Its cost, unless it is blank.
    #[inline(always)]
    fn filled(self) -> Option<Cost> {
        (!self.is_blank()).then(|| self.cost())
    }

    /// Whether it is blank, or dearer than `cost`.
    #[inline(always)]
    fn is_above(self, cost: Cost) -> bool {
        Self::new(cost, 0) > self
    }
}

impl Entry for u32 {
    #[inline(always)]
    fn new(cost: Cost, flags: u8) -> Self {
        debug_assert!(cost.0.is_multiple_of(Cost::STRAIGHT.0) && cost < Cost::STRAIGHT * MAX_WHOLE);
        !((cost.0 / Cost::STRAIGHT.0) as u32) << FLAG_BITS | u32::from(flags)
    }

    #[inline(always)]
    fn cost(self) -> Cost {
        Cost::STRAIGHT * (!self >> FLAG_BITS)
    }

    #[inline(always)]
    fn flags(self) -> u8 {
        self as u8 % (1 << FLAG_BITS)
    }
}

impl Entry for u64 {
    #[inline(always)]
    fn new(cost: Cost, flags: u8) -> Self {
        !cost.0 << FLAG_BITS | u64::from(flags)
    }

    #[inline(always)]
    fn cost(self) -> Cost {
        Cost(!self >> FLAG_BITS)
    }

    #[inline(always)]
    fn flags(self) -> u8 {
        self as u8 % (1 << FLAG_BITS)
    }
}

/// Whether the cost of any route on `grid` fits the smaller kind of entry.
pub(super) fn routes_are_whole(grid: &Grid) -> bool {
    grid.moves() != Moves::Eight && grid.route_cost_limit() < MAX_WHOLE.into()
}

impl CostTable {
    /// For what routes on `grid` cost, if they pass no cell twice.
    pub fn for_routes(grid: &Grid, len: usize) -> Self {
        match routes_are_whole(grid) {
            true => Self::Whole(vec![0; len]),
            false => Self::for_any(len),
        }
    }

    pub fn for_any(len: usize) -> Self {
        Self::Exact(vec![0; len])
    }

    #[inline(always)]
    pub fn cost(&self, index: usize) -> Option<Cost> {
        with_entries!(self, entries => entries[index].filled())
    }

    #[inline(always)]
    pub fn flags(&self, index: usize) -> u8 {
        with_entries!(self, entries => entries[index].flags())
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, cost: Cost, flags: u8) {
        with_entries!(self, entries => entries[index] = Entry::new(cost, flags));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_entry_says_what_an_exact_one_does_up_to_the_dearest_cost() {
        let costs = [0, 1, 2, 1 << 20, MAX_WHOLE - 1].map(|moves| Cost::STRAIGHT * moves);
        for (cost, flags) in costs.into_iter().flat_map(|cost| [(cost, 0), (cost, 15)]) {
            let (whole, exact) = (u32::new(cost, flags), u64::new(cost, flags));
            assert!(!whole.is_blank());
            assert_eq!((whole.cost(), whole.flags()), (cost, flags));
            assert_eq!((exact.cost(), exact.flags()), (cost, flags));
            for other in costs {
                assert_eq!(
                    (whole.is_above(other), exact.is_above(other)),
                    (cost > other, cost > other)
                );
            }
        }
    }
}
