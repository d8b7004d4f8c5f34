//! A maze, and what is worked out from it once for all the runs on it.

use std::ops::Deref;
use std::sync::OnceLock;

use super::pyramid::{Pyramid, Summary};
use crate::maze::{Cell, Cost, Grid, Maze, Point};
use crate::search::cheapest_route;

/// Each figure is worked out when first asked for. The only way to change the maze drops them all.
pub(crate) struct Board {
    maze: Maze,
    derived: Derived,
}

#[derive(Default)]
struct Derived {
    cheapest: OnceLock<Option<Cost>>,
    patches: OnceLock<Pyramid<Patch>>,
    /// At index k, one goal for each square of 2^k cells a side that has any, in reading order.
    goals: [OnceLock<Vec<Point>>; 32],
}

/// The cells between two corners, seen in squares of `span` cells a side.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub first: Point,
    pub last: Point,
    pub span: u32,
}

/// A square of cells, seen from far away.
#[derive(Clone, Copy)]
pub(crate) struct Patch {
    /// The share of floor, out of 255.
    pub floor: u8,
    /// The mean cost in sixteenths, where a wall counts as 1.
    pub weight: u8,
}

impl Board {
    pub fn new(maze: Maze) -> Self {
        Self { maze, derived: Derived::default() }
    }

    pub fn maze_mut(&mut self) -> &mut Maze {
        self.derived = Derived::default();
        &mut self.maze
    }

    /// What a cheapest route costs. `known` spares the search, if a run has proved the answer.
    pub(super) fn cheapest(&self, known: Option<Option<Cost>>) -> Option<Cost> {
        let search = || cheapest_route(self).map(|route| route.cost());
        *self.derived.cheapest.get_or_init(|| known.unwrap_or_else(search))
    }

    #[inline]
    pub fn patch(&self, corner: Point, span: u32) -> Patch {
        let patch = |cell| Patch::of_cell(self.grid(), cell);
        if span == 1 {
            return self.grid().size().cell(corner).map_or(Patch::NOTHING, patch);
        }
        let patches = self.derived.patches.get_or_init(|| Pyramid::new(self.grid().size(), patch));
        patches.sample(corner, span, patch)
    }

    /// The goals in a window. However many there are, it gives only a few for each of its squares.
    pub fn goals_within(
        &self,
        Window { first, last, span }: Window,
    ) -> impl Iterator<Item = Point> {
        let level = span.ilog2();
        let square = move |point: &Point| (point.y >> level, point.x >> level);
        let goals = self.derived.goals[level as usize].get_or_init(|| {
            let mut goals: Vec<_> =
                self.goals().iter().map(|&goal| self.grid().point(goal)).collect();
            goals.sort_by_key(square);
            goals.dedup_by_key(|goal| square(goal));
            goals
        });
        (first.y >> level..=last.y >> level).flat_map(move |row| {
            let begin = goals.partition_point(|goal| square(goal) < (row, first.x >> level));
            goals[begin..]
                .iter()
                .copied()
                .take_while(move |goal| square(goal) <= (row, last.x >> level))
        })
    }
}

impl Deref for Board {
    type Target = Maze;

    fn deref(&self) -> &Maze {
        &self.maze
    }
}

impl Clone for Board {
    fn clone(&self) -> Self {
        Self::new(self.maze.clone())
    }
}

impl Window {
    pub fn contains(self, point: Point) -> bool {
        self.overlaps(point, point)
    }

    /// Whether it shares a cell with the box from `low` to `high`.
    pub fn overlaps(self, low: Point, high: Point) -> bool {
        low.min(self.last) == low && high.max(self.first) == high
    }
}

impl Patch {
    #[inline]
    fn of_cell(grid: &Grid, cell: Cell) -> Self {
        let tile = grid.tile(cell);
        Self { floor: 255 * u8::from(tile.is_floor()), weight: 16 * tile.weight().max(1) }
    }
}

impl Summary for Patch {
    const NOTHING: Self = Self { floor: 0, weight: 16 };

    #[inline]
    fn of(patches: &[Self]) -> Self {
        let mean = |part: fn(&Self) -> u8| {
            let total: u32 = patches.iter().map(|patch| u32::from(part(patch))).sum();
            total.div_ceil(patches.len().max(1) as u32) as u8
        };
        Self { floor: mean(|patch| patch.floor), weight: mean(|patch| patch.weight) }
    }
}
