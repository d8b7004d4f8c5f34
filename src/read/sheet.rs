//! The rows of a maze, without what surrounds them when a file is saved or pasted.

use super::conventions::{self, fold};
use super::{Options, ReadError};
use crate::maze::Point;
use crate::words::excerpt;

const QUOTES: [char; 2] = ['"', '\''];
const OPENERS: [char; 2] = ['[', '{'];
const CLOSERS: [char; 4] = [']', '}', ',', ';'];
const MAP_HEADER: &str = "type ";
const MAX_CAPTIONS: usize = 20;

/// A stretch of lines. It holds no list of them, so a billion empty lines cost no memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sheet<'a> {
    pub body: &'a str,
    pub first_line: usize,
    /// Whether the rows are literals copied from a program.
    wrapped: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Row<'a> {
    pub line: usize,
    /// The bytes before `text` on its line.
    pub indent: usize,
    pub text: &'a str,
}

/// Splits at LF, CRLF or CR.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        let (line, after) = split_first_line(rest)?;
        rest = after;
        Some(line)
    })
}

fn split_first_line(text: &str) -> Option<(&str, &str)> {
    let Some(end) = memchr::memchr2(b'\n', b'\r', text.as_bytes()) else {
        return (!text.is_empty()).then_some((text, ""));
    };
    let next = if text[end..].starts_with("\r\n") { end + 2 } else { end + 1 };
    Some((&text[..end], &text[next..]))
}

/// The last line, and what comes before it without the line's end.
fn split_last_line(text: &str) -> (&str, &str) {
    let start = memchr::memrchr2(b'\n', b'\r', text.as_bytes()).map_or(0, |end| end + 1);
    (text[..start].trim_end_matches(['\n', '\r']), &text[start..])
}

impl<'a> Sheet<'a> {
    /// Sets aside empty lines, fences, titles and captions, with a note for each line of words.
    pub fn new(text: &'a str, options: &Options) -> Result<(Self, Vec<String>), ReadError> {
        // Spreadsheets and DOS leave an end-of-file mark.
        let mut sheet = Self::bare(text.trim_end_matches(['\n', '\r', '\x1a']), 1);
        let mut notes = Vec::new();
        let mut is_aside = |line: &str, neighbour: &str| {
            let is_prose =
                notes.len() < MAX_CAPTIONS && !is_fence(line) && is_prose(line, neighbour, options);
            if is_prose {
                notes.push(format!("passed over the text \"{}\"", excerpt(line.trim())));
            }
            is_prose || is_fence(line)
        };
        loop {
            let top = sheet.without_blank_top();
            let Some((line, rest)) = split_first_line(top.body) else { break };
            sheet = match line.split_once('=') {
                Some((name, value)) if is_literal(value) => top.from(&top.body[name.len() + 1..]),
                _ if !line.trim_start().starts_with(MAP_HEADER)
                    && is_aside(line, lines(rest).next().unwrap_or_default()) =>
                {
                    top.from(rest)
                }
                _ => break,
            };
        }
        // The rows of a Moving AI map can spell words.
        let is_map = sheet.body.trim_start().starts_with(MAP_HEADER);
        while let (rest, line) = split_last_line(sheet.tight_end())
            && !rest.is_empty()
            && (is_fence(line) || !is_map && is_aside(line, split_last_line(rest).1))
        {
            sheet.body = rest;
        }
        sheet = sheet.from(sheet.body.trim_start_matches(['\n', '\r']));
        let content = sheet.body.trim_start();
        if content.is_empty() {
            return Err(ReadError::new(
                "there is no maze in it; draw one with * for walls, S for the start and G for the goal",
            ));
        }
        sheet.wrapped = content.starts_with(QUOTES) || content.starts_with(OPENERS);
        Ok((sheet, notes))
    }

    /// Lines that are taken as they stand.
    pub fn bare(body: &'a str, first_line: usize) -> Self {
        Self { body, first_line, wrapped: false }
    }

    /// The sheet from `tail` on, which must be the end of its body.
    fn from(self, tail: &'a str) -> Self {
        let skipped = &self.body[..self.body.len() - tail.len()];
        let partial = !skipped.is_empty() && !skipped.ends_with(['\n', '\r']);
        Self {
            body: tail,
            first_line: self.first_line + lines(skipped).count() - usize::from(partial),
            ..self
        }
    }

    /// The body up to the end of its last line that is not blank.
    fn tight_end(self) -> &'a str {
        let ink = self.body.trim_end().len();
        &self.body[..ink + lines(&self.body[ink..]).next().map_or(0, str::len)]
    }

    /// The sheet without lines of spaces above and below it. In a character grid they may be floor.
    pub fn tight(self) -> Self {
        Self { body: self.tight_end(), ..self }.without_blank_top()
    }

    pub fn without_blank_top(self) -> Self {
        let ink = self.body.len() - self.body.trim_start().len();
        let start = self.body[..ink].rfind(['\n', '\r']).map_or(0, |end| end + 1);
        self.from(&self.body[start..])
    }

    /// The sheet without its first lines, and any empty ones after those.
    pub fn skip(self, count: usize) -> Self {
        let rest = (0..count)
            .fold(self.body, |rest, _| split_first_line(rest).map_or("", |(_, rest)| rest));
        let rest = rest.trim_start_matches(['\n', '\r']);
        let wrapped = self.wrapped || rest.trim_start().starts_with(QUOTES);
        Self { wrapped, ..self.from(rest) }
    }

    pub fn rows(self) -> impl Iterator<Item = Row<'a>> + Clone {
        lines(self.body).zip(self.first_line..).map(move |(whole, line)| {
            let text = if self.wrapped { unwrap(whole) } else { whole };
            Row { line, indent: text.as_ptr().addr() - whole.as_ptr().addr(), text }
        })
    }

    /// An error about the symbol at `point`, where 0,0 is the first symbol of the first row.
    pub fn error_at(self, point: Point, message: impl Into<String>) -> ReadError {
        let indent = self.rows().nth(point.y as usize).map_or(0, |row| row.indent);
        ReadError::at(self.first_line + point.y as usize, indent + point.x as usize + 1, message)
    }
}

/// A row without the brackets, quotes and comma around it. Quoted CSV fields keep their quotes.
fn unwrap(line: &str) -> &str {
    let is_space = char::is_whitespace;
    let row = line.trim_start_matches(|c| is_space(c) || OPENERS.contains(&c));
    let row = row.trim_end_matches(|c| is_space(c) || CLOSERS.contains(&c));
    let quoted = |quote| {
        row.strip_prefix(quote)?.strip_suffix(quote).filter(|inner: &&str| !inner.contains(quote))
    };
    QUOTES.into_iter().find_map(quoted).unwrap_or(row)
}

/// Whether the right side of an assignment begins a list and holds its first row.
fn is_literal(value: &str) -> bool {
    value.trim_start().starts_with(OPENERS) && !unwrap(value).is_empty()
}

fn is_fence(line: &str) -> bool {
    let line = line.trim();
    ["```", "~~~", "\"\"\"", "'''"].iter().any(|fence| line.starts_with(fence))
        || line.contains(['[', ']', '{', '}']) && unwrap(line).is_empty()
}

/// Whether the line has a word that a row of a maze would not spell.
fn is_prose(line: &str, neighbour: &str, options: &Options) -> bool {
    // With --wall any letter can be floor, so only a line of another length stands apart.
    if options.wall.is_some() && line.chars().count() == neighbour.chars().count() {
        return false;
    }
    let is_letter = |symbol: &char| {
        !conventions::WALLS.contains(*symbol)
            && !options.is_wall(*symbol)
            && !options.is_end(*symbol)
    };
    line.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| word.len() > 1).any(|word| {
        let mut letters: Vec<char> = word.chars().take(16).map(fold).filter(is_letter).collect();
        letters.sort_unstable();
        letters.dedup();
        let foreign = letters.iter().filter(|&&letter| !conventions::is_marker(letter)).count();
        foreign >= 2 || letters.len() >= 3 && letters.iter().any(|letter| letter.is_lowercase())
    })
}
