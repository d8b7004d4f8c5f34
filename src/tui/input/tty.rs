//! Reading a Unix terminal. crossterm's own reader cannot be stopped, and it blocks on a sequence
//! that it does not know.

use std::fs::File;
use std::io::{self, IsTerminal, PipeReader, PipeWriter, Read};
use std::os::fd::AsFd;
use std::sync::mpsc::Sender;
use std::thread;

use filedescriptor::{AsRawSocketDescriptor, POLLIN, poll, pollfd};

use super::decoder::Decoder;
use crate::tui::message::{Exit, Message};

/// Posts input until it is dropped, which closes the pipe that its thread also waits on.
pub struct Reader {
    _alive: PipeWriter,
}

impl Reader {
    pub fn start(post: Sender<Message>) -> io::Result<Self> {
        let tty = match io::stdin() {
            stdin if stdin.is_terminal() => stdin.as_fd().try_clone_to_owned()?.into(),
            _ => File::open("/dev/tty")?,
        };
        let (dropped, alive) = io::pipe()?;
        thread::spawn(move || {
            relay(tty, &dropped, &post).ok();
            post.send(Message::Exit(Exit::Abandoned))
        });
        Ok(Self { _alive: alive })
    }
}

fn relay(mut tty: File, dropped: &PipeReader, post: &Sender<Message>) -> io::Result<()> {
    let (mut decoder, mut bytes) = (Decoder::default(), [0; 4096]);
    loop {
        let sources = [tty.as_socket_descriptor(), dropped.as_socket_descriptor()];
        let mut sources = sources.map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
        let messages = match poll(&mut sources, decoder.timeout()) {
            // A signal has interrupted the wait.
            Err(_) => continue,
            Ok(0) => decoder.flush(),
            Ok(_) if sources[1].revents != 0 => return Ok(()),
            Ok(_) => match tty.read(&mut bytes)? {
                0 => return Ok(()),
                length => decoder.feed(&bytes[..length]),
            },
        };
        messages
            .into_iter()
            .try_for_each(|message| post.send(message))
            .map_err(|_| io::ErrorKind::BrokenPipe)?;
    }
}
