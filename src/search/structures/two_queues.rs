//! Dijkstra's heap where there is no terrain. Cells are settled in order of distance, so the tickets
//! for straight moves arrive already sorted, and so do those for diagonal ones.

use std::hint::select_unpredictable;

use super::bucket_queue::Ticket;
use crate::maze::Cost;

#[derive(Default)]
pub(super) struct TwoQueues {
    /// The straight and the diagonal tickets that have yet to be merged.
    queues: [Vec<Ticket>; 2],
    /// The least tickets, in order. The first `taken` are gone.
    batch: Vec<Ticket>,
    taken: usize,
    /// The priority of the last ticket taken.
    radius: Cost,
}

impl TwoQueues {
    #[inline(always)]
    pub fn push(&mut self, ticket: Ticket) {
        let is_diagonal = ticket.priority() > self.radius + Cost::STRAIGHT;
        self.queues[usize::from(is_diagonal)].push(ticket);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Ticket> {
        if self.taken >= self.batch.len() {
            self.next_batch();
        }
        let ticket = *self.batch.get(self.taken)?;
        (self.taken, self.radius) = (self.taken + 1, ticket.priority());
        Some(ticket)
    }

    /// Every later ticket is at least a move dearer than the last one taken, and so comes after
    /// all the straight tickets that there are now. They make a batch, with the diagonals among them.
    #[inline]
    fn next_batch(&mut self) {
        let Self { queues: [straight, diagonal], batch, taken, .. } = self;
        *taken = 0;
        batch.clear();
        if diagonal.is_empty() {
            return std::mem::swap(batch, straight);
        }
        if straight.is_empty() {
            let limit = diagonal[0].priority() + Cost::STRAIGHT;
            let safe = diagonal.partition_point(|ticket| ticket.priority() < limit);
            return batch.extend(diagonal.drain(..safe));
        }
        let (mut one, mut other) = (0, 0);
        while let (Some(&first), Some(&second)) = (straight.get(one), diagonal.get(other)) {
            batch.push(select_unpredictable(first < second, first, second));
            one += usize::from(first < second);
            other += usize::from(first >= second);
        }
        batch.extend(&straight[one..]);
        straight.clear();
        diagonal.drain(..other);
    }
}
