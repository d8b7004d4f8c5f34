//! Where the clock stands, and how it moves. Speed follows time, not frames or keys.

use std::time::Duration;

use super::{Race, Refusal, toggled};
use crate::maze::{Cell, Point};
use crate::replay::{Clock, Replay, Snapshot, Time, first_difference};

/// How long a run lasts unless a speed is chosen.
const RUN_SECONDS: f64 = 10.0;
const SPEEDS: (f64, f64) = (0.1, 1e9);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayDirection {
    Forward,
    Backward,
}

#[derive(Clone, Copy, Debug)]
pub struct Playback {
    pub clock: Clock,
    /// It may be past the end of the runs. [`Time::END`] stays at their end however they change.
    time: Time,
    /// `None` while paused.
    way: Option<PlayDirection>,
    /// In counts a second. `None` makes the run last ten seconds.
    chosen_speed: Option<f64>,
    /// What `+` and `-` have made of that default, while the run's length was not yet known.
    haste: f64,
    /// Where to stop short of the end, and how fast to get there.
    errand: Option<(u32, f64)>,
    /// The part of a count that has passed but not been taken.
    carry: f64,
}

impl Playback {
    pub fn new(way: Option<PlayDirection>, chosen_speed: Option<f64>) -> Self {
        Self {
            clock: Clock::Steps,
            time: Time::at(0),
            way,
            chosen_speed,
            haste: 1.0,
            errand: None,
            carry: 0.0,
        }
    }

    /// The length of the longest run.
    pub fn length(&self, race: &Race) -> u32 {
        race.replays().map(|replay| self.clock.length(replay)).max().unwrap_or(0)
    }

    pub fn time(&self, race: &Race) -> Time {
        self.time.min(Time::at(self.length(race)))
    }

    pub fn snapshot<'a>(&self, replay: &'a Replay) -> Snapshot<'a> {
        self.clock.snapshot(replay, self.time)
    }

    pub fn focused<'a>(&self, race: &'a Race) -> Option<Snapshot<'a>> {
        race.focused().map(|replay| self.snapshot(replay))
    }

    /// The focused run or, once that is over, one that is still at work.
    pub fn working<'a>(&self, race: &'a Race) -> Option<Snapshot<'a>> {
        let runs = race.focused().into_iter().chain(race.replays());
        runs.map(|replay| self.snapshot(replay)).find(|at| !at.is_over()).or(self.focused(race))
    }

    /// Which way it is playing. It stops by itself when the runs are over.
    pub fn way(&self, race: &Race) -> Option<PlayDirection> {
        let may_have_more =
            || race.is_waiting() || race.is_growing() || race.replays().next().is_none();
        self.way.filter(|&way| self.can_move(way, race) || may_have_more())
    }

    pub fn speed(&self, race: &Race) -> f64 {
        self.errand
            .map(|(_, speed)| speed)
            .or(self.chosen_speed)
            .unwrap_or_else(|| self.haste * (f64::from(self.length(race)) / RUN_SECONDS).max(1.0))
    }

    pub fn is_at_end(&self, race: &Race) -> bool {
        self.time == Time::END || self.time.count >= self.length(race).max(1)
    }

    /// Whether it has played forward to the end, and has not been paused.
    pub fn has_run_out(&self, race: &Race) -> bool {
        self.way == Some(PlayDirection::Forward) && self.is_at_end(race)
    }

    /// Pauses at `time`.
    pub fn seek(&mut self, time: Time) {
        (self.time, self.way, self.errand, self.carry) = (time, None, None, 0.0);
    }

    pub fn restart(&mut self) {
        self.seek(Time::at(0));
        self.way = Some(PlayDirection::Forward);
    }

    /// Gets to `step` within a few seconds. One that is behind is reached at once.
    pub fn play_until(&mut self, step: u32, race: &Race) {
        self.clock = Clock::Steps;
        let (now, step) = (self.time(race).count, step.min(self.length(race)));
        self.seek(Time::at(if step <= now + 1 { step } else { now }));
        (self.way, self.errand) = (
            Some(PlayDirection::Forward),
            Some((step, (f64::from(step.abs_diff(now)) / 4.0).max(5.0))),
        );
    }

    pub fn play_or_pause(&mut self, race: &Race) {
        if self.way(race).is_some() {
            self.way = None
        } else {
            self.play(PlayDirection::Forward, race)
        }
    }

    pub fn turn_round(&mut self, race: &Race) {
        self.play(
            if self.way(race) == Some(PlayDirection::Backward) {
                PlayDirection::Forward
            } else {
                PlayDirection::Backward
            },
            race,
        );
    }

    pub fn scale_speed(&mut self, factor: f64, race: &Race) {
        match self.chosen_speed {
            None if race.has_draft() => self.haste = (self.haste * factor).clamp(1e-6, 1e3),
            _ => self.chosen_speed = Some((self.speed(race) * factor).clamp(SPEEDS.0, SPEEDS.1)),
        }
    }

    pub fn step(&mut self, way: PlayDirection, race: &Race) {
        let Time { count, fine } = self.time(race);
        self.seek(Time::at(match way {
            PlayDirection::Forward => (count + 1).min(self.length(race)),
            PlayDirection::Backward => count.saturating_sub(u32::from(fine == 0)),
        }));
    }

    /// Steps by one beat of the longest step.
    pub fn fine_step(&mut self, way: PlayDirection, race: &Race) {
        let (Time { count, fine }, clock) = (self.time(race), self.clock);
        let beats_after = |count| {
            race.replays()
                .map(|replay| clock.beats_after(replay, count).len() as u32 + 1)
                .fold(1, u32::max)
        };
        match way {
            PlayDirection::Forward if fine + 1 < beats_after(count) => {
                self.seek(Time { count, fine: fine + 1 })
            }
            PlayDirection::Backward if fine > 0 => self.seek(Time { count, fine: fine - 1 }),
            PlayDirection::Backward if count > 0 => {
                self.seek(Time { count: count - 1, fine: beats_after(count - 1) - 1 })
            }
            _ => self.step(way, race),
        }
    }

    pub fn seek_to_step(&mut self, step: u32, race: &Race) {
        match (self.clock, race.focused()) {
            (Clock::Work, Some(replay)) => {
                self.seek(self.clock.time(replay, replay.steps.end(step)))
            }
            _ => self.seek(Time::at(step)),
        }
    }

    /// Goes to the end of the step that reaches `cell`.
    pub fn seek_to_cell(&mut self, cell: Cell, race: &Race) -> Result<(), Refusal> {
        let reaching = |replay: &Replay| Some(self.clock.time(replay, replay.reached_at(cell)?));
        let reached = race.focused().into_iter().chain(race.replays()).find_map(reaching);
        let Time { count, fine } =
            reached.ok_or(race.require_whole().err().unwrap_or("No search reaches this cell."))?;
        self.seek(Time::at(count + u32::from(fine > 0)));
        Ok(())
    }

    /// Gives the turn's place. After the last comes the first again.
    pub fn seek_to_next_wrong_turn(&mut self, race: &Race) -> Option<Cell> {
        // The whole step, which is when the caption tells of it.
        let time = |replay: &Replay, tick| {
            self.clock.time(replay, replay.steps.end(replay.steps.containing(tick)))
        };
        let turns = race.replays().flat_map(|replay| {
            replay.wrong_turns().iter().map(move |turn| (time(replay, turn.tick), turn.detour.from))
        });
        let (time, cell) = turns.min_by_key(|&(time, _)| (time <= self.time, time))?;
        self.seek(time);
        Some(cell)
    }

    /// Gives the cell that each of the first two runs visits there, if it visits any.
    pub fn seek_to_difference(&mut self, race: &Race) -> Result<[Option<Cell>; 2], Refusal> {
        let origin = |run: &Replay| run.at(1).head().map(|head| head.cell);
        race.require_whole()?;
        let runs = race.pair().ok().filter(|&[one, other]| origin(one) == origin(other));
        let runs = runs.ok_or("No route here has a wrong turn.")?;
        let ticks = first_difference(runs).ok_or("They visit the same cells in the same order.")?;
        self.seek(self.clock.time(runs[0], ticks[0]).max(self.clock.time(runs[1], ticks[1])));
        Ok([0, 1].map(|index| runs[index].at(ticks[index]).head().map(|head| head.cell)))
    }

    /// Gives the fault's place. After the last comes the first again.
    pub fn seek_to_next_fault(&mut self, race: &Race) -> Result<Point, Refusal> {
        let clock = self.clock;
        let faults = race.replays().flat_map(|replay| {
            replay.faults().iter().map(move |fault| (clock.time(replay, fault.tick), fault.point))
        });
        let next = faults.min_by_key(|&(time, _)| (time <= self.time, time));
        let (time, point) = next
            .ok_or("No run has a fault. Traces and mice can have them: see --trace and --mms.")?;
        self.seek(time);
        Ok(point)
    }

    /// The focused run stays where it is, and the others come level with it.
    pub fn switch_clock(&mut self, race: &Race) {
        let clock = toggled(self.clock, [Clock::Steps, Clock::Work]);
        let time = self.focused(race).map_or(Time::at(0), |at| clock.time(at.replay, at.tick));
        *self = Self { clock, time, ..Self::new(self.way(race), None) };
    }

    /// Lets time pass, and says whether the clock moved.
    pub fn advance(&mut self, elapsed: Duration, race: &Race) -> bool {
        let Some(way) = self.way.filter(|&way| self.can_move(way, race)) else { return false };
        self.carry += elapsed.as_secs_f64() * self.speed(race);
        let (counts, now) = (self.carry as u32, self.time(race).count);
        self.carry = self.carry.fract();
        if counts > 0 {
            self.time = Time::at(match way {
                PlayDirection::Forward => now.saturating_add(counts).min(self.limit(race)),
                PlayDirection::Backward => now.saturating_sub(counts),
            });
        }
        counts > 0
    }

    /// How long until the clock next moves, if it will.
    pub fn next_move(&self, race: &Race) -> Option<Duration> {
        self.way.filter(|&way| self.can_move(way, race))?;
        // However slow the speed, the wait stays one that the system can hold.
        Duration::try_from_secs_f64(((1.0 - self.carry) / self.speed(race)).min(3600.0)).ok()
    }

    fn limit(&self, race: &Race) -> u32 {
        self.errand.map_or(u32::MAX, |(count, _)| count).min(self.length(race))
    }

    /// Plays on, from the far end if there is nothing left that way.
    fn play(&mut self, way: PlayDirection, race: &Race) {
        let has_more_to_come = way == PlayDirection::Forward && race.has_draft();
        if !self.can_move(way, race) && !has_more_to_come {
            self.seek(if way == PlayDirection::Forward { Time::at(0) } else { Time::END });
        }
        self.way = Some(way);
    }

    fn can_move(&self, way: PlayDirection, race: &Race) -> bool {
        match way {
            PlayDirection::Forward => self.time.count < self.limit(race),
            PlayDirection::Backward => self.time(race) > Time::at(0),
        }
    }
}
