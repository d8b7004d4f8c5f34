//! What differs between one maker of runs and another: its words, and how it came out.

use super::{Snapshot, Tick};
use crate::check::{describe, superlative};
use crate::maze::{Cell, Cost, Point};
use crate::search::Route;
use crate::words::count;

pub(super) trait Run: Send + Sync {
    fn route(&self) -> Option<&Route>;

    /// What the step that `at` is in has done, and why.
    fn caption(&self, at: Snapshot) -> String;

    /// How it has come out by `at`, if that can be said yet.
    fn verdict(&self, at: Snapshot) -> Option<Verdict>;

    /// A few words to add to its counts of steps and cells.
    fn aside(&self, at: Snapshot) -> Option<String>;

    fn faults(&self) -> &[Fault] {
        &[]
    }

    fn has_distances(&self) -> bool {
        true
    }

    /// What it takes to be left from `cell`, if it estimates that.
    fn estimate(&self, _at: Snapshot, _cell: Cell) -> Option<Cost> {
        None
    }
}

/// When and where a run broke a rule.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault {
    pub tick: Tick,
    pub point: Point,
}

pub(crate) struct Verdict {
    pub mood: Mood,
    /// The same thing in ever fewer words.
    pub wordings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Good,
    Warning,
    Bad,
    Pending,
}

impl Verdict {
    pub(super) fn brief(mood: Mood, words: &str) -> Self {
        Self { mood, wordings: vec![words.to_owned()] }
    }

    /// How a route compares with the cheapest.
    pub(super) fn of_route(route: &Route, at: Snapshot) -> Self {
        let (summary, moves) = (describe(route, at.grid()), count(route.moves(), "move"));
        let best = superlative(at.grid());
        match at.replay.board.cheapest(None).filter(|&cheapest| cheapest < route.cost()) {
            Some(cheapest) => {
                let excess = route.cost() - cheapest;
                let long = format!("{summary}, {excess} more than {best}");
                let wordings = vec![long, format!("{summary} (+{excess})"), summary, moves];
                Self { mood: Mood::Warning, wordings }
            }
            None => Self {
                mood: Mood::Good,
                wordings: vec![format!("{summary}, the {best}"), summary, moves],
            },
        }
    }
}
