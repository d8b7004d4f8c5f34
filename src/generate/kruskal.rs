//! Takes the walls in random order, and opens each that parts two unconnected regions.

use rand::seq::SliceRandom;

use super::Random;
use super::plot::{Plot, START};
use super::regions::{Regions, WOULD_LOOP};
use super::stroke::{About, Method, Observer, Remark, remark};
use crate::maze::Direction::{Down, Right};
use crate::maze::Tile;

#[rustfmt::skip]
pub(super) const ABOUT: About = About {
    name: "kruskal",
    title: "Kruskal's algorithm",
    summary: "An even texture",
    method: Method::Regions,
    code: &[
        "shuffle all the walls",
        "for each wall:",
        "  if it parts two regions, open it",
        "  otherwise leave it",
    ],
};

const BEGINS: Remark = remark(0, "Every room begins as a region of its own.");
const OPENS: Remark = remark(2, "Opens {at}, which joins two regions into one.");
const KEEPS: Remark = remark(3, WOULD_LOOP);

pub(super) fn dig(plot: &mut Plot<impl Observer>, random: &mut Random) {
    let mut walls: Vec<_> =
        plot.all_rooms().flat_map(|room| [(room, Right), (room, Down)]).collect();
    walls.shuffle(random);
    let mut regions = Regions::new(plot.rooms.x * plot.rooms.y);
    plot.all_rooms().for_each(|room| plot.set(room, Tile::FLOOR));
    plot.step(&BEGINS, START);
    for (room, way) in walls {
        let Some(next) = plot.next_room(room, way) else { continue };
        if regions.merge(plot.room_number(room), plot.room_number(next)) {
            let door = plot.join(room, way);
            plot.step(&OPENS, door);
        } else {
            plot.step(&KEEPS, room.offset(way.delta()));
        }
    }
}
