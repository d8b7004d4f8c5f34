//! Depth-first search: head for the goal, back out of dead ends, and never enter them again.
//!
//! It enters each cell at most once, and ends with the same route as [`greedy`](super::greedy): a
//! cell that was backed out of can reach the goal only through the trail. Here it backs out of each
//! cell of the room below S once.
//!
//! ```
//! # use meiro::search::{Algorithm, solve};
//! let maze = meiro::read::parse("....\nS**.\n..*.\n..*G")?;
//! let counts = solve(Algorithm::Dfs.into(), &maze)?.backtracking;
//! assert_eq!(counts.map(|counts| counts.retreats), Some(4));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::ControlFlow::{Break, Continue};

use super::greedy::explain_with_patience;
use super::structures::{Trail, show_route};
use super::{
    About, Backtracking, Ending, Event, Explanation, Frontier, Machine, Moment, Query, Step,
};
use crate::maze::Grid;

#[rustfmt::skip]
const CODE: &[&str] = &[
    "until the trail is empty:",
    "  if {to} is next door: finish",
    "  of the untried neighbours,",
    "    go to the one nearest to {to}",
    "  if none: back out for good",
];

pub(super) struct Dfs(Trail);

impl Machine for Dfs {
    const ABOUT: About = About::new("dfs", "heads for the goal, remembers dead ends")
        .titled("Depth-first search")
        .with_code(CODE)
        .keeping(Frontier::Stack)
        .nested()
        .looking_at_each_neighbour();

    fn start(grid: &Grid, query: &Query) -> Self {
        Self(Trail::new(grid, query))
    }

    #[inline]
    fn step(&mut self, grid: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> Step {
        let trail = &mut self.0;
        if let Some(origin) = trail.set_out(grid, query) {
            observe(origin);
        }
        if let Some(arrival) = trail.arrive(grid, query) {
            observe(arrival);
            return Break(show_route(grid, query, trail.cells(grid), observe));
        }
        observe(match trail.nearest_untried(grid, query) {
            Some(way) => trail.advance(grid, query, way),
            None => trail.retreat(grid, query),
        });
        if trail.is_exhausted() { Break(Ending::NoRoute) } else { Continue(()) }
    }

    fn frontier_len(&self) -> usize {
        self.0.len()
    }

    fn visited(&self) -> u64 {
        self.0.visited
    }

    fn backtracking(&self) -> Option<Backtracking> {
        Some(self.0.counts)
    }

    fn explain(moment: &Moment) -> Explanation {
        explain_with_patience(moment, 0)
    }
}
