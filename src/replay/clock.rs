//! One clock for runs that play side by side.

use super::{Replay, Tick};

/// What the runs keep level in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Clock {
    /// A whole BFS wave takes as long as one greedy advance.
    #[default]
    Steps,
    /// Every cell takes as long as any other.
    Work,
}

/// A moment on a clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Time {
    pub count: u32,
    /// Cells into the next step.
    pub fine: u32,
}

impl Time {
    /// The end of any run.
    pub const END: Self = Self::at(u32::MAX);

    pub const fn at(count: u32) -> Self {
        Self { count, fine: 0 }
    }
}

impl Clock {
    pub fn length(self, replay: &Replay) -> u32 {
        match self {
            Self::Steps => replay.steps.count(),
            Self::Work => replay.end(),
        }
    }

    pub fn tick(self, replay: &Replay, Time { count, fine }: Time) -> Tick {
        match self {
            Self::Steps => replay
                .steps
                .end(count)
                .saturating_add(fine)
                .min(replay.steps.end(count.saturating_add(1))),
            Self::Work => count.min(replay.end()),
        }
    }

    pub fn time(self, replay: &Replay, tick: Tick) -> Time {
        let step = replay.steps.containing(tick);
        match self {
            Self::Work => Time::at(tick),
            Self::Steps if replay.steps.end(step) == tick => Time::at(step),
            Self::Steps => Time { count: step - 1, fine: tick - replay.steps.end(step - 1) },
        }
    }

    /// How many cells lie between `count` and the next count.
    pub fn cells_after(self, replay: &Replay, count: u32) -> u32 {
        self.tick(replay, Time::at(count.saturating_add(1))) - self.tick(replay, Time::at(count))
    }
}
