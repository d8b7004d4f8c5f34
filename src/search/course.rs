//! Where a search begins, what it looks for, and how far away that seems.

use crate::maze::{Cell, Cost, Direction, End, Grid, Moves, Point};

/// Past this many targets, estimates measure to the box around them and not to each.
const MAX_LANDMARKS: usize = 32;

/// A maze's ends, as one search sees them. Both lists are in reading order.
#[derive(Clone, Debug)]
pub(crate) struct Course {
    pub from: End,
    pub origins: Vec<Cell>,
    pub targets: Vec<Cell>,
    /// Boxes that hold every target, as their top left and bottom right corners.
    landmarks: Vec<(Point, Point)>,
}

impl Course {
    pub fn new(grid: &Grid, from: End, origins: &[Cell], targets: &[Cell]) -> Self {
        let boxes = targets.iter().map(|&cell| (grid.point(cell), grid.point(cell)));
        let landmarks = if targets.len() <= MAX_LANDMARKS {
            boxes.collect()
        } else {
            Vec::from_iter(
                boxes.reduce(|(low, high), (point, _)| (low.min(point), high.max(point))),
            )
        };
        Self { from, origins: origins.to_vec(), targets: targets.to_vec(), landmarks }
    }

    pub fn reversed(&self, grid: &Grid) -> Self {
        Self::new(grid, self.to(), &self.targets, &self.origins)
    }

    pub fn to(&self) -> End {
        self.from.other()
    }

    #[inline]
    pub fn is_target(&self, cell: Cell) -> bool {
        match self.targets[..] {
            [only] => cell == only,
            _ => self.targets.binary_search(&cell).is_ok(),
        }
    }

    pub fn is_origin(&self, cell: Cell) -> bool {
        self.origins.binary_search(&cell).is_ok()
    }

    /// What the search pays to go from `cell` to `next`. From the goal it walks the route
    /// backwards, so it pays for the cell that it leaves.
    #[inline]
    pub fn cost(&self, grid: &Grid, cell: Cell, direction: Direction, next: Cell) -> Cost {
        grid.cost(direction, if self.from == End::Start { next } else { cell })
    }

    /// What the nearest target would cost with no walls or terrain: never too high, and consistent.
    #[inline(always)]
    pub fn estimate(&self, point: Point, moves: Moves) -> Cost {
        Cost(self.nearest(point, |dx, dy| match moves {
            Moves::Four => (Cost::STRAIGHT * (dx + dy)).0,
            Moves::Eight => (Cost::DIAGONAL * dx.min(dy) + Cost::STRAIGHT * dx.abs_diff(dy)).0,
        }))
    }

    /// The square of the straight-line distance to the nearest target.
    #[inline]
    pub fn squared_distance(&self, point: Point) -> u64 {
        self.nearest(point, |dx, dy| u64::from(dx).pow(2) + u64::from(dy).pow(2))
    }

    #[inline(always)]
    fn nearest(&self, point: Point, measure: impl Fn(u32, u32) -> u64) -> u64 {
        let distance = |&(low, high): &(Point, Point)| {
            let closest = point.max(low).min(high);
            measure(point.x.abs_diff(closest.x), point.y.abs_diff(closest.y))
        };
        match &self.landmarks[..] {
            [only] => distance(only),
            several => several.iter().map(distance).min().unwrap_or(0),
        }
    }
}
