//! A file to a format. Each makes a draft of input that is its own, and gives `None` for the rest.
//!
//! `markers` and `wall_list` hold what several formats share.

pub(super) mod boxes;
pub(super) mod grid;
#[cfg(feature = "pictures")]
pub(super) mod image;
pub(super) mod lines;
pub(super) mod markers;
pub(super) mod micromouse;
pub(super) mod moving_ai;
pub(super) mod saved;
pub(super) mod underscores;
pub(super) mod wall_bits;
mod wall_list;
pub(super) mod wall_table;
