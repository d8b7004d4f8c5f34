//! A tree that keeps distances only for the cells that are waiting, at four bytes for any other.

use std::hint::select_unpredictable;

use crate::maze::{Cell, Cost, Direction, Grid};
use crate::search::Event;

/// A tree that has reached more cells than this is not worth blanking.
const MAX_LISTED: usize = 1 << 17;
/// Two nodes stand for every settled cell, and for every cell that is not reached.
const SETTLED: usize = 0;
const UNREACHED: usize = 1;

/// The straight line that leads to a cell: its moves, which are 0 for an origin, above its direction.
#[derive(Clone, Copy, Default)]
pub struct Line(u32);

/// The best way yet to a waiting cell.
#[derive(Clone, Copy)]
pub struct Node<T> {
    pub distance: Cost,
    pub line: Line,
    /// Whatever else the search wants to know of that way.
    pub note: T,
}

/// Zero if a cell is not reached, above that if it is waiting, and below if it is settled.
#[derive(Clone, Copy)]
struct Entry(i32);

#[derive(Default)]
pub struct SparseTree<T = ()> {
    /// For each cell, what an [`Entry`] holds. Bare numbers can be had as zeroes that cost no memory.
    entries: Vec<i32>,
    nodes: Vec<Node<T>>,
    /// The places that settled cells have left.
    vacant: Vec<usize>,
    /// The first cells to be reached.
    listed: Vec<Cell>,
    settled: u64,
}

impl Line {
    #[inline(always)]
    pub fn new(way: Direction, moves: u32) -> Self {
        Self(moves << 3 | way as u32)
    }

    #[inline(always)]
    fn via(self) -> Option<Direction> {
        (self.moves() > 0).then(|| Direction::from_bits(self.0))
    }

    #[inline(always)]
    fn moves(self) -> u32 {
        self.0 >> 3
    }
}

impl Entry {
    #[inline(always)]
    fn waiting(place: usize) -> Self {
        Self((place - UNREACHED) as i32)
    }

    #[inline(always)]
    fn settled(line: Line) -> Self {
        Self(!line.0 as i32)
    }

    /// Where its node is, found without a branch.
    #[inline(always)]
    fn place(self) -> usize {
        (self.0.max(-1) + UNREACHED as i32) as usize
    }

    /// The line that leads to a settled cell.
    fn line(self) -> Line {
        Line(!self.0 as u32)
    }
}

impl<T> Node<T> {
    pub fn origin(note: T) -> Self {
        Self { distance: Cost::ZERO, line: Line::default(), note }
    }
}

impl Node<()> {
    /// The way through a neighbour.
    #[inline(always)]
    pub fn by(way: Direction, distance: Cost) -> Self {
        Self { distance, line: Line::new(way, 1), note: () }
    }
}

impl<T: Copy + Default> SparseTree<T> {
    /// The origins are at distance 0, and not yet settled.
    pub fn new(grid: &Grid, origins: &[Cell]) -> Self {
        let origin = Node::origin(T::default());
        let nodes = vec![origin, Node { distance: Cost(u64::MAX), ..origin }];
        let mut tree = Self { entries: vec![0; grid.size().area()], nodes, ..Self::default() };
        origins.iter().for_each(|&cell| _ = tree.improve(cell, origin));
        tree
    }

    /// Forgets every cell, if that costs less than a new tree would, and says whether it did.
    pub fn try_blank(&mut self) -> bool {
        if self.listed.len() == MAX_LISTED {
            return false;
        }
        self.listed.drain(..).for_each(|cell| self.entries[cell.index()] = 0);
        self.nodes.truncate(UNREACHED + 1);
        self.vacant.clear();
        self.settled = 0;
        true
    }

    pub fn fits(&self, grid: &Grid) -> bool {
        self.entries.len() == grid.size().area()
    }

    /// How many cells are settled.
    pub fn settled(&self) -> u64 {
        self.settled
    }

    /// How many cells are reached and not yet settled.
    pub fn waiting(&self) -> usize {
        self.nodes.len() - (UNREACHED + 1) - self.vacant.len()
    }

    #[inline(always)]
    pub fn is_settled(&self, cell: Cell) -> bool {
        self.place(cell) == SETTLED
    }

    #[inline(always)]
    pub fn is_reached(&self, cell: Cell) -> bool {
        self.place(cell) != UNREACHED
    }

    /// The neighbours of a settled cell, less those that it could not improve even on plain floor.
    #[inline(always)]
    pub fn improvable<'g>(
        &self,
        grid: &'g Grid,
        visit: Event,
    ) -> impl Iterator<Item = (Direction, Cell)> + use<'g, T> {
        // A wall leads back to the cell itself, which spares a branch.
        let beaten = grid.ways_where(|way| {
            let is_open = grid.exits(visit.cell).has(way);
            let next = select_unpredictable(is_open, grid.beyond(visit.cell, way), visit.cell);
            visit.distance + grid.plain_cost(way) < self.nodes[self.place(next)].distance
        });
        beaten.iter().map(move |way| (way, grid.beyond(visit.cell, way)))
    }

    /// The best way yet to a cell, if that is waiting.
    #[inline(always)]
    pub fn node_mut(&mut self, cell: Cell) -> Option<&mut Node<T>> {
        let place = self.place(cell);
        (place > UNREACHED).then(|| &mut self.nodes[place])
    }

    /// Makes the way to a waiting cell final.
    #[inline(always)]
    pub fn settle(&mut self, cell: Cell) -> (Event, T) {
        let Node { distance, line, note } = self.nodes[self.place(cell)];
        self.vacant.push(self.place(cell));
        self.entries[cell.index()] = Entry::settled(line).0;
        self.settled += 1;
        (Event::visit(cell, line.via(), distance), note)
    }

    /// Takes this way to an unsettled cell if it is the cheapest yet, and says whether it was.
    #[inline(always)]
    pub fn improve(&mut self, cell: Cell, node: Node<T>) -> bool {
        let mut place = self.place(cell);
        if node.distance >= self.nodes[place].distance {
            return false;
        }
        if place == UNREACHED {
            place = self.vacant.pop().unwrap_or_else(|| {
                self.nodes.push(node);
                self.nodes.len() - 1
            });
            self.entries[cell.index()] = Entry::waiting(place).0;
            if self.listed.len() < MAX_LISTED {
                self.listed.push(cell);
            }
        }
        self.nodes[place] = node;
        true
    }

    /// Every cell from one that was just settled back to its origin, those that were jumped over included.
    pub fn way_back(&self, grid: &Grid, visit: Event) -> Vec<Cell> {
        let (mut cell, mut cells) =
            (visit.cell, Vec::with_capacity(visit.distance.value() as usize + 1));
        cells.push(cell);
        loop {
            let line = Entry(self.entries[cell.index()]).line();
            let Some(back) = line.via().map(Direction::opposite) else { return cells };
            cells.extend((1..line.moves() + 1).map(|moves| grid.far_beyond(cell, back, moves)));
            cell = grid.far_beyond(cell, back, line.moves());
        }
    }

    #[inline(always)]
    fn place(&self, cell: Cell) -> usize {
        Entry(self.entries[cell.index()]).place()
    }
}
