//! What to say about a trace's faults: another notation, a cause, or another expectation.

use super::audit::{Audit, Fault, Outcome, fairest_yardstick};
use super::cause::Evidence;
use super::ending::Ground;
use super::line::is_like_an_event;
use super::route::Spot;
use super::trace_rules::{Breach, TraceRules};
use super::true_distances::Yardstick;
use super::{Expect, Task, Trace};
use crate::words::{count, excerpt, printable};

const LAST_WORDS: usize = 4;

impl Audit {
    /// Says whether the trace is right in another notation.
    pub(super) fn suggest_notation(&mut self, trace: &Trace, task: Task) -> bool {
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

    pub(super) fn diagnose(&mut self, trace: &Trace, task: Task, yardstick: &Yardstick) {
        let repeats = self.visited_again.max(self.queued_again);
        if self.fault_count == 0 && repeats == 0 {
            return;
        }
        // Nothing excuses giving up, and on plain floor the fewest moves are the cheapest.
        let (expect, is_uniform) = (task.rubric.expect, task.maze.grid().is_uniform());
        let may_pass = |&other: &Expect| {
            self.fault_count > 0
                && self.outcome != Outcome::GivenUp
                && (!is_uniform || other == Expect::AnyRoute)
        };
        let others = expect.others().filter(may_pass);
        let passed: Vec<_> = others.filter(|&other| passes(trace, task.expecting(other))).collect();
        let evidence =
            Evidence { trace, task, audit: self, yardstick, ground: Ground::of(trace, task) };
        let is_one_sided = yardstick.far.is_none();
        let cause = (is_one_sided
            && self.fault_count > usize::from(self.outcome == Outcome::WrongWords))
        .then(|| evidence.cause(&passed))
        .flatten();
        let is_wasteful = is_one_sided && repeats > 0 && evidence.marks_when_taken();
        if let Some(cause) = cause {
            self.blame(format!("Likely cause: {}.", cause.describe(task)));
        }
        if is_wasteful {
            self.remarks.push(format!(
                "It marks cells when it takes them, and wastes work on {}. Mark each when it is queued.",
                count(repeats, "repeat")
            ));
        }
        self.remarks.extend(passed.first().map(|other| other.advice()));
        self.remarks.extend(last_words(trace).filter(|_| self.outcome != Outcome::Right));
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
    let mut rules = TraceRules::new(task, &yardstick);
    trace.lines.iter().all(|line| rules.judge(line).1.is_none()) && {
        let mut audit = Audit { visited: rules.visited as usize, ..Audit::default() };
        audit.judge_result(trace, task, &yardstick).is_none()
    }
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

pub(super) fn misprints(trace: &Trace) -> Option<String> {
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
