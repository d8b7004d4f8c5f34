//! Which part of the state each key, and each answer to a dialog, goes to.

use std::path::PathBuf;

use super::{App, Request, Response};
use crate::generate::Kind;
use crate::maze::{Maze, Moves, Size};
use crate::paint::Tint;
use crate::read::BUILT_IN;
use crate::replay::{Clock, Time};
use crate::tui::keys::{self, Command};
use crate::tui::state::{Act, Brush, Change, Departure, Dialog, Editor, MazeFile, Reply, toggled};
use crate::words::reason;

impl App {
    pub(super) fn on_command(&mut self, command: Command) -> Response {
        if self.change_act(command) {
            return Ok(None);
        }
        let Self { race, playback, viewport, editor, .. } = self;
        let (run, grid) = (playback.focused(race), race.board().grid());
        match command {
            Command::PlayOrPause => playback.play_or_pause(race),
            Command::TurnRound => playback.turn_round(race),
            Command::Step(way) => playback.step(way, race),
            Command::FineStep(way) => playback.fine_step(way, race),
            Command::Rewind => playback.seek(Time::at(0)),
            Command::SkipToEnd => playback.seek(Time::END),
            Command::Tenth(tenths) => playback
                .seek(Time::at((u64::from(playback.length(race)) * u64::from(tenths) / 10) as u32)),
            Command::Faster => playback.scale_speed(2.0, race),
            Command::Slower => playback.scale_speed(0.5, race),
            Command::SeekToCursor => playback.seek_to_cell(viewport.picked()?, race)?,
            Command::NextFault => {
                viewport.bring_into_view(race, playback.seek_to_next_fault(race)?)
            }
            Command::NextWrongTurn => {
                if let Some(cell) = playback.seek_to_next_wrong_turn(race) {
                    viewport.bring_into_view(race, grid.point(cell));
                    return Ok(None);
                }
                let place = |cell: Option<_>| {
                    cell.map_or("nothing".to_owned(), |cell| grid.point(cell).to_string())
                };
                let [one, other] = playback.seek_to_difference(race)?.map(place);
                self.tell(format!("No wrong turns. They first differ here: one visits {one} and the other {other}."));
            }
            Command::SwitchClock => {
                playback.switch_clock(race);
                self.tell(match self.playback.clock {
                    Clock::Steps => "Clock by step: a whole wave takes as long as one advance.",
                    Clock::Work => "Clock by work: every cell takes as long as any other.",
                });
            }

            Command::Zoom(to) => viewport.zoom(race, run, to),
            Command::Fit => viewport.fit(),
            Command::Pan(direction) => viewport.pan(race, direction),
            Command::Graph => viewport.toggle_graph(race, run),
            Command::Panel => viewport.toggle_panel(race, run),
            Command::Cursor(direction) => viewport.move_cursor(race, run, direction),
            Command::Code => viewport.toggle_code(race),
            Command::Labels => {
                viewport.labels = viewport.labels.next();
                let meaning = run.and_then(|run| run.meaning(viewport.labels));
                self.tell(meaning.unwrap_or("no labels".to_owned()));
            }
            Command::Photograph => {
                let saved = self.photograph().map(|path| format!("Saved {}.", path.display()));
                self.tell(saved.unwrap_or_else(|error| {
                    format!("The picture was not saved: {}.", reason(&error))
                }));
            }
            Command::HideCursor => viewport.cursor = None,
            Command::Overlay => {
                viewport.tint = race
                    .pair()
                    .map(|_| toggled(viewport.tint, [Tint::Distance, Tint::Difference]))?
            }
            Command::Graphics => viewport.appearance.toggle_pixels()?,
            Command::Follow => {
                viewport.toggle_following(race, playback.working(race));
                self.tell(if self.viewport.is_following {
                    "Following the search. f shows the whole maze."
                } else {
                    "No longer following."
                });
            }

            Command::Edit if editor.brush.is_some() => {
                (editor.brush, viewport.cursor) = (None, None)
            }
            Command::Edit => {
                editor.brush = Some(Brush::Wall);
                playback.seek(Time::END);
                viewport.cursor = viewport.cursor.or(race.board().start());
                viewport.show_cursor(race, run);
            }
            Command::Choose(brush) => editor.choose(brush, grid)?,
            Command::Paint(way) => {
                let (changes, next) = editor.paint(race.board(), viewport.picked()?, way)?;
                viewport.put_cursor(race, next);
                self.edit(changes);
            }
            Command::PutEnd(handle) => {
                let change = Change::of_end(race.board(), handle, grid.point(viewport.picked()?));
                self.edit(vec![change.ok_or("An end needs a floor cell of its own.")?]);
            }
            Command::Undo if !editor.can_undo() => return Err("There is nothing to undo."),
            Command::Redo if !editor.can_redo() => return Err("There is nothing to redo."),
            Command::Undo => self.change_maze(Editor::undo),
            Command::Redo => self.change_maze(Editor::redo),
            Command::Diagonals => {
                if grid.moves() != Moves::Four {
                    self.diagonals = grid.moves();
                }
                let moves = toggled(grid.moves(), [Moves::Four, self.diagonals]);
                self.change_maze(|_, maze| maze.set_moves(moves));
            }
            Command::Compare => {
                race.toggle_comparison();
                self.replay_anew();
            }

            Command::AskForStep => self.dialog = Some(Dialog::GoToStep(Default::default())),
            Command::PickSolvers => {
                let (mut solvers, mut row) = (self.menu.clone(), None);
                for shown in race
                    .solvers()
                    .map(|shown| if shown.is_reversed() { shown.reversed() } else { shown })
                {
                    solvers.extend((!solvers.contains(&shown)).then_some(shown));
                    row = row.or(solvers.iter().position(|&solver| solver == shown));
                }
                self.dialog = Some(Dialog::Solvers {
                    solvers,
                    row: row.unwrap_or(0),
                    moves: grid.moves(),
                    draft: None,
                });
            }
            Command::PickMaze => {
                let row = BUILT_IN.iter().position(|maze| maze.name == self.file.name).unwrap_or(0);
                self.dialog = Some(Dialog::Mazes { row });
            }
            Command::Save => self.dialog = Some(Dialog::save_as(&self.file.suggested_path(), None)),
            Command::Help => {
                self.dialog = Some(Dialog::Help { scroll: 0, max_scroll: keys::BINDINGS.len() })
            }
            Command::NewMaze => {
                let (room, odd) = (viewport.layout(race).panes.room, |cells: u16| {
                    u32::from(cells.max(5) - 1) | 1
                });
                let row =
                    Kind::ALL.iter().position(|kind| kind.name() == self.file.name).unwrap_or(0);
                self.dialog = Some(Dialog::NewMaze {
                    row,
                    room: Size::unchecked(odd(room.width / 2), odd(room.height)),
                    size: Default::default(),
                    loops: self.loops,
                });
            }
            Command::Tour => return self.on_reply(Reply::Depart(Departure::Tour)),
            Command::Quit => return self.on_reply(Reply::Depart(Departure::Quit)),
            Command::Suspend => return Ok(Some(Request::Suspend)),
        }
        Ok(None)
    }

    pub(super) fn on_reply(&mut self, reply: Reply) -> Response {
        self.dialog.take_if(|_| !matches!(reply, Reply::Refuse(_) | Reply::Toggle(_)));
        match reply {
            Reply::Close => {}
            Reply::Refuse(refusal) => return Err(refusal),
            Reply::Open(dialog) => self.dialog = Some(dialog),
            Reply::GoToStep(step) => self.playback.seek_to_step(step, &self.race),
            Reply::ShowOnly(solver) => {
                self.race.show_only([solver]);
                self.replay_anew();
            }
            Reply::Toggle(solver) => {
                self.race.toggle(solver)?;
                self.replay_anew();
            }
            Reply::Depart(departure) if !self.editor.is_saved() => {
                self.dialog = Some(Dialog::Unsaved(departure))
            }
            Reply::Depart(departure) | Reply::Discard(departure) => {
                return Ok(self.depart(departure));
            }
            Reply::AskWhereToSave(then) => {
                self.dialog = Some(Dialog::save_as(&self.file.suggested_path(), Some(then)))
            }
            Reply::Save { typed, then } => {
                let path = MazeFile::expand(&typed);
                match self.file.question_before_replacing(&path, self.race.board()) {
                    Some(question) => self.dialog = Some(Dialog::Replace { path, question, then }),
                    None => return Ok(self.save(path, then)),
                }
            }
            Reply::Overwrite { path, then } => return Ok(self.save(path, then)),
        }
        Ok(None)
    }

    pub(super) fn edit(&mut self, changes: Vec<Change>) {
        if !changes.is_empty() {
            self.change_maze(|editor, maze| editor.apply(maze, changes));
        }
    }

    /// A clock that was at the end of the runs stays at the end of the new ones.
    fn change_maze(&mut self, change: impl FnOnce(&mut Editor, &mut Maze)) {
        if self.editor.brush.is_none() && self.playback.is_at_end(&self.race) {
            self.playback.seek(Time::END)
        } else {
            self.replay_anew()
        }
        change(&mut self.editor, self.race.maze_mut());
    }

    /// New runs play from their beginning. An editor wants their results.
    fn replay_anew(&mut self) {
        self.race.show(Act::Searching);
        if self.editor.brush.is_some() {
            self.playback.seek(Time::END)
        } else {
            self.playback.restart()
        }
    }

    fn save(&mut self, path: PathBuf, then: Option<Departure>) -> Option<Request> {
        if let Err(error) = self.file.save(&path, self.race.board()) {
            self.dialog = Some(Dialog::save_as(&path, then));
            return self
                .tell(format!("Not saved, and your edits are still here: {}.", reason(&error)));
        }
        self.editor.mark_saved();
        self.tell(format!("Saved {}.", path.display()));
        self.depart(then?)
    }
}
