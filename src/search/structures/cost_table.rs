//! A cost for each cell, in as little room as the costs allow.

use crate::maze::{Cost, Grid, Moves};

const FLAG_BITS: u32 = 4;
const MAX_WHOLE: u32 = u32::MAX >> FLAG_BITS;
/// Half of what six bytes hold, so that any move from a cost below it fits too.
const MAX_TIGHT: Cost = Cost(1 << (47 - FLAG_BITS));
/// From this many cells, room matters more than the time that six bytes take to unpack.
const TIGHT_FROM: usize = 1 << 23;

#[derive(Clone, Debug)]
pub enum CostTable {
    Whole(Vec<u32>),
    /// It becomes exact if a cost outgrows it.
    Tight(Vec<[u16; 3]>),
    Exact(Vec<u64>),
}

/// Compiles `$body` for each kind of [`Entry`], so that it asks only once which kind a table has.
macro_rules! with_entries {
    ($table:expr, $entries:ident => $body:expr) => {
        match $table {
            CostTable::Whole($entries) => $body,
            CostTable::Tight($entries) => $body,
            CostTable::Exact($entries) => $body,
        }
    };
}
pub(super) use with_entries;

/// A cost, above four bits of flags that are the caller's.
///
/// The cost is inverted. So zero, which fresh memory holds for free, is blank, and of two entries
/// the greater is the cheaper.
pub trait Entry: Copy + Default + PartialEq {
    fn new(cost: Cost, flags: u8) -> Self;

    /// The cost in an entry that is not blank.
    fn cost(self) -> Cost;

    fn flags(self) -> u8;

    fn raise(&mut self, flags: u8);

    /// Whether it is blank, or dearer than `cost`.
    fn is_above(self, cost: Cost) -> bool;

    #[inline(always)]
    fn is_blank(self) -> bool {
        self == Self::default()
    }

    /// Its cost, unless it is blank.
    #[inline(always)]
    fn filled(self) -> Option<Cost> {
        (!self.is_blank()).then(|| self.cost())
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

    #[inline(always)]
    fn raise(&mut self, flags: u8) {
        *self |= Self::from(flags);
    }

    #[inline(always)]
    fn is_above(self, cost: Cost) -> bool {
        Self::new(cost, 0) > self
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

    #[inline(always)]
    fn raise(&mut self, flags: u8) {
        *self |= Self::from(flags);
    }

    #[inline(always)]
    fn is_above(self, cost: Cost) -> bool {
        Self::new(cost, 0) > self
    }
}

/// The low six bytes of the exact entry.
impl Entry for [u16; 3] {
    #[inline(always)]
    fn new(cost: Cost, flags: u8) -> Self {
        [0, 16, 32].map(|shift| (u64::new(cost, flags) >> shift) as u16)
    }

    #[inline(always)]
    fn cost(self) -> Cost {
        exact(self).cost()
    }

    #[inline(always)]
    fn flags(self) -> u8 {
        exact(self).flags()
    }

    #[inline(always)]
    fn raise(&mut self, flags: u8) {
        self[0] |= u16::from(flags);
    }

    #[inline(always)]
    fn is_above(self, cost: Cost) -> bool {
        exact(self).is_above(cost)
    }
}

#[inline(always)]
fn exact([low, middle, high]: [u16; 3]) -> u64 {
    !0 << 48 | u64::from(high) << 32 | u64::from(middle) << 16 | u64::from(low)
}

/// Whether the cost of any route on `grid` fits the smaller kind of entry.
fn routes_are_whole(grid: &Grid) -> bool {
    grid.moves() != Moves::Eight && grid.route_cost_limit() < MAX_WHOLE.into()
}

impl CostTable {
    /// For what routes on `grid` cost, if they pass no cell twice.
    pub fn for_routes(grid: &Grid, len: usize) -> Self {
        match routes_are_whole(grid) {
            true => Self::Whole(vec![0; len]),
            false if len >= TIGHT_FROM => Self::Tight(vec![[0; 3]; len]),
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

    /// Makes sure that an entry can hold `cost`, or one move more.
    #[inline(always)]
    pub fn admit(&mut self, cost: Cost) {
        if cost >= MAX_TIGHT {
            self.widen();
        }
    }

    #[cold]
    fn widen(&mut self) {
        if let Self::Tight(entries) = self {
            let wide =
                |entry: &[u16; 3]| entry.filled().map_or(0, |cost| u64::new(cost, entry.flags()));
            *self = Self::Exact(entries.iter().map(wide).collect());
        }
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, cost: Cost, flags: u8) {
        self.admit(cost);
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

    #[test]
    fn a_tight_table_keeps_what_it_holds_when_a_cost_outgrows_it() {
        let costs =
            [Cost::ZERO, Cost::DIAGONAL, MAX_TIGHT - Cost(1), MAX_TIGHT * 2, MAX_TIGHT * 99];
        let mut table = CostTable::Tight(vec![[0; 3]; costs.len()]);
        for (last, &cost) in costs.iter().enumerate() {
            table.set(last, cost, last as u8);
            assert_eq!(matches!(table, CostTable::Tight(_)), cost < MAX_TIGHT);
            for (index, &cost) in costs.iter().enumerate() {
                let expected = if index <= last { (Some(cost), index as u8) } else { (None, 0) };
                assert_eq!((table.cost(index), table.flags(index)), expected);
            }
        }
    }
}
