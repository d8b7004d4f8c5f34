//! Events in order, at four to six bytes each.

use tantivy_bitpacker::BlockedBitpacker;

use super::counters::Counter;
use crate::maze::{Cell, Cost, Direction, Grid, Moves};
use crate::search::{Action, Event, Side};

/// How many events have been played. An event's own tick is the one that it brings the run to.
pub(crate) type Tick = u32;

const CELL_BITS: u32 = 28;
const DISTANCE_BITS: u32 = 29;
/// Below a distance: two for the action, and one for the side.
const KIND_BITS: u32 = 3;
const NO_VIA: u32 = 8;
/// In the place of a direction: nothing happened on the grid.
const IDLE: u32 = 15;

#[derive(Clone)]
pub(super) struct Tape {
    /// For each event, its direction above its cell.
    places: Vec<u32>,
    /// The distance, above the action and the side. A whole wave shares one, so a detail is kept
    /// only at the ticks where it changes. It changes little, so it packs well.
    details: BlockedBitpacker,
    last_detail: Option<u32>,
    changes: Counter,
    /// The cost that a recorded distance of 1 stands for.
    unit: Cost,
    per_unit: f64,
}

impl Tape {
    pub fn new(grid: &Grid) -> Self {
        // Diagonals need fractions: as fine as the longest possible route leaves room for.
        // Each of these divides a straight move, so whole distances stay whole.
        let longest = grid.route_cost_limit();
        let parts = [9809, 1731, 577, 204, 102]
            .into_iter()
            .find(|parts| longest * parts < 1 << DISTANCE_BITS)
            .unwrap_or(102);
        let unit = Cost(Cost::STRAIGHT.0 / if grid.moves() == Moves::Eight { parts } else { 1 });
        // Room that is never written costs no memory, while growing by copying would fragment the heap.
        let places = Vec::with_capacity(grid.size().area());
        Self {
            places,
            details: BlockedBitpacker::new(),
            last_detail: None,
            changes: Counter::default(),
            unit,
            per_unit: 1.0 / unit.0 as f64,
        }
    }

    #[inline]
    pub fn len(&self) -> Tick {
        self.places.len() as Tick
    }

    #[inline]
    pub fn push(&mut self, event: Event) {
        let action = match event.action {
            Action::Visit => 0,
            Action::Queue | Action::Jump { .. } => 1,
            Action::Retreat => 2,
            Action::Route => 3,
        };
        let distance = ((event.distance.0 as i64 as f64 * self.per_unit + 0.5) as u32)
            .min((1 << DISTANCE_BITS) - 1);
        self.places.push(event.via.map_or(NO_VIA, |via| via as u32) << CELL_BITS | event.cell.0);
        let detail = distance << KIND_BITS | action << 1 | event.side as u32;
        if self.last_detail.replace(detail) != Some(detail) {
            self.details.add(detail.into());
            self.changes.add(self.len());
        }
    }

    pub fn push_idle(&mut self) {
        self.places.push(IDLE << CELL_BITS);
    }

    #[inline]
    pub fn get(&self, tick: Tick) -> Option<Event> {
        let place = *self.places.get(tick.wrapping_sub(1) as usize)?;
        self.decode(place, self.detail(tick)?)
    }

    /// An event's distance and side alone, which spares a cache miss.
    #[inline]
    pub fn distance(&self, tick: Tick) -> Option<(Cost, Side)> {
        self.detail(tick).map(|detail| self.unpack(detail))
    }

    #[inline]
    fn detail(&self, tick: Tick) -> Option<u32> {
        Some(self.details.get(self.changes.up_to(tick).checked_sub(1)? as usize) as u32)
    }

    #[inline]
    fn unpack(&self, detail: u32) -> (Cost, Side) {
        let side = if detail & 1 == 0 { Side::Near } else { Side::Far };
        (self.unit * (detail >> KIND_BITS), side)
    }

    #[inline]
    fn decode(&self, place: u32, detail: u32) -> Option<Event> {
        let (via, (distance, side)) = (place >> CELL_BITS, self.unpack(detail));
        (via != IDLE).then(|| Event {
            action: match detail >> 1 & 3 {
                0 => Action::Visit,
                1 => Action::Queue,
                2 => Action::Retreat,
                _ => Action::Route,
            },
            cell: Cell(place & ((1 << CELL_BITS) - 1)),
            via: (via != NO_VIA).then(|| Direction::from_bits(via)),
            distance,
            side,
        })
    }

    pub fn events(&self) -> impl Iterator<Item = (Tick, Event)> {
        let (mut details, mut detail) = (self.details.iter(), 0);
        (1..).zip(&self.places).filter_map(move |(tick, &place)| {
            if self.changes.has(tick) {
                detail = details.next()? as u32;
            }
            Some((tick, self.decode(place, detail)?))
        })
    }
}
