//! Finding a maze's rows among what surrounds them when a file is saved, pasted or programmed.
//!
//! From the outside in, that is `markdown`, `code`, `captions`, `indent`, `rulers` and
//! `number_lines`. What they set aside can still speak of the maze, in a `header` or in
//! `mentions`.

mod captions;
mod code;
mod escapes;
mod foreign;
mod header;
mod indent;
mod markdown;
mod mentions;
mod number_lines;
mod rows;
mod rulers;

pub(super) use escapes::unescape;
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
    doubtful: Doubtful,
    captions: Vec<&'a str>,
    /// The program before and after the maze.
    code: Vec<&'a str>,
    notes: Vec<String>,
}

/// How many of the lines that were set aside, and that touch the body, could be rows of it.
#[derive(Clone, Copy, Default)]
struct Doubtful {
    above: usize,
    below: usize,
}

impl<'a> TextBlock<'a> {
    /// All of the lines, with nothing set aside.
    pub fn whole(source: &'a str) -> Result<Self, ReadError> {
        // Spreadsheets and DOS leave an end-of-file mark.
        let text = source.trim_end_matches('\x1a').trim_matches(['\n', '\r']);
        let lines: Vec<_> = lines(text).take(MAX_LINES + 1).collect();
        if lines.len() > MAX_LINES {
            return Err(Problem::TooManyLines(MAX_LINES).into());
        }
        let (body, (doubtful, captions, code, notes)) = (0..lines.len(), Default::default());
        Ok(Self { source, lines, body, doubtful, captions, code, notes })
    }

    /// Sets aside all but numbers, which some formats have as their own.
    pub fn unwrap(source: &'a str, options: &Options) -> Result<Self, ReadError> {
        let mut block = Self::whole(source)?;
        markdown::enter_fence(&mut block)?;
        if !block.rows().filled().next().is_some_and(is_heading) {
            block.enter_code()?;
        }
        markdown::enter_quotation(&mut block);
        captions::set_aside(&mut block, options);
        markdown::enter_table(&mut block);
        indent::level_with_first_row(&mut block);
        block.require_rows()?;
        Ok(block)
    }

    /// Sets aside rulers, and takes the lines of numbers above and below the maze.
    pub fn take_numbers(&mut self) -> Result<Header, ReadError> {
        rulers::set_aside(self);
        let header = number_lines::take(self);
        header.require_within_limit()?;
        self.require_rows()?;
        Ok(header)
    }

    pub fn rows(&self) -> Rows<'_> {
        Rows { source: self.source, all: &self.lines[self.body.clone()] }
    }

    /// The rows with the captions that could be rows too, and the first of those.
    pub(in crate::read) fn with_doubtful_captions(&self) -> Option<(Rows<'_>, &'a str)> {
        let Doubtful { above, below } = self.doubtful;
        let first = if above > 0 { self.body.start - above } else { self.body.end };
        let all = &self.lines[self.body.start - above..self.body.end + below];
        (above + below > 0).then(|| (Rows { source: self.source, all }, self.lines[first]))
    }

    /// The coordinates that captions or code give for the ends.
    pub(in crate::read) fn stated_ends(&self) -> Option<Stated> {
        mentions::ends(self.asides())
    }

    /// The symbol that captions or code give for walls.
    pub(in crate::read) fn stated_wall(&self) -> Option<String> {
        mentions::wall(self.asides())
    }

    fn asides(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.captions.iter().chain(&self.code).copied()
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
        if body.start != self.body.start {
            self.doubtful.above = 0;
        }
        if body.end != self.body.end {
            self.doubtful.below = 0;
        }
        self.body = body;
    }

    /// The index of the body's first line that is not blank.
    fn first_filled(&self) -> usize {
        self.body.start + self.rows().all.iter().take_while(|line| is_blank(line)).count()
    }

    /// Takes the rows from a list or a string, if the text is a program or JSON.
    fn enter_code(&mut self) -> Result<(), ReadError> {
        let (Some(first), Some(last)) = (self.rows().all.first(), self.rows().all.last()) else {
            return Ok(());
        };
        let text = &self.source[offset(self.source, first)..offset(self.source, last) + last.len()];
        let literal =
            code::maze_in(text).map_err(|(line, problem)| self.rows().error_on(line, problem))?;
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
