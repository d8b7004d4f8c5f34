//! A refusal: its cause, its place, and guesses at what would settle it.

use std::fmt;

use super::options::Guess;
use super::{Problem, Setting};

/// Input that cannot be read. Its text gives the place, where there is one, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    problem: Problem,
    line: Option<usize>,
    column: Option<usize>,
    /// Options that might settle it, the likeliest first. None has been tried yet.
    pub(super) guesses: Vec<Guess>,
}

impl ReadError {
    /// The cause.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The column at fault, counted in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    pub(super) fn guessing(self, guesses: impl IntoIterator<Item = Vec<Setting>>) -> Self {
        Self { guesses: guesses.into_iter().collect(), ..self }
    }
}

impl Problem {
    pub(super) fn on_line(self, line: usize) -> ReadError {
        ReadError { line: Some(line), ..self.into() }
    }

    pub(super) fn at(self, line: usize, column: usize) -> ReadError {
        ReadError { column: Some(column), ..self.on_line(line) }
    }
}

impl<P: Into<Problem>> From<P> for ReadError {
    fn from(problem: P) -> Self {
        Self { problem: problem.into(), line: None, column: None, guesses: Vec::new() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        self.problem.fmt(f)
    }
}
