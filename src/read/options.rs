//! What a user can say to settle what a file leaves open.

use std::str::FromStr;

use encoding_rs::Encoding;

use super::{ReadError, fold};
use crate::maze::{Moves, Point};

/// Settles whatever is ambiguous in a file. The default leaves everything to the file.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The symbols that are walls. All others are then floor.
    pub wall: Option<String>,
    /// Where the start is.
    pub start: Option<Locator>,
    /// Where the goals are.
    pub goals: Vec<Locator>,
    /// Which moves are allowed.
    pub moves: Option<Moves>,
    /// The encoding of text that is not UTF-8 and has no byte-order mark.
    pub encoding: Option<&'static Encoding>,
}

/// A way to name a cell. It parses from `X,Y` or from one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locator {
    /// By its coordinates.
    At(Point),
    /// By the symbol that marks it in the file.
    Symbol(char),
}

impl Options {
    /// Whether `--wall` lists this folded symbol.
    pub(super) fn is_wall(&self, symbol: char) -> bool {
        self.wall.iter().flat_map(|walls| walls.chars()).any(|wall| fold(wall) == symbol)
    }

    /// Whether `--start` or `--goal` names this folded symbol.
    pub(super) fn is_end(&self, symbol: char) -> bool {
        let names =
            |locator: &Locator| matches!(*locator, Locator::Symbol(named) if fold(named) == symbol);
        self.start.iter().chain(&self.goals).any(names)
    }
}

impl FromStr for Locator {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let point = || {
            let (x, y) = text.trim_matches(['(', ')']).split_once(',')?;
            Some(Self::At(Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?)))
        };
        let locator = text.parse().ok().map(Self::Symbol).or_else(point);
        locator.ok_or_else(|| {
            ReadError::new(
                "give X,Y, counted from 0 at the top left, or the one symbol that marks the cell",
            )
        })
    }
}
