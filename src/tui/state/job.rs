//! Recording one run without holding up the keys.

use std::sync::mpsc::Sender;
use std::sync::{Arc, OnceLock};

use crate::check::Rubric;
use crate::check::Trace;
use crate::replay::{Board, Monitor, Replay};
use crate::search::{Solver, Unsuited};
use crate::tui::message::Message;
use crate::tui::terminal::spawn;

/// Up to this many cells or lines, a run is recorded within a frame, and needs no thread.
const QUICK: usize = 300_000;

/// What to record.
#[derive(Clone)]
pub enum Subject {
    Solver(Solver),
    Trace(Arc<Trace>, Rubric),
}

/// A recording, done or under way. Dropping it calls it off.
pub struct Job {
    pub subject: Subject,
    shared: Arc<(Monitor, OnceLock<Result<Replay, Unsuited>>)>,
}

impl Job {
    pub fn start(subject: Subject, board: &Arc<Board>, post: &Sender<Message>) -> Self {
        let job = Self { subject: subject.clone(), shared: Arc::default() };
        let lines = if let Subject::Trace(trace, _) = &subject { trace.lines.len() } else { 0 };
        let is_custom = subject.solver().is_some_and(|solver| solver.algorithm().is_custom());
        let is_quick = board.grid().size().area() + lines <= QUICK && !is_custom;
        let (shared, board, post) = (Arc::clone(&job.shared), Arc::clone(board), post.clone());
        let record = move || {
            let replay = match subject {
                Subject::Solver(solver) => Replay::record(solver, &board, &shared.0).transpose(),
                Subject::Trace(trace, rubric) => Some(Ok(Replay::of_trace(trace, &board, rubric))),
            };
            replay.map(|replay| shared.1.get_or_init(|| replay));
            post.send(Message::Ready).ok();
        };
        if is_quick {
            record()
        } else {
            spawn(record)
        }
        job
    }

    pub fn result(&self) -> Option<&Result<Replay, Unsuited>> {
        self.shared.1.get()
    }

    pub fn events_so_far(&self) -> u32 {
        self.shared.0.events()
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.shared.0.cancel();
    }
}

impl Subject {
    pub fn solver(&self) -> Option<Solver> {
        if let Self::Solver(solver) = *self { Some(solver) } else { None }
    }
}

impl PartialEq for Subject {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Solver(one), Self::Solver(other)) => one == other,
            (Self::Trace(one, _), Self::Trace(other, _)) => Arc::ptr_eq(one, other),
            _ => false,
        }
    }
}
