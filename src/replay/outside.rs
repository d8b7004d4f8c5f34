//! Another program's trace, as a replay like any other.

use std::sync::Arc;

use super::recorder::Recorder;
use super::{Author, Replay, Tick};
use crate::check::{Audit, Fault, Line, Notation, Trace};
use crate::maze::Maze;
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
        let has_steps = trace.lines.contains(&Line::Step);
        let mut recorder = Recorder::new(maze.grid(), Footprint::Wander);
        let (mut lines, mut notes) = (Vec::new(), Vec::new());
        let (mut number, mut gives_distances) = (0, false);
        let mut frontier = FrontierSize::new(maze);
        let audit = Audit::of(&trace, maze, notation, |line, event| {
            number += 1;
            match line {
                Line::Note(range) if range.is_empty() => {}
                Line::Note(_) => {
                    notes.push(((recorder.steps.count() + u32::from(has_steps)).max(1), number))
                }
                Line::Step => recorder.end_step(frontier.size()),
                _ => {
                    gives_distances |= matches!(line, Line::Visit(_, belief) | Line::Queue(_, belief) if belief.get().is_some());
                    match event {
                        Some(event) => {
                            frontier.see(event);
                            recorder.see(event);
                        }
                        None => recorder.tape.push_idle(),
                    }
                    if !has_steps {
                        recorder.end_step(frontier.size());
                    }
                }
            }
            lines.resize(recorder.tape.len() as usize, number);
        });
        let has_unshown_note = notes.last().is_some_and(|&(step, _)| step > recorder.steps.count());
        if recorder.tape.len() > recorder.steps.last_end() || has_unshown_note {
            recorder.end_step(frontier.size());
        }
        let tick_of =
            |fault: &Fault| lines.partition_point(|&line| line as usize <= fault.line) as Tick;
        let fault_ticks = audit.faults.iter().map(tick_of).collect();
        let queues = trace.lines.iter().any(|line| matches!(line, Line::Queue(..)));
        let frontier = if queues { Frontier::Unknown } else { Frontier::None };
        let outside = Outside { audit, trace, gives_distances, fault_ticks, lines, notes };
        let cheapest = cheapest_route(maze).map(|route| route.cost());
        recorder.finish(maze.grid(), Author::Outside(outside), frontier, cheapest)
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

    fn size(&self) -> usize {
        self.waiting
    }
}
