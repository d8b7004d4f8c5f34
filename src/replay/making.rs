//! A maze being made, as a replay like any other.

use std::sync::Arc;

use super::making_recorder::MakingRecorder;
use super::run::Run;
use super::{Board, Mood, Replay, Snapshot, Tick, Verdict};
use crate::generate::{Kind, Recipe, Remark, TooSmall};
use crate::maze::{Cell, Cost};
use crate::search::{Action, Event, Explanation, Frontier, Route, Side};

/// The making of a larger maze would be too long to keep, and too fine to see.
pub(crate) const MAX_WATCHED: usize = 300_000;

pub(crate) struct MakingRun {
    pub kind: Kind,
    /// For each step but the last.
    pub(super) remarks: Vec<(&'static Remark, Cell)>,
    /// Whether any cell is ever [`Ground::InHand`].
    pub has_cells_in_hand: bool,
}

/// A cell of a maze in the making.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Rock,
    /// Among those that the generator is working with.
    InHand,
    /// With how late that was, out of 255.
    Dug(u8),
    /// Dug, and of the region that has this one of the [`REGION_COLOURS`](super::REGION_COLOURS).
    Region(u8),
}

impl Ground {
    /// A tape holds only a search's events, so this is how a cell's ground is written on one.
    /// Rock has no colour.
    pub(super) fn event(cell: Cell, colour: Option<u32>, is_in_hand: bool) -> Event {
        let action = if colour.is_some() || is_in_hand { Action::Visit } else { Action::Retreat };
        let side = if is_in_hand { Side::Far } else { Side::Near };
        Event { side, ..Event::new(action, cell, None, Cost::STRAIGHT * colour.unwrap_or(0)) }
    }
}

impl Replay {
    /// Its board is the finished maze.
    pub fn of_recipe(recipe: Recipe) -> Result<Self, TooSmall> {
        let mut taker = MakingRecorder::new(recipe.kind, recipe.size);
        let maze = recipe.generate_observed(|stroke| taker.take(stroke))?;
        let MakingRecorder { mut recorder, run, .. } = taker;
        recorder.end_step(0);
        Ok(recorder.finish(&Arc::new(Board::new(maze, Vec::new())), Box::new(run), Frontier::None))
    }

    /// The cell that a making changes at a tick, and what it becomes.
    pub fn change(&self, tick: Tick) -> Option<(Cell, Ground)> {
        let Event { action, cell, distance, side, .. } = self.tape.get(tick)?;
        Some(match (action, side) {
            (Action::Retreat, _) => (cell, Ground::Rock),
            (_, Side::Far) => (cell, Ground::InHand),
            _ if self.making()?.kind.joins_regions() => {
                (cell, Ground::Region(distance.value() as u8))
            }
            (_, Side::Near) => (cell, Ground::Dug(self.share_of_reach(distance))),
        })
    }
}

impl Snapshot<'_> {
    /// Whether this step of a making looked at the wall at its head, and left it standing.
    pub fn spares_a_wall(self) -> bool {
        self.replay.making().is_some_and(|making| making.kind.joins_regions())
            && self.live_head().is_some_and(|head| self.ground(head.cell) == Ground::Rock)
    }

    /// What a making has made of a cell by now.
    pub fn ground(self, cell: Cell) -> Ground {
        self.state(cell)
            .and_then(|state| self.replay.change(state.since))
            .map_or(Ground::Rock, |(_, ground)| ground)
    }
}

impl MakingRun {
    fn remark(&self, at: Snapshot) -> Option<(&'static Remark, Cell)> {
        self.remarks.get((at.step() as usize).checked_sub(1)?).copied()
    }
}

impl Run for MakingRun {
    fn route(&self) -> Option<&Route> {
        None
    }

    fn caption(&self, at: Snapshot) -> Explanation {
        match self.remark(at) {
            Some((&Remark { line, words }, cell)) => {
                let point = at.grid().point(cell);
                Explanation {
                    line,
                    ..words
                        .replace("{at}", &point.to_string())
                        .replace("{row}", &point.y.to_string())
                        .into()
                }
            }
            None if at.tick == 0 => {
                format!("Ready. Expect {}.", self.kind.summary().to_lowercase()).into()
            }
            None => {
                let made =
                    if at.grid().has_terrain() { "made, and its terrain laid" } else { "made" };
                format!("The maze is {made}. S goes in its first cell, and G in its last.").into()
            }
        }
    }

    fn verdict(&self, at: Snapshot) -> Option<Verdict> {
        at.is_over().then(|| Verdict::brief(Mood::Good, "made"))
    }

    fn extra_counters(&self, _: Snapshot) -> Vec<String> {
        Vec::new()
    }

    fn has_distances(&self) -> bool {
        false
    }

    fn code(&self) -> Vec<String> {
        self.kind.code().iter().map(|&line| line.to_owned()).collect()
    }

    fn making(&self) -> Option<&Self> {
        Some(self)
    }

    fn own_head(&self, at: Snapshot) -> Option<Cell> {
        self.remark(at).map(|(_, cell)| cell)
    }
}
