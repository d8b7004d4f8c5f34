//! Marking other people's work: their answers, and the traces of their searches.

mod answer;
mod audit;
mod marks;
mod notation;
mod picture;
mod route;
mod trace;
mod trace_rules;
mod true_distances;

pub(crate) use answer::mark_answer;
pub(crate) use audit::Audit;
pub(crate) use route::{Marking, describe, superlative};
pub(crate) use trace::{Line, Progress, Trace, read_pieces};
