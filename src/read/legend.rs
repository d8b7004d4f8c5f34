//! What each symbol of one character grid means.

use super::conventions::{self as table, is_marker};
use super::symbols::{Id, PADDING};
use super::{Locator, Options, ReadError, Sheet, Symbols};
use crate::maze::{Grid, Point, Tile};
use crate::words::printable;

/// The symbols that occur in a file, each with its folded form.
pub(super) struct Census<'a> {
    symbols: &'a Symbols,
    present: Vec<(Id, char)>,
}

/// The symbols that mark the ends. Options are already taken into account.
#[derive(Clone, Debug, Default)]
pub(super) struct Markers {
    pub start: Vec<Id>,
    pub goal: Vec<Id>,
    /// Markers that an option has overruled, and the marks of an earlier answer.
    pub stale: Vec<Id>,
}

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

impl<'a> Census<'a> {
    pub fn of(symbols: &'a Symbols) -> Self {
        let folded = symbols.folded();
        Self {
            symbols,
            present: symbols.census().into_iter().map(|id| (id, folded[usize::from(id)])).collect(),
        }
    }

    fn has(&self, symbol: char) -> bool {
        self.present.iter().any(|&(_, present)| present == symbol)
    }

    pub fn ids(&self, wanted: impl Fn(char) -> bool) -> Vec<Id> {
        self.present.iter().filter(|&&(_, symbol)| wanted(symbol)).map(|&(id, _)| id).collect()
    }

    fn is_single(&self, symbol: char) -> bool {
        self.ids(|present| present == symbol)
            .iter()
            .flat_map(|&id| self.symbols.find(id).take(2))
            .count()
            == 1
    }

    /// Where any of `ids` stands first, and how it is written.
    pub fn first(&self, ids: &[Id]) -> Option<(Point, String)> {
        let places = ids.iter().filter_map(|&id| Some((self.symbols.find(id).next()?, id)));
        let (point, id) = places.min_by_key(|(point, _)| (point.y, point.x))?;
        Some((point, printable(&self.symbols.written(id).to_string())))
    }

    /// The conventional pair of letters that the file comes closest to using.
    pub fn letter_pair(&self, options: &Options) -> [char; 2] {
        let occurs = |&&letter: &&char| {
            !self
                .ids(|symbol| symbol.to_ascii_uppercase() == letter && !options.is_wall(symbol))
                .is_empty()
        };
        let pairs = table::MARKERS.into_iter().rev();
        pairs.max_by_key(|pair| pair.iter().filter(occurs).count()).unwrap_or(table::MARKERS[0])
    }

    /// Finds the symbols of `pair`, or those that the options name in their place.
    pub fn markers(&self, pair: &[char], options: &Options) -> Result<Markers, ReadError> {
        let mut markers = Markers {
            stale: self.ids(|symbol| {
                symbol == table::ROUTE && !options.is_wall(symbol) && !options.is_end(symbol)
            }),
            ..Markers::default()
        };
        let ends = [
            ("--start", options.start.as_slice(), &mut markers.start),
            ("--goal", &options.goals[..], &mut markers.goal),
        ];
        for (index, (option, locators, ids)) in ends.into_iter().enumerate() {
            let is_free = |symbol| !options.is_wall(symbol) && !options.is_end(symbol);
            let usual = self.ids(|symbol| {
                pair.get(index) == Some(&symbol.to_ascii_uppercase()) && is_free(symbol)
            });
            if locators.is_empty() { &mut *ids } else { &mut markers.stale }.extend(usual);
            for locator in locators {
                let &Locator::Symbol(named) = locator else { continue };
                let found = self.ids(|symbol| symbol == table::fold(named));
                if found.is_empty() {
                    let named = printable(&named.to_string());
                    return Err(ReadError::new(format!(
                        "no cell is marked '{named}'; give {option} a symbol in the file, or X,Y"
                    )));
                }
                ids.extend(found);
            }
        }
        Ok(markers)
    }

    /// Fails at the second start, which `locate` turns into a place in the file.
    pub fn require_one_start(
        &self,
        markers: &Markers,
        locate: impl Fn(Point, String) -> ReadError,
    ) -> Result<(), ReadError> {
        let mut starts: Vec<Point> =
            markers.start.iter().flat_map(|&id| self.symbols.find(id).take(2)).collect();
        starts.sort_by_key(|point| (point.y, point.x));
        match starts[..] {
            [_, second, ..] => Err(locate(
                second,
                "a second start; remove one, or choose with --start X,Y".to_owned(),
            )),
            _ => Ok(()),
        }
    }
}

impl Legend {
    pub fn of(symbols: &Symbols, sheet: Sheet, options: &Options) -> Result<Self, ReadError> {
        let census = Census::of(symbols);
        let inner_spaces = has_inner_spaces(symbols, &census);
        let kind = if census.has(table::PACMAN_WALL) && census.has(table::PACMAN_MARKERS[0]) {
            Kind::Pacman
        } else if census.has('0') {
            Kind::Matrix
        } else if !inner_spaces
            && census.ids(|symbol| !symbol.is_ascii_digit() && !symbol.is_whitespace()).is_empty()
        {
            Kind::Digits
        } else {
            Kind::Plain
        };
        let pair = match kind {
            Kind::Pacman => table::PACMAN_MARKERS,
            Kind::Matrix if marks_ends_with_digits(&census) => table::MATRIX_MARKERS,
            _ => census.letter_pair(options),
        };
        let markers = census.markers(&pair, options)?;
        let is_end =
            |symbol: char| options.is_end(symbol) || pair.contains(&symbol.to_ascii_uppercase());
        let walls = match options.wall {
            Some(_) => census.ids(|symbol| options.is_wall(symbol)),
            None => usual_walls(&census, kind, inner_spaces, &is_end, sheet)?,
        };
        census.require_one_start(&markers, |point, message| sheet.error_at(point, message))?;

        let mut tiles = [Tile::FLOOR; 256];
        for &(id, symbol) in census.present.iter().filter(|&&(_, symbol)| !is_end(symbol)) {
            tiles[usize::from(id)] =
                symbol.to_digit(10).map_or(Tile::FLOOR, |digit| Tile::terrain(digit as u8));
        }
        walls.iter().for_each(|&id| tiles[usize::from(id)] = Tile::WALL);
        if options.is_wall(' ') {
            tiles[usize::from(PADDING)] = Tile::WALL;
        }
        let draws_floor = census.present.iter().any(|&(id, symbol)| {
            tiles[usize::from(id)] == Tile::FLOOR
                && !symbol.is_whitespace()
                && !is_end(symbol)
                && symbol != table::ROUTE
        });
        let spaces_are_floor =
            inner_spaces || options.is_wall(' ') || !draws_floor && kind != Kind::Digits;
        Ok(Self { tiles, markers, kind, spaces_are_floor })
    }

    pub fn tile(&self, id: Id) -> Tile {
        self.tiles[usize::from(id)]
    }

    pub fn grid(&self, symbols: &Symbols) -> Grid {
        Grid::of_blocks(symbols.size(), symbols.ids().iter().map(|&id| self.tile(id)).collect())
    }
}

/// Whether any space has ink to its right and is not part of a margin that all rows share.
fn has_inner_spaces(symbols: &Symbols, census: &Census) -> bool {
    let spaces = census.ids(char::is_whitespace);
    let is_ink = |id: &Id| *id != PADDING && !spaces.contains(id);
    !spaces.is_empty() && {
        let left = symbols.ink().first.x as usize;
        let spans = symbols.rows().filter_map(|row| row.get(left..row.iter().rposition(is_ink)?));
        spans.into_iter().any(|span| !span.iter().all(is_ink))
    }
}

fn marks_ends_with_digits(census: &Census) -> bool {
    table::MATRIX_MARKERS.into_iter().all(|digit| census.is_single(digit))
        && census.ids(|symbol| matches!(symbol, '4'..='9') || is_marker(symbol)).is_empty()
}

/// The file's one wall symbol, provided that every other symbol has a usual meaning too.
fn usual_walls(
    census: &Census,
    kind: Kind,
    inner_spaces: bool,
    is_end: &dyn Fn(char) -> bool,
    sheet: Sheet,
) -> Result<Vec<Id>, ReadError> {
    let is_wall = |symbol: char| {
        !is_end(symbol) && (table::WALLS.contains(symbol) || kind == Kind::Matrix && symbol == '1')
    };
    let is_floor = |symbol: char| match symbol {
        table::ROUTE | '0' => true,
        '1'..='9' => kind != Kind::Matrix,
        // A margin may be indented with tabs, but inside a row nobody knows how wide one is.
        '\t' => !census.symbols.find(b'\t').any(|tab| is_inside(tab, census.symbols)),
        _ => {
            symbol.is_whitespace()
                || table::VISIBLE_FLOOR.contains(symbol)
                || kind == Kind::Pacman && table::PACMAN_FLOOR.contains(symbol)
        }
    };
    let remedy = "say which symbols are walls with --wall, and all others are floor";
    if let Some((point, symbol)) =
        census.first(&census.ids(|symbol| !is_wall(symbol) && !is_floor(symbol) && !is_end(symbol)))
    {
        let message = format!(
            "unknown symbol '{symbol}'; {remedy}; if it marks an end, name it with --start or --goal"
        );
        return Err(sheet.error_at(point, message));
    }

    let walls = census.ids(is_wall);
    if let Some((point, wall)) = census.first(&walls) {
        let first = table::fold(census.symbols.written(census.symbols.get(point)));
        if let Some((point, other)) = census
            .first(&census.ids(|symbol| is_wall(symbol) && !symbol.eq_ignore_ascii_case(&first)))
        {
            return Err(sheet
                .error_at(point, format!("both '{wall}' and '{other}' could be walls; {remedy}")));
        }
    }

    // Beside other floor, 0 is more likely a wall, and so is 1 when nothing else could be.
    let other_floor =
        inner_spaces || !census.ids(|symbol| table::VISIBLE_FLOOR.contains(symbol)).is_empty();
    let lone_one = walls.is_empty() && census.ids(|symbol| matches!(symbol, '2'..='9')).is_empty();
    let doubtful = census.ids(|symbol| {
        other_floor && !is_end(symbol) && (symbol == '0' || symbol == '1' && lone_one)
    });
    match census.first(&doubtful) {
        Some((point, digit)) => {
            Err(sheet.error_at(point, format!("'{digit}' could be a wall or floor; {remedy}")))
        }
        None => Ok(walls),
    }
}

/// Whether ink stands on both sides of `point` in its row.
fn is_inside(point: Point, symbols: &Symbols) -> bool {
    let is_ink = |x| !symbols.written(symbols.get(Point::new(x, point.y))).is_whitespace();
    let is_last_of_run = point.x + 1 < symbols.size().width() && is_ink(point.x + 1);
    is_last_of_run && (0..point.x).rev().any(is_ink)
}
