//! The naive backtracker: head for the goal, back out of dead ends, and forget them.
//!
//! It finds a route if there is one, but seldom the shortest. A step is one advance or one retreat.
//! Forgetting makes it walk every path through a dead-end room, which takes exponential time, so
//! after a million steps it remembers as [`dfs`](super::dfs) does. The textbook's "greedy best-first
//! search" is another one: [`best_first`](super::best_first).
//!
//! Here it enters the room below S, and goes round the other three cells both ways before it backs out.
//!
//! ```text
//! . . . .
//! S * * .
//! . . * .
//! . . * G
//! ```
//!
//! ```
//! # use meiro::search::{Algorithm, solve};
//! let maze = meiro::read::parse("....\nS**.\n..*.\n..*G")?;
//! let counts = solve(Algorithm::Greedy.into(), &maze)?.backtracking;
//! assert_eq!(counts.map(|counts| counts.retreats), Some(1 + 3 + 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::ControlFlow::{Break, Continue};

use super::structures::{Trail, show_route};
use super::{
    About, Action, Backtracking, Ending, Event, Frontier, Machine, Moment, Query, Status, Step,
};
use crate::maze::{Cell, Direction, Grid};

/// The number of steps for which it forgets.
const PATIENCE: u64 = 1_000_000;

pub(super) struct Greedy(Trail);

impl Machine for Greedy {
    const ABOUT: About =
        About::new("greedy", "heads for the goal, forgets dead ends").keeping(Frontier::Stack);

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
            return Break(show_route(grid, query, trail.cells(), observe));
        }
        if let Some(way) = trail.nearest_untried(grid, query) {
            observe(trail.advance(grid, query, way));
            return Continue(());
        }
        let is_forgetful = trail.counts.advances + trail.counts.retreats < PATIENCE;
        let retreat = trail.retreat(grid, query);
        observe(retreat);
        match is_forgetful {
            true => trail.forget(retreat.cell),
            false => trail.counts.remembered_after = Some(PATIENCE),
        }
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

    fn explain(moment: &Moment) -> String {
        explain_with_patience(moment, PATIENCE)
    }
}

pub(super) fn explain_with_patience(moment: &Moment, patience: u64) -> String {
    let (point, query, forgets) = (moment.point(), moment.query, moment.step <= patience);
    match (moment.event.action, moment.event.via) {
        (Action::Retreat, _) => {
            let memory = if forgets { "forgets" } else { "remembers" };
            format!("Backs out of {point}, which has no untried way on, and {memory} it.")
        }
        (Action::Visit, None) => format!("Sets out from {}.", query.from()),
        (Action::Visit, Some(via)) if !query.is_target(moment.event.cell) => {
            let is_free = |cell| match (moment.status)(cell) {
                Some(Status::Visited) => false,
                Some(Status::Abandoned) => forgets,
                _ => true,
            };
            format!("Goes {via} to {point}: {}.", why(moment, via, is_free))
        }
        _ => format!("{} is next door, so the trail becomes the route.", query.to()),
    }
}

/// How an advance compares with the best of the other ways that were free.
fn why(moment: &Moment, via: Direction, is_free: impl Fn(Cell) -> bool) -> String {
    let Moment { grid, query, event, .. } = *moment;
    let from = grid.beyond(event.cell, via.opposite());
    let rank = |way| (query.squared_distance(grid.point(grid.beyond(from, way))), way as u8);
    let rivals =
        grid.neighbours(from).filter(|&(way, next)| rank(way) > rank(via) && is_free(next));
    let (own, to) = (rank(via).0, query.to());
    match rivals.map(|(way, _)| way).min_by_key(|&way| rank(way)) {
        None => "it is the only untried way".to_owned(),
        Some(way) if rank(way).0 == own => {
            format!("it ties with {way} (distance² {own}) and comes first")
        }
        Some(way) => format!("nearer to {to} than {way} (distance² {own} against {})", rank(way).0),
    }
}
