//! Cells that are each wall or floor, with or without grid lines between them.

use super::super::ink::FAINT;
use super::Cells;
use super::lattice::{Fill, Lattice};
use crate::maze::{Cell, Direction, End, Grid, Point, Tile};
use crate::read::doubt::{Concern, Doubt};
use crate::read::draft::Draft;
use crate::read::ends::Custom;
use crate::read::{Format, Problem};
use crate::search::Distances;

/// With a smaller share of dark cells, the picture is likelier thin walls with a few cells filled in.
const CELLS_PER_WALL: usize = 50;

pub(super) fn read(lattice: &Lattice) -> Option<Cells> {
    let size = lattice.size;
    let grid = |unclear: Tile| {
        let tile = |fill: &Fill| match fill {
            Fill::Light | Fill::MostlyLight => Tile::FLOOR,
            Fill::Dark | Fill::MostlyDark => Tile::WALL,
            Fill::Unclear => unclear,
        };
        Grid::of_tiles(size, lattice.fills.iter().map(tile).collect())
    };
    let own = grid(Tile::FLOOR);
    let walls = own.tiles().iter().filter(|tile| !tile.is_floor()).count();
    let has_both = walls > size.area() / CELLS_PER_WALL && walls < size.area();
    (has_both && !has_thin_walls(lattice)).then(|| {
        let others =
            Vec::from_iter(lattice.fills.contains(&Fill::Unclear).then(|| grid(Tile::WALL)));
        let gaps = Custom::block_gaps(&own);
        Cells { draft: Draft::new(Format::Image, own, gaps), others }
    })
}

/// A grid line is the same all along, where a line of thin walls is open in places.
fn has_thin_walls(lattice: &Lattice) -> bool {
    // Paint bleeds into the lines around it.
    let is_bare = |cell| !lattice.is_dark(cell) && !lattice.is_painted(cell);
    let is_uneven = |cells: &mut dyn Iterator<Item = Point>, side: Direction| {
        let is_between_floor = |&cell: &Point| is_bare(cell) && is_bare(cell.offset(side.delta()));
        let levels = cells.filter(is_between_floor).map(|cell| lattice.seam(cell, side).median);
        let (min, max) =
            levels.fold((u8::MAX, 0), |(min, max), level| (min.min(level), max.max(level)));
        max.saturating_sub(min) >= FAINT
    };
    let (width, height) = (lattice.size.width(), lattice.size.height());
    (1..width).any(|x| is_uneven(&mut (0..height).map(|y| Point::new(x, y)), Direction::Left))
        || (1..height).any(|y| is_uneven(&mut (0..width).map(|x| Point::new(x, y)), Direction::Up))
}

/// The reading in which painted cells are obstacles, as water would be, unless they join the ends.
pub(super) fn paint_as_walls(lattice: &Lattice, draft: &Draft) -> Option<Doubt> {
    let (grid, size) = (&draft.grid, lattice.size);
    let ends = match (&draft.custom, draft.marked.start) {
        _ if draft.format != Format::Image => return None,
        (_, Some(start)) => [start, *draft.marked.goals.first()?],
        (Custom::Gaps(places) | Custom::Unsure(_, places), None) => {
            <[_; 2]>::try_from(&places[..]).ok()?
        }
        _ => return None,
    };
    let is_paint =
        |cell: Cell| lattice.is_painted(size.point(cell)) && !ends.contains(&size.point(cell));
    size.cells().find(|&cell| is_paint(cell))?;
    let keeping = |is_kept: &dyn Fn(Cell) -> bool| {
        let tile = |cell| if is_kept(cell) { grid.tile(cell) } else { Tile::WALL };
        Grid::of_tiles(size, size.cells().map(tile).collect())
    };
    let painted = keeping(&|cell| is_paint(cell) || ends.contains(&size.point(cell)));
    let [start, goal] = [size.cell(ends[0])?, size.cell(ends[1])?];
    Distances::cheapest(&painted, End::Start, &[start]).get(goal).is_none().then(|| Doubt {
        other: draft.with_grid(keeping(&|cell| !is_paint(cell))),
        concern: Concern::OtherRoute,
        error: Problem::PaintedCells.into(),
    })
}
