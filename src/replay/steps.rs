//! Which ticks belong to which step.

use std::ops::Range;

use super::Tick;
use super::packed::Packed;

/// Most steps take one tick, so only the others are kept, each with the tick at which it ends.
#[derive(Clone, Default)]
pub(crate) struct Steps {
    long: Packed<2>,
    count: u32,
    last_end: Tick,
}

impl Steps {
    /// Adds a step that ends at `end`, which must be past the end of the last one.
    #[inline]
    pub(super) fn push(&mut self, end: Tick) {
        self.count += 1;
        if end != self.last_end + 1 {
            self.long.push([self.count, end]);
        }
        self.last_end = end;
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    pub(super) fn last_end(&self) -> Tick {
        self.last_end
    }

    fn long_before(&self, index: usize) -> [u32; 2] {
        index.checked_sub(1).map_or([0, 0], |index| self.long.row(index))
    }

    /// The tick at which `step` is complete. Steps past the last end where it does.
    pub fn end(&self, step: u32) -> Tick {
        let step = step.min(self.count);
        let [known, end] = self.long_before(self.long.partition_point(|[long, _]| long <= step));
        end + (step - known)
    }

    /// The ticks of `step`.
    pub fn ticks(&self, step: u32) -> Range<Tick> {
        self.end(step.saturating_sub(1)) + 1..self.end(step) + 1
    }

    /// The step that `tick` is part of. Tick 0 is step 0.
    pub fn containing(&self, tick: Tick) -> u32 {
        let next = self.long.partition_point(|[_, end]| end < tick);
        let [known, end] = self.long_before(next);
        let last = if next < self.long.len() { self.long.row(next)[0] } else { self.count };
        (known + (tick - end)).min(last)
    }
}
