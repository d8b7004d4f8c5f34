//! Lines of text that still know where in the file they stand.

use crate::read::{Problem, ReadError};

/// Each row is a slice of `source`, so any part of one can be traced to its line and column.
#[derive(Clone, Copy)]
pub(crate) struct Rows<'a> {
    pub(super) source: &'a str,
    pub(crate) all: &'a [&'a str],
}

/// Splits at LF, CRLF or CR.
pub(in crate::read) fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        let end = memchr::memchr2(b'\n', b'\r', rest.as_bytes());
        let (line, after) = rest.split_at(end.or((!rest.is_empty()).then_some(rest.len()))?);
        rest = after.strip_prefix("\r\n").or(after.get(1..)).unwrap_or_default();
        Some(line)
    })
}

/// Where `part`, a slice of `source`, begins in it.
pub(super) fn offset(source: &str, part: &str) -> usize {
    part.as_ptr().addr() - source.as_ptr().addr()
}

/// The line and column, from 1, at which `part` begins. It is a slice of `source`.
pub(in crate::read) fn place(source: &str, part: &str) -> (usize, usize) {
    let before = &source[..offset(source, part)];
    let (above, left) = before.split_at(before.rfind(['\n', '\r']).map_or(0, |end| end + 1));
    (lines(above).count() + 1, left.chars().count() + 1)
}

pub(in crate::read) fn is_blank(line: &str) -> bool {
    !line.as_bytes().first().is_some_and(u8::is_ascii_graphic) && line.trim_start().is_empty()
}

impl<'a> Rows<'a> {
    /// Without lines of spaces above and below. In a character grid those may be floor.
    pub(in crate::read) fn tight(self) -> Self {
        let first = self.all.iter().position(|row| !is_blank(row)).unwrap_or(0);
        let end = self.all.iter().rposition(|row| !is_blank(row)).map_or(0, |last| last + 1);
        Self { all: &self.all[first..end], ..self }
    }

    pub(in crate::read) fn skip(self, count: usize) -> Self {
        Self { all: self.all.get(count..).unwrap_or_default(), ..self }
    }

    /// The rows that are not blank.
    pub(in crate::read) fn filled(self) -> impl DoubleEndedIterator<Item = &'a str> + Clone {
        self.all.iter().copied().filter(|row| !is_blank(row))
    }

    /// The first, a middle and the last row that is not blank. They stand for all in a quick test.
    pub(in crate::read) fn samples(self) -> Option<[&'a str; 3]> {
        let middle = self.tight().skip(self.tight().all.len() / 2).filled().next()?;
        Some([self.filled().next()?, middle, self.filled().next_back()?])
    }

    pub(in crate::read) fn contain(self, text: &str) -> bool {
        self.all.iter().any(|row| row.contains(text))
    }

    /// An error at the place where `part` of a row begins.
    pub(in crate::read) fn error_at(self, part: &str, problem: Problem) -> ReadError {
        let (line, column) = place(self.source, part);
        problem.at(line, column)
    }

    /// An error about a whole row.
    pub(in crate::read) fn error_on(self, row: &str, problem: impl Into<Problem>) -> ReadError {
        problem.into().on_line(place(self.source, row).0)
    }
}
