//! Mazes and results as text, for people and for scripts.

mod distances;
mod dot;
mod drawing;
mod file;
mod json;
mod maze;
mod picture;
mod routes;
mod table;

pub(crate) use distances::distances;
pub(crate) use dot::dot;
pub(crate) use drawing::Drawing;
pub(crate) use file::{atomically, durably, is_same_file};
pub(crate) use json::{json, number, rounded};
pub(crate) use maze::{maze, saved_format};
pub(crate) use picture::{picture, pointing};
pub(crate) use routes::routes;
pub(crate) use table::{as_text, table};
