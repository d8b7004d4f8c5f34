//! What each key does, and the keys that move the clock or choose the runs.

use super::dialog::{Departure, Dialog};
use super::{App, Mode, PanelChoice, Request};
use crate::maze::Moves;
use crate::paint::{Projection, Tint};
use crate::replay::{Clock, Position, Replay, first_difference};
use crate::search::{Algorithm, Solver};
use crate::tui::editor::Handle;
use crate::tui::keys::Action;
use crate::tui::layout::Layout;
use crate::tui::panes::{MAX_PANES, Source};
use crate::tui::playback::Heading;

/// The second of two values if `value` is the first, and otherwise the first.
fn toggled<T: PartialEq>(value: T, [one, other]: [T; 2]) -> T {
    if value == one { other } else { one }
}

impl App {
    pub(super) fn act(&mut self, action: Action) -> Option<Request> {
        let length = self.length();
        match action {
            Action::PlayOrPause if self.playback.heading.is_some() => self.playback.heading = None,
            Action::PlayOrPause => self.playback.play(Heading::Forward, length),
            Action::TurnRound if self.playback.heading == Some(Heading::Backward) => {
                self.playback.play(Heading::Forward, length)
            }
            Action::TurnRound => self.playback.play(Heading::Backward, length),
            Action::Step(heading) => self.playback.step(heading, length),
            Action::FineStep(heading) => self.fine_step(heading),
            Action::Rewind => self.seek(Position::at(0)),
            Action::SkipToEnd => self.skip_to_end(),
            Action::Tenth(tenths) => {
                self.seek(Position::at((u64::from(length) * u64::from(tenths) / 10) as u32))
            }
            Action::Faster => self.playback.scale_speed(2.0, length),
            Action::Slower => self.playback.scale_speed(0.5, length),
            Action::AskForStep => self.dialog = Some(Dialog::GoToStep(String::new())),
            Action::ZoomIn | Action::ZoomOut => self.zoom_by_key(action == Action::ZoomIn),
            Action::Fit => (self.camera.zoom, self.is_following) = (None, false),
            Action::Pan(direction) => self.pan(direction),
            Action::Follow => self.toggle_following(),
            Action::Graph => {
                self.project(toggled(self.projection, [Projection::Map, Projection::Graph]))
            }
            Action::Panel => {
                self.panel = if Layout::of(self).panel.is_some() {
                    PanelChoice::Hidden
                } else {
                    PanelChoice::Shown
                }
            }
            Action::Cursor(direction) => self.move_cursor(direction),
            Action::SeekToCursor => self.seek_to_cursor(),
            Action::StartHere => self.put_end_at_cursor(Handle::Start),
            Action::GoalHere => self.put_end_at_cursor(Handle::Goals),
            Action::Dismiss => self.cursor = None,
            Action::Compare => self.toggle_comparison(),
            Action::Overlay | Action::FirstDifference if self.pair().is_none() => {
                self.tell("This needs two runs: press c to compare.")
            }
            Action::Overlay => self.tint = toggled(self.tint, [Tint::Distance, Tint::Difference]),
            Action::FirstDifference => self.seek_to_first_difference(),
            Action::SwitchClock => self.switch_clock(),
            Action::NextFault => self.seek_to_next_fault(),
            Action::PickSolvers => self.dialog = Some(self.solver_picker()),
            Action::PickMaze => self.dialog = Some(self.maze_picker()),
            Action::NewMaze => return self.depart(Departure::NewMaze),
            Action::Diagonals => {
                self.set_moves(toggled(self.maze.grid().moves(), [Moves::Four, Moves::Eight]))
            }
            Action::Edit => self.toggle_editing(),
            Action::Choose(brush) => self.choose_brush(brush),
            Action::Paint => self.paint_at_cursor(),
            Action::PaintToward(direction) => self.paint_toward(direction),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Save => self.ask_where_to_save(None),
            Action::Help => self.dialog = Some(Dialog::Help { scroll: 0 }),
            Action::Suspend => return Some(Request::Suspend),
            Action::Quit => return self.depart(Departure::Quit),
        }
        None
    }

    pub(super) fn seek(&mut self, position: Position) {
        self.sticks_to_end = false;
        self.playback.seek(position);
    }

    /// The end of a run that is still being recorded is reached when it is.
    pub(super) fn skip_to_end(&mut self) {
        self.playback.seek(Position::at(self.length()));
        self.sticks_to_end = true;
    }

    fn fine_step(&mut self, heading: Heading) {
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
    fn switch_clock(&mut self) {
        let clock = toggled(self.clock, [Clock::Steps, Clock::Work]);
        let position = self.focused().map(|replay| clock.position(replay, self.tick(replay)));
        (self.clock, self.playback.position, self.playback.chosen_speed) =
            (clock, position.unwrap_or_default(), None);
        self.tell(match clock {
            Clock::Steps => "Clock by step: a whole wave takes as long as one advance.",
            Clock::Work => "Clock by work: every cell takes as long as any other.",
        });
    }

    fn seek_to_cursor(&mut self) {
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

    fn seek_to_first_difference(&mut self) {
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

    fn seek_to_next_fault(&mut self) {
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

    /// Puts greedy beside a lone run, or goes back to the last run alone.
    fn toggle_comparison(&mut self) {
        let mut sources = self.panes.sources();
        let solvers = sources.iter().filter(|&&source| source != Source::Trace).count();
        let greedy = Source::Solver(Algorithm::Greedy.into());
        if solvers > 1 {
            let last = sources.pop();
            sources.retain(|&source| source == Source::Trace);
            sources.extend(last);
        } else if sources.contains(&greedy) {
            sources.push(Source::Default);
        } else {
            sources.insert(sources.len() - solvers, greedy);
        }
        self.show(&sources);
    }

    /// Adds a pane for `solver`, or takes its pane away.
    pub(super) fn toggle_solver(&mut self, solver: Solver) {
        let mut sources = self.panes.sources();
        match self.panes.iter().position(|pane| pane.solver == Some(solver)) {
            Some(_) if sources.len() == 1 => return self.tell("One run has to stay."),
            Some(index) => drop(sources.remove(index)),
            None if sources.len() == MAX_PANES => {
                return self.tell("Four runs are the most: take one away first.");
            }
            None => sources.push(Source::Solver(solver)),
        }
        self.show(&sources);
    }

    pub(super) fn show(&mut self, sources: &[Source]) {
        self.panes.show(sources);
        self.compare_routes();
        self.focus = 0;
        if self.mode == Mode::Watching { self.restart() } else { self.skip_to_end() }
    }
}
