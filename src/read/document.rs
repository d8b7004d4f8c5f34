//! A maze, and what was learned in reading it.

use super::cells::Layout;
use super::ends::{Custom, Stated};
use super::{Format, Problem, ReadError, Unmarked};
use crate::maze::{End, Maze};

/// A maze, and what was learned in reading it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Document {
    /// The maze. It may lack ends: see [`Document::require_ends`].
    pub maze: Maze,
    /// The format that was recognised.
    pub format: Format,
    /// What the reader passed over or assumed, for the user to see.
    pub notes: Vec<String>,
    /// The lines of words above and below the maze.
    pub title: Vec<String>,
    /// The file's own symbols, where it is a picture in text.
    pub(crate) layout: Option<Layout>,
    pub(super) custom: Custom,
    pub(super) stated: Option<Stated>,
}

impl Document {
    /// Fails unless the maze has a start and a goal.
    pub fn require_ends(&self) -> Result<(), ReadError> {
        self.require_start()?;
        if self.maze.goals().is_empty() { Err(Problem::NoEnd(End::Goal).into()) } else { Ok(()) }
    }

    pub(crate) fn require_start(&self) -> Result<(), ReadError> {
        match (self.maze.start(), self.maze.goals(), &self.stated) {
            (Some(_), ..) => Ok(()),
            (None, [], None) => Err(Problem::NoEnds(self.custom.why_no_ends()).into()),
            (None, [], Some(_)) => Err(Problem::NoEnds(Unmarked::Notation).into()),
            (None, ..) => Err(Problem::NoEnd(End::Start).into()),
        }
    }

    /// Whether it has just one end, and was not saved that way. Something is then amiss.
    pub(crate) fn has_lost_an_end(&self) -> bool {
        self.maze.start().is_some() == self.maze.goals().is_empty() && self.custom != Custom::Saved
    }
}
