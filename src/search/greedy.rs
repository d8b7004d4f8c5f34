//! The naive backtracker: head for the goal, and back out of dead ends.

use std::ops::ControlFlow::{Break, Continue};

use super::machine::{About, Ending, Footprint, Frontier, Machine, Moment, Promise, Step, Tally};
use super::{Action, Backtracking, Course, Event, Status};
use crate::maze::{Cell, Cost, Direction, End, Exits, Grid};

/// Forgetting dead ends takes exponential time in an open room, so it has to stop somewhere.
pub(super) type Greedy = Backtracker<1_000_000>;
pub(super) type Dfs = Backtracker<0>;

const UNSEEN: u8 = 0;
const FORGOTTEN: u8 = 1;
/// On the trail, or a remembered dead end.
const BLOCKED: u8 = 2;

/// Forgets dead ends for `PATIENCE` steps and remembers them afterwards.
///
/// The final route is the same for any patience, because a cell that was backed out of can reach
/// the goal only through the trail that is still marked.
pub(super) struct Backtracker<const PATIENCE: u64> {
    course: Course,
    /// Origins not yet tried, the most promising last.
    origins: Vec<Cell>,
    marks: Vec<u8>,
    trail: Vec<Foothold>,
    distance: Cost,
    counts: Backtracking,
    visited: u64,
}

struct Foothold {
    cell: Cell,
    via: Option<Direction>,
    untried: Exits,
}

impl<const PATIENCE: u64> Backtracker<PATIENCE> {
    fn enter(
        &mut self,
        cell: Cell,
        via: Option<Direction>,
        grid: &Grid,
        observe: &mut impl FnMut(Event),
    ) {
        self.distance = self.distance + self.last_move_cost(grid, cell, via);
        self.visited += u64::from(self.marks[cell.index()] == UNSEEN);
        self.marks[cell.index()] = BLOCKED;
        self.trail.push(Foothold { cell, via, untried: grid.exits(cell) });
        observe(Event::new(Action::Visit, cell, via, self.distance));
    }

    fn last_move_cost(&self, grid: &Grid, cell: Cell, via: Option<Direction>) -> Cost {
        via.map_or(Cost::ZERO, |via| {
            self.course.cost(grid, grid.beyond(cell, via.opposite()), via, cell)
        })
    }

    fn retreat(&mut self, grid: &Grid, observe: &mut impl FnMut(Event)) {
        let Some(Foothold { cell, via, .. }) = self.trail.pop() else { return };
        if self.counts.advances + self.counts.retreats < PATIENCE {
            self.marks[cell.index()] = FORGOTTEN;
        } else if PATIENCE > 0 {
            self.counts.remembered_after = Some(PATIENCE);
        }
        self.counts.retreats += u64::from(via.is_some());
        observe(Event::new(Action::Retreat, cell, via, self.distance));
        self.distance = self.distance - self.last_move_cost(grid, cell, via);
    }

    fn lay_route(&self, grid: &Grid, observe: &mut impl FnMut(Event)) -> Ending {
        let mut distance = Cost::ZERO;
        for &Foothold { cell, via, .. } in &self.trail {
            distance = distance + self.last_move_cost(grid, cell, via);
            observe(Event::new(Action::Route, cell, via, distance));
        }
        Ending::Found(self.trail.iter().map(|foothold| foothold.cell).collect())
    }

    fn explain_advance(moment: &Moment, via: Direction) -> String {
        let Moment { grid, course, event, .. } = moment;
        let from = grid.beyond(event.cell, via.opposite());
        let rank = |way: Direction| {
            (course.squared_distance(grid.point(from).offset(way.delta())), way as u8)
        };
        let is_free = |cell| match (moment.status)(cell) {
            Some(Status::Visited) => false,
            Some(Status::Abandoned) => moment.step <= PATIENCE,
            _ => true,
        };
        let rivals =
            grid.neighbours(from).filter(|&(way, next)| rank(way) > rank(via) && is_free(next));
        let (own, to) = (rank(via).0, course.to());
        let reason = match rivals.map(|(way, _)| way).min_by_key(|&way| rank(way)) {
            None => "it is the only untried way".to_owned(),
            Some(way) if rank(way).0 == own => {
                format!("it ties with {way} (distance² {own}) and comes first")
            }
            Some(way) => {
                format!("nearer to {to} than {way} (distance² {own} against {})", rank(way).0)
            }
        };
        format!("Goes {via} to {}: {reason}.", moment.point())
    }
}

impl<const PATIENCE: u64> Machine for Backtracker<PATIENCE> {
    const ABOUT: About = About {
        name: if PATIENCE == 0 { "dfs" } else { "greedy" },
        summary: if PATIENCE == 0 {
            "heads for the goal, remembers dead ends"
        } else {
            "heads for the goal, forgets dead ends"
        },
        from: End::Start,
        promise: Promise::Nothing,
        frontier: Frontier::Stack,
        footprint: Footprint::Wander,
    };

    fn start(grid: &Grid, course: Course) -> Self {
        let mut origins = course.origins.clone();
        origins.sort_by_key(|&cell| course.squared_distance(grid.point(cell)));
        origins.reverse();
        Self {
            course,
            origins,
            marks: vec![UNSEEN; grid.size().area()],
            trail: Vec::new(),
            distance: Cost::ZERO,
            counts: Backtracking::default(),
            visited: 0,
        }
    }

    #[inline]
    fn step(&mut self, grid: &Grid, observe: &mut impl FnMut(Event)) -> Step {
        if self.trail.is_empty()
            && let Some(origin) = self.origins.pop()
        {
            self.enter(origin, None, grid, observe);
        }
        let Some(head) = self.trail.last_mut() else { return Break(Ending::NoRoute) };
        let (cell, point) = (head.cell, grid.point(head.cell));
        if let Some((via, target)) =
            grid.neighbours(cell).find(|&(_, next)| self.course.is_target(next))
        {
            self.enter(target, Some(via), grid, observe);
            return Break(self.lay_route(grid, observe));
        }
        let open = head
            .untried
            .iter()
            .filter(|&way| self.marks[grid.beyond(cell, way).index()] != BLOCKED);
        if let Some(best) =
            open.min_by_key(|way| self.course.squared_distance(point.offset(way.delta())))
        {
            head.untried = head.untried.with(best, false);
            self.counts.advances += 1;
            self.enter(grid.beyond(cell, best), Some(best), grid, observe);
            return Continue(());
        }
        self.retreat(grid, observe);
        if self.trail.is_empty() && self.origins.is_empty() {
            Break(Ending::NoRoute)
        } else {
            Continue(())
        }
    }

    fn frontier_len(&self) -> usize {
        self.trail.len()
    }

    fn tally(&self) -> Tally {
        Tally { visited: self.visited, backtracking: Some(self.counts) }
    }

    fn explain(moment: &Moment) -> String {
        let (point, course) = (moment.point(), moment.course);
        match (moment.event.action, moment.event.via) {
            (Action::Retreat, _) => {
                let memory = if moment.step <= PATIENCE { "forgets" } else { "remembers" };
                format!("Backs out of {point}, which has no untried way on, and {memory} it.")
            }
            (Action::Visit, None) => format!("Sets out from {}.", course.from),
            (Action::Visit, Some(via)) if !course.is_target(moment.event.cell) => {
                Self::explain_advance(moment, via)
            }
            _ => format!("{} is next door, so the trail becomes the route.", course.to()),
        }
    }
}
