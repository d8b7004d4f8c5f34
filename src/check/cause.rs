//! The one bug that explains all of a trace's faults.
//!
//! Each is a hypothesis: the trace would be right for a program with that bug. A cause is named only
//! if no other fits as well.

use std::sync::Arc;

use rayon::prelude::*;

use super::audit::Outcome;
use super::ending::Ground;
use super::trace_rules::sound_lines;
use super::true_distances::{TrueDistances, Yardstick};
use super::{Audit, Expect, Line, Task, Trace, YAxis};
use crate::maze::{Cell, Cost, Direction, Grid, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Shuns(Shunned),
    CountsFromOne,
    Stack,
    CountsMoves,
}

/// Moves that a program never makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shunned {
    Way(Direction),
    /// The row or column on that side of the grid.
    Edge(Direction),
    /// All but a square, because its width and height are swapped.
    BeyondSquare,
}

impl Shunned {
    fn covers(self, grid: &Grid, way: Option<Direction>, to: Cell) -> bool {
        let (Point { x, y }, last) = (grid.point(to), grid.size().last());
        match self {
            Self::Way(own) => way == Some(own),
            Self::Edge(side) => grid.size().cell(Point { x, y }.offset(side.delta())).is_none(),
            Self::BeyondSquare => x > last.y || y > last.x,
        }
    }
}

impl Cause {
    pub fn describe(self, task: Task) -> String {
        let first_row =
            if task.rubric.y_axis == YAxis::Down { Direction::Up } else { Direction::Down };
        match self {
            Self::Shuns(Shunned::Way(way)) => {
                format!("it never moves {way}; check its list of neighbours")
            }
            Self::Shuns(Shunned::Edge(side)) => {
                let end =
                    if [first_row, Direction::Left].contains(&side) { "first" } else { "last" };
                let line = if side.delta().0 == 0 { "row" } else { "column" };
                format!("it never enters the {end} {line}; its test of the bounds is out by one")
            }
            Self::Shuns(Shunned::BeyondSquare) => "its width and height are swapped".to_owned(),
            Self::CountsFromOne => {
                "every distance is 1 too high; its first cell should have 0".to_owned()
            }
            Self::Stack => {
                "it goes depth first, as a stack does, where a queue would take the nearest cell"
                    .to_owned()
            }
            Self::CountsMoves if task.maze.grid().has_terrain() => {
                "it ignores terrain, and counts every move as 1".to_owned()
            }
            Self::CountsMoves => "it counts a diagonal move as 1, where that costs √2".to_owned(),
        }
    }
}

/// A whole trace from one end, and what has been found in it.
pub(super) struct Evidence<'a> {
    pub trace: &'a Trace,
    pub task: Task<'a>,
    pub audit: &'a Audit,
    pub yardstick: &'a Yardstick,
    pub ground: Ground,
}

impl Evidence<'_> {
    /// `passes` are the other expectations that the trace meets.
    pub fn cause(&self, passes: &[Expect]) -> Option<Cause> {
        let ways = self.grid().moves().directions();
        let shunned =
            ways.iter().copied().map(Shunned::Way).chain(Direction::STRAIGHT.map(Shunned::Edge));
        let suspects = shunned.chain([Shunned::BeyondSquare]).map(Cause::Shuns);
        let suspects = Vec::from_iter(suspects.chain([
            Cause::CountsFromOne,
            Cause::Stack,
            Cause::CountsMoves,
        ]));
        let fits = |cause: &Cause| match *cause {
            Cause::Shuns(shunned) => self.shuns(shunned),
            Cause::CountsFromOne => {
                matches!(self.audit.outcome, Outcome::Right | Outcome::WrongWords)
                    && self.is_sound(&Yardstick { zero: 1.0, ..self.yardstick.clone() })
            }
            Cause::Stack => passes.contains(&Expect::AnyRoute) && self.is_depth_first(),
            Cause::CountsMoves => passes.contains(&Expect::FewestMoves),
        };
        let causes: Vec<_> = suspects.into_par_iter().filter(fits).collect();
        match causes[..] {
            // Where a queue would take the same order, nothing shows a stack.
            [Cause::Stack] if self.is_breadth_first() => None,
            [cause] | [cause @ Cause::CountsFromOne, Cause::Stack] => Some(cause),
            _ => None,
        }
    }

    /// A BFS that takes a cell twice has queued it twice. A heap on terrain has good reason to.
    pub fn marks_when_taken(&self) -> bool {
        let is_plain = |line: &Line| !matches!(line, Line::Drop(_) | Line::Visit(_, _, 1..));
        (self.grid().is_uniform() || self.task.rubric.expect == Expect::FewestMoves)
            && self.trace.lines.iter().all(is_plain)
            && self.is_in_waves(self.trace.lines.iter().filter_map(|line| match *line {
                Line::Visit(pair, ..) => self.task.cell(pair),
                _ => None,
            }))
    }

    fn grid(&self) -> &Grid {
        self.task.maze.grid()
    }

    fn is_sound(&self, yardstick: &Yardstick) -> bool {
        sound_lines(self.trace, self.task, yardstick) == self.trace.lines.len()
    }

    fn shuns(&self, shunned: Shunned) -> bool {
        let (grid, near, ground) = (self.grid(), &self.yardstick.near, &self.ground);
        if ground
            .visits
            .iter()
            .any(|&cell| shunned.covers(grid, None, cell) && !near.is_origin(cell))
        {
            return false;
        }
        let mut world = grid.clone();
        world.keep_moves(|_, way, to| !shunned.covers(grid, Some(way), to));
        let truth = Arc::new(near.on(&world));
        let is_explained =
            |cell: Cell| match (ground.is_entered[cell.index()], truth.distance(cell)) {
                (true, None) => false,
                (false, Some(_)) => self.audit.outcome != Outcome::GivenUp,
                _ => true,
            };
        grid.size().cells().all(is_explained)
            && (self.audit.outcome != Outcome::WrongRoute || self.has_best_route(&truth))
            && self.is_sound(&Yardstick { near: truth, ..self.yardstick.clone() })
    }

    fn has_best_route(&self, truth: &TrueDistances) -> bool {
        self.audit.route.as_ref().is_some_and(|route| {
            let length = match self.task.rubric.expect {
                Expect::FewestMoves => Cost::STRAIGHT * route.moves() as u32,
                _ => route.cost(),
            };
            let ends = [route.cells().first(), route.cells().last()];
            ends.into_iter().flatten().any(|&end| truth.distance(end) == Some(length))
        })
    }

    fn is_breadth_first(&self) -> bool {
        self.is_in_waves(self.ground.visits.iter().copied())
    }

    fn is_in_waves(&self, cells: impl Iterator<Item = Cell>) -> bool {
        let moves = self.yardstick.near.in_moves(self.grid());
        cells.map(|cell| moves.distance(cell)).is_sorted()
    }

    /// Whether it backs out of a cell only when the rest of its trail can reach all that is left there.
    fn is_depth_first(&self) -> bool {
        let grid = self.grid();
        let mut is_seen = vec![false; grid.size().area()];
        let mut is_on_trail = is_seen.clone();
        let mut trail: Vec<Cell> = Vec::new();
        for &cell in &self.ground.visits {
            while let Some(left) = trail.pop_if(|last| grid.direction(*last, cell).is_none()) {
                is_on_trail[left.index()] = false;
                let is_lost = |(_, next): (_, Cell)| {
                    !is_seen[next.index()]
                        && !grid.neighbours(next).any(|(_, by)| is_on_trail[by.index()])
                };
                if trail.is_empty() || grid.neighbours(left).any(is_lost) {
                    return false;
                }
            }
            is_seen[cell.index()] = true;
            is_on_trail[cell.index()] = true;
            trail.push(cell);
        }
        true
    }
}
