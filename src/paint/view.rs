//! Which part of the maze is where on the screen.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::Zoom;
use crate::maze::{Point, Size};
use crate::replay::Window;

/// What the user has chosen to look at. All panes share one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Camera {
    /// `None` fits the whole maze.
    pub zoom: Option<Zoom>,
    /// In cells, where 0.5 is the middle of the first.
    pub centre: (f64, f64),
}

/// A camera, settled on one rectangle of the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View {
    pub area: Rect,
    pub zoom: Zoom,
    size: Size,
    /// How much of the maze is hidden to the left and above, in half characters. Both are even.
    hidden: (i64, i64),
}

/// Where a half character falls along one axis of the maze.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub unit: u32,
    /// Half characters into the unit.
    pub offset: u32,
}

impl View {
    /// `area` must be no larger than the maze's footprint.
    pub fn new(area: Rect, zoom: Zoom, size: Size, centre: (f64, f64)) -> Self {
        let (width, height) = zoom.extent(size);
        let hide = |centre: f64, unit: u32, extent: i64, characters: u16| {
            let wanted =
                (centre * f64::from(unit) / f64::from(zoom.span) - f64::from(characters)) / 2.0;
            2 * (wanted.round() as i64).min((extent + 1) / 2 - i64::from(characters)).max(0)
        };
        let hidden = (
            hide(centre.0, zoom.width, width, area.width),
            hide(centre.1, zoom.height, height, area.height),
        );
        Self { area, zoom, size, hidden }
    }

    /// Cells to a column, and to a row.
    pub fn scale(&self) -> (f64, f64) {
        let span = 2.0 * f64::from(self.zoom.span);
        (span / f64::from(self.zoom.width), span / f64::from(self.zoom.height))
    }

    /// The middle of what is shown, in cells.
    pub fn centre(&self) -> (f64, f64) {
        let (across, down) = self.scale();
        (
            (self.hidden.0 as f64 + f64::from(self.area.width)) / 2.0 * across,
            (self.hidden.1 as f64 + f64::from(self.area.height)) / 2.0 * down,
        )
    }

    /// Where the middle of a character is, in cells. Thin walls lie on whole numbers.
    pub fn locate(&self, at: Position) -> (f64, f64) {
        let (across, down) = self.scale();
        let halves = |at: u16, edge: u16, hidden: i64| {
            (2 * (i64::from(at) - i64::from(edge)) + hidden + 1) as f64
        };
        let (x, y) =
            (halves(at.x, self.area.x, self.hidden.0), halves(at.y, self.area.y, self.hidden.1));
        let above = if self.zoom.is_ruled() { 1.5 } else { f64::from(self.zoom.wall.1) / 2.0 };
        let x = (x - f64::from(self.zoom.wall.0) / 2.0) / 2.0 * across;
        // A ruled row shows its cells' bottom walls, except in the columns of upright ones.
        let lift = if self.zoom.is_ruled() && x.fract() == 0.0 { 0.5 } else { 0.0 };
        (x, (y - above - lift - if self.zoom.height == 1 { 0.5 } else { 0.0 }) / 2.0 * down)
    }

    /// The cell at a place that `locate` gave, or the nearest one.
    pub fn cell_near(&self, (x, y): (f64, f64)) -> Point {
        Point::new(x as u32, y as u32).min(self.size.last())
    }

    /// Whether the character at `at` shows the cell at `point`.
    pub fn is_at(&self, point: Point, at: Position) -> bool {
        let (columns, row) =
            self.label_place(Point::new(point.x / self.zoom.span, point.y / self.zoom.span));
        let is_on_label = columns.contains(&at.x.into()) && row == i64::from(at.y);
        let (x, y) = self.locate(at);
        let is_on_wall = self.zoom.wall != (0, 0) && (x.fract() == 0.0 || y.fract() < 0.2);
        is_on_label || !is_on_wall && self.cell_near((x, y)) == point
    }

    /// The cells that can be seen.
    pub fn window(&self) -> Window {
        let (columns, rows) = self.units();
        let span = self.zoom.span;
        let last = Point::new(columns.end.saturating_mul(span), rows.end.saturating_mul(span))
            .max(Point::new(1, 1))
            .offset((-1, -1));
        let first = Point::new(columns.start * span, rows.start * span);
        Window { first, last: last.min(self.size.last()), span }
    }

    pub fn shows_everything(&self) -> bool {
        let (width, height) = self.zoom.extent(self.size);
        width <= 2 * i64::from(self.area.width) && height <= 2 * i64::from(self.area.height)
    }

    /// The units to draw, with one more on each side for the sake of thin walls and edges.
    pub(super) fn units(&self) -> (Range<u32>, Range<u32>) {
        let along = |hidden: i64, characters: u16, unit: u32, cells: u32| {
            let margin = i64::from(self.zoom.span == 1);
            let first = (hidden / i64::from(unit) - margin).max(0);
            let end = (hidden + 2 * i64::from(characters) - 1) / i64::from(unit) + 1 + margin;
            first as u32..(end as u32).min(cells.div_ceil(self.zoom.span))
        };
        (
            along(self.hidden.0, self.area.width, self.zoom.width, self.size.width()),
            along(self.hidden.1, self.area.height, self.zoom.height, self.size.height()),
        )
    }

    /// A slot for each half column, and for each half row.
    pub(super) fn slots(&self) -> (Vec<Slot>, Vec<Slot>) {
        let along = |hidden: i64, characters: u16, unit: u32| {
            let slot = |half: i64| Slot {
                unit: (half / i64::from(unit)) as u32,
                offset: (half % i64::from(unit)) as u32,
            };
            (hidden..hidden + 2 * i64::from(characters)).map(slot).collect()
        };
        (
            along(self.hidden.0, self.area.width, self.zoom.width),
            along(self.hidden.1, self.area.height, self.zoom.height),
        )
    }

    /// The whole characters inside a unit's walls: its columns, and the row for its label.
    /// They may be off the screen.
    pub(super) fn label_place(&self, unit: Point) -> (Range<i64>, i64) {
        let Zoom { width, height, wall, .. } = self.zoom;
        let left = i64::from(unit.x) * i64::from(width) - self.hidden.0;
        let top = i64::from(unit.y) * i64::from(height) - self.hidden.1;
        let middle = if self.zoom.is_ruled() {
            2
        } else {
            (height + wall.1).saturating_sub(u32::from(wall.1 == 0)) / 2
        };
        let column = |half: i64| i64::from(self.area.x) + half.div_euclid(2);
        (
            column(left + i64::from(wall.0) + 1)..column(left + i64::from(width)),
            i64::from(self.area.y) + (top + i64::from(middle)).div_euclid(2),
        )
    }

    /// The screen position, if it is inside the view.
    pub(super) fn on_screen(&self, column: i64, row: i64) -> Option<Position> {
        Some(Position::new(column.try_into().ok()?, row.try_into().ok()?))
            .filter(|&at| self.area.contains(at))
    }
}
