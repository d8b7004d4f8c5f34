//! Visits and retreats that pair up as brackets do, at a bit each.

use super::Tick;
use super::counters::Counter;

const STRETCH: Tick = 1024;

/// Each retreat undoes the latest event that still stands. The depth is how many stand.
#[derive(Clone)]
pub(super) struct Nesting {
    retreats: Counter,
    /// The least depth in each stretch of ticks.
    shallowest: Vec<u32>,
}

impl Nesting {
    pub fn new() -> Self {
        Self { retreats: Counter::default(), shallowest: vec![0] }
    }

    pub fn retreats(&self) -> &Counter {
        &self.retreats
    }

    /// To be called for every tick, in order.
    #[inline]
    pub fn note(&mut self, tick: Tick, is_retreat: bool) {
        if is_retreat {
            self.retreats.add(tick);
        }
        let depth = self.depth(tick);
        match self.shallowest.get_mut((tick / STRETCH) as usize) {
            Some(least) => *least = depth.min(*least),
            None => self.shallowest.push(depth),
        }
    }

    /// The retreat that undoes `visit`, if that comes by `last`.
    #[inline]
    pub fn retreat_from(&self, visit: Tick, last: Tick) -> Option<Tick> {
        let (own, mut tick) = (self.depth(visit), visit + 1);
        while tick <= last {
            // The depth changes by one a tick, so it takes this many to come back down.
            let Some(height) = self.depth(tick).checked_sub(own) else { return Some(tick) };
            tick += 1 + if self.stays_at(own, tick) { height.max(!tick % STRETCH) } else { height };
        }
        None
    }

    /// The visit that `retreat` undoes.
    pub fn visit_before(&self, retreat: Tick) -> Tick {
        let (own, mut tick) = (self.depth(retreat) + 1, retreat - 1);
        while let Some(height) = self.depth(tick).checked_sub(own) {
            tick -= 1 + if self.stays_at(own, tick) { height.max(tick % STRETCH) } else { height };
        }
        tick + 1
    }

    #[inline]
    fn depth(&self, tick: Tick) -> u32 {
        tick - 2 * self.retreats.up_to(tick)
    }

    /// Whether the whole stretch around `tick` is at least that deep.
    #[inline]
    fn stays_at(&self, depth: u32, tick: Tick) -> bool {
        self.shallowest[(tick / STRETCH) as usize] >= depth
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn it_pairs_ticks_as_a_stack_does() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        for (deepest, odds) in [(3, 0.5), (12, 0.3), (5000, 0.5), (5000, 0.45)] {
            let (mut nesting, mut stack, mut pairs) = (Nesting::new(), Vec::new(), Vec::new());
            for tick in 1..=20_000 {
                let is_retreat =
                    stack.len() == deepest || !stack.is_empty() && random.random_bool(odds);
                nesting.note(tick, is_retreat);
                match is_retreat {
                    true => pairs.extend(stack.pop().map(|visit| (visit, tick))),
                    false => stack.push(tick),
                }
            }
            for (visit, retreat) in pairs {
                assert_eq!(nesting.visit_before(retreat), visit);
                assert_eq!(nesting.retreat_from(visit, 20_000), Some(retreat));
                assert_eq!(nesting.retreat_from(visit, retreat - 1), None);
            }
            assert!(stack.into_iter().all(|visit| nesting.retreat_from(visit, 20_000).is_none()));
        }
    }
}
