//! Guesses at where the ends are.

use super::reversal;
use crate::maze::Direction::{Down, Left, Right, Up};
use crate::maze::{End, Grid, Point, Walls};
use crate::read::cells::{Layout, Symbol, SymbolCounts};
use crate::read::ends::{Custom, Ends};
use crate::read::guess::{Missing, lone_ends};
use crate::read::options::Guess;
use crate::read::{Document, Format, Locator, Setting};
use crate::search::Distances;

/// A border with more doors than this has no two that stand out.
const MOST_OPENINGS: usize = 5;
/// With more digits than this, a lone one is a cost.
const KINDS_OF_TILE: usize = 5;
/// The smallest that contests use.
const MICROMOUSE_SIDE: u32 = 8;

/// The surest first. Only the first that has any guesses is used, or a route would be found by luck.
const SOURCES: [fn(&Document, Missing) -> Vec<Guess>; 5] =
    [stated, lone_symbols, openings, centre, corners];

/// For a maze that lacks an end.
pub(super) fn likely_ends(document: &Document) -> Vec<Guess> {
    let maze = &document.maze;
    let missing = Missing { start: maze.start().is_none(), goal: maze.goals().is_empty() };
    let guesses =
        SOURCES.iter().map(|source| source(document, missing)).find(|guesses| !guesses.is_empty());
    let corners = [Point::default(), maze.grid().size().last()];
    let reversed = (missing == Missing::BOTH && document.stated.is_none())
        .then(|| reversal::freeing(document, &corners));
    reversed.flatten().into_iter().chain(guesses.into_iter().flatten()).collect()
}

fn guess(ends: Ends, missing: Missing) -> Guess {
    let start = ends.start.filter(|_| missing.start).map(Locator::At).map(Setting::Start);
    let goals = ends.goals.into_iter().filter(|_| missing.goal).map(Locator::At).map(Setting::Goal);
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
    let Some(layout) = document.layout.as_ref().and_then(Layout::if_blocks) else {
        return Vec::new();
    };
    let (counts, maze) = (SymbolCounts::of(&layout.symbols), &document.maze);
    let is_cost = |symbol: &Symbol| {
        symbol.digit().is_some() && counts.iter().filter_map(Symbol::digit).count() > KINDS_OF_TILE
    };
    // The only 1 among 0s is an obstacle, and the only 0 among 1s a hole.
    let is_bit = |symbol: &Symbol| {
        document.format == Format::Matrix && matches!(symbol.digit(), Some(0 | 1))
    };
    let is_free = |symbol: &&Symbol| {
        let cell = maze.grid().size().cell(counts.place(symbol));
        !cell.is_some_and(|cell| maze.is_end(cell)) && !is_cost(symbol) && !is_bit(symbol)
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
        Custom::Gaps(_) => {
            let doors = document
                .custom
                .doors(size)
                .into_iter()
                .flatten()
                .filter(|door| !door.iter().any(is_taken));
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
    let ends = match (missing.start, &free[..]) {
        (_, []) => return Vec::new(),
        _ if free.len() > MOST_OPENINGS => return Vec::new(),
        (true, [first, others @ ..]) => Ends { start: Some(*first), goals: others.to_vec() },
        (false, _) => Ends { start: None, goals: free },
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
    if !missing.goal || is_corner(first) && is_corner(last) {
        return vec![ends(last)];
    }
    let reached = Distances::cheapest(grid, End::Start, &[maze.start().unwrap_or(first)]);
    vec![ends(floor().rfind(|&cell| cell != first && reached.get(cell).is_some()).unwrap_or(last))]
}

fn is_near_corner(grid: &Grid, point: Point) -> bool {
    let last = grid.size().last();
    point.x.min(last.x - point.x) <= 1 && point.y.min(last.y - point.y) <= 1
}
