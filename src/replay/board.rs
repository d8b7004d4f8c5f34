//! A maze, and what is worked out from it once for all the runs on it.

use std::ops::Deref;
use std::sync::{Arc, OnceLock};

use super::lattice::{Lattice, Memo, Window};
use super::pyramid::{Pyramid, Summary};
use crate::maze::{Cell, Cost, Direction, Grid, Maze, Point, Tile, Walls};
use crate::search::cheapest_route;

/// Each figure is worked out when first asked for. The only way to change the maze drops them all.
pub(crate) struct Board {
    maze: Maze,
    /// In reading order.
    symbols: Vec<(Cell, char)>,
    derived: Derived,
}

#[derive(Default)]
struct Derived {
    cheapest: OnceLock<Option<Cost>>,
    pyramid: OnceLock<Pyramid<Patch>>,
    patches: Memo<Patch>,
    /// At index k, one goal for each square of 2^k cells a side that has any, in reading order.
    goals: [OnceLock<Vec<Point>>; 32],
}

/// A square of cells, seen from far away.
#[derive(Clone, Copy)]
pub(crate) struct Patch {
    /// The share of floor, out of 255.
    pub floor: u8,
    /// The mean cost in sixteenths, where a wall counts as 1.
    pub weight: u8,
    pub is_water: bool,
}

impl Board {
    pub fn new(maze: Maze, symbols: Vec<(Cell, char)>) -> Self {
        Self { maze, symbols, derived: Derived::default() }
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

    /// A patch for each unit.
    pub fn patches(&self, lattice: &Lattice) -> Arc<Vec<Patch>> {
        let (size, patch) = (self.grid().size(), |cell| Patch::of_index(self.grid(), cell));
        self.derived.patches.get(lattice, || {
            let pyramid = self.derived.pyramid.get_or_init(|| Pyramid::new(size, |_| true, patch));
            lattice.sample(Patch::NOTHING, |corner, span| pyramid.sample(corner, span, patch))
        })
    }

    /// The file's own symbol for what stands on a cell, such as a door or a monster.
    pub fn symbol(&self, cell: Cell) -> Option<char> {
        self.symbols
            .binary_search_by_key(&cell, |&(cell, _)| cell)
            .ok()
            .map(|index| self.symbols[index].1)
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
        Self::new(self.maze.clone(), self.symbols.clone())
    }
}

impl Patch {
    #[inline]
    pub fn of_cell(grid: &Grid, point: Point) -> Self {
        grid.size().cell(point).map_or(Self::NOTHING, |cell| Self::of_index(grid, cell))
    }

    /// Among thin walls, a cell counts as less open for each wall on its right and below.
    #[inline]
    fn of_index(grid: &Grid, cell: Cell) -> Self {
        let (tile, is_open) = (grid.tile(cell), |way| u8::from(grid.exits(cell).has(way)));
        let floor = match grid.walls() {
            Walls::Blocks => 255 * u8::from(tile.is_floor()),
            Walls::Thin => 85 * (1 + is_open(Direction::Right) + is_open(Direction::Down)),
        };
        Self { floor, weight: 16 * tile.weight().max(1), is_water: tile == Tile::WATER }
    }
}

impl Summary for Patch {
    const NOTHING: Self = Self { floor: 0, weight: 16, is_water: false };

    #[inline]
    fn of(patches: &[Self]) -> Self {
        let mean = |part: fn(&Self) -> u8| {
            let total: u32 = patches.iter().map(|patch| u32::from(part(patch))).sum();
            total.div_ceil(patches.len().max(1) as u32) as u8
        };
        let is_water = patches.first().is_some_and(|patch| patch.is_water);
        Self { floor: mean(|patch| patch.floor), weight: mean(|patch| patch.weight), is_water }
    }
}
