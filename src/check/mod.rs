//! Marking other people's work: their answers, and the traces of their searches.

mod answer;
mod audit;
mod marks;
mod notation;
mod picture;
mod referee;
mod route;
mod trace;
mod yardstick;

pub(crate) use answer::mark_answer;
pub(crate) use audit::{Audit, Fault};
pub(crate) use route::{Marking, describe, superlative};
pub(crate) use trace::{Line, Progress, Trace, read_pieces};
