//! Which part of the maze is where on the screen.

use std::ops::Range;

use ratatui::layout::{Position, Rect, Size as Room};

use super::{Detail, Ladder, Medium, Zoom};
use crate::maze::{Point, Size};
use crate::replay::{Lattice, Window};

/// What the user has chosen to look at. All panes share one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Camera {
    /// `None` fits the whole maze, and so does a zoom that was chosen for another medium.
    pub zoom: Option<(Medium, Zoom)>,
    /// In cells, where 0.5 is the middle of the first.
    pub centre: (f64, f64),
}

/// A camera, settled on one rectangle of the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct View {
    pub area: Rect,
    pub zoom: Zoom,
    pub medium: Medium,
    pub detail: Detail,
    pub(super) size: Size,
    /// Where the first unit begins, in dots from the area's corner.
    pub(super) origin: (i64, i64),
}

impl View {
    /// The characters that the whole maze takes, or as much of it as there is room for.
    pub(super) fn footprint(ladder: Ladder, zoom: Zoom, room: Room) -> Room {
        let ((width, height), (across, down)) = (zoom.extent(ladder.size), ladder.medium.dots());
        let characters = |dots: i64, each: u32, max: u16| {
            (dots as u64).div_ceil(each.into()).min(max.into()) as u16
        };
        Room::new(characters(width, across, room.width), characters(height, down, room.height))
    }

    /// `area` must be no larger than the maze's footprint.
    pub(super) fn new(area: Rect, ladder: Ladder, zoom: Zoom, centre: (f64, f64)) -> Self {
        let Ladder { size, medium, .. } = ladder;
        let (extent, dots) = (zoom.extent(size), medium.dots());
        // Characters scroll by whole characters.
        let snap = if medium.is_pixels() { 1 } else { 2 };
        let hidden = |centre: f64, unit: u32, extent: i64, room: u32| {
            let wanted =
                (centre * f64::from(unit) / zoom.stride - f64::from(room) / 2.0) / snap as f64;
            snap * (wanted.round() as i64).min((extent - i64::from(room) + snap - 1) / snap).max(0)
        };
        let origin = (
            i64::from(zoom.margin.0)
                - hidden(centre.0, zoom.width, extent.0, dots.0 * u32::from(area.width)),
            i64::from(zoom.margin.1)
                - hidden(centre.1, zoom.height, extent.1, dots.1 * u32::from(area.height)),
        );
        Self { area, zoom, medium, detail: ladder.detail(zoom), size, origin }
    }

    /// Cells to a column, and to a row.
    pub fn scale(&self) -> (f64, f64) {
        let (dots, Zoom { width, height, stride, .. }) = (self.medium.dots(), self.zoom);
        (
            stride * f64::from(dots.0) / f64::from(width),
            stride * f64::from(dots.1) / f64::from(height),
        )
    }

    /// The middle of what is shown, in cells.
    pub fn centre(&self) -> (f64, f64) {
        let (room, margin) = (self.room(), self.zoom.margin);
        self.cells_at((
            room.0 as f64 / 2.0 + f64::from(margin.0),
            room.1 as f64 / 2.0 + f64::from(margin.1),
        ))
    }

    /// Where the middle of a character is, in cells. Thin walls lie on whole numbers.
    pub fn locate(&self, at: Position) -> (f64, f64) {
        let (dots, zoom) = (self.medium.dots(), self.zoom);
        let middle = |at: u16, edge: u16, dots: u32| {
            (f64::from(at) - f64::from(edge) + 0.5) * f64::from(dots)
        };
        let x = middle(at.x, self.area.x, dots.0) - f64::from(zoom.wall.0) / 2.0;
        let above = match zoom.is_ruled() {
            // A ruled row shows its cells' bottom walls, except in the columns of upright ones.
            true if self.cells_at((x, 0.0)).0.fract() == 0.0 => 2.0,
            true => 1.5,
            false => f64::from(zoom.wall.1 + u32::from(zoom.height == 1)) / 2.0,
        };
        self.cells_at((x, middle(at.y, self.area.y, dots.1) - above))
    }

    /// The cell at a place that `locate` gave, or the nearest one.
    pub fn cell_near(&self, (x, y): (f64, f64)) -> Point {
        Point::new(x as u32, y as u32).min(self.size.last())
    }

    /// Whether the character at `at` shows the cell at `point`.
    pub fn is_at(&self, point: Point, at: Position) -> bool {
        let (x, y) = self.locate(at);
        let is_on_wall = self.zoom.wall != (0, 0) && (x.fract() < 0.1 || y.fract() < 0.2);
        self.character_of(point) == (at.x.into(), at.y.into())
            || !is_on_wall && self.cell_near((x, y)) == point
    }

    /// The cells that can be seen.
    pub fn window(&self) -> Window {
        self.lattice().window(self.size)
    }

    pub fn shows_everything(&self) -> bool {
        let (extent, room) = (self.zoom.extent(self.size), self.room());
        extent.0 <= room.0 && extent.1 <= room.1
    }

    pub(super) fn has_room_for_numbers(&self) -> bool {
        self.detail == Detail::Numbers || self.medium.is_pixels() && self.zoom.width >= 12
    }

    /// Whether under half of the maze shows, so that it is worth covering a corner to say which part.
    pub(super) fn wants_minimap(&self) -> bool {
        let (extent, room) = (self.zoom.extent(self.size), self.room());
        2.0 * room.0 as f64 * (room.1 as f64) < extent.0 as f64 * extent.1 as f64
    }

    /// The area's size in dots.
    pub(super) fn room(&self) -> (i64, i64) {
        let dots = self.medium.dots();
        (
            i64::from(dots.0) * i64::from(self.area.width),
            i64::from(dots.1) * i64::from(self.area.height),
        )
    }

    /// The units to draw, with one more on each side for the sake of thin walls and lines.
    pub(super) fn lattice(&self) -> Lattice {
        let (zoom, room) = (self.zoom, self.room());
        let along = |origin: i64, room: i64, unit: u32, cells: u32| {
            let extra = i64::from(zoom.is_cells());
            let (first, last) =
                (-origin / i64::from(unit) - extra, (room - origin - 1) / i64::from(unit) + extra);
            first.max(0) as u32..(last.max(0) as u32 + 1).min(zoom.units(cells))
        };
        Lattice {
            columns: along(self.origin.0, room.0, zoom.width, self.size.width()),
            rows: along(self.origin.1, room.1, zoom.height, self.size.height()),
            stride: zoom.stride,
        }
    }

    /// The dots inside a unit's walls, from the area's corner.
    pub(super) fn inside(&self, unit: Point) -> (Range<i64>, Range<i64>) {
        let Zoom { width, height, wall, .. } = self.zoom;
        let left = self.origin.0 + i64::from(unit.x) * i64::from(width);
        let top = self.origin.1 + i64::from(unit.y) * i64::from(height);
        let rows = if self.zoom.is_ruled() {
            top + 2..top + 4
        } else {
            top + i64::from(wall.1)..top + i64::from(height)
        };
        (left + i64::from(wall.0)..left + i64::from(width), rows)
    }

    /// The middle of a cell, in dots from the area's corner.
    #[inline]
    pub(super) fn middle(&self, cell: Point) -> (f64, f64) {
        let Zoom { width, height, stride, wall, .. } = self.zoom;
        let along = |cell: u32, origin: i64, unit: u32, wall: u32| {
            origin as f64
                + (f64::from(cell) + 0.5) * f64::from(unit) / stride
                + f64::from(wall) / 2.0
        };
        (along(cell.x, self.origin.0, width, wall.0), along(cell.y, self.origin.1, height, wall.1))
    }

    /// The column and row of the character at the middle of a cell. It may be off the screen.
    pub(super) fn character_of(&self, cell: Point) -> (i64, i64) {
        let ((x, y), dots) = (self.middle(cell), self.medium.dots());
        let y = y + f64::from(u32::from(self.zoom.is_ruled()));
        let character = |at: f64, dots: u32, edge: u16| {
            i64::from(edge) + ((at - 0.01) / f64::from(dots)).floor() as i64
        };
        (character(x, dots.0, self.area.x), character(y, dots.1, self.area.y))
    }

    /// The cells to number along each edge: round numbers, at least `gaps` dots apart.
    pub(super) fn ticks(&self, gaps: (f64, f64)) -> (Vec<u32>, Vec<u32>) {
        let Window { first, last, .. } = self.window();
        let along = |gap: f64, unit: u32, first: u32, last: u32| {
            let steps = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
            let step = steps
                .filter(|&step| step != 2)
                .find(|&step| f64::from(step) * f64::from(unit) >= gap * self.zoom.stride)
                .unwrap_or(u32::MAX);
            (first.next_multiple_of(step)..=last).step_by(step as usize).collect()
        };
        (
            along(gaps.0, self.zoom.width, first.x, last.x),
            along(gaps.1, self.zoom.height, first.y, last.y),
        )
    }

    fn cells_at(&self, (x, y): (f64, f64)) -> (f64, f64) {
        let Zoom { width, height, stride, .. } = self.zoom;
        (
            (x - self.origin.0 as f64) * stride / f64::from(width),
            (y - self.origin.1 as f64) * stride / f64::from(height),
        )
    }
}
