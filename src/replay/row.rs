//! An event as four numbers, chosen to differ little from those of the next event.

use crate::maze::{Cell, Cost, Direction, Grid, Moves, Point, Size};
use crate::search::{Action, Event, Query, Side};

/// An x, a y, a manner and a distance.
pub(super) type Row = [u32; 4];

// A manner is a direction, below an action and then a side.
const ACTION_SHIFT: u32 = 4;
const SIDE_SHIFT: u32 = 6;
const NO_VIA: u32 = 8;
const NO_MANNER: u32 = 15;

/// Nothing happened on the grid.
pub(super) const IDLE: Row = [0, 0, NO_MANNER, 0];

/// How one run's events become rows.
#[derive(Clone)]
pub(super) struct RowCodec {
    size: Size,
    /// The cost that a distance of 1 stands for.
    unit: Cost,
    per_unit: f64,
    /// If this is set, its estimate is added to each distance, as the sum hardly changes.
    ranking: Option<Query>,
}

impl RowCodec {
    pub fn new(grid: &Grid, ranking: Option<Query>) -> Self {
        // Diagonals need fractions: as fine as the longest possible route leaves room for.
        // Each of these divides a straight move, so whole distances stay whole.
        let longest = grid.route_cost_limit();
        let parts = [9809, 1731, 577, 204, 102]
            .into_iter()
            .find(|parts| longest * parts <= u32::MAX.into())
            .unwrap_or(102);
        let unit = Cost(Cost::STRAIGHT.0 / if grid.moves() == Moves::Eight { parts } else { 1 });
        Self { size: grid.size(), unit, per_unit: 1.0 / unit.0 as f64, ranking }
    }

    #[inline]
    pub fn point(&self, cell: Cell) -> Point {
        self.size.point(cell)
    }

    #[inline(always)]
    pub fn encode(&self, event: Event) -> Row {
        let action = match event.action {
            Action::Visit => 0,
            Action::Queue | Action::Jump { .. } => 1,
            Action::Retreat => 2,
            Action::Route => 3,
        };
        let via = event.via.map_or(NO_VIA, |via| via as u32);
        let manner = (event.side as u32) << SIDE_SHIFT | action << ACTION_SHIFT | via;
        let point = self.point(event.cell);
        [point.x, point.y, manner, self.units(event.distance).wrapping_add(self.estimate(point))]
    }

    #[inline(always)]
    pub fn decode(&self, [x, y, manner, distance]: Row) -> Option<Event> {
        let via = manner % (1 << ACTION_SHIFT);
        if manner == NO_MANNER {
            return None;
        }
        Some(Event {
            action: match manner >> ACTION_SHIFT & 3 {
                0 => Action::Visit,
                1 => Action::Queue,
                2 => Action::Retreat,
                _ => Action::Route,
            },
            cell: Cell(y * self.size.width() + x),
            via: (via != NO_VIA).then(|| Direction::from_bits(via)),
            distance: self.unit * distance.wrapping_sub(self.estimate(Point::new(x, y))),
            side: if manner >> SIDE_SHIFT == 0 { Side::Near } else { Side::Far },
        })
    }

    #[inline(always)]
    fn estimate(&self, point: Point) -> u32 {
        if let Some(query) = &self.ranking { self.units(query.estimate_at(point)) } else { 0 }
    }

    #[inline]
    fn units(&self, cost: Cost) -> u32 {
        (cost.0 as i64 as f64 * self.per_unit + 0.5) as u32
    }
}
