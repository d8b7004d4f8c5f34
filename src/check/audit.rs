//! Finding the first wrong line of a trace, without accusing any correct search.

use super::route::{Flaw, Marking, Spot};
use super::trace_rules::{Breach, TraceRules};
use super::true_distances::TrueDistances;
use super::{Line, Progress, Trace};
use crate::maze::{Cell, Maze};
use crate::read::Notation;
use crate::search::{Event, Route};

/// One mistake can make every later line wrong. All are counted, and this many are kept.
const MAX_FAULTS: usize = 1000;

#[derive(Clone, Debug)]
pub(crate) struct Fault {
    /// Counted from 1.
    pub line: usize,
    pub spot: Spot,
    pub message: String,
}

/// Everything that meiro has to say about a trace.
#[derive(Clone, Debug, Default)]
pub(crate) struct Audit {
    /// The earliest faults, in order.
    pub faults: Vec<Fault>,
    pub fault_count: usize,
    pub events: usize,
    pub visited: usize,
    pub visited_again: usize,
    pub queued_again: usize,
    /// The answer, if its `path` lines make a route.
    pub route: Option<Route>,
    /// What is worth knowing but is no fault.
    pub remarks: Vec<String>,
}

impl Audit {
    /// Audits a trace. `observe` gets each line, with its event if that is on the grid.
    pub fn of(
        trace: &Trace,
        maze: &Maze,
        notation: Notation,
        mut observe: impl FnMut(&Line, Option<Event>),
    ) -> Self {
        let Some(distances) = best_measure(trace, maze, notation) else { return Self::default() };
        let mut rules = TraceRules::new(maze, notation, &distances);
        let mut audit = Self::default();
        for (index, line) in trace.lines.iter().enumerate() {
            let (event, breach) = rules.judge(line);
            audit.events += usize::from(!matches!(line, Line::Step | Line::Note(_)));
            if let Some((spot, breach)) = breach {
                audit.fault_count += 1;
                if audit.faults.len() < MAX_FAULTS {
                    audit.faults.push(Fault {
                        line: index + 1,
                        spot,
                        message: breach.describe(spot),
                    });
                }
            }
            observe(line, event);
        }
        (audit.visited, audit.visited_again, audit.queued_again) =
            (rules.visited as usize, rules.visited_again, rules.queued_again);
        audit.mark_path(trace, maze, notation);
        audit.suggest_notation(trace, maze, notation);
        audit.remarks.extend(trace.limit_notice());
        audit
    }

    fn add(&mut self, fault: Fault) {
        self.fault_count += 1;
        self.faults.insert(self.faults.partition_point(|other| other.line <= fault.line), fault);
    }

    fn mark_path(&mut self, trace: &Trace, maze: &Maze, notation: Notation) {
        let Some((lines, Marking { route, flaw, .. })) = mark_path(trace, maze, notation) else {
            return;
        };
        self.route = route;
        let Some((index, flaw)) = flaw else { return };
        let message = format!("the route {flaw}");
        match flaw {
            Flaw::StopsShort(_) if trace.progress != Progress::Complete => {}
            // A depth-first search promises no cheapest route.
            Flaw::Longer { .. }
                if self
                    .route
                    .as_ref()
                    .is_some_and(|route| is_final_trail(route, trace, maze, notation)) =>
            {
                self.remarks.push(format!("As a depth-first search may, {message}."));
            }
            _ => self.add(Fault {
                line: lines[index],
                spot: flaw.spot().unwrap_or(Spot(0, 0)),
                message,
            }),
        }
    }

    fn suggest_notation(&mut self, trace: &Trace, maze: &Maze, notation: Notation) {
        let Some((line, origin)) = trace.origin(notation) else { return };
        let is_end = |spot: Spot| {
            maze.grid().size().cell(spot.point()).is_some_and(|cell| maze.is_end(cell))
        };
        if self.fault_count == 0 && is_end(origin) {
            return;
        }
        let is_right = |&other: &Notation| {
            let is_sound = |(_, marking): (_, Marking)| {
                marking.route.is_some() || trace.progress != Progress::Complete
            };
            other != notation
                && trace.origin(other).is_some_and(|(_, origin)| is_end(origin))
                && measures(trace, maze, other).any(|distances| {
                    sound_lines(trace, maze, other, &distances) == trace.lines.len()
                })
                && mark_path(trace, maze, other).is_none_or(is_sound)
                && (!is_end(origin) || self.route.is_none() || self.fault_count > 1)
        };
        match Notation::all().find(is_right) {
            Some(other) => {
                self.remarks.insert(0, other.advice().to_owned());
                if self.fault_count == 0 {
                    self.add(Fault { line, spot: origin, message: Breach::NoEnd.describe(origin) });
                }
            }
            None if !is_end(origin) => self
                .remarks
                .push(format!("It begins at {origin}, which is neither the start nor a goal.")),
            None => {}
        }
    }
}

fn measures(trace: &Trace, maze: &Maze, notation: Notation) -> impl Iterator<Item = TrueDistances> {
    let origin = trace.origin(notation).and_then(|(_, spot)| maze.grid().floor(spot.point()).ok());
    TrueDistances::all(maze, origin)
}

/// How many lines come before the first that breaks a rule.
fn sound_lines(trace: &Trace, maze: &Maze, notation: Notation, distances: &TrueDistances) -> usize {
    let mut rules = TraceRules::new(maze, notation, distances);
    trace.lines.iter().take_while(|line| rules.judge(line).1.is_none()).count()
}

/// The measure by which the trace stays right for longest. A lone one is not tried.
fn best_measure(trace: &Trace, maze: &Maze, notation: Notation) -> Option<TrueDistances> {
    let lasts = |distances: &TrueDistances| sound_lines(trace, maze, notation, distances);
    measures(trace, maze, notation)
        .reduce(|best, other| if lasts(&other) > lasts(&best) { other } else { best })
}

/// The numbers of the `path` lines, and the marking of the route that they give.
fn mark_path(trace: &Trace, maze: &Maze, notation: Notation) -> Option<(Vec<usize>, Marking)> {
    let (lines, spots): (Vec<usize>, Vec<Spot>) = (1..)
        .zip(&trace.lines)
        .filter_map(|(number, line)| match *line {
            Line::Path(pair) => Some((number, notation.spot(pair))),
            _ => None,
        })
        .unzip();
    (!spots.is_empty()).then(|| (lines, Marking::of(maze, &spots)))
}

/// Whether `route` is the trail that the visits leave, if they are those of a depth-first search.
fn is_final_trail(route: &Route, trace: &Trace, maze: &Maze, notation: Notation) -> bool {
    let grid = maze.grid();
    let cell = |pair| grid.size().cell(notation.spot(pair).point());
    let mut trail: Vec<Cell> = Vec::new();
    for line in &trace.lines {
        match *line {
            Line::Drop(pair) => _ = trail.pop_if(|last| Some(*last) == cell(pair)),
            Line::Visit(pair, _) => {
                let Some(next) = cell(pair) else { return false };
                // With no `drop` lines, backing out shows only as a visit that is somewhere else.
                while trail.pop_if(|last| grid.direction(*last, next).is_none()).is_some() {}
                trail.push(next);
                // The last move, onto the goal, need not be printed.
                let is_long_enough = trail.len() + 1 >= route.cells().len();
                if is_long_enough
                    && (route.cells().starts_with(&trail)
                        || route.cells().iter().rev().take(trail.len()).eq(&trail))
                {
                    return true;
                }
            }
            _ => {}
        }
    }
    false
}
