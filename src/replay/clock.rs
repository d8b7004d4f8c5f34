//! One clock for runs that play side by side.

use super::{Replay, Snapshot, Tick};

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
    /// Beats into the next step.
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

    /// A run whose step has fewer beats than `fine` has finished that step.
    pub fn snapshot(self, replay: &Replay, Time { count, fine }: Time) -> Snapshot<'_> {
        match (self, fine) {
            (Self::Work, _) => replay.at(count.min(replay.end())),
            (Self::Steps, 0) => replay.at(replay.steps.end(count)),
            (Self::Steps, _) => {
                let beat = self.beats_after(replay, count).get(fine as usize - 1).copied();
                beat.unwrap_or(replay.at(replay.steps.end(count.saturating_add(1))))
            }
        }
    }

    pub fn time(self, replay: &Replay, tick: Tick) -> Time {
        let step = replay.steps.containing(tick);
        match self {
            Self::Work => Time::at(tick),
            Self::Steps if replay.steps.end(step) == tick => Time::at(step),
            Self::Steps => Time {
                count: step - 1,
                fine: replay.beats(step).partition_point(|beat| beat.tick < tick) as u32 + 1,
            },
        }
    }

    /// The moments between `count` and the next count.
    pub fn beats_after(self, replay: &Replay, count: u32) -> Vec<Snapshot<'_>> {
        if self == Self::Steps && count < replay.steps.count() {
            replay.beats(count + 1)
        } else {
            Vec::new()
        }
    }
}
