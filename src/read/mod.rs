//! Bytes to a [`Maze`]. A format is recognised by its content, never by a file's name.
//!
//! The rule is the right answer, or an error that names the cause and the option that settles it.
//!
//! ```
//! use meiro::read::{Options, read};
//!
//! let document = read(b"2,0,1\r\n1,0,3\r\n", &Options::default())?;
//! assert_eq!(document.format, "matrix");
//! assert_eq!(document.maze.grid().size().to_string(), "3x2");
//! # Ok::<(), meiro::read::ReadError>(())
//! ```

mod builtin;
mod census;
mod characters;
mod conventions;
mod drawing;
mod ends;
mod error;
mod header;
mod image;
mod legend;
mod lines;
mod margins;
mod matrix;
mod micromouse;
mod moving_ai;
mod options;
mod scenario;
mod sheet;
mod sketch;
mod symbols;
mod text;

pub use error::ReadError;
pub use options::{Locator, Options};

pub(crate) use builtin::{BUILT_IN, BuiltIn};
pub(crate) use conventions::fold;
pub(crate) use drawing::Drawing;
pub(crate) use matrix::condense;
pub(crate) use scenario::{Scenario, read_scenarios};
pub(crate) use sheet::{Sheet, lines};
pub(crate) use sketch::sketch;
pub(crate) use symbols::{Bounds, Symbols};
pub(crate) use text::{decode, read_limited};

use std::borrow::Cow;

use crate::maze::Maze;

/// A reader gives `None` for input that is not in its format.
type Reading = Result<Option<Document>, ReadError>;

const BINARY_FORMATS: &[fn(&[u8], &Options) -> Reading] = &[image::read, micromouse::read_binary];

/// Whatever none of these claims is a character grid.
const TEXT_FORMATS: &[fn(Sheet, &Options) -> Reading] =
    &[moving_ai::read, lines::read, micromouse::read_numbers];

/// A maze, and what was learned in reading it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Document {
    /// The maze. It may lack ends: see [`Document::require_ends`].
    pub maze: Maze,
    /// The name of the format that was recognised.
    pub format: &'static str,
    /// What the reader passed over or assumed, for the user to see.
    pub notes: Vec<String>,
    /// The file's own symbols, where it is a picture in text.
    drawing: Option<Drawing>,
    /// Why the format's usual ends did not apply.
    no_ends: Cow<'static, str>,
}

impl Document {
    pub(crate) fn new(maze: Maze, format: &'static str) -> Self {
        Self {
            maze,
            format,
            notes: Vec::new(),
            drawing: None,
            no_ends: "nothing marks the ends".into(),
        }
    }

    /// Fails, with the remedy, unless the maze has a start and a goal.
    pub fn require_ends(&self) -> Result<(), ReadError> {
        self.require_start()?;
        if self.maze.goals().is_empty() {
            return Err(ReadError::new("no goal; mark it with G, or give --goal X,Y"));
        }
        Ok(())
    }

    pub(crate) fn require_start(&self) -> Result<(), ReadError> {
        match (self.maze.start(), self.maze.goals()) {
            (Some(_), _) => Ok(()),
            (None, []) => Err(ReadError::new(format!(
                "no start or goal: {}; give --start X,Y and --goal X,Y",
                self.no_ends
            ))),
            (None, _) => Err(ReadError::new("no start; mark it with S, or give --start X,Y")),
        }
    }

    /// The maze as text: in the file's own symbols if it has any.
    pub(crate) fn drawing(&self) -> Cow<'_, Drawing> {
        self.drawing.as_ref().map_or_else(|| Cow::Owned(sketch(&self.maze)), Cow::Borrowed)
    }
}

/// Reads a maze in any supported format.
pub fn read(bytes: &[u8], options: &Options) -> Result<Document, ReadError> {
    let mut document = match BINARY_FORMATS.iter().find_map(|read| read(bytes, options).transpose())
    {
        Some(reading) => reading?,
        None => read_text(&decode(bytes, options.encoding)?, options)?,
    };
    if let Some(moves) = options.moves {
        document.maze.set_moves(moves);
    }
    Ok(document)
}

/// Reads a maze from text, with no options, and requires both of its ends.
pub fn parse(text: &str) -> Result<Maze, ReadError> {
    let document = read(text.as_bytes(), &Options::default())?;
    document.require_ends()?;
    Ok(document.maze)
}

fn read_text(text: &str, options: &Options) -> Result<Document, ReadError> {
    let (sheet, notes) = Sheet::new(text, options)?;
    let reading = TEXT_FORMATS.iter().find_map(|read| read(sheet.tight(), options).transpose());
    let mut document = reading.unwrap_or_else(|| characters::read(sheet, options))?;
    document.notes.extend(notes);
    Ok(document)
}
