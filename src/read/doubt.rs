//! Ambiguity is tested, not guessed: where a file has two readings, both are solved.

use super::draft::Draft;
use super::{Document, Options, ReadError, ends};
use crate::maze::Cost;
use crate::search::cheapest_route;

/// Another reading of a file, and what to say if it matters.
pub(super) struct Doubt {
    pub other: Draft,
    pub concern: Concern,
    pub error: ReadError,
}

/// When the other reading is cause to refuse. It never is if it lacks an end.
#[derive(Clone, Copy)]
pub(super) enum Concern {
    /// It has another answer.
    Differs,
    /// It has a route, and another answer.
    OtherRoute,
    /// It has a route, and the first reading has none.
    OnlyRoute,
    /// Its answer is not even roughly the same.
    FarOff,
}

/// Thicker walls lengthen a route through pixels by a little. A leak shortens it by more.
const ROUGHLY: f64 = 1.1;

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    /// An end is missing, or on a wall.
    Unposed,
    NoRoute,
    Route(Cost),
}

/// Places the draft's ends, and refuses it if any of its doubts matters.
pub(super) fn settle(mut draft: Draft, options: &Options) -> Result<Document, ReadError> {
    let doubts = std::mem::take(&mut draft.doubts);
    let document = ends::place(draft, options);
    let mut own = None;
    for Doubt { other, concern, error } in doubts {
        let own = *own.get_or_insert_with(|| answer(&document));
        if concern.holds(own, || answer(&ends::place(other, options))) {
            return Err(error);
        }
    }
    document
}

fn answer(reading: &Result<Document, ReadError>) -> Answer {
    match reading {
        Ok(Document { maze, .. }) if maze.start().is_some() && !maze.goals().is_empty() => {
            cheapest_route(maze).map_or(Answer::NoRoute, |route| Answer::Route(route.cost()))
        }
        _ => Answer::Unposed,
    }
}

impl Concern {
    fn holds(self, own: Answer, other: impl FnOnce() -> Answer) -> bool {
        if let (Self::OnlyRoute, Answer::Route(_)) = (self, own) {
            return false;
        }
        match (self, own, other()) {
            (_, _, Answer::Unposed) => false,
            (Self::OtherRoute | Self::OnlyRoute, _, Answer::NoRoute) => false,
            (Self::FarOff, Answer::Route(own), Answer::Route(other)) => {
                own.max(other).value() > ROUGHLY * own.min(other).value()
            }
            (_, own, other) => own != other,
        }
    }
}
