//! Where a run's jumps began, which its tape does not say.

use super::packed::Packed;
use super::{Snapshot, Tick};
use crate::maze::Point;

/// Added to a difference of coordinates, so that those either side of zero pack together.
const ZERO: u32 = 1 << 31;

/// For each jump, its tick, and how far across and down it went.
#[derive(Clone, Default)]
pub(super) struct Jumps(Packed<3>);

impl Jumps {
    #[inline]
    pub fn add(&mut self, tick: Tick, from: Point, to: Point) {
        self.0.push([tick, ZERO + to.x - from.x, ZERO + to.y - from.y]);
    }

    pub fn is_empty(&self) -> bool {
        self.0.len() == 0
    }
}

impl Snapshot<'_> {
    /// The two ends of each jump so far, the latest first.
    pub fn jumps(self) -> impl Iterator<Item = [Point; 2]> {
        let Jumps(rows) = &self.replay.jumps;
        (0..rows.partition_point(|[tick, ..]| tick <= self.tick)).rev().filter_map(move |index| {
            let [tick, across, down] = rows.row(index);
            let to = self.grid().point(self.replay.tape.get(tick)?.cell);
            Some([Point::new(ZERO + to.x - across, ZERO + to.y - down), to])
        })
    }
}
