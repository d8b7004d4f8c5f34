//! Digs on at random, and when boxed in hunts for the first room that is not dug.

use super::Random;
use super::plot::Plot;
use super::stroke::{About, Method, Observer, Remark, Stroke, remark};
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
    remark(2, "Boxed in, it hunts on along the rows, and finds {at}, which is not dug.");
const JOINS: Remark = remark(3, "Joins {at} to a room beside it that is dug.");

pub(super) fn dig(plot: &mut Plot<impl Observer>, random: &mut Random) {
    let mut passed = Vec::new();
    // The rooms above and before the one that is found are dug, so it always has one to join.
    for mut room in plot.all_rooms() {
        passed.push(room);
        if plot.is_floor(room) {
            continue;
        }
        if let Some((way, _)) = plot.pick(room, random, |next| plot.is_floor(next)) {
            passed.iter().for_each(|&room| plot.tell(Stroke::Mark(room)));
            plot.step(&HUNTS, room);
            passed.drain(..).for_each(|room| plot.tell(Stroke::Unmark(room)));
            plot.join(room, way);
            plot.step(&JOINS, room);
        }
        plot.set(room, Tile::FLOOR);
        while let Some((way, next)) = plot.pick(room, random, |next| !plot.is_floor(next)) {
            plot.join(room, way);
            plot.step(&DIGS, next);
            room = next;
        }
    }
}
