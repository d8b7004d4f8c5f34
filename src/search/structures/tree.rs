//! The tree of cheapest known ways that Dijkstra and its relatives grow from their origins.

use super::cost_table::{CostTable, Entry, with_entries};
use crate::maze::{Cell, Cost, Direction, Exits, Grid};
use crate::search::Event;

/// In a label's flags, above the move that gave it.
const SETTLED: u8 = 8;

pub struct Tree {
    /// Each cell's best known distance. There are `margin` spare labels before the first cell and
    /// after the last, so that all eight neighbours of any cell can be read without asking whether they exist.
    labels: CostTable,
    margin: usize,
    reached: u64,
    settled: u64,
}

impl Tree {
    /// The origins are at distance 0, and not yet settled.
    pub fn new(grid: &Grid, origins: &[Cell]) -> Self {
        let margin = grid.size().width() as usize + 1;
        let mut labels = CostTable::for_routes(grid, grid.size().area() + 2 * margin);
        origins.iter().for_each(|cell| labels.set(cell.index() + margin, Cost::ZERO, 0));
        Self { labels, margin, reached: origins.len() as u64, settled: 0 }
    }

    /// How many cells are settled.
    pub fn settled(&self) -> u64 {
        self.settled
    }

    /// How many cells are reached and not yet settled.
    pub fn waiting(&self) -> usize {
        (self.reached - self.settled) as usize
    }

    #[inline(always)]
    pub fn is_settled(&self, cell: Cell) -> bool {
        self.labels.flags(cell.index() + self.margin) & SETTLED != 0
    }

    /// The best distance yet of a cell that has been reached.
    #[inline]
    pub fn distance(&self, cell: Cell) -> Option<Cost> {
        self.labels.cost(cell.index() + self.margin)
    }

    /// Makes the way to a reached cell final.
    #[inline(always)]
    pub fn settle(&mut self, cell: Cell) -> Event {
        self.settled += 1;
        let visit = with_entries!(&mut self.labels, labels => {
            let label = &mut labels[cell.index() + self.margin];
            label.raise(SETTLED);
            Event::visit(cell, via(*label), label.cost())
        });
        self.labels.admit(visit.distance);
        visit
    }

    /// Takes this way to an unsettled cell if it is the cheapest yet, and says whether it was.
    #[inline(always)]
    pub fn improve(&mut self, cell: Cell, via: Direction, distance: Cost) -> bool {
        with_entries!(&mut self.labels, labels => {
            let label = &mut labels[cell.index() + self.margin];
            let is_better = label.is_above(distance) && label.flags() & SETTLED == 0;
            if is_better {
                self.reached += u64::from(label.is_blank());
                *label = Entry::new(distance, via as u8);
            }
            is_better
        })
    }

    /// The neighbours of a settled cell, less those that it could not improve even on plain floor.
    #[inline(always)]
    pub fn improvable<'g>(
        &self,
        grid: &'g Grid,
        visit: Event,
    ) -> impl Iterator<Item = (Direction, Cell)> + use<'g> {
        let beaten = with_entries!(&self.labels, labels => beaten_ways(labels, grid, visit));
        (beaten & grid.exits(visit.cell)).iter().map(move |way| (way, grid.beyond(visit.cell, way)))
    }

    /// The table of distances, and the place in it of the first cell.
    pub fn into_table(self) -> (CostTable, usize) {
        (self.labels, self.margin)
    }

    /// The cells from a reached one back to its origin.
    pub fn way_back(&self, grid: &Grid, cell: Cell) -> Vec<Cell> {
        let last_move = |cell: Cell| with_entries!(&self.labels, labels => via(labels[cell.index() + self.margin]));
        let before = |&cell: &Cell| Some(grid.beyond(cell, last_move(cell)?.opposite()));
        std::iter::successors(Some(cell), before).collect()
    }
}

/// The move that gave a label, unless it is an origin's.
#[inline(always)]
fn via(label: impl Entry) -> Option<Direction> {
    (label.cost() > Cost::ZERO).then(|| Direction::from_bits(label.flags().into()))
}

#[inline(always)]
fn beaten_ways(labels: &[impl Entry], grid: &Grid, visit: Event) -> Exits {
    let width = grid.size().width() as usize;
    let rows = [0, width, 2 * width].map(|row| &labels[visit.cell.index() + row..][..3]);
    grid.ways_where(|way| {
        let (dx, dy) = way.delta();
        rows[(dy + 1) as usize][(dx + 1) as usize].is_above(visit.distance + grid.plain_cost(way))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn six_byte_labels_widen_in_the_middle_of_a_search() {
        let (grid, first) = (Grid::of_rows(&[[1; 9]]).unwrap(), Cost(1 << 43) - Cost::STRAIGHT * 4);
        let mut tree = Tree { labels: CostTable::Tight(vec![[0; 3]; 29]), ..Tree::new(&grid, &[]) };
        tree.improve(Cell(0), Direction::Right, first);
        for cell in grid.size().cells() {
            let visit = tree.settle(cell);
            assert_eq!(visit.distance, first + Cost::STRAIGHT * cell.0);
            for (way, next) in tree.improvable(&grid, visit) {
                assert!(tree.improve(next, way, visit.distance + Cost::STRAIGHT));
            }
        }
        assert!(matches!(tree.labels, CostTable::Exact(_)) && tree.is_settled(Cell(0)));
    }
}
