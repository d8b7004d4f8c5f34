//! A priority queue that is quickest when costs rise a little at a time, as they do on a grid.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::maze::{Cell, Cost};

/// A bucket spans 2^18 cost units, a little over half a move. So 64 of them reach further
/// than the dearest move raises a priority, unless A* has a great weight.
const BUCKET_BITS: u32 = 18;
const BUCKETS: u64 = 64;
const POPS_TO_A_SWEEP: u32 = 1 << 17;

/// A priority, a tie-breaker and a cell, packed so that one comparison orders them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ticket(u128);

impl Ticket {
    #[inline]
    pub fn new(priority: Cost, tie: u32, cell: Cell) -> Self {
        Self(u128::from(priority.0) << 64 | u128::from(tie) << 32 | u128::from(cell.0))
    }

    #[inline]
    pub fn cell(self) -> Cell {
        Cell(self.0 as u32)
    }

    #[inline]
    pub fn priority(self) -> Cost {
        Cost((self.0 >> 64) as u64)
    }

    #[inline]
    fn bucket(self) -> u64 {
        (self.0 >> (64 + BUCKET_BITS)) as u64
    }
}

/// Gives tickets back least first, whatever their order of arrival.
pub(super) struct BucketQueue {
    /// The bucket being emptied, sorted with the least ticket last.
    current: Vec<Ticket>,
    current_bucket: u64,
    /// The buckets just ahead, unsorted until their turn.
    ring: [Vec<Ticket>; BUCKETS as usize],
    /// A bit for each bucket of the ring that holds anything.
    occupied: u64,
    /// Tickets that fit nowhere else.
    strays: BinaryHeap<Reverse<Ticket>>,
    pops: u32,
}

impl Default for BucketQueue {
    fn default() -> Self {
        let ring = [const { Vec::new() }; BUCKETS as usize];
        Self {
            current: Vec::new(),
            current_bucket: 0,
            ring,
            occupied: 0,
            strays: BinaryHeap::new(),
            pops: 0,
        }
    }
}

impl BucketQueue {
    /// Sorts all that is waiting at once, which is far quicker than to pop a great many from a heap.
    pub fn sort(&mut self) {
        let strays = self.strays.drain().map(|Reverse(stray)| stray);
        self.current.extend(strays.chain(self.ring.iter_mut().flat_map(|bucket| bucket.drain(..))));
        self.current.sort_unstable_by(|a, b| b.cmp(a));
        (self.current_bucket, self.occupied) =
            (self.current.first().map_or(0, |last| last.bucket()), 0);
    }

    /// Keeps its room.
    pub fn clear(&mut self) {
        while self.occupied != 0 {
            self.ring[self.occupied.trailing_zeros() as usize].clear();
            self.occupied &= self.occupied - 1;
        }
        self.current.clear();
        self.strays.clear();
        self.current_bucket = 0;
    }

    #[inline]
    pub fn push(&mut self, ticket: Ticket) {
        let bucket = ticket.bucket();
        if (1..BUCKETS).contains(&bucket.wrapping_sub(self.current_bucket)) {
            self.ring[(bucket % BUCKETS) as usize].push(ticket);
            self.occupied |= 1 << (bucket % BUCKETS);
        } else {
            self.push_outside_ring(ticket);
        }
    }

    fn push_outside_ring(&mut self, ticket: Ticket) {
        // A* mostly finds tickets that belong at or very near the front.
        const NEAR: usize = 8;
        let ahead =
            self.current.iter().rev().take(NEAR).take_while(|&&other| other < ticket).count();
        if ticket.bucket() <= self.current_bucket && ahead < NEAR {
            self.current.insert(self.current.len() - ahead, ticket);
        } else {
            self.strays.push(Reverse(ticket));
        }
    }

    /// Outdated tickets may be dropped on the way, to spare sorting them.
    #[inline(always)]
    pub fn pop(&mut self, is_outdated: impl Fn(Cell) -> bool) -> Option<Ticket> {
        self.pops = self.pops.wrapping_add(1);
        if self.pops.is_multiple_of(POPS_TO_A_SWEEP) {
            self.sweep(&is_outdated);
        }
        while self.current.is_empty() && self.occupied != 0 {
            self.open_next_bucket(&is_outdated);
        }
        match self.strays.peek() {
            Some(Reverse(stray)) if self.current.last().is_none_or(|next| stray < next) => {
                if self.current.is_empty() {
                    self.current_bucket = stray.bucket();
                }
                self.strays.pop().map(|Reverse(stray)| stray)
            }
            _ => self.current.pop(),
        }
    }

    /// While A* works through one value of f, what it outdates piles up in the next bucket.
    /// And each bucket in turn grows to hold a whole frontier, and would keep that room.
    #[cold]
    fn sweep(&mut self, is_outdated: impl Fn(Cell) -> bool) {
        for bucket in &mut self.ring {
            bucket.retain(|ticket| !is_outdated(ticket.cell()));
            bucket.shrink_to(2 * bucket.len());
        }
        self.strays.retain(|Reverse(stray)| !is_outdated(stray.cell()));
    }

    #[inline]
    fn open_next_bucket(&mut self, is_outdated: impl Fn(Cell) -> bool) {
        let ahead = self.occupied.rotate_right((self.current_bucket % BUCKETS) as u32);
        self.current_bucket += u64::from(ahead.trailing_zeros());
        let slot = self.current_bucket % BUCKETS;
        self.occupied &= !(1 << slot);
        std::mem::swap(&mut self.current, &mut self.ring[slot as usize]);
        self.current.reverse();
        if !self.current.is_sorted_by(|a, b| a >= b) {
            self.current.retain(|ticket| !is_outdated(ticket.cell()));
            self.current.sort_unstable_by(|a, b| b.cmp(a));
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn pops_in_the_same_order_as_a_binary_heap() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        for spread in [1, 1 << 16, 1 << 20, 1 << 25] {
            let (mut queue, mut heap) = (BucketQueue::default(), BinaryHeap::new());
            for round in 0..20_000 {
                let priority = Cost(round / 50 * spread / 8 + random.random_range(0..=spread));
                let ticket = Ticket::new(priority, random.random_range(0..4), Cell(round as u32));
                queue.push(ticket);
                heap.push(Reverse(ticket));
                if round % 5000 == 0 {
                    queue.sort();
                }
                while random.random_bool(0.5) {
                    assert_eq!(queue.pop(|_| false), heap.pop().map(|Reverse(ticket)| ticket));
                }
            }
        }
    }
}
