//! Searches as step-wise state machines, a module to an algorithm.
//!
//! [`solve`] runs one to its end, a [`Search`] takes it a step at a time, and [`Distances`] maps the
//! whole maze. Each algorithm is written once, as a [`Machine`] that tells an observer what it does.
//! An observer that ignores its [`Event`]s compiles to nothing.
//!
//! ```
//! use meiro::search::{Action, Algorithm, Search};
//!
//! let maze = meiro::read::parse("S..\n**.\nG..")?;
//! let mut search = Search::new(Algorithm::Bfs.into(), &maze)?;
//! assert_eq!(search.events().filter(|event| event.action == Action::Visit).count(), 7);
//! assert_eq!(search.finish().route().map(|route| route.moves()), Some(6));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod astar;
pub mod best_first;
pub mod bfs;
pub mod bidirectional;
pub mod dfs;
pub mod dijkstra;
pub mod floodfill;
pub mod greedy;
pub mod jps;
pub mod straightest;
pub mod wall_follower;

mod about;
mod catalogue;
mod custom;
mod detour;
mod distances;
mod estimate;
mod event;
mod machine;
mod moment;
mod query;
mod report;
mod scorecard;
mod solver;
mod stepper;
mod structures;

pub use about::{About, Frontier, Promise, Rank};
pub use catalogue::Algorithm;
pub use custom::Custom;
pub use detour::Detour;
pub use distances::Distances;
pub use estimate::Heuristic;
pub use event::{Action, Event, Side};
pub use machine::{Ending, Machine, Step, Unsuited};
pub use moment::{Explanation, Moment};
pub use query::Query;
pub use report::{Backtracking, Outcome, Report, Route};
pub use scorecard::Driving;
pub use solver::{Solver, UnknownSolver};
pub use stepper::Search;

pub(crate) use about::Recording;
pub(crate) use distances::explore;
pub(crate) use moment::{Neighbour, Status};
pub(crate) use scorecard::Scorecard;
pub(crate) use structures::{Chart, Flood};

use crate::maze::Maze;

/// Runs `solver` to its end. Finding no route is a result, not an error.
///
/// ```
/// let maze = meiro::read::parse("S9G\n...")?;
/// let report = meiro::search::solve("astar".parse()?, &maze)?;
/// assert_eq!(report.route().map(|route| route.cost().value()), Some(4.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(solver: Solver, maze: &Maze) -> Result<Report, Unsuited> {
    Ok(Search::new(solver, maze)?.finish())
}

/// A cheapest route, if the maze has both ends and a way between them.
pub(crate) fn cheapest_route(maze: &Maze) -> Option<Route> {
    route_by(Solver::cheapest_for(maze.grid()), maze)
}

pub(crate) fn route_by(solver: Solver, maze: &Maze) -> Option<Route> {
    match solve(solver, maze).ok()?.outcome {
        Outcome::Found(route) => Some(route),
        Outcome::NoRoute | Outcome::Stuck => None,
    }
}
