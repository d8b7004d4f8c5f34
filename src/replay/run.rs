//! What differs between one maker of runs and another: its words, and how it came out.

use super::making::MakingRun;
use super::mouse::Mouse;
use super::{Snapshot, Tick, Verdict};
use crate::maze::{Cell, Point};
use crate::search::{Explanation, Query, Route};

pub(super) trait Run: Send + Sync {
    fn route(&self) -> Option<&Route>;

    /// What the step that `at` is in has done, and why.
    fn caption(&self, at: Snapshot) -> Explanation;

    /// How it has come out by `at`, if that can be said yet.
    fn verdict(&self, at: Snapshot) -> Option<Verdict>;

    /// A few words to add to its counts of steps and cells.
    fn extra_counters(&self, at: Snapshot) -> Vec<String>;

    fn faults(&self) -> &[Fault] {
        &[]
    }

    /// Whether it is still being recorded.
    fn is_draft(&self) -> bool {
        false
    }

    /// Itself, if it is a generator's run and no search.
    fn making(&self) -> Option<&MakingRun> {
        None
    }

    /// Where it is working, if its latest event does not say.
    fn own_head(&self, _at: Snapshot) -> Option<Cell> {
        None
    }

    fn mouse(&self) -> Option<&dyn Mouse> {
        None
    }

    /// Whether it is held to meiro's costs at all.
    fn is_judged(&self) -> bool {
        true
    }

    /// The states in which it has visited a cell by `at`, if it names any.
    fn states(&self, _at: Snapshot, _cell: Cell) -> Vec<String> {
        Vec::new()
    }

    fn has_distances(&self) -> bool {
        true
    }

    /// What it was asked, if it is a solver.
    fn query(&self) -> Option<&Query> {
        None
    }

    fn code(&self) -> Vec<String> {
        Vec::new()
    }

    /// Whether it is known to look at each neighbour of a cell in turn.
    fn looks_at_neighbours(&self) -> bool {
        false
    }
}

/// When and where a run broke a rule.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault {
    pub tick: Tick,
    pub point: Point,
    /// Set if it is that a mouse has set a wall between these cells.
    pub false_wall: Option<[Cell; 2]>,
}
