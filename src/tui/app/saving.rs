//! Saving the maze, with a question before anything is lost.

use std::path::PathBuf;

use super::dialog::{Departure, Dialog};
use super::{App, Origin, Request};
use crate::maze::Walls;
use crate::words::reason;
use crate::write;

impl App {
    /// The format that the saved maze will be recognised as.
    fn saved_format(&self) -> &'static str {
        if self.maze.grid().walls() == Walls::Thin { "lines" } else { "characters" }
    }

    pub(super) fn ask_where_to_save(&mut self, then: Option<Departure>) {
        let (start, goals) = (self.maze.start(), self.maze.goals());
        if start.is_none_or(|start| goals.is_empty() || goals.contains(&start)) {
            return self
                .tell("Put the start and the goal on cells of their own first, with s and g.");
        }
        let path = match &self.origin.path {
            Some(path) if self.origin.format == self.saved_format() => path.clone(),
            Some(path) => path.with_extension("txt"),
            None => PathBuf::from("maze.txt"),
        };
        self.dialog = Some(Dialog::SaveAs { path: path.display().to_string(), then });
    }

    pub(super) fn save_or_ask(
        &mut self,
        path: PathBuf,
        then: Option<Departure>,
    ) -> Option<Request> {
        if path.symlink_metadata().is_err() {
            return self.save(path, then);
        }
        let is_own = self.origin.path.as_ref().is_some_and(|own| write::is_same_file(own, &path));
        let question = match (self.origin.format, self.saved_format()) {
            (old, new) if is_own && old != new => {
                format!("Replace it, and change its format from {old} to {new}?")
            }
            ("characters", _) if is_own => {
                "Replace it? It will be written with * for walls, S and G.".to_owned()
            }
            _ => "This file exists. Replace it?".to_owned(),
        };
        self.dialog = Some(Dialog::Replace { path, question, then });
        None
    }

    pub(super) fn save(&mut self, path: PathBuf, then: Option<Departure>) -> Option<Request> {
        if let Err(error) = write::atomically(&path, |out| write::maze(out, &self.maze)) {
            self.tell(format!("Not saved, and your edits are still here: {}.", reason(&error)));
            self.dialog = Some(Dialog::SaveAs { path: path.display().to_string(), then });
            return None;
        }
        self.history.mark_saved();
        self.tell(format!("Saved {}.", path.display()));
        self.origin = Origin {
            name: path.display().to_string(),
            format: self.saved_format(),
            path: Some(path),
        };
        self.go(then?)
    }
}
