//! The tree and the heap of jump point search, which reaches few cells and so should not pay for the whole grid.

use std::cell::Cell as Slot;

use super::bucket_queue::{BucketQueue, Ticket};
use super::{Node, SparseTree};
use crate::maze::{Cell, Cost, Exits, Grid};

/// What is looked up about a cell as it is queued, when the wait for memory holds nothing up.
#[derive(Clone, Copy, Default)]
pub struct Ways {
    pub worth_trying: Exits,
    pub landing: Exits,
}

#[derive(Default)]
pub struct Workspace {
    pub tree: SparseTree<Ways>,
    heap: BucketQueue,
}

thread_local! {
    /// The last search's. To blank it costs what that search did, and not what the grid does.
    static SPARE: Slot<Option<Box<Workspace>>> = const { Slot::new(None) };
}

impl Workspace {
    /// The origins are waiting, each with its ways and its rank.
    pub fn new(grid: &Grid, origins: impl Iterator<Item = (Cell, Ways, (Cost, u32))>) -> Box<Self> {
        let blank =
            || Box::new(Self { tree: SparseTree::new(grid, &[]), heap: BucketQueue::default() });
        let mut space = SPARE.take().filter(|spare| spare.tree.fits(grid)).unwrap_or_else(blank);
        for (cell, ways, rank) in origins {
            space.tree.improve(cell, Node::origin(ways));
            space.push(cell, rank);
        }
        if space.tree.waiting() > 1 {
            space.heap.sort();
        }
        space
    }

    /// Among equals, the least `tie` is the first out.
    #[inline(always)]
    pub fn push(&mut self, cell: Cell, (priority, tie): (Cost, u32)) {
        self.heap.push(Ticket::new(priority, tie, cell));
    }

    /// The waiting cell of least rank.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Cell> {
        loop {
            let cell = self.heap.pop(|_| false)?.cell();
            if !self.tree.is_settled(cell) {
                return Some(cell);
            }
        }
    }

    /// Leaves its memory to this thread's next search, unless that is too much to keep.
    pub fn recycle(mut self: Box<Self>) {
        if self.tree.try_blank() {
            self.heap.clear();
            SPARE.try_with(|spare| spare.set(Some(self))).ok();
        }
    }
}
