//! Keys, the mouse and pasted text as messages.

#[cfg(unix)]
mod decoder;
#[cfg_attr(unix, path = "tty.rs")]
#[cfg_attr(not(unix), path = "console.rs")]
mod platform;

use crossterm::event::{Event, KeyEventKind, MouseEventKind};

use super::message::Message;
pub(super) use platform::Reader;

fn message(event: Event) -> Option<Message> {
    match event {
        Event::Key(key) if key.kind != KeyEventKind::Release => Some(Message::Key(key)),
        Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => Some(Message::Mouse(mouse)),
        Event::Paste(text) => Some(Message::Paste(text)),
        Event::Resize(..) => Some(Message::Resize(super::terminal::size())),
        _ => None,
    }
}
