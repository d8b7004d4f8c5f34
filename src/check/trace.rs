//! What another program printed about its search: one event a line.

use std::collections::HashMap;
use std::io::{self, Read};
use std::ops::Range;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::line::StateId;
use super::route::Spot;
use super::{Expect, Line, Task};
use crate::maze::End;
use crate::search::{Algorithm, Solver};

const MAX_LINES: usize = 10_000_000;
const MAX_BYTES: u64 = 1 << 30;
/// The rest of a longer note is dropped.
const MAX_NOTE: usize = 200;
/// Later notes are dropped once this much of them is kept.
const MAX_NOTES: usize = 64 << 20;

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
    /// Each different state, at its id less one. Any past the last id are dropped.
    states: Vec<String>,
    state_ids: HashMap<Vec<u8>, StateId>,
    bytes: u64,
    /// The beginning of a line whose end has not arrived.
    partial: Vec<u8>,
    last_line_end: u8,
}

impl Trace {
    /// Reads all of it, or up to the limit.
    pub fn read(source: impl Read) -> io::Result<Self> {
        let mut trace = Self::default();
        read_pieces(source, |piece| {
            trace.feed(piece);
            trace.progress
        })?;
        Ok(trace)
    }

    pub fn note(&self, range: &Range<u32>) -> &str {
        &self.notes[range.start as usize..range.end as usize]
    }

    /// The words after a line's numbers.
    pub fn state(&self, line: &Line) -> Option<&str> {
        let (Line::Visit(_, _, id) | Line::Queue(_, _, id)) = *line else { return None };
        Some(&self.states[usize::from(id.checked_sub(1)?)])
    }

    /// Each note that is not blank, with the number of its line.
    pub fn notes(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(&self.lines).filter_map(|(number, line)| match line {
            Line::Note(range) if !range.is_empty() => Some((number, self.note(range))),
            _ => None,
        })
    }

    /// The notes after its last event, the last first.
    pub fn closing_notes(&self) -> impl Iterator<Item = &str> {
        let lines = self.lines.iter().rev().filter(|&line| *line != Line::Step);
        let notes = lines.map_while(|line| {
            if let Line::Note(range) = line { Some(self.note(range)) } else { None }
        });
        notes.filter(|note| !note.is_empty())
    }

    /// The number of the first line that visits or queues a cell, and that cell.
    pub fn origin(&self, task: Task) -> Option<(usize, Spot)> {
        (1..).zip(&self.lines).find_map(|(number, line)| Some((number, task.spot(line.entry()?))))
    }

    /// A correct search to play beside it, from the same end.
    pub fn rival(&self, task: Task) -> Solver {
        let grid = task.maze.grid();
        let origin = self.origin(task).and_then(|(_, spot)| grid.floor(spot.point()).ok());
        let is_from_goal = origin.is_some_and(|origin| task.maze.is_goal(origin));
        let solver = match task.rubric.expect {
            Expect::FewestMoves => Algorithm::Bfs.into(),
            _ => Solver::cheapest_for(grid),
        };
        Solver { from: if is_from_goal { End::Goal } else { End::Start }, ..solver }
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

    fn number_state(&mut self, state: &[u8]) -> StateId {
        let state = &state[..state.len().min(MAX_NOTE)];
        self.state_ids.get(state).copied().unwrap_or_else(|| {
            let Ok(id) = StateId::try_from(self.states.len() + 1) else { return 0 };
            self.states.push(String::from_utf8_lossy(state).into_owned());
            self.state_ids.insert(state.to_vec(), id);
            id
        })
    }

    fn push(&mut self, text: &[u8]) {
        if self.lines.len() == MAX_LINES {
            self.progress = Progress::CutOff;
            return;
        }
        let line = Line::event(text, |state| self.number_state(state)).unwrap_or_else(|| {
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
