//! Jump point search: A* that queues only the cells where a cheapest route might have to turn.

use super::front::Front;
use super::machine::{Footprint, Moment, Rank};
use super::ranked::Strategy;
use super::{Action, Course, Event};
use crate::maze::{Cell, Cost, Direction, Exits, Grid, Moves, Walls};
use crate::words::count;

pub(super) struct Jps;

impl Strategy for Jps {
    const NAME: &str = "jps";
    const SUMMARY: &str = "astar that jumps along straight lines";
    const RANK: Rank = Rank::Total;
    const FOOTPRINT: Footprint = Footprint::Wander;

    fn objection(grid: &Grid) -> Option<&'static str> {
        if grid.has_terrain() {
            Some("jps needs all floor to cost the same, and this maze has terrain; use astar")
        } else if grid.walls() == Walls::Thin {
            Some("jps needs walls that fill whole cells, and this maze has thin walls; use astar")
        } else if grid.moves() == Moves::Four {
            Some("jps needs diagonal moves; add --moves 8, or use astar")
        } else {
            None
        }
    }

    fn expand(front: &mut Front, grid: &Grid, visit: Event, observe: &mut impl FnMut(Event)) {
        for way in ways_on(grid, visit.cell, visit.via).iter() {
            let landing = if way.is_diagonal() {
                jump_diagonally(grid, &front.course, visit.cell, way)
            } else {
                jump_straight(grid, &front.course, visit.cell, way)
            };
            if let Some((cell, length)) = landing {
                let distance = visit.distance + Cost::of(way) * length;
                let offer =
                    Event::new(Action::Jump { from: visit.cell }, cell, Some(way), distance);
                front.offer(grid, Self::RANK, offer, grid.point(cell), observe);
            }
        }
    }

    fn explain_visit(moment: &Moment) -> String {
        let point = moment.point();
        let total = moment.event.distance + moment.course.estimate(point, Moves::Eight);
        let found = match moment.events - 1 {
            0 => "its jumps find no new place to turn".to_owned(),
            jumps => format!("it jumps to {} where a route might turn", count(jumps, "cell")),
        };
        format!("Settles {point}, with the lowest f at {total}; {found}.")
    }
}

/// The directions worth trying from a cell reached by `via`. Any other neighbour is reached at
/// least as cheaply without passing through the cell.
fn ways_on(grid: &Grid, cell: Cell, via: Option<Direction>) -> Exits {
    let exits = grid.exits(cell);
    let Some(via) = via else { return exits };
    let mut wanted = Exits::default().with(via, true);
    if via.is_diagonal() {
        wanted = via.parts().into_iter().chain([via]).collect();
    } else {
        let forced = forced_turns(grid.exits(grid.beyond(cell, via.opposite())), exits, via);
        for side in forced.iter() {
            let between = if side == via.turned(1) { via.veered() } else { side.veered() };
            wanted = wanted.with(side, true).with(between, true);
        }
    }
    Exits(wanted.0 & exits.0)
}

/// The sides that open up on a straight move, where a wall has just ended.
#[inline]
fn forced_turns(before: Exits, after: Exits, way: Direction) -> Exits {
    let sides = Exits::default().with(way.turned(1), true).with(way.turned(3), true);
    Exits(after.0 & !before.0 & sides.0)
}

/// The next jump point in a straight direction, and the number of moves to it.
#[inline]
fn jump_straight(
    grid: &Grid,
    course: &Course,
    mut cell: Cell,
    way: Direction,
) -> Option<(Cell, u32)> {
    let (mut exits, mut length) = (grid.exits(cell), 0);
    while exits.has(way) {
        cell = grid.beyond(cell, way);
        length += 1;
        let before = std::mem::replace(&mut exits, grid.exits(cell));
        if forced_turns(before, exits, way) != Exits::default() || course.is_target(cell) {
            return Some((cell, length));
        }
    }
    None
}

/// A diagonal stops at the first cell from which a straight jump finds something.
fn jump_diagonally(
    grid: &Grid,
    course: &Course,
    mut cell: Cell,
    way: Direction,
) -> Option<(Cell, u32)> {
    let mut length = 0;
    while grid.exits(cell).has(way) {
        cell = grid.beyond(cell, way);
        length += 1;
        let finds = |part| jump_straight(grid, course, cell, part).is_some();
        if course.is_target(cell) || way.parts().into_iter().any(finds) {
            return Some((cell, length));
        }
    }
    None
}
