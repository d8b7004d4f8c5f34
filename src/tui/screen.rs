//! Sending frames. Another thread does the writing, so a slow link drops frames and not keys.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::Widget;

use super::message::{Exit, Message};
use super::terminal;

/// A frame is written in pieces of about this size, and can be abandoned between them.
const PIECE: usize = 8 << 10;

/// Holds the terminal from `open` until it is dropped.
pub(super) struct Screen {
    shown: Buffer,
    next: Buffer,
    needs_clearing: bool,
    frames: Sender<Vec<u8>>,
    link: Arc<Link>,
}

struct Link {
    post: Sender<Message>,
    is_busy: AtomicBool,
    is_abandoned: AtomicBool,
}

impl Screen {
    pub fn open(post: Sender<Message>) -> io::Result<Self> {
        let (frames, queued) = mpsc::channel::<Vec<u8>>();
        let link = Arc::new(Link { post, is_busy: false.into(), is_abandoned: false.into() });
        let mut screen = Self {
            shown: Buffer::default(),
            next: Buffer::default(),
            needs_clearing: true,
            frames,
            link: Arc::clone(&link),
        };
        terminal::leave_on_panic(
            Arc::downgrade(&link),
            |link| link.is_abandoned.store(true, SeqCst),
            |link| drop(link.post.send(Message::Panicked)),
        );
        screen.enter()?;
        thread::spawn(move || {
            queued.iter().try_for_each(|frame| {
                let written = link.write(&frame);
                link.is_busy.store(false, SeqCst);
                link.post
                    .send(if written.is_ok() {
                        Message::Written
                    } else {
                        Message::Exit(Exit::Abandoned)
                    })
                    .ok()
            })
        });
        Ok(screen)
    }

    fn enter(&mut self) -> io::Result<()> {
        terminal::enter()?;
        self.link.is_abandoned.store(false, SeqCst);
        self.resize(terminal::size());
        Ok(())
    }

    fn leave(&self) {
        self.link.is_abandoned.store(true, SeqCst);
        while !self.is_ready() && !thread::panicking() {
            thread::sleep(Duration::from_micros(200));
        }
        terminal::leave();
    }

    pub fn size(&self) -> Size {
        self.next.area.as_size()
    }

    pub fn resize(&mut self, size: Size) {
        self.next = Buffer::empty(Rect::from((Position::ORIGIN, size)));
        self.shown = self.next.clone();
        self.needs_clearing = true;
    }

    pub fn is_ready(&self) -> bool {
        !self.link.is_busy.load(SeqCst)
    }

    /// Sends what differs from the last frame, if anything does and the terminal is ready.
    pub fn draw(&mut self, widget: impl Widget) -> io::Result<()> {
        if !self.is_ready() {
            return Ok(());
        }
        self.next.reset();
        widget.render(self.next.area, &mut self.next);
        let changes = self.shown.diff(&self.next);
        if changes.is_empty() && !self.needs_clearing {
            return Ok(());
        }
        let mut frame = Vec::with_capacity(32 * changes.len());
        queue!(frame, BeginSynchronizedUpdate)?;
        if std::mem::take(&mut self.needs_clearing) {
            queue!(frame, Clear(ClearType::All))?;
        }
        CrosstermBackend::new(&mut frame).draw(changes.into_iter())?;
        queue!(frame, EndSynchronizedUpdate)?;
        std::mem::swap(&mut self.shown, &mut self.next);
        self.link.is_busy.store(true, SeqCst);
        self.frames.send(frame).map_err(io::Error::other)
    }

    /// Answers Ctrl-Z. The signal comes back to this process as [`Message::Suspend`].
    pub fn ask_to_suspend(&self) -> io::Result<()> {
        #[cfg(unix)]
        if terminal::has_job_control() {
            self.leave();
            terminal::signal_stop()?;
        }
        Ok(())
    }

    /// Gives the terminal back to the shell. Nothing is drawn until [`Self::resume`].
    #[cfg(unix)]
    pub fn suspend(&self) -> io::Result<()> {
        self.leave();
        terminal::stop()
    }

    /// Takes the terminal again, whatever was done to it meanwhile.
    #[cfg(unix)]
    pub fn resume(&mut self) -> io::Result<()> {
        self.leave();
        self.enter()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.leave();
    }
}

impl Link {
    fn write(&self, mut frame: &[u8]) -> io::Result<()> {
        while !frame.is_empty() && !self.is_abandoned.load(SeqCst) {
            // Cutting just before an escape sequence leaves none half written.
            let next_escape = frame.get(PIECE..).and_then(|rest| memchr::memchr(0x1b, rest));
            let (piece, rest) =
                frame.split_at(next_escape.map_or(frame.len(), |offset| PIECE + offset));
            let mut out = io::stdout().lock();
            out.write_all(piece)?;
            out.flush()?;
            frame = rest;
        }
        Ok(())
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use super::*;

    /// No input makes the viewer panic, so this runs itself again in a pseudo-terminal to do so.
    #[test]
    fn a_panic_restores_the_terminal_before_it_is_reported() {
        if std::env::var_os("MEIRO_TEST_PANIC").is_some() {
            let _screen = Screen::open(mpsc::channel().0).unwrap();
            panic!("on purpose");
        }
        let pair =
            portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
        let mut command = portable_pty::CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_restores_the_terminal"]);
        command.env("MEIRO_TEST_PANIC", "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = String::new();
        pair.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert!(!child.wait().unwrap().success());

        let places = ["\x1b[?1049h", "\x1b[?1000l", "\x1b[?1049l", "\x1b[?25h", "on purpose\r\n"];
        assert!(places.map(|text| output.find(text).unwrap()).is_sorted());
    }
}
