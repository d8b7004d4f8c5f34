//! Caverns: noise, smoothed by letting each cell side with its neighbours.

use rand::RngExt;

use super::Random;
use super::plot::{Plot, START};
use super::stroke::{About, Method, Observer, Remark, remark};
use crate::maze::{End, Grid, Point, Tile};
use crate::search::{Algorithm, explore};

#[rustfmt::skip]
pub(super) const ABOUT: About = About {
    name: "caves",
    title: "Cellular caves",
    summary: "Open caverns",
    method: Method::Free,
    code: &[
        "scatter rock at random",
        "three times over, make each cell",
        "  what most of the nine around it are",
        "tunnel from corner to corner",
        "fill the caves that are cut off",
    ],
};

const SCATTERS: Remark = remark(0, "Scatters rock along row {row}.");
static SMOOTHS: [Remark; 3] = [
    remark(2, "First pass: each cell in row {row} sides with its neighbours."),
    remark(2, "Second pass: each cell in row {row} sides with its neighbours."),
    remark(2, "Last pass: each cell in row {row} sides with its neighbours."),
];
const TUNNELS: Remark = remark(3, "Tunnels through {at}, so that there is a route.");
const FILLS: Remark = remark(4, "Fills whatever is cut off in row {row}.");

const ROCK_PERCENT: u32 = 44;

pub(super) fn dig(plot: &mut Plot<impl Observer>, random: &mut Random) {
    plot.sweep(&SCATTERS, |_| random.random_range(0..100) >= ROCK_PERCENT);
    SMOOTHS.iter().for_each(|pass| smooth(plot, pass));
    tunnel(plot, random);
    fill_sealed_pockets(plot);
}

fn smooth(plot: &mut Plot<impl Observer>, pass: &'static Remark) {
    let (before, width) = (plot.tiles().to_vec(), plot.size.width() as usize);
    plot.sweep(pass, |index| {
        let around = (0..3).flat_map(|row| &before[index - width - 1 + row * width..][..3]);
        around.filter(|tile| tile.is_floor()).count() >= 5
    });
}

/// A staggering walk from corner to corner, so that there is always a route.
fn tunnel(plot: &mut Plot<impl Observer>, random: &mut Random) {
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
        plot.step(&TUNNELS, at);
    }
}

fn fill_sealed_pockets(plot: &mut Plot<impl Observer>) {
    let (grid, mut is_reached) =
        (Grid::of_tiles(plot.size, plot.tiles().to_vec()), vec![false; plot.size.area()]);
    explore(Algorithm::Bfs, &grid, End::Start, plot.size.cell(START).as_slice(), &mut |event| {
        is_reached[event.cell.index()] = true
    });
    plot.sweep(&FILLS, |index| is_reached[index]);
}
