//! A replay at one tick: all that a painter needs to ask.

use super::beat::Glance;
use super::{Replay, State, Tick, Verdict, Window};
use crate::maze::{Cell, Direction, Grid, Point, Walls};
use crate::search::{Action, Event, Explanation, Frontier, Status};
use crate::words::count;

/// A step's queueing is looked through this far for the visit that led to it.
const MAX_QUEUED: Tick = 8;

#[derive(Clone, Copy)]
pub(crate) struct Snapshot<'a> {
    pub replay: &'a Replay,
    pub tick: Tick,
    /// Set inside a step, while the search looks around a cell.
    pub(super) glance: Option<Glance>,
}

/// What a run can put on a cell, beyond having visited it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Wave,
    Head,
    Waiting,
    DeadEnd,
    FarSide,
    Jump,
    Fault,
    Mouse,
    /// A colour that a program has set.
    Paint,
}

/// Where a run is working, and which way it faces.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Head {
    pub cell: Cell,
    pub heading: Option<Direction>,
}

impl<'a> Snapshot<'a> {
    /// The walls and floor as the run knows them by now.
    #[inline]
    pub fn grid(self) -> &'a Grid {
        self.replay.board.grid()
    }

    pub fn step(self) -> u32 {
        self.replay.steps.containing(self.tick)
    }

    pub fn is_over(self) -> bool {
        self.tick == self.replay.end() && self.glance.is_none() && !self.replay.is_draft()
    }

    /// How many different cells have been visited.
    pub fn visited(self) -> u32 {
        self.replay.first_visits.up_to(self.tick)
    }

    /// The work so far, the most wanted first: "30 visited", "12 steps".
    pub fn counters(self) -> Vec<String> {
        let turns = self
            .replay
            .route()
            .filter(|_| self.is_over())
            .map(|route| count(route.turns(), "turn"));
        let usual = [
            self.replay.making().is_none().then(|| format!("{} visited", self.visited())),
            turns,
            Some(count(self.step(), "step")),
        ];
        let mut counters = Vec::from_iter(usual.into_iter().flatten());
        // A mouse is judged by its score.
        let place = if self.mouse().is_some() { 0 } else { counters.len() };
        counters.splice(place..place, self.replay.run.extra_counters(self));
        counters
    }

    /// What the current step has done, and why.
    pub fn caption(self) -> Explanation {
        let mut caption = self.replay.run.caption(self);
        match (self.post_mortem().filter(|_| self.replay.faults().is_empty()), self.truth()) {
            (Some(verdict), _) => caption.text = verdict,
            (None, Some(truth)) => caption.text = format!("{} {truth}", caption.text),
            (None, None) => {}
        }
        caption
    }

    pub fn verdict(self) -> Option<Verdict> {
        self.replay.run.verdict(self)
    }

    /// The latest of the states that `cell` has been in.
    #[inline]
    pub fn state(self, cell: Cell) -> Option<State> {
        let tick = self.tick - Tick::from(self.is_yet_to_look_at(cell));
        self.replay.history.state(&self.replay.tape, self.grid(), cell, tick)
    }

    pub fn head(self) -> Option<Head> {
        if let Some(pose) = self.pose() {
            return Some(Head {
                cell: self.grid().size().cell(pose.cell())?,
                heading: Some(pose.heading),
            });
        }
        if let Some(cell) = self.replay.run.own_head(self) {
            return Some(Head { cell, heading: None });
        }
        if let Some(Glance { from, way }) = self.glance {
            return Some(Head { cell: from, heading: way });
        }
        let Event { action, cell, via, .. } = self.focus()?.1;
        Some(match (action, via.map(Direction::opposite)) {
            (Action::Retreat, Some(back)) => {
                Head { cell: self.grid().beyond(cell, back), heading: Some(back) }
            }
            _ => Head { cell, heading: via },
        })
    }

    /// The head while the run goes on, or where a trace or a walker stopped short.
    pub fn live_head(self) -> Option<Head> {
        let stops_short = self.replay.route().is_none()
            && self.replay.making().is_none()
            && matches!(self.replay.frontier, Frontier::Queue | Frontier::None);
        let is_laying = self.focus().is_some_and(|(_, event)| event.action == Action::Route);
        let is_laying = is_laying && self.mouse().is_none();
        self.head()
            .filter(|_| !is_laying && (!self.is_over() || stops_short || self.ends_off_goal()))
    }

    fn ends_off_goal(self) -> bool {
        let cell = self.pose().and_then(|pose| self.grid().size().cell(pose.cell()));
        cell.is_some_and(|cell| !self.replay.board.is_end(cell))
    }

    /// The latest event. In a step of several, that is the visit and not the queueing that it led to.
    pub(super) fn focus(self) -> Option<(Tick, Event)> {
        let step = self.replay.steps.ticks(self.step());
        let recent = (self.tick.saturating_sub(MAX_QUEUED)..=self.tick).rev();
        let mut recent = recent.filter_map(|tick| Some((tick, self.replay.tape.get(tick)?)));
        let in_step = recent.clone().take_while(|(tick, _)| step.contains(tick));
        in_step
            .into_iter()
            .find(|(_, event)| event.action != Action::Queue)
            .or_else(|| recent.next())
    }

    /// What must show at any zoom, and so is listed and not looked up cell by cell.
    pub fn marks(self, window: Window) -> impl Iterator<Item = (Point, Mark)> {
        let (replay, grid, head) = (self.replay, self.grid(), self.live_head());
        let cells = self.frontier_marks(window).chain(head.map(|head| (head.cell, Mark::Head)));
        let faults = replay.faults().iter().take_while(move |fault| fault.tick <= self.tick);
        // Close up, a false wall shows for itself.
        let shows_walls = window.span == 1 && grid.walls() == Walls::Thin;
        let faults = faults.filter(move |fault| fault.false_wall.is_none() || !shows_walls);
        cells
            .map(|(cell, mark)| (grid.point(cell), mark))
            .chain(faults.map(|fault| (fault.point, Mark::Fault)))
    }

    /// The two ends of each jump so far, the latest first.
    pub fn jumps(self) -> impl Iterator<Item = [Point; 2]> {
        self.replay.tape.jumps(self.tick)
    }

    /// The pieces of the route, as far as it is laid, that may be in a window. Each runs from the
    /// start toward the goal. An overview gets a sample of their cells.
    pub fn route(self, window: Window) -> Vec<Vec<Point>> {
        let mut pieces: Vec<Vec<Point>> = Vec::new();
        let is_near = |one: Point, other| one.moves_to(other) <= window.span;
        for (_, point, via) in self.route_cells(window) {
            match pieces
                .last_mut()
                .filter(|piece| via.is_some() && is_near(piece[piece.len() - 1], point))
            {
                Some(piece) => piece.push(point),
                None => pieces.push(vec![point]),
            }
        }
        let first = self.replay.route.first().and_then(|tick| self.replay.tape.get(tick));
        if first.is_some_and(|first| self.replay.board.is_goal(first.cell)) {
            pieces.iter_mut().for_each(|piece| piece.reverse());
        }
        pieces
    }

    /// The same cells in the order in which they are laid.
    pub(super) fn route_cells(
        self,
        window: Window,
    ) -> impl Iterator<Item = (Tick, Point, Option<Direction>)> {
        self.replay.route.ticks_within(window, self.tick).filter_map(move |tick| {
            self.replay.tape.get(tick).map(|event| (tick, self.grid().point(event.cell), event.via))
        })
    }

    /// The cells from `cell` back toward where the search began, by the links as they stood.
    pub fn way_back(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let (replay, grid) = (self.replay, self.grid());
        let (mut at, mut via): (_, Option<Direction>) = (replay.at(self.tick), None);
        std::iter::successors(self.state(cell).map(|_| cell), move |&cell| {
            // A cell that was jumped over has no link of its own: keep straight on.
            if let Some(state) =
                at.state(cell).filter(|state| via.is_none() || state.status != Status::Queued)
            {
                // Going back in time too keeps a walk that crossed itself from looping.
                let first = replay.first_visit(cell).filter(|&first| first <= at.tick);
                at.tick =
                    first.filter(|_| replay.frontier != Frontier::Stack).unwrap_or(state.since);
                via = if state.status == Status::Queued {
                    state.via
                } else {
                    replay.tape.get(at.tick)?.via
                };
            }
            let back = via?.opposite();
            grid.exits(cell).has(back).then(|| grid.beyond(cell, back))
        })
    }
}
