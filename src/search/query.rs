//! Where a search begins, what it looks for, and how far away that seems.

use super::estimate::Estimate;
use crate::maze::{Cell, Cost, Direction, End, Grid, Moves, Point};

/// Past this many targets, estimates measure to the box around them and not to each.
const MAX_BOXES: usize = 32;

/// A maze's ends, as one search sees them. If a cell is in both lists, no step is taken.
#[derive(Clone, Debug)]
pub struct Query {
    from: End,
    origins: Vec<Cell>,
    targets: Vec<Cell>,
    /// Boxes that hold every target, as their top left and bottom right corners.
    boxes: Vec<(Point, Point)>,
    moves: Moves,
    pub(super) estimate: Estimate,
}

impl Query {
    /// Both lists must be in reading order.
    pub(crate) fn new(grid: &Grid, from: End, origins: &[Cell], targets: &[Cell]) -> Self {
        let each = targets.iter().map(|&cell| (grid.point(cell), grid.point(cell)));
        let boxes = if targets.len() <= MAX_BOXES {
            each.collect()
        } else {
            Vec::from_iter(each.reduce(|(low, high), (at, _)| (low.min(at), high.max(at))))
        };
        let (origins, targets) = (origins.to_vec(), targets.to_vec());
        Self { from, origins, targets, boxes, moves: grid.moves(), estimate: Estimate::PLAIN }
    }

    /// The same ends, from the other side.
    pub fn reversed(&self, grid: &Grid) -> Self {
        Self::new(grid, self.to(), &self.targets, &self.origins)
    }

    /// The end where the search begins.
    pub fn from(&self) -> End {
        self.from
    }

    /// The end that it looks for.
    pub fn to(&self) -> End {
        self.from.other()
    }

    /// The cells where it begins: the start, or every goal.
    pub fn origins(&self) -> &[Cell] {
        &self.origins
    }

    /// The cells that it looks for. Any one will do.
    pub fn targets(&self) -> &[Cell] {
        &self.targets
    }

    /// Whether the search begins at `cell`.
    pub fn is_origin(&self, cell: Cell) -> bool {
        self.origins.binary_search(&cell).is_ok()
    }

    /// Whether the search may end at `cell`.
    #[inline]
    pub fn is_target(&self, cell: Cell) -> bool {
        match self.targets[..] {
            [only] => cell == only,
            _ => self.targets.binary_search(&cell).is_ok(),
        }
    }

    /// What the search pays to go from `cell` to `next`. From the goal it walks the route
    /// backwards, so it pays for the cell that it leaves.
    #[inline]
    pub fn cost(&self, grid: &Grid, cell: Cell, way: Direction, next: Cell) -> Cost {
        grid.cost(way, self.charged(cell, next))
    }

    /// The cell whose cost is paid for a move from `cell` to `next`.
    #[inline]
    pub(crate) fn charged(&self, cell: Cell, next: Cell) -> Cell {
        if self.from == End::Start { next } else { cell }
    }

    /// What it paid for the move that led to `cell`, if one did.
    #[inline]
    pub(crate) fn cost_via(&self, grid: &Grid, via: Option<Direction>, cell: Cell) -> Cost {
        via.map_or(Cost::ZERO, |via| self.cost(grid, grid.beyond(cell, via.opposite()), via, cell))
    }

    /// What the nearest target would cost with no walls or terrain. It is never too high, and is
    /// consistent, unless the solver has been given a weight or a heuristic.
    #[inline(always)]
    pub fn estimate(&self, grid: &Grid, cell: Cell) -> Cost {
        self.estimate_at(grid.point(cell))
    }

    #[inline(always)]
    pub(crate) fn estimate_at(&self, point: Point) -> Cost {
        let heuristic = self.estimate.heuristic(self.moves);
        self.estimate.weight.times(Cost(self.nearest(point, |dx, dy| heuristic.measure(dx, dy).0)))
    }

    /// How many times the true cost its estimate can be, if that is more than once.
    pub(crate) fn overshoot(&self) -> Option<f64> {
        self.estimate.overshoot(self.moves)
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
        match &self.boxes[..] {
            [only] => distance(only),
            several => several.iter().map(distance).min().unwrap_or(0),
        }
    }
}
