//! Reading the Windows console.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event;

use crate::tui::message::{Exit, Message};

/// Posts input until it is dropped.
pub struct Reader {
    _alive: Arc<()>,
}

impl Reader {
    pub fn start(post: Sender<Message>) -> io::Result<Self> {
        let alive = Arc::new(());
        let reader = Arc::downgrade(&alive);
        thread::spawn(move || {
            let mut is_ready = Ok(false);
            while reader.strong_count() > 0 {
                match is_ready.and_then(|is_ready| is_ready.then(event::read).transpose()) {
                    Ok(event) => {
                        drop(event.and_then(super::message).map(|message| post.send(message)))
                    }
                    Err(_) => return drop(post.send(Message::Exit(Exit::Abandoned))),
                }
                is_ready = event::poll(Duration::from_millis(50));
            }
        });
        Ok(Self { _alive: alive })
    }
}
