//! The wall follower: keep the left hand on the wall.
//!
//! It needs no map, and solves any maze whose walls are all joined. Where the goal is not on the wall
//! that it follows, it comes full circle and is stuck. Its route is its walk with the loops cut out.
//!
//! ```
//! # use meiro::search::{Algorithm, Outcome, solve};
//! let maze = meiro::read::parse("S..\n.G.\n...")?;
//! assert_eq!(solve(Algorithm::WallFollower.into(), &maze)?.outcome, Outcome::Stuck);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::ControlFlow::{Break, Continue};

use super::structures::show_route;
use super::{About, Action, Ending, Event, Explanation, Frontier, Machine, Moment, Query, Step};
use crate::maze::{Cell, Cost, Direction, Exits, Grid};

/// Quarter turns clockwise, in the order tried: left, straight on, right, back.
const TURNS: [u32; 4] = [3, 0, 1, 2];

#[rustfmt::skip]
const CODE: &[&str] = &[
    "walk on until there is a wall",
    "until it is at {to}, or circling:",
    "  take the first open way of",
    "    left, ahead, right and back",
    "cut the loops out of the walk",
];

pub(super) struct WallFollower {
    facing: Direction,
    /// False while it is still crossing open floor to find a wall.
    touching: bool,
    /// The walk so far with its loops and dead ends cut out, and the distance of each cell.
    trail: Vec<(Cell, Cost)>,
    marks: Vec<Mark>,
    visited: u64,
}

#[derive(Clone, Copy, Default)]
struct Mark {
    /// The ways in which the cell was left with a hand on the wall.
    departures: Exits,
    place: Place,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Place {
    #[default]
    Unseen,
    OnTrail,
    CutOut,
}

impl WallFollower {
    /// Coming back to a cell of the trail cuts out the loop since then.
    fn enter(&mut self, cell: Cell, via: Option<Direction>, mut distance: Cost) -> Event {
        match std::mem::replace(&mut self.marks[cell.index()].place, Place::OnTrail) {
            Place::OnTrail => {
                while let Some((passed, _)) = self.trail.pop_if(|(passed, _)| *passed != cell) {
                    self.marks[passed.index()].place = Place::CutOut;
                }
                distance = self.trail.last().map_or(distance, |&(_, earlier)| earlier);
            }
            place => {
                self.visited += u64::from(place == Place::Unseen);
                self.trail.push((cell, distance));
            }
        }
        Event::visit(cell, via, distance)
    }

    /// Straight on until it meets a wall, and from then the leftmost open way.
    fn choose(&mut self, exits: Exits) -> Option<Direction> {
        if !self.touching {
            let Some(wall) =
                TURNS.map(|turn| self.facing.turned(turn)).into_iter().find(|&way| !exits.has(way))
            else {
                return Some(self.facing);
            };
            self.touching = true;
            self.facing = wall.turned(1);
        }
        TURNS.map(|turn| self.facing.turned(turn)).into_iter().find(|&way| exits.has(way))
    }
}

impl Machine for WallFollower {
    const ABOUT: About = About::new("wall-follower", "keeps its left hand on the wall")
        .titled("Wall follower")
        .with_code(CODE)
        .keeping(Frontier::None);

    fn start(grid: &Grid, _: &Query) -> Self {
        let marks = vec![Mark::default(); grid.size().area()];
        Self { facing: Direction::Up, touching: false, trail: Vec::new(), marks, visited: 0 }
    }

    fn step(&mut self, grid: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> Step {
        let nearness = |&&cell: &&Cell| query.squared_distance(grid.point(cell));
        if self.trail.is_empty()
            && let Some(&origin) = query.origins().iter().min_by_key(nearness)
        {
            observe(self.enter(origin, None, Cost::ZERO));
        }
        let Some(&(cell, distance)) = self.trail.last() else { return Break(Ending::Stuck) };
        let Some(way) = self.choose(grid.exits(cell)) else { return Break(Ending::Stuck) };
        // What it does next depends only on where it is and which way it faces.
        let departures = &mut self.marks[cell.index()].departures;
        if departures.has(way) {
            return Break(Ending::Stuck);
        }
        (*departures, self.facing) = (departures.with(way, self.touching), way);
        let next = grid.beyond(cell, way);
        observe(self.enter(next, Some(way), distance + query.cost(grid, cell, way, next)));
        if !query.is_target(next) {
            return Continue(());
        }
        Break(show_route(grid, query, self.trail.iter().map(|&(cell, _)| cell).collect(), observe))
    }

    fn frontier_len(&self) -> usize {
        self.trail.len()
    }

    fn visited(&self) -> u64 {
        self.visited
    }

    fn explain(moment: &Moment) -> Explanation {
        let Moment { grid, event, .. } = moment;
        let way = match (event.action, event.via) {
            (Action::Visit, Some(way)) => way,
            (Action::Route, _) => {
                return Explanation::of_line(
                    4,
                    "The route is the walk with its loops and dead ends cut out.",
                );
            }
            _ => {
                return Explanation::of_line(
                    0,
                    format!("Sets out from {} to find a wall.", moment.query.from()),
                );
            }
        };
        let exits = grid.exits(grid.beyond(event.cell, way.opposite()));
        let facing = moment.previous.and_then(|previous| previous.via).unwrap_or(way);
        let is_open = TURNS.map(|turn| exits.has(facing.turned(turn)));
        let (line, reason) = match (TURNS.map(|turn| facing.turned(turn) == way), is_open) {
            ([true, ..], _) => (3, "the way to its left is open, so it turns left"),
            ([_, true, ..], [false, ..]) => (3, "a wall is on its left and the way ahead is open"),
            ([_, true, ..], _) => (0, "it has no wall to follow yet"),
            ([_, _, true, _], [false, false, ..]) => {
                (3, "walls are to the left and ahead, so it turns right")
            }
            (_, [false, false, false, _]) => (3, "a dead end, so it turns back"),
            _ => (0, "it has met a wall, and turns to put that on its left"),
        };
        Explanation::of_line(line, format!("Goes {way} to {}: {reason}.", moment.point()))
    }
}
