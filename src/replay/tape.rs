//! Events in order, at two to six bytes each.

use super::nesting::Nesting;
use super::packed::Packed;
use crate::maze::{Cell, Cost, Direction, Grid, Moves, Point, Size};
use crate::search::{Action, Event, Query, Side};

/// How many events have been played. An event's own tick is the one that it brings the run to.
pub(crate) type Tick = u32;

// An event's manner is its direction, below its action and then its side.
const ACTION_SHIFT: u32 = 4;
const SIDE_SHIFT: u32 = 6;
const NO_VIA: u32 = 8;
/// In the place of a manner: nothing happened on the grid.
const IDLE: u32 = 15;

#[derive(Clone)]
pub(super) struct Tape {
    /// Each event's x, y, manner and distance.
    rows: Packed<4>,
    len: Tick,
    size: Size,
    /// The cost that a recorded distance of 1 stands for.
    unit: Cost,
    per_unit: f64,
    pattern: Pattern,
}

/// What is known beforehand of a run's events, and so need not be kept.
#[derive(Clone)]
pub(super) enum Pattern {
    Unknown,
    /// They come in order of distance plus estimate. That sum is kept, as it hardly changes.
    Ranked(Query),
    /// A retreat repeats the visit that it undoes, so it has no row.
    Nested(Nesting),
}

impl Tape {
    pub fn new(grid: &Grid, pattern: Pattern) -> Self {
        // Diagonals need fractions: as fine as the longest possible route leaves room for.
        // Each of these divides a straight move, so whole distances stay whole.
        let longest = grid.route_cost_limit();
        let parts = [9809, 1731, 577, 204, 102]
            .into_iter()
            .find(|parts| longest * parts <= u32::MAX.into())
            .unwrap_or(102);
        let unit = Cost(Cost::STRAIGHT.0 / if grid.moves() == Moves::Eight { parts } else { 1 });
        let (size, per_unit) = (grid.size(), 1.0 / unit.0 as f64);
        Self { rows: Packed::with_capacity(size.area()), len: 0, size, unit, per_unit, pattern }
    }

    #[inline]
    pub fn len(&self) -> Tick {
        self.len
    }

    #[inline]
    pub fn push(&mut self, event: Event) {
        let action = match event.action {
            Action::Visit => 0,
            Action::Queue | Action::Jump { .. } => 1,
            Action::Retreat => 2,
            Action::Route => 3,
        };
        let via = event.via.map_or(NO_VIA, |via| via as u32);
        let manner = (event.side as u32) << SIDE_SHIFT | action << ACTION_SHIFT | via;
        let point = self.size.point(event.cell);
        let distance = self.units(event.distance).wrapping_add(self.surcharge(point));
        self.add([point.x, point.y, manner, distance], event.action == Action::Retreat);
    }

    pub fn push_idle(&mut self) {
        self.add([0, 0, IDLE, 0], false);
    }

    #[inline]
    pub fn get(&self, tick: Tick) -> Option<Event> {
        match self.nesting() {
            _ if !(1..=self.len).contains(&tick) => None,
            None => self.decode(tick - 1),
            Some(nesting) if nesting.retreats().has(tick) => {
                let visit = self.get(nesting.visit_before(tick))?;
                Some(Event { action: Action::Retreat, ..visit })
            }
            Some(nesting) => self.decode(tick - 1 - nesting.retreats().up_to(tick)),
        }
    }

    /// Every event that has a row, which is all but the retreats of a nested run.
    pub fn events(&self) -> impl Iterator<Item = (Tick, Event)> {
        let has_row =
            |&tick: &Tick| self.nesting().is_none_or(|nesting| !nesting.retreats().has(tick));
        let ticks = (1..self.len + 1).filter(has_row);
        ticks.zip(0..).filter_map(|(tick, row)| Some((tick, self.decode(row)?)))
    }

    #[inline]
    pub fn nesting(&self) -> Option<&Nesting> {
        if let Pattern::Nested(nesting) = &self.pattern { Some(nesting) } else { None }
    }

    #[inline]
    fn add(&mut self, row: [u32; 4], is_retreat: bool) {
        self.len += 1;
        if let Pattern::Nested(nesting) = &mut self.pattern {
            nesting.note(self.len, is_retreat);
            if is_retreat {
                return;
            }
        }
        self.rows.push(row);
    }

    #[inline(always)]
    fn decode(&self, row: u32) -> Option<Event> {
        let [x, y, manner, distance] = self.rows.row(row as usize);
        let via = manner % (1 << ACTION_SHIFT);
        (via != IDLE).then(|| Event {
            action: match manner >> ACTION_SHIFT & 3 {
                0 => Action::Visit,
                1 => Action::Queue,
                2 => Action::Retreat,
                _ => Action::Route,
            },
            cell: Cell(y * self.size.width() + x),
            via: (via != NO_VIA).then(|| Direction::from_bits(via)),
            distance: self.unit * distance.wrapping_sub(self.surcharge(Point::new(x, y))),
            side: if manner >> SIDE_SHIFT == 0 { Side::Near } else { Side::Far },
        })
    }

    /// What is added to a distance there before it is kept.
    #[inline(always)]
    fn surcharge(&self, point: Point) -> u32 {
        if let Pattern::Ranked(query) = &self.pattern {
            self.units(query.estimate_at(point))
        } else {
            0
        }
    }

    #[inline]
    fn units(&self, cost: Cost) -> u32 {
        (cost.0 as i64 as f64 * self.per_unit + 0.5) as u32
    }
}
