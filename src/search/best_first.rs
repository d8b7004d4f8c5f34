//! Greedy best-first search: take the waiting cell that looks closest to the goal.
//!
//! It finds a route if there is one. It ranks by [`Query::estimate`] alone and never weighs the cost
//! so far, so it wades through this 9 where going round would cost 4.
//!
//! ```
//! # use meiro::search::{Algorithm, solve};
//! let report = solve(Algorithm::BestFirst.into(), &meiro::read::parse("S9G\n...")?)?;
//! assert_eq!(report.route().map(|route| route.cost().value()), Some(10.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::ControlFlow::{Break, Continue};

use super::dijkstra::explain_neighbour;
use super::structures::{Heap, Node, SparseTree};
use super::{About, Ending, Event, Explanation, Frontier, Machine, Moment, Query, Rank, Step};
use crate::maze::Grid;

#[rustfmt::skip]
const CODE: &[&str] = &[
    "take the waiting cell of least h",
    "  if it is {to}: stop",
    "  for each neighbour:",
    "    if new or cheaper, queue it",
    "trace the route back to {from}",
];

pub(super) struct BestFirst {
    tree: SparseTree,
    heap: Heap,
}

impl Machine for BestFirst {
    const ABOUT: About = About::new("best-first", "ranks by the estimate alone")
        .titled("Best-first search")
        .with_code(CODE)
        .keeping(Frontier::Heap(Rank::Estimate))
        .compact()
        .looking_at_each_neighbour();

    fn start(grid: &Grid, query: &Query) -> Self {
        let mut heap = Heap::new();
        query.origins().iter().for_each(|&origin| heap.push(origin, query.estimate(grid, origin)));
        Self { tree: SparseTree::new(grid, query.origins()), heap }
    }

    #[inline(always)]
    fn step(&mut self, grid: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> Step {
        let Some(cell) = self.heap.pop_unless(|cell| self.tree.is_settled(cell)) else {
            return Break(Ending::NoRoute);
        };
        let (visit, ()) = self.tree.settle(cell);
        observe(visit);
        if query.is_target(cell) {
            return Break(Ending::Found(self.tree.way_back(grid, visit)));
        }
        for (way, next) in self.tree.improvable(grid, visit) {
            let distance = visit.distance + query.cost(grid, cell, way, next);
            let is_new = !self.tree.is_reached(next);
            if self.tree.improve(next, Node::by(way, distance)) {
                // A cheaper way changes nothing in its rank.
                if is_new {
                    self.heap.push(next, query.estimate(grid, next));
                }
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
        let (point, h, to, cost) =
            (moment.point(), moment.estimate(), moment.query.to(), moment.event.distance);
        explain_neighbour(moment, Rank::Estimate).unwrap_or_else(|| match moment.query.is_target(moment.event.cell) {
            false => Explanation::of_line(0, format!("Takes {point}: at h = {h}, no waiting cell looks closer to {to}.")),
            true => Explanation::of_line(1, format!("Reaches {to} at cost {cost}. It never weighed the cost, so a cheaper way may exist.")),
        })
    }
}
