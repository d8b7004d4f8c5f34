//! Keep the left hand on the wall. It fails where the goal is not on the wall that it follows.

use std::ops::ControlFlow::{Break, Continue};

use super::machine::{About, Ending, Footprint, Frontier, Machine, Moment, Promise, Step, Tally};
use super::{Action, Course, Event};
use crate::maze::{Cell, Cost, Direction, End, Exits, Grid};

/// Quarter turns clockwise, in the order tried: left, straight on, right, back.
const TURNS: [u32; 4] = [3, 0, 1, 2];

pub(super) struct WallFollower {
    course: Course,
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
    fn enter(
        &mut self,
        cell: Cell,
        via: Option<Direction>,
        mut distance: Cost,
        observe: &mut impl FnMut(Event),
    ) {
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
        observe(Event::new(Action::Visit, cell, via, distance));
    }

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

    fn lay_route(&self, grid: &Grid, observe: &mut impl FnMut(Event)) -> Ending {
        let mut last = None;
        for &(cell, distance) in &self.trail {
            let via = last.replace(cell).and_then(|last| grid.direction(last, cell));
            observe(Event::new(Action::Route, cell, via, distance));
        }
        Ending::Found(self.trail.iter().map(|&(cell, _)| cell).collect())
    }
}

impl Machine for WallFollower {
    const ABOUT: About = About {
        name: "wall-follower",
        summary: "keeps its left hand on the wall",
        from: End::Start,
        promise: Promise::Nothing,
        frontier: Frontier::None,
        footprint: Footprint::Wander,
    };

    fn start(grid: &Grid, course: Course) -> Self {
        let marks = vec![Mark::default(); grid.size().area()];
        Self {
            course,
            facing: Direction::Up,
            touching: false,
            trail: Vec::new(),
            marks,
            visited: 0,
        }
    }

    fn step(&mut self, grid: &Grid, observe: &mut impl FnMut(Event)) -> Step {
        if self.trail.is_empty()
            && let Some(&origin) = self
                .course
                .origins
                .iter()
                .min_by_key(|&&cell| self.course.squared_distance(grid.point(cell)))
        {
            self.enter(origin, None, Cost::ZERO, observe);
        }
        let Some(&(cell, distance)) = self.trail.last() else { return Break(Ending::Stuck) };
        let Some(way) = self.choose(grid.exits(cell)) else { return Break(Ending::Stuck) };
        // What it does next depends only on where it is and which way it faces.
        let departures = &mut self.marks[cell.index()].departures;
        if departures.has(way) {
            return Break(Ending::Stuck);
        }
        *departures = departures.with(way, self.touching);
        self.facing = way;
        let next = grid.beyond(cell, way);
        self.enter(next, Some(way), distance + self.course.cost(grid, cell, way, next), observe);
        if self.course.is_target(next) {
            Break(self.lay_route(grid, observe))
        } else {
            Continue(())
        }
    }

    fn frontier_len(&self) -> usize {
        self.trail.len()
    }

    fn tally(&self) -> Tally {
        Tally::visited(self.visited)
    }

    fn explain(moment: &Moment) -> String {
        let Moment { grid, event, .. } = moment;
        let point = moment.point();
        let (Action::Visit, Some(way)) = (event.action, event.via) else {
            return match event.action {
                Action::Route => {
                    "The route is the walk with its loops and dead ends cut out.".to_owned()
                }
                _ => format!("Sets out from {} to find a wall.", moment.course.from),
            };
        };
        let exits = grid.exits(grid.beyond(event.cell, way.opposite()));
        let reason = match moment.previous.and_then(|previous| previous.via) {
            Some(last) if way == last.turned(3) => "the wall on its left ends, so it turns left",
            Some(last) if way == last.turned(1) => "walls to the left and ahead, so it turns right",
            Some(last) if way == last.opposite() => "a dead end, so it turns back",
            _ if exits.has(way.turned(3)) => "it has no wall to follow yet",
            _ => "the wall is on its left and the way ahead is open",
        };
        format!("Goes {way} to {point}: {reason}.")
    }
}
