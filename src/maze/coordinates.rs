//! Cells, coordinates and sizes.

use std::fmt;
use std::str::FromStr;

use super::Direction;

/// The most cells that a maze may have: 16384 x 16384.
pub const MAX_CELLS: u64 = 1 << 28;

/// A cell of one grid, numbered in reading order. With a smaller grid, it may cause a panic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(pub(crate) u32);

impl Cell {
    /// The cell's position in an array that has one item per cell.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Coordinates, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    /// The column.
    pub x: u32,
    /// The row.
    pub y: u32,
}

impl Point {
    /// The point in column `x` of row `y`.
    pub const fn new(x: u32, y: u32) -> Self {
        Self { x, y }
    }

    /// The point that far away. Past the top or left it wraps to a point that no grid contains.
    #[inline]
    pub(crate) fn offset(self, (dx, dy): (i32, i32)) -> Self {
        Self::new(self.x.wrapping_add_signed(dx), self.y.wrapping_add_signed(dy))
    }

    /// The middle of this cell, in a drawing with `pitch` symbols to a cell.
    pub(crate) fn middle(self, pitch: Self) -> Self {
        Self::new(self.x * pitch.x + pitch.x / 2, self.y * pitch.y + pitch.y / 2)
    }

    /// The smaller of each coordinate.
    #[inline]
    pub(crate) fn min(self, other: Self) -> Self {
        Self::new(self.x.min(other.x), self.y.min(other.y))
    }

    /// The larger of each coordinate.
    #[inline]
    pub(crate) fn max(self, other: Self) -> Self {
        Self::new(self.x.max(other.x), self.y.max(other.y))
    }

    /// The point so many moves that way.
    #[inline]
    pub(crate) fn far_beyond(self, way: Direction, moves: u32) -> Self {
        let (dx, dy) = way.delta();
        self.offset((dx * moves as i32, dy * moves as i32))
    }

    /// The moves that a king would take to `other`, with no walls.
    pub(crate) fn moves_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The points after this one on the line to `end`, each touching the last.
    pub(crate) fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (dx, dy) = (i64::from(end.x) - i64::from(self.x), i64::from(end.y) - i64::from(self.y));
        let length = i64::from(self.moves_to(end));
        (1..=length).map(move |along| {
            let part = |delta: i64| (2 * delta * along + length).div_euclid(2 * length) as i32;
            self.offset((part(dx), part(dy)))
        })
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

/// The extent of a grid: at least one cell and at most [`MAX_CELLS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: u32,
    height: u32,
}

/// Why two numbers are not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// A side is zero.
    #[error("a maze needs at least one cell")]
    Empty,
    /// This width and height make more than [`MAX_CELLS`].
    #[error("{0}x{1} is past the limit of {MAX_CELLS} cells (16384x16384); use a smaller maze")]
    TooLarge(u64, u64),
    /// The text is not of the form `WxH`.
    #[error("write a size as WIDTHxHEIGHT, such as 41x21")]
    Malformed,
}

impl Size {
    /// Checks a width and height against the limits.
    pub fn new(width: u64, height: u64) -> Result<Self, SizeError> {
        match width.saturating_mul(height) {
            0 => Err(SizeError::Empty),
            1..=MAX_CELLS => Ok(Self { width: width as u32, height: height as u32 }),
            _ => Err(SizeError::TooLarge(width, height)),
        }
    }

    /// For sizes worked out from a checked one: a coarser grid, or a drawing of up to 15 symbols a cell.
    pub(crate) fn unchecked(width: u32, height: u32) -> Self {
        Self { width: width.max(1), height: height.max(1) }
    }

    /// The number of columns.
    #[inline]
    pub fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub fn height(self) -> u32 {
        self.height
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The cell at `point`, if that is on the grid.
    #[inline]
    pub fn cell(self, point: Point) -> Option<Cell> {
        (point.x < self.width && point.y < self.height)
            .then(|| Cell(point.y * self.width + point.x))
    }

    /// The coordinates of `cell`.
    #[inline]
    pub fn point(self, cell: Cell) -> Point {
        Point::new(cell.0 % self.width, cell.0 / self.width)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> {
        (0..self.width * self.height).map(Cell)
    }

    /// Where each cell is, in reading order.
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        self.cells().map(move |cell| self.point(cell))
    }

    /// The bottom right corner.
    pub(crate) fn last(self) -> Point {
        Point::new(self.width - 1, self.height - 1)
    }

    /// The corners, in reading order.
    pub(crate) fn corners(self) -> [Point; 4] {
        let last = self.last();
        [Point::default(), Point::new(last.x, 0), Point::new(0, last.y), last]
    }

    /// The outermost cells, each once, in reading order.
    pub(crate) fn border(self) -> impl Iterator<Item = Cell> {
        let last = self.last();
        (0..self.height).flat_map(move |y| {
            let stride = if y == 0 || y == last.y { 1 } else { last.x.max(1) };
            (0..self.width).step_by(stride as usize).map(move |x| Cell(y * self.width + x))
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Malformed)?;
        let side = |side: &str| side.trim().parse().map_err(|_| SizeError::Malformed);
        Self::new(side(width)?, side(height)?)
    }
}
