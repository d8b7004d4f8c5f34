//! An algorithm and the end that it starts from, as named by `--solver`.

use std::fmt;
use std::str::FromStr;

use super::estimate::{Estimate, Weight};
use super::{Algorithm, Heuristic, Promise, Query, Unsuited};
use crate::maze::{End, Grid, Maze, Moves};

/// An algorithm and the end that it starts from. It parses from a name with any parts after it:
/// `bfs`, `greedy:reverse`, `astar:weight=2:h=euclidean`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solver {
    pub(crate) algorithm: Algorithm,
    pub(crate) from: End,
    pub(crate) estimate: Estimate,
}

/// Text that names no solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum UnknownSolver {
    /// No algorithm has that name.
    #[error("use one of {}, with :reverse to search from the other end", Algorithm::names())]
    Name,
    /// What follows a colon.
    #[error("after the name come :reverse, and for astar :weight=W and :h=NAME")]
    Part,
    /// What follows `weight=`.
    #[error("give a weight from 0 to 100, as in astar:weight=1.5")]
    Weight,
    /// What follows `h=`.
    #[error("h is one of manhattan, octile, euclidean, chebyshev and zero")]
    Heuristic,
}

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

    /// A* with its estimate multiplied by `weight`, from 0 to 100.
    pub fn with_weight(self, weight: f64) -> Result<Self, UnknownSolver> {
        self.tuned(Estimate {
            weight: Weight::new(weight).ok_or(UnknownSolver::Weight)?,
            ..self.estimate
        })
    }

    /// A* with this heuristic, in place of the one that suits the moves.
    pub fn with_heuristic(self, heuristic: Heuristic) -> Result<Self, UnknownSolver> {
        self.tuned(Estimate { heuristic: Some(heuristic), ..self.estimate })
    }

    fn tuned(self, estimate: Estimate) -> Result<Self, UnknownSolver> {
        (self.algorithm == Algorithm::AStar)
            .then_some(Self { estimate, ..self })
            .ok_or(UnknownSolver::Part)
    }

    pub(crate) fn is_reversed(self) -> bool {
        self.from != self.algorithm.about().from
    }

    /// Its name, or for a variant of A* something shorter: "A* ×2 octile".
    pub(crate) fn short_title(self) -> String {
        let Estimate { heuristic, weight } = self.estimate;
        if self.estimate == Estimate::PLAIN {
            return self.to_string();
        }
        let mut title = "A*".to_owned();
        title.extend((weight != Weight::ONE).then(|| format!(" ×{}", weight.value())));
        title.extend(heuristic.map(|heuristic| format!(" {}", heuristic.name())));
        title.extend(self.is_reversed().then(|| format!(" from {}", self.from)));
        title
    }

    /// Its name in full.
    pub(crate) fn title(self) -> String {
        let (Estimate { heuristic, weight }, mut title) =
            (self.estimate, self.algorithm.about().title.to_owned());
        title.extend(self.is_reversed().then(|| format!(" from {}", self.from)));
        title.extend((weight != Weight::ONE).then(|| format!(", weight {}", weight.value())));
        title.extend(heuristic.map(|heuristic| format!(", {} h", heuristic.name())));
        title
    }

    /// What it does, in a few words that follow its name.
    pub(crate) fn summary(self, moves: Moves) -> String {
        match self.estimate.overshoot(moves) {
            Some(times) => {
                format!("may cost {} times the cheapest", (times * 100.0).ceil() / 100.0)
            }
            None if self.estimate == Estimate::PLAIN => self.algorithm.summary().to_owned(),
            None => "never guesses too high, so is still cheapest".to_owned(),
        }
    }

    /// Whether its routes on `grid` are always cheapest.
    pub fn is_optimal(self, grid: &Grid) -> bool {
        match self.algorithm.about().promise {
            Promise::Cheapest => self.estimate.overshoot(grid.moves()).is_none(),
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
        let mut query = match (maze.goals(), self.from) {
            ([], _) => return Err(Unsuited::NoGoal),
            (goals, End::Start) => Query::new(maze.grid(), self.from, &[start], goals),
            (goals, End::Goal) => Query::new(maze.grid(), self.from, goals, &[start]),
        };
        query.estimate = self.estimate;
        Ok(query)
    }
}

impl From<Algorithm> for Solver {
    fn from(algorithm: Algorithm) -> Self {
        Self { algorithm, from: algorithm.about().from, estimate: Estimate::PLAIN }
    }
}

impl FromStr for Solver {
    type Err = UnknownSolver;

    fn from_str(text: &str) -> Result<Self, UnknownSolver> {
        let text = text.trim().to_ascii_lowercase();
        let mut parts = text.split(':');
        let name = parts.next();
        let algorithm = Algorithm::ALL.iter().find(|algorithm| Some(algorithm.name()) == name);
        let plain = Self::from(*algorithm.ok_or(UnknownSolver::Name)?);
        parts.try_fold(plain, |solver, part| match part.split_once('=') {
            None if part == "reverse" && !solver.is_reversed() => Ok(solver.reversed()),
            Some(("weight", weight)) => {
                solver.with_weight(weight.parse().map_err(|_| UnknownSolver::Weight)?)
            }
            Some(("h", name)) => {
                let heuristic = Heuristic::ALL.iter().find(|heuristic| heuristic.name() == name);
                solver.with_heuristic(*heuristic.ok_or(UnknownSolver::Heuristic)?)
            }
            _ => Err(UnknownSolver::Part),
        })
    }
}

impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Estimate { heuristic, weight }, mut name) =
            (self.estimate, self.algorithm.name().to_owned());
        name.extend((weight != Weight::ONE).then(|| format!(":weight={}", weight.value())));
        name.extend(heuristic.map(|heuristic| format!(":h={}", heuristic.name())));
        name.extend(self.is_reversed().then_some(":reverse"));
        f.pad(&name)
    }
}
