//! Digs on at random, and when boxed in hunts for the first room that is not dug.

use super::Random;
use super::plot::Plot;
use super::stroke::{About, Method, Observer, Remark, remark};
use crate::maze::Tile;

#[rustfmt::skip]
pub(super) const ABOUT: About = About {
    name: "hunt-and-kill",
    title: "Hunt and kill",
    summary: "Long corridors with few dead ends",
    method: Method::Tree,
    code: &[
        "until every room is dug:",
        "  dig to a random new neighbour",
        "  when boxed in, find the first new room",
        "    and join it to the maze",
    ],
};

const DIGS: Remark = remark(1, "Digs on to {at}, a room that it has not been in.");
const HUNTS: Remark =
    remark(3, "Boxed in, it hunts along the rows, finds {at} and joins it to the maze.");

pub(super) fn dig(plot: &mut Plot<impl Observer>, random: &mut Random) {
    // The rooms above and before the one that is found are dug, so it always has one to join.
    for mut room in plot.all_rooms() {
        if plot.is_floor(room) {
            continue;
        }
        plot.set(room, Tile::FLOOR);
        if let Some((way, _)) = plot.pick(room, random, |next| plot.is_floor(next)) {
            plot.join(room, way);
            plot.step(&HUNTS, room);
        }
        while let Some((way, next)) = plot.pick(room, random, |next| !plot.is_floor(next)) {
            plot.join(room, way);
            plot.step(&DIGS, next);
            room = next;
        }
    }
}
