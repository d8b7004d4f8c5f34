//! The heap of a ranked search, in whichever form is quickest for the way that its ranks grow.

use super::bucket_queue::{BucketQueue, Ticket};
use super::lanes::Lanes;
use crate::maze::{Cell, Direction};

/// Gives tickets back least first.
pub(super) enum Queue {
    Lanes(Lanes),
    Buckets(Box<BucketQueue>),
}

impl Queue {
    #[inline(always)]
    pub fn push(&mut self, ticket: Ticket, via: Option<Direction>) {
        match self {
            Self::Lanes(lanes) => lanes.push(ticket, via),
            Self::Buckets(buckets) => buckets.push(ticket),
        }
    }

    #[inline(always)]
    pub fn pop(&mut self, is_outdated: impl Fn(Cell) -> bool) -> Option<Ticket> {
        match self {
            Self::Lanes(lanes) => lanes.pop(),
            Self::Buckets(buckets) => buckets.pop(is_outdated),
        }
    }
}
