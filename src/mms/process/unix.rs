//! One thread polls the pipes, so a reply costs no more than a bare loop's and nothing is out of order.

use std::io::{self, ErrorKind, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::buffer::spare_capacity;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, ioctl_fionbio, read};
use rustix::process::{Pid, Signal, kill_process_group};

use super::PIECE;

pub struct Process {
    mouse: Child,
    /// Leads the mouse's process group, and kills that when its input closes. So even a meiro that
    /// is killed outright leaves nothing behind.
    guard: Child,
    input: ChildStdin,
    /// Its standard output and error, until they close.
    pipes: [Option<OwnedFd>; 2],
    /// The replies that the pipe has yet to take.
    unsent: Vec<u8>,
}

fn shell(script: &str, group: u32, output: fn() -> Stdio) -> io::Result<Child> {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script]).process_group(group as i32);
    shell.stdin(Stdio::piped()).stdout(output()).stderr(output()).spawn()
}

impl Process {
    pub fn spawn(command: &str) -> io::Result<Self> {
        let guard = shell("read _; kill -s KILL 0", 0, Stdio::null)?;
        let mut mouse = shell(command, guard.id(), Stdio::piped)?;
        let input = mouse.stdin.take().expect("it is piped");
        let pipes =
            [mouse.stdout.take().map(OwnedFd::from), mouse.stderr.take().map(OwnedFd::from)];
        for pipe in pipes.iter().flatten().map(AsFd::as_fd).chain([input.as_fd()]) {
            ioctl_fionbio(pipe, true)?;
        }
        Ok(Self { mouse, guard, input, pipes, unsent: Vec::new() })
    }

    /// Adds what it has printed to `into`, and gives its status once it has exited and said all.
    pub fn receive(
        &mut self,
        patience: Duration,
        mut into: [&mut Vec<u8>; 2],
    ) -> Option<ExitStatus> {
        self.wait(patience);
        if self.read(&mut into) {
            return None;
        }
        // It may have printed more just before it exited, which is no more than a pipe holds.
        let status = self.mouse.try_wait().ok()??;
        self.read(&mut into);
        Some(status)
    }

    pub fn reply(&mut self, line: &str) {
        self.unsent.extend(line.bytes().chain([b'\n']));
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
        let mut pipes: Vec<_> =
            self.pipes.iter().flatten().map(|pipe| PollFd::new(pipe, PollFlags::IN)).collect();
        pipes.extend((!self.unsent.is_empty()).then(|| PollFd::new(&self.input, PollFlags::OUT)));
        // With its output closed, it is about to exit.
        let patience = if self.pipes[0].is_some() { patience } else { patience / 100 };
        poll(&mut pipes, Timespec::try_from(patience).ok().as_ref()).ok();
    }

    /// Says whether it had any commands. They are read first, so that all that it said before them is read too.
    fn read(&mut self, into: &mut [&mut Vec<u8>; 2]) -> bool {
        let before = into[0].len();
        for (pipe, bytes) in self.pipes.iter_mut().zip(&mut *into) {
            bytes.reserve(PIECE);
            let result = pipe.as_ref().map(|pipe| read(pipe, spare_capacity(bytes)));
            if !matches!(result, Some(Ok(1..) | Err(Errno::AGAIN | Errno::INTR))) {
                *pipe = None;
            }
        }
        into[0].len() > before
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill_process_group(Pid::from_child(&self.guard), Signal::KILL).ok();
        // It may have left the group.
        self.mouse.kill().ok();
        self.mouse.wait().and(self.guard.wait()).ok();
    }
}
