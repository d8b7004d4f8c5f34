//! The options that commands share, and finding the maze that they name.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs::Encoding;

use super::refusal::Refusal;
use super::row::Row;
use super::source::{is_keyboard, is_stdin, is_stdin_redirected, name_of, read_bytes};
use super::warn;
use crate::maze::Moves;
use crate::read::{self, BUILT_IN, Document, Locator, Options, SymbolCost};
use crate::write;

#[derive(Clone, clap::Args)]
pub(super) struct MazeArgs {
    #[arg(help = maze_help())]
    maze: Option<PathBuf>,
    /// The start: X,Y from 0 at the top left, or the symbol that marks it
    #[arg(long, value_name = "P", help_heading = "Maze", allow_hyphen_values = true)]
    start: Option<Locator>,
    /// A goal, given as the start is. Repeat it for several, of which any will do
    #[arg(long, value_name = "P", help_heading = "Maze", allow_hyphen_values = true)]
    goal: Vec<Locator>,
    /// Whether diagonals are allowed. A king's cost 1, and pass between walls [default: 4, or 8 for Moving AI maps]
    #[arg(long, help_heading = "Maze", value_parser = moves())]
    moves: Option<Moves>,
    /// The symbols that are walls. All others are then floor. Part longer values with commas
    #[arg(long, value_name = "SYMBOLS", help_heading = "Maze", allow_hyphen_values = true)]
    wall: Option<String>,
    /// A symbol that is floor, and what entering it costs, from 1 to 9. It may be repeated
    #[arg(long, value_name = "SYMBOL=N", help_heading = "Maze", allow_hyphen_values = true)]
    cost: Vec<SymbolCost>,
    /// For text that is not UTF-8 and has no byte-order mark, such as shift_jis
    #[arg(long, value_name = "NAME", help_heading = "Maze", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
    /// Take MAZE to be a Moving AI scenario file, and open this row of it, counted from 1
    #[arg(long, value_name = "N", help_heading = "Maze", requires = "maze")]
    row: Option<usize>,
    /// The map of that row, if it is not beside the scenario file
    #[arg(long, value_name = "FILE", help_heading = "Maze", requires = "row")]
    map: Option<PathBuf>,
}

fn built_in_names() -> String {
    BUILT_IN.iter().map(|maze| maze.name).collect::<Vec<_>>().join(", ")
}

fn maze_help() -> String {
    format!(
        "A file, - for standard input, or a built-in maze: {} [default: piped input, or exam]",
        built_in_names()
    )
}

pub(super) fn moves() -> impl TypedValueParser<Value = Moves> {
    PossibleValuesParser::new(Moves::ALL.map(Moves::name))
        .try_map(|name| Moves::named(&name).ok_or("no such moves"))
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    read::encoding_named(name)
        .ok_or("give a name such as shift_jis, cp932, euc-jp, windows-1252 or utf-16le")
}

impl MazeArgs {
    pub fn options(&self) -> Options {
        Options {
            wall: self.wall.clone(),
            costs: self.cost.clone(),
            start: self.start.clone(),
            goals: self.goal.clone(),
            moves: self.moves,
            encoding: self.encoding,
        }
    }

    /// Leaves standard input to `other`, if that names it.
    pub fn beside(&self, other: Option<&Path>) -> Result<Self> {
        match &self.maze {
            _ if !other.is_some_and(is_stdin) => Ok(self.clone()),
            Some(maze) if is_stdin(maze) => bail!(
                "standard input cannot be both the maze and the other input; put the maze in a file"
            ),
            maze => {
                Ok(Self { maze: maze.clone().or(Some(BUILT_IN[0].name.into())), ..self.clone() })
            }
        }
    }

    /// The same options, for another maze.
    pub fn at(&self, path: &Path) -> Self {
        Self { maze: Some(path.to_owned()), ..self.clone() }
    }

    /// The file that the maze may be in.
    pub fn file(&self) -> Option<&Path> {
        self.maze.as_deref().filter(|maze| !is_stdin(maze) && self.row.is_none())
    }

    /// Whether the maze is to be typed or pasted at the terminal.
    pub fn is_typed(&self) -> bool {
        self.maze.as_deref().is_some_and(is_keyboard)
    }

    /// Reads the maze, and says on standard error what was assumed or passed over.
    pub fn open(&self, needs: Needs) -> Result<NamedDocument> {
        self.load()?.open(needs).inspect(tell_notes)
    }

    /// Finds the maze's bytes.
    pub fn load(&self) -> Result<NamedBytes> {
        let named = self
            .maze
            .clone()
            .unwrap_or_else(|| if is_stdin_redirected() { "-" } else { BUILT_IN[0].name }.into());
        if let Some(row) = self.row {
            let Row { map, start, goal } = Row::find(&named, row, self.map.as_deref())?;
            let start = self.start.clone().or(Some(Locator::At(start)));
            let goal =
                if self.goal.is_empty() { vec![Locator::At(goal)] } else { self.goal.clone() };
            return Self { maze: Some(map), row: None, start, goal, ..self.clone() }.load();
        }
        let built_in = BUILT_IN
            .iter()
            .find(|maze| named == Path::new(maze.name))
            .filter(|_| self.maze.is_none() || !named.is_file());
        let bytes = match built_in {
            Some(maze) => maze.text.into(),
            None if is_stdin(&named) || named.exists() => read_bytes(&named)?,
            None => bail!(
                "{}: no such file; check the path, or name a built-in maze: {}",
                named.display(),
                built_in_names()
            ),
        };
        let name = name_of(&named);
        let path = (built_in.is_none() && named.is_file()).then_some(named);
        Ok(NamedBytes { bytes, name, path, options: self.options() })
    }
}

/// Which ends a command cannot do without.
#[derive(Clone, Copy)]
pub(super) enum Needs {
    BothEnds,
    Start,
    /// A maze with no ends at all is one to place them in. With only one, something is amiss.
    BothOrNeither,
}

/// A maze that has been read, and where from.
pub(super) struct NamedDocument {
    pub document: Document,
    pub name: String,
    pub path: Option<PathBuf>,
}

/// A maze that has been found, but not yet read.
pub(super) struct NamedBytes {
    bytes: Vec<u8>,
    name: String,
    path: Option<PathBuf>,
    options: Options,
}

impl NamedBytes {
    pub fn open(self, needs: Needs) -> Result<NamedDocument> {
        let Self { bytes, name, path, options } = self;
        let meet = |document: &Document| match needs {
            Needs::Start => document.require_start(),
            Needs::BothOrNeither if !document.has_lost_an_end() => Ok(()),
            Needs::BothEnds | Needs::BothOrNeither => document.require_ends(),
        };
        match read::read(&bytes, &options).and_then(|document| meet(&document).map(|()| document)) {
            Ok(document) => Ok(NamedDocument { document, name, path }),
            Err(error) => {
                let advice = read::advise(&bytes, &options, &error);
                Err(Refusal::new(&name, error, advice).into())
            }
        }
    }

    /// Whether writing to `output` would destroy the maze. One that was piped in has no name, so
    /// it is known by its bytes.
    pub fn is_at(&self, output: &Path) -> bool {
        let has_its_bytes = || {
            output
                .metadata()
                .is_ok_and(|file| file.is_file() && file.len() == self.bytes.len() as u64)
                && read_bytes(output).is_ok_and(|bytes| bytes == self.bytes)
        };
        self.path.as_ref().map_or_else(has_its_bytes, |path| write::is_same_file(path, output))
    }
}

pub(super) fn tell_notes(opening: &NamedDocument) {
    opening.document.notes.iter().for_each(|note| warn(&format!("{}: {note}", opening.name)));
}
