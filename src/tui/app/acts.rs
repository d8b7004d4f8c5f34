//! Passing between a maze's making and its search, which follow one another on the timeline.

use super::App;
use crate::replay::Time;
use crate::tui::keys::Command;
use crate::tui::state::Act;
use crate::tui::state::PlayDirection::{Backward, Forward};

impl App {
    /// Goes to the other act if `command` leads there, and says whether that is all that it does.
    pub(super) fn change_act(&mut self, command: Command) -> bool {
        let Self { race, playback, viewport, .. } = self;
        let (is_at_start, is_at_end) =
            (playback.time(race) == Time::at(0), playback.is_at_end(race));
        let (act, time) = match command {
            Command::Step(Forward) | Command::FineStep(Forward) if is_at_end => {
                (Act::Searching, Some(Time::at(0)))
            }
            Command::Step(Backward) | Command::FineStep(Backward) if is_at_start => {
                (Act::Making, Some(Time::END))
            }
            Command::Rewind if is_at_start => (Act::Making, Some(Time::at(0))),
            Command::SkipToEnd => (Act::Searching, Some(Time::END)),
            Command::PlayOrPause if is_at_end => (Act::Searching, None),
            Command::SeekToCursor if viewport.cursor.is_none() => (Act::Searching, None),
            // These are about the searches, and go on to do their own work.
            Command::Edit | Command::NextWrongTurn => {
                if race.show(Act::Searching) {
                    playback.restart();
                }
                return false;
            }
            _ => return false,
        };
        let has_changed = race.show(act);
        match time {
            _ if !has_changed => {}
            Some(time) => playback.seek(time),
            None => playback.restart(),
        }
        has_changed
    }

    /// The search's steps count on from the making's.
    pub(super) fn open_at(&mut self, step: u32) {
        let making = self.race.shown_making().map(|making| making.steps.count());
        let passed = making.filter(|&steps| step > steps);
        if passed.is_some() {
            self.race.show(Act::Searching);
        }
        self.playback.seek(Time::at(step - passed.unwrap_or(0)));
    }

    pub(super) fn play_on_to_the_search(&mut self) {
        if self.playback.has_run_out(&self.race) && self.race.show(Act::Searching) {
            self.playback.restart();
        }
    }
}
