//! Taking over the terminal, and giving it back.

use std::io::{self, Write};
use std::sync::Weak;
use std::thread;

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::execute;
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate,
    EnterAlternateScreen, LeaveAlternateScreen, WindowSize,
};
use ratatui::layout::Size;

use super::probe;

const WORKER: &str = "meiro";

/// A character's size in pixels, if the terminal has told the system.
pub(super) fn character() -> Option<(u32, u32)> {
    let WindowSize { columns, rows, width, height } = terminal::window_size().ok()?;
    probe::character(width.checked_div(columns)?.into(), height.checked_div(rows)?.into())
}

/// Terminals that are absurdly large are drawn on in part. A serial line reports no size at all.
pub(super) fn size() -> Size {
    match terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => Size::new(columns.min(2000), rows.min(1000)),
        _ => Size::new(80, 24),
    }
}

pub(super) fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    // An old Windows console has no such mode, and works without it.
    execute!(io::stdout(), EnableBracketedPaste).ok();
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, DisableLineWrap, Hide)
}

/// `removal` is what deletes any pictures. It says nothing if it fails, because the terminal may be gone.
pub(super) fn leave(removal: &str) {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let mut out = io::stdout().lock();
        execute!(
            out,
            Print(removal),
            SetAttribute(Attribute::Reset),
            Clear(ClearType::All),
            EndSynchronizedUpdate,
            DisableMouseCapture,
            EnableLineWrap,
            LeaveAlternateScreen,
            Show,
            DisableBracketedPaste
        )
        .ok();
        out.flush().ok();
        terminal::disable_raw_mode().ok();
    }
}

/// Starts a thread whose panic ends the viewer.
pub(super) fn spawn(work: impl FnOnce() + Send + 'static) {
    thread::Builder::new().name(WORKER.to_owned()).spawn(work).expect("cannot start a thread");
}

/// While `owner` lives, a panic here or in the viewer's work restores the terminal before it is printed.
pub(super) fn leave_on_panic<T: Send + Sync + 'static>(
    owner: Weak<T>,
    before: fn(&T) -> &'static str,
    after: fn(&T),
) {
    let (report, viewer) = (std::panic::take_hook(), thread::current().id());
    std::panic::set_hook(Box::new(move |panic| {
        let thread = thread::current();
        let is_ours = thread.id() == viewer
            || thread.name() == Some(WORKER)
            || rayon::current_thread_index().is_some();
        let Some(owner) = owner.upgrade().filter(|_| is_ours) else { return report(panic) };
        leave(before(&owner));
        report(panic);
        after(&owner);
    }));
}

/// A shell with job control gives each job a process group. Without one, nothing would continue it.
#[cfg(unix)]
pub(super) fn has_job_control() -> bool {
    rustix::process::getsid(None).is_ok_and(|session| session != rustix::process::getpgrp())
}

/// Does what the terminal does for Ctrl-Z outside raw mode: signals the whole pipeline, without
/// which the shell would not come back.
#[cfg(unix)]
pub(super) fn signal_stop() -> io::Result<()> {
    Ok(rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?)
}

/// Stops this process, and returns when it is continued.
#[cfg(unix)]
pub(super) fn stop() -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)
}
