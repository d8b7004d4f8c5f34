//! Jump point search: A* that queues only the cells where a cheapest route might have to turn.
//!
//! It finds a cheapest route among block walls, with diagonals and no terrain. From each settled cell
//! it jumps in straight lines, and lands where a wall has just ended or on the goal. Across an empty
//! room that is one diagonal jump and one straight one.
//!
//! Where every jump ends is worked out once for a grid, as JPS+ does, at two bytes a cell. After
//! that a search costs only what its jump points cost, until the grid is changed. A search for more than eight
//! targets works out a table of its own.
//!
//! ```
//! # use meiro::search::{Algorithm, solve};
//! let mut maze = meiro::read::parse("S......\n.......\n......G")?;
//! maze.set_moves(meiro::maze::Moves::Eight);
//! assert_eq!(solve(Algorithm::Jps.into(), &maze)?.visited, 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;

use super::astar::{rank, rank_at};
use super::dijkstra::explain_arrival;
use super::structures::{Line, Node, Ways, Workspace};
use super::{
    About, Action, Ending, Event, Explanation, Frontier, Machine, Moment, Promise, Query, Rank,
    Step, Unsuited,
};
use crate::maze::{Cell, Cost, Direction, Exits, Grid, JumpTable, Moves, Point, Walls};

#[rustfmt::skip]
const CODE: &[&str] = &[
    "settle the waiting cell of least f",
    "  if it is {to}: stop",
    "  for each way worth trying:",
    "    jump to a turning, and queue it",
    "trace the route back to {from}",
];

/// With more targets than this it is quicker to make them jump points than to aim at each.
const MAX_AIMED_AT: usize = 8;

pub(super) struct Jps {
    space: Box<Workspace>,
    jumps: Arc<JumpTable>,
    /// The targets that the jumps know nothing of.
    aims: Vec<Aim>,
}

/// A target, and how many moves are free from it in each straight direction.
struct Aim {
    point: Point,
    sight: [u32; 4],
    /// The greatest of those, which rules out most cells at once.
    furthest: u32,
}

impl Aim {
    fn new(grid: &Grid, jumps: &JumpTable, cell: Cell) -> Self {
        let free = |way| {
            let mut moves = 0;
            while let length @ 1.. = jumps.length(grid.far_beyond(cell, way, moves), way) {
                moves += length;
            }
            moves
        };
        let sight = Direction::STRAIGHT.map(free);
        Self { point: grid.point(cell), sight, furthest: sight.into_iter().fold(0, u32::max) }
    }

    /// The direction and the moves from `from` that would end on it, or level with it and in its sight.
    #[inline(always)]
    fn approach(&self, from: Point) -> Option<(Direction, u32)> {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        const WAYS: [[Direction; 3]; 3] =
            [[UpLeft, Up, UpRight], [Left, Up, Right], [DownLeft, Down, DownRight]];
        let Point { x, y } = self.point;
        let (across, down) = (x.abs_diff(from.x), y.abs_diff(from.y));
        if across.abs_diff(down) > self.furthest {
            return None;
        }
        let [column, row] = [x.cmp(&from.x), y.cmp(&from.y)].map(|side| (side as i8 + 1) as usize);
        let last_way = if across > down { WAYS[1][column] } else { WAYS[row][1] };
        let moves = if across.min(down) == 0 { across + down } else { across.min(down) };
        (across.abs_diff(down) <= self.sight[last_way.opposite() as usize])
            .then_some((WAYS[row][column], moves))
    }
}

impl Drop for Jps {
    fn drop(&mut self) {
        std::mem::take(&mut self.space).recycle();
    }
}

impl Machine for Jps {
    const ABOUT: About = About::new("jps", "runs astar, jumping in straight lines")
        .titled("Jump point search")
        .with_code(CODE)
        .promising(Promise::Cheapest)
        .keeping(Frontier::Heap(Rank::Total));

    fn start(grid: &Grid, query: &Query) -> Self {
        let (jumps, aims) = match query.targets() {
            few if few.len() <= MAX_AIMED_AT => {
                let jumps = grid.jumps();
                let aims = few.iter().map(|&cell| Aim::new(grid, &jumps, cell)).collect();
                (jumps, aims)
            }
            many => (Arc::new(JumpTable::new(grid, many)), Vec::new()),
        };
        let origin = |&cell: &Cell| {
            let ways = Ways { worth_trying: grid.exits(cell), landing: jumps.landing_ways(cell) };
            (cell, ways, rank(grid, query, cell, Cost::ZERO))
        };
        let space = Workspace::new(grid, query.origins().iter().map(origin));
        Self { space, jumps, aims }
    }

    #[inline(always)]
    fn step(&mut self, grid: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> Step {
        let Some(cell) = self.space.pop() else { return Break(Ending::NoRoute) };
        let (visit, ways) = self.space.tree.settle(cell);
        observe(visit);
        if query.is_target(cell) {
            return Break(Ending::Found(self.space.tree.way_back(grid, visit)));
        }
        jump_on(&mut self.space, &self.jumps, &self.aims, grid, query, (visit, ways), observe);
        Continue(())
    }

    fn frontier_len(&self) -> usize {
        self.space.tree.waiting()
    }

    fn visited(&self) -> u64 {
        self.space.tree.settled()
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
            (_, Moves::King) => Unsuited::Algorithm(
                "jps needs diagonals that cost √2 and cut no corners; use astar",
            ),
            (Walls::Blocks, Moves::Eight) => return Ok(()),
        })
    }

    fn explain(moment: &Moment) -> Explanation {
        let (point, f) = (moment.point(), moment.event.distance + moment.estimate());
        let settles = format!("Settles {point}, with the lowest f at {f}");
        let text = match (moment.events - 1, moment.is_whole) {
            (0, false) => format!("{settles}."),
            (0, true) => format!("{settles}; its jumps find no new place to turn."),
            (_, false) => format!("From {point} it jumps {}.", explain_jump(moment)),
            (1, true) => format!("Settles {point} at f {f}; it jumps {}.", explain_jump(moment)),
            (jumps, true) => {
                format!("Settles {point}; {jumps} new jumps, the last {}.", explain_jump(moment))
            }
        };
        let line = if moment.events > 1 { 3 } else { 0 };
        explain_arrival(moment).unwrap_or_else(|| Explanation::of_line(line, text))
    }
}

/// Queues the end of each jump from a settled cell. Borrowed apart, the tables can stay in registers.
#[inline(always)]
fn jump_on(
    space: &mut Workspace,
    jumps: &JumpTable,
    aims: &[Aim],
    grid: &Grid,
    query: &Query,
    (Event { cell, distance, .. }, ways): (Event, Ways),
    observe: &mut impl FnMut(Event),
) {
    // A jump ends at a jump point, or short of that for a target.
    let (point, mut landing_ways, mut limits) = (grid.point(cell), ways.landing, [u32::MAX; 8]);
    for aim in aims {
        let is_free = |&(way, moves): &_| moves <= jumps.length(cell, way);
        if let Some((way, moves)) = aim.approach(point).filter(is_free) {
            landing_ways = landing_ways.with(way, true);
            limits[way as usize] = moves.min(limits[way as usize]);
        }
    }
    for way in (ways.worth_trying & landing_ways).iter() {
        // A jump that is only for a target has a limit, and that is short of the wall.
        let length = jumps.moves_to_land(cell, way).min(limits[way as usize]);
        let (landing, g) = (grid.far_beyond(cell, way, length), distance + Cost::of(way) * length);
        let note = Ways {
            worth_trying: jumps.ways_on(grid, landing, way),
            landing: jumps.landing_ways(landing),
        };
        if space.tree.improve(landing, Node { distance: g, line: Line::new(way, length), note }) {
            space.push(landing, rank_at(query, (landing, point.far_beyond(way, length)), g));
            observe(Event::new(Action::Jump { from: cell }, landing, Some(way), g));
        }
    }
}

/// Where the step's latest jump went, and why it landed there.
fn explain_jump(&Moment { grid, query, latest, .. }: &Moment) -> String {
    let (Event { cell, .. }, way) = (latest, latest.via.unwrap_or(Direction::Up));
    let reason = match way.is_diagonal() {
        _ if query.is_target(cell) => format!("which is {}", query.to()),
        true if way.parts().into_iter().any(|part| has_turning(grid, cell, part)) => {
            "in line with a turning".to_owned()
        }
        true => format!("in line with {}", query.to()),
        false => "where a wall beside it ends".to_owned(),
    };
    format!("{way} to {}, {reason}", grid.point(cell))
}

/// Whether a wall ends beside the straight line from `cell`.
fn has_turning(grid: &Grid, cell: Cell, way: Direction) -> bool {
    grid.ray(cell, way).any(|cell| {
        let before = grid.exits(grid.beyond(cell, way.opposite()));
        grid.exits(cell).opened_beside(before, way) != Exits::default()
    })
}
