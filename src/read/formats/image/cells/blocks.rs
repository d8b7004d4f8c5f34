//! Cells that are each wall or floor, with or without grid lines between them.

use super::super::ink::FAINT;
use super::{Fill, Lattice};
use crate::maze::{Direction, Grid, Point, Tile};
use crate::read::doubt::{Concern, Doubt};
use crate::read::draft::Draft;
use crate::read::ends::Custom;
use crate::read::{Format, Problem};

/// With a smaller share of dark cells, the picture is likelier thin walls with a few cells filled in.
const CELLS_PER_WALL: usize = 50;

pub(super) fn read(lattice: &Lattice) -> Option<Draft> {
    let size = lattice.size;
    let tile = |cell| if lattice.is_dark(size.point(cell)) { Tile::WALL } else { Tile::FLOOR };
    let tiles: Vec<_> = size.cells().map(tile).collect();
    let walls = tiles.iter().filter(|tile| !tile.is_floor()).count();
    let has_both = walls > size.area() / CELLS_PER_WALL && walls < size.area();
    (has_both && !has_thin_walls(lattice)).then(|| {
        let grid = Grid::of_blocks(size, tiles);
        let gaps = Custom::block_gaps(&grid);
        Draft::new(Format::Image, grid, gaps)
    })
}

/// A grid line is the same all along, where a line of thin walls is open in places.
fn has_thin_walls(lattice: &Lattice) -> bool {
    // Paint bleeds into the lines around it.
    let is_bare = |cell| !lattice.is_dark(cell) && !lattice.is_painted(cell);
    let is_uneven = |cells: &mut dyn Iterator<Item = Point>, side: Direction| {
        let is_between_floor = |&cell: &Point| is_bare(cell) && is_bare(cell.offset(side.delta()));
        let levels = cells.filter(is_between_floor).map(|cell| lattice.seam(cell, side));
        let (min, max) =
            levels.fold((u8::MAX, 0), |(min, max), level| (min.min(level), max.max(level)));
        max.saturating_sub(min) >= FAINT
    };
    let (width, height) = (lattice.size.width(), lattice.size.height());
    (1..width).any(|x| is_uneven(&mut (0..height).map(|y| Point::new(x, y)), Direction::Left))
        || (1..height).any(|y| is_uneven(&mut (0..width).map(|x| Point::new(x, y)), Direction::Up))
}

/// A cell that is unclear has been taken for floor, and might be a wall.
pub(super) fn doubt_unclear(draft: &mut Draft, lattice: &Lattice) {
    let is_end = |at: Point| draft.marked.start == Some(at) || draft.marked.goals.contains(&at);
    let cells = lattice.size.cells().filter(|cell| lattice.fills[cell.index()] == Fill::Unclear);
    let unclear: Vec<_> = cells.filter(|&cell| !is_end(lattice.size.point(cell))).collect();
    if draft.format == Format::Image && !unclear.is_empty() {
        let mut other = with_grid(draft, draft.grid.clone());
        unclear.into_iter().for_each(|cell| other.grid.set_tile(cell, Tile::WALL));
        draft.doubts.push(Doubt {
            other,
            concern: Concern::Differs,
            error: Problem::FaintWalls.into(),
        });
    }
}

/// The same ends among other walls.
fn with_grid(draft: &Draft, grid: Grid) -> Draft {
    Draft { marked: draft.marked.clone(), ..Draft::new(draft.format, grid, draft.custom.clone()) }
}

/// Marks on dark corridors between light walls would seem to stand on the walls.
pub(in crate::read::formats::image) fn doubt_polarity(draft: &mut Draft) {
    let (grid, size) = (&draft.grid, draft.grid.size());
    let is_framed = matches!(&draft.custom, Custom::Gaps(gaps) if gaps.len() <= 4);
    if draft.format != Format::Image || draft.marked.is_empty() || is_framed {
        return;
    }
    let is_marked = |cell| {
        draft.marked.start.iter().chain(&draft.marked.goals).any(|&end| end == size.point(cell))
    };
    let tile = |cell| {
        if grid.tile(cell).is_floor() && !is_marked(cell) { Tile::WALL } else { Tile::FLOOR }
    };
    let other = with_grid(draft, Grid::of_blocks(size, size.cells().map(tile).collect()));
    let is_light_all_round = size.border().filter(|&cell| !grid.tile(cell).is_floor()).count() <= 2;
    let concern = if is_light_all_round { Concern::OtherRoute } else { Concern::OnlyRoute };
    draft.doubts.push(Doubt { other, concern, error: Problem::LightWalls.into() });
}
