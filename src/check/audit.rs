//! Finding the faults of a trace, without accusing any correct search.

use super::cause::Evidence;
use super::ending::{Ground, giving_up};
use super::line::is_like_an_event;
use super::route::{Flaw, Marking, Spot};
use super::trace_rules::{Breach, TraceRules, sound_lines};
use super::true_distances::Yardstick;
use super::{Expect, Line, Progress, Task, Trace};
use crate::search::{Event, Route};
use crate::words::{count, excerpt, printable};

/// One mistake can make every later line wrong. All are counted, and this many are kept.
const MAX_FAULTS: usize = 1000;
const LAST_WORDS: usize = 4;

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
    pub(super) has_given_up: bool,
    /// Whether its route, or its having none, is as it should be.
    pub(super) has_right_result: bool,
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
        let mut audit = Self { has_right_result: true, ..Self::default() };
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
            audit.has_right_result = false;
            audit.add(fault);
        }
        audit
    }

    fn add(&mut self, fault: Fault) {
        self.fault_count += 1;
        self.faults.insert(self.faults.partition_point(|other| other.line <= fault.line), fault);
    }

    fn judge_result(&mut self, trace: &Trace, task: Task, yardstick: &Yardstick) -> Option<Fault> {
        let path = (1..).zip(&trace.lines).filter_map(|(number, line)| match *line {
            Line::Path(pair) => Some((number, task.spot(pair))),
            _ => None,
        });
        let (lines, spots): (Vec<usize>, Vec<Spot>) = path.unzip();
        let is_complete = trace.progress == Progress::Complete;
        if spots.is_empty() {
            let (spot, message) = (is_complete && trace.origin(task).is_some())
                .then(|| giving_up(trace, task, yardstick.far.is_some()))??;
            self.has_given_up = true;
            return Some(Fault { line: trace.lines.len(), spot, message });
        }
        let Marking { route, flaw, .. } = Marking::of(task, &spots);
        self.route = route;
        let (index, flaw) =
            flaw.filter(|(_, flaw)| is_complete || !matches!(flaw, Flaw::StopsShort(_)))?;
        let spot = flaw.spot().unwrap_or(spots[index]);
        Some(Fault {
            line: lines[index],
            spot,
            message: format!("the route {}", flaw.describe(task)),
        })
    }

    /// Says whether the trace is right in another notation.
    fn suggest_notation(&mut self, trace: &Trace, task: Task) -> bool {
        let Some((line, origin)) = trace.origin(task) else { return false };
        let is_end = |spot: Spot| {
            task.maze.grid().floor(spot.point()).is_ok_and(|cell| task.maze.is_end(cell))
        };
        // One fault beside a whole route is no mistake of notation.
        if is_end(origin) && self.fault_count <= usize::from(self.route.is_some()) {
            return false;
        }
        let expect = if is_end(origin) { task.rubric.expect } else { Expect::AnyRoute };
        let is_right = |task: Task| {
            trace.origin(task).is_some_and(|(_, origin)| is_end(origin)) && passes(trace, task)
        };
        let other = task
            .rubric
            .other_notations()
            .find(|other| is_right(task.under(other.expecting(expect))));
        let written = task.written(origin);
        match other {
            Some(other) => {
                if self.fault_count == 0 {
                    self.add(Fault {
                        line,
                        spot: origin,
                        message: Breach::NoEnd.describe(written),
                    });
                }
                self.blame(other.notation_advice());
            }
            None if is_end(origin) => {}
            None => self.remarks.push(format!("It {}.", Breach::NoEnd.describe(written))),
        }
        other.is_some()
    }

    fn diagnose(&mut self, trace: &Trace, task: Task, yardstick: &Yardstick) {
        let repeats = self.visited_again.max(self.queued_again);
        if self.fault_count == 0 && repeats == 0 {
            return;
        }
        let others = task.rubric.expect.others().filter(|_| self.fault_count > 0);
        let passed: Vec<_> = others.filter(|&other| passes(trace, task.expecting(other))).collect();
        let evidence =
            Evidence { trace, task, audit: self, yardstick, ground: Ground::of(trace, task) };
        let is_one_sided = yardstick.far.is_none();
        let cause =
            (is_one_sided && self.fault_count > 0).then(|| evidence.cause(&passed)).flatten();
        let is_wasteful = is_one_sided && repeats > 0 && evidence.marks_when_taken();
        if let Some(cause) = cause {
            self.blame(format!("Cause: {}.", cause.describe(task)));
        }
        if is_wasteful {
            self.remarks.push(format!(
                "It marks cells when it takes them, and wastes work on {}. Mark each when it is queued.",
                count(repeats, "repeat")
            ));
        }
        self.remarks.extend(passed.first().map(|other| other.advice()));
        self.remarks.extend(last_words(trace).filter(|_| self.has_given_up));
    }

    /// Names a cause in place of its symptoms.
    fn blame(&mut self, cause: String) {
        self.faults.truncate(1);
        self.fault_count = 1;
        self.remarks.push(cause);
    }
}

fn passes(trace: &Trace, task: Task) -> bool {
    let yardstick = fairest_yardstick(trace, task);
    sound_lines(trace, task, &yardstick) == trace.lines.len()
        && Audit::default().judge_result(trace, task, &yardstick).is_none()
}

/// The one by which the trace stays right for longest. A lone one is not tried.
fn fairest_yardstick(trace: &Trace, task: Task) -> Yardstick {
    let lasts = |yardstick: &Yardstick| sound_lines(trace, task, yardstick);
    let yardsticks = Yardstick::all(trace, task).into_iter();
    yardsticks
        .reduce(|best, other| if lasts(&other) > lasts(&best) { other } else { best })
        .expect("some measure is always fair")
}

fn last_words(trace: &Trace) -> Option<String> {
    let mut notes: Vec<_> = trace
        .closing_notes()
        .take(LAST_WORDS)
        .map(|note| format!("\"{}\"", printable(note)))
        .collect();
    notes.reverse();
    (!notes.is_empty()).then(|| format!("It ends with {}.", notes.join(", ")))
}

fn misprints(trace: &Trace) -> Option<String> {
    let mut misprints = trace.notes().filter(|(_, note)| is_like_an_event(note));
    let (number, note) = misprints.next()?;
    let others = match misprints.count() {
        0 => String::new(),
        more => format!(" So do {more} more."),
    };
    Some(format!(
        "Line {number} begins like an event, but is not one: \"{}\".{others}",
        excerpt(note)
    ))
}
