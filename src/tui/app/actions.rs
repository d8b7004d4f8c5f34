//! What each key does.

use super::dialog::{Departure, Dialog};
use super::{App, PanelChoice, Request, toggled};
use crate::maze::Moves;
use crate::paint::{Projection, Tint};
use crate::replay::Position;
use crate::tui::editor::Handle;
use crate::tui::keys::Action;
use crate::tui::layout::Layout;
use crate::tui::playback::Heading;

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
}
