//! Signals as messages.
#![cfg(unix)]

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use signal_hook::consts::{
    SIGALRM, SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2, SIGWINCH,
};
use signal_hook::iterator::{Handle, Signals};

use super::message::{Exit, Message};
use super::terminal;

/// Those that do nothing by default. Any other would stay caught after the viewer has closed.
pub(super) const HARMLESS: &[i32] = &[SIGCONT, SIGWINCH];
pub(super) const ALL: &[i32] =
    &[SIGCONT, SIGWINCH, SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGUSR1, SIGUSR2];

/// Posts signals until it is dropped.
pub(super) struct Listener(Handle);

impl Listener {
    pub fn start(wanted: &[i32], post: Sender<Message>) -> io::Result<Self> {
        let mut signals = Signals::new(wanted)?;
        let listener = Self(signals.handle());
        let message = |signal| match signal {
            SIGWINCH => Message::Resize(terminal::size()),
            SIGTSTP => Message::Suspend,
            SIGCONT => Message::Resume,
            _ => Message::Exit(Exit::Signalled(signal)),
        };
        thread::spawn(move || {
            while !signals.is_closed() {
                let mut caught: Vec<_> = signals.wait().collect();
                // `kill` continues a stopped job to end it. That must be seen first, because taking
                // the terminal from the background would stop the job again.
                if caught.contains(&SIGCONT) {
                    thread::sleep(Duration::from_millis(50));
                    caught.extend(signals.pending());
                    caught.sort_by_key(|&signal| signal == SIGCONT);
                }
                caught.into_iter().for_each(|signal| drop(post.send(message(signal))));
            }
        });
        Ok(listener)
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.0.close();
    }
}
