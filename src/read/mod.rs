//! Bytes to a [`Maze`]. A format is recognised by its content, never by a file's name.
//!
//! The rule is the right answer, or a [`ReadError`] that names the cause.
//!
//! ```
//! use meiro::read::{Format, Options, read};
//!
//! let document = read(b"2,0,1\r\n1,0,3\r\n", &Options::default())?;
//! assert_eq!(document.format, Format::Matrix);
//! assert_eq!(document.maze.grid().size().to_string(), "3x2");
//! # Ok::<(), meiro::read::ReadError>(())
//! ```
//!
//! Reading is a pipeline, and each stage is a module:
//!
//! 1. `decode` turns bytes into text.
//! 2. `unwrap` finds the maze's rows among titles, code and headers.
//! 3. `recognise` offers the rows to each of the `formats`, and one makes a `Draft` of them.
//! 4. `ends` places the start and the goals.
//! 5. `doubt` solves any other reading that the file allows, and refuses if the answer changes.
//!
//! A refusal names its `problem`, and may `guess` at options. `advice` tries those out.

mod advice;
mod builtin;
mod cells;
mod conventions;
mod coordinates;
mod decode;
mod document;
mod doubt;
mod draft;
mod ends;
mod error;
mod format;
mod formats;
mod guess;
mod options;
mod pixel_grid;
mod problem;
mod recognise;
mod scenario;
mod unwrap;

pub use document::Document;
pub use error::ReadError;
pub use format::Format;
pub use options::{Locator, Options, SymbolCost};
pub use problem::{Foreign, Malformed, Problem, Unmarked};

pub(crate) use advice::{Advice, advise};
pub(crate) use builtin::{BUILT_IN, BuiltIn};
pub(crate) use cells::{Bounds, Id, Layout, PADDING, Split, Symbols};
pub(crate) use coordinates::{Axes, Base, Notation, Numbers};
pub(crate) use decode::{decode, encoding_named, read_limited};
pub(crate) use formats::saved::Entry;
pub(crate) use options::Setting;
pub(crate) use scenario::{Scenario, read_scenarios};
pub(crate) use unwrap::TextBlock;

use crate::maze::Maze;

/// Reads a maze in any supported format.
pub fn read(bytes: &[u8], options: &Options) -> Result<Document, ReadError> {
    let draft = match recognise::binary(bytes, options)? {
        Some(draft) => draft,
        None => recognise::text(&unwrap::unescape(decode(bytes, options.encoding)?), options)?,
    };
    doubt::settle(draft, options)
}

/// Reads a maze from text, with no options, and requires both of its ends.
pub fn parse(text: &str) -> Result<Maze, ReadError> {
    let document = read(text.as_bytes(), &Options::default())?;
    document.require_ends()?;
    Ok(document.maze)
}
