//! Listing the queued cells at any tick without looking at every cell.

use super::history::{History, NEVER};
use super::tape::{Tape, Tick};
use crate::maze::{Cell, Grid};
use crate::search::Action;

const CHUNK: u32 = 32;

/// A waiting cell is either visited later on the tape, or never.
#[derive(Default)]
pub(super) struct Waiting {
    /// For each chunk of the tape, the earliest tick at which a cell visited in it was queued.
    earliest: Vec<Tick>,
    /// The cells that were queued and never visited, in the order in which they were queued.
    left_over: Vec<(Tick, Cell)>,
}

impl Waiting {
    /// `cells` must include all that were queued.
    pub fn of(
        tape: &Tape,
        history: &History,
        grid: &Grid,
        cells: impl Iterator<Item = Cell>,
    ) -> Self {
        let mut waiting = Self {
            earliest: vec![NEVER; (tape.len() / CHUNK + 1) as usize],
            left_over: Vec::new(),
        };
        cells.for_each(|cell| {
            match (history.first_queued(grid, cell), history.first_visit(cell)) {
                (None, _) => {}
                (Some(queued), NEVER) => waiting.left_over.push((queued, cell)),
                (Some(queued), visit) => {
                    let earliest = &mut waiting.earliest[(visit / CHUNK) as usize];
                    *earliest = queued.min(*earliest);
                }
            }
        });
        waiting.left_over.sort_unstable();
        waiting
    }

    /// In the order in which they will be visited. Only one in `stride` is given.
    pub fn cells(
        &self,
        tape: &Tape,
        history: &History,
        grid: &Grid,
        tick: Tick,
        stride: u32,
    ) -> impl Iterator<Item = Cell> {
        let chunks = (0..)
            .zip(&self.earliest)
            .skip((tick / CHUNK) as usize)
            .filter(move |&(_, &earliest)| earliest <= tick);
        let later =
            chunks.flat_map(move |(chunk, _)| (chunk * CHUNK).max(tick + 1)..(chunk + 1) * CHUNK);
        let visited_later = later.filter(move |at| at % stride == 0).filter_map(move |at| {
            let cell = tape.get(at).filter(|event| event.action == Action::Visit)?.cell;
            (history.first_visit(cell) == at && history.first_queued(grid, cell)? <= tick)
                .then_some(cell)
        });
        visited_later.chain(
            self.left_over
                .iter()
                .step_by(stride as usize)
                .take_while(move |&&(queued, _)| queued <= tick)
                .map(|&(_, cell)| cell),
        )
    }
}
