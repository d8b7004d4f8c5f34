//! Another program's trace, as a replay like any other.

use std::sync::Arc;

use super::run::{Fault, Run};
use super::trace_recorder::TraceRecorder;
use super::verdict::{Mood, Verdict};
use super::{Board, Replay, Snapshot, Tick};
use crate::check::{Audit, Expect, Line, Progress, Rubric, Task, Trace, describe};
use crate::maze::Cell;
use crate::search::{Action, Explanation, Route};
use crate::words::{count, printable};

const MAX_STATES: usize = 8;

/// What a trace has beyond its events.
struct TraceRun {
    trace: Arc<Trace>,
    rubric: Rubric,
    audit: Audit,
    /// Beside each of the audit's faults, when and where it shows.
    faults: Vec<Fault>,
    gives_distances: bool,
    /// The line of the event at each tick.
    lines: Vec<u32>,
    /// Each note's step and line.
    notes: Vec<(u32, u32)>,
}

impl Replay {
    pub fn of_trace(trace: Arc<Trace>, board: &Arc<Board>, rubric: Rubric) -> Self {
        let mut taker = TraceRecorder::new(&trace, board);
        let audit = || {
            Audit::of(&trace, Task { maze: board, rubric }, |line, event| taker.take(line, event))
        };
        let (audit, _) = rayon::join(audit, || board.cheapest(None));
        taker.end_last_step();
        let TraceRecorder { recorder, lines, notes, gives_distances, frontier, .. } = taker;
        let faults = audit.faults.iter().map(|fault| Fault {
            tick: lines.partition_point(|&line| line as usize <= fault.line) as Tick,
            point: fault.spot.nearest_within(board.grid().size()),
            false_wall: None,
        });
        let run = TraceRun {
            faults: faults.collect(),
            trace,
            rubric,
            audit,
            gives_distances,
            lines,
            notes,
        };
        recorder.finish(board, Box::new(run), frontier)
    }
}

impl Run for TraceRun {
    fn route(&self) -> Option<&Route> {
        self.audit.route.as_ref()
    }

    fn caption(&self, at: Snapshot) -> Explanation {
        let mut sentences = Vec::from_iter(self.headline(at));
        sentences
            .extend(self.notes(at.step()).take(4).map(|note| format!("\"{}\"", printable(note))));
        if at.tick == 0
            || at.is_over()
            || self.faults.first().is_some_and(|first| first.tick == at.tick)
        {
            sentences.extend(self.audit.remarks.iter().cloned());
        }
        sentences.join(" ").into()
    }

    fn verdict(&self, at: Snapshot) -> Option<Verdict> {
        let route = self.route().filter(|_| at.is_over());
        if self.audit.fault_count > 0 {
            let faults = count(self.audit.fault_count, "fault");
            let both = route.map(|route| format!("{}, {faults}", describe(route, at.grid())));
            return Some(Verdict {
                mood: Mood::Bad,
                wordings: both.into_iter().chain([faults]).collect(),
            });
        }
        at.is_over().then(|| match (route, self.trace.progress) {
            (Some(route), _) if self.is_judged() => Verdict::of_route(route, &at.replay.board),
            (Some(route), _) => {
                Verdict { mood: Mood::Pending, wordings: vec![describe(route, at.grid())] }
            }
            (None, Progress::Reading) => Verdict::brief(Mood::Pending, "reading..."),
            (None, Progress::Complete) if !self.is_judged() => {
                Verdict::brief(Mood::Pending, "not judged")
            }
            (None, Progress::Complete) => Verdict::brief(Mood::Good, "no faults"),
            (None, Progress::CutOff) => Verdict::brief(Mood::Warning, "cut off at the limit"),
        })
    }

    fn extra_counters(&self, at: Snapshot) -> Vec<String> {
        let repeats = self.audit.visited_again + self.audit.queued_again;
        Vec::from_iter((at.is_over() && repeats > 0).then(|| format!("{repeats} again")))
    }

    fn faults(&self) -> &[Fault] {
        &self.faults
    }

    fn is_judged(&self) -> bool {
        self.rubric.expect != Expect::Nothing
    }

    fn states(&self, at: Snapshot, cell: Cell) -> Vec<String> {
        let ticks = at.replay.history.ticks(cell).iter().take_while(|&&tick| tick <= at.tick);
        let lines =
            ticks.map(|&tick| &self.trace.lines[self.lines[tick as usize - 1] as usize - 1]);
        let state = |line: &Line| {
            let Line::Visit(_, belief, _) = line else { return None };
            let distance = belief.get().map_or(String::new(), |distance| format!(" at {distance}"));
            Some(printable(self.trace.state(line)?) + &distance)
        };
        lines.filter_map(state).take(MAX_STATES).collect()
    }

    fn has_distances(&self) -> bool {
        self.gives_distances
    }
}

impl TraceRun {
    /// The step's fault, or else its latest line.
    fn headline(&self, at: Snapshot) -> Option<String> {
        let Snapshot { replay, tick, .. } = at;
        let in_step = replay.steps.ticks(at.step()).start..=tick;
        if let Some(index) = self.faults.iter().position(|fault| in_step.contains(&fault.tick)) {
            let fault = &self.audit.faults[index];
            return Some(format!("Fault on line {}: {}.", fault.line, fault.message));
        }
        if self.audit.events == 0 {
            let is_reading = self.trace.progress == Progress::Reading;
            let lack = if is_reading { "Waiting for a line" } else { "No line is an event," };
            return Some(format!("{lack} such as \"visit 3 1\"."));
        }
        let event = replay.tape.get(tick)?;
        let (task, point) =
            (Task { maze: &replay.board, rubric: self.rubric }, at.grid().point(event.cell));
        let deed = event
            .describe(at.grid())
            .replace(&point.to_string(), &task.written(point.into()).to_string());
        let mut sentence = format!("Line {} {deed}", self.lines[tick as usize - 1]);
        if matches!(event.action, Action::Visit | Action::Queue) {
            let before = replay.at(tick - 1).state(event.cell);
            if before.is_some_and(|before| event.action == Action::Queue || before.visits > 0) {
                sentence += " again";
            }
            if self.gives_distances {
                sentence += &format!(" at distance {}", event.distance);
            }
        }
        Some(sentence + ".")
    }

    fn notes(&self, step: u32) -> impl Iterator<Item = &str> {
        let from_step = &self.notes[self.notes.partition_point(|&(at, _)| at < step)..];
        from_step.iter().take_while(move |&&(at, _)| at == step).filter_map(
            |&(_, line)| match &self.trace.lines[line as usize - 1] {
                Line::Note(range) => Some(self.trace.note(range)),
                _ => None,
            },
        )
    }
}
