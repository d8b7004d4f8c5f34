//! Searches as step-wise state machines.
//!
//! Each search is written once. It owns its frontier, is handed the maze on every step, and tells
//! an observer what it does. An observer that ignores its [`Event`]s compiles to nothing.
//!
//! ```
//! use meiro::search::{Action, Algorithm, Search};
//!
//! let maze = meiro::read::parse("S..\n**.\nG..")?;
//! let mut search = Search::new(Algorithm::Bfs.into(), &maze)?;
//! let mut labelled = 0;
//! while !search.is_over() {
//!     search.step(&maze, &mut |event| labelled += u32::from(event.action == Action::Visit));
//! }
//! assert_eq!(labelled, 7);
//! assert_eq!(search.finish(&maze).route().map(|route| route.moves()), Some(6));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bfs;
mod bidirectional;
mod bucket_queue;
mod catalogue;
mod course;
mod event;
mod front;
mod greedy;
mod jps;
mod lanes;
mod machine;
mod queue;
mod ranked;
mod report;
mod retrace;
mod solver;
mod survey;
mod wall_follower;

pub use catalogue::Algorithm;
pub use event::{Action, Event, Side};
pub use report::{Backtracking, Outcome, Report, Route};
pub use solver::{Solver, UnknownSolver, Unsuited};

pub(crate) use course::Course;
pub(crate) use machine::{Footprint, Frontier, Moment, Rank, Status};
pub(crate) use survey::Distances;

use crate::maze::{Grid, Maze};
use catalogue::AnyMachine;
use machine::Ending;

/// Runs `solver` to its end. Finding no route is a result, not an error.
///
/// ```
/// let maze = meiro::read::parse("S9G\n...")?;
/// let report = meiro::search::solve("astar".parse()?, &maze)?;
/// assert_eq!(report.route().map(|route| route.cost().value()), Some(4.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(solver: Solver, maze: &Maze) -> Result<Report, Unsuited> {
    Ok(Search::new(solver, maze)?.finish(maze))
}

/// A cheapest route, if the maze has both ends and a way between them.
pub(crate) fn cheapest_route(maze: &Maze) -> Option<Route> {
    match solve(Solver::cheapest_for(maze.grid()), maze).ok()?.outcome {
        Outcome::Found(route) => Some(route),
        Outcome::NoRoute | Outcome::Stuck => None,
    }
}

/// Runs `algorithm` along any course. With no targets, it covers all that it can reach.
pub(crate) fn explore(
    algorithm: Algorithm,
    grid: &Grid,
    course: Course,
    observe: &mut impl FnMut(Event),
) {
    AnyMachine::start(algorithm, grid, course).run(grid, &mut 0, observe);
}

/// A search in progress. Every call must be given the maze that the search was made for.
pub struct Search {
    machine: AnyMachine,
    steps: u64,
    ending: Option<Ending>,
}

impl Search {
    /// A search before its first step.
    pub fn new(solver: Solver, maze: &Maze) -> Result<Self, Unsuited> {
        let course = solver.course(maze)?;
        let arrived = maze.start().filter(|&start| maze.is_goal(start));
        Ok(Self {
            machine: AnyMachine::start(solver.algorithm, maze.grid(), course),
            steps: 0,
            ending: arrived.map(|start| Ending::Found(vec![start])),
        })
    }

    /// Whether the last step has been taken.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    /// Takes one step, if any is left.
    #[inline]
    pub fn step(&mut self, maze: &Maze, observe: &mut impl FnMut(Event)) {
        if self.ending.is_none() {
            self.steps += 1;
            self.ending = self.machine.step(maze.grid(), observe).break_value();
        }
    }

    /// How many cells are in the wave, on the heap or on the stack.
    pub fn frontier_len(&self) -> usize {
        self.machine.frontier_len()
    }

    /// Takes the remaining steps unobserved, and reports on the whole run.
    pub fn finish(self, maze: &Maze) -> Report {
        self.finish_observed(maze, &mut |_| {})
    }

    /// Takes the remaining steps, and reports on the whole run.
    pub fn finish_observed(mut self, maze: &Maze, observe: &mut impl FnMut(Event)) -> Report {
        let grid = maze.grid();
        let ending =
            self.ending.unwrap_or_else(|| self.machine.run(grid, &mut self.steps, observe));
        let outcome = match ending {
            Ending::Found(cells) => Outcome::Found(Route::from_either_end(cells, maze)),
            Ending::NoRoute => Outcome::NoRoute,
            Ending::Stuck => Outcome::Stuck,
        };
        let tally = self.machine.tally();
        // A search that starts on its goal takes no step, but it has stood on that cell.
        Report {
            outcome,
            steps: self.steps,
            visited: tally.visited.max(1),
            backtracking: tally.backtracking,
        }
    }
}
