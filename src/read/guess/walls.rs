//! Which symbols are walls.

use std::cmp::Reverse;

use super::{Missing, lone_ends};
use crate::maze::Point;
use crate::read::Setting;
use crate::read::cells::{Border, Symbol, SymbolCounts};
use crate::read::conventions::{
    LIKELY_FLOOR, LIKELY_WALLS, SOLID_WALLS, Set, VISIBLE_FLOOR, WALLS, is_box_drawing, is_marker,
};
use crate::read::options::Guess;

/// Symbols that fill this share of the border are a frame, if the grid is this wide and high.
const FRAME_SHARE: f64 = 0.85;
const FRAME_SIDE: u32 = 4;
/// A symbol that fills this share of the inside is the floor of an open field.
const FIELD_SHARE: f64 = 0.8;
/// Higher digits than this, or more kinds of them, are likelier costs than kinds of tile.
const LAST_TILE_DIGIT: u8 = 4;

type Walls<'a> = Vec<&'a Symbol>;

/// For a grid with a symbol that no convention settles.
pub(in crate::read) fn likely_walls(counts: &SymbolCounts) -> Vec<Guess> {
    let has_markers =
        counts.iter().filter(|symbol| symbol.is_lone() && is_marker(&symbol.name)).count() >= 2;
    let are_digits_tiles =
        counts.iter().all(|symbol| symbol.digit() <= Some(LAST_TILE_DIGIT) || symbol.is_lone());
    let (ground, mut guesses) = (Ground::of(counts), Vec::new());
    for walls in ground.wall_sets() {
        let others = counts.iter().filter(|symbol| !walls.contains(symbol));
        let tiles = others
            .clone()
            .filter(|symbol| are_digits_tiles && symbol.digit() > Some(1) && !symbol.is_lone());
        let mut guess = match walls[..] {
            [only] if ground.is_all(only) => vec![Setting::floor(&only.name)],
            _ => vec![Setting::walls(walls.iter().map(|wall| &*wall.name))],
        };
        guess.extend(tiles.map(|digit| Setting::floor(&digit.name)));
        let ends = lone_ends(others.filter(|_| !has_markers), Missing::BOTH);
        guesses.extend((ends.len() == 2).then(|| [guess.clone(), ends].concat()));
        guesses.push(guess);
    }
    guesses
}

/// The symbols of a grid that could be its walls.
struct Ground<'a> {
    counts: &'a SymbolCounts<'a>,
    border: Border,
    /// Those that are not lone and not floor by convention, the commonest first.
    symbols: Walls<'a>,
}

impl<'a> Ground<'a> {
    fn of(counts: &'a SymbolCounts) -> Self {
        let is_ground = |symbol: &&Symbol| {
            !symbol.is_lone() && !symbol.is_space() && !VISIBLE_FLOOR.has(&symbol.name)
        };
        let mut symbols: Vec<_> = counts.iter().filter(is_ground).collect();
        symbols.sort_by_key(|symbol| Reverse(symbol.count));
        Self { counts, border: Border::of(counts), symbols }
    }

    /// The likeliest first.
    fn wall_sets(&self) -> Vec<Walls<'a>> {
        let digits = self.symbols.iter().filter(|symbol| symbol.digit().is_some()).count();
        let sets = match self.has_floor() {
            true => vec![self.beside_floor()],
            false if digits > usize::from(LAST_TILE_DIGIT) + 1 => vec![self.among_costs()],
            false if self.is_coded() => Vec::new(),
            false => self.of_two_main_symbols(),
        };
        sets.into_iter().filter(|walls| !walls.is_empty()).collect()
    }

    fn has_floor(&self) -> bool {
        self.counts.has_inner_spaces() || self.counts.any(|symbol| VISIBLE_FLOOR.has(&symbol.name))
    }

    /// Whether there is nothing else to walk on.
    fn is_all(&self, symbol: &Symbol) -> bool {
        self.symbols == [symbol] && !self.has_floor()
    }

    /// Whether a third digit is about as common as two others, as when each says which sides of its
    /// cell have walls. Tiles would have a frame.
    fn is_coded(&self) -> bool {
        let [first, _, third, ..] = self.symbols[..] else { return false };
        self.symbols.iter().all(|symbol| symbol.digit().is_some())
            && 2 * third.count > first.count
            && self.frame().len() != 1
    }

    /// The frame and the usual walls. What else there is lies on the floor.
    fn beside_floor(&self) -> Walls<'a> {
        let (frame, usual) = (self.frame(), self.usual_walls());
        let is_solid =
            |symbol: &Symbol| SOLID_WALLS.has(&symbol.name) || is_box_drawing(&symbol.name);
        let by_shape = self
            .counts
            .iter()
            .filter(|symbol| frame.contains(symbol) || usual.contains(symbol) || is_solid(symbol));
        let by_name = self.symbols.iter().copied().filter(|symbol| LIKELY_WALLS.has(&symbol.name));
        let choices =
            [by_shape.collect(), by_name.collect(), Vec::from_iter(self.symbols.first().copied())];
        choices.into_iter().find(|walls| !walls.is_empty()).unwrap_or_default()
    }

    /// The one symbol that is no cost.
    fn among_costs(&self) -> Walls<'a> {
        Vec::from_iter(
            self.symbols
                .iter()
                .copied()
                .find(|symbol| symbol.digit().is_none_or(|digit| digit == 0)),
        )
    }

    /// One of the two is the floor. A third that only frames the maze is a wall too.
    fn of_two_main_symbols(&self) -> Vec<Walls<'a>> {
        let frame = self.frame();
        let is_outer = |symbol: &&Symbol| {
            self.symbols.len() > 2 && frame == [*symbol] && self.border.share_inside(symbol) == 0.0
        };
        let (mut always, mut main): (Walls, Walls) =
            self.symbols.iter().copied().partition(is_outer);
        let minor = main.split_off(main.len().min(2));
        always.extend(self.usual_walls().into_iter().filter(|wall| minor.contains(wall)));

        let is_field = |symbol: &Symbol| self.border.share_inside(symbol) > FIELD_SHARE;
        let frames = |symbol: &Symbol| frame == [symbol] && !is_field(symbol);
        let looks_like_a_wall =
            |symbol: &Symbol| WALLS.has(&symbol.name) || LIKELY_WALLS.has(&symbol.name);
        let is_large = self.border.size.width().min(self.border.size.height()) >= FRAME_SIDE;
        // Two initials, such as W and E, say more than the shape does.
        let has_initial =
            |set: Set| main.iter().any(|symbol| symbol.digit().is_none() && set.has(&symbol.name));
        let goes_by_shape = is_large && !(has_initial(LIKELY_WALLS) && has_initial(LIKELY_FLOOR));
        main.sort_by_key(|symbol| {
            let by_shape = goes_by_shape.then(|| (!frames(symbol), is_field(symbol)));
            (by_shape, LIKELY_FLOOR.has(&symbol.name), !looks_like_a_wall(symbol), symbol.count)
        });
        // Digits and the usual walls are used either way round, so the other is tried as well.
        let is_reversible =
            |wall: &&Symbol| !frames(wall) && (wall.digit().is_some() || WALLS.has(&wall.name));
        main.truncate(if main.first().is_some_and(is_reversible) { 2 } else { 1 });
        main.into_iter().map(|wall| [vec![wall], always.clone()].concat()).collect()
    }

    fn usual_walls(&self) -> Walls<'a> {
        self.symbols
            .iter()
            .copied()
            .filter(|symbol| WALLS.has(&symbol.name) && !self.is_route(symbol))
            .collect()
    }

    /// The symbols that make up the border, if it is all but closed.
    fn frame(&self) -> Walls<'a> {
        let border = &self.border;
        let is_more_than_doors =
            |symbol: &&Symbol| border.count(symbol) > 2 || border.has_at_a_corner(symbol);
        let parts: Walls = self.symbols.iter().copied().filter(is_more_than_doors).collect();
        let corners = self
            .counts
            .iter()
            .filter(|symbol| symbol.is_lone() && border.has_at_a_corner(symbol))
            .count();
        let closes = |symbols: &Walls| {
            let length = corners + symbols.iter().map(|symbol| border.count(symbol)).sum::<usize>();
            !border.has_end_at_a_corner && length as f64 >= FRAME_SHARE * border.length() as f64
        };
        let alone = parts.iter().map(|&symbol| vec![symbol]);
        alone.chain([parts.clone()]).find(closes).unwrap_or_default()
    }

    /// Whether someone drew a symbol as a route: one line from an end, that does not branch.
    fn is_route(&self, symbol: &Symbol) -> bool {
        let (counts, mut cells) = (self.counts, self.counts.symbols.find(symbol.id));
        let loose_ends = counts
            .symbols
            .find(symbol.id)
            .filter(|&cell| counts.neighbours(symbol, cell).count() != 2);
        let touches_an_end = |cell: Point| {
            counts.neighbours(symbol, cell).any(|next| counts.symbols.get(next) != symbol.id)
        };
        loose_ends.take(2).count() <= 1
            && !self.border.is_made_of(symbol)
            && cells.any(touches_an_end)
    }
}
