//! A terminal's bytes to messages.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use termina::event as parsed;

use crate::tui::message::Message;

const ESC: u8 = 0x1b;
/// How answers go on after their Escape.
const ANSWERS: [&[u8]; 6] = [b"]11;", b"P>|", b"_G", b"[?", b"[6;", b"\\"];
const PASTE: &[u8] = b"\x1b[200~";

/// Cuts the bytes into whole sequences, so that one that is unknown or cut short swallows no keys.
#[derive(Default)]
pub(super) struct Decoder {
    /// The character or escape sequence that has begun and not ended.
    open: Vec<u8>,
    follows_escape: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<Message> {
        // After a pause, an Escape that seemed to be the key may turn out to have begun an answer.
        if std::mem::take(&mut self.follows_escape)
            && ANSWERS.iter().any(|&answer| bytes.starts_with(answer))
        {
            self.open.push(ESC);
        }
        // An Escape that came by itself was that key, unless a sequence goes on from it.
        let was_key =
            self.open == [ESC] && !bytes.first().is_some_and(|next| b"[O]P_".contains(next));
        let mut messages = if was_key { self.flush() } else { Vec::new() };
        for &byte in bytes {
            // A key such as Alt-[ looks like the beginning of a sequence, until the next key comes.
            let is_new_key = matches!(self.open[..], [ESC, b']' | b'P' | b'_'])
                && !b"1>G".contains(&byte)
                || self.open == b"\x1b[" && byte == b'q';
            if is_new_key || byte == ESC && matches!(self.open[..], [ESC] | [ESC, _]) {
                messages.extend(self.flush());
            }
            self.open.push(byte);
            if is_whole(&self.open) {
                messages.extend(self.flush());
            }
        }
        messages
    }

    /// How long to wait for more bytes before calling [`Self::flush`].
    pub fn timeout(&self) -> Option<Duration> {
        match self.open[..] {
            [] => None,
            [ESC] => Some(Duration::from_millis(40)),
            _ => (!self.open.starts_with(PASTE)).then_some(Duration::from_secs(1)),
        }
    }

    pub fn flush(&mut self) -> Vec<Message> {
        let sequence = std::mem::take(&mut self.open);
        self.follows_escape = sequence == [ESC];
        if is_answer(&sequence) {
            return vec![Message::Answer(String::from_utf8_lossy(&sequence).into_owned())];
        }
        let mut parser = termina::Parser::default();
        parser.parse(&sequence, false);
        std::iter::from_fn(|| parser.pop()).filter_map(event).filter_map(super::message).collect()
    }
}

fn is_answer(sequence: &[u8]) -> bool {
    matches!(
        sequence,
        [ESC, b']' | b'P' | b'_', _, ..] | [ESC, b'[', b'?', ..] | [ESC, b'[', b'6', .., b't']
    )
}

fn is_whole(sequence: &[u8]) -> bool {
    match sequence {
        _ if sequence.starts_with(PASTE) => sequence.ends_with(b"\x1b[201~"),
        [ESC] | [ESC, b'[' | b'O' | b']' | b'P' | b'_'] | [ESC, b'[', b'['] => false,
        [ESC, b']', b'1', ..] | [ESC, b'P', b'>', ..] | [ESC, b'_', b'G', ..] => {
            sequence.ends_with(b"\x07") || sequence.ends_with(b"\x1b\\")
        }
        // The oldest mouse reports have three raw bytes.
        [ESC, b'[', b'M', rest @ ..] => rest.len() == 3,
        [ESC, b'[', .., last] => !(0x20..0x40).contains(last),
        _ => str::from_utf8(sequence).err().is_none_or(|error| error.error_len().is_some()),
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

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IndexedRandom;

    use super::*;

    #[test]
    fn no_bytes_break_it_or_outlast_a_pause() {
        let random = &mut rand_pcg::Pcg32::seed_from_u64(1);
        for length in (0..50_000).map(|round| round % 14) {
            let alphabet = b"\x1b\x1b\x1b[[[]P_O<?>;;:0019MmuR~cy \\\x07\xe3";
            let mut decoder = Decoder::default();
            decoder.feed(&Vec::from_iter((0..length).map(|_| *alphabet.choose(random).unwrap())));
            decoder.feed(b" ");
            decoder.flush();
            let is_q = |message: &Message| matches!(message, Message::Key(key) if key.code == KeyCode::Char('q'));
            assert!(decoder.feed(b"q").iter().any(is_q));
        }
    }
}
