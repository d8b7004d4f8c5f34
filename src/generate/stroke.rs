//! What a generator tells its observer.

use crate::maze::{Direction, Point};

/// One thing that a generator did.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stroke {
    Dig(Point),
    Fill(Point),
    /// Puts a cell among those that it is working with, or takes it out.
    Mark(Point),
    Unmark(Point),
    /// A move of a random walk, from a room to the next. One that meets itself loses its loop.
    Wander(Point, Direction),
    /// Ends a step, at this cell.
    Step(&'static Remark, Point),
}

/// What the viewer says of a step.
#[derive(Debug)]
pub(crate) struct Remark {
    /// In the generator's pseudocode.
    pub line: Option<usize>,
    /// `{at}` stands for the step's cell, and `{row}` for its row.
    pub words: &'static str,
}

/// A remark that lights a line of the pseudocode.
pub(super) const fn remark(line: usize, words: &'static str) -> Remark {
    Remark { line: Some(line), words }
}

/// One that does nothing compiles to nothing.
pub(crate) trait Observer: FnMut(Stroke) {}

impl<T: FnMut(Stroke)> Observer for T {}

/// What is true of a kind of maze.
pub(super) struct About {
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    pub code: &'static [&'static str],
    pub method: Method,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    /// It joins the rooms into a tree.
    Tree,
    /// So does this, by joining many regions into one.
    Regions,
    /// It takes no notice of rooms.
    Free,
}
