//! Of all the cheapest routes, one with the fewest turns.
//!
//! It is Dijkstra's algorithm with a second count. Each settled cell keeps the fewest turns of any
//! cheapest way to it, and the headings in which such ways arrive. A way with more turns can be
//! forgotten, because it is never more than one turn to take up its heading.
//!
//! ```
//! # use meiro::search::{Algorithm, solve};
//! let maze = meiro::read::parse("S..*\n....\n...G")?;
//! let turns = |algorithm: Algorithm| solve(algorithm.into(), &maze).ok()?.route().map(|route| route.turns());
//! assert_eq!((turns(Algorithm::Bfs), turns(Algorithm::Straightest)), (Some(3), Some(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::ControlFlow::{Break, Continue};

use super::dijkstra::{explain_arrival, explain_neighbour};
use super::structures::{Heap, Tree};
use super::{
    About, Ending, Event, Explanation, Frontier, Machine, Moment, Promise, Query, Rank, Step,
};
use crate::maze::{Cell, Cost, Direction, Exits, Grid};

#[rustfmt::skip]
const CODE: &[&str] = &[
    "settle the cheapest waiting cell",
    "  note its fewest turns; stop at {to}",
    "  for each neighbour:",
    "    if cheaper this way, queue it",
    "go back to {from} by the fewest turns",
];

pub(super) struct Straightest {
    tree: Tree,
    heap: Heap,
    /// For each settled cell, the fewest turns of any cheapest way to it.
    turns: Vec<u32>,
    /// The last moves of those ways.
    headings: Vec<u8>,
}

impl Straightest {
    /// Counts the turns to a cell from those of the cells before it on its cheapest ways.
    #[inline]
    fn count_turns(&mut self, grid: &Grid, query: &Query, cell: Cell, distance: Cost) {
        // From an origin, no heading is a turn.
        let (mut fewest, mut headings) =
            if distance == Cost::ZERO { (0, Exits(!0)) } else { (u32::MAX, Exits::default()) };
        for (back, before) in grid.neighbours(cell) {
            let way = back.opposite();
            let through =
                self.tree.distance(before).map(|own| own + query.cost(grid, before, way, cell));
            if through == Some(distance) {
                let turns = self.turns[before.index()] + u32::from(!self.headings(before).has(way));
                if turns < fewest {
                    (fewest, headings) = (turns, Exits::default());
                }
                headings = headings.with(way, turns == fewest);
            }
        }
        (self.turns[cell.index()], self.headings[cell.index()]) = (fewest, headings.0);
    }

    #[inline]
    fn headings(&self, cell: Cell) -> Exits {
        Exits(self.headings[cell.index()])
    }

    /// Other targets may be as cheap as the first to be settled, and straighter.
    fn way_back(&mut self, grid: &Grid, query: &Query, first: Cell, cost: Cost) -> Vec<Cell> {
        let mut cell = first;
        for &target in query.targets() {
            if self.tree.distance(target) == Some(cost) {
                self.count_turns(grid, query, target, cost);
                cell = std::cmp::min_by_key(cell, target, |end| self.turns[end.index()]);
            }
        }
        let (mut cells, mut heading) = (vec![cell], None::<Direction>);
        while !query.is_origin(cell) {
            let headings = self.headings(cell);
            heading = heading.filter(|&way| headings.has(way)).or(headings.iter().next());
            cell = grid.beyond(cell, heading.expect("a way leads to a settled cell").opposite());
            cells.push(cell);
        }
        cells
    }
}

impl Machine for Straightest {
    const ABOUT: About = About::new("straightest", "finds a cheapest route with the fewest turns")
        .titled("Straightest route")
        .with_code(CODE)
        .promising(Promise::Cheapest)
        .keeping(Frontier::Heap(Rank::Distance))
        .compact()
        .looking_at_each_neighbour();

    fn start(grid: &Grid, query: &Query) -> Self {
        let (origins, area) = (query.origins(), grid.size().area());
        let (tree, heap) = (Tree::new(grid, origins), Heap::by_distance(grid, origins));
        Self { tree, heap, turns: vec![0; area], headings: vec![0; area] }
    }

    #[inline(always)]
    fn step(&mut self, grid: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> Step {
        let Some(cell) = self.heap.pop_unless(|cell| self.tree.is_settled(cell)) else {
            return Break(Ending::NoRoute);
        };
        let visit = self.tree.settle(cell);
        self.count_turns(grid, query, cell, visit.distance);
        observe(visit);
        if query.is_target(cell) {
            return Break(Ending::Found(self.way_back(grid, query, cell, visit.distance)));
        }
        for (way, next) in self.tree.improvable(grid, visit) {
            let distance = visit.distance + query.cost(grid, cell, way, next);
            if self.tree.improve(next, way, distance) {
                self.heap.push(next, distance);
                observe(Event::queue(next, Some(way), distance));
            }
        }
        Continue(())
    }

    fn frontier_len(&self) -> usize {
        self.tree.waiting()
    }

    fn visited(&self) -> u64 {
        self.tree.settled()
    }

    fn explain(moment: &Moment) -> Explanation {
        let (point, distance, from) = (moment.point(), moment.event.distance, moment.query.from());
        explain_neighbour(moment).or_else(|| explain_arrival(moment)).unwrap_or_else(|| {
            let text = format!(
                "Settles {point} at {distance} from {from}, and keeps the cheapest ways in that turn least."
            );
            Explanation::of_line(1, text)
        })
    }
}
