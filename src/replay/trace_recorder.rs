//! A trace's lines to ticks and steps.

use super::recorder::Recorder;
use crate::check::{Line, Trace};
use crate::maze::Maze;
use crate::search::{Action, Event, Frontier, Status};

pub(super) struct TraceRecorder {
    pub recorder: Recorder,
    /// Without `step` lines, each event is a step.
    has_steps: bool,
    line: u32,
    pub lines: Vec<u32>,
    pub notes: Vec<(u32, u32)>,
    pub gives_distances: bool,
    pub frontier: Frontier,
    frontier_size: FrontierSize,
}

impl TraceRecorder {
    pub fn new(trace: &Trace, maze: &Maze) -> Self {
        Self {
            recorder: Recorder::new(maze.grid()),
            has_steps: trace.lines.contains(&Line::Step),
            line: 0,
            lines: Vec::with_capacity(trace.lines.len()),
            notes: Vec::new(),
            gives_distances: false,
            frontier: Frontier::None,
            frontier_size: FrontierSize::new(maze),
        }
    }

    pub fn take(&mut self, line: &Line, event: Option<Event>) {
        self.line += 1;
        match line {
            Line::Note(range) if range.is_empty() => {}
            Line::Note(_) => {
                let step = self.recorder.steps.count() + u32::from(self.has_steps);
                self.notes.push((step.max(1), self.line));
            }
            Line::Step => self.end_step(),
            Line::Visit(_, belief, _) | Line::Queue(_, belief, _) => {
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

    pub fn end_last_step(&mut self) {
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
