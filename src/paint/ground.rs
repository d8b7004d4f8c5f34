//! The maze itself, seen from far away.

use super::look::{DENSITIES, Look, Role};
use crate::maze::{Cell, Grid, Point, Tile};
use crate::replay::{Pyramid, Summary};

/// The mean share of floor out of 255, and the mean weight in sixteenths, where a wall weighs 1.
#[derive(Clone, Copy)]
struct Patch {
    floor: u8,
    weight: u8,
}

impl Summary for Patch {
    const NOTHING: Self = Self { floor: 0, weight: 16 };

    #[inline]
    fn of(patches: &[Self]) -> Self {
        let mean = |part: fn(&Self) -> u8| {
            let total: u32 = patches.iter().map(|patch| u32::from(part(patch))).sum();
            total.div_ceil(patches.len().max(1) as u32) as u8
        };
        Self { floor: mean(|patch| patch.floor), weight: mean(|patch| patch.weight) }
    }
}

#[inline]
fn patch(grid: &Grid, cell: Cell) -> Patch {
    let tile = grid.tile(cell);
    Patch { floor: 255 * u8::from(tile.is_floor()), weight: 16 * tile.weight().max(1) }
}

pub(crate) struct Ground(Pyramid<Patch>);

impl Ground {
    pub fn of(grid: &Grid) -> Self {
        Self(Pyramid::new(grid.size(), |cell| patch(grid, cell)))
    }

    /// How the square of `span` cells a side at `corner` looks before any search.
    #[inline]
    pub(super) fn look(&self, grid: &Grid, corner: Point, span: u32) -> Look {
        let Patch { floor, weight } = self.0.sample(corner, span, |cell| patch(grid, cell));
        let is_water = || {
            grid.has_water() && grid.floor(corner).is_ok_and(|cell| grid.tile(cell) == Tile::WATER)
        };
        let role = match ((u32::from(floor) * u32::from(DENSITIES) + 127) / 255) as u8 {
            0 => Role::Wall,
            DENSITIES if is_water() => Role::Water,
            DENSITIES => Role::Floor,
            sixths => Role::Mixed(sixths),
        };
        Look { role, weight: (weight + 8) / 16, distance: None }
    }
}
