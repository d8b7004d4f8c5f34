//! Finding the part of a long route that is on screen.

use std::ops::Range;

use super::{Tick, Window};
use crate::maze::Point;

const STRETCH: usize = 256;

/// The ticks that lay the route, in stretches, each with the corners of the box around it.
#[derive(Default)]
pub(super) struct RouteIndex(Vec<(Range<Tick>, Point, Point)>);

impl RouteIndex {
    pub fn add(&mut self, tick: Tick, point: Point) {
        match self.0.last_mut() {
            Some((ticks, low, high)) if ticks.end == tick && ticks.len() < STRETCH => {
                (ticks.end, *low, *high) = (tick + 1, low.min(point), high.max(point));
            }
            _ => self.0.push((tick..tick + 1, point, point)),
        }
    }

    pub fn first(&self) -> Option<Tick> {
        self.0.first().map(|(ticks, ..)| ticks.start)
    }

    pub fn ticks_within(&self, window: Window, tick: Tick) -> impl Iterator<Item = Tick> {
        let laid = self.0.iter().take_while(move |(ticks, ..)| ticks.start <= tick);
        let stride = window.span.div_ceil(2) as usize;
        (laid.filter(move |&&(_, low, high)| window.overlaps(low, high)))
            .flat_map(move |(ticks, ..)| (ticks.start..ticks.end.min(tick + 1)).step_by(stride))
    }
}
