//! Keys during the tour, and setting the stage for each of its stops.

use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc, Left, PageDown, PageUp, Right};

use super::{App, Response};
use crate::maze::Cell;
use crate::replay::{Labels, Time};
use crate::tui::keys::{self, Command, Key};
use crate::tui::layout::Chrome;
use crate::tui::state::{Opening, Tour};

impl App {
    pub(super) fn on_tour_key(&mut self, key: Key) -> Response {
        let Some(tour) = self.tour else { return Ok(None) };
        let has_arrived =
            tour.has_arrived(self.playback.time(&self.race), self.playback.length(&self.race));
        let (stop, is_asking) = (tour.stop(), has_arrived && tour.stop().is_question());
        let guess = self.viewport.cursor.filter(|&cell| Some(cell) != self.head());
        match key {
            Key::Plain(Esc) => self.leave_tour(),
            // While a question is open, the arrows move the cursor as they do in the editor.
            Key::Plain(Left | Right) if is_asking => {
                return keys::command(key, true)
                    .map_or(Ok(None), |command| self.on_command(command));
            }
            Key::Plain(Left | PageUp | Backspace) => self.visit(tour.previous()),
            Key::Plain(Char(' ') | Enter | Right | PageDown) if !has_arrived => {
                self.playback.seek(Time::at(stop.step))
            }
            Key::Plain(Char(' ') | Enter) if is_asking && guess.is_none() => {
                return Err("Move to a cell with the arrows first, or skip with page down.");
            }
            Key::Plain(Char(' ') | Enter | Right | PageDown) => match tour.next(guess) {
                Some(next) => self.visit(next),
                None => self.leave_tour(),
            },
            _ => match keys::command(key, false) {
                Some(
                    command @ (Command::Cursor(_)
                    | Command::Zoom(_)
                    | Command::Fit
                    | Command::Pan(_)
                    | Command::Graphics
                    | Command::Labels
                    | Command::Code
                    | Command::Photograph
                    | Command::Help
                    | Command::Quit),
                ) => return self.on_command(command),
                Some(_) => return Err("That key waits until you leave the tour, with esc."),
                None => {}
            },
        }
        Ok(None)
    }

    /// Plays on to the stop, from where the last one left off if that can be.
    pub(super) fn visit(&mut self, tour: Tour) {
        let setting = |tour: Tour| (tour.lesson().0, tour.stop().solvers);
        let ((_, lesson), stop) = (tour.lesson(), tour.stop());
        if self.tour.replace(tour).map(setting) != Some(setting(tour)) {
            self.open(Opening::of_built_in(lesson.maze), Some(stop.solvers));
        }
        self.playback.play_until(stop.step, &self.race);
        self.viewport.labels = stop.labels;
        self.viewport.chrome = Chrome::Lesson;
        // The cursor waits where the search will be, and counts as a guess once it has moved.
        let at = self.race.focused().map(|replay| replay.at(replay.steps.end(stop.step)));
        self.viewport.cursor = at
            .and_then(|at| at.head())
            .filter(|_| stop.is_question())
            .map(|head| head.cell)
            .or(tour.guess());
    }

    fn leave_tour(&mut self) {
        self.playback.seek(self.playback.time(&self.race));
        self.tour = None;
        self.viewport.cursor = None;
        self.viewport.labels = Labels::Distance;
        self.viewport.chrome = Chrome::Full;
    }

    fn head(&self) -> Option<Cell> {
        Some(self.playback.focused(&self.race)?.head()?.cell)
    }
}
