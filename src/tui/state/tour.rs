//! Where the tour stands.

use super::Race;
use crate::maze::{Cell, Cost};
use crate::replay::{Clock, Snapshot, Time};
use crate::tui::lessons::{LESSONS, Lesson, Stop};

#[derive(Clone, Copy, Debug, Default)]
pub struct Tour {
    /// Counted through all the lessons.
    place: usize,
    /// The cell that was picked for the last stop's question.
    guess: Option<Cell>,
}

fn stops() -> impl Iterator<Item = (usize, &'static Lesson, &'static Stop)> {
    LESSONS
        .iter()
        .enumerate()
        .flat_map(|(index, lesson)| lesson.stops.iter().map(move |stop| (index, lesson, stop)))
}

impl Tour {
    /// The lesson, and its number counted from 1.
    pub fn lesson(self) -> (usize, &'static Lesson) {
        let (index, lesson, _) = self.find();
        (index + 1, lesson)
    }

    pub fn stop(self) -> &'static Stop {
        self.find().2
    }

    pub fn guess(self) -> Option<Cell> {
        self.guess
    }

    fn find(self) -> (usize, &'static Lesson, &'static Stop) {
        stops().nth(self.place).expect("a tour is at one of its stops")
    }

    /// `None` after the last stop.
    pub fn next(self, cursor: Option<Cell>) -> Option<Self> {
        let guess = cursor.filter(|_| self.stop().is_question());
        stops().nth(self.place + 1).map(|_| Self { place: self.place + 1, guess })
    }

    pub fn previous(self) -> Self {
        Self { place: self.place.saturating_sub(1), guess: None }
    }

    pub fn has_arrived(self, time: Time, length: u32) -> bool {
        time.count >= self.stop().step.min(length)
    }

    /// Whether the guess was right, and that in words.
    pub fn mark(self, race: &Race) -> Option<(bool, String)> {
        let (guess, at) = (self.guess?, *self.snapshots(race).first()?);
        let cell = at.head()?.cell;
        let (picked, right) = (at.grid().point(guess), at.grid().point(cell));
        let leg = |from: u32, to: u32, [less, more]: [&str; 2]| {
            (from != to)
                .then(|| format!("{} {}", from.abs_diff(to), if to < from { less } else { more }))
        };
        let legs =
            [leg(picked.x, right.x, ["left", "right"]), leg(picked.y, right.y, ["up", "down"])];
        let words = match Vec::from_iter(legs.into_iter().flatten()).join(" and ") {
            way if way.is_empty() => "Correct!".to_owned(),
            way => format!("No, it is {way} from your pick."),
        };
        Some((guess == cell, words))
    }

    /// The stop's text, with its figures filled in.
    pub fn text(self, race: &Race) -> String {
        let mut text = self.stop().text.to_owned();
        for (at, suffix) in self.snapshots(race).into_iter().zip(["", "2"]) {
            let mut figures =
                vec![("steps", at.step().to_string()), ("visited", at.visited().to_string())];
            if let Some(route) = at.replay.route() {
                let extra = at.wrong_turns().iter().map(|turn| turn.detour.extra).sum::<Cost>();
                figures.extend([
                    ("moves", route.moves().to_string()),
                    ("cost", route.cost().to_string()),
                    ("extra", extra.to_string()),
                ]);
            }
            text = figures.iter().fold(text, |text, (name, figure)| {
                text.replace(&format!("{{{name}{suffix}}}"), figure)
            });
        }
        text
    }

    fn snapshots(self, race: &Race) -> Vec<Snapshot<'_>> {
        race.replays()
            .map(|replay| Clock::Steps.snapshot(replay, Time::at(self.stop().step)))
            .collect()
    }
}
