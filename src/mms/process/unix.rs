//! One thread polls the pipes, so a reply costs no more than a bare loop's and nothing is out of order.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use rustix::buffer::spare_capacity;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio, read};

use super::{PIECE, Printed};

/// Reads the id of the mouse's process group, and waits for the end of its input. It kills what the
/// group has started as well, because a program such as `timeout` makes a group of its own.
const GUARD: &str = "tree() {
    kill -s STOP $1; echo $1 -$1; for child in $(pgrep -P $1); do tree $child; done
}
read group || exit; read _; kill -s STOP -- -$group || exit
kill -s KILL -- -$group $(for member in $(pgrep -g $group); do tree $member; done)";

/// A mouse mostly answers within this time, and to sleep and be woken would take as long again.
const EAGERNESS: Duration = Duration::from_micros(60);

pub struct Process {
    mouse: Child,
    /// Kills the mouse when its input closes. So even a meiro that is killed outright leaves nothing behind.
    guard: Child,
    input: ChildStdin,
    /// These are dropped when they close.
    output: Option<OwnedFd>,
    errors: Option<OwnedFd>,
    /// The replies that the pipe has yet to take.
    unsent: Vec<u8>,
}

/// It leads a new process group, so what stops or kills another shell spares it.
fn shell(script: &str, output: fn() -> Stdio) -> io::Result<Child> {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script]).process_group(0);
    shell.stdin(Stdio::piped()).stdout(output()).stderr(output()).spawn()
}

impl Process {
    pub fn spawn(command: &str) -> io::Result<Self> {
        let mut guard = shell(GUARD, Stdio::null)?;
        let mut mouse = shell(command, Stdio::piped)?;
        writeln!(guard.stdin.as_mut().expect("it is piped"), "{}", mouse.id())?;
        let input = mouse.stdin.take().expect("it is piped");
        let (output, errors) =
            (mouse.stdout.take().map(OwnedFd::from), mouse.stderr.take().map(OwnedFd::from));
        for pipe in output.iter().chain(&errors).map(AsFd::as_fd).chain([input.as_fd()]) {
            ioctl_fionbio(pipe, true)?;
        }
        Ok(Self { mouse, guard, input, output, errors, unsent: Vec::new() })
    }

    /// Adds what it has printed to `into`, and gives its status once it has exited and said all.
    pub fn receive(&mut self, patience: Duration, into: &mut Printed) -> Option<ExitStatus> {
        let began = Instant::now();
        while began.elapsed() < EAGERNESS {
            if self.read(into) {
                return None;
            }
            std::thread::yield_now();
        }
        self.wait(patience);
        if self.read(into) {
            return None;
        }
        // It may have printed more just before it exited, which is no more than a pipe holds.
        let status = self.mouse.try_wait().ok()??;
        self.read(into);
        Some(status)
    }

    pub fn reply(&mut self, reply: impl Display) {
        writeln!(self.unsent, "{reply}").ok();
    }

    pub fn flush(&mut self) {
        if !self.unsent.is_empty() {
            match self.input.write(&self.unsent) {
                Ok(sent) => drop(self.unsent.drain(..sent)),
                Err(error) if error.kind() == ErrorKind::BrokenPipe => self.unsent.clear(),
                Err(_) => {}
            }
        }
    }

    fn wait(&self, patience: Duration) {
        let open = [&self.output, &self.errors].into_iter().flatten();
        let mut pipes: Vec<_> = open.map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        pipes.extend((!self.unsent.is_empty()).then(|| PollFd::new(&self.input, PollFlags::OUT)));
        // With its output closed, it is about to exit.
        let patience = if self.output.is_some() { patience } else { patience / 100 };
        poll(&mut pipes, Timespec::try_from(patience).ok().as_ref()).ok();
    }

    /// Says whether it had any commands. They are read first, so that all that it said before them is read too.
    fn read(&mut self, into: &mut Printed) -> bool {
        let before = into.output.len();
        for (pipe, bytes) in
            [(&mut self.output, &mut into.output), (&mut self.errors, &mut into.errors)]
        {
            // A full buffer waits its turn, however fast the program prints.
            bytes.reserve_exact((2 * PIECE).saturating_sub(bytes.len()));
            let result = pipe
                .as_ref()
                .filter(|_| bytes.len() < PIECE)
                .map_or(Err(Errno::AGAIN), |pipe| read(pipe, spare_capacity(bytes)));
            if !matches!(result, Ok(1..) | Err(Errno::AGAIN | Errno::INTR)) {
                *pipe = None;
            }
        }
        into.output.len() > before
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // To wait for the guard closes its input.
        self.guard.wait().ok();
        self.mouse.kill().and_then(|()| self.mouse.wait()).ok();
    }
}
