//! Caverns: noise, smoothed by letting each cell side with its neighbours.

use rand::RngExt;

use super::Random;
use super::plot::{Plot, START};
use crate::maze::{End, Grid, Point, Tile};
use crate::search::{Algorithm, explore};

const ROCK_PERCENT: u32 = 44;
const SMOOTHINGS: usize = 3;

pub(super) fn dig(plot: &mut Plot, random: &mut Random) {
    for point in plot.inside() {
        if random.random_range(0..100) >= ROCK_PERCENT {
            plot.set(point, Tile::FLOOR);
        }
    }
    (0..SMOOTHINGS).for_each(|_| smooth(plot));
    tunnel(plot, random);
    fill_sealed_pockets(plot);
}

fn smooth(plot: &mut Plot) {
    let before = plot.tiles.clone();
    let width = plot.size.width() as usize;
    for point in plot.inside() {
        let corner = plot.index(point) - width - 1;
        let around = (0..3).flat_map(|row| &before[corner + row * width..][..3]);
        let is_open = around.filter(|tile| tile.is_floor()).count() >= 5;
        plot.set(point, if is_open { Tile::FLOOR } else { Tile::WALL });
    }
}

/// A staggering walk from corner to corner, so that there is always a route.
fn tunnel(plot: &mut Plot, random: &mut Random) {
    let (mut at, end) = (START, plot.size.last().offset((-1, -1)));
    plot.set(at, Tile::FLOOR);
    while at != end {
        let left = Point::new(end.x - at.x, end.y - at.y);
        at = at.offset(if random.random_range(0..left.x + left.y) < left.x {
            (1, 0)
        } else {
            (0, 1)
        });
        plot.set(at, Tile::FLOOR);
    }
}

fn fill_sealed_pockets(plot: &mut Plot) {
    let solid = vec![Tile::WALL; plot.size.area()];
    let grid = Grid::of_tiles(plot.size, std::mem::replace(&mut plot.tiles, solid));
    explore(Algorithm::Bfs, &grid, End::Start, plot.size.cell(START).as_slice(), &mut |event| {
        plot.tiles[event.cell.index()] = Tile::FLOOR
    });
}
