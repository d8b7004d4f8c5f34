//! Reading the maze or the trace again when its file changes.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, SystemTime};

use super::message::Message;
use super::state::Opening;
use super::terminal;
use crate::check::Trace;

/// A file is read once it has stayed the same for this long, so not while it is half written.
const INTERVAL: Duration = Duration::from_millis(150);

/// What tells one version of a file from the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Version(SystemTime, u64);

impl Version {
    /// `None` for a pipe, or a file that an editor is just replacing.
    pub fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok().filter(|metadata| metadata.is_file())?;
        Some(Self(metadata.modified().ok()?, metadata.len()))
    }
}

/// A maze's file has changed.
pub(super) struct Reloaded {
    pub path: PathBuf,
    pub version: Version,
    pub opening: anyhow::Result<Opening>,
}

enum Contents {
    Maze(Box<dyn Fn() -> anyhow::Result<Opening> + Send>),
    Trace,
}

/// A file to keep an eye on. Make it before the file is first read, so that no change is missed.
pub(crate) struct Watch {
    path: PathBuf,
    version: Version,
    contents: Contents,
}

impl Watch {
    pub fn of_maze(
        path: &Path,
        load: impl Fn() -> anyhow::Result<Opening> + Send + 'static,
    ) -> Option<Self> {
        Some(Self { contents: Contents::Maze(Box::new(load)), ..Self::of_trace(path)? })
    }

    pub fn of_trace(path: &Path) -> Option<Self> {
        Some(Self { path: path.to_owned(), version: Version::of(path)?, contents: Contents::Trace })
    }

    /// It looks instead of being told, which also works in shared and network folders.
    pub(super) fn start(mut self, post: Sender<Message>) {
        terminal::spawn(move || {
            let mut last = Some(self.version);
            loop {
                thread::sleep(INTERVAL);
                let before = std::mem::replace(&mut last, Version::of(&self.path));
                if let Some(version) =
                    last.filter(|&version| Some(version) == before && version != self.version)
                {
                    self.version = version;
                    self.reload(&post);
                }
            }
        });
    }

    fn reload(&self, post: &Sender<Message>) {
        match &self.contents {
            Contents::Maze(load) => {
                let reloaded =
                    Reloaded { path: self.path.clone(), version: self.version, opening: load() };
                _ = post.send(Message::Maze(Box::new(reloaded)));
            }
            Contents::Trace => {
                // Read on this thread, so that an older version never arrives after a newer one.
                if let Ok(trace) = File::open(&self.path).and_then(Trace::read) {
                    _ = post.send(Message::Trace(Arc::new(trace)));
                }
            }
        }
    }
}
