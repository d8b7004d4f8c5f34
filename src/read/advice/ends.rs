//! Guesses at where the ends are.

use super::walls::reversed;
use crate::maze::Direction::{Down, Left, Right, Up};
use crate::maze::{End, Grid, Point, Walls};
use crate::read::cells::{Symbol, SymbolCounts};
use crate::read::conventions::{LIKELY_GOALS, LIKELY_STARTS, Set, VISIBLE_FLOOR};
use crate::read::ends::{Custom, Ends, touching};
use crate::read::options::Guess;
use crate::read::{Document, Format, Locator, Setting};
use crate::search::Distances;

/// A border with more than this share open, or more openings than this, is no frame with doors.
const SHARE_OPEN: usize = 4;
const MOST_OPENINGS: usize = 5;
/// The smallest that contests use.
const MICROMOUSE_SIDE: u32 = 8;

/// Whether the start is missing, and whether the goal is.
type Missing = [bool; 2];

/// The surest first. Only the first that has any guesses is used, or a route would be found by luck.
const SOURCES: [fn(&Document, Missing) -> Vec<Guess>; 5] =
    [stated, lone_symbols, openings, centre, corners];

/// For a maze that lacks an end.
pub(in crate::read) fn likely_ends(document: &Document) -> Vec<Guess> {
    let maze = &document.maze;
    let missing = [maze.start().is_none(), maze.goals().is_empty()];
    let guesses =
        SOURCES.iter().map(|source| source(document, missing)).find(|guesses| !guesses.is_empty());
    let corners = [Point::default(), maze.grid().size().last()];
    let other_way_round =
        reversed(document, &corners).filter(|_| missing == [true; 2] && document.stated.is_none());
    other_way_round.into_iter().chain(guesses.into_iter().flatten()).collect()
}

/// For symbols in a drawing of thin walls, which are ends if lone and otherwise lie on the floor.
pub(in crate::read) fn likely_marks(
    counts: &SymbolCounts,
    is_unknown: impl Fn(&Symbol) -> bool,
) -> Vec<Guess> {
    let unknown: Vec<_> = counts.iter().filter(|symbol| is_unknown(symbol)).collect();
    let with_ends = |missing| {
        let mut guess = lone_ends(unknown.iter().copied(), missing);
        let is_end = |symbol: &Symbol| {
            let end = Locator::of_symbol(&symbol.name);
            guess.contains(&Setting::Start(end.clone())) || guess.contains(&Setting::Goal(end))
        };
        let floor: Vec<_> = unknown
            .iter()
            .filter(|symbol| !is_end(symbol))
            .map(|symbol| Setting::floor(&symbol.name))
            .collect();
        guess.extend(floor);
        guess
    };
    let is_marked = |letters: &[&str]| {
        counts.any(|symbol| letters.contains(&&*symbol.name.to_ascii_uppercase()))
    };
    vec![
        with_ends([!is_marked(&["S", "A"]), !is_marked(&["G", "E", "F", "T", "B"])]),
        with_ends([false; 2]),
    ]
}

/// The missing ends, at the lone symbols that most look like them.
pub(super) fn lone_ends<'a>(symbols: impl Iterator<Item = &'a Symbol>, missing: Missing) -> Guess {
    let mut lone: Vec<_> = symbols
        .filter(|symbol| symbol.is_lone() && !symbol.is_space() && !VISIBLE_FLOOR.has(&symbol.name))
        .collect();
    let rank = |set: Set, symbol: &Symbol| set.rank(&symbol.name).unwrap_or(usize::MAX);
    let is_goal_alone =
        matches!(lone[..], [only] if rank(LIKELY_GOALS, only) < rank(LIKELY_STARTS, only));
    let mut take = |is_missing: bool, set: Set| {
        let index =
            (0..lone.len()).filter(|_| is_missing).min_by_key(|&index| rank(set, lone[index]))?;
        Some(Locator::of_symbol(&lone.remove(index).name))
    };
    let start =
        take(missing[0] && !(missing[1] && is_goal_alone), LIKELY_STARTS).map(Setting::Start);
    start.into_iter().chain(take(missing[1], LIKELY_GOALS).map(Setting::Goal)).collect()
}

fn guess(ends: Ends, missing: Missing) -> Guess {
    let start = ends.start.filter(|_| missing[0]).map(Locator::At).map(Setting::Start);
    let goals = ends.goals.into_iter().filter(|_| missing[1]).map(Locator::At).map(Setting::Goal);
    start.into_iter().chain(goals).collect()
}

fn stated(document: &Document, missing: Missing) -> Vec<Guess> {
    let readings = document.stated.iter().flat_map(|stated| stated.readings(document.maze.grid()));
    let start = document.maze.start().map(|start| document.maze.grid().point(start));
    // One pair beside a maze that marks its start is its goal.
    let for_goal = |ends: Ends| match ends.start {
        Some(only) if ends.goals.is_empty() && start.is_some_and(|start| start != only) => {
            Ends::between(only, only)
        }
        _ => ends,
    };
    readings
        .map(|ends| guess(for_goal(ends), missing))
        .filter(|guess| !guess.is_empty())
        .take(1)
        .collect()
}

fn lone_symbols(document: &Document, missing: Missing) -> Vec<Guess> {
    let Some(layout) = document.layout.as_ref().filter(|layout| layout.pitch.is_none()) else {
        return Vec::new();
    };
    let (counts, maze) = (SymbolCounts::of(&layout.symbols), &document.maze);
    let is_cost = |symbol: &Symbol| {
        symbol.digit().is_some() && counts.iter().filter_map(Symbol::digit).count() > 5
    };
    let is_free = |symbol: &&Symbol| {
        let cell = maze.grid().size().cell(counts.place(symbol));
        !cell.is_some_and(|cell| maze.is_end(cell))
            && !is_cost(symbol)
            && symbol.digit().is_none_or(|digit| digit > 1)
    };
    Vec::from_iter(
        Some(lone_ends(counts.iter().filter(is_free), missing)).filter(|guess| !guess.is_empty()),
    )
}

/// The doors of a closed border, however wide, or the places that the format offers.
fn openings(document: &Document, missing: Missing) -> Vec<Guess> {
    let (maze, size) = (&document.maze, document.maze.grid().size());
    let is_taken = |gap: &Point| size.cell(*gap).is_some_and(|cell| maze.is_end(cell));
    let free: Vec<_> = match &document.custom {
        Custom::Gaps(gaps) if gaps.len() <= 2.max(size.border().count() / SHARE_OPEN) => {
            let doors = touching(gaps).into_iter().filter(|door| !door.iter().any(is_taken));
            let is_corner = |gap: &&Point| {
                [0, size.last().x].contains(&gap.x) && [0, size.last().y].contains(&gap.y)
            };
            doors
                .map(|door| *door.iter().find(is_corner).unwrap_or(&door[door.len() / 2]))
                .collect()
        }
        Custom::Unsure(_, places) => {
            places.iter().copied().filter(|place| !is_taken(place)).collect()
        }
        _ => Vec::new(),
    };
    let ends = match (missing, &free[..]) {
        (_, []) => return Vec::new(),
        _ if free.len() > MOST_OPENINGS => return Vec::new(),
        ([true, _], [first, others @ ..]) => Ends { start: Some(*first), goals: others.to_vec() },
        ([false, _], _) => Ends { start: None, goals: free },
    };
    vec![guess(ends, missing)]
}

/// A square maze with an open room in its centre is a micromouse's, which starts in a dead end.
fn centre(document: &Document, missing: Missing) -> Vec<Guess> {
    let (grid, size) = (document.maze.grid(), document.maze.grid().size());
    let mut ends = Ends::of_micromouse(size);
    let exits = |point| size.cell(point).map(|cell| grid.exits(cell)).unwrap_or_default();
    let has_room = [(0, [Right, Down]), (3, [Left, Up])]
        .into_iter()
        .all(|(goal, ways)| ways.into_iter().all(|way| exits(ends.goals[goal]).has(way)));
    let is_square = size.width() == size.height()
        && size.width().is_multiple_of(2)
        && size.width() >= MICROMOUSE_SIDE;
    let corners = [Point::new(0, size.last().y), Point::default()];
    ends.start = corners.into_iter().find(|&corner| exits(corner).iter().count() == 1);
    let applies = grid.walls() == Walls::Thin && is_square && has_room && ends.start.is_some();
    Vec::from_iter(applies.then(|| guess(ends, missing)))
}

/// The top left and the bottom right, or as near as there is floor.
fn corners(document: &Document, missing: Missing) -> Vec<Guess> {
    let (maze, grid) = (&document.maze, document.maze.grid());
    let size = grid.size();
    if document.format == Format::Image && matches!(document.custom, Custom::Unsure(..)) {
        return Vec::new();
    }
    let floor = || size.cells().filter(|&cell| grid.tile(cell).is_floor() && !maze.is_end(cell));
    let Some((mut first, mut last)) = floor().next().zip(floor().next_back()) else {
        return Vec::new();
    };
    // An end that is marked near the other's corner leaves it the opposite one.
    let is_near = |corner, marked| {
        let (corner, marked) = (grid.point(corner), grid.point(marked));
        4 * corner.x.abs_diff(marked.x) <= size.width()
            && 4 * corner.y.abs_diff(marked.y) <= size.height()
    };
    if maze.start().is_some_and(|start| is_near(last, start))
        || maze.goals().iter().any(|&goal| is_near(first, goal))
    {
        (first, last) = (last, first);
    }
    let ends = |last| guess(Ends::between(grid.point(first), grid.point(last)), missing);
    let is_corner = |cell| is_near_corner(grid, grid.point(cell));
    if !missing[1] || is_corner(first) && is_corner(last) {
        return vec![ends(last)];
    }
    let reached = Distances::cheapest(grid, End::Start, &[maze.start().unwrap_or(first)]);
    vec![ends(floor().rfind(|&cell| cell != first && reached.get(cell).is_some()).unwrap_or(last))]
}

fn is_near_corner(grid: &Grid, point: Point) -> bool {
    let last = grid.size().last();
    point.x.min(last.x - point.x) <= 1 && point.y.min(last.y - point.y) <= 1
}
