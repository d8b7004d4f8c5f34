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
    About, Action, Backtracking, Ending, Event, Explanation, Frontier, Machine, Moment, Neighbour,
    Query, Status, Step,
};
use crate::maze::{Cell, Direction, Grid};

/// The number of steps for which it forgets.
const PATIENCE: u64 = 1_000_000;

#[rustfmt::skip]
const CODE: &[&str] = &[
    "until the trail is empty:",
    "  if {to} is next door: finish",
    "  of the untried neighbours,",
    "    go to the one nearest to {to}",
    "  if none: back out, and forget",
];

pub(super) struct Greedy(Trail);

impl Machine for Greedy {
    const ABOUT: About = About::new("greedy", "heads for the goal, forgets dead ends")
        .titled("Greedy backtracker")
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

    fn explain(moment: &Moment) -> Explanation {
        explain_with_patience(moment, PATIENCE)
    }
}

pub(super) fn explain_with_patience(moment: &Moment, patience: u64) -> Explanation {
    let (point, query, forgets) = (moment.point(), moment.query, moment.step <= patience);
    if let Some(neighbour) = moment.neighbour {
        return explain_neighbour(moment, neighbour, forgets);
    }
    match (moment.event.action, moment.event.via) {
        (Action::Retreat, _) => {
            let memory = if forgets { "forgets" } else { "remembers" };
            Explanation::of_line(
                4,
                format!("Backs out of {point}, which has no untried way on, and {memory} it."),
            )
        }
        (Action::Visit, None) => {
            Explanation::of_line(0, format!("Sets out from {}.", query.from()))
        }
        (Action::Visit, Some(via)) if !query.is_target(moment.event.cell) => {
            explain_advance(moment, via, forgets)
        }
        _ => Explanation::of_line(
            1,
            format!("{} is next door, so the trail becomes the route.", query.to()),
        ),
    }
}

fn explain_neighbour(moment: &Moment, neighbour: Neighbour, forgets: bool) -> Explanation {
    let Moment { grid, query, event, .. } = *moment;
    // It tries its ways in order of rank, so those up to the one that it has backed out of are tried.
    let is_tried = event.via.filter(|_| event.action == Action::Retreat).is_some_and(|last| {
        rank(moment, neighbour.from, neighbour.way) <= rank(moment, neighbour.from, last)
    });
    let rest = match neighbour.before {
        Some((Status::Visited, _)) => "which is on its trail",
        Some((Status::Abandoned, _)) if !forgets => "which is a dead end",
        _ if is_tried => "which it has tried from here",
        _ => {
            let score = rank(moment, neighbour.from, neighbour.way).0;
            return neighbour
                .explain(grid, 2, &format!("which has distance² {score} to {}", query.to()))
                .naming(neighbour.cell, score);
        }
    };
    neighbour.explain(grid, 2, rest)
}

/// How an advance compares with the other ways that were free.
fn explain_advance(moment: &Moment, via: Direction, forgets: bool) -> Explanation {
    let Moment { grid, query, event, .. } = *moment;
    let from = grid.beyond(event.cell, via.opposite());
    let is_free =
        |cell| (moment.status)(cell).is_none_or(|status| status == Status::Abandoned && forgets);
    let rank = |way| rank(moment, from, way);
    let mut rivals: Vec<_> = grid
        .neighbours(from)
        .filter(|&(way, next)| rank(way) > rank(via) && is_free(next))
        .collect();
    rivals.sort_by_key(|&(way, _)| rank(way));
    let (own, to) = (rank(via).0, query.to());
    let why = match rivals.first() {
        None => {
            return Explanation::of_line(
                3,
                format!("Goes {via} to {}: it is the only untried way.", moment.point()),
            );
        }
        Some(&(way, _)) if rank(way).0 == own => {
            format!("it ties with {way} (distance² {own}) and comes first")
        }
        Some(&(way, _)) => {
            format!("nearer to {to} than {way} (distance² {own} against {})", rank(way).0)
        }
    };
    let explanation = Explanation::of_line(3, format!("Goes {via} to {}: {why}.", moment.point()))
        .naming(event.cell, own);
    rivals
        .into_iter()
        .fold(explanation, |explanation, (way, cell)| explanation.naming(cell, rank(way).0))
}

/// The order in which it tries the ways from a cell.
fn rank(moment: &Moment, from: Cell, way: Direction) -> (u64, u8) {
    (moment.query.squared_distance(moment.grid.point(moment.grid.beyond(from, way))), way as u8)
}
