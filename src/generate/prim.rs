//! Grows outward, through a random wall of all those that border the maze so far.

use rand::RngExt;

use super::Random;
use super::plot::Plot;
use super::stroke::{About, Method, Observer, Remark, Stroke, remark};
use crate::maze::Direction;

#[rustfmt::skip]
pub(super) const ABOUT: About = About {
    name: "prim",
    title: "Prim's algorithm",
    summary: "Many short dead ends",
    method: Method::Tree,
    code: &[
        "list the walls of a random room",
        "until the list is empty:",
        "  take a wall from it at random",
        "  if a new room is behind it:",
        "    open it, and list that room's",
    ],
};

const OPENS: Remark = remark(4, "Opens a random wall on the edge of the maze, to {at}.");

pub(super) fn dig(plot: &mut Plot<impl Observer>, random: &mut Random) {
    let first = plot.random_room(random);
    let mut walls = Direction::STRAIGHT.map(|way| (first, way)).to_vec();
    for way in Direction::STRAIGHT {
        plot.next_room(first, way).into_iter().for_each(|next| plot.tell(Stroke::Mark(next)));
    }
    while !walls.is_empty() {
        let (room, way) = walls.swap_remove(random.random_range(0..walls.len() as u32) as usize);
        let Some(next) = plot.next_room(room, way).filter(|&next| !plot.is_floor(next)) else {
            continue;
        };
        plot.join(room, way);
        for way in Direction::STRAIGHT {
            if let Some(beyond) = plot.next_room(next, way).filter(|&beyond| !plot.is_floor(beyond))
            {
                walls.push((next, way));
                plot.tell(Stroke::Mark(beyond));
            }
        }
        plot.step(&OPENS, next);
    }
}
