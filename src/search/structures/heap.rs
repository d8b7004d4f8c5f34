//! The priority queue of Dijkstra and its relatives.

use super::bucket_queue::{BucketQueue, Ticket};
use super::two_queues::TwoQueues;
use crate::maze::{Cell, Cost, Grid};

/// Gives back the cell of least priority. A cell may be pushed again with a lower one.
pub struct Heap {
    queue: Queue,
    pushes: u32,
}

enum Queue {
    Two(TwoQueues),
    Buckets(Box<BucketQueue>),
}

impl Heap {
    /// For any priorities.
    pub fn new() -> Self {
        Self { queue: Queue::Buckets(Box::default()), pushes: 0 }
    }

    /// For priorities that are the last one popped plus one move. It starts with `origins` at 0.
    pub fn by_distance(grid: &Grid, origins: &[Cell]) -> Self {
        let mut heap = match grid.has_terrain() {
            true => Self::new(),
            false => Self { queue: Queue::Two(TwoQueues::default()), pushes: 0 },
        };
        origins.iter().for_each(|&origin| heap.push(origin, Cost::ZERO));
        heap
    }

    /// Among equals, the first in is the first out.
    #[inline(always)]
    pub fn push(&mut self, cell: Cell, priority: Cost) {
        self.pushes += 1;
        self.push_ranked(cell, (priority, self.pushes));
    }

    /// Among equals, the least `tie` is the first out.
    #[inline(always)]
    pub fn push_ranked(&mut self, cell: Cell, (priority, tie): (Cost, u32)) {
        let ticket = Ticket::new(priority, tie, cell);
        match &mut self.queue {
            Queue::Two(queues) => queues.push(ticket),
            Queue::Buckets(buckets) => buckets.push(ticket),
        }
    }

    /// Passes over what a cell that is done with has left behind from its earlier pushes.
    #[inline(always)]
    pub fn pop_unless(&mut self, is_done: impl Fn(Cell) -> bool) -> Option<Cell> {
        loop {
            let ticket = match &mut self.queue {
                Queue::Two(queues) => queues.pop(),
                Queue::Buckets(buckets) => buckets.pop(&is_done),
            }?;
            if !is_done(ticket.cell()) {
                return Some(ticket.cell());
            }
        }
    }
}
