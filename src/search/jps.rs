//! Jump point search: A* that queues only the cells where a cheapest route might have to turn.
//!
//! It finds a cheapest route among block walls, with diagonals and no terrain. From each settled cell
//! it jumps in straight lines, and lands where a wall has just ended or on the goal. Across an empty
//! room that is one diagonal jump and one straight one.
//!
//! ```
//! # use meiro::search::{Algorithm, solve};
//! let mut maze = meiro::read::parse("S......\n.......\n......G")?;
//! maze.set_moves(meiro::maze::Moves::Eight);
//! assert_eq!(solve(Algorithm::Jps.into(), &maze)?.visited, 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::ControlFlow::{Break, Continue};

use super::astar::AStar;
use super::dijkstra::explain_arrival;
use super::{
    About, Action, Ending, Event, Explanation, Frontier, Machine, Moment, Promise, Query, Rank,
    Step, Unsuited,
};
use crate::maze::{Cell, Cost, Direction, Exits, Grid, Moves, Walls};
use crate::words::count;

#[rustfmt::skip]
const CODE: &[&str] = &[
    "settle the waiting cell of least f",
    "  if it is {to}: stop",
    "  for each way worth trying:",
    "    jump to a turning, and queue it",
    "trace the route back to {from}",
];

pub(super) struct Jps(AStar);

impl Machine for Jps {
    const ABOUT: About = About::new("jps", "astar that jumps along straight lines")
        .titled("Jump point search")
        .with_code(CODE)
        .promising(Promise::Cheapest)
        .keeping(Frontier::Heap(Rank::Total));

    fn start(grid: &Grid, query: &Query) -> Self {
        Self(AStar::start(grid, query))
    }

    #[inline(always)]
    fn step(&mut self, grid: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> Step {
        let astar = &mut self.0;
        let Some(cell) = astar.heap.pop_unless(|cell| astar.tree.is_settled(cell)) else {
            return Break(Ending::NoRoute);
        };
        let visit = astar.tree.settle(cell);
        observe(visit);
        if query.is_target(cell) {
            return Break(Ending::Found(astar.tree.way_back(grid, query, cell)));
        }
        for way in ways_on(grid, cell, visit.via).iter() {
            let jump = if way.is_diagonal() { jump_diagonally } else { jump_straight };
            let Some((landing, length)) = jump(grid, query, cell, way) else { continue };
            let g = visit.distance + Cost::of(way) * length;
            if astar.tree.improve(landing, way, g) {
                astar.queue(grid, query, landing, g);
                observe(Event::new(Action::Jump { from: cell }, landing, Some(way), g));
            }
        }
        Continue(())
    }

    fn frontier_len(&self) -> usize {
        self.0.frontier_len()
    }

    fn visited(&self) -> u64 {
        self.0.visited()
    }

    fn suits(grid: &Grid) -> Result<(), Unsuited> {
        Err(match (grid.walls(), grid.moves()) {
            _ if grid.has_terrain() => Unsuited::Algorithm(
                "jps needs all floor to cost the same, and this maze has terrain; use astar",
            ),
            (Walls::Thin, _) => Unsuited::Algorithm(
                "jps needs walls that fill whole cells, and this maze has thin walls; use astar",
            ),
            (_, Moves::Four) => Unsuited::NeedsDiagonals("jps"),
            (Walls::Blocks, Moves::Eight) => return Ok(()),
        })
    }

    fn explain(moment: &Moment) -> Explanation {
        let (point, f) = (moment.point(), moment.event.distance + moment.estimate());
        let found = match moment.events - 1 {
            0 => "its jumps find no new place to turn".to_owned(),
            jumps => format!("it jumps to {} where a route might turn", count(jumps, "cell")),
        };
        explain_arrival(moment).unwrap_or_else(|| {
            Explanation::of_line(
                if moment.events > 1 { 3 } else { 0 },
                format!("Settles {point}, with the lowest f at {f}; {found}."),
            )
        })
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
    query: &Query,
    mut cell: Cell,
    way: Direction,
) -> Option<(Cell, u32)> {
    let (mut exits, mut length) = (grid.exits(cell), 0);
    while exits.has(way) {
        cell = grid.beyond(cell, way);
        length += 1;
        let before = std::mem::replace(&mut exits, grid.exits(cell));
        if forced_turns(before, exits, way) != Exits::default() || query.is_target(cell) {
            return Some((cell, length));
        }
    }
    None
}

/// A diagonal stops at the first cell from which a straight jump finds something.
fn jump_diagonally(
    grid: &Grid,
    query: &Query,
    mut cell: Cell,
    way: Direction,
) -> Option<(Cell, u32)> {
    let mut length = 0;
    while grid.exits(cell).has(way) {
        cell = grid.beyond(cell, way);
        length += 1;
        let finds = |part| jump_straight(grid, query, cell, part).is_some();
        if query.is_target(cell) || way.parts().into_iter().any(finds) {
            return Some((cell, length));
        }
    }
    None
}
