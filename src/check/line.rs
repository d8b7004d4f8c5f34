//! One line of a trace, as people print it.

use std::ops::Range;

use crate::read::Numbers;

/// The pairs are as written; a [`Task`](super::Task) turns them into cells.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Line {
    Visit([i32; 2], Belief, StateId),
    Queue([i32; 2], Belief, StateId),
    Drop([i32; 2]),
    Path([i32; 2]),
    Step,
    /// Its text, as a range of the trace's notes.
    Note(Range<u32>),
}

/// The distance that a program gave, if it gave one. This keeps a line to 16 bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Belief(f32);

/// The words after a line's numbers, as the trace has numbered them. 0 is none.
pub(crate) type StateId = u16;

impl Belief {
    const NONE: Self = Self(f32::NAN);

    pub fn get(self) -> Option<f64> {
        (!self.0.is_nan()).then_some(self.0.into())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Unspoken,
    Visit,
    Queue,
    Drop,
    Path,
}

/// How many of the verbs, after the first, are the documented ones.
const OWN_VERBS: usize = 4;
const VERBS: [(&str, Verb); 15] = [
    ("", Verb::Unspoken),
    ("visit", Verb::Visit),
    ("queue", Verb::Queue),
    ("drop", Verb::Drop),
    ("path", Verb::Path),
    ("visited", Verb::Visit),
    ("visiting", Verb::Visit),
    ("current", Verb::Visit),
    ("exploring", Verb::Visit),
    ("expanding", Verb::Visit),
    ("pop", Verb::Visit),
    ("popped", Verb::Visit),
    ("push", Verb::Queue),
    ("pushed", Verb::Queue),
    ("queued", Verb::Queue),
];

/// What follows a verb.
struct Fields<'a> {
    pair: [i32; 2],
    belief: Belief,
    state: &'a [u8],
}

impl Line {
    /// The cell that it visits or queues.
    #[inline]
    pub fn entry(&self) -> Option<[i32; 2]> {
        match *self {
            Self::Visit(pair, ..) | Self::Queue(pair, ..) => Some(pair),
            _ => None,
        }
    }

    /// `None` for a note. `number` gives a state its id.
    pub(super) fn event(text: &[u8], number: impl FnOnce(&[u8]) -> StateId) -> Option<Self> {
        let text = text.trim_ascii();
        if text.eq_ignore_ascii_case(b"step") {
            return Some(Self::Step);
        }
        let (verb, Fields { pair, belief, state }) = match verb(text) {
            Some((verb, rest)) => (verb, Fields::in_order(rest).or_else(|| Fields::by_name(rest))?),
            None => (Verb::Unspoken, Fields::by_name(text)?),
        };
        let id = || if state.is_empty() { 0 } else { number(state) };
        match verb {
            // "3 4 cells left" is a note.
            Verb::Unspoken if !state.is_empty() && belief.get().is_none() => None,
            Verb::Unspoken | Verb::Visit => Some(Self::Visit(pair, belief, id())),
            Verb::Queue => Some(Self::Queue(pair, belief, id())),
            _ if belief.get().is_some() => None,
            Verb::Drop => Some(Self::Drop(pair)),
            Verb::Path => Some(Self::Path(pair)),
        }
    }
}

/// Whether a note has an event's verb, and so may have been meant for one.
pub(super) fn is_like_an_event(note: &str) -> bool {
    let has_verb =
        |(word, _)| VERBS[1..=OWN_VERBS].iter().any(|(name, _)| name.eq_ignore_ascii_case(word));
    let is_summary =
        ["length", "size", "cost", "cells", "found"].iter().any(|word| note.contains(word));
    note.split_once([' ', ':']).is_some_and(has_verb) && !is_summary
}

fn verb(text: &[u8]) -> Option<(Verb, &[u8])> {
    let (word, rest) =
        text.split_at(text.iter().take_while(|byte| byte.is_ascii_alphabetic()).count());
    let &(_, verb) = VERBS.iter().find(|(name, _)| word.eq_ignore_ascii_case(name.as_bytes()))?;
    let is_parted = word.is_empty() || !rest.first()?.is_ascii_digit();
    is_parted.then_some((verb, rest.strip_prefix(b":").unwrap_or(rest)))
}

impl<'a> Fields<'a> {
    /// `3 4 7 east`
    fn in_order(text: &'a [u8]) -> Option<Self> {
        let mut numbers = Numbers::new(text);
        let pair = numbers.pair()?;
        let (belief, state) = match (numbers.next(), numbers.rest()) {
            (Some(whole), state) => (Belief(whole as f32), state),
            (None, []) => (Belief::NONE, &[][..]),
            (None, rest) => Self::distance(str::from_utf8(rest).ok()?)?,
        };
        // More numbers are more cells, or another dimension.
        (!state.first().is_some_and(u8::is_ascii_digit)).then_some(Self { pair, belief, state })
    }

    /// `x=3, y=4, d=7 east`
    fn by_name(text: &'a [u8]) -> Option<Self> {
        let text = str::from_utf8(text).ok()?;
        let ((first, one), text) = field(text)?;
        let ((second, other), text) = field(text)?;
        let is_x = |name: &str| is_one_of(name, &["x", "c", "col", "column"]);
        let is_y = |name: &str| is_one_of(name, &["y", "r", "row"]);
        let mut pair = [one.parse().ok()?, other.parse().ok()?];
        // A row and a column keep their order, which is what `--row-col` is for.
        if is_one_of(first, &["y"]) {
            pair.reverse();
        }
        let (belief, state) = Self::distance(text)?;
        (is_x(first) && is_y(second) || is_y(first) && is_x(second)).then_some(Self {
            pair,
            belief,
            state,
        })
    }

    /// `7.5 east`, `d=7 east` or `east`
    fn distance(text: &'a str) -> Option<(Belief, &'a [u8])> {
        let is_distance = |name| is_one_of(name, &["d", "g", "dist", "distance", "cost"]);
        let (word, state) = match field(text) {
            Some(((name, value), state)) if is_distance(name) => (value, state),
            _ => value(text),
        };
        Some(match word.parse::<f32>() {
            Ok(distance) if distance.is_nan() => return None,
            Ok(distance) => (Belief(distance), state.as_bytes()),
            Err(_) => (Belief::NONE, text.as_bytes()),
        })
    }
}

fn is_one_of(name: &str, names: &[&str]) -> bool {
    names.iter().any(|own| own.eq_ignore_ascii_case(name))
}

fn is_gap(symbol: char) -> bool {
    symbol.is_whitespace() || ",;()[]{}".contains(symbol)
}

/// A name and its value, and what comes after them.
fn field(text: &str) -> Option<((&str, &str), &str)> {
    let (name, rest) = text.split_once(['=', ':'])?;
    let (value, rest) = value(rest);
    Some(((name.trim_matches(is_gap), value), rest))
}

fn value(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(is_gap);
    let (word, rest) = text.split_once(is_gap).unwrap_or((text, ""));
    (word, rest.trim_start_matches(is_gap))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<([i32; 2], Option<f64>, String)> {
        let mut state = String::new();
        let line = Line::event(text.as_bytes(), |words| {
            state = String::from_utf8_lossy(words).into_owned();
            1
        });
        let Line::Visit(pair, belief, _) = line? else { return None };
        Some((pair, belief.get(), state))
    }

    #[test]
    fn a_visit_is_read_as_people_print_it() {
        for (text, distance, state) in [
            ("(3, 4)", None, ""),
            ("[3, 4]", None, ""),
            ("3,4,7", Some(7.0), ""),
            ("Visit x=3 y=4 d=7", Some(7.0), ""),
            ("Popped y=4 x=3", None, ""),
            ("x: 3, y: 4", None, ""),
            ("visiting: (3, 4) dist=7.5", Some(7.5), ""),
            ("(3, 4, 7.5)", Some(7.5), ""),
            ("visit 3 4 7 east", Some(7.0), "east"),
            ("visit 3 4 keys=ab", None, "keys=ab"),
        ] {
            assert_eq!(read(text), Some(([3, 4], distance, state.to_owned())), "{text}");
        }
        for note in
            ["3 4 cells left", "visit None 3", "visit3 4", "w=3 h=4", "3 4 5 6", "visit", "3 4 nan"]
        {
            assert_eq!(read(note), None, "{note}");
        }
        assert_eq!(size_of::<Line>(), 16);
    }
}
