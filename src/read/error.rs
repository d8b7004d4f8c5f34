//! What went wrong, and where. A front end adds the remedy in terms of its own options.

use std::fmt;

use super::options::Guess;
use super::{Format, Setting};
use crate::maze::{Blocked, End, Point, Size, SizeError};

/// Input that cannot be read. Its text gives the place, where there is one, and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ReadError {
    problem: Problem,
    line: Option<usize>,
    column: Option<usize>,
    /// Options that might settle it, the likeliest first. None has been tried yet.
    pub(super) guesses: Vec<Guess>,
}

/// Why input cannot be read. A `String` in it is the file's own text, made safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Problem {
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error("the text is past the limit of {0} lines; use a smaller file")]
    TooManyLines(usize),
    #[error("this is not {0} text, nor a PNG, JPEG, GIF, BMP, WebP or PGM picture")]
    NotText(&'static str),
    #[error(
        "there is no maze in it; draw one with * for walls, S for the start and G for the goal"
    )]
    Empty,
    #[error("this looks like {0}")]
    Foreign(Foreign),
    #[error("a second maze begins here; put each in a file of its own")]
    SeveralMazes,
    /// It breaks a rule of its format, and the text says how to mend it.
    #[error("{0}")]
    Malformed(String),

    #[error("unknown symbol '{0}'")]
    UnknownSymbol(String),
    #[error("unknown symbol '{0}' among thin walls")]
    SymbolInDrawing(String),
    #[error("both '{0}' and '{1}' could be walls")]
    TwoWalls(String, String),
    #[error("'{0}' could be a wall or floor")]
    WallOrFloor(String),
    #[error("'{0}' is out of line with the posts of this drawing; line it up")]
    OutOfLine(String),
    #[error(
        "this row has {found} cells and the first has {expected}; make the rows the same length"
    )]
    Ragged { found: usize, expected: usize },
    #[error(
        "this row is longer than the walls above and below the maze; write one symbol for each cell"
    )]
    Overhang,
    #[error("the header says {0}, but the grid has {rows} rows of {columns}; correct the header or remove it", rows = .1.height(), columns = .1.width())]
    WrongHeader(String, Size),

    #[error(
        "this line, with '{0}' in it, could be a row of the maze or a caption, and the answer depends on which; part a caption from the maze with an empty line"
    )]
    RowOrCaption(String),
    #[error(
        "this empty line could be a corridor or an accident, and the answer depends on which; remove it, or fill it with '.' for floor"
    )]
    EmptyLine,
    #[error(
        "the spaces around this maze could be floor or padding, and the answer depends on which; remove them, or write that floor as '.'"
    )]
    Margin,
    #[error(
        "'{0}' hides whether there is a wall below it, and the answer depends on which; put back what it hides"
    )]
    HiddenWall(String),

    #[error("the picture cannot be decoded ({0}); save it again as a PNG")]
    Undecodable(String),
    #[error("the picture has no dark pixels; draw the walls dark on a light background")]
    NoDarkPixels,
    #[error(
        "some pixels are too faint to tell wall from floor, and the answer depends on which; use a sharper picture"
    )]
    FaintWalls,
    #[error(
        "the marks seem to stand on dark corridors between light walls; invert the picture, so that its walls are dark"
    )]
    LightWalls,

    #[error("no start or goal: {0}")]
    NoEnds(&'static str),
    #[error("no {}", .0.name())]
    NoEnd(End),
    #[error("a second start")]
    SecondStart,
    #[error("no cell is marked '{1}'")]
    NoSuchMark(End, String),
    #[error("the {} {problem}", .0.name(), problem = .1)]
    Blocked(End, Blocked),
    #[error("the picture is read as {size} cells, so the {} {pixel} is off it; that pixel is in the cell {cell}", end.name())]
    PixelForCell { end: End, size: Size, pixel: Point, cell: Point },
    #[error("a maze in the format {0} has no symbols to name")]
    NoSymbols(Format),
    #[error("a maze of thin walls has no terrain")]
    NoTerrain,
}

/// What a file seems to be, when it is not a maze that meiro reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Foreign {
    #[error("a Moving AI scenario file, which lists queries on a map")]
    Scenarios,
    #[error("a Tiled map; export its layer of walls as CSV")]
    Tiled,
    #[error("JSON with no list of rows in it; {AS_A_GRID}")]
    Json,
    #[error("XML, HTML or SVG; {AS_A_GRID}, or as a picture")]
    Markup,
    #[error("a table with a row for each cell, wall or edge; {AS_A_GRID}")]
    Table,
    #[error("one list of values, with nothing to say where its rows end; {AS_A_GRID}")]
    FlatList,
    #[error("costs or heights above 9, and a cell can cost only 1 to 9; scale them down")]
    LargeCosts,
    #[error("words, code or data, and not a grid of a few symbols; {AS_A_GRID}")]
    Words,
}

const AS_A_GRID: &str = "write the maze out with a line for each row and a symbol for each cell";

impl ReadError {
    /// The cause.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The column at fault, counted in characters from 1.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    pub(super) fn guessing(self, guesses: impl IntoIterator<Item = Vec<Setting>>) -> Self {
        Self { guesses: guesses.into_iter().collect(), ..self }
    }
}

impl Problem {
    pub(super) fn on_line(self, line: usize) -> ReadError {
        ReadError { line: Some(line), ..self.into() }
    }

    pub(super) fn at(self, line: usize, column: usize) -> ReadError {
        ReadError { column: Some(column), ..self.on_line(line) }
    }
}

impl<P: Into<Problem>> From<P> for ReadError {
    fn from(problem: P) -> Self {
        Self { problem: problem.into(), line: None, column: None, guesses: Vec::new() }
    }
}

impl From<Foreign> for Problem {
    fn from(foreign: Foreign) -> Self {
        Self::Foreign(foreign)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        self.problem.fmt(f)
    }
}
