//! Digs on at random, and backs up when boxed in.

use super::Random;
use super::plot::Plot;
use super::stroke::{About, Method, Observer, Remark, Stroke, remark};

#[rustfmt::skip]
pub(super) const ABOUT: About = About {
    name: "backtracker",
    title: "Recursive backtracker",
    summary: "Long winding corridors",
    method: Method::Tree,
    code: &[
        "start a trail in a random room",
        "until the trail is empty:",
        "  dig to a random new neighbour",
        "  or, if there is none, back up",
    ],
};

const DIGS: Remark = remark(2, "Digs on to {at}, a room that it has not been in.");
const BACKS: Remark = remark(3, "Every neighbour of {at} is dug, so it backs up.");

pub(super) fn dig(plot: &mut Plot<impl Observer>, random: &mut Random) {
    let mut trail = vec![(plot.random_room(random), None)];
    while let Some(&(room, via)) = trail.last() {
        if let Some((way, next)) = plot.pick(room, random, |next| !plot.is_floor(next)) {
            let door = plot.join(room, way);
            [room, door, next].into_iter().for_each(|point| plot.tell(Stroke::Mark(point)));
            plot.step(&DIGS, next);
            trail.push((next, Some(way)));
        } else {
            let door = via.map(|way| room.offset(way.opposite().delta()));
            [room].into_iter().chain(door).for_each(|point| plot.tell(Stroke::Unmark(point)));
            plot.step(&BACKS, room);
            trail.pop();
        }
    }
}
