//! Guesses at which symbols are walls.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::ends::lone_ends;
use crate::maze::{Grid, Point};
use crate::read::cells::{Layout, Symbol, SymbolCounts};
use crate::read::conventions::{LIKELY_FLOOR, LIKELY_WALLS, VISIBLE_FLOOR, WALLS, is_marker};
use crate::read::options::Guess;
use crate::read::{Document, Foreign, Locator, Options, Setting, Split};

/// In a maze, this many of the commonest symbols fill at least this share of the cells.
const MAIN_SYMBOLS: usize = 4;
const MAIN_SHARE: f64 = 0.8;
/// Symbols that fill this share of the border are a frame.
const FRAME_SHARE: f64 = 0.85;
/// Higher digits than this are likelier costs than kinds of tile.
const LAST_TILE_DIGIT: u8 = 4;

/// What a grid looks like, if no choice of walls would make a maze of it.
pub(in crate::read) fn foreign(counts: &SymbolCounts, split: Split) -> Option<Foreign> {
    let size = counts.symbols.size();
    let keys: HashSet<_> = counts.symbols.rows().filter_map(|row| row.get(..2)).collect();
    let is_tall = size.height() >= 8.max(2 * size.width());
    if split != Split::Characters && is_tall && keys.len() == size.height() as usize {
        return Some(Foreign::Table);
    }
    let is_number = |symbol: &Symbol| symbol.name.parse::<f64>().is_ok();
    let large = counts.iter().filter(|symbol| symbol.is_long() && is_number(symbol)).count();
    let mut sizes: Vec<_> = counts
        .iter()
        .filter(|symbol| symbol.digit().is_none() || large > 0)
        .map(|symbol| symbol.count)
        .collect();
    sizes.sort_unstable_by_key(|&count| Reverse(count));
    let total: usize = counts.iter().map(|symbol| symbol.count).sum();
    let rest: usize = sizes.iter().skip(MAIN_SYMBOLS).sum();
    let is_varied =
        rest as f64 > (1.0 - MAIN_SHARE) * total as f64 && sizes.len() > 2 * MAIN_SYMBOLS - 1;
    let is_one_line = size.height() == 1 && counts.iter().count() > MAIN_SYMBOLS;
    (is_varied || is_one_line).then_some(match (large, size.width()) {
        (..2, _) => Foreign::Words,
        (_, ..=4) => Foreign::Table,
        _ => Foreign::LargeCosts,
    })
}

/// For a grid with a symbol that no convention settles.
pub(in crate::read) fn likely_walls(counts: &SymbolCounts) -> Vec<Guess> {
    let mut guesses = Vec::new();
    for walls in wall_sets(counts) {
        let is_wall = |symbol: &Symbol| walls.iter().any(|wall| wall.id == symbol.id);
        let mut guess = vec![Setting::walls(walls.iter().map(|wall| &*wall.name))];
        let digits = counts
            .iter()
            .filter(|symbol| symbol.digit() > Some(1) && !is_wall(symbol) && !symbol.is_lone());
        if counts.iter().all(|symbol| symbol.digit() <= Some(LAST_TILE_DIGIT) || symbol.is_lone()) {
            guess.extend(digits.map(|digit| Setting::floor(&digit.name)));
        }
        let has_markers =
            counts.iter().filter(|symbol| symbol.is_lone() && is_marker(&symbol.name)).count() >= 2;
        let ends =
            lone_ends(counts.iter().filter(|symbol| !is_wall(symbol) && !has_markers), [true; 2]);
        guesses.extend((ends.len() == 2).then(|| [guess.clone(), ends].concat()));
        guesses.push(guess);
    }
    guesses
}

/// Sets of symbols that may be the walls, the likeliest first.
fn wall_sets<'a>(counts: &'a SymbolCounts) -> Vec<Vec<&'a Symbol>> {
    let is_floor = |symbol: &Symbol| symbol.is_space() || VISIBLE_FLOOR.has(&symbol.name);
    let has_floor =
        counts.has_inner_spaces() || counts.any(|symbol| VISIBLE_FLOOR.has(&symbol.name));
    let mut ground: Vec<_> =
        counts.iter().filter(|symbol| !symbol.is_lone() && !is_floor(symbol)).collect();
    ground.sort_by_key(|symbol| Reverse(symbol.count));
    let usual: Vec<_> = ground
        .iter()
        .copied()
        .filter(|symbol| WALLS.has(&symbol.name) && !is_trail(counts, symbol))
        .collect();
    let frame = frame(counts, &ground);

    if has_floor {
        // All that is left to say is which of the other symbols are items on that floor.
        let is_likely = |symbol: &&Symbol| {
            usual.is_empty() && frame.is_empty() && LIKELY_WALLS.has(&symbol.name)
        };
        let likely = ground.iter().copied().filter(is_likely);
        let mut walls: Vec<_> =
            frame.iter().copied().chain(usual.iter().copied()).chain(likely).collect();
        walls.sort_by_key(|symbol| symbol.id);
        walls.dedup_by_key(|symbol| symbol.id);
        walls.extend(ground.first().filter(|_| walls.is_empty()));
        return Vec::from_iter((!walls.is_empty()).then_some(walls));
    }
    if ground.iter().filter(|symbol| symbol.digit().is_some()).count()
        > usize::from(LAST_TILE_DIGIT) + 1
    {
        return Vec::from_iter(
            ground
                .iter()
                .find(|symbol| symbol.digit().is_none_or(|digit| digit == 0))
                .map(|&wall| vec![wall]),
        );
    }

    // Of the two main symbols one is the floor. A frame of a third is a wall too.
    let is_only_frame = |symbol: &Symbol| {
        ground.len() > 2
            && frame.len() == 1
            && frame[0].id == symbol.id
            && symbol.count <= counts.border().len()
    };
    let (outer, inner): (Vec<&Symbol>, Vec<&Symbol>) =
        ground.iter().partition(|symbol| is_only_frame(symbol));
    let mut main: Vec<_> = inner.iter().copied().take(2).collect();
    let (border, area) = (counts.border(), counts.symbols.size().area());
    let fills_the_inside = |symbol: &Symbol| {
        let inside = symbol.count - border.iter().filter(|&&id| id == symbol.id).count();
        inside as f64 > MAIN_SHARE * (area - border.len()) as f64
    };
    let frames = |symbol: &Symbol| {
        matches!(frame[..], [only] if only.id == symbol.id) && !fills_the_inside(symbol)
    };
    let rank = |symbol: &Symbol| {
        let is_like_a_wall = WALLS.has(&symbol.name) || LIKELY_WALLS.has(&symbol.name);
        (
            !frames(symbol),
            fills_the_inside(symbol),
            !is_like_a_wall,
            LIKELY_FLOOR.has(&symbol.name),
            symbol.count,
        )
    };
    main.sort_by_key(|symbol| rank(symbol));
    let is_settled = main
        .first()
        .is_some_and(|wall| frames(wall) || wall.digit().is_none() && !WALLS.has(&wall.name));
    main.truncate(if is_settled || main.len() < 2 { 1 } else { 2 });
    let others = usual
        .iter()
        .copied()
        .filter(|symbol| inner.iter().skip(2).any(|minor| minor.id == symbol.id));
    let always: Vec<_> = outer.into_iter().chain(others).collect();
    main.into_iter().map(|wall| [vec![wall], always.clone()].concat()).collect()
}

/// The symbols that make up the border, if it is all but closed.
fn frame<'a>(counts: &SymbolCounts, ground: &[&'a Symbol]) -> Vec<&'a Symbol> {
    let border = counts.border();
    let on_border = |symbol: &Symbol| border.iter().filter(|&&id| id == symbol.id).count();
    let is_at_corner = |symbol: &Symbol| border.first() == Some(&symbol.id);
    let frame: Vec<_> = ground
        .iter()
        .copied()
        .filter(|symbol| on_border(symbol) > 2 || is_at_corner(symbol))
        .collect();
    let share = |symbols: &[&Symbol]| {
        symbols.iter().map(|symbol| on_border(symbol)).sum::<usize>() as f64 / border.len() as f64
    };
    match frame.iter().find(|symbol| share(&[symbol]) >= FRAME_SHARE) {
        Some(only) => vec![only],
        None if share(&frame) >= FRAME_SHARE => frame,
        None => Vec::new(),
    }
}

/// Whether a symbol is a route that someone drew: one line, which does not branch or stop short.
fn is_trail(counts: &SymbolCounts, symbol: &Symbol) -> bool {
    let links = |point| counts.neighbours(symbol, point).count();
    let odd = counts.symbols.find(symbol.id).filter(|&point| links(point) != 2).take(3).count();
    let touches_an_end = |point: Point| {
        counts.neighbours(symbol, point).any(|next| counts.symbols.get(next) != symbol.id)
    };
    odd <= 1 && !counts.is_framed_by(symbol) && counts.symbols.find(symbol.id).any(touches_an_end)
}

/// The walls of a grid as it was read, and the one symbol that fills most of its floor.
fn walls_and_floor<'a>(
    counts: &'a SymbolCounts,
    grid: &Grid,
) -> (Vec<&'a Symbol>, Option<&'a Symbol>) {
    let (floor, walls): (Vec<_>, Vec<_>) =
        counts.iter().partition(|symbol| grid.floor(counts.place(symbol)).is_ok());
    (walls, floor.into_iter().max_by_key(|symbol| symbol.count))
}

/// The option that names the walls which were found without it.
pub(in crate::read) fn walls_as_read(layout: &Layout, grid: &Grid) -> Option<Setting> {
    let counts = SymbolCounts::of(&layout.symbols);
    let (walls, _) = walls_and_floor(&counts, grid);
    layout.pitch.is_none().then(|| Setting::walls(walls.iter().map(|wall| &*wall.name)))
}

/// Wall and floor the other way round, if that frees these cells or the floor frames the maze.
pub(super) fn reversed(document: &Document, cells: &[Point]) -> Option<Guess> {
    let (layout, grid) =
        (document.layout.as_ref().filter(|layout| layout.pitch.is_none())?, document.maze.grid());
    let counts = SymbolCounts::of(&layout.symbols);
    let (walls, floor) = walls_and_floor(&counts, grid);
    let (&[wall], Some(floor)) = (&walls[..], floor) else { return None };
    let are_on_walls = cells.iter().all(|&cell| layout.symbols.get(cell) == wall.id);
    let is_framed_by_floor =
        counts.is_framed_by(floor) && 4 * wall.count >= floor.count && counts.is_connected(wall);
    let is_reversible =
        !floor.is_space() && !VISIBLE_FLOOR.has(&floor.name) && !counts.is_framed_by(wall);
    (is_reversible && (are_on_walls || is_framed_by_floor))
        .then(|| vec![Setting::walls([&*floor.name])])
}

/// For ends that were given on walls.
pub(in crate::read) fn walls_to_free(document: &Document, options: &Options) -> Option<Guess> {
    let given: Vec<_> =
        options.start.iter().chain(&options.goals).filter_map(Locator::point).collect();
    reversed(document, &given).filter(|_| given.len() >= 2)
}
