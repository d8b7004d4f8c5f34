//! The options that commands share, and finding the maze that they name.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs::Encoding;

use super::row::Row;
use super::source::{is_keyboard, is_stdin, is_stdin_redirected, name_of, read_bytes};
use crate::check::{Axes, Base, Notation};
use crate::maze::{Grid, Moves};
use crate::read::{self, BUILT_IN, Locator, Options};
use crate::search::{Algorithm, Solver};
use crate::tui::Opening;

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
    /// Whether diagonals are allowed [default: 4, or 8 for Moving AI maps]
    #[arg(long, help_heading = "Maze", value_parser = PossibleValuesParser::new(["4", "8"]).map(|moves| if moves == "4" { Moves::Four } else { Moves::Eight }))]
    moves: Option<Moves>,
    /// The symbols that are walls. All others are then floor
    #[arg(long, value_name = "SYMBOLS", help_heading = "Maze", allow_hyphen_values = true)]
    wall: Option<String>,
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

#[derive(Clone, clap::Args)]
pub(super) struct SolverArgs {
    #[arg(long = "solver", value_name = "A[,B...]", value_delimiter = ',', help = solver_help())]
    pub solvers: Vec<Solver>,
}

#[derive(Clone, Copy, clap::Args)]
pub(super) struct NotationArgs {
    /// Read each pair of numbers as row, column
    #[arg(long)]
    row_col: bool,
    /// Read coordinates as counted from 1
    #[arg(long)]
    one_based: bool,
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

fn solver_help() -> String {
    format!(
        "{}. NAME:reverse searches from the other end [default: one that finds a cheapest route]",
        Algorithm::names()
    )
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or(
        "give a name that web browsers know, such as shift_jis, euc-jp, windows-1252 or utf-16le",
    )
}

impl MazeArgs {
    pub fn options(&self) -> Options {
        Options {
            wall: self.wall.clone(),
            start: self.start,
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

    /// Whether the maze is to be typed or pasted at the terminal.
    pub fn is_typed(&self) -> bool {
        self.maze.as_deref().is_some_and(is_keyboard)
    }

    /// Reads the maze, which may lack ends.
    pub fn open(&self) -> Result<Opening> {
        let named = self
            .maze
            .clone()
            .unwrap_or_else(|| if is_stdin_redirected() { "-" } else { BUILT_IN[0].name }.into());
        if let Some(row) = self.row {
            let Row { map, start, goal } = Row::find(&named, row, self.map.as_deref())?;
            let goal =
                if self.goal.is_empty() { vec![Locator::At(goal)] } else { self.goal.clone() };
            return Self {
                maze: Some(map),
                row: None,
                start: self.start.or(Some(Locator::At(start))),
                goal,
                ..self.clone()
            }
            .open();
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
        let document = read::read(&bytes, &self.options()).map_err(|error| match bytes.starts_with(b"version ") {
            true => anyhow!("{name}: this is a scenario file; run it with `meiro scenarios`, or open one row with --row N"),
            false => anyhow!("{name}: {error}"),
        })?;
        Ok(Opening {
            document,
            name,
            path: (built_in.is_none() && named.is_file()).then_some(named),
        })
    }

    /// Reads a maze that has both of its ends.
    pub fn open_with_ends(&self) -> Result<Opening> {
        let opening = self.open()?;
        opening.document.require_ends().with_context(|| opening.name.clone())?;
        Ok(opening)
    }
}

impl SolverArgs {
    /// The solvers that were named, or the default one, provided that all suit the grid.
    pub fn for_grid(&self, grid: &Grid) -> Result<Vec<Solver>> {
        self.solvers.iter().try_for_each(|solver| solver.suits(grid))?;
        Ok(if self.solvers.is_empty() {
            vec![Solver::cheapest_for(grid)]
        } else {
            self.solvers.clone()
        })
    }

    pub fn require_at_most(&self, panes: usize) -> Result<()> {
        if self.solvers.len() > panes {
            bail!(
                "there is room for {panes} solvers side by side; name fewer, or compare them with `meiro solve`"
            );
        }
        Ok(())
    }
}

impl From<NotationArgs> for Notation {
    fn from(NotationArgs { row_col, one_based }: NotationArgs) -> Self {
        Self {
            axes: if row_col { Axes::RowColumn } else { Axes::XY },
            base: if one_based { Base::One } else { Base::Zero },
        }
    }
}
