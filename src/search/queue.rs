//! The heap of a ranked search, in whichever form is quickest for the way that its ranks grow.

use std::collections::VecDeque;

use super::bucket_queue::{BucketQueue, Ticket};
use crate::maze::{Cell, Direction};

/// Gives tickets back least first.
pub(super) enum Queue {
    /// For Dijkstra with no terrain. Cells are settled in order of distance, so the tickets for
    /// straight moves arrive already sorted, and so do those for diagonal ones.
    Lanes([VecDeque<Ticket>; 2]),
    Buckets(Box<BucketQueue>),
}

impl Queue {
    #[inline(always)]
    pub fn push(&mut self, ticket: Ticket, via: Option<Direction>) {
        match self {
            Self::Lanes(lanes) => {
                lanes[usize::from(via.is_some_and(Direction::is_diagonal))].push_back(ticket)
            }
            Self::Buckets(buckets) => buckets.push(ticket),
        }
    }

    #[inline(always)]
    pub fn pop(&mut self, is_outdated: impl Fn(Cell) -> bool) -> Option<Ticket> {
        match self {
            Self::Lanes([straight, diagonal]) if diagonal.is_empty() => straight.pop_front(),
            Self::Lanes(lanes) => {
                let [straight, diagonal] =
                    [0, 1].map(|lane| lanes[lane].front().copied().unwrap_or(Ticket::LAST));
                lanes[usize::from(diagonal < straight)].pop_front()
            }
            Self::Buckets(buckets) => buckets.pop(is_outdated),
        }
    }
}
