//! Marking other people's work: their answers, and the traces of their searches.

mod answer;
mod audit;
mod marks;
mod referee;
mod route;
mod trace;

pub(crate) use answer::mark_answer;
pub(crate) use audit::{Audit, Fault};
pub(crate) use route::{Marking, describe};
pub(crate) use trace::{Axes, Base, Line, Notation, Progress, Trace, read_pieces};
