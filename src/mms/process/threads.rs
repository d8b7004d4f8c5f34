//! Windows cannot poll a pipe, so each has a thread.

use std::fmt::Display;
use std::io::{self, Read, Write};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use super::{PIECE, Printed};

pub struct Process {
    mouse: Child,
    /// From its standard output, which is 0, and its standard error.
    pieces: Receiver<(usize, Vec<u8>)>,
    replies: Sender<Vec<u8>>,
    unsent: Vec<u8>,
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    stream: usize,
    post: SyncSender<(usize, Vec<u8>)>,
) {
    thread::spawn(move || {
        let mut piece = vec![0; PIECE];
        while let Ok(length @ 1..) = pipe.read(&mut piece)
            && post.send((stream, piece[..length].to_vec())).is_ok()
        {}
    });
}

impl Process {
    pub fn spawn(command: &str) -> io::Result<Self> {
        let mut shell = Command::new("cmd");
        shell.args(["/S", "/C"]).raw_arg(format!("\"{command}\""));
        let mut mouse =
            shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let ((post, pieces), (replies, outbox)) =
            (mpsc::sync_channel(1), mpsc::channel::<Vec<u8>>());
        forward(mouse.stdout.take().expect("it is piped"), 0, post.clone());
        forward(mouse.stderr.take().expect("it is piped"), 1, post);
        let mut input = mouse.stdin.take().expect("it is piped");
        thread::spawn(move || outbox.iter().try_for_each(|replies| input.write_all(&replies)));
        Ok(Self { mouse, pieces, replies, unsent: Vec::new() })
    }

    /// Adds what it has printed to `into`, and gives its status once it has exited and said all.
    pub fn receive(&mut self, patience: Duration, into: &mut Printed) -> Option<ExitStatus> {
        let Ok((stream, piece)) = self.pieces.recv_timeout(patience) else {
            thread::sleep(patience / 25);
            return self.mouse.try_wait().ok()?;
        };
        [&mut into.output, &mut into.errors][stream].extend(piece);
        None
    }

    pub fn reply(&mut self, reply: impl Display) {
        writeln!(self.unsent, "{reply}").ok();
    }

    pub fn flush(&mut self) {
        if !self.unsent.is_empty() {
            self.replies.send(std::mem::take(&mut self.unsent)).ok();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.mouse.try_wait() {
            Command::new("taskkill")
                .args(["/T", "/F", "/PID", &self.mouse.id().to_string()])
                .output()
                .ok();
        }
    }
}
