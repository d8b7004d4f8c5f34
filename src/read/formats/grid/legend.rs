//! What each symbol of one character grid means.

use crate::maze::{Point, ROUTE, Tile};
use crate::read::cells::{Border, Markers, Symbol, SymbolCounts, Table};
use crate::read::conventions::{
    DIALECTS, Dialect, MATRIX_MARKERS, PLAIN, SAVED_SYMBOLS, VISIBLE_FLOOR, is_marker,
};
use crate::read::formats::markers::{Named, UsualEnds, route_note};
use crate::read::{Foreign, Format, Id, Options, PADDING, Problem, ReadError, guess};

/// A letter on more than this share of the cells, and on more than a few, is ground and no goal.
const GOAL_SHARE: usize = 8;
const FEW_GOALS: usize = 8;
/// A framed grid of digits up to this, with a side this long, is a map of tiles.
const LAST_TILE: u8 = 4;
const TILED_SIDE: u32 = 5;

#[derive(Clone)]
pub(in crate::read) struct Legend {
    pub(super) tiles: [Tile; 256],
    pub(super) markers: Markers,
    pub(super) format: Format,
    /// Whether white space can be walked on, as it cannot in a maze that draws its floor.
    pub(super) spaces_are_floor: bool,
    /// The symbol that is floor only because nothing else could be.
    pub(super) sole_floor: Option<Id>,
    pub(super) notes: Vec<String>,
}

/// One file's symbols, with the conventions and options that apply to them.
struct Key<'a> {
    counts: &'a SymbolCounts<'a>,
    named: Named<'a>,
    dialect: &'a Dialect,
    usual_ends: UsualEnds<'a>,
    has_inner_spaces: bool,
    sole_floor: Option<Id>,
}

/// A symbol that only naming the walls can settle.
type Query<'a> = Option<(&'a Symbol, Problem)>;

impl Legend {
    /// By the conventions that the symbols themselves point to.
    pub(super) fn guess(
        counts: &SymbolCounts,
        table: Table,
        options: &Options,
    ) -> Result<Self, ReadError> {
        let has_signs =
            |dialect: &&Dialect| dialect.signs.iter().all(|sign| counts.get(sign).is_some());
        Self::new(DIALECTS.iter().find(has_signs).unwrap_or(&PLAIN), counts, table, options)
    }

    pub(in crate::read::formats) fn new(
        dialect: &Dialect,
        counts: &SymbolCounts,
        table: Table,
        options: &Options,
    ) -> Result<Self, ReadError> {
        let key = Key::new(dialect, counts, options);
        if let Some(point) = key.inner_tab() {
            return Err(table.error_at(point, Problem::Tab));
        }
        if let Some((symbol, problem)) = key.query() {
            return Err(match guess::foreign(counts, table.split) {
                Some(Foreign::Words) => table.error_at(counts.place(symbol), Foreign::Words.into()),
                Some(foreign) => foreign.into(),
                None => table
                    .error_at(counts.place(symbol), problem)
                    .guessing(guess::likely_walls(counts)),
            });
        }
        let markers = key.named.markers(counts, key.usual_ends.clone())?;
        let mut tiles = [Tile::FLOOR; 256];
        for symbol in counts.iter() {
            tiles[usize::from(symbol.id)] = key.tile(symbol).unwrap_or(Tile::FLOOR);
        }
        let are_spaces_walls = key.named.walls.iter().flatten().any(|wall| wall == " ");
        tiles[usize::from(PADDING)] = if are_spaces_walls { Tile::WALL } else { Tile::FLOOR };
        markers
            .require_one_start(counts.symbols, |point, problem| table.error_at(point, problem))?;
        Ok(Self {
            tiles,
            format: if key.is_all_digits() { Format::Digits } else { dialect.format },
            spaces_are_floor: are_spaces_walls || key.spaces_are_floor(),
            sole_floor: key.sole_floor,
            notes: key.notes(),
            markers,
        })
    }

    pub(super) fn is_wall(&self, id: Id) -> bool {
        !self.tiles[usize::from(id)].is_floor()
    }

    pub(super) fn has_walls(&self) -> bool {
        self.tiles.contains(&Tile::WALL)
    }
}

impl<'a> Key<'a> {
    fn new(dialect: &'a Dialect, counts: &'a SymbolCounts, options: &'a Options) -> Self {
        let (named, has_inner_spaces) = (Named::new(options, counts), counts.has_inner_spaces());
        let usual_ends = Default::default();
        let mut key =
            Self { counts, named, dialect, usual_ends, has_inner_spaces, sole_floor: None };
        key.usual_ends = key.usual_ends();
        key.sole_floor = key.sole_floor();
        key
    }

    fn usual_ends(&self) -> UsualEnds<'a> {
        let are_digits = self.has_digit_markers() && !self.named.options.gives_both_ends();
        let pairs = if are_digits { &[MATRIX_MARKERS] } else { self.dialect.ends };
        let [start, mut goal] = self.named.usual_ends(self.counts, pairs);
        // meiro itself saves any number of goals, and Pacman has a dot on most cells.
        let is_exams = !self.counts.any(|symbol| {
            !SAVED_SYMBOLS.has(&symbol.name) && !symbol.is_space() && symbol.digit().is_none()
        });
        let area = self.counts.symbols.size().area();
        let is_ground =
            |symbol: &Symbol| symbol.count > FEW_GOALS && symbol.count > area / GOAL_SHARE;
        goal.retain(|symbol| {
            is_exams || self.dialect.format == Format::Pacman || !is_ground(symbol)
        });
        [start, goal]
    }

    /// Whether this is a matrix with one 2, one 3 and nothing else that could mark its ends.
    fn has_digit_markers(&self) -> bool {
        let is_rival = |symbol: &Symbol| symbol.digit() > Some(3) || is_marker(&symbol.name);
        self.dialect.format == Format::Matrix
            && MATRIX_MARKERS
                .iter()
                .all(|digit| self.counts.get(digit).is_some_and(Symbol::is_lone))
            && !self.counts.any(is_rival)
    }

    /// Where there are walls, one unknown symbol and no other floor, that symbol is the floor,
    /// unless it stands only once.
    fn sole_floor(&self) -> Option<Id> {
        let mut unknown = self.counts.iter().filter(|symbol| self.tile(symbol).is_none());
        let only = unknown.next().filter(|only| !only.is_lone() && unknown.next().is_none())?;
        let has_wall =
            self.counts.any(|symbol| self.tile(symbol) == Some(Tile::WALL) && !symbol.is_lone());
        (has_wall && !self.has_inner_spaces && !self.draws_floor(Tile::is_floor)).then_some(only.id)
    }

    fn is_end(&self, symbol: &Symbol) -> bool {
        self.named.is_end(symbol) || self.usual_ends.iter().flatten().any(|end| end.id == symbol.id)
    }

    /// `None` for a symbol that neither an option nor a convention explains.
    fn tile(&self, symbol: &Symbol) -> Option<Tile> {
        let (name, dialect) = (&symbol.name, self.dialect);
        let are_walls_named = self.named.walls.is_some();
        let cost = symbol
            .digit()
            .filter(|_| !self.has_tile_numbers())
            .map(|digit| Tile::terrain(digit).unwrap_or(Tile::FLOOR));
        match self.named.cost(symbol) {
            Some(tile) => Some(tile),
            None if self.named.is_wall(symbol) => Some(Tile::WALL),
            None if self.is_end(symbol) || dialect.floor.has(name) => Some(Tile::FLOOR),
            None if dialect.water.has(name) => Some(Tile::WATER),
            None if are_walls_named => cost.or(Some(Tile::FLOOR)),
            None if dialect.walls.iter().any(|walls| walls.has(name)) => Some(Tile::WALL),
            None if cost.is_some() && (dialect.has_costs || self.has_digit_markers()) => cost,
            None => {
                let is_floor = symbol.is_space() || name == ROUTE || VISIBLE_FLOOR.has(name);
                (is_floor || self.sole_floor == Some(symbol.id)).then_some(Tile::FLOOR)
            }
        }
    }

    /// Floor with a number above 9 is a tile's number, and then so are the digits.
    fn has_tile_numbers(&self) -> bool {
        let is_unnamed = |symbol: &Symbol| {
            !self.named.is_wall(symbol)
                && !self.named.is_end(symbol)
                && self.named.cost(symbol).is_none()
        };
        self.counts.any(|symbol| {
            symbol.name.parse().is_ok_and(|number: f64| number > 9.0) && is_unnamed(symbol)
        })
    }

    /// A margin may be indented with tabs, but inside a row nobody knows how wide one is.
    fn inner_tab(&self) -> Option<Point> {
        let symbols = self.counts.symbols;
        self.counts.get("\t").filter(|_| self.named.walls.is_none())?;
        symbols.rows().zip(0..).find_map(|(row, y)| {
            let is_ink = |&id: &Id| !symbols.is_space(id);
            let (first, last) = (row.iter().position(is_ink)?, row.iter().rposition(is_ink)?);
            (first..last).find(|&x| row[x] == b'\t').map(|x| Point::new(x as u32, y))
        })
    }

    fn is_all_digits(&self) -> bool {
        let is_cost = |symbol: &Symbol| symbol.digit() > Some(0) || symbol.is_space();
        !self.has_inner_spaces && self.counts.iter().all(is_cost)
    }

    /// Whether any symbol that shows, and is no marker, is floor of this kind.
    fn draws_floor(&self, is_wanted: impl Fn(Tile) -> bool) -> bool {
        let is_drawn =
            |symbol: &Symbol| !symbol.is_space() && !self.is_end(symbol) && symbol.name != ROUTE;
        self.counts.any(|symbol| is_drawn(symbol) && self.tile(symbol).is_some_and(&is_wanted))
    }

    fn spaces_are_floor(&self) -> bool {
        self.has_inner_spaces
            || !self.is_all_digits() && !self.draws_floor(|tile| tile == Tile::FLOOR)
    }

    fn query(&self) -> Query<'a> {
        if self.named.walls.is_some() {
            return None;
        }
        let queries = [
            Self::unknown_symbol,
            Self::second_wall,
            Self::digit_beside_floor,
            Self::framed_digits,
        ];
        queries.into_iter().find_map(|query| query(self))
    }

    fn unknown_symbol(&self) -> Query<'a> {
        let symbol = self.counts.iter().find(|symbol| self.tile(symbol).is_none())?;
        Some((symbol, Problem::UnknownSymbol(symbol.quoted())))
    }

    /// One of them may be a drawn route, or a marker.
    fn second_wall(&self) -> Query<'a> {
        let mut walls = self.counts.iter().filter(|symbol| self.tile(symbol) == Some(Tile::WALL));
        let first = walls.next().filter(|_| self.dialect.format != Format::MovingAi)?;
        let second = walls.find(|other| !other.name.eq_ignore_ascii_case(&first.name))?;
        Some((second, Problem::TwoWalls(first.quoted(), second.quoted())))
    }

    /// Beside other floor, 0 is as likely a wall, and so is 1 when nothing else could be.
    fn digit_beside_floor(&self) -> Query<'a> {
        let has_floor =
            self.has_inner_spaces || self.counts.any(|symbol| VISIBLE_FLOOR.has(&symbol.name));
        let is_doubtful = |symbol: &&Symbol| match symbol.digit() {
            _ if self.is_end(symbol) || self.named.cost(symbol).is_some() => false,
            Some(0) => has_floor,
            Some(1) => has_floor && !self.is_among_costs(symbol),
            _ => false,
        };
        let symbol = self.counts.iter().find(is_doubtful)?;
        Some((symbol, Problem::WallOrFloor(symbol.quoted())))
    }

    /// Whether a 1 that frames nothing has a wall or a higher cost beside it in the file.
    fn is_among_costs(&self, one: &Symbol) -> bool {
        self.counts.any(|symbol| {
            self.tile(symbol).is_some_and(|tile| tile == Tile::WALL || tile.is_terrain())
        }) && !Border::of(self.counts).is_made_of(one)
    }

    /// A few low digits inside a frame of one of them are kinds of tile, and not costs.
    fn framed_digits(&self) -> Query<'a> {
        let size = self.counts.symbols.size();
        let digits = || self.counts.iter().filter_map(Symbol::digit);
        let are_kinds = self.is_all_digits()
            && digits().count() > 1
            && digits().all(|digit| digit <= LAST_TILE);
        let frames = |symbol: &&Symbol| {
            size.width().min(size.height()) >= TILED_SIDE
                && Border::of(self.counts).is_made_of(symbol)
        };
        let frame = self
            .counts
            .iter()
            .filter(|_| are_kinds && self.named.options.costs.is_empty())
            .find(frames)?;
        Some((frame, Problem::WallOrFloor(frame.quoted())))
    }

    fn notes(&self) -> Vec<String> {
        let (counts, options) = (self.counts, self.named.options);
        let is_several = |name| counts.get(name).is_some_and(|symbol| !symbol.is_lone());
        let notes = [
            (
                self.dialect.format == Format::Matrix
                    && self.named.walls.is_none()
                    && counts.get("1").is_some_and(|one| !Border::of(counts).is_made_of(one)),
                "took 1 for wall and 0 for floor",
            ),
            (
                self.dialect.format == Format::Pacman
                    && options.goals.is_empty()
                    && is_several("."),
                "every dot is a goal, so the route goes to the nearest and does not eat them all",
            ),
            (
                self.dialect.format == Format::SoLong && counts.get("C").is_some(),
                "the route goes straight to the exit, and does not collect each 'C'",
            ),
            (
                self.has_digit_markers()
                    && MATRIX_MARKERS
                        .iter()
                        .filter_map(|digit| counts.get(digit))
                        .any(|digit| self.tile(digit).is_some_and(Tile::is_terrain)),
                "both ends were given, so '2' and '3' are costs",
            ),
            (
                self.has_tile_numbers()
                    && counts.any(|symbol| {
                        symbol.digit() > Some(1) && self.tile(symbol) == Some(Tile::FLOOR)
                    }),
                "some numbers are above 9, so none is taken for a cost",
            ),
            (
                self.named.walls.is_some()
                    && !counts.any(|symbol| self.named.is_wall(symbol) || symbol.is_space()),
                "no cell has any of the symbols that were named as walls",
            ),
        ];
        let notes =
            notes.into_iter().filter(|&(applies, _)| applies).map(|(_, note)| note.to_owned());
        let sole_floor = counts.iter().find(|symbol| self.sole_floor == Some(symbol.id));
        let sole_floor = sole_floor
            .map(|floor| format!("took '{}' for floor, as nothing else is", floor.quoted()));
        notes.chain(sole_floor).chain(route_note(counts, &self.named)).collect()
    }
}
