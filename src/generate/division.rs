//! Cuts the plot in two with a wall that has one door, and does the same to each half.

use rand::RngExt;

use super::Random;
use super::plot::Plot;
use super::stroke::{About, Method, Observer, Remark, remark};
use crate::maze::{Point, Tile};

#[rustfmt::skip]
pub(super) const ABOUT: About = About {
    name: "division",
    title: "Recursive division",
    summary: "Long straight walls",
    method: Method::Tree,
    code: &[
        "start with one open chamber",
        "until every chamber is one room:",
        "  wall one across, with one door",
    ],
};

const CLEARS: Remark = remark(0, "Clears the plot, to start with one open chamber.");
const DIVIDES: Remark =
    remark(2, "Walls a chamber across its shorter side, and leaves a door at {at}.");

pub(super) fn dig(plot: &mut Plot<impl Observer>, random: &mut Random) {
    let far = Point::new(2 * plot.rooms.x, 2 * plot.rooms.y);
    plot.inside()
        .filter(|point| point.x < far.x && point.y < far.y)
        .for_each(|point| plot.set(point, Tile::FLOOR));
    plot.step(&CLEARS, Point::new(1, 1));
    let mut chambers = vec![([0, 0], [plot.rooms.x, plot.rooms.y])];
    while let Some((corner, extent)) = chambers.pop() {
        if extent == [1, 1] {
            continue;
        }
        let cut = usize::from(extent[1] > extent[0] || extent[1] == extent[0] && random.random());
        let near = random.random_range(1..extent[cut]);
        let (first, length) = (2 * corner[1 - cut] + 1, 2 * extent[1 - cut] - 1);
        let door = first + 2 * random.random_range(0..extent[1 - cut]);
        let on_wall = |along: u32| match 2 * (corner[cut] + near) {
            x if cut == 0 => Point::new(x, along),
            y => Point::new(along, y),
        };
        (first..first + length)
            .filter(|&along| along != door)
            .for_each(|along| plot.set(on_wall(along), Tile::WALL));
        plot.step(&DIVIDES, on_wall(door));

        let (mut near_extent, mut far_corner, mut far_extent) = (extent, corner, extent);
        near_extent[cut] = near;
        far_corner[cut] += near;
        far_extent[cut] -= near;
        chambers.extend([(corner, near_extent), (far_corner, far_extent)]);
    }
}
