//! From a cell to its events on the tape.

use std::ops::Range;

use super::counters::{CellSet, Counter};
use super::packed::Packed;
use super::tape::{Tape, Tick};
use crate::maze::{Cell, Cost, Direction, End, Grid};
use crate::room::passing_zeroes;
use crate::search::{Action, Event, Query, Side, Status};

pub(super) const NEVER: Tick = Tick::MAX;

/// A cell at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct State {
    pub status: Status,
    pub distance: Cost,
    pub via: Option<Direction>,
    pub side: Side,
    /// When it came to this status.
    pub since: Tick,
    /// How many times it has been visited.
    pub visits: u16,
}

pub(super) enum History {
    Compact(Compact),
    Full(Full),
}

/// For a search that visits a cell once: the tick of that visit, or 0 for none.
pub(super) struct Compact {
    visits: Vec<Tick>,
    /// Set if the search queues cells. A cell is then queued by the first visit to a neighbour.
    queueing: Option<Query>,
    /// When it reached its target, from where it queues nothing.
    arrival: Tick,
}

/// For any search: the tick of every event that the tape has a row for, grouped by cell.
pub(super) struct Full {
    /// The cells that have any, by number.
    touched: Counter,
    /// Where the group of each of those begins.
    starts: Packed<1>,
    ticks: Vec<Tick>,
    /// Which places in `ticks` hold visits, counting from 1.
    visits: Counter,
}

impl State {
    fn after(event: Event, since: Tick, visits: u16) -> Self {
        let status = match event.action {
            Action::Retreat => Status::Abandoned,
            _ if visits == 0 => Status::Queued,
            _ => Status::Visited,
        };
        Self { status, distance: event.distance, via: event.via, side: event.side, since, visits }
    }
}

impl History {
    pub fn compact(tape: &Tape, grid: &Grid, queueing: Option<Query>) -> Self {
        let (mut visits, mut last) = (vec![0; grid.size().area()], 0);
        for (tick, event) in tape.events() {
            if event.action == Action::Visit {
                (visits[event.cell.index()], last) = (tick, tick);
            }
        }
        let is_arrival = |visit: Event| {
            visit.side == Side::Near
                && queueing.as_ref().is_some_and(|query| query.is_target(visit.cell))
        };
        let arrival = if tape.get(last).is_some_and(is_arrival) { last } else { NEVER };
        Self::Compact(Compact { visits, queueing, arrival })
    }

    /// `cells` must be in order, and include all that the tape has.
    pub fn full(tape: &Tape, grid: &Grid, cells: impl Iterator<Item = Cell>) -> Self {
        let events = || tape.events().filter(|(_, event)| event.action != Action::Route);
        let mut chosen = CellSet::new(grid.size());
        events().for_each(|(_, event)| _ = chosen.insert(event.cell));
        let mut touched = Counter::default();
        cells.filter(|&cell| chosen.has(cell)).for_each(|cell| touched.add(cell.0));
        let rank = |event: Event| touched.up_to(event.cell.0) as usize;
        let mut sizes = passing_zeroes(touched.up_to(u32::MAX) as usize + 1);
        events().for_each(|(_, event)| sizes[rank(event)] += 1);
        let (mut starts, mut total) = (Packed::default(), 0);
        for size in sizes {
            total += size;
            starts.push([total]);
        }
        let mut ticks = vec![0; total as usize];
        for (tick, event) in events() {
            // Until a group is full, its last place counts the ticks in it.
            let group = &mut ticks[places(&starts, rank(event))];
            let next = group[group.len() - 1];
            group[group.len() - 1] += 1;
            // Until all are placed, the low bit says whether it is a visit.
            group[next as usize] = tick << 1 | Tick::from(event.action == Action::Visit);
        }
        let mut visits = Counter::default();
        for (place, tick) in (1..).zip(&mut ticks) {
            if *tick & 1 == 1 {
                visits.add(place);
            }
            *tick >>= 1;
        }
        Self::Full(Full { touched, starts, ticks, visits })
    }

    /// When anything happened to a cell, if every event was kept.
    pub fn ticks(&self, cell: Cell) -> &[Tick] {
        if let Self::Full(full) = self { &full.ticks[full.group(cell)] } else { &[] }
    }

    #[inline]
    pub fn first_visit(&self, cell: Cell) -> Tick {
        match self {
            Self::Compact(compact) => compact.visit(cell),
            Self::Full(full) => full.first_visit(cell).unwrap_or(NEVER),
        }
    }

    /// When the cell joined the frontier, if it did so before any visit.
    #[inline]
    pub fn first_queued(&self, grid: &Grid, cell: Cell) -> Option<Tick> {
        match self {
            Self::Compact(compact) => {
                let query = compact.queueing.as_ref()?;
                let first = grid
                    .neighbours(cell)
                    .fold(NEVER, |first, (_, next)| first.min(compact.visit(next)));
                let is_first_reason = first < compact.visit(cell).min(compact.arrival);
                if query.is_origin(cell) { Some(0) } else { is_first_reason.then_some(first) }
            }
            Self::Full(full) => full
                .group(cell)
                .next()
                .filter(|&first| !full.is_visit(first))
                .map(|first| full.ticks[first]),
        }
    }

    #[inline]
    pub fn state(&self, tape: &Tape, grid: &Grid, cell: Cell, tick: Tick) -> Option<State> {
        match self {
            Self::Compact(compact) if compact.visit(cell) <= tick => {
                Some(State::after(tape.get(compact.visit(cell))?, compact.visit(cell), 1))
            }
            Self::Compact(compact) => compact.best_offer(tape, grid, cell, tick),
            Self::Full(full) => {
                let group = full.group(cell);
                let latest = group.start
                    + full.ticks[group.clone()].partition_point(|&at| at <= tick).checked_sub(1)?;
                let visits =
                    full.visits.up_to(latest as u32 + 1) - full.visits.up_to(group.start as u32);
                let since = full.ticks[latest];
                let state =
                    State::after(tape.get(since)?, since, visits.try_into().unwrap_or(u16::MAX));
                let retreat = tape.nesting().and_then(|nesting| nesting.retreat_from(since, tick));
                Some(retreat.map_or(state, |since| State {
                    status: Status::Abandoned,
                    since,
                    ..state
                }))
            }
        }
    }
}

impl Compact {
    #[inline]
    fn visit(&self, cell: Cell) -> Tick {
        self.visits[cell.index()].checked_sub(1).map_or(NEVER, |tick| tick + 1)
    }

    #[inline]
    fn best_offer(&self, tape: &Tape, grid: &Grid, cell: Cell, tick: Tick) -> Option<State> {
        let query = self.queueing.as_ref()?;
        if query.is_origin(cell) {
            return Some(State::after(Event::new(Action::Queue, cell, None, Cost::ZERO), 0, 0));
        }
        let offers = grid.neighbours(cell).filter_map(|(way, next)| {
            let since =
                Some(self.visit(next)).filter(|&since| since <= tick && since < self.arrival)?;
            let visit = tape.get(since)?;
            let walks_forward = (query.from() == End::Start) == (visit.side == Side::Near);
            let distance =
                visit.distance + grid.cost(way, if walks_forward { cell } else { visit.cell });
            Some(State::after(
                Event { action: Action::Queue, via: Some(way.opposite()), distance, ..visit },
                since,
                0,
            ))
        });
        offers.min_by_key(|offer| (offer.distance, offer.since))
    }
}

impl Full {
    /// The places of a cell's ticks.
    #[inline(always)]
    fn group(&self, cell: Cell) -> Range<usize> {
        if !self.touched.has(cell.0) {
            return 0..0;
        }
        places(&self.starts, self.touched.up_to(cell.0) as usize)
    }

    #[inline]
    fn first_visit(&self, cell: Cell) -> Option<Tick> {
        let group = Some(self.group(cell)).filter(|group| !group.is_empty())?;
        let place = self.visits.first_from(group.start as u32 + 1)? as usize - 1;
        group.contains(&place).then(|| self.ticks[place])
    }

    #[inline]
    fn is_visit(&self, place: usize) -> bool {
        self.visits.has(place as u32 + 1)
    }
}

/// The places of a group, counting groups from 1.
#[inline(always)]
fn places(starts: &Packed<1>, rank: usize) -> Range<usize> {
    starts.row(rank - 1)[0] as usize..starts.row(rank)[0] as usize
}
