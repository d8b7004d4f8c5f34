//! Handing messages to the app, and drawing it when it has changed and the terminal is ready.

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use ratatui::widgets::Widget;

use super::app::{App, Request, Settings};
use super::keys::{self, Command, Key};
use super::loaders::{self, Stream};
use super::message::{Exit, Message};
use super::reload::Watch;
use super::screen::Screen;
use super::state::{Graphics, Opening};
use super::widgets::{self, Loading};
use super::{input, rescue};
#[cfg(unix)]
use super::{signals, terminal};
use crate::words::reason;

const FRAME: Duration = Duration::from_micros(16_400);
/// Input that fails within this time is reported without the terminal being touched.
const QUIET_LOAD: Duration = Duration::from_millis(400);
const PANICKED: &str = "a panic stopped the viewer";

/// Whose process the viewer runs in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Host {
    /// meiro's own, which ends with it.
    Command,
    /// Another program's, which goes on afterwards.
    Library,
}

/// Runs the viewer until it is closed. `load` runs on another thread, so it may be slow.
/// `remarks` gets what should still be on the terminal afterwards.
pub(crate) fn run(
    load: impl FnOnce() -> Result<Opening> + Send + 'static,
    trace: Option<Stream>,
    watches: Vec<Watch>,
    settings: Settings,
    host: Host,
    remarks: &mut Vec<String>,
) -> Result<Exit> {
    let (post, inbox) = mpsc::channel();
    let loading = loaders::load(load, post.clone());
    let loaded = poll(&loading, QUIET_LOAD)?;

    #[cfg(unix)]
    let _signals = signals::Listener::start(
        if host == Host::Command { signals::ALL } else { signals::HARMLESS },
        post.clone(),
    )
    .context("cannot watch for signals")?;
    let open =
        || io::Result::Ok((Screen::open(post.clone())?, input::Reader::start(post.clone())?));
    let (mut screen, _input) = open().context("cannot use the terminal")?;
    let opening = match loaded.map_or_else(
        || wait_for_maze(&mut screen, &loading, &inbox),
        |opening| Ok(Continue(opening)),
    )? {
        Continue(opening) => opening,
        Break(exit) => return Ok(exit),
    };
    if let Some(source) = trace {
        loaders::read_trace(source, post.clone());
    }
    watches.into_iter().for_each(|watch| watch.start(post.clone()));
    remarks.extend(opening.notes.iter().map(|note| format!("{}: {note}", opening.file.name)));
    if settings.wishes.scheme.is_none() || settings.wishes.graphics != Graphics::Off {
        screen.ask();
    }
    let mut app = App::new(opening, settings, screen.size(), screen.abilities(), post);
    for path in if host == Host::Command { rescue::take_untold() } else { Vec::new() } {
        remarks.push(rescue::message(&path));
        app.tell(rescue::message(&path));
    }
    // The panic has been reported by now, and the edits matter more than what was left half done.
    let exit = panic::catch_unwind(AssertUnwindSafe(|| play(&mut app, &mut screen, &inbox)));
    let exit = exit.unwrap_or_else(|_| Err(anyhow!(PANICKED)));
    await_answers(&mut screen, &inbox);
    if !matches!(exit, Ok(Exit::Quit)) {
        remarks.extend(keep_edits(&app).map(|kept| match kept {
            Ok(path) => rescue::message(&path),
            Err(error) => format!("unsaved edits could not be kept: {}", reason(&error)),
        }));
    }
    if host == Host::Command {
        // Freeing a large replay takes a while.
        std::mem::forget(app);
    }
    exit
}

fn poll(loading: &Receiver<Result<Opening>>, patience: Duration) -> Result<Option<Opening>> {
    match loading.recv_timeout(patience) {
        Ok(loaded) => loaded.map(Some),
        Err(RecvTimeoutError::Timeout) => Ok(None),
        Err(RecvTimeoutError::Disconnected) => bail!(PANICKED),
    }
}

/// Before the terminal goes back to the shell.
fn await_answers(screen: &mut Screen, inbox: &Receiver<Message>) {
    while !screen.time_for_answers().is_zero() {
        if let Ok(Message::Answer(answer)) = inbox.recv_timeout(screen.time_for_answers()) {
            screen.hear(&answer);
        }
    }
}

/// `None` if there are no unsaved edits.
fn keep_edits(app: &App) -> Option<io::Result<PathBuf>> {
    (!app.editor.is_saved())
        .then(|| rescue::keep(app.race.board(), &app.file.title, &app.file.name))
}

/// Shows that the maze is being read, until it is or the viewer is ended.
fn wait_for_maze(
    screen: &mut Screen,
    loading: &Receiver<Result<Opening>>,
    inbox: &Receiver<Message>,
) -> Result<ControlFlow<Exit, Opening>> {
    let began = Instant::now();
    let is_quit =
        |event| Key::of(event).and_then(|key| keys::command(key, false)) == Some(Command::Quit);
    loop {
        screen.draw(|buffer| {
            Loading(began.elapsed() + QUIET_LOAD).render(buffer.area, buffer);
            None
        })?;
        match inbox.recv_timeout(Duration::from_millis(100)) {
            Ok(Message::Key(key)) if is_quit(key) => return Ok(Break(Exit::Quit)),
            Ok(Message::Resize(size)) => screen.resize(size),
            Ok(Message::Exit(exit)) => return Ok(Break(exit)),
            #[cfg(unix)]
            Ok(Message::Resume) => screen.resume()?,
            _ => {}
        }
        if let Some(opening) = poll(loading, Duration::ZERO)? {
            return Ok(Continue(opening));
        }
    }
}

fn play(app: &mut App, screen: &mut Screen, inbox: &Receiver<Message>) -> Result<Exit> {
    let (mut last_advance, mut next_frame) = (Instant::now(), Instant::now());
    let mut is_stale = true;
    #[cfg(unix)]
    let mut spare = None;
    loop {
        if is_stale && screen.is_ready() {
            screen.draw(|buffer| widgets::frame(app, buffer))?;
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
                Message::Exit(exit) => return Ok(exit),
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
                Message::Answer(answer) => {
                    screen.hear(&answer);
                    None
                }
                Message::Panicked => bail!(PANICKED),
                Message::Resize(size) => {
                    screen.resize(size);
                    app.update(message)
                }
                _ => app.update(message),
            };
            app.viewport.appearance.learn(screen.abilities());
            // Edits matter more, and then its pane says what is wrong.
            if let Some(failure) = app.race.failure().filter(|_| app.editor.is_saved()) {
                return Err(failure.clone().into());
            }
            match request {
                Some(Request::Exit(exit)) => return Ok(exit),
                #[cfg(unix)]
                Some(Request::Suspend) if terminal::has_job_control() => {
                    await_answers(screen, inbox);
                    screen.ask_to_suspend()?;
                }
                Some(Request::Suspend) | None => {}
            }
        }
    }
}
