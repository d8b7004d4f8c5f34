//! Moving the clock.

use super::{App, toggled};
use crate::replay::{Clock, Position, Replay, first_difference};
use crate::tui::playback::Heading;

impl App {
    pub(super) fn seek(&mut self, position: Position) {
        self.sticks_to_end = false;
        self.playback.seek(position);
    }

    /// The end of a run that is still being recorded is reached when it is.
    pub(super) fn skip_to_end(&mut self) {
        self.playback.seek(Position::at(self.length()));
        self.sticks_to_end = true;
    }

    pub(super) fn fine_step(&mut self, heading: Heading) {
        let (length, clock, panes) = (self.length(), self.clock, &self.panes);
        let cells_after = |count| {
            panes.replays().map(|replay| clock.cells_after(replay, count)).max().unwrap_or(0)
        };
        self.playback.fine_step(heading, length, cells_after);
    }

    pub(super) fn seek_to_step(&mut self, step: u32) {
        let of = |replay: &Replay| self.clock.position(replay, replay.steps.end(step));
        let position = if self.clock == Clock::Steps {
            Some(Position::at(step.min(self.length())))
        } else {
            self.focused().map(of)
        };
        self.seek(position.unwrap_or_default());
    }

    /// The focused run stays where it is, and the others come level with it.
    pub(super) fn switch_clock(&mut self) {
        let clock = toggled(self.clock, [Clock::Steps, Clock::Work]);
        let position = self.focused().map(|replay| clock.position(replay, self.tick(replay)));
        (self.clock, self.playback.position, self.playback.chosen_speed) =
            (clock, position.unwrap_or_default(), None);
        self.tell(match clock {
            Clock::Steps => "Clock by step: a whole wave takes as long as one advance.",
            Clock::Work => "Clock by work: every cell takes as long as any other.",
        });
    }

    pub(super) fn seek_to_cursor(&mut self) {
        let Some(cell) = self.cursor else {
            return self.tell("Pick a cell first: click it, or use h j k l.");
        };
        let reaching = |replay: &Replay| {
            Some(self.clock.position(replay, replay.reached_at(self.maze.grid(), cell)?))
        };
        let reached = self.focused().into_iter().chain(self.panes.replays()).find_map(reaching);
        match reached {
            // The whole step, and not the part of it that reached the cell.
            Some(Position { count, fine }) => self.seek(Position::at(count + u32::from(fine > 0))),
            None => self.tell("No search reaches this cell."),
        }
    }

    pub(super) fn seek_to_first_difference(&mut self) {
        let Some(runs) = self.pair() else { return };
        let Some(ticks) = first_difference(runs) else {
            return self.tell("They visit the same cells in the same order.");
        };
        let grid = self.maze.grid();
        let position =
            self.clock.position(runs[0], ticks[0]).max(self.clock.position(runs[1], ticks[1]));
        let [one, other] = [0, 1].map(|index| {
            runs[index]
                .head(grid, ticks[index])
                .map_or("nothing".to_owned(), |cell| grid.point(cell).to_string())
        });
        self.seek(position);
        self.tell(format!("First difference: one visits {one} and the other {other}."));
    }

    pub(super) fn seek_to_next_fault(&mut self) {
        let Some((replay, outside)) =
            self.panes.replays().find_map(|replay| Some((replay, replay.outside()?)))
        else {
            return self.tell("Faults are found in traces: see --trace.");
        };
        let now = self.tick(replay);
        let next =
            outside.faults().find(|&(tick, _)| tick > now).or_else(|| outside.faults().next());
        let Some((tick, fault)) = next else { return self.tell("The trace has no faults.") };
        let (position, point) = (self.clock.position(replay, tick), fault.spot.point());
        self.seek(position);
        self.bring_into_view(point);
    }
}
