//! The tree and the heap of a search that reaches few cells, and so should not pay for the whole grid.

use std::cell::Cell as Slot;

use super::bucket_queue::{BucketQueue, Ticket};
use crate::maze::{Cell, Cost, Direction, Grid};

const MAX_KEPT: usize = 1 << 17;

/// A cell that has been reached.
#[derive(Clone, Copy)]
pub struct Node {
    pub distance: Cost,
    pub cell: Cell,
    /// The straight line that leads here: its moves, which are 0 for an origin, and its direction.
    line: u32,
}

#[derive(Default)]
pub struct SparseTree {
    /// For each cell, its place among the nodes, or 0 if it is not reached.
    places: Vec<u32>,
    /// The first stands for every cell that is not reached.
    nodes: Vec<Node>,
    /// Its tickets have a node's place where others have a cell.
    heap: BucketQueue,
    settled: u64,
}

thread_local! {
    /// The last search's tree. To blank it costs what that search did, and not what the grid does.
    static SPARE: Slot<Option<SparseTree>> = const { Slot::new(None) };
}

impl Node {
    const SETTLED: u32 = 1 << 3;
    const LENGTH_SHIFT: u32 = 4;

    #[inline(always)]
    pub fn new(cell: Cell, way: Direction, length: u32, distance: Cost) -> Self {
        Self { distance, cell, line: length << Self::LENGTH_SHIFT | way as u32 }
    }

    #[inline(always)]
    pub fn via(self) -> Option<Direction> {
        (self.line >> Self::LENGTH_SHIFT > 0).then(|| Direction::from_bits(self.line))
    }
}

impl SparseTree {
    pub fn new(grid: &Grid, origins: &[Cell], rank: impl Fn(Cell) -> (Cost, u32)) -> Self {
        let mut tree = SPARE
            .take()
            .filter(|spare| spare.places.len() == grid.size().area())
            .unwrap_or_default();
        if tree.places.is_empty() {
            tree.places = vec![0; grid.size().area()];
        }
        tree.nodes.push(Node { distance: Cost(u64::MAX), cell: Cell(0), line: 0 });
        for &cell in origins {
            tree.queue(Node { distance: Cost::ZERO, cell, line: 0 }, rank(cell));
        }
        tree.heap.sort();
        tree
    }

    /// Leaves its memory to this thread's next search, unless that is too much to keep.
    pub fn recycle(mut self) {
        if self.nodes.len() > MAX_KEPT {
            return;
        }
        self.nodes.drain(..).for_each(|node| self.places[node.cell.index()] = 0);
        self.heap.clear();
        self.settled = 0;
        SPARE.try_with(|spare| spare.set(Some(self))).ok();
    }

    pub fn settled(&self) -> u64 {
        self.settled
    }

    pub fn waiting(&self) -> usize {
        self.nodes.len() - 1 - self.settled as usize
    }

    /// Makes final the way to the waiting node of least rank.
    #[inline(always)]
    pub fn settle_least(&mut self) -> Option<Node> {
        loop {
            let node = &mut self.nodes[self.heap.pop(|_| false)?.cell().index()];
            if node.line & Node::SETTLED == 0 {
                (node.line, self.settled) = (node.line | Node::SETTLED, self.settled + 1);
                return Some(*node);
            }
        }
    }

    /// Whether it is the cheapest way yet to its cell.
    #[inline(always)]
    pub fn is_better(&self, node: Node) -> bool {
        node.distance < self.nodes[self.places[node.cell.index()] as usize].distance
    }

    #[inline(always)]
    pub fn queue(&mut self, node: Node, (priority, tie): (Cost, u32)) {
        let place = &mut self.places[node.cell.index()];
        if *place == 0 {
            *place = self.nodes.len() as u32;
            self.nodes.push(node);
        } else {
            self.nodes[*place as usize] = node;
        }
        self.heap.push(Ticket::new(priority, tie, Cell(*place)));
    }

    /// Every cell from a node back to its origin, those that were jumped over included.
    pub fn way_back(&self, grid: &Grid, mut node: Node) -> Vec<Cell> {
        let mut cells = Vec::with_capacity(node.distance.value() as usize + 1);
        while let Some(back) = node.via().map(Direction::opposite) {
            let length = node.line >> Node::LENGTH_SHIFT;
            cells.extend((0..length).map(|moves| grid.far_beyond(node.cell, back, moves)));
            node =
                self.nodes[self.places[grid.far_beyond(node.cell, back, length).index()] as usize];
        }
        cells.push(node.cell);
        cells
    }
}
