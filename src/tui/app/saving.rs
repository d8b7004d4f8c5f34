//! Saving the maze, with a question before anything is lost.

use std::path::PathBuf;

use super::dialog::{Departure, Dialog};
use super::{App, Request};
use crate::read::Format;
use crate::words::reason;
use crate::write;

impl App {
    pub(super) fn ask_where_to_save(&mut self, then: Option<Departure>) {
        let loses_nothing = self.origin.format == Some(write::saved_format(&self.maze))
            && !self.origin.has_other_contents;
        let path = match &self.origin.path {
            Some(path) if loses_nothing => path.clone(),
            Some(path) if path.extension().is_some_and(|ending| ending == "txt") => {
                path.with_extension("edited.txt")
            }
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
        let question = match (self.origin.format, write::saved_format(&self.maze)) {
            _ if is_own && self.origin.has_other_contents => {
                "Replace it? All in it but the maze and its title will be lost.".to_owned()
            }
            (Some(old), new) if is_own && old != new => {
                format!("Replace it, and change its format from {old} to {new}?")
            }
            (Some(Format::Characters), _) if is_own => {
                "Replace it? It will be written with * for walls, S and G.".to_owned()
            }
            _ => "This file exists. Replace it?".to_owned(),
        };
        self.dialog = Some(Dialog::Replace { path, question, then });
        None
    }

    pub(super) fn save(&mut self, path: PathBuf, then: Option<Departure>) -> Option<Request> {
        if let Err(error) =
            write::atomically(&path, |out| write::maze(out, &self.maze, &self.origin.title))
        {
            self.tell(format!("Not saved, and your edits are still here: {}.", reason(&error)));
            self.dialog = Some(Dialog::SaveAs { path: path.display().to_string(), then });
            return None;
        }
        self.history.mark_saved();
        self.tell(format!("Saved {}.", path.display()));
        self.origin.name = path.display().to_string();
        self.origin.format = Some(write::saved_format(&self.maze));
        (self.origin.path, self.origin.has_other_contents) = (Some(path), false);
        self.go(then?)
    }
}
