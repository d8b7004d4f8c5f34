//! The moments inside a step, at which a search looks at each neighbour in turn.
//!
//! They are not recorded. They follow from the step's events, when someone steps that finely.

use super::{Replay, Snapshot, Tick};
use crate::maze::{Cell, Direction};
use crate::search::{Action, Event, Frontier, Neighbour};

/// A larger wave is stepped a cell at a time, as its glances would take too long to work out.
const MAX_WAVE: usize = 10_000;

/// A search looking out from a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Glance {
    pub from: Cell,
    /// `None` before it has looked at any neighbour.
    pub way: Option<Direction>,
}

impl Replay {
    /// The moments of `step` before it is complete.
    pub(super) fn beats(&self, step: u32) -> Vec<Snapshot<'_>> {
        let (ticks, grid) = (self.steps.ticks(step), self.board.grid());
        let last = self.tape.get(ticks.end - 1).filter(|_| self.run.looks_at_neighbours());
        let glance =
            |tick, from, way| Snapshot { replay: self, tick, glance: Some(Glance { from, way }) };
        let around =
            |tick, from| grid.exits(from).iter().map(move |way| glance(tick, from, Some(way)));
        let is_target = |cell| self.run.query().is_some_and(|query| query.is_target(cell));
        match (self.frontier, last) {
            (Frontier::Wave, Some(Event { action: Action::Visit, .. }))
                if self.steps.ticks(step.max(2) - 1).len() <= MAX_WAVE =>
            {
                self.flood_beats(step)
            }
            (Frontier::Heap(_), Some(Event { action: Action::Visit, cell, .. }))
                if !is_target(cell) =>
            {
                [glance(ticks.start, cell, None)]
                    .into_iter()
                    .chain(around(ticks.start, cell))
                    .collect()
            }
            (Frontier::Stack, Some(Event { action: Action::Visit | Action::Retreat, .. })) => self
                .at(ticks.end - 2)
                .head()
                .map_or(Vec::new(), |head| around(ticks.end - 2, head.cell).collect()),
            // A generator's step is one decision, and half of it would contradict its caption.
            _ if self.making().is_some() => Vec::new(),
            _ => (ticks.start..ticks.end - 1).map(|tick| self.at(tick)).collect(),
        }
    }

    fn flood_beats(&self, step: u32) -> Vec<Snapshot<'_>> {
        let (ticks, grid) = (self.steps.ticks(step), self.board.grid());
        let visits = |step| self.steps.ticks(step).filter_map(|tick| self.tape.get(tick));
        // The first step begins with the origins, which are a wave of their own.
        let is_in_wave =
            |visit: &Event| if step == 1 { visit.via.is_none() } else { visit.via.is_some() };
        let wave: Vec<_> = visits(step.max(2) - 1).filter(is_in_wave).collect();
        let mut tick: Tick = ticks.start - 1 + if step == 1 { wave.len() as Tick } else { 0 };
        let mut beats = Vec::from_iter((step == 1).then(|| self.at(tick)));
        for (from, (way, next)) in
            wave.iter().flat_map(|visit| grid.neighbours(visit.cell).map(|next| (visit.cell, next)))
        {
            tick += Tick::from(
                tick + 1 < ticks.end
                    && self.tape.get(tick + 1).is_some_and(|visit| visit.cell == next),
            );
            beats.push(Snapshot {
                replay: self,
                tick,
                glance: Some(Glance { from, way: Some(way) }),
            });
            if self.run.query().is_some_and(|query| query.is_target(next)) {
                break;
            }
        }
        beats
    }
}

impl Snapshot<'_> {
    /// Whether `cell` is a neighbour whose turn is still to come, though the tape has dealt with it.
    pub(super) fn is_yet_to_look_at(self, cell: Cell) -> bool {
        self.glance.is_some_and(|Glance { from, way }| {
            matches!(self.replay.frontier, Frontier::Heap(_))
                && self
                    .grid()
                    .direction(from, cell)
                    .is_some_and(|own| way.is_none_or(|way| own as u8 > way as u8))
        })
    }

    /// The neighbour that the search is looking at.
    pub(super) fn neighbour(self) -> Option<Neighbour> {
        let (Glance { from, way }, grid, query) =
            (self.glance?, self.grid(), self.replay.run.query()?);
        let (way, own) = (way?, self.state(from)?);
        let cell = grid.beyond(from, way);
        let state = self.state(cell);
        let is_taken = self.replay.frontier != Frontier::Stack
            && state.is_some_and(|state| state.since == self.tick && state.via == Some(way));
        let before = if is_taken { self.replay.at(self.tick - 1).state(cell) } else { state };
        Some(Neighbour {
            from,
            way,
            cell,
            offered: own.distance + query.cost(grid, from, way, cell),
            before: before.map(|state| (state.status, state.distance)),
            is_taken,
        })
    }
}
