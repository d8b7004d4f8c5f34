//! Five ways to join the rooms of a plot into a tree.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Random;
use super::plot::Plot;
use crate::maze::Direction::{self, Down, Right};
use crate::maze::{Exits, Point, Tile};

/// A random way to a neighbouring room that `wanted` accepts, and that room.
fn pick(
    plot: &Plot,
    room: Point,
    random: &mut Random,
    wanted: impl Fn(Point) -> bool,
) -> Option<(Direction, Point)> {
    let leads_on = |&way: &Direction| plot.next_room(room, way).is_some_and(&wanted);
    let ways: Exits = Direction::STRAIGHT.into_iter().filter(leads_on).collect();
    let way = ways.iter().nth(random.random_range(0..ways.0.count_ones().max(1)) as usize)?;
    Some((way, plot.next_room(room, way)?))
}

/// Digs on at random, and backs up when boxed in.
pub(super) fn backtracker(plot: &mut Plot, random: &mut Random) {
    let mut trail = vec![plot.random_room(random)];
    while let Some(&room) = trail.last() {
        if let Some((way, next)) = pick(plot, room, random, |next| !plot.is_floor(next)) {
            plot.join(room, way);
            trail.push(next);
        } else {
            trail.pop();
        }
    }
}

/// Grows outward, through a random wall of all those that border the maze so far.
pub(super) fn prim(plot: &mut Plot, random: &mut Random) {
    let first = plot.random_room(random);
    let mut walls = Direction::STRAIGHT.map(|way| (first, way)).to_vec();
    while !walls.is_empty() {
        let (room, way) = walls.swap_remove(random.random_range(0..walls.len() as u32) as usize);
        if let Some(next) = plot.next_room(room, way).filter(|&next| !plot.is_floor(next)) {
            plot.join(room, way);
            let is_new = |&way: &Direction| {
                plot.next_room(next, way).is_some_and(|beyond| !plot.is_floor(beyond))
            };
            walls.extend(Direction::STRAIGHT.into_iter().filter(is_new).map(|way| (next, way)));
        }
    }
}

/// Takes the walls in random order, and opens each that parts two unconnected regions.
pub(super) fn kruskal(plot: &mut Plot, random: &mut Random) {
    let mut walls: Vec<_> =
        plot.all_rooms().flat_map(|room| [(room, Right), (room, Down)]).collect();
    walls.shuffle(random);
    let mut leaders: Vec<u32> = (0..plot.rooms.x * plot.rooms.y).collect();
    let leader = |leaders: &mut [u32], mut room: usize| {
        while leaders[room] as usize != room {
            leaders[room] = leaders[leaders[room] as usize];
            room = leaders[room] as usize;
        }
        room
    };
    for (room, way) in walls {
        let Some(next) = plot.next_room(room, way) else { continue };
        let [one, other] = [room, next].map(|room| leader(&mut leaders, plot.room_number(room)));
        if one != other {
            leaders[one.max(other)] = one.min(other) as u32;
            plot.join(room, way);
        }
    }
}

/// Walks at random from each room until it meets the maze, and keeps the walk without its loops.
pub(super) fn wilson(plot: &mut Plot, random: &mut Random) {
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
                    room = next;
                }
            }
            let end = std::mem::replace(&mut room, origin);
            while room != end {
                let way = last_exits[plot.room_number(room)];
                plot.join(room, way);
                room = plot.next_room(room, way).unwrap_or(end);
            }
        }
    }
}

/// Cuts the plot in two with a wall that has one door, and does the same to each half.
pub(super) fn division(plot: &mut Plot, random: &mut Random) {
    let mut chambers = vec![([0, 0], [plot.rooms.x, plot.rooms.y])];
    while let Some((corner, extent)) = chambers.pop() {
        if extent == [1, 1] {
            continue;
        }
        let cut = usize::from(extent[1] > extent[0] || extent[1] == extent[0] && random.random());
        let near = random.random_range(1..extent[cut]);
        let mut door = corner;
        door[cut] += near - 1;
        door[1 - cut] += random.random_range(0..extent[1 - cut]);
        plot.join(Point::new(2 * door[0] + 1, 2 * door[1] + 1), [Right, Down][cut]);

        let (mut near_extent, mut far_corner, mut far_extent) = (extent, corner, extent);
        near_extent[cut] = near;
        far_corner[cut] += near;
        far_extent[cut] -= near;
        chambers.extend([(corner, near_extent), (far_corner, far_extent)]);
    }
}
