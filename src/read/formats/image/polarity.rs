//! Pictures of light blocks on a dark ground, which read as walls where their corridors are.

use crate::maze::{Cell, End, Exits, Grid, Point, Tile};
use crate::read::Bounds;
use crate::read::draft::Draft;
use crate::search::Distances;

/// A smaller maze can have any shape by chance.
const LEAST_SIDE: u32 = 7;
/// Corridors fill at least this share of a maze, and a region with this share of a shade is all of it.
const CORRIDOR_SHARE: f64 = 0.35;
const ALL_OF_IT: f64 = 0.95;

pub(super) fn has_light_walls(draft: &Draft) -> bool {
    has_both_marks_in_the_dark(draft) || has_dark_corridors(draft)
}

/// A puzzle may shut one end in, but hardly both.
fn has_both_marks_in_the_dark(draft: &Draft) -> bool {
    let (grid, ends) = (&draft.grid, &draft.marked);
    let is_shut_in =
        |&end: &Point| grid.floor(end).is_ok_and(|cell| grid.exits(cell) == Exits::default());
    ends.start.as_ref().is_some_and(is_shut_in) && ends.goals.iter().all(is_shut_in)
}

/// Whether the dark cells are one network of corridors, with light cells round it or cut off by it.
fn has_dark_corridors(draft: &Draft) -> bool {
    let (grid, size) = (&draft.grid, draft.grid.size());
    let is_light = |cell: &Cell| grid.tile(*cell).is_floor();
    let light = size.cells().filter(is_light).map(|cell| size.point(cell));
    let Some(bounds) = light.map(|first| Bounds { first, last: first }).reduce(Bounds::union)
    else {
        return false;
    };
    let inside =
        |cell: Point| size.cell(Point::new(bounds.first.x + cell.x, bounds.first.y + cell.y));
    let ring: Vec<_> =
        bounds.size().border().filter_map(|cell| inside(bounds.size().point(cell))).collect();
    let is_ringed = ring.iter().filter(|cell| !is_light(cell)).count() <= 2;
    let has_border = size.border().filter(is_light).count() <= 4;
    if bounds.size().width().min(bounds.size().height()) < LEAST_SIDE || has_border && !is_ringed {
        return false;
    }

    // A mark stands on a corridor, whichever shade that is.
    let is_marked = |at: Point| draft.marked.start == Some(at) || draft.marked.goals.contains(&at);
    let is_dark = |cell: Cell| {
        bounds.contain(size.point(cell)) && (!is_light(&cell) || is_marked(size.point(cell)))
    };
    let dark = Grid::of_tiles(
        size,
        size.cells().map(|cell| if is_dark(cell) { Tile::FLOOR } else { Tile::WALL }).collect(),
    );
    let share =
        size.cells().filter(|&cell| is_dark(cell)).count() as f64 / bounds.size().area() as f64;
    share >= CORRIDOR_SHARE
        && !has_block(&dark)
        && is_connected(&dark)
        && (is_ringed || !is_connected(grid))
}

/// Whether nearly all of a grid's floor hangs together with its middle cell.
fn is_connected(grid: &Grid) -> bool {
    let floor: Vec<_> = grid.size().cells().filter(|&cell| grid.tile(cell).is_floor()).collect();
    let Some(&middle) = floor.get(floor.len() / 2) else { return false };
    let reached = Distances::cheapest(grid, End::Start, &[middle]);
    floor.iter().filter(|&&cell| reached.get(cell).is_some()).count() as f64
        >= ALL_OF_IT * floor.len() as f64
}

/// Whether four cells of floor make a square, as those of an obstacle do and corridors do not.
fn has_block(grid: &Grid) -> bool {
    let is_floor = |at: Point, offset| grid.floor(at.offset(offset)).is_ok();
    grid.size()
        .points()
        .any(|at| [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().all(|offset| is_floor(at, offset)))
}
