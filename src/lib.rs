//! Watch, step through and compare maze searches.
//!
//! Build a [`maze`], and run a [`search`] on it a step at a time or all at once.
//!
//! ```
//! use meiro::maze::{Grid, Maze, Point};
//! use meiro::search::{Algorithm, solve};
//!
//! // 0 is a wall, and any other number is what the cell costs to enter.
//! let mut maze = Maze::new(Grid::of_rows(&[[1, 9, 1], [1, 1, 1], [0, 0, 1]])?);
//! maze.set_start(Point::new(0, 0))?;
//! maze.set_goals([Point::new(2, 0)])?;
//! let report = solve(Algorithm::AStar.into(), &maze)?;
//! let route = report.route().ok_or("no route")?;
//! assert_eq!(maze.with_route(route.cells()).to_string(), "S9G\n$$$\n**.\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Those two modules are all that there is with `default-features = false`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `read` | `meiro::read`, for mazes in text and micromouse files |
//! | `pictures` | PNG, JPEG and other pictures to `read` |
//! | `generate` | `meiro::generate`, for mazes from a seed |
//! | `tui` | `meiro::watch`, the viewer, and all of the above |
//! | `cli` (default) | The `meiro` command, and all of the above |

#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, reason = "the command uses it"))]

pub mod maze;
mod room;
pub mod search;
mod words;

#[cfg(feature = "generate")]
pub mod generate;
#[cfg(feature = "read")]
pub mod read;

#[cfg(feature = "tui")]
mod check;
#[cfg(feature = "tui")]
mod entrant;
#[cfg(feature = "tui")]
mod export;
#[cfg(feature = "tui")]
mod mms;
#[cfg(feature = "tui")]
mod paint;
#[cfg(feature = "tui")]
mod replay;
#[cfg(feature = "tui")]
mod tui;
#[cfg(feature = "tui")]
mod write;
#[cfg(feature = "tui")]
pub use tui::watch;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
