//! A mouse's score, kept as the mms simulator keeps it.

use crate::maze::End;

/// The score of a mouse that has not reached a goal.
const UNSOLVED: f64 = 2000.0;
/// What being carried back to the start adds to the next run.
const RESET_PENALTY: f64 = 15.0;

/// What a mouse did in all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Driving {
    /// How far it drove, in halves of a cell.
    pub half_steps: u64,
    /// Its turns of 45 or 90 degrees. Turning round is two.
    pub turns: u64,
    /// The moves that it could not finish.
    pub crashes: u64,
    twentieths: u64,
}

impl Driving {
    /// How many cells it drove.
    pub fn distance(self) -> f64 {
        self.half_steps as f64 / 2.0
    }

    /// Its score in the mms simulator. Lower is better, and a mouse that never arrives has 2000.
    pub fn score(self) -> f64 {
        self.twentieths as f64 / 20.0
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    /// In half steps, as they were asked for.
    pub distance: u64,
    /// The same, with a discount for long straights.
    pub effective_distance: f64,
    pub turns: u64,
}

impl Tally {
    fn points(self) -> f64 {
        self.effective_distance + self.turns as f64
    }
}

/// A run begins with a move from the start, and is finished by stopping on a goal.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scorecard {
    pub total: Tally,
    pub current: Tally,
    pub best: Option<Tally>,
    pub crashes: u64,
    driven: u64,
    is_running: bool,
    penalty: f64,
}

impl Scorecard {
    /// One straight move, of so many half steps. One that ends in a crash is charged in full.
    pub fn drive(&mut self, from: Option<End>, asked: u64, driven: u64) {
        if from == Some(End::Start) {
            let penalty = std::mem::take(&mut self.penalty);
            self.current = Tally { effective_distance: penalty, ..Tally::default() };
            self.total.effective_distance += penalty;
            self.is_running = true;
        }
        let effective = if asked > 2 { asked as f64 / 2.0 + 1.0 } else { asked as f64 };
        self.driven += driven;
        self.count(|tally| {
            tally.distance += asked;
            tally.effective_distance += effective;
        });
    }

    pub fn turn(&mut self) {
        self.count(|tally| tally.turns += 1);
    }

    /// Says whether that finishes the best run yet.
    pub fn stop_at(&mut self, place: Option<End>) -> bool {
        self.is_running &= place.is_none();
        let is_best = place == Some(End::Goal)
            && self.best.is_none_or(|best| self.current.points() < best.points());
        self.best = if is_best { Some(self.current) } else { self.best };
        is_best
    }

    pub fn reset(&mut self) {
        (self.is_running, self.penalty) = (false, RESET_PENALTY);
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    pub fn driving(&self) -> Driving {
        let score = self.best.map_or(UNSOLVED, |best| best.points() + self.total.points() / 10.0);
        let (turns, twentieths) = (self.total.turns, (20.0 * score).round() as u64);
        Driving { half_steps: self.driven, turns, crashes: self.crashes, twentieths }
    }

    fn count(&mut self, add: impl Fn(&mut Tally)) {
        add(&mut self.total);
        if self.is_running {
            add(&mut self.current);
        }
    }
}
