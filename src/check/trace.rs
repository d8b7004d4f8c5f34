//! What another program printed about its search: one event a line.

use std::io::{self, Read};
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::route::Spot;
use crate::maze::{End, Maze};
use crate::read::{Notation, Numbers};
use crate::search::Solver;

const MAX_LINES: usize = 10_000_000;
const MAX_BYTES: u64 = 1 << 30;
/// The rest of a longer note is dropped.
const MAX_NOTE: usize = 200;
/// Later notes are dropped once this much of them is kept.
const MAX_NOTES: usize = 64 << 20;

/// A line of a trace. The pairs are as written; a [`Notation`] turns them into cells.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Line {
    Visit([i32; 2], Belief),
    Queue([i32; 2], Belief),
    Drop([i32; 2]),
    Path([i32; 2]),
    Step,
    /// Its text, as a range of the trace's notes.
    Note(Range<u32>),
}

/// The distance that a program gave, if it gave one. This keeps a line to 16 bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Belief(f32);

impl Belief {
    pub fn get(self) -> Option<f64> {
        (!self.0.is_nan()).then_some(self.0.into())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Progress {
    #[default]
    Reading,
    Complete,
    /// Reading stopped at the limit.
    CutOff,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    /// Line N of the file is item N - 1.
    pub lines: Vec<Line>,
    pub progress: Progress,
    notes: String,
    bytes: u64,
    /// The beginning of a line whose end has not arrived.
    partial: Vec<u8>,
    last_line_end: u8,
}

impl Trace {
    pub fn note(&self, range: &Range<u32>) -> &str {
        &self.notes[range.start as usize..range.end as usize]
    }

    /// The number of the first line that visits or queues a cell, and that cell.
    pub fn origin(&self, notation: Notation) -> Option<(usize, Spot)> {
        (1..).zip(&self.lines).find_map(|(number, line)| match *line {
            Line::Visit(pair, _) | Line::Queue(pair, _) => Some((number, notation.spot(pair))),
            _ => None,
        })
    }

    /// A correct search to play beside it, from the same end.
    pub fn rival(&self, maze: &Maze, notation: Notation) -> Solver {
        let origin =
            self.origin(notation).and_then(|(_, spot)| maze.grid().floor(spot.point()).ok());
        let from =
            if origin.is_some_and(|origin| maze.is_goal(origin)) { End::Goal } else { End::Start };
        Solver { from, ..Solver::cheapest_for(maze.grid()) }
    }

    /// What to tell the user, if reading stopped early.
    pub fn limit_notice(&self) -> Option<String> {
        let notice = || {
            format!(
                "Stopped reading after line {}: the limit is {MAX_LINES} lines or 1 GiB.",
                self.lines.len()
            )
        };
        (self.progress == Progress::CutOff).then(notice)
    }

    /// Adds the next piece of the text, which may end in mid-line. An empty piece ends the trace.
    pub fn feed(&mut self, piece: &[u8]) {
        self.bytes += piece.len() as u64;
        let mut partial = std::mem::take(&mut self.partial);
        let mut rest = piece;
        while let Some(end) = memchr::memchr2(b'\n', b'\r', rest) {
            let ends_crlf =
                end == 0 && rest[0] == b'\n' && partial.is_empty() && self.last_line_end == b'\r';
            self.last_line_end = rest[end];
            if !partial.is_empty() {
                partial.extend(&rest[..end]);
                self.push(&std::mem::take(&mut partial));
            } else if !ends_crlf {
                self.push(&rest[..end]);
            }
            rest = &rest[end + 1..];
        }
        partial.extend(rest);
        partial.truncate(MAX_NOTE);
        if piece.is_empty() && !partial.is_empty() {
            self.push(&partial);
        }
        self.partial = partial;
        if self.bytes > MAX_BYTES {
            self.progress = Progress::CutOff;
        } else if piece.is_empty() && self.progress == Progress::Reading {
            self.progress = Progress::Complete;
        }
    }

    fn push(&mut self, text: &[u8]) {
        if self.lines.len() == MAX_LINES {
            self.progress = Progress::CutOff;
            return;
        }
        let line = event(text).unwrap_or_else(|| {
            let start = self.notes.len();
            if start < MAX_NOTES {
                self.notes
                    .push_str(String::from_utf8_lossy(&text[..text.len().min(MAX_NOTE)]).trim());
            }
            Line::Note(start as u32..self.notes.len() as u32)
        });
        self.lines.push(line);
    }
}

/// Calls `take` with each piece of `source` as it arrives, in UTF-8, until it says to stop.
pub(crate) fn read_pieces(
    source: impl Read,
    mut take: impl FnMut(&[u8]) -> Progress,
) -> io::Result<()> {
    // PowerShell redirects a program's output as UTF-16.
    let mut source =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    let mut piece = vec![0; 1 << 16];
    loop {
        match source.read(&mut piece) {
            Ok(length) if take(&piece[..length]) != Progress::Reading => return Ok(()),
            Err(error) if error.kind() != io::ErrorKind::Interrupted => return Err(error),
            _ => {}
        }
    }
}

fn event(text: &[u8]) -> Option<Line> {
    let text = text.trim_ascii();
    let (verb, rest) =
        text.split_at(text.iter().take_while(|byte| byte.is_ascii_alphabetic()).count());
    if verb == b"step" {
        return rest.is_empty().then_some(Line::Step);
    }
    let mut numbers = Numbers::new(rest);
    let pair = numbers.pair().filter(|_| verb.is_empty() || !rest[0].is_ascii_digit())?;
    let belief = Belief(match numbers.next() {
        Some(whole) if numbers.rest().is_empty() => whole as f32,
        Some(_) => return None,
        None if numbers.rest().is_empty() => f32::NAN,
        None => {
            str::from_utf8(numbers.rest()).ok()?.parse().ok().filter(|own: &f32| !own.is_nan())?
        }
    });
    match (verb, belief.get()) {
        (b"" | b"visit", _) => Some(Line::Visit(pair, belief)),
        (b"queue", _) => Some(Line::Queue(pair, belief)),
        (b"drop", None) => Some(Line::Drop(pair)),
        (b"path", None) => Some(Line::Path(pair)),
        _ => None,
    }
}
