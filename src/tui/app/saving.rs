//! Saving the maze, with a question before anything is lost.

use std::fs::{File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use super::dialog::{Departure, Dialog};
use super::{App, Request};
use crate::maze::Maze;
use crate::read::{Options, read, read_limited};
use crate::words::reason;
use crate::write;

/// The maze in a file, if saving that maze would give the same text, so that nothing else is in it.
fn only_maze_in(path: &Path) -> Option<Maze> {
    // Opening a pipe would wait for a writer.
    let length = path.metadata().ok().filter(Metadata::is_file)?.len();
    let bytes = read_limited(File::open(path).ok()?, length).ok()?;
    let document = read(&bytes, &Options::default()).ok()?;
    let mut saved = Vec::new();
    write::maze(&mut saved, &document.maze, &document.title).ok()?;
    fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        text.split(|&byte| byte == b'\n')
            .map(<[u8]>::trim_ascii_end)
            .filter(|line| !line.is_empty())
    }
    lines(&bytes).eq(lines(&saved)).then_some(document.maze)
}

/// No shell has seen what is typed here, so `~` is still to be expanded.
fn typed_path(typed: &str) -> PathBuf {
    let in_home =
        typed.strip_prefix("~/").and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
    in_home.unwrap_or_else(|| typed.into())
}

impl App {
    pub(super) fn ask_where_to_save(&mut self, then: Option<Departure>) {
        let path = match &self.origin.path {
            Some(path) if only_maze_in(path).is_some() => path.clone(),
            Some(path) if path.extension().is_some_and(|ending| ending == "txt") => {
                path.with_extension("edited.txt")
            }
            Some(path) => path.with_extension("txt"),
            None => PathBuf::from("maze.txt"),
        };
        self.dialog = Some(Dialog::SaveAs { path: path.display().to_string(), then });
    }

    pub(super) fn save_or_ask(&mut self, typed: &str, then: Option<Departure>) -> Option<Request> {
        let path = typed_path(typed);
        if path.symlink_metadata().is_err() || path.is_dir() {
            return self.save(path, then);
        }
        let ends = |maze: &Maze| (maze.start(), maze.goals().to_vec());
        let is_own = self.origin.path.as_ref().is_some_and(|own| write::is_same_file(own, &path));
        let question = match is_own.then(|| only_maze_in(&path)) {
            Some(None) => "Replace it? Its own symbols, layout and other text will be lost.",
            Some(Some(old)) if ends(&old) != ends(&self.maze) => {
                "Replace it, and move its start and goals to where they are now?"
            }
            _ => "This file exists. Replace it?",
        };
        self.dialog = Some(Dialog::Replace { path, question, then });
        None
    }

    pub(super) fn save(&mut self, path: PathBuf, then: Option<Departure>) -> Option<Request> {
        let saved = match image::ImageFormat::from_path(&path) {
            Ok(_) => Err(io::Error::other("a maze is saved as text, and that is a picture's name")),
            Err(_) => {
                write::atomically(&path, |out| write::maze(out, &self.maze, &self.origin.title))
            }
        };
        if let Err(error) = saved {
            self.tell(format!("Not saved, and your edits are still here: {}.", reason(&error)));
            self.dialog = Some(Dialog::SaveAs { path: path.display().to_string(), then });
            return None;
        }
        self.history.mark_saved();
        self.tell(format!("Saved {}.", path.display()));
        self.origin.name = path.display().to_string();
        self.origin.format = Some(write::saved_format(&self.maze));
        self.origin.path = Some(path);
        self.go(then?)
    }
}
