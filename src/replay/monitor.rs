//! Following a recording from another thread.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::Replay;

/// The least time before a draft, and between two.
const INTERVAL: Duration = Duration::from_millis(40);

/// Takes drafts of a recording, and can call it off.
#[derive(Default)]
pub(crate) struct Monitor {
    cancelled: AtomicBool,
    take_draft: Option<Box<dyn Fn(Replay) + Send + Sync>>,
}

/// Paces the drafts of one recording.
pub(super) struct Drafts<'a> {
    take: &'a (dyn Fn(Replay) + Send + Sync),
    due: Instant,
}

impl Monitor {
    /// A draft is a replay of the run so far.
    pub fn taking_drafts(take: impl Fn(Replay) + Send + Sync + 'static) -> Self {
        Self { cancelled: AtomicBool::default(), take_draft: Some(Box::new(take)) }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    #[inline]
    pub(super) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// `None` if they are not wanted.
    pub(super) fn drafts(&self) -> Option<Drafts<'_>> {
        Some(Drafts { take: self.take_draft.as_deref()?, due: Instant::now() + INTERVAL })
    }
}

impl Drafts<'_> {
    pub fn is_due(&self) -> bool {
        Instant::now() >= self.due
    }

    /// Each draft is indexed from its beginning, so they are spaced to take a tenth of the time.
    pub fn post(&mut self, make: impl FnOnce() -> Replay) {
        let began = Instant::now();
        (self.take)(make());
        self.due = Instant::now() + INTERVAL + 10 * began.elapsed();
    }
}
