//! Makes one row at a time, and remembers only which rooms of that row are connected.

use rand::RngExt;

use super::Random;
use super::plot::Plot;
use super::regions::{Regions, WOULD_LOOP};
use super::stroke::{About, Method, Observer, Remark, remark};
use crate::maze::Direction::{Down, Right};
use crate::maze::{Point, Tile};

#[rustfmt::skip]
pub(super) const ABOUT: About = About {
    name: "eller",
    title: "Eller's algorithm",
    summary: "Short corridors, laid row by row",
    method: Method::Regions,
    code: &[
        "for each row, open its rooms",
        "  join unconnected neighbours at random",
        "  dig down from each region at least once",
        "in the last row, join them all",
    ],
};

const OPENS: Remark =
    remark(0, "Opens row {row}. A room with no door from above is a region of its own.");
const KEEPS: Remark = remark(1, WOULD_LOOP);
const KEEPS_AT_LAST: Remark = remark(3, WOULD_LOOP);
const JOINS: Remark = remark(1, "Joins two rooms that were not connected, at {at}.");
const DESCENDS: Remark = remark(2, "Digs down at {at}. No region may be left behind.");
const CLOSES: Remark = remark(3, "This is the last row, so it has to join the regions at {at}.");

pub(super) fn dig(plot: &mut Plot<impl Observer>, random: &mut Random) {
    let (width, height) = (plot.rooms.x as usize, plot.rooms.y);
    let mut regions = Regions::new(plot.rooms.x);
    for y in 0..height {
        let (room, is_last) = (|x: usize| Point::new(2 * x as u32 + 1, 2 * y + 1), y + 1 == height);
        (0..width).for_each(|x| plot.set(room(x), Tile::FLOOR));
        plot.step(&OPENS, room(0));
        let [joins, keeps] = if is_last { [&CLOSES, &KEEPS_AT_LAST] } else { [&JOINS, &KEEPS] };
        for x in (1..width).filter(|_| is_last || random.random()) {
            if regions.merge(x - 1, x) {
                let door = plot.join(room(x - 1), Right);
                plot.step(joins, door);
            } else {
                plot.step(keeps, room(x - 1).offset(Right.delta()));
            }
        }
        if is_last {
            break;
        }
        // For each region: a room picked evenly from its rooms so far, and how many those are.
        let mut surest = vec![(0, 0); width];
        for x in 0..width {
            let (pick, count) = &mut surest[regions.leader(x)];
            *count += 1;
            *pick = if random.random_ratio(1, *count) { x } else { *pick };
        }
        let mut below = Regions::new(plot.rooms.x);
        for x in 0..width {
            let (sure, _) = surest[regions.leader(x)];
            if x == sure || random.random_ratio(1, 4) {
                below.merge(x, sure);
                let door = plot.join(room(x), Down);
                plot.step(&DESCENDS, door);
            }
        }
        regions = below;
    }
}
