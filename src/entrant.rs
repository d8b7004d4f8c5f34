//! What can be run on a maze, and how that came out.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::maze::Maze;
use crate::mms::{self, Ending, Failure, Happening, Program};
use crate::search::{self, Distances, Outcome, Report, Search, Solver, cheapest_route};
use crate::words::printable;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entrant {
    Solver(Solver),
    Program(Arc<Program>),
}

/// A run that is over.
pub(crate) struct Finished {
    pub entrant: Entrant,
    pub report: Report,
    /// Set for a program.
    pub ending: Option<Ending>,
    time: Duration,
}

impl Entrant {
    /// Runs it to its end, and writes the distance of each visit in `distances`.
    pub fn run(
        &self,
        maze: &Maze,
        mut distances: Option<&mut Distances>,
    ) -> Result<Finished, Failure> {
        let began = Instant::now();
        let (report, ending) = match (self, &mut distances) {
            (&Self::Solver(solver), None) => (search::solve(solver, maze)?, None),
            (&Self::Solver(solver), Some(distances)) => (
                Search::new(solver, maze)?.finish_observed(&mut |event| distances.note(event)),
                None,
            ),
            (Self::Program(program), distances) => {
                let (report, ending) = program.run(maze, &mut |happening| {
                    if let (Happening::Did(.., Some(visit)), Some(distances)) =
                        (happening, &mut *distances)
                    {
                        distances.note(visit);
                    }
                })?;
                (report, Some(ending))
            }
        };
        Ok(Finished { entrant: self.clone(), report, ending, time: began.elapsed() })
    }

    pub fn solver(&self) -> Option<Solver> {
        if let Self::Solver(solver) = *self { Some(solver) } else { None }
    }

    /// For the top of a pane: a short name, and the name in full.
    pub fn titles(&self) -> [String; 2] {
        match self {
            Self::Solver(solver) => [solver.to_string(), solver.title()],
            // The end of a command says more than its beginning.
            Self::Program(program) => {
                let last = program.command.trim_end().rsplit([' ', '/', '\\']).next();
                [last.unwrap_or_default(), &program.command].map(printable)
            }
        }
    }
}

impl Finished {
    /// Whether its route is known to be a cheapest one without looking.
    pub fn is_optimal(&self, maze: &Maze) -> bool {
        self.entrant.solver().is_some_and(|solver| solver.is_optimal(maze.grid()))
    }

    /// Its route's cost over the cheapest.
    pub fn ratio(&self, maze: &Maze) -> Option<f64> {
        let cost = self.report.route()?.cost();
        let cheapest = if self.is_optimal(maze) { cost } else { cheapest_route(maze)?.cost() };
        Some(cost.ratio_to(cheapest))
    }

    /// To the microsecond.
    pub fn milliseconds(&self) -> f64 {
        self.time.as_micros() as f64 / 1e3
    }

    /// How a mouse ended. meiro's own always stops by itself.
    pub fn ended(&self) -> Option<&'static str> {
        self.report.driving.map(|_| self.ending.as_ref().map_or("exit", Ending::name))
    }

    /// What may explain a program's failure.
    pub fn excuses(&self, maze: &Maze) -> Vec<String> {
        let Some(ending) = self.ending.as_ref().filter(|_| self.report.route().is_none()) else {
            return Vec::new();
        };
        let causes = match cheapest_route(maze) {
            Some(_) => mms::surprises(maze).collect(),
            None => vec!["this maze has no route"],
        };
        let ending = ending.is_surprising().then(|| format!("it {ending}"));
        ending.into_iter().chain(causes.into_iter().map(str::to_owned)).collect()
    }

    /// What its route alone does not say.
    pub fn remarks(&self, maze: &Maze) -> Vec<String> {
        let patience = self.report.backtracking.and_then(|counts| counts.remembered_after);
        let memory = patience.map(|steps| {
            format!(
                "began to remember dead ends after {steps} steps, which leaves its route the same"
            )
        });
        let result = match (&self.report.outcome, self.ending.as_ref().zip(self.report.driving)) {
            (Outcome::Found(_), Some((ending, driving))) => {
                Some(format!("it scored {}, and {ending}", driving.score()))
            }
            (Outcome::Found(_), None) => None,
            (_, Some((ending, _))) => {
                let plain = (!ending.is_surprising()).then(|| format!("it {ending}"));
                Some(format!(
                    "no route: {}",
                    Vec::from_iter(plain.into_iter().chain(self.excuses(maze))).join("; ")
                ))
            }
            (Outcome::NoRoute, None) => Some("no route".to_owned()),
            (Outcome::Stuck, None) => Some(
                "stuck going in circles; a route may still exist, which bfs would find".to_owned(),
            ),
        };
        memory.into_iter().chain(result).collect()
    }
}

impl From<Solver> for Entrant {
    fn from(solver: Solver) -> Self {
        Self::Solver(solver)
    }
}

/// Its name in JSON and in tables. A command in it is as it was typed.
impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solver(solver) => solver.fmt(f),
            Self::Program(program) => write!(f, "mms: {}", program.command),
        }
    }
}
