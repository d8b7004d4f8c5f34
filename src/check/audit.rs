//! Finding the faults of a trace, without accusing any correct search.

use super::diagnosis::misprints;
use super::ending::{giving_up, misreporting};
use super::route::{Flaw, Marking, Spot};
use super::trace_rules::{TraceRules, sound_lines};
use super::true_distances::Yardstick;
use super::{Expect, Line, Progress, Task, Trace};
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
    /// The earliest faults, in order. Where one cause explains them all, only the first is kept.
    pub faults: Vec<Fault>,
    pub fault_count: usize,
    pub events: usize,
    pub visited: usize,
    pub visited_again: usize,
    pub queued_again: usize,
    /// The answer, if its `path` lines make a route.
    pub route: Option<Route>,
    /// The cause, advice, and what is worth knowing but is no fault.
    pub remarks: Vec<String>,
    pub(super) outcome: Outcome,
}

/// How its result stands, apart from the lines that led to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Outcome {
    #[default]
    Right,
    GivenUp,
    WrongRoute,
    WrongWords,
}

impl Audit {
    /// Audits a trace. `observe` gets each line, with its event if that is on the grid.
    pub fn of(trace: &Trace, task: Task, observe: impl FnMut(&Line, Option<Event>)) -> Self {
        let yardstick = fairest_yardstick(trace, task);
        let mut audit = Self::of_lines(trace, task, &yardstick, observe);
        if task.rubric.expect == Expect::Nothing {
            (audit.faults, audit.fault_count) = (Vec::new(), 0);
        } else if !audit.suggest_notation(trace, task) && trace.progress == Progress::Complete {
            audit.diagnose(trace, task, &yardstick);
        }
        audit.remarks.extend(misprints(trace).into_iter().chain(trace.limit_notice()));
        audit
    }

    fn of_lines(
        trace: &Trace,
        task: Task,
        yardstick: &Yardstick,
        mut observe: impl FnMut(&Line, Option<Event>),
    ) -> Self {
        let mut rules = TraceRules::new(task, yardstick);
        let mut audit = Self::default();
        for (number, line) in (1..).zip(&trace.lines) {
            let (event, breach) = rules.judge(line);
            audit.events += usize::from(!matches!(line, Line::Step | Line::Note(_)));
            if let Some((spot, breach)) = breach {
                audit.fault_count += 1;
                if audit.faults.len() < MAX_FAULTS {
                    audit.faults.push(Fault {
                        line: number,
                        spot,
                        message: breach.describe(task.written(spot)),
                    });
                }
            }
            observe(line, event);
        }
        audit.visited = rules.visited as usize;
        audit.visited_again = rules.visited_again;
        audit.queued_again = rules.queued_again;
        if let Some(fault) = audit.judge_result(trace, task, yardstick) {
            audit.add(fault);
        }
        audit
    }

    pub(super) fn add(&mut self, fault: Fault) {
        self.fault_count += 1;
        self.faults.insert(self.faults.partition_point(|other| other.line <= fault.line), fault);
    }

    pub(super) fn judge_result(
        &mut self,
        trace: &Trace,
        task: Task,
        yardstick: &Yardstick,
    ) -> Option<Fault> {
        let path = (1..).zip(&trace.lines).filter_map(|(number, line)| match *line {
            Line::Path(pair) => Some((number, task.spot(pair))),
            _ => None,
        });
        let (lines, spots): (Vec<usize>, Vec<Spot>) = path.unzip();
        let is_complete = trace.progress == Progress::Complete;
        if !spots.is_empty() {
            let Marking { route, flaw, .. } = Marking::of(task, &spots);
            self.route = route;
            if let Some((index, flaw)) =
                flaw.filter(|(_, flaw)| is_complete || !matches!(flaw, Flaw::StopsShort(_)))
            {
                self.outcome = Outcome::WrongRoute;
                let spot = flaw.spot().unwrap_or(spots[index]);
                return Some(Fault {
                    line: lines[index],
                    spot,
                    message: format!("the route {}", flaw.describe(task)),
                });
            }
        }
        if !is_complete || trace.lines.iter().all(|line| matches!(line, Line::Step | Line::Note(_)))
        {
            return None;
        }
        let failure =
            spots.is_empty().then(|| giving_up(trace, task, yardstick.far.is_some())).flatten();
        let (outcome, (spot, message)) = match failure {
            Some(failure) => (Outcome::GivenUp, failure),
            None => (Outcome::WrongWords, misreporting(trace, task, self.visited)?),
        };
        self.outcome = outcome;
        Some(Fault { line: trace.lines.len(), spot, message })
    }
}

/// The one by which the trace stays right for longest. A lone one is not tried.
pub(super) fn fairest_yardstick(trace: &Trace, task: Task) -> Yardstick {
    let lasts = |yardstick: &Yardstick| sound_lines(trace, task, yardstick);
    let yardsticks = Yardstick::all(trace, task).into_iter();
    yardsticks
        .reduce(|best, other| if lasts(&other) > lasts(&best) { other } else { best })
        .expect("some measure is always fair")
}
