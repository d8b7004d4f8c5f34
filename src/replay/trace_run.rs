//! Another program's trace, as a replay like any other.

use std::sync::Arc;

use super::recorder::Recorder;
use super::run::{Fault, Mood, Run, Verdict};
use super::{Board, Replay, Snapshot, Tick};
use crate::check::{Audit, Line, Progress, Trace, describe};
use crate::maze::Maze;
use crate::read::Notation;
use crate::search::{Action, Event, Frontier, Route, Status};
use crate::words::{count, printable};

/// What a trace has beyond its events.
struct TraceRun {
    trace: Arc<Trace>,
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
    pub fn of_trace(trace: Arc<Trace>, board: &Arc<Board>, notation: Notation) -> Self {
        let mut taker = TraceRecorder::new(&trace, board);
        let audit = || Audit::of(&trace, board, notation, |line, event| taker.take(line, event));
        let (audit, _) = rayon::join(audit, || board.cheapest(None));
        taker.end_last_step();
        let TraceRecorder { recorder, lines, notes, gives_distances, frontier, .. } = taker;
        let faults = audit.faults.iter().map(|fault| Fault {
            tick: lines.partition_point(|&line| line as usize <= fault.line) as Tick,
            point: fault.spot.nearest_within(board.grid().size()),
        });
        let run =
            TraceRun { faults: faults.collect(), trace, audit, gives_distances, lines, notes };
        recorder.finish(board, Box::new(run), frontier)
    }
}

impl Run for TraceRun {
    fn route(&self) -> Option<&Route> {
        self.audit.route.as_ref()
    }

    fn caption(&self, at: Snapshot) -> String {
        let mut sentences = Vec::from_iter(self.headline(at));
        sentences
            .extend(self.notes(at.step()).take(4).map(|note| format!("\"{}\"", printable(note))));
        if at.tick == 0
            || at.is_over()
            || self.faults.first().is_some_and(|first| first.tick == at.tick)
        {
            sentences.extend(self.audit.remarks.iter().cloned());
        }
        sentences.join(" ")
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
            (Some(route), _) => Verdict::of_route(route, at),
            (None, Progress::Reading) => Verdict::brief(Mood::Pending, "reading..."),
            (None, Progress::Complete) => Verdict::brief(Mood::Good, "no faults"),
            (None, Progress::CutOff) => Verdict::brief(Mood::Warning, "cut off at the limit"),
        })
    }

    fn aside(&self, at: Snapshot) -> Option<String> {
        let repeats = self.audit.visited_again + self.audit.queued_again;
        (at.is_over() && repeats > 0).then(|| format!("{repeats} again"))
    }

    fn faults(&self) -> &[Fault] {
        &self.faults
    }

    fn has_distances(&self) -> bool {
        self.gives_distances
    }
}

impl TraceRun {
    /// The step's fault, or else its latest line.
    fn headline(&self, at: Snapshot) -> Option<String> {
        let Snapshot { replay, tick } = at;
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
        let mut sentence =
            format!("Line {} {}", self.lines[tick as usize - 1], event.describe(at.grid()));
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

/// Records a trace line by line.
struct TraceRecorder {
    recorder: Recorder,
    /// Without `step` lines, each event is a step.
    has_steps: bool,
    line: u32,
    lines: Vec<u32>,
    notes: Vec<(u32, u32)>,
    gives_distances: bool,
    frontier: Frontier,
    frontier_size: FrontierSize,
}

impl TraceRecorder {
    fn new(trace: &Trace, maze: &Maze) -> Self {
        Self {
            recorder: Recorder::new(maze.grid(), None),
            has_steps: trace.lines.contains(&Line::Step),
            line: 0,
            lines: Vec::with_capacity(trace.lines.len()),
            notes: Vec::new(),
            gives_distances: false,
            frontier: Frontier::None,
            frontier_size: FrontierSize::new(maze),
        }
    }

    fn take(&mut self, line: &Line, event: Option<Event>) {
        self.line += 1;
        match line {
            Line::Note(range) if range.is_empty() => {}
            Line::Note(_) => {
                let step = self.recorder.steps.count() + u32::from(self.has_steps);
                self.notes.push((step.max(1), self.line));
            }
            Line::Step => self.end_step(),
            Line::Visit(_, belief) | Line::Queue(_, belief) => {
                self.gives_distances |= belief.get().is_some();
                self.record(event);
            }
            Line::Drop(_) | Line::Path(_) => self.record(event),
        }
        self.lines.resize(self.recorder.tape.len() as usize, self.line);
    }

    /// An event that is off the grid still takes a tick, at which its fault shows.
    fn record(&mut self, event: Option<Event>) {
        match event {
            Some(event) => {
                if event.action == Action::Queue {
                    self.frontier = Frontier::Queue;
                }
                self.frontier_size.see(event);
                self.recorder.see(event);
            }
            None => self.recorder.tape.push_idle(),
        }
        if !self.has_steps {
            self.end_step();
        }
    }

    fn end_step(&mut self) {
        self.recorder.end_step(self.frontier_size.waiting);
    }

    fn end_last_step(&mut self) {
        let steps = &self.recorder.steps;
        let has_unshown_note = self.notes.last().is_some_and(|&(step, _)| step > steps.count());
        if self.recorder.tape.len() > steps.last_end() || has_unshown_note {
            self.end_step();
        }
    }
}

/// The cells that a trace has queued and not yet visited.
struct FrontierSize {
    latest: Vec<Option<Status>>,
    waiting: usize,
}

impl FrontierSize {
    fn new(maze: &Maze) -> Self {
        Self { latest: vec![None; maze.grid().size().area()], waiting: 0 }
    }

    fn see(&mut self, event: Event) {
        let latest = &mut self.latest[event.cell.index()];
        match (event.action, *latest) {
            (Action::Queue, None) => {
                (*latest, self.waiting) = (Some(Status::Queued), self.waiting + 1)
            }
            (Action::Visit, before) => {
                self.waiting -= usize::from(before == Some(Status::Queued));
                *latest = Some(Status::Visited);
            }
            _ => {}
        }
    }
}
