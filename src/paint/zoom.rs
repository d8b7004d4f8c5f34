//! The sizes at which a cell can be drawn.

use ratatui::layout::Size as Room;

use super::{Projection, Theme};
use crate::maze::{Grid, Size, Walls};

/// Lengths on screen are in halves of a character, the finest that block glyphs can draw.
/// Two across by one down is square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Zoom {
    /// The width of a unit, in half columns.
    pub(super) width: u32,
    /// The height of a unit, in half rows.
    pub(super) height: u32,
    /// How many cells a side make a unit. It is 1 except in an overview.
    pub span: u32,
    /// How much of a unit's left and top is its thin wall, or 0 if none is drawn.
    pub(super) wall: (u32, u32),
}

impl Zoom {
    const fn cell(width: u32, height: u32) -> Self {
        Self { width, height, span: 1, wall: (0, 0) }
    }

    /// Each row of text is a row of cells, and a wall below one is its underline.
    const fn ruled(width: u32) -> Self {
        Self { wall: (2, 2), ..Self::cell(width, 2) }
    }

    const fn walled(width: u32, height: u32, wall_height: u32) -> Self {
        Self { wall: (2, wall_height), ..Self::cell(width, height) }
    }

    pub(super) fn is_ruled(self) -> bool {
        self.wall.1 == self.height
    }

    pub fn has_room_for_graph(self) -> bool {
        self.span == 1 && self.width >= 4 && self.wall == (0, 0)
    }

    /// Whether every cell and wall of `grid` can be seen.
    pub fn shows_all(self, grid: &Grid) -> bool {
        self.span == 1 && (grid.walls() == Walls::Blocks || self.wall != (0, 0))
    }

    /// Characters for a number, which leaves a gap before the next one.
    pub(super) fn label_room(self) -> usize {
        if self.span == 1 && self.height >= 2 { (self.width as usize - 1) / 2 } else { 0 }
    }

    /// The whole maze, in half columns and half rows.
    pub(super) fn extent(self, size: Size) -> (i64, i64) {
        let along = |cells: u32, unit: u32, wall: u32| {
            i64::from(cells.div_ceil(self.span)) * i64::from(unit) + i64::from(wall)
        };
        (
            along(size.width(), self.width, self.wall.0),
            along(size.height(), self.height, self.wall.1),
        )
    }

    /// The whole maze in characters, or as much of it as there is room for.
    pub fn footprint(self, size: Size, room: Room) -> Room {
        let (width, height) = self.extent(size);
        let characters = |halves: i64, max: u16| ((halves + 1) / 2).min(max.into()) as u16;
        Room::new(characters(width, room.width), characters(height, room.height))
    }

    /// Orders zooms from far to near.
    pub fn magnification(self) -> f64 {
        f64::from(self.width * self.height) / f64::from(self.span).powi(2)
    }
}

/// The zooms that suit one maze and theme, from far to near.
#[derive(Clone, Copy)]
pub(crate) struct Ladder {
    size: Size,
    rungs: &'static [Zoom],
}

const FILLED_BLOCKS: &[Zoom] = &[
    Zoom::cell(2, 1),
    Zoom::cell(3, 2),
    Zoom::cell(4, 2),
    Zoom::cell(6, 2),
    Zoom::cell(8, 4),
    Zoom::cell(12, 6),
    Zoom::cell(16, 8),
    Zoom::cell(20, 10),
];
const GLYPH_BLOCKS: &[Zoom] = &[
    Zoom::cell(2, 2),
    Zoom::cell(4, 2),
    Zoom::cell(6, 2),
    Zoom::cell(8, 4),
    Zoom::cell(12, 6),
    Zoom::cell(16, 8),
];
const FILLED_LINES: &[Zoom] = &[
    Zoom::cell(2, 1),
    Zoom::walled(4, 2, 1),
    Zoom::ruled(8),
    Zoom::walled(8, 4, 1),
    Zoom::walled(12, 6, 1),
    Zoom::walled(16, 8, 1),
];
const GLYPH_LINES: &[Zoom] = &[
    Zoom::cell(2, 2),
    Zoom::ruled(4),
    Zoom::ruled(8),
    Zoom::walled(8, 4, 2),
    Zoom::walled(16, 8, 2),
];

impl Ladder {
    pub fn new(grid: &Grid, theme: &Theme, projection: Projection) -> Self {
        let rungs = match (grid.walls(), theme.uses_glyphs()) {
            _ if projection == Projection::Graph => GLYPH_BLOCKS,
            (Walls::Blocks, false) => FILLED_BLOCKS,
            (Walls::Blocks, true) => GLYPH_BLOCKS,
            (Walls::Thin, false) => FILLED_LINES,
            (Walls::Thin, true) => GLYPH_LINES,
        };
        Self { size: grid.size(), rungs }
    }

    /// The nearest zoom that shows the whole maze.
    pub fn fit(self, room: Room) -> Zoom {
        let room = (2 * u32::from(room.width.max(1)), 2 * u32::from(room.height.max(1)));
        let fits = |zoom: &&Zoom| {
            let (width, height) = zoom.extent(self.size);
            width <= room.0.into() && height <= room.1.into()
        };
        self.rungs.iter().rev().find(fits).copied().unwrap_or_else(|| {
            let min = self.rungs[0];
            let span = self
                .size
                .width()
                .div_ceil(room.0 / min.width)
                .max(self.size.height().div_ceil(room.1 / min.height));
            Zoom { span, ..min }
        })
    }

    fn all(self) -> impl DoubleEndedIterator<Item = Zoom> {
        let spans = (0..28).rev().flat_map(|power| [3 << power, 2 << power]);
        spans.map(move |span| Zoom { span, ..self.rungs[0] }).chain(self.rungs.iter().copied())
    }

    pub fn nearer(self, zoom: Zoom) -> Zoom {
        self.all().find(|rung| rung.magnification() > zoom.magnification()).unwrap_or(zoom)
    }

    pub fn further(self, zoom: Zoom) -> Zoom {
        self.all().rfind(|rung| rung.magnification() < zoom.magnification()).unwrap_or(zoom)
    }
}
