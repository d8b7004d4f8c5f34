//! Finding a maze's rows among what surrounds them when a file is saved, pasted or programmed.
//!
//! From the outside in, that is a Markdown fence, `code`, `captions`, `rulers` and a `header`.

mod captions;
mod code;
mod foreign;
mod header;
mod named_ends;
mod rows;
mod rulers;

pub(super) use header::Header;
pub(crate) use rows::Rows;
pub(super) use rows::{is_blank, lines, place};

use std::ops::Range;

use super::conventions::is_heading;
use super::ends::Stated;
use super::{Foreign, Options, Problem, ReadError};
use crate::words::{count, excerpt};
use rows::offset;

/// A line costs 16 bytes to list, however short it is.
const MAX_LINES: usize = 1 << 26;
/// Further captions are only counted.
const CAPTIONS_QUOTED: usize = 3;
/// Further captions are not a title to keep.
const TITLE_LINES: usize = 20;

/// A text, as the rows of its maze and what was set aside around them.
pub(crate) struct TextBlock<'a> {
    source: &'a str,
    lines: Vec<&'a str>,
    /// The lines that are the maze.
    body: Range<usize>,
    /// How many of the captions that touch it, above and below, are shaped like its rows.
    doubtful: [usize; 2],
    captions: Vec<&'a str>,
    /// The program before and after the maze.
    code: Vec<&'a str>,
    notes: Vec<String>,
}

impl<'a> TextBlock<'a> {
    /// Sets aside all but numbers, which some formats have as their own.
    pub fn unwrap(source: &'a str, options: &Options) -> Result<Self, ReadError> {
        // Spreadsheets and DOS leave an end-of-file mark.
        let text = source.trim_end_matches('\x1a').trim_matches(['\n', '\r']);
        let lines: Vec<_> = lines(text).take(MAX_LINES + 1).collect();
        if lines.len() > MAX_LINES {
            return Err(Problem::TooManyLines(MAX_LINES).into());
        }
        let (captions, code, notes) = Default::default();
        let body = 0..lines.len();
        let mut block = Self { source, lines, body, doubtful: [0; 2], captions, code, notes };
        block.enter_fence()?;
        if !block.rows().filled().next().is_some_and(is_heading) {
            block.enter_code()?;
        }
        captions::set_aside(&mut block, options);
        block.require_rows()?;
        Ok(block)
    }

    /// Sets aside rulers, and takes the lines of numbers above and below the maze.
    pub fn take_numbers(&mut self) -> Result<Header, ReadError> {
        rulers::set_aside(self);
        let header = Header::take(self)?;
        self.require_rows()?;
        Ok(header)
    }

    pub fn rows(&self) -> Rows<'_> {
        Rows { source: self.source, all: &self.lines[self.body.clone()] }
    }

    /// The rows with the captions that could be rows too, and the first of those.
    pub(in crate::read) fn with_doubtful_captions(&self) -> Option<(Rows<'_>, &'a str)> {
        let [above, below] = self.doubtful;
        let first = if above > 0 { self.body.start - above } else { self.body.end };
        let all = &self.lines[self.body.start - above..self.body.end + below];
        (above + below > 0).then(|| (Rows { source: self.source, all }, self.lines[first]))
    }

    /// The coordinates that captions or code give for the ends.
    pub(in crate::read) fn stated_ends(&self) -> Option<Stated> {
        named_ends::find(self.captions.iter().chain(&self.code).copied())
    }

    pub(in crate::read) fn title(&self) -> impl Iterator<Item = String> {
        self.captions.iter().take(TITLE_LINES).map(|line| line.trim().to_owned())
    }

    pub(in crate::read) fn notes(&self) -> impl Iterator<Item = String> {
        let quote = |line: &&str| format!("passed over the text \"{}\"", excerpt(line.trim()));
        let unquoted = self.captions.len().saturating_sub(CAPTIONS_QUOTED);
        let others =
            (unquoted > 0).then(|| format!("passed over {} of text", count(unquoted, "more line")));
        let captions = self.captions.iter().take(CAPTIONS_QUOTED).map(quote).chain(others);
        captions.chain(self.notes.iter().cloned())
    }

    fn require_rows(&self) -> Result<(), ReadError> {
        let problem = if self.captions.is_empty() { Problem::Empty } else { Foreign::Words.into() };
        self.rows().filled().next().map(drop).ok_or(problem.into())
    }

    /// Narrows the body to these of its own lines, less any empty ones at its edges.
    fn narrow(&mut self, kept: Range<usize>) {
        let mut body = self.body.start + kept.start..self.body.start + kept.end;
        let is_empty = |line: &&&str| line.is_empty();
        body.start += self.lines[body.clone()].iter().take_while(is_empty).count();
        body.end -= self.lines[body.clone()].iter().rev().take_while(is_empty).count();
        // A caption that no longer touches the body cannot be a row of it.
        self.doubtful[0] *= usize::from(body.start == self.body.start);
        self.doubtful[1] *= usize::from(body.end == self.body.end);
        self.body = body;
    }

    /// Keeps what is inside a Markdown fence. What is outside is captions.
    fn enter_fence(&mut self) -> Result<(), ReadError> {
        let fences = |mark: &str| {
            let is_fence = |line: &str| {
                let language = line.trim().strip_prefix(mark);
                language.is_some_and(|name| name.chars().all(|letter| letter.is_ascii_lowercase()))
            };
            (0..self.lines.len()).filter(|&index| is_fence(self.lines[index])).collect::<Vec<_>>()
        };
        if memchr::memchr2(b'`', b'~', self.source.as_bytes()).is_none() {
            return Ok(());
        }
        let (ticks, tildes) = (fences("```"), fences("~~~"));
        let inside = match (&ticks[..], &tildes[..]) {
            (&[open, close], _) => open + 1..close,
            (&[open], _) if open + 1 == self.lines.len() => 0..open,
            (&[open], _) => open + 1..self.lines.len(),
            (&[_, _, second, ..], _) => {
                return Err(self.rows().error_on(self.lines[second], Problem::SeveralMazes));
            }
            // Three tildes could be a row of water, but only in a maze three cells wide.
            (_, &[open, close]) if self.lines[open + 1].trim().len() != 3 => open + 1..close,
            _ => return Ok(()),
        };
        let above = self.lines.iter().take(inside.start.saturating_sub(1));
        let outside = above.chain(self.lines.iter().skip(inside.end + 1));
        self.captions.extend(outside.filter(|line| !is_blank(line)));
        self.narrow(inside);
        Ok(())
    }

    /// Takes the rows from a list or a string, if the text is a program or JSON.
    fn enter_code(&mut self) -> Result<(), ReadError> {
        let (Some(first), Some(last)) = (self.rows().all.first(), self.rows().all.last()) else {
            return Ok(());
        };
        let text = &self.source[offset(self.source, first)..offset(self.source, last) + last.len()];
        let literal = code::maze_in(text)
            .map_err(|second| self.rows().error_on(second, Problem::SeveralMazes))?;
        let Some(code::Literal { rows, around }) = literal else {
            return foreign::kind_of(text).map_or(Ok(()), |kind| Err(kind.into()));
        };
        let is_title = |line: &&str| !code::is_code(line);
        let title = lines(around[0]).take_while(is_title).filter(|line| !is_blank(line));
        self.captions.extend(title);
        if around.iter().flat_map(|code| lines(code)).any(code::says_more_than_a_name) {
            let line = place(self.source, rows[0]).0;
            self.notes.push(format!(
                "took the maze from line {line}, and passed over the code around it"
            ));
        }
        self.code.extend(around);
        (self.body, self.lines) = (0..rows.len(), rows);
        self.narrow(0..self.lines.len());
        Ok(())
    }
}
