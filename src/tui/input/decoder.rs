//! A terminal's bytes to messages.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use termina::event as parsed;

use crate::tui::message::Message;

#[derive(Default)]
pub(super) struct Decoder {
    parser: termina::Parser,
    /// Whether the last byte was Escape, which is either that key or the start of a sequence.
    is_undecided: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Message> {
        self.parser.parse(bytes, true);
        self.is_undecided = bytes.last() == Some(&0x1b);
        self.messages()
    }

    /// How long to wait for more bytes before calling [`Self::flush`].
    pub fn patience(&self) -> Option<Duration> {
        self.is_undecided.then_some(Duration::from_millis(25))
    }

    pub fn flush(&mut self) -> Vec<Message> {
        self.parser.parse(&[], false);
        self.is_undecided = false;
        self.messages()
    }

    fn messages(&mut self) -> Vec<Message> {
        std::iter::from_fn(|| self.parser.pop())
            .filter_map(event)
            .filter_map(super::message)
            .collect()
    }
}

/// The events that the viewer has a use for, in crossterm's terms.
fn event(event: parsed::Event) -> Option<Event> {
    Some(match event {
        parsed::Event::Key(key) => {
            Event::Key(KeyEvent::new(code(key.code)?, modifiers(key.modifiers)))
        }
        parsed::Event::Mouse(parsed::MouseEvent { kind, column, row, .. }) => {
            Event::Mouse(MouseEvent {
                kind: mouse(kind)?,
                column,
                row,
                modifiers: KeyModifiers::NONE,
            })
        }
        parsed::Event::Paste(text) => Event::Paste(text),
        _ => return None,
    })
}

fn code(code: parsed::KeyCode) -> Option<KeyCode> {
    macro_rules! namesakes {
        ($($name:ident),*) => {
            match code {
                parsed::KeyCode::Char(symbol) => Some(KeyCode::Char(symbol)),
                parsed::KeyCode::Escape => Some(KeyCode::Esc),
                $(parsed::KeyCode::$name => Some(KeyCode::$name),)*
                _ => None,
            }
        };
    }
    namesakes!(Enter, Backspace, Delete, Tab, Left, Right, Up, Down, Home, End, PageUp, PageDown)
}

fn modifiers(held: parsed::Modifiers) -> KeyModifiers {
    held.iter_names().filter_map(|(name, _)| KeyModifiers::from_name(name)).collect()
}

fn mouse(kind: parsed::MouseEventKind) -> Option<MouseEventKind> {
    let own = |button| match button {
        parsed::MouseButton::Left => MouseButton::Left,
        parsed::MouseButton::Right => MouseButton::Right,
        parsed::MouseButton::Middle => MouseButton::Middle,
    };
    Some(match kind {
        parsed::MouseEventKind::Down(button) => MouseEventKind::Down(own(button)),
        parsed::MouseEventKind::Up(button) => MouseEventKind::Up(own(button)),
        parsed::MouseEventKind::Drag(button) => MouseEventKind::Drag(own(button)),
        parsed::MouseEventKind::ScrollUp => MouseEventKind::ScrollUp,
        parsed::MouseEventKind::ScrollDown => MouseEventKind::ScrollDown,
        _ => return None,
    })
}
