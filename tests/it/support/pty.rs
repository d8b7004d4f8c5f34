//! The real binary in a pseudo-terminal. The benchmark uses this too.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

const PATIENCE: Duration = Duration::from_secs(30);
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    /// Every byte received.
    pub output: Vec<u8>,
    /// When each frame was complete.
    pub frames: Vec<Instant>,

    keys: Box<dyn Write + Send>,
    pieces: Receiver<(Instant, Vec<u8>)>,
    parser: vt100::Parser,
    parsed: usize,
    _state: tempfile::TempDir,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, pixel_width: 8 * cols, pixel_height: 18 * rows }
}

impl Terminal {
    /// Runs a program and its arguments in a true-colour terminal.
    pub fn run(words: &[&str], (columns, rows): (u16, u16)) -> Self {
        let pair = native_pty_system().openpty(size(columns, rows)).unwrap();
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        ["NO_COLOR", "TMUX", "STY", "ZELLIJ"].into_iter().for_each(|name| command.env_remove(name));
        // Edits that a test leaves unsaved must not be announced to the user, nor theirs to a test.
        let state = tempfile::tempdir().unwrap();
        command.env("XDG_STATE_HOME", state.path());
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (post, pieces) = mpsc::channel();
        std::thread::spawn(move || {
            let mut piece = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut piece) {
                post.send((Instant::now(), piece[..length].to_vec())).ok();
            }
        });
        let keys = pair.master.take_writer().unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        let parser = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
        Self {
            child,
            master: pair.master,
            output: Vec::new(),
            frames: Vec::new(),

            keys,
            pieces,
            parser,
            parsed: 0,
            _state: state,
        }
    }

    pub fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.screen();
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.master.resize(size(columns, rows)).unwrap();
    }

    /// Takes the next piece of output, unless there is none by `deadline`.
    pub fn receive(&mut self, deadline: Instant) -> bool {
        let Ok((at, piece)) =
            self.pieces.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        else {
            return false;
        };
        let searched = self.output.len().saturating_sub(END_OF_FRAME.len() - 1);
        self.output.extend(piece);
        self.frames
            .extend(memchr::memmem::find_iter(&self.output[searched..], END_OF_FRAME).map(|_| at));
        true
    }

    pub fn listen(&mut self, time: Duration) {
        let deadline = Instant::now() + time;
        while self.receive(deadline) {}
    }

    pub fn screen(&mut self) -> &vt100::Screen {
        self.parser.process(&self.output[self.parsed..]);
        self.parsed = self.output.len();
        self.parser.screen()
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self.screen()) {
            assert!(
                self.receive(deadline),
                "waited in vain for {what}:\n{}",
                self.screen().contents()
            );
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |screen| screen.contents().contains(text));
    }

    /// Waits for the end, and gives the exit status.
    pub fn finish(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.receive(deadline) {}
        assert!(Instant::now() < deadline, "it did not end:\n{}", self.screen().contents());
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.child.kill().ok();
        }
    }
}

/// What a terminal sends when the left button goes down, drags through the points and comes up.
pub fn drag(points: &[(u16, u16)]) -> String {
    let report =
        |button, (x, y): (u16, u16), end| format!("\x1b[<{button};{};{}{end}", x + 1, y + 1);
    let moves: String = points[1..].iter().map(|&point| report(32, point, 'M')).collect();
    report(0, points[0], 'M') + &moves + &report(0, points[points.len() - 1], 'm')
}
