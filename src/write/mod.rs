//! Results as text, for people and for scripts.

mod distances;
mod dot;
mod file;
mod json;
mod picture;
mod routes;
mod table;

pub(crate) use distances::distances;
pub(crate) use dot::dot;
pub(crate) use file::{atomically, is_same_file};
pub(crate) use json::json;
pub(crate) use picture::{maze, picture, pointing};
pub(crate) use routes::routes;
pub(crate) use table::table;
