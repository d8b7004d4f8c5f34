//! What each symbol of one character grid means.

use super::census::{Census, Markers};
use super::conventions::{
    MATRIX_MARKERS, PACMAN_FLOOR, PACMAN_MARKERS, PACMAN_WALL, ROUTE, VISIBLE_FLOOR, WALLS, fold,
    is_marker,
};
use super::symbols::{Id, PADDING};
use super::{Options, ReadError, Sheet, Symbols};
use crate::maze::{Grid, Point, Tile};

const REMEDY: &str = "say which symbols are walls with --wall, and all others are floor";

pub(super) struct Legend {
    tiles: [Tile; 256],
    pub markers: Markers,
    pub kind: Kind,
    /// Whether white space can be walked on, as it cannot in a maze that draws its floor.
    pub spaces_are_floor: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Plain,
    Pacman,
    Matrix,
    /// Nothing but the digits 1 to 9.
    Digits,
}

/// The conventions that one file follows.
struct Dialect<'a> {
    census: Census<'a>,
    options: &'a Options,
    kind: Kind,
    pair: [char; 2],
    has_inner_spaces: bool,
}

impl Legend {
    pub fn of(symbols: &Symbols, sheet: Sheet, options: &Options) -> Result<Self, ReadError> {
        let dialect = Dialect::of(Census::of(symbols), options);
        let locate = |point, message| sheet.error_at(point, message);
        let markers = dialect.census.markers(Some(dialect.pair), options, locate)?;
        if let Some((point, doubt)) = dialect.doubt() {
            return Err(locate(point, doubt));
        }
        let mut tiles = [Tile::FLOOR; 256];
        for (id, symbol) in dialect.census.iter().chain([(PADDING, ' ')]) {
            tiles[usize::from(id)] = dialect.tile(symbol);
        }
        Ok(Self {
            tiles,
            markers,
            kind: dialect.kind,
            spaces_are_floor: dialect.spaces_are_floor(),
        })
    }

    pub fn tile(&self, id: Id) -> Tile {
        self.tiles[usize::from(id)]
    }

    pub fn grid(&self, symbols: &Symbols) -> Grid {
        symbols.grid(&self.tiles)
    }
}

impl<'a> Dialect<'a> {
    fn of(census: Census<'a>, options: &'a Options) -> Self {
        let has_inner_spaces = has_inner_spaces(&census);
        let has_non_digit =
            census.any(|symbol| !symbol.is_ascii_digit() && !symbol.is_whitespace());
        let kind = if census.has(PACMAN_WALL) && census.has(PACMAN_MARKERS[0]) {
            Kind::Pacman
        } else if census.has('0') {
            Kind::Matrix
        } else if has_inner_spaces || has_non_digit {
            Kind::Plain
        } else {
            Kind::Digits
        };
        let marks_ends_with_digits = || {
            MATRIX_MARKERS.into_iter().all(|digit| census.has_one(digit))
                && !census.any(|symbol| matches!(symbol, '4'..='9') || is_marker(symbol))
        };
        let pair = match kind {
            Kind::Pacman => PACMAN_MARKERS,
            Kind::Matrix if marks_ends_with_digits() => MATRIX_MARKERS,
            _ => census.letter_pair(options),
        };
        Self { census, options, kind, pair, has_inner_spaces }
    }

    fn is_end(&self, symbol: char) -> bool {
        self.options.is_end(symbol) || self.pair.contains(&symbol.to_ascii_uppercase())
    }

    fn is_wall(&self, symbol: char) -> bool {
        if self.options.wall.is_some() {
            return self.options.is_wall(symbol);
        }
        !self.is_end(symbol)
            && (WALLS.contains(symbol) || self.kind == Kind::Matrix && symbol == '1')
    }

    fn is_usual_floor(&self, symbol: char) -> bool {
        match symbol {
            ROUTE | '0' => true,
            '1'..='9' => self.kind != Kind::Matrix,
            // A margin may be indented with tabs, but inside a row nobody knows how wide one is.
            '\t' => !has_inner_tab(self.census.symbols),
            _ if self.kind == Kind::Pacman && PACMAN_FLOOR.contains(symbol) => true,
            _ => symbol.is_whitespace() || VISIBLE_FLOOR.contains(symbol),
        }
    }

    fn tile(&self, symbol: char) -> Tile {
        match symbol.to_digit(10) {
            _ if self.is_wall(symbol) => Tile::WALL,
            Some(digit) if !self.is_end(symbol) => Tile::terrain(digit as u8),
            _ => Tile::FLOOR,
        }
    }

    fn spaces_are_floor(&self) -> bool {
        let draws_floor = self.census.any(|symbol| {
            let is_drawn = !symbol.is_whitespace() && !self.is_end(symbol) && symbol != ROUTE;
            is_drawn && self.tile(symbol) == Tile::FLOOR
        });
        self.has_inner_spaces || self.is_wall(' ') || !draws_floor && self.kind != Kind::Digits
    }

    /// A symbol that only `--wall` can settle: where it is, and what to say.
    fn doubt(&self) -> Option<(Point, String)> {
        if self.options.wall.is_some() {
            return None;
        }
        self.unknown_symbol().or_else(|| self.second_wall()).or_else(|| self.doubtful_digit())
    }

    fn unknown_symbol(&self) -> Option<(Point, String)> {
        let is_known =
            |symbol| self.is_wall(symbol) || self.is_end(symbol) || self.is_usual_floor(symbol);
        let (point, symbol) = self.census.first(|symbol| !is_known(symbol))?;
        let or_else = "if it marks an end, name it with --start or --goal";
        Some((point, format!("unknown symbol '{symbol}'; {REMEDY}; {or_else}")))
    }

    fn second_wall(&self) -> Option<(Point, String)> {
        let (point, wall) = self.census.first(|symbol| self.is_wall(symbol))?;
        let first = fold(self.census.symbols.at(point));
        let is_another =
            |symbol: char| self.is_wall(symbol) && !symbol.eq_ignore_ascii_case(&first);
        let (point, other) = self.census.first(is_another)?;
        Some((point, format!("both '{wall}' and '{other}' could be walls; {REMEDY}")))
    }

    /// Beside other floor, 0 is as likely a wall, and so is 1 when nothing else could be.
    fn doubtful_digit(&self) -> Option<(Point, String)> {
        let has_other_floor =
            self.has_inner_spaces || self.census.any(|symbol| VISIBLE_FLOOR.contains(symbol));
        let one_is_terrain =
            self.census.any(|symbol| self.is_wall(symbol) || matches!(symbol, '2'..='9'));
        let is_doubtful = |symbol| symbol == '0' || symbol == '1' && !one_is_terrain;
        let (point, digit) = self
            .census
            .first(|symbol| has_other_floor && is_doubtful(symbol) && !self.is_end(symbol))?;
        Some((point, format!("'{digit}' could be a wall or floor; {REMEDY}")))
    }
}

/// Whether any space has ink to its right and is not part of a margin that all rows share.
fn has_inner_spaces(census: &Census) -> bool {
    let spaces = census.ids(char::is_whitespace);
    if spaces.is_empty() {
        return false;
    }
    let is_ink = |id: &Id| *id != PADDING && !spaces.contains(id);
    let left = census.symbols.ink().first.x as usize;
    let mut spans =
        census.symbols.rows().filter_map(|row| row.get(left..row.iter().rposition(is_ink)?));
    spans.any(|span| !span.iter().all(is_ink))
}

fn has_inner_tab(symbols: &Symbols) -> bool {
    symbols.rows().any(|row| {
        let is_ink = |&id: &Id| !symbols.written(id).is_whitespace();
        let span = row.iter().position(is_ink).zip(row.iter().rposition(is_ink));
        span.is_some_and(|(first, last)| row[first..last].contains(&b'\t'))
    })
}
