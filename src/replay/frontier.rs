//! A run's wave, heap or stack at one tick.

use super::labels::equals;
use super::{Mark, Snapshot, Tick, Window};
use crate::maze::{Cell, Cost};
use crate::search::{Action, Frontier, Rank};

/// A bound on the work of one frame. Past it the screen has long been full.
const MAX_MARKED: usize = 30_000;
/// A larger heap has its size given roughly, and is listed from the cells that it gives up soonest.
const MAX_LISTED: usize = 1_000;

/// A search is busy where any of this many latest events are.
const RECENT: Tick = 40;

/// A frontier as a table, next in line first.
pub(crate) struct Listing {
    /// What it is and how long: "heap: 12".
    pub title: String,
    /// What the values are.
    pub column: &'static str,
    pub rows: Vec<(Cell, String)>,
}

impl<'a> Snapshot<'a> {
    /// Those next in line come first. Of a heap, only one cell in `stride` is given.
    pub(super) fn frontier(self, stride: u32) -> Box<dyn Iterator<Item = Cell> + 'a> {
        let Self { replay, tick, .. } = self;
        match replay.frontier {
            Frontier::Wave => {
                let ticks = replay.steps.ticks(self.step()).start..=tick;
                let events = ticks.filter_map(|at| replay.tape.get(at));
                Box::new(
                    events.filter(|event| event.action == Action::Visit).map(|event| event.cell),
                )
            }
            Frontier::Heap(_) | Frontier::Queue => Box::new(
                replay
                    .waiting
                    .cells(&replay.tape, &replay.history, self.grid(), tick, stride)
                    .filter(move |&cell| self.glance.is_none() || self.state(cell).is_some()),
            ),
            Frontier::Stack => {
                Box::new(self.head().into_iter().flat_map(move |head| self.way_back(head.cell)))
            }
            Frontier::None => Box::new(std::iter::empty()),
        }
    }

    /// A stack needs no marks, as its cells' own states show it.
    pub(super) fn frontier_marks(self, window: Window) -> impl Iterator<Item = (Cell, Mark)> {
        let mark = match self.replay.frontier {
            Frontier::Wave => Some(Mark::Wave),
            Frontier::Heap(_) | Frontier::Queue => Some(Mark::Waiting),
            _ => None,
        };
        // In an overview, many cells of a large frontier share each square, so a sample will do.
        let stride = (self.frontier_size() / 3000).clamp(1, window.span);
        mark.into_iter().flat_map(move |mark| {
            self.frontier(stride).take(MAX_MARKED).map(move |cell| (cell, mark))
        })
    }

    /// Whether a frontier that spreads, and so is busy in many places at once, is busy in `window`.
    pub fn spreads_within(self, window: Window) -> bool {
        let is_spreading = self.replay.frontier != Frontier::Stack
            && self.replay.tape.get(self.tick).is_some_and(|event| event.action != Action::Route);
        let is_within = |cell| window.contains(self.grid().point(cell));
        // A search that is led by an estimate leaves cells waiting where it will never come back.
        if self.is_led() {
            let recent = (self.tick.saturating_sub(RECENT)..=self.tick)
                .filter_map(|tick| self.replay.tape.get(tick));
            return is_spreading && recent.map(|event| event.cell).any(is_within);
        }
        is_spreading && self.frontier(1).take(MAX_MARKED).any(is_within)
    }

    /// At most `rows` of the frontier, unless the run keeps none.
    pub fn listing(self, rows: usize) -> Option<Listing> {
        let replay = self.replay;
        let (kind, column) = match replay.frontier {
            Frontier::Wave => ("queue", "label"),
            Frontier::Queue => ("queue", if replay.has_distances() { "distance" } else { "" }),
            Frontier::Heap(Rank::Distance) => ("heap", "cost"),
            Frontier::Heap(Rank::Estimate) => ("heap", "h"),
            Frontier::Heap(Rank::Total) => ("heap", "g + h = f"),
            Frontier::Stack => ("stack", "distance"),
            Frontier::None => return None,
        };
        let g = |cell| self.state(cell).map_or(Cost::ZERO, |state| state.distance);
        let h = |cell| self.estimate(cell).unwrap_or(Cost::ZERO);
        let most = if replay.frontier == Frontier::Stack { rows } else { MAX_LISTED };
        let mut cells: Vec<Cell> = self.frontier(1).take(most).collect();
        if let Frontier::Heap(rank) = replay.frontier {
            cells.sort_by_cached_key(|&cell| {
                if rank == Rank::Estimate { h(cell) } else { g(cell) + h(cell) }
            });
        }
        let title = match replay.frontier {
            Frontier::Stack => format!("{kind}: {}", self.depth()),
            _ if cells.len() == MAX_LISTED => format!("{kind}: ~{}", self.frontier_size()),
            _ => format!("{kind}: {}", cells.len()),
        };
        let value = |cell| match (replay.frontier, g(cell), h(cell)) {
            _ if !replay.has_distances() => String::new(),
            // The sum would not fit beside the cell's coordinates.
            (Frontier::Heap(Rank::Total), g, h) if g + h >= Cost::STRAIGHT * 100 => {
                format!("f = {:.1}", g + h)
            }
            (Frontier::Heap(Rank::Total), g, h) => {
                format!("{g:.1}+{h:.1}{}{:.1}", equals(g, h), g + h)
            }
            (Frontier::Heap(Rank::Estimate), _, h) => h.to_string(),
            (_, g, _) => g.to_string(),
        };
        Some(Listing {
            title,
            column,
            rows: cells.into_iter().take(rows).map(|cell| (cell, value(cell))).collect(),
        })
    }

    /// On a long run, the most in the steps around this one.
    fn frontier_size(self) -> u32 {
        self.replay.frontier_sizes.peak(self.step()..=self.step())
    }

    fn depth(self) -> u32 {
        self.replay
            .advances
            .up_to(self.tick)
            .saturating_sub(self.replay.retreats().up_to(self.tick))
    }
}
