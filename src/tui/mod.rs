//! The viewer. Only this module knows about the terminal.
//!
//! Threads turn keys, signals and finished work into [`Message`]s. The loop here hands them to the
//! [`App`], and draws it when it has changed and the terminal has taken the last frame.

mod app;
mod editor;
mod inbox;
mod keys;
mod layout;
mod panes;
mod playback;
mod render;
mod rescue;
mod screen;
mod terminal;

pub(crate) use app::{Opening, Settings};
pub(crate) use inbox::Stream;
pub(crate) use panes::MAX_PANES;
pub(crate) use terminal::detect_depth;

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use ratatui::layout::Size;

use crate::words::reason;
use app::{App, Request};
use inbox::Message;
use screen::Screen;

const FRAME: Duration = Duration::from_micros(16_400);
/// Input that fails within this time is reported without the terminal being touched.
const QUIET_LOAD: Duration = Duration::from_millis(400);
const FAULT: &str = "a fault in meiro stopped the viewer";

/// Why the viewer stopped playing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The user quit, and has been asked about any edits.
    Quit,
    /// The terminal is gone, or the user would not wait to be asked.
    Abandoned,
    #[cfg(unix)]
    Signalled(std::ffi::c_int),
}

impl Ending {
    /// Lets a signal end the process as it would have, so that a script can tell.
    pub(crate) fn follow_through(self) -> io::Result<()> {
        match self {
            #[cfg(unix)]
            Self::Signalled(signal) => signal_hook::low_level::emulate_default_handler(signal),
            Self::Quit | Self::Abandoned => Ok(()),
        }
    }
}

/// Runs the viewer until it is closed. `load` runs on another thread, so it may be slow.
/// `remarks` gets what should still be on the terminal afterwards.
pub(crate) fn run(
    load: impl FnOnce() -> Result<Opening> + Send + 'static,
    trace: Option<Stream>,
    settings: Settings,
    remarks: &mut Vec<String>,
) -> Result<Ending> {
    let (post, inbox) = mpsc::channel();
    inbox::watch_loading(load, post.clone());
    let loaded = match inbox.recv_timeout(QUIET_LOAD) {
        Ok(Message::Loaded(loaded)) => Some((*loaded)?),
        _ => None,
    };

    inbox::watch_signals(post.clone()).context("cannot watch for signals")?;
    let mut screen =
        Screen::open(post.clone()).context("cannot use the terminal; try `meiro solve`")?;
    inbox::watch_input(post.clone());
    let opening = match loaded {
        Some(opening) => opening,
        None => match wait_for_maze(&mut screen, &inbox)? {
            Continue(opening) => opening,
            Break(ending) => return Ok(ending),
        },
    };
    if let Some(source) = trace {
        inbox::watch_trace(source, post.clone());
    }
    let kept = rescue::untold();
    remarks.extend(opening.notes().chain(kept.iter().map(|path| rescue::message(path))));
    let mut app = App::new(opening, settings, screen.size(), post);
    if let Some(path) = kept.last() {
        app.tell(rescue::message(path));
        rescue::mark_told();
    }
    // The panic has been reported by now, and the edits matter more than what was left half done.
    let ending = panic::catch_unwind(AssertUnwindSafe(|| play(&mut app, &mut screen, &inbox)));
    let ending = ending.unwrap_or_else(|_| Err(anyhow!(FAULT)));
    if !matches!(ending, Ok(Ending::Quit)) {
        remarks.extend(keep_edits(&app).map(|kept| match kept {
            Ok(path) => rescue::message(&path),
            Err(error) => format!("unsaved edits could not be kept: {}", reason(&error)),
        }));
    }
    // Freeing a large replay takes a while, and the process is about to end.
    std::mem::forget(app);
    ending
}

/// `None` if there are no unsaved edits.
fn keep_edits(app: &App) -> Option<io::Result<PathBuf>> {
    (!app.history.is_saved()).then(|| rescue::keep(&app.maze, &app.origin.title, &app.origin.name))
}

/// Shows that the maze is being read, until it is or the viewer is ended.
fn wait_for_maze(
    screen: &mut Screen,
    inbox: &Receiver<Message>,
) -> Result<ControlFlow<Ending, Opening>> {
    let began = Instant::now();
    loop {
        screen.draw(|buffer| render::loading(buffer, began.elapsed() + QUIET_LOAD))?;
        match inbox.recv_timeout(Duration::from_millis(100)) {
            Ok(Message::Loaded(loaded)) => return loaded.map(Continue),
            Ok(Message::Key(key)) if keys::is_quit(key) => return Ok(Break(Ending::Quit)),
            Ok(Message::Resize(size)) => screen.resize(size),
            Ok(Message::End(ending)) => return Ok(Break(ending)),
            #[cfg(unix)]
            Ok(Message::Resume) => screen.resume()?,
            _ => {}
        }
    }
}

fn play(app: &mut App, screen: &mut Screen, inbox: &Receiver<Message>) -> Result<Ending> {
    let (mut last_advance, mut next_frame) = (Instant::now(), Instant::now());
    let mut is_stale = true;
    #[cfg(unix)]
    let mut spare = None;
    loop {
        if is_stale && screen.is_ready() {
            screen.draw(|buffer| render::frame(buffer, app))?;
            is_stale = false;
        }
        // A frame that is owed is drawn when the terminal says that it is ready.
        let due =
            app.next_change().filter(|_| !is_stale).map(|wait| next_frame.max(last_advance + wait));
        let first = match due {
            Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
            None => Some(inbox.recv()?),
        };
        // The clock waits for a frame to be due, unless there is input that needs it to be exact.
        let now = Instant::now();
        if now >= next_frame || !matches!(first, Some(Message::Written)) {
            is_stale |= app.advance(now - std::mem::replace(&mut last_advance, now));
            next_frame = now + FRAME;
        }
        for message in first.into_iter().chain(inbox.try_iter()) {
            is_stale |= !matches!(message, Message::Written);
            let request = match message {
                Message::End(ending) => return Ok(ending),
                #[cfg(unix)]
                Message::Suspend if terminal::has_job_control() => {
                    // A stopped job may be killed, or lose its terminal, without running again.
                    spare = keep_edits(app)
                        .and_then(|kept| tempfile::TempPath::try_from_path(kept.ok()?).ok());
                    screen.suspend()?;
                    None
                }
                #[cfg(unix)]
                Message::Resume => {
                    screen.resume()?;
                    drop(spare.take());
                    last_advance = Instant::now();
                    app.update(Message::Resize(screen.size()))
                }
                Message::Panicked => bail!(FAULT),
                Message::Resize(size) => {
                    screen.resize(size);
                    app.update(message)
                }
                _ => app.update(message),
            };
            match request {
                Some(Request::Quit) => return Ok(Ending::Quit),
                Some(Request::Interrupt) => return Ok(Ending::Abandoned),
                Some(Request::Suspend) => screen.ask_to_suspend()?,
                None => {}
            }
        }
        app.settle();
    }
}

/// Terminals that are absurdly large are drawn on in part. A serial line reports no size at all.
fn usable(columns: u16, rows: u16) -> Size {
    match (columns, rows) {
        (0, _) | (_, 0) => Size::new(80, 24),
        _ => Size::new(columns.min(2000), rows.min(1000)),
    }
}
