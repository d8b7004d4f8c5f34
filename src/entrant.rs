//! What can be run on a maze, and how that came out.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::maze::Maze;
use crate::mms::{self, Debrief, Failure, Happening, Program};
use crate::search::{self, Distances, Driving, Outcome, Report, Search, Solver, cheapest_route};
use crate::words::printable;

const SHORT_NAME: usize = 18;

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
    pub debrief: Option<Debrief>,
    time: Duration,
}

pub(crate) struct MouseFigures {
    pub driving: Driving,
    pub ended: &'static str,
    pub false_walls: u64,
    /// What was amiss, in words.
    pub notes: Vec<String>,
}

impl Entrant {
    /// Runs it to its end, and writes the distance of each visit in `distances`.
    pub fn run(
        &self,
        maze: &Maze,
        mut distances: Option<&mut Distances>,
    ) -> Result<Finished, Failure> {
        let began = Instant::now();
        let (report, debrief) = match (self, &mut distances) {
            (&Self::Solver(solver), None) => (search::solve(solver, maze)?, None),
            (&Self::Solver(solver), Some(distances)) => (
                Search::new(solver, maze)?.finish_observed(&mut |event| distances.note(event)),
                None,
            ),
            (Self::Program(program), distances) => {
                let (report, debrief) = program.run(maze, &mut |happening| {
                    if let (Happening::Did(.., Some(visit)), Some(distances)) =
                        (happening, &mut *distances)
                    {
                        distances.note(visit);
                    }
                })?;
                (report, Some(debrief))
            }
        };
        Ok(Finished { entrant: self.clone(), report, debrief, time: began.elapsed() })
    }

    pub fn solver(&self) -> Option<Solver> {
        if let Self::Solver(solver) = *self { Some(solver) } else { None }
    }

    /// For the top of a pane: a short name, and the name in full.
    pub fn titles(&self) -> [String; 2] {
        match self {
            Self::Solver(solver) => [solver.short_title(), solver.title()],
            // The end of a command says more than its beginning.
            Self::Program(program) => {
                let command = printable(program.command.trim());
                let cut = command.char_indices().nth_back(SHORT_NAME).map_or(0, |(at, _)| at);
                let end = command[cut..]
                    .split_once([' ', '/'])
                    .filter(|_| cut > 0)
                    .map_or(&command[cut..], |(_, end)| end);
                [end.to_owned(), command]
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

    /// Whether a search was going in circles. A program that does not arrive has only failed.
    pub fn is_stuck(&self) -> bool {
        self.report.outcome == Outcome::Stuck && self.debrief.is_none()
    }

    pub fn mouse(&self, maze: &Maze) -> Option<MouseFigures> {
        let driving = self.report.driving?;
        let Some(debrief) = &self.debrief else {
            // meiro's own stops by itself.
            return Some(MouseFigures {
                driving,
                ended: "exit",
                false_walls: 0,
                notes: Vec::new(),
            });
        };
        let mut notes = debrief.faults();
        if self.report.route().is_none() {
            notes.extend(mms::excuses(maze).into_iter().map(str::to_owned));
        }
        Some(MouseFigures {
            driving,
            ended: debrief.ending.name(),
            false_walls: debrief.false_walls,
            notes,
        })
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
