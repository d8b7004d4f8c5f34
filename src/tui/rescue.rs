//! Edits that were unsaved when the viewer was ended from outside.
//!
//! They are kept in the user's state folder. There may be no terminal left to say so on, so a list
//! of them waits there too, for the next start.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::maze::Maze;
use crate::write;

const UNTOLD: &str = "untold";

fn folder() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    Some(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("meiro"))
}

/// Saves the maze to a new file, and says which. `name` is what the maze was called.
pub(super) fn keep(maze: &Maze, title: &[String], name: &str) -> io::Result<PathBuf> {
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    let stem: String =
        stem.chars().take(40).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    let keep_in = |folder: &Path| {
        fs::create_dir_all(folder)?;
        let prefix = format!("{stem}-unsaved-");
        let file = tempfile::Builder::new()
            .prefix(&prefix)
            .suffix(".txt")
            .rand_bytes(4)
            .tempfile_in(folder)?;
        write::durably(file.as_file(), |out| write::maze(out, maze, title))?;
        file.keep().map(|(_, path)| path).map_err(|failure| failure.error)
    };
    let state = folder();
    let mut places =
        state.iter().cloned().chain(std::env::current_dir()).map(|folder| keep_in(&folder));
    let path = places.find_map(Result::ok).map_or_else(|| keep_in(&std::env::temp_dir()), Ok)?;
    // The edits are safe even if the list cannot be written.
    let list = state.and_then(|folder| {
        File::options().create(true).append(true).open(folder.join(UNTOLD)).ok()
    });
    list.map(|mut list| writeln!(list, "{}", path.display()));
    Ok(path)
}

/// The files that have been kept since the viewer last started, and are still there.
pub(super) fn take_untold() -> Vec<PathBuf> {
    let Some(list) = folder().map(|folder| folder.join(UNTOLD)) else { return Vec::new() };
    let Ok(paths) = fs::read_to_string(&list) else { return Vec::new() };
    fs::remove_file(list).ok();
    paths.lines().map(PathBuf::from).filter(|path| path.is_file()).collect()
}

pub(super) fn message(path: &Path) -> String {
    let in_home = etcetera::home_dir()
        .ok()
        .and_then(|home| Some(Path::new("~").join(path.strip_prefix(home).ok()?)));
    format!("unsaved edits were kept in {}", in_home.as_deref().unwrap_or(path).display())
}
