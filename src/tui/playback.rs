//! Where the clock stands, and how it moves. Speed follows time, not frames or keys.

use std::time::Duration;

use crate::replay::Position;

/// How long a run lasts unless a speed is chosen.
const RUN_SECONDS: f64 = 10.0;
const SPEEDS: (f64, f64) = (0.1, 1e9);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Forward,
    Backward,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Playback {
    pub position: Position,
    /// `None` while paused.
    pub heading: Option<Heading>,
    /// In counts a second. `None` makes the run last ten seconds.
    pub chosen_speed: Option<f64>,
    /// The part of a count that has passed but not been taken.
    carry: f64,
}

impl Playback {
    pub fn new(heading: Option<Heading>, chosen_speed: Option<f64>) -> Self {
        Self { position: Position::default(), heading, chosen_speed, carry: 0.0 }
    }

    pub fn speed(&self, length: u32) -> f64 {
        self.chosen_speed.unwrap_or((f64::from(length) / RUN_SECONDS).max(1.0))
    }

    pub fn scale_speed(&mut self, factor: f64, length: u32) {
        self.chosen_speed = Some((self.speed(length) * factor).clamp(SPEEDS.0, SPEEDS.1));
    }

    /// Pauses at `position`.
    pub fn seek(&mut self, position: Position) {
        *self = Self { position, ..Self::new(None, self.chosen_speed) };
    }

    /// Plays on, from the far end if there is nothing left that way.
    pub fn play(&mut self, heading: Heading, length: u32) {
        if !self.can_move(heading, length) {
            self.seek(Position::at(if heading == Heading::Forward { 0 } else { length }));
        }
        self.heading = Some(heading);
    }

    pub fn can_move(&self, heading: Heading, length: u32) -> bool {
        match heading {
            Heading::Forward => self.position.count < length,
            Heading::Backward => self.position > Position::default(),
        }
    }

    pub fn step(&mut self, heading: Heading, length: u32) {
        let Position { count, fine } = self.position;
        self.seek(Position::at(match heading {
            Heading::Forward => count.saturating_add(1).min(length),
            Heading::Backward => count.saturating_sub(u32::from(fine == 0)),
        }));
    }

    /// `cells_after` says how many cells the longest step after a count has.
    pub fn fine_step(&mut self, heading: Heading, length: u32, cells_after: impl Fn(u32) -> u32) {
        let Position { count, fine } = self.position;
        self.seek(match heading {
            Heading::Forward if fine + 1 < cells_after(count) => Position { count, fine: fine + 1 },
            Heading::Forward => Position::at(count.saturating_add(1).min(length)),
            Heading::Backward if fine > 0 => Position { count, fine: fine - 1 },
            Heading::Backward if count > 0 => {
                Position { count: count - 1, fine: cells_after(count - 1).saturating_sub(1) }
            }
            Heading::Backward => self.position,
        });
    }

    /// Lets time pass, and says whether the position moved.
    pub fn advance(&mut self, elapsed: Duration, length: u32) -> bool {
        let Some(heading) = self.heading.filter(|&heading| self.can_move(heading, length)) else {
            return false;
        };
        self.carry += elapsed.as_secs_f64() * self.speed(length);
        let counts = self.carry as u32;
        self.carry = self.carry.fract();
        if counts > 0 {
            self.position = Position::at(match heading {
                Heading::Forward => self.position.count.saturating_add(counts).min(length),
                Heading::Backward => self.position.count.saturating_sub(counts),
            });
        }
        counts > 0
    }

    /// How long until the position next moves, if it will.
    pub fn next_move(&self, length: u32) -> Option<Duration> {
        self.heading.filter(|&heading| self.can_move(heading, length))?;
        // However slow the speed, the wait stays one that the clock can hold.
        Duration::try_from_secs_f64(((1.0 - self.carry) / self.speed(length)).min(3600.0)).ok()
    }
}
