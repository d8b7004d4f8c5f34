//! What a user can say to settle what a file leaves open.

use std::str::FromStr;

use encoding_rs::Encoding;

use super::{Malformed, Numbers, ReadError};
use crate::maze::{Moves, Point, Tile};

/// Settles whatever is ambiguous in a file. The default leaves everything to the file.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The symbols that are walls. All others are then floor. In a file whose values are longer
    /// than a character, commas part them.
    pub wall: Option<String>,
    /// Symbols that are floor, and what each costs.
    pub costs: Vec<SymbolCost>,
    /// Where the start is.
    pub start: Option<Locator>,
    /// Where the goals are.
    pub goals: Vec<Locator>,
    /// Which moves are allowed.
    pub moves: Option<Moves>,
    /// The encoding of text that is not UTF-8 and has no byte-order mark.
    pub encoding: Option<&'static Encoding>,
}

/// A way to name a cell. It parses from `X,Y` or from a symbol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Locator {
    /// By its coordinates.
    At(Point),
    /// By the character that marks it in the file.
    Symbol(char),
    /// By a longer value that marks it, such as `99`.
    Value(String),
}

/// What entering a symbol costs. It parses from `SYMBOL=N`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SymbolCost {
    pub(crate) symbol: String,
    pub(crate) tile: Tile,
}

/// One option and its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Wall(String),
    Cost(SymbolCost),
    Start(Locator),
    Goal(Locator),
    Encoding(&'static Encoding),
}

/// Settings that together might settle a refusal.
pub(super) type Guess = Vec<Setting>;

impl Options {
    /// These options and `guess`, unless that would overrule any of them.
    pub(super) fn with(&self, guess: &[Setting]) -> Option<Self> {
        let mut options = self.clone();
        for setting in guess.iter().cloned() {
            match setting {
                Setting::Wall(wall) if options.wall.is_none() => options.wall = Some(wall),
                Setting::Cost(cost) if !options.costs.contains(&cost) => options.costs.push(cost),
                Setting::Start(start) if options.start.is_none() => options.start = Some(start),
                Setting::Goal(goal) if self.goals.is_empty() => options.goals.push(goal),
                Setting::Encoding(name) if options.encoding.is_none() => {
                    options.encoding = Some(name)
                }
                _ => return None,
            }
        }
        Some(options)
    }

    pub(super) fn gives_both_ends(&self) -> bool {
        self.start.is_some() && !self.goals.is_empty()
    }

    /// Whether any option speaks of a file's symbols.
    pub(super) fn names_symbols(&self) -> bool {
        let mut ends = self.start.iter().chain(&self.goals);
        self.wall.is_some() || !self.costs.is_empty() || ends.any(|end| end.symbol().is_some())
    }
}

impl Setting {
    pub(super) fn walls<'a>(symbols: impl IntoIterator<Item = &'a str>) -> Self {
        let symbols: Vec<_> = symbols.into_iter().collect();
        let has_long = symbols.iter().any(|symbol| symbol.chars().nth(1).is_some());
        Self::Wall(symbols.join(if has_long { "," } else { "" }))
    }

    pub(super) fn floor(symbol: &str) -> Self {
        Self::Cost(SymbolCost { symbol: symbol.to_owned(), tile: Tile::FLOOR })
    }
}

impl Locator {
    pub(super) fn of_symbol(symbol: &str) -> Self {
        symbol.parse().map_or_else(|_| Self::Value(symbol.to_owned()), Self::Symbol)
    }

    pub(crate) fn point(&self) -> Option<Point> {
        if let Self::At(point) = *self { Some(point) } else { None }
    }

    pub(crate) fn symbol(&self) -> Option<String> {
        match self {
            Self::At(_) => None,
            Self::Symbol(symbol) => Some(symbol.to_string()),
            Self::Value(value) => Some(value.clone()),
        }
    }
}

impl FromStr for Locator {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let is_value = match text.chars().count() {
            0 => false,
            1 => true,
            _ => !text.contains([',', ' ']),
        };
        (Numbers::point(text).map(Self::At))
            .or_else(|| is_value.then(|| Self::of_symbol(text)))
            .ok_or(Malformed::Locator.into())
    }
}

impl FromStr for SymbolCost {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match text
            .rsplit_once('=')
            .map(|(symbol, cost)| (symbol, cost.trim().parse().map(Tile::terrain)))
        {
            Some((symbol, Ok(Ok(tile)))) if !symbol.is_empty() => {
                Ok(Self { symbol: symbol.to_owned(), tile })
            }
            _ => Err(Malformed::Cost.into()),
        }
    }
}
