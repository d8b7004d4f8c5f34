//! An algorithm and the end that it starts from, as named by `--solver`.

use std::fmt;
use std::str::FromStr;

use super::{Algorithm, Promise, Query, Unsuited};
use crate::maze::{End, Grid, Maze};

/// An algorithm and the end that it starts from. It parses from `NAME` or `NAME:reverse`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solver {
    pub(crate) algorithm: Algorithm,
    pub(crate) from: End,
}

/// Text that names no solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("use one of {}, with :reverse to search from the other end", Algorithm::names())]
pub struct UnknownSolver;

impl Solver {
    /// The simplest solver that always finds a cheapest route on `grid`.
    pub fn cheapest_for(grid: &Grid) -> Self {
        if grid.is_uniform() { Algorithm::Bfs } else { Algorithm::Dijkstra }.into()
    }

    /// The algorithm that it runs.
    pub fn algorithm(self) -> Algorithm {
        self.algorithm
    }

    /// The same search from the other end.
    pub fn reversed(self) -> Self {
        Self { from: self.from.other(), ..self }
    }

    /// Its name in full.
    pub(crate) fn title(self) -> String {
        let about = self.algorithm.about();
        if self.from == about.from {
            about.title.to_owned()
        } else {
            format!("{} from {}", about.title, self.from)
        }
    }

    /// Whether its routes on `grid` are always cheapest.
    pub fn is_optimal(self, grid: &Grid) -> bool {
        match self.algorithm.about().promise {
            Promise::Cheapest => true,
            Promise::FewestMoves => grid.is_uniform(),
            Promise::Nothing => false,
        }
    }

    /// Checks that the algorithm applies to `grid`.
    pub fn suits(self, grid: &Grid) -> Result<(), Unsuited> {
        (self.algorithm.definition().suits)(grid)
    }

    pub(super) fn query(self, maze: &Maze) -> Result<Query, Unsuited> {
        self.suits(maze.grid())?;
        let start = maze.start().ok_or(Unsuited::NoStart)?;
        match (maze.goals(), self.from) {
            ([], _) => Err(Unsuited::NoGoal),
            (goals, End::Start) => Ok(Query::new(maze.grid(), self.from, &[start], goals)),
            (goals, End::Goal) => Ok(Query::new(maze.grid(), self.from, goals, &[start])),
        }
    }
}

impl From<Algorithm> for Solver {
    fn from(algorithm: Algorithm) -> Self {
        Self { algorithm, from: algorithm.about().from }
    }
}

impl FromStr for Solver {
    type Err = UnknownSolver;

    fn from_str(text: &str) -> Result<Self, UnknownSolver> {
        let both_ways = |&algorithm| [Self::from(algorithm), Self::from(algorithm).reversed()];
        let mut solvers = Algorithm::ALL.iter().flat_map(both_ways);
        solvers
            .find(|solver| solver.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or(UnknownSolver)
    }
}

impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suffix = if self.from == self.algorithm.about().from { "" } else { ":reverse" };
        write!(f, "{}{suffix}", self.algorithm.name())
    }
}
