//! Sending frames. Another thread does the writing, so a slow link drops frames and not keys.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::queue;
use crossterm::style::Print;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::graphics::{Gallery, KITTY_DELETE, Pictures, Protocol};
use super::message::{Exit, Message};
use super::probe::{Abilities, Probe};
use super::terminal;

/// A frame is written in pieces of about this size, and can be abandoned between them.
const PIECE: usize = 8 << 10;

/// Holds the terminal from `open` until it is dropped.
pub(super) struct Screen {
    shown: Buffer,
    next: Buffer,
    needs_clearing: bool,
    gallery: Gallery,
    probe: Probe,
    /// Those that have yet to be sent.
    questions: String,
    last_asked: Instant,
    /// A character's size in pixels, if the system knows it.
    character: Option<(u32, u32)>,
    frames: Sender<Vec<u8>>,
    link: Arc<Link>,
}

struct Link {
    post: Sender<Message>,
    is_busy: AtomicBool,
    is_abandoned: AtomicBool,
    has_kitty_pictures: AtomicBool,
}

impl Screen {
    pub fn open(post: Sender<Message>) -> io::Result<Self> {
        let (frames, queued) = mpsc::channel::<Vec<u8>>();
        let link = Arc::new(Link {
            post,
            is_busy: false.into(),
            is_abandoned: false.into(),
            has_kitty_pictures: false.into(),
        });
        let mut screen = Self {
            shown: Buffer::default(),
            next: Buffer::default(),
            needs_clearing: true,
            gallery: Gallery::default(),
            probe: Probe::new(|name| std::env::var(name).ok()),
            questions: String::new(),
            last_asked: Instant::now(),
            character: None,
            frames,
            link: Arc::clone(&link),
        };
        terminal::leave_on_panic(Arc::downgrade(&link), Link::abandon, |link| {
            drop(link.post.send(Message::Panicked))
        });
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
        let removal = self.link.abandon();
        while !self.is_ready() && !thread::panicking() {
            thread::sleep(Duration::from_micros(200));
        }
        terminal::leave(removal);
    }

    pub fn size(&self) -> Size {
        self.next.area.as_size()
    }

    pub fn resize(&mut self, size: Size) {
        self.next = Buffer::empty(Rect::from((Position::ORIGIN, size)));
        self.shown = self.next.clone();
        (self.needs_clearing, self.character) = (true, terminal::character());
        if self.character.is_none() {
            self.questions += self.probe.after_resize();
        }
    }

    pub fn is_ready(&self) -> bool {
        !self.link.is_busy.load(SeqCst)
    }

    pub fn abilities(&self) -> Abilities {
        Abilities {
            character: self.character.or(self.probe.abilities.character),
            ..self.probe.abilities
        }
    }

    /// Asks the terminal what it can do. The questions go out with the next frame.
    pub fn ask(&mut self) {
        self.questions += self.probe.begin();
    }

    pub fn hear(&mut self, answer: &str) {
        self.questions += &self.probe.hear(answer);
    }

    /// How much longer an answer may be on its way, which the shell would take for typing.
    pub fn time_for_answers(&self) -> Duration {
        let is_sent = self.questions.is_empty();
        if is_sent {
            self.probe.timeout().saturating_sub(self.last_asked.elapsed())
        } else {
            Duration::ZERO
        }
    }

    /// Sends what differs from the last frame, if anything does and the terminal is ready.
    pub fn draw<'a>(
        &mut self,
        render: impl FnOnce(&mut Buffer) -> Option<Pictures<'a>>,
    ) -> io::Result<()> {
        if !self.is_ready() {
            return Ok(());
        }
        self.next.reset();
        let pictures = render(&mut self.next);
        let mut frame = Vec::new();
        queue!(frame, BeginSynchronizedUpdate)?;
        let empty = frame.len();
        if !self.questions.is_empty() {
            self.last_asked = Instant::now();
        }
        frame.extend(std::mem::take(&mut self.questions).bytes());
        if std::mem::take(&mut self.needs_clearing) || self.gallery.is_outdated(pictures.as_ref()) {
            queue!(frame, Print(self.gallery.clear()), Clear(ClearType::All))?;
            self.shown.reset();
        }
        let changes = self.shown.diff(&self.next);
        if !changes.is_empty() {
            CrosstermBackend::new(&mut frame).draw(changes.into_iter())?;
        }
        if let Some(pictures) = &pictures {
            self.link.has_kitty_pictures.fetch_or(pictures.protocol == Protocol::Kitty, SeqCst);
            self.gallery.show(&mut frame, pictures)?;
        }
        if frame.len() == empty {
            return Ok(());
        }
        queue!(frame, EndSynchronizedUpdate)?;
        std::mem::swap(&mut self.shown, &mut self.next);
        self.link.is_busy.store(true, SeqCst);
        self.frames.send(frame).map_err(io::Error::other)
    }

    /// Answers Ctrl-Z. The signal comes back to this process as [`Message::Suspend`].
    #[cfg(unix)]
    pub fn ask_to_suspend(&self) -> io::Result<()> {
        self.leave();
        terminal::signal_stop()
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
    /// Stops the writing, and gives what removes the pictures that clearing the screen would leave.
    fn abandon(&self) -> &'static str {
        self.is_abandoned.store(true, SeqCst);
        if self.has_kitty_pictures.load(SeqCst) { KITTY_DELETE } else { "" }
    }

    fn write(&self, mut frame: &[u8]) -> io::Result<()> {
        while !frame.is_empty() && !self.is_abandoned.load(SeqCst) {
            // Cutting just before a control sequence leaves none half written, and no picture.
            let next_escape =
                frame.get(PIECE..).and_then(|rest| memchr::memmem::find(rest, b"\x1b["));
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
