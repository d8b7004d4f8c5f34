//! Everything that can happen to the viewer.

use std::io;
use std::sync::Arc;

use crossterm::event::{KeyEvent, MouseEvent};
use ratatui::layout::Size;

use super::reload::Reloaded;
use crate::check::Trace;

pub(super) enum Message {
    Key(KeyEvent),
    Mouse(MouseEvent),
    Paste(String),
    Resize(Size),
    /// An escape sequence that answers a question to the terminal.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a Unix terminal is asked"))]
    Answer(String),
    /// Another thread has finished loading the maze, or recording a run.
    Ready,
    Maze(Box<Reloaded>),
    /// All of the trace that has arrived.
    Trace(Arc<Trace>),
    /// The terminal has taken a frame.
    Written,
    #[cfg(unix)]
    Suspend,
    /// The process was stopped and now runs again, perhaps with the shell's terminal settings.
    #[cfg(unix)]
    Resume,
    /// A signal asks the viewer to end, or its terminal is gone.
    Exit(Exit),
    /// Another thread has panicked, and the terminal is already restored.
    Panicked,
}

/// Why the viewer stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    /// The user quit, and has been asked about any edits.
    Quit,
    /// The terminal is gone, or the user would not wait to be asked.
    Abandoned,
    #[cfg(unix)]
    Signalled(std::ffi::c_int),
}

impl Exit {
    /// Lets a signal end the process as it would have, so that a script can tell.
    pub fn follow_through(self) -> io::Result<()> {
        match self {
            #[cfg(unix)]
            Self::Signalled(signal) => signal_hook::low_level::emulate_default_handler(signal),
            Self::Quit | Self::Abandoned => Ok(()),
        }
    }
}
