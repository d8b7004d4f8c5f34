//! Walks at random from each room until it meets the maze, and keeps the walk without its loops.

use rand::RngExt;

use super::Random;
use super::plot::Plot;
use super::stroke::{About, Method, Observer, Remark, Stroke, remark};
use crate::maze::Direction::{self, Right};
use crate::maze::{Point, Tile};

#[rustfmt::skip]
pub(super) const ABOUT: About = About {
    name: "wilson",
    title: "Wilson's algorithm",
    summary: "Any perfect maze, with equal odds",
    method: Method::Tree,
    code: &[
        "dig one room",
        "for each room that is not dug:",
        "  walk at random, erasing loops",
        "  on meeting the maze, dig the walk",
    ],
};

const WANDERS: Remark = remark(2, "Wanders at random to {at}, in search of the maze.");
const KEEPS: Remark = remark(3, "The walk has met the maze, so it is dug: on to {at}.");

pub(super) fn dig(plot: &mut Plot<impl Observer>, random: &mut Random) {
    // A walk takes time in the square of its reach, so a long strip is made a stretch at a time.
    let stretch = 2 * 64.max(4 * plot.rooms.x.min(plot.rooms.y));
    let mut last_exits = vec![Right; (plot.rooms.x * plot.rooms.y) as usize];
    let far = Point::new(2 * plot.rooms.x, 2 * plot.rooms.y);
    for reach in (1..=far.x.max(far.y).div_ceil(stretch)).map(|count| count * stretch) {
        let (first, limit) = (reach - stretch, far.min(Point::new(reach, reach)));
        let corner = if far.x >= far.y { Point::new(first, 0) } else { Point::new(0, first) };
        if first == 0 {
            plot.set(
                Point::new((limit.x / 2) | 1, (limit.y / 2) | 1).min(limit.offset((-1, -1))),
                Tile::FLOOR,
            );
        }
        let rooms = (corner.y + 1..limit.y)
            .step_by(2)
            .flat_map(|y| (corner.x + 1..limit.x).step_by(2).map(move |x| Point::new(x, y)));
        for origin in rooms {
            let mut room = origin;
            while !plot.is_floor(room) {
                let way = Direction::from_bits(random.random::<u32>() >> 30);
                if let Some(next) =
                    plot.next_room(room, way).filter(|next| next.x < limit.x && next.y < limit.y)
                {
                    last_exits[plot.room_number(room)] = way;
                    plot.tell(Stroke::Wander(room, way));
                    plot.step(&WANDERS, next);
                    room = next;
                }
            }
            let end = std::mem::replace(&mut room, origin);
            while room != end {
                let way = last_exits[plot.room_number(room)];
                plot.join(room, way);
                room = plot.next_room(room, way).unwrap_or(end);
                plot.step(&KEEPS, room);
            }
        }
    }
}
