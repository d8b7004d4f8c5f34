//! A maze being made, as a replay like any other.
//!
//! A cell is rock until it is visited, and again once it is backed out of. What the generator is
//! working with is queued if it is rock, and on the far side if it is floor.

use std::sync::Arc;

use super::recorder::Recorder;
use super::run::Run;
use super::{Board, Mood, Replay, Snapshot, Verdict};
use crate::generate::{Kind, Recipe, Remark, Stroke, TooSmall};
use crate::maze::{Cell, Cost, Direction, Grid, Point, Size, Tile};
use crate::search::{Action, Event, Explanation, Frontier, Route, Side};

/// The making of a larger maze would be too long to keep, and too fine to see.
pub(crate) const MAX_WATCHED: usize = 300_000;

struct MakingRun {
    kind: Kind,
    /// For each step but the last.
    remarks: Vec<(&'static Remark, Cell)>,
}

struct MakingRecorder {
    size: Size,
    recorder: Recorder,
    remarks: Vec<(&'static Remark, Cell)>,
    /// For each cell, how many had been dug when it was, or 0 for rock. That is its colour.
    dug: Vec<u32>,
    count: u32,
    is_marked: Vec<bool>,
    /// A random walk's rooms and doors.
    walk: Vec<Point>,
}

impl Replay {
    /// Its board is the finished maze.
    pub fn of_recipe(recipe: Recipe) -> Result<Self, TooSmall> {
        let (size, area) = (recipe.size, recipe.size.area());
        let mut taker = MakingRecorder {
            size,
            recorder: Recorder::new(&Grid::of_tiles(size, vec![Tile::WALL; area]), None),
            remarks: Vec::new(),
            dug: vec![0; area],
            count: 0,
            is_marked: vec![false; area],
            walk: Vec::new(),
        };
        let maze = recipe.generate_observed(|stroke| taker.take(stroke))?;
        let MakingRecorder { mut recorder, remarks, .. } = taker;
        recorder.end_step(0);
        let run = MakingRun { kind: recipe.kind, remarks };
        Ok(recorder.finish(&Arc::new(Board::new(maze, Vec::new())), Box::new(run), Frontier::None))
    }
}

impl MakingRecorder {
    fn take(&mut self, stroke: Stroke) {
        match stroke {
            Stroke::Dig(point) => {
                self.count += 1;
                self.set(point, Some(self.count), false);
                self.walk.clear();
            }
            Stroke::Fill(point) => self.set(point, Some(0), false),
            Stroke::Mark(point) => self.set(point, None, true),
            Stroke::Unmark(point) => self.set(point, None, false),
            Stroke::Wander(room, way) => self.wander(room, way),
            Stroke::Step(remark, point) => {
                self.remarks.push((remark, self.cell(point)));
                self.recorder.end_step(0);
            }
        }
    }

    fn wander(&mut self, room: Point, way: Direction) {
        let door = room.offset(way.delta());
        let next = door.offset(way.delta());
        if self.is_marked[self.cell(next).index()] {
            while let Some(looped) = self.walk.pop_if(|last| *last != next) {
                self.set(looped, None, false);
            }
            return;
        }
        for point in [room, door, next] {
            if self.dug[self.cell(point).index()] == 0 && self.walk.last() != Some(&point) {
                self.walk.push(point);
                self.set(point, None, true);
            }
        }
    }

    /// Records a cell's new state, if it is new.
    fn set(&mut self, point: Point, dug: Option<u32>, is_marked: bool) {
        let cell = self.cell(point);
        let was_marked = std::mem::replace(&mut self.is_marked[cell.index()], is_marked);
        if dug.is_none() && was_marked == is_marked {
            return;
        }
        let order = &mut self.dug[cell.index()];
        *order = dug.unwrap_or(*order);
        let (action, side) = match (*order > 0, is_marked) {
            (true, true) => (Action::Visit, Side::Far),
            (true, false) => (Action::Visit, Side::Near),
            (false, true) => (Action::Queue, Side::Near),
            (false, false) => (Action::Retreat, Side::Near),
        };
        self.recorder
            .see(Event { side, ..Event::new(action, cell, None, Cost::STRAIGHT * *order) });
    }

    fn cell(&self, point: Point) -> Cell {
        self.size.cell(point).expect("a generator stays on its plot")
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
            Some((&Remark { line, words }, cell)) => Explanation {
                line,
                ..words.replace("{at}", &at.grid().point(cell).to_string()).into()
            },
            None if at.tick == 0 => {
                format!("Solid rock. {}, once it is done.", self.kind.summary()).into()
            }
            None => {
                "The maze is made. S goes in its first cell, and G in its last.".to_owned().into()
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

    fn makes(&self) -> Option<Kind> {
        Some(self.kind)
    }

    fn own_head(&self, at: Snapshot) -> Option<Cell> {
        self.remark(at).map(|(_, cell)| cell)
    }
}
