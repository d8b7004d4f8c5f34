//! Recording one run without holding up the keys.

use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};

use crate::check::{Progress, Rubric, Trace};
use crate::entrant::Entrant;
use crate::mms::Failure;
use crate::replay::{Board, Monitor, Replay};
use crate::search::{Algorithm, Solver};
use crate::tui::message::Message;
use crate::tui::terminal::spawn;

/// Up to this many cells or lines, a run is recorded within a frame, and needs no thread.
const QUICK: usize = 300_000;
/// The same for `floodfill`, which may come to a cell many times.
const QUICK_FOR_A_MOUSE: usize = 5_000;

/// What to record.
#[derive(Clone)]
pub enum Subject {
    Entrant(Entrant),
    Trace(Arc<Trace>, Rubric),
}

/// A recording, done or under way. Dropping it calls it off.
pub struct Job {
    pub subject: Subject,
    /// The latest draft, or the whole run.
    latest: Option<Result<Replay, Failure>>,
    news: Arc<Mailbox>,
    monitor: Arc<Monitor>,
}

/// It holds only the newest, so that drafts do not pile up while the screen is busy.
#[derive(Default)]
struct Mailbox(Mutex<Option<Result<Replay, Failure>>>);

impl Mailbox {
    fn swap(&self, news: Option<Result<Replay, Failure>>) -> Option<Result<Replay, Failure>> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), news)
    }
}

impl Job {
    pub fn start(subject: Subject, board: &Arc<Board>, post: &Sender<Message>) -> Self {
        let news = Arc::<Mailbox>::default();
        let (mailbox, post) = (Arc::downgrade(&news), post.clone());
        let deliver = move |result| {
            if let Some(mailbox) = mailbox.upgrade() {
                mailbox.swap(Some(result));
                post.send(Message::Ready).ok();
            }
        };
        let (is_quick, board) = (subject.is_quick(board.grid().size().area()), Arc::clone(board));
        let deliver_draft = deliver.clone();
        let monitor = Arc::new(match is_quick {
            true => Monitor::default(),
            false => Monitor::taking_drafts(move |draft| deliver_draft(Ok(draft))),
        });
        let mut job =
            Self { subject: subject.clone(), latest: None, news, monitor: Arc::clone(&monitor) };
        let record = move || match subject {
            Subject::Entrant(entrant) => {
                Replay::record(&entrant, &board, &monitor).transpose().into_iter().for_each(deliver)
            }
            Subject::Trace(trace, rubric) => deliver(Ok(Replay::of_trace(trace, &board, rubric))),
        };
        if is_quick {
            record();
            job.catch_up();
        } else {
            spawn(record)
        }
        job
    }

    /// Takes the latest of what has been recorded.
    pub fn catch_up(&mut self) {
        self.latest = self.news.swap(None).or(self.latest.take());
    }

    pub fn result(&self) -> Option<&Result<Replay, Failure>> {
        self.latest.as_ref()
    }

    /// Whether there will be more to play than there is now.
    pub fn is_growing(&self) -> bool {
        match (&self.subject, &self.latest) {
            (Subject::Trace(trace, _), _) => trace.progress == Progress::Reading,
            (_, latest) => matches!(latest, Some(Ok(replay)) if replay.is_draft()),
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.monitor.cancel();
    }
}

impl Subject {
    pub fn entrant(&self) -> Option<&Entrant> {
        if let Self::Entrant(entrant) = self { Some(entrant) } else { None }
    }

    pub fn solver(&self) -> Option<Solver> {
        self.entrant()?.solver()
    }

    fn is_quick(&self, area: usize) -> bool {
        match (self, self.solver().map(Solver::algorithm)) {
            (Self::Trace(trace, _), _) => area + trace.lines.len() <= QUICK,
            (_, None | Some(Algorithm::Custom(_))) => false,
            (_, Some(Algorithm::Floodfill)) => area <= QUICK_FOR_A_MOUSE,
            _ => area <= QUICK,
        }
    }
}

impl From<Solver> for Subject {
    fn from(solver: Solver) -> Self {
        Self::Entrant(solver.into())
    }
}

impl PartialEq for Subject {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Entrant(one), Self::Entrant(other)) => one == other,
            (Self::Trace(one, _), Self::Trace(other, _)) => Arc::ptr_eq(one, other),
            _ => false,
        }
    }
}
