//! Events in order, at two to six bytes each.

use super::counters::Counter;
use super::nesting::Nesting;
use super::packed::{Packed, Rows};
use super::row::{IDLE, Row, RowCodec};
use crate::maze::{Grid, Point};
use crate::search::{Action, Event, Query};

/// How many events have been played. An event's own tick is the one that it brings the run to.
pub(crate) type Tick = u32;

/// Added to a difference, so that those either side of zero pack together.
const ZERO: u32 = 1 << 31;

#[derive(Clone)]
pub(super) struct Tape {
    codec: RowCodec,
    /// The events in order, but for jumps and nested retreats.
    rows: Packed<4>,
    len: Tick,
    /// A jump begins at or near the last event in `rows`, so it is kept as a difference from that:
    /// in the x and y where it ends, and then, after the rest of its row, in those where it begins.
    jumps: Packed<6>,
    jump_ticks: Counter,
    /// If this is set, a retreat repeats the visit that it undoes, and so needs no row.
    nesting: Option<Nesting>,
}

/// What is known beforehand of a run's events, and so need not be kept.
pub(super) enum Pattern {
    Unknown,
    /// They come in order of distance plus this query's estimate.
    Ranked(Query),
    /// Its visits and retreats pair up as brackets do.
    Nested,
}

impl Tape {
    pub fn new(grid: &Grid, pattern: Pattern) -> Self {
        let (ranking, nesting) = match pattern {
            Pattern::Unknown => (None, None),
            Pattern::Ranked(query) => (Some(query), None),
            Pattern::Nested => (None, Some(Nesting::new())),
        };
        Self {
            codec: RowCodec::new(grid, ranking),
            rows: Packed::default(),
            len: 0,
            jumps: Packed::default(),
            jump_ticks: Counter::default(),
            nesting,
        }
    }

    #[inline]
    pub fn len(&self) -> Tick {
        self.len
    }

    #[inline]
    pub fn nesting(&self) -> Option<&Nesting> {
        self.nesting.as_ref()
    }

    #[inline]
    pub fn push(&mut self, event: Event) {
        self.tick(event.action == Action::Retreat);
        match event.action {
            Action::Retreat if self.nesting.is_some() => {}
            Action::Jump { from } => {
                self.push_jump(self.codec.point(from), self.codec.encode(event))
            }
            _ => self.rows.push(self.codec.encode(event)),
        }
    }

    pub fn push_idle(&mut self) {
        self.tick(false);
        self.rows.push(IDLE);
    }

    /// A jump comes back as a queueing.
    #[inline]
    pub fn get(&self, tick: Tick) -> Option<Event> {
        match &self.nesting {
            _ if !(1..=self.len).contains(&tick) => None,
            Some(nesting) if nesting.retreats().has(tick) => {
                let visit = self.get(nesting.visit_before(tick))?;
                Some(Event { action: Action::Retreat, ..visit })
            }
            _ => self.codec.decode(self.row(tick)),
        }
    }

    /// Every event but the retreats of a nested run.
    #[inline(always)]
    pub fn events(&self) -> impl Iterator<Item = (Tick, Event)> {
        Events { tape: self, rows: self.rows.iter(), jumps: self.jumps.iter(), last: IDLE, tick: 0 }
    }

    pub fn has_jumps(&self) -> bool {
        self.jumps.len() > 0
    }

    /// The two ends of each jump up to `last`, the latest first.
    pub fn jumps(&self, last: Tick) -> impl Iterator<Item = [Point; 2]> {
        self.jump_ticks.back_from(last).filter_map(|tick| self.jump_at(tick))
    }

    /// The two ends of the jump at `tick`, if that is one.
    pub fn jump_at(&self, tick: Tick) -> Option<[Point; 2]> {
        let (from, [x, y, ..]) = self.jump_ticks.has(tick).then(|| self.jump(tick))?;
        Some([from, Point::new(x, y)])
    }

    #[inline(always)]
    fn tick(&mut self, is_retreat: bool) {
        self.len += 1;
        if let Some(nesting) = &mut self.nesting {
            nesting.note(self.len, is_retreat);
        }
    }

    #[inline(always)]
    fn row(&self, tick: Tick) -> Row {
        if self.jump_ticks.has(tick) {
            self.jump(tick).1
        } else {
            self.rows.row(self.rows_by(tick) - 1)
        }
    }

    #[inline(always)]
    fn rows_by(&self, tick: Tick) -> usize {
        let retreats = self.nesting().map_or(0, |nesting| nesting.retreats().up_to(tick));
        (tick - retreats - self.jump_ticks.up_to(tick)) as usize
    }

    fn push_jump(&mut self, from: Point, [x, y, manner, distance]: Row) {
        self.jump_ticks.add(self.len);
        let [last_x, last_y, ..] = self.last_row(self.len);
        let [across, down] = [ZERO - last_x, ZERO - last_y];
        self.jumps.push([x + across, y + down, manner, distance, from.x + across, from.y + down]);
    }

    fn jump(&self, tick: Tick) -> (Point, Row) {
        restore_jump(self.jumps.row(self.jump_ticks.up_to(tick) as usize - 1), self.last_row(tick))
    }

    fn last_row(&self, tick: Tick) -> Row {
        self.rows_by(tick).checked_sub(1).map_or(IDLE, |last| self.rows.row(last))
    }
}

/// A type of its own, so that it is inlined, and a pass decodes only what it uses.
struct Events<'a> {
    tape: &'a Tape,
    rows: Rows<'a, 4>,
    jumps: Rows<'a, 6>,
    last: Row,
    tick: Tick,
}

impl Iterator for Events<'_> {
    type Item = (Tick, Event);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let Tape { codec, jump_ticks, nesting, .. } = self.tape;
        loop {
            self.tick += 1;
            let row = if jump_ticks.has(self.tick) {
                restore_jump(self.jumps.next()?, self.last).1
            } else if nesting.as_ref().is_some_and(|nesting| nesting.retreats().has(self.tick)) {
                continue;
            } else {
                self.last = self.rows.next()?;
                self.last
            };
            if let Some(event) = codec.decode(row) {
                return Some((self.tick, event));
            }
        }
    }
}

/// Where a jump began, and its row.
#[inline(always)]
fn restore_jump(
    [x, y, manner, distance, from_x, from_y]: [u32; 6],
    [last_x, last_y, ..]: Row,
) -> (Point, Row) {
    let [across, down] = [ZERO - last_x, ZERO - last_y];
    (Point::new(from_x - across, from_y - down), [x - across, y - down, manner, distance])
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::maze::{Cell, Cost, Direction, End};
    use crate::search::Side;

    #[test]
    fn every_pattern_gives_back_what_was_pushed() {
        let grid = Grid::of_rows(&[[1; 37]; 29]).unwrap();
        let query = Query::new(&grid, End::Start, &[Cell(0)], &[Cell(500)]);
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        for pattern in [Pattern::Unknown, Pattern::Ranked(query), Pattern::Nested] {
            let mut tape = Tape::new(&grid, pattern);
            let (mut expected, mut jumps, mut standing) = (Vec::new(), Vec::new(), Vec::new());
            for index in 0..1000 {
                let [cell, from] = [(); 2].map(|()| Cell(random.random_range(0..37 * 29)));
                let via = Direction::ALL.get(random.random_range(0..9)).copied();
                let distance = Cost::STRAIGHT * random.random_range(0..9000);
                let side = [Side::Near, Side::Far][random.random_range(0..2)];
                let visit = Event { side, ..Event::visit(cell, via, distance) };
                let as_kind = |action, event| Event { action, ..event };
                let event = match (random.random_range(0..6), tape.nesting()) {
                    (0..3, Some(_)) => {
                        standing.pop().map(|visit| as_kind(Action::Retreat, visit)).or(Some(visit))
                    }
                    (_, Some(_)) => Some(visit),
                    (kind, None) if kind == 0 || index == 0 => {
                        Some(as_kind(Action::Jump { from }, visit))
                    }
                    (1, None) => None,
                    (kind, None) => Some(as_kind(
                        [Action::Queue, Action::Visit, Action::Retreat, Action::Route][kind - 2],
                        visit,
                    )),
                };
                standing.extend(event.filter(|event| event.action == Action::Visit));
                match event {
                    Some(event) => tape.push(event),
                    None => tape.push_idle(),
                }
                let is_jump =
                    event.is_some_and(|event| matches!(event.action, Action::Jump { .. }));
                jumps.extend(is_jump.then(|| [from, cell].map(|cell| grid.point(cell))));
                expected.push(if is_jump { Some(as_kind(Action::Queue, visit)) } else { event });
                assert!(tape.jumps(tape.len()).eq(jumps.iter().rev().copied()));
            }
            assert_eq!(Vec::from_iter((1..=1000).map(|tick| tape.get(tick))), expected);
            assert_eq!([tape.get(0), tape.get(1001)], [None; 2]);
            let has_row =
                |event: &Event| tape.nesting().is_none() || event.action != Action::Retreat;
            let listed = (1..)
                .zip(&expected)
                .filter_map(|(tick, event)| Some((tick, event.filter(has_row)?)));
            assert!(tape.events().eq(listed));
        }
    }
}
