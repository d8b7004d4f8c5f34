//! Where the maze came from, and saving it with a question before anything is lost.

use std::fs::{File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::generate::{Recipe, TooSmall};
use crate::maze::{Maze, Moves};
use crate::read::{BUILT_IN, Document, Format, Options, read, read_limited};
use crate::replay::{Board, MAX_WATCHED, Replay};
use crate::tui::reload::Version;
use crate::write;

/// A maze to show.
pub struct Opening {
    pub board: Board,
    pub file: MazeFile,
    /// What the reader assumed or passed over.
    pub notes: Vec<String>,
    /// Set if it is to be watched being made.
    pub making: Option<Replay>,
}

pub struct MazeFile {
    pub name: String,
    /// `None` for a maze that was not read.
    pub format: Option<Format>,
    pub title: Vec<String>,
    path: Option<PathBuf>,
    /// What the viewer itself last wrote there.
    saved: Option<Version>,
}

impl Opening {
    pub fn of_maze(maze: Maze, name: &str) -> Self {
        let file = MazeFile {
            name: name.to_owned(),
            format: None,
            title: Vec::new(),
            path: None,
            saved: None,
        };
        Self { board: Board::new(maze, Vec::new()), file, notes: Vec::new(), making: None }
    }

    /// With its making, unless it is too large for that. Its note is the command that makes it again.
    pub fn of_recipe(
        recipe @ Recipe { kind, size, seed, loops, terrain }: Recipe,
        moves: Moves,
    ) -> Result<Self, TooSmall> {
        let making = (size.area() <= MAX_WATCHED).then(|| Replay::of_recipe(recipe)).transpose()?;
        let mut command =
            format!("meiro generate --kind {} --size {size} --seed {seed}", kind.name());
        command.extend((loops > 0).then(|| format!(" --loops {loops}")));
        command.extend((terrain > 0).then(|| format!(" --terrain {terrain}")));
        let mut maze = making
            .as_ref()
            .map_or_else(|| recipe.generate(), |making| Ok(Maze::clone(making.board())))?;
        maze.set_moves(moves);
        Ok(Self { making, notes: vec![command], ..Self::of_maze(maze, kind.name()) })
    }

    pub fn of_built_in(name: &str) -> Self {
        let text = BUILT_IN.iter().find(|maze| maze.name == name).expect("it is built in").text;
        Self::of_document(
            read(text.as_bytes(), &Options::default()).expect("built-in mazes are tested"),
            name,
            None,
        )
    }

    pub fn of_document(document: Document, name: &str, path: Option<PathBuf>) -> Self {
        let symbols = document.floor_symbols();
        let Document { maze, format, title, notes, .. } = document;
        Self {
            board: Board::new(maze, symbols),
            file: MazeFile {
                name: name.to_owned(),
                format: Some(format),
                title,
                path,
                saved: None,
            },
            notes,
            making: None,
        }
    }
}

impl MazeFile {
    /// No shell has seen what is typed in the viewer, so `~` is still to be expanded.
    pub fn expand(typed: &str) -> PathBuf {
        let in_home =
            typed.strip_prefix("~/").and_then(|rest| Some(etcetera::home_dir().ok()?.join(rest)));
        in_home.unwrap_or_else(|| typed.into())
    }

    /// Whether this is its own file, as someone else has written it.
    pub fn is_outdated_by(&self, path: &Path, version: Version) -> bool {
        self.path.as_ref().is_some_and(|own| write::is_same_file(own, path))
            && self.saved != Some(version)
    }

    /// Its own file, unless saving there would lose something.
    pub fn suggested_path(&self) -> PathBuf {
        match &self.path {
            Some(path) if only_maze_in(path).is_some() => path.clone(),
            Some(path) if path.extension().is_some_and(|ending| ending == "txt") => {
                path.with_extension("edited.txt")
            }
            Some(path) => path.with_extension("txt"),
            None => PathBuf::from("maze.txt"),
        }
    }

    pub fn question_before_replacing(&self, path: &Path, maze: &Maze) -> Option<&'static str> {
        path.symlink_metadata().ok().filter(|_| !path.is_dir())?;
        let is_own = self.path.as_ref().is_some_and(|own| write::is_same_file(own, path));
        Some(match is_own.then(|| only_maze_in(path)) {
            Some(None) => "Replace it? Its own symbols, layout and other text will be lost.",
            Some(Some(old)) if (old.start(), old.goals()) != (maze.start(), maze.goals()) => {
                "Replace it, and move its start and goals to where they are now?"
            }
            _ => "This file exists. Replace it?",
        })
    }

    /// Saves a picture in the working folder, under a name that no file has.
    pub fn save_picture(&self, step: u32, png: &[u8]) -> io::Result<PathBuf> {
        let stem = Path::new(&self.name)
            .file_stem()
            .unwrap_or("maze".as_ref())
            .to_string_lossy()
            .replace(' ', "-");
        let mut names = (1..).map(|copy| {
            PathBuf::from(format!(
                "{stem}-step-{step}{}.png",
                if copy > 1 { format!("-{copy}") } else { String::new() }
            ))
        });
        loop {
            let path = names.next().expect("there is no end of names");
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                file => return write::durably(&file?, |out| out.write_all(png)).map(|()| path),
            }
        }
    }

    pub fn save(&mut self, path: &Path, maze: &Maze) -> io::Result<()> {
        if image::ImageFormat::from_path(path).is_ok() {
            return Err(io::Error::other("a maze is saved as text, and that is a picture's name"));
        }
        write::atomically(path, |out| write::maze(out, maze, &self.title))?;
        (self.name, self.path) = (path.display().to_string(), Some(path.to_owned()));
        self.saved = Version::of(path);
        self.format = Some(write::saved_format(maze));
        Ok(())
    }
}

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
