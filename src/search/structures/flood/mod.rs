//! Flood numbers that are repaired as walls are found, and only where they are asked for.
//!
//! Finding a wall never lowers a number, so an old one is a lower bound, and a good estimate for A*.
//! A number is exact while its chain of downhill moves to a target is whole. To repair one is to
//! search from its cell to the nearest such chain. This is Tree Adaptive A*.
//!
//! What it keeps only saves work. So on a very large grid it forgets, and gives the same numbers.

mod table;

use super::Map;
use super::bucket_queue::{BucketQueue, Ticket};
use crate::maze::{Cell, Cost, Direction, Size};
use crate::search::Query;
use table::{Entry, Link, RUN, Table};

/// A flood may always keep room for this many cells, so a grid that has fewer never forgets.
const MIN_ROOM: usize = 1 << 20;

/// Each cell's distance to the targets, on a map whose moves only ever get worse.
pub struct Flood {
    query: Query,
    /// A blank number is still the query's estimate.
    table: Table,
    size: Size,
    /// The room that it may keep while another flood is in use.
    allowance: usize,
    /// The most room that a single repair has taken.
    needed: usize,
    waiting: Box<BucketQueue>,
}

/// The exact cell that a repair comes to.
#[derive(Clone, Copy)]
struct Junction {
    cell: Cell,
    g: Cost,
    f: Cost,
}

impl Flood {
    pub fn new(size: Size, query: Query) -> Self {
        let (table, allowance) = (Table::new(size), MIN_ROOM.max(size.area() / 16));
        let mut flood = Self { query, table, size, allowance, needed: 0, waiting: Box::default() };
        flood.mark_targets();
        flood
    }

    #[cfg(test)]
    pub fn allow(&mut self, cells: usize) {
        self.allowance = cells;
    }

    pub fn query(&self) -> &Query {
        &self.query
    }

    /// Starts again with other targets.
    pub fn aim(&mut self, query: Query) {
        (self.query, self.needed) = (query, 0);
        self.forget();
    }

    /// Gives its room back.
    pub fn forget(&mut self) {
        (self.table, *self.waiting) = (Table::new(self.size), BucketQueue::default());
        self.mark_targets();
    }

    /// Makes way for another flood, if it has grown large.
    pub fn forget_if_large(&mut self) {
        if self.exceeds(0) {
            self.forget();
        }
    }

    /// The exact number of `cell`, unless it is cut off from the targets.
    pub fn number(&mut self, map: Map, cell: Cell) -> Option<Cost> {
        self.number_facing(map, cell, Direction::Up)
    }

    /// Whether a move is the first of a cheapest way to a target.
    pub fn is_downhill(&mut self, map: Map, cell: Cell, way: Direction) -> bool {
        let Some(here) = self.number(map, cell) else { return false };
        let (next, cost) = (map.beyond(cell, way), self.cost(map, cell, way));
        self.at_least(map, next) + cost <= here
            && self.number_facing(map, next, way) == Some(here - cost)
    }

    /// The first of `cells` with the least number, and that number.
    pub fn nearest(&mut self, map: Map, cells: &[Cell]) -> Option<(Cell, Cost)> {
        let mut best = None;
        for &cell in cells {
            let is_better = |number| best.is_none_or(|(_, least)| number < least);
            if is_better(self.at_least(map, cell)) {
                let number = self.number(map, cell).filter(|&number| is_better(number));
                best = number.map(|number| (cell, number)).or(best);
            }
        }
        best
    }

    /// A cheapest way from `first` to a target. It tries moves in the order that every search does.
    pub fn route(&mut self, map: Map, first: Cell) -> Vec<Cell> {
        let downhill = |&cell: &Cell| {
            let way = map.exits(cell).iter().find(|&way| self.is_downhill(map, cell, way))?;
            Some(map.beyond(cell, way))
        };
        std::iter::successors(Some(first), downhill).collect()
    }

    /// Takes the news that a move from `cell` has got worse. Whatever flowed that way is in doubt.
    pub fn doubt(&mut self, map: Map, cell: Cell) {
        let Link::Downhill(way) = self.table.get(cell).link() else { return };
        let through = self.cost(map, cell, way) + self.at_least(map, map.beyond(cell, way));
        if map.exits(cell).has(way) && through == self.at_least(map, cell) {
            return;
        }
        let mut upstream = vec![cell];
        while let Some(cell) = upstream.pop() {
            self.relink(map, cell, Link::Doubted);
            let flows_here = |&(way, next): &(Direction, Cell)| {
                self.table.get(next).link() == Link::Downhill(way.opposite())
            };
            upstream.extend(map.neighbours(cell).filter(flows_here).map(|(_, next)| next));
        }
    }

    fn mark_targets(&mut self) {
        self.query
            .targets()
            .iter()
            .for_each(|&cell| self.table.set(cell, Cost::ZERO, Link::Target));
    }

    /// Whether it has room for more cells than that, besides its targets and its allowance.
    fn exceeds(&self, cells: usize) -> bool {
        self.table.room() > cells + self.allowance + RUN * self.query.targets().len()
    }

    #[inline(always)]
    fn at_least(&self, map: Map, cell: Cell) -> Cost {
        self.table
            .get(cell)
            .number()
            .unwrap_or_else(|| self.query.estimate_at(map.size().point(cell)))
    }

    #[inline(always)]
    fn cost(&self, map: Map, cell: Cell, way: Direction) -> Cost {
        map.cost(way, self.query.charged(cell, map.beyond(cell, way)))
    }

    #[inline(always)]
    fn relink(&mut self, map: Map, cell: Cell, link: Link) {
        self.table.set(cell, self.at_least(map, cell), link);
    }

    /// A new chain runs along `heading` where it can. Else a mouse that kept straight on across a
    /// room would need another at every move.
    fn number_facing(&mut self, map: Map, cell: Cell, heading: Direction) -> Option<Cost> {
        if self.table.get(cell).link() == Link::Doubted {
            // Old chains pile up. A limit that grows with the need keeps it from forgetting too often.
            if self.exceeds(3 * self.needed / 2) {
                self.forget();
            }
            let room = self.table.room();
            self.repair(map, cell, heading);
            self.needed = self.needed.max(self.table.room() - room);
        }
        (self.table.get(cell).link() != Link::NoWay).then(|| self.at_least(map, cell))
    }

    fn repair(&mut self, map: Map, first: Cell, heading: Direction) {
        let junction = self.search(map, first, heading);
        let chain = junction.map_or(Vec::new(), |junction| self.way_back(map, junction));
        match junction {
            // No cell can be nearer to a target than the first, less the way to it.
            Some(Junction { f, .. }) => self.table.conclude(|g| Entry::new(f - g, Link::Doubted)),
            None => self.table.conclude(|_| Entry::new(Cost::ZERO, Link::NoWay)),
        }
        chain.into_iter().for_each(|(cell, way)| self.relink(map, cell, Link::Downhill(way)));
    }

    /// A* from `first`. Among equals an exact cell comes first, and then the one furthest on.
    fn search(&mut self, map: Map, first: Cell, heading: Direction) -> Option<Junction> {
        self.waiting.clear();
        self.waiting.push(Ticket::new(self.at_least(map, first), 0, first));
        loop {
            let ticket = self.waiting.pop(|cell| self.table.get(cell).link() == Link::Settled)?;
            let (cell, f) = (ticket.cell(), ticket.priority());
            let h = self.at_least(map, cell);
            match self.table.get(cell).link() {
                Link::Settled => continue,
                link if link.is_exact() => return Some(Junction { cell, g: f - h, f }),
                _ => self.table.settle(cell, f - h),
            }
            for (way, next) in map.neighbours(cell) {
                let tie = match self.table.get(next).link() {
                    Link::Settled => continue,
                    link if link.is_exact() => 0,
                    _ => h.coarse().saturating_add(1).saturating_mul(2) | u32::from(way != heading),
                };
                let g = f - h + self.cost(map, cell, way);
                self.waiting.push(Ticket::new(g + self.at_least(map, next), tie, next));
            }
        }
    }

    /// The settled cells by which a repair came to its junction, each with its move.
    fn way_back(
        &self,
        map: Map,
        Junction { mut cell, mut g, .. }: Junction,
    ) -> Vec<(Cell, Direction)> {
        let mut chain = Vec::new();
        while g > Cost::ZERO {
            let leads_here = |(back, before): (Direction, Cell)| {
                let (way, earlier) = (back.opposite(), self.table.get(before).settled()?);
                (earlier + self.cost(map, before, way) == g).then_some((before, way, earlier))
            };
            let way;
            (cell, way, g) =
                map.neighbours(cell).find_map(leads_here).expect("a neighbour offered it");
            chain.push((cell, way));
        }
        chain
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::maze::{End, Grid, Moves};
    use crate::search::{Chart, Distances};

    /// The oracle is Dijkstra's algorithm on a grid that has only the sensed part of the maze.
    #[test]
    fn its_numbers_are_true_however_often_it_forgets() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        for (moves, allowance) in
            Moves::ALL.into_iter().flat_map(|moves| [0, 64, 9999].map(|own| (moves, own)))
        {
            let mut rows = [[(); 23]; 17]
                .map(|row| row.map(|()| [0, 0, 1, 1, 1, 1, 4][random.random_range(0..7)]));
            rows[0][0] = 1;
            let mut truth = Grid::of_rows(&rows).unwrap();
            truth.set_moves(moves);
            let mut chart = Chart::blank(&truth);
            let mut flood =
                Flood::new(truth.size(), Query::new(&truth, End::Start, &[], &[Cell(0)]));
            flood.allow(allowance);
            let floor =
                Vec::from_iter(truth.size().cells().filter(|&cell| truth.tile(cell).is_floor()));
            for &cell in floor.iter().rev() {
                chart
                    .sense(&truth, cell)
                    .into_iter()
                    .for_each(|worse| flood.doubt(chart.hoped(), worse));
                let hoped = Distances::cheapest(&chart.hoped().to_grid(), End::Goal, &[Cell(0)]);
                for asked in [cell, floor[random.random_range(0..floor.len())]] {
                    assert_eq!(
                        flood.number(chart.hoped(), asked),
                        hoped.get(asked),
                        "{moves:?} {asked:?}"
                    );
                }
            }
        }
    }
}
