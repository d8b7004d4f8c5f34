//! Leaving one maze for another, or for a newer version of it.

use super::{App, Request};
use crate::generate::{Kind, Recipe};
use crate::read::{BUILT_IN, BuiltIn};
use crate::replay::Labels;
use crate::tui::keys::Command;
use crate::tui::message::Exit;
use crate::tui::reload::Reloaded;
use crate::tui::state::{Departure, Editor, Opening, Tour};

impl App {
    pub(super) fn depart(&mut self, departure: Departure) -> Option<Request> {
        match departure {
            Departure::Quit => return Some(Request::Exit(Exit::Quit)),
            Departure::Tour => {
                self.race.dismiss_programs();
                self.visit(Tour::default());
            }
            Departure::BuiltIn(row) => {
                let BuiltIn { name, lesson, solvers, .. } = BUILT_IN[row];
                self.open(Opening::of_built_in(name), Some(solvers));
                self.tell(format!("{name}: {lesson}."));
            }
            Departure::NewMaze { kind, size, loops } => {
                let recipe = Recipe { loops, ..Recipe::new(kind, size, self.seed) };
                (self.seed, self.loops) = (self.seed.wrapping_add(1), loops);
                let opening = Opening::of_recipe(recipe, self.race.board().grid().moves())
                    .expect("it is at least 4x4");
                let command = opening.notes.concat();
                self.open(opening, None);
                match kind {
                    Kind::Blank => return self.on_command(Command::Edit).ok()?,
                    _ => self.tell(command),
                };
            }
        }
        None
    }

    /// Keeps the view, the step and any trace.
    pub(super) fn reload(&mut self, Reloaded { path, version, opening }: Reloaded) {
        if !self.file.is_outdated_by(&path, version) {
            return;
        }
        if !self.editor.is_saved() {
            self.tell("The file has changed. It is not reloaded, as you have unsaved edits.");
            return;
        }
        match opening {
            Ok(Opening { board, file, notes, .. }) => {
                if board.grid().size() != self.race.board().grid().size() {
                    self.viewport.cursor = None;
                    self.viewport.fit();
                }
                self.race.revise_board(board);
                self.file = file;
                self.editor = Editor::default();
                self.tell(
                    Vec::from_iter(["Reloaded".to_owned()].into_iter().chain(notes)).join("; ")
                        + ".",
                );
            }
            Err(error) => {
                _ = self.tell(format!(
                    "Not reloaded: {}",
                    format!("{error:#}").lines().next().unwrap_or_default()
                ))
            }
        }
    }

    /// Plays another maze, with these solvers or else with those that are shown.
    pub(super) fn open(
        &mut self,
        Opening { board, file, making, .. }: Opening,
        solvers: Option<&str>,
    ) {
        self.race.replace_board(board);
        making.into_iter().for_each(|making| self.race.begin_with(making));
        if let Some(solvers) = solvers {
            self.race.show_only(
                solvers.split(',').map(|name| name.parse().expect("built-in races are tested")),
            );
        }
        self.file = file;
        self.editor = Editor::default();
        self.viewport.cursor = None;
        self.viewport.labels = Labels::Distance;
        self.viewport.fit();
        self.playback.restart();
    }
}
