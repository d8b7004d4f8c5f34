//! What is true of an algorithm, whatever the maze.

use crate::maze::End;

/// The facts about an algorithm that the rest of meiro needs.
#[derive(Clone, Copy, Debug)]
pub struct About {
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) code: &'static [&'static str],
    pub(crate) summary: &'static str,
    pub(crate) from: End,
    pub(crate) promise: Promise,
    pub(crate) frontier: Frontier,
    pub(crate) recording: Recording,
    /// Whether a replay may work out a moment for each neighbour of a cell.
    pub(crate) looks_at_each_neighbour: bool,
}

impl About {
    /// A search from the start that keeps a queue and promises nothing. The summary follows the
    /// word "it", as in "floods in waves".
    pub const fn new(name: &'static str, summary: &'static str) -> Self {
        let (promise, frontier, recording) = (Promise::Nothing, Frontier::Queue, Recording::Full);
        Self {
            name,
            title: name,
            code: &[],
            summary,
            from: End::Start,
            promise,
            frontier,
            recording,
            looks_at_each_neighbour: false,
        }
    }

    /// Sets its name in full, for the top of its pane.
    pub const fn titled(self, title: &'static str) -> Self {
        Self { title, ..self }
    }

    /// Sets its pseudocode, of which the viewer has room for five lines. `{from}` and `{to}` stand
    /// for its ends. The last line is lit while its route is laid.
    pub const fn with_code(self, code: &'static [&'static str]) -> Self {
        Self { code, ..self }
    }

    /// Sets the end that it starts from unless it is reversed.
    pub const fn starting_from(self, from: End) -> Self {
        Self { from, ..self }
    }

    /// Sets what is always true of its routes.
    pub const fn promising(self, promise: Promise) -> Self {
        Self { promise, ..self }
    }

    /// Sets how the viewer lists its frontier.
    pub const fn keeping(self, frontier: Frontier) -> Self {
        Self { frontier, ..self }
    }

    pub(super) const fn looking_at_each_neighbour(self) -> Self {
        Self { looks_at_each_neighbour: true, ..self }
    }

    /// Opts in to [`Recording::Compact`].
    pub(super) const fn compact(self) -> Self {
        Self { recording: Recording::Compact, ..self }
    }

    /// Opts in to [`Recording::Nested`].
    pub(super) const fn nested(self) -> Self {
        Self { recording: Recording::Nested, ..self }
    }
}

/// What is always true of an algorithm's routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Promise {
    /// No route costs less.
    Cheapest,
    /// No route has fewer moves.
    FewestMoves,
    /// They only arrive.
    Nothing,
}

/// How an algorithm keeps the cells that it has yet to deal with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Frontier {
    /// The cells that the latest step visited.
    Wave,
    /// The cells that it has queued. They are listed in the order in which it takes them.
    Queue,
    /// The cells that it has queued, taken by exactly this rank.
    Heap(Rank),
    /// The cells that it has visited and not retreated from.
    Stack,
    /// It keeps none.
    None,
}

/// What a heap is ordered by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rank {
    /// g, the cost so far.
    Distance,
    /// h, which is [`Query::estimate`](super::Query::estimate).
    Estimate,
    /// f = g + h.
    Total,
}

/// How much a replay keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recording {
    /// Every event.
    Full,
    /// No queueing, which is worked out again from the visits. That is right only for a search that
    /// visits a cell once, and then offers each neighbour the way through it.
    Compact,
    /// Only the tick of a retreat. That is right only if each repeats the latest visit that still
    /// stands, and nothing else happens until the route is shown.
    Nested,
}
