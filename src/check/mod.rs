//! Marking other people's work: their answers, and the traces of their searches.

mod answer;
mod audit;
mod cause;
mod diagnosis;
mod ending;
mod line;
mod marks;
mod moves;
mod picture;
mod route;
mod rubric;
mod statements;
mod trace;
mod trace_rules;
mod true_distances;

pub(crate) use answer::{Mark, mark_answer};
pub(crate) use audit::Audit;
pub(crate) use line::Line;
pub(crate) use route::describe;
pub(crate) use rubric::{Expect, Rubric, Task, YAxis};
pub(crate) use trace::{Progress, Trace, read_pieces};
