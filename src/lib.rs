//! Watch, step through and compare maze searches.
//!
//! The library reads a [`maze`] from a file's bytes ([`read`]) or makes one from a seed
//! ([`generate`]), and runs a [`search`] on it, a step at a time or all at once.
//!
//! ```
//! use meiro::search::{Algorithm, solve};
//!
//! let maze = meiro::read::parse(
//!     "*****\n\
//!      *S* *\n\
//!      *  G*\n\
//!      *****",
//! )?;
//! let report = solve(Algorithm::Bfs.into(), &maze)?;
//! assert_eq!(report.route().map(|route| route.moves()), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each module imports only from those above it.
mod words;

pub mod maze;

pub mod search;

pub mod read;

pub mod generate;

mod write;

mod check;

mod replay;

mod paint;

mod film;

mod tui;

#[doc(hidden)]
pub mod cli;
