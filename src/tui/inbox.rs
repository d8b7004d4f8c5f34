//! Everything that can happen to the viewer, and the threads that wait for it.

use std::io::{self, IsTerminal, Read};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{self, Event, KeyEvent, KeyEventKind, MouseEvent, MouseEventKind};
use ratatui::layout::Size;

use super::panes::Recording;
use super::{Ending, FAULT, Opening, usable};
use crate::check::{Progress, Trace, read_pieces};

/// Bytes to read, and how many if that is known. Otherwise the number is 0.
pub(crate) type Stream = (Box<dyn Read + Send>, u64);

pub(super) enum Message {
    Key(KeyEvent),
    Mouse(MouseEvent),
    Paste(String),
    Resize(Size),
    Loaded(Box<anyhow::Result<Opening>>),
    Recorded(Box<Recording>),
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
    End(Ending),
    /// Another thread has panicked, and the terminal is already restored.
    Panicked,
}

pub(super) fn watch_loading(
    load: impl FnOnce() -> anyhow::Result<Opening> + Send + 'static,
    post: Sender<Message>,
) {
    thread::spawn(move || {
        let loaded = panic::catch_unwind(AssertUnwindSafe(load))
            .unwrap_or_else(|_| Err(anyhow::anyhow!(FAULT)));
        post.send(Message::Loaded(Box::new(loaded)))
    });
}

pub(super) fn watch_input(post: Sender<Message>) {
    let next = || -> io::Result<Option<Message>> {
        // A terminal that has closed gives no error here, only silence.
        if !event::poll(Duration::from_secs(2))? {
            return Ok((!io::stdout().is_terminal()).then_some(Message::End(Ending::Abandoned)));
        }
        Ok(match event::read()? {
            Event::Key(key) if key.kind != KeyEventKind::Release => Some(Message::Key(key)),
            Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => {
                Some(Message::Mouse(mouse))
            }
            Event::Paste(text) => Some(Message::Paste(text)),
            Event::Resize(columns, rows) => Some(Message::Resize(usable(columns, rows))),
            _ => None,
        })
    };
    thread::spawn(move || {
        while let Ok(message) = next() {
            if message.is_some_and(|message| post.send(message).is_err()) {
                return;
            }
        }
        post.send(Message::End(Ending::Abandoned)).ok();
    });
}

#[cfg(unix)]
pub(super) fn watch_signals(post: Sender<Message>) -> io::Result<()> {
    use signal_hook::consts::{
        SIGALRM, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2,
    };

    let watched = [SIGALRM, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2];
    let mut signals = signal_hook::iterator::Signals::new(watched)?;
    let message = |signal| match signal {
        SIGTSTP => Message::Suspend,
        SIGCONT => Message::Resume,
        _ => Message::End(Ending::Signalled(signal)),
    };
    thread::spawn(move || {
        loop {
            let mut caught: Vec<_> = signals.wait().collect();
            // `kill` continues a stopped job to end it. That must be seen first, because taking the
            // terminal from the background would stop the job again.
            if caught.contains(&SIGCONT) {
                thread::sleep(Duration::from_millis(50));
                caught.extend(signals.pending());
                caught.sort_by_key(|&signal| signal == SIGCONT);
            }
            if caught.into_iter().map(message).try_for_each(|message| post.send(message)).is_err() {
                return;
            }
        }
    });
    Ok(())
}

#[cfg(not(unix))]
pub(super) fn watch_signals(_post: Sender<Message>) -> io::Result<()> {
    Ok(())
}

/// One thread reads, so the other program never waits. Another posts copies as the trace grows,
/// ever less often, because each copy is replayed from its beginning.
pub(super) fn watch_trace((source, length): Stream, post: Sender<Message>) {
    // A file will soon be read whole, so replaying its beginning would only delay it.
    let first_wait = Duration::from_millis(if length > 0 { 1000 } else { 30 });
    let shared = Arc::new(Mutex::new(Trace::default()));
    let growing = Arc::clone(&shared);
    let poster = thread::spawn(move || {
        let (mut posted, mut due) = (0, Instant::now() + first_wait);
        loop {
            thread::park();
            let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
            while lock().progress == Progress::Reading && Instant::now() < due {
                thread::park_timeout(due.saturating_duration_since(Instant::now()));
            }
            let mut trace = lock();
            if trace.progress != Progress::Reading {
                return post.send(Message::Trace(Arc::new(std::mem::take(&mut trace)))).ok();
            }
            if std::mem::replace(&mut posted, trace.lines.len()) != trace.lines.len() {
                post.send(Message::Trace(Arc::new(trace.clone()))).ok()?;
                due = Instant::now()
                    + Duration::from_millis(50)
                    + Duration::from_micros(posted as u64);
            }
        }
    });
    thread::spawn(move || {
        let feed = |piece: &[u8]| {
            let mut trace = growing.lock().unwrap_or_else(PoisonError::into_inner);
            trace.feed(piece);
            poster.thread().unpark();
            trace.progress
        };
        // What was read before an error is still worth showing.
        if read_pieces(source, feed).is_err() {
            feed(&[]);
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_while_loading_arrives_as_an_error() {
        let (post, inbox) = std::sync::mpsc::channel();
        watch_loading(|| panic!("on purpose"), post);
        assert!(matches!(inbox.recv(), Ok(Message::Loaded(loaded)) if loaded.is_err()));
    }
}
