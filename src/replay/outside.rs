//! Another program's trace, as a replay like any other.

use std::sync::Arc;

use super::recorder::Recorder;
use super::{Author, Replay, Tick};
use crate::check::{Audit, Fault, Line, Trace};
use crate::maze::Maze;
use crate::read::Notation;
use crate::search::{Action, Event, Footprint, Frontier, Status, cheapest_route};

/// What a trace has beyond its events.
pub(crate) struct Outside {
    pub audit: Audit,
    pub trace: Arc<Trace>,
    pub gives_distances: bool,
    /// Beside each of the audit's faults, the tick that shows it.
    fault_ticks: Vec<Tick>,
    /// The line of the event at each tick.
    lines: Vec<u32>,
    /// Each note's step and line.
    notes: Vec<(u32, u32)>,
}

impl Outside {
    pub fn faults(&self) -> impl DoubleEndedIterator<Item = (Tick, &Fault)> {
        self.fault_ticks.iter().copied().zip(&self.audit.faults)
    }

    pub(super) fn line(&self, tick: Tick) -> Option<u32> {
        self.lines.get(tick.checked_sub(1)? as usize).copied()
    }

    pub(super) fn notes(&self, step: u32) -> impl Iterator<Item = &str> {
        let from_step = &self.notes[self.notes.partition_point(|&(at, _)| at < step)..];
        from_step.iter().take_while(move |&&(at, _)| at == step).filter_map(
            |&(_, line)| match &self.trace.lines[line as usize - 1] {
                Line::Note(range) => Some(self.trace.note(range)),
                _ => None,
            },
        )
    }
}

impl Replay {
    pub fn of_trace(trace: Arc<Trace>, maze: &Maze, notation: Notation) -> Self {
        let mut scribe = Scribe::new(&trace, maze);
        let (audit, cheapest) = rayon::join(
            || Audit::of(&trace, maze, notation, |line, event| scribe.take(line, event)),
            || cheapest_route(maze).map(|route| route.cost()),
        );
        scribe.end_last_step();
        let Scribe { recorder, lines, notes, gives_distances, frontier, .. } = scribe;
        let tick_of =
            |fault: &Fault| lines.partition_point(|&line| line as usize <= fault.line) as Tick;
        let fault_ticks = audit.faults.iter().map(tick_of).collect();
        let outside = Outside { audit, trace, gives_distances, fault_ticks, lines, notes };
        recorder.finish(maze.grid(), Author::Outside(outside), frontier, cheapest)
    }
}

/// Records a trace line by line.
struct Scribe {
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

impl Scribe {
    fn new(trace: &Trace, maze: &Maze) -> Self {
        Self {
            recorder: Recorder::new(maze.grid(), Footprint::Wander),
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
                    self.frontier = Frontier::Unknown;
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
