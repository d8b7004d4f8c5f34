//! A*: Dijkstra's algorithm, led by an estimate of what is left.
//!
//! It settles the waiting cell with the least f = g + h, where g is the cost so far and h is
//! [`Query::estimate`]. As h never falls by more than a move costs, f never falls along a route. So
//! a settled cell is final, and the route is a cheapest one. Here the cells toward G have f = 2 and
//! the one behind S has f = 4, so that one is never settled.
//!
//! With a weight above 1, or a heuristic that is too great for the moves, it usually settles fewer cells and
//! its route may cost more.
//!
//! ```text
//! . S . G  ->  1+3  0+2  1+1  2+0
//! ```
//!
//! ```
//! # use meiro::search::{Algorithm, solve};
//! let maze = meiro::read::parse(".S.G\n****")?;
//! assert_eq!(solve(Algorithm::AStar.into(), &maze)?.visited, 3);
//! assert_eq!(solve(Algorithm::Dijkstra.into(), &maze)?.visited, 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::ControlFlow::{Break, Continue};

use super::dijkstra::{explain_arrival, explain_neighbour};
use super::estimate::Weight;
use super::structures::{Heap, Tree};
use super::{
    About, Ending, Event, Explanation, Frontier, Machine, Moment, Promise, Query, Rank, Step,
};
use crate::maze::{Cell, Cost, Grid, Point};

#[rustfmt::skip]
const CODE: &[&str] = &[
    "settle the waiting cell of least f",
    "  if it is {to}: stop",
    "  for each neighbour:",
    "    if its g is lower, queue it",
    "trace the route back to {from}",
];

pub(super) struct AStar {
    tree: Tree,
    heap: Heap,
}

/// A cell's f, and what breaks a tie: the least h comes first, and a target before all.
#[inline(always)]
pub(super) fn rank(grid: &Grid, query: &Query, cell: Cell, g: Cost) -> (Cost, u32) {
    rank_at(query, (cell, grid.point(cell)), g)
}

/// The same where the cell's point is known, which spares a division.
#[inline(always)]
pub(super) fn rank_at(query: &Query, (cell, point): (Cell, Point), g: Cost) -> (Cost, u32) {
    let h = query.estimate_at(point);
    (g + h, if query.is_target(cell) { 0 } else { h.coarse().saturating_add(1) })
}

impl Machine for AStar {
    const ABOUT: About = About::new("astar", "ranks by cost so far plus estimate")
        .titled("A* search")
        .with_code(CODE)
        .promising(Promise::Cheapest)
        .keeping(Frontier::Heap(Rank::Total))
        .compact()
        .looking_at_each_neighbour();

    fn start(grid: &Grid, query: &Query) -> Self {
        let mut heap = Heap::new();
        query
            .origins()
            .iter()
            .for_each(|&origin| heap.push_ranked(origin, rank(grid, query, origin, Cost::ZERO)));
        Self { tree: Tree::new(grid, query.origins()), heap }
    }

    #[inline(always)]
    fn step(&mut self, grid: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> Step {
        let Some(cell) = self.heap.pop_unless(|cell| self.tree.is_settled(cell)) else {
            return Break(Ending::NoRoute);
        };
        let visit = self.tree.settle(cell);
        observe(visit);
        if query.is_target(cell) {
            return Break(Ending::Found(self.tree.way_back(grid, cell)));
        }
        for (way, next) in self.tree.improvable(grid, visit) {
            let g = visit.distance + query.cost(grid, cell, way, next);
            if self.tree.improve(next, way, g) {
                self.heap.push_ranked(next, rank(grid, query, next, g));
                observe(Event::queue(next, Some(way), g));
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
        let (point, g, h) = (moment.point(), moment.event.distance, moment.estimate());
        let weight = moment.query.estimate.weight;
        let parts = match weight {
            _ if weight == Weight::ONE || h == Cost::ZERO => String::new(),
            _ => format!(" ({} × {})", weight.value(), Cost::nearest(h.value() / weight.value())),
        };
        explain_neighbour(moment, Rank::Total).or_else(|| explain_arrival(moment)).unwrap_or_else(
            || {
                Explanation::of_line(
                    0,
                    format!(
                        "Settles {point}: g {g} + h {h}{parts} = f {}, and no waiting f is lower.",
                        g + h
                    ),
                )
            },
        )
    }
}
