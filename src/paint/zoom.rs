//! The sizes at which a cell can be drawn.

use ratatui::layout::Size as Room;

use crate::maze::{Grid, Size, Walls};

/// What a maze is drawn with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Medium {
    /// Coloured halves and quarters of characters.
    Blocks,
    /// Halves alone, and no underlines, for the fonts of a 16-colour console.
    Halves,
    /// Whole characters that need no colour.
    Glyphs,
    /// Nodes and edges, in line-drawing characters.
    Graph,
    /// With the size of a character in pixels.
    Pixels(u32, u32),
}

impl Medium {
    /// Lengths on screen are in dots, the finest that a medium can draw. This is a character's size.
    pub(super) fn dots(self) -> (u32, u32) {
        if let Self::Pixels(width, height) = self { (width, height) } else { (2, 2) }
    }

    pub fn is_pixels(self) -> bool {
        matches!(self, Self::Pixels(..))
    }
}

/// A maze is drawn as rows of units. Close up, a unit is a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Zoom {
    /// The size of a unit.
    pub(super) width: u32,
    pub(super) height: u32,
    /// Cells from one unit to the next. It is over 1 in an overview, and under 1 where a unit is a
    /// pixel and a cell is between one and three of them.
    pub stride: f64,
    /// How much of a unit's left and top is its thin wall, or 0 if none is drawn.
    pub(super) wall: (u32, u32),
    /// The room on each side of the maze, across and down.
    pub(super) margin: (u32, u32),
}

/// How much a zoom shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    Overview,
    Walls,
    Numbers,
}

impl Zoom {
    /// A cell with an even number of rows is set half a row down, so that its label is in its middle.
    const fn cell(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            stride: 1.0,
            wall: (0, 0),
            margin: (0, height.is_multiple_of(4) as u32),
        }
    }

    const fn walled(width: u32, height: u32, wall: (u32, u32)) -> Self {
        Self { width, height, stride: 1.0, wall, margin: (0, 0) }
    }

    const fn plain(width: u32, height: u32) -> Self {
        Self::walled(width, height, (0, 0))
    }

    /// Each row of text is a row of cells, and a wall below one is its underline.
    const fn ruled(width: u32) -> Self {
        Self::walled(width, 2, (2, 2))
    }

    /// About `scale` pixels to a cell. Whole pixels are sharper, and are used unless they waste much room.
    fn pixels(scale: f64, walls: Walls) -> Self {
        let side = scale.min(96.0) as u32;
        let wall = if walls == Walls::Thin && side >= 3 { side.div_ceil(7) } else { 0 };
        let stride = if side >= 3 || f64::from(side) > 0.85 * scale { 1.0 } else { 1.0 / scale };
        let side = if stride == 1.0 { side } else { 1 };
        Self { width: side, height: side, stride, wall: (wall, wall), margin: (2, 2) }
    }

    pub(super) fn is_ruled(self) -> bool {
        self.wall.1 == self.height
    }

    /// Whether a unit is exactly one cell.
    pub(super) fn is_cells(self) -> bool {
        self.stride == 1.0
    }

    /// How many units cover so many cells.
    pub(super) fn units(self, cells: u32) -> u32 {
        (f64::from(cells) / self.stride - 1e-6).ceil() as u32
    }

    /// The whole maze, in dots.
    pub(super) fn extent(self, size: Size) -> (i64, i64) {
        let along = |cells, unit: u32, wall: u32, margin: u32| {
            i64::from(self.units(cells)) * i64::from(unit) + i64::from(wall + 2 * margin)
        };
        (
            along(size.width(), self.width, self.wall.0, self.margin.0),
            along(size.height(), self.height, self.wall.1, self.margin.1),
        )
    }

    /// Orders zooms from far to near.
    pub fn magnification(self) -> f64 {
        f64::from(self.width * self.height) / self.stride.powi(2)
    }
}

const BLOCKS: &[Zoom] = &[
    Zoom::cell(2, 1),
    Zoom::cell(2, 2),
    Zoom::cell(3, 2),
    Zoom::cell(4, 2),
    Zoom::cell(6, 2),
    Zoom::cell(8, 4),
    Zoom::cell(12, 6),
    Zoom::cell(16, 8),
    Zoom::cell(20, 10),
];
const THIN_BLOCKS: &[Zoom] = &[
    Zoom::cell(2, 1),
    Zoom::walled(2, 2, (1, 1)),
    Zoom::walled(3, 2, (1, 1)),
    Zoom::walled(4, 2, (2, 1)),
    Zoom::ruled(6),
    Zoom::ruled(8),
    Zoom::walled(8, 4, (2, 1)),
    Zoom::walled(12, 6, (2, 1)),
    Zoom::walled(16, 8, (2, 1)),
];
const GLYPHS: &[Zoom] = &[
    Zoom::plain(2, 2),
    Zoom::plain(4, 2),
    Zoom::plain(6, 2),
    Zoom::plain(8, 4),
    Zoom::plain(12, 6),
    Zoom::plain(16, 8),
];
const THIN_GLYPHS: &[Zoom] = &[
    Zoom::plain(2, 2),
    Zoom::ruled(4),
    Zoom::ruled(8),
    Zoom::walled(8, 4, (2, 2)),
    Zoom::walled(16, 8, (2, 2)),
];
const PIXELS: &[f64] = &[1.0, 2.0, 3.0, 5.0, 8.0, 12.0, 18.0, 27.0, 40.0, 60.0, 96.0];

/// The zooms that suit one maze and medium, from far to near.
#[derive(Clone, Copy)]
pub(crate) struct Ladder {
    pub size: Size,
    pub medium: Medium,
    walls: Walls,
    has_unseen_walls: bool,
}

impl Ladder {
    pub fn new(grid: &Grid, medium: Medium) -> Self {
        Self {
            size: grid.size(),
            medium,
            walls: grid.walls(),
            has_unseen_walls: grid.unseen_walls() > 0,
        }
    }

    /// The nearest zoom that shows the whole maze.
    pub fn fit(self, room: Room) -> Zoom {
        let (across, down) = self.medium.dots();
        let room = (across * u32::from(room.width.max(1)), down * u32::from(room.height.max(1)));
        let fits = |zoom: &Zoom| {
            let (width, height) = zoom.extent(self.size);
            width <= room.0.into() && height <= room.1.into()
        };
        if self.medium.is_pixels() {
            // The margins and the last thin wall take a little of the room.
            let scale = |room: u32, cells: u32, spare: u32| {
                f64::from(room.saturating_sub(spare).max(1)) / f64::from(cells)
            };
            let sparing = |spare| {
                Zoom::pixels(
                    scale(room.0, self.size.width(), spare).min(scale(
                        room.1,
                        self.size.height(),
                        spare,
                    )),
                    self.walls,
                )
            };
            return (4..20).map(sparing).find(fits).unwrap_or(sparing(20));
        }
        self.rungs().rev().find(fits).unwrap_or_else(|| {
            let min = self.overview(1);
            self.overview(
                self.size
                    .width()
                    .div_ceil(room.0 / min.width)
                    .max(self.size.height().div_ceil(room.1 / min.height)),
            )
        })
    }

    pub fn detail(self, zoom: Zoom) -> Detail {
        let has_walls = match (self.medium, self.walls) {
            (Medium::Graph, _) => zoom.width >= 4,
            (_, Walls::Thin) => zoom.wall != (0, 0),
            (_, Walls::Blocks) => true,
        };
        match has_walls && zoom.stride <= 1.0 {
            true if zoom.width >= 6 && !self.medium.is_pixels() => Detail::Numbers,
            true => Detail::Walls,
            false => Detail::Overview,
        }
    }

    /// The furthest zoom at which walls are easy to see.
    pub fn for_walls(self) -> Option<Zoom> {
        self.rungs().find(|&zoom| self.detail(zoom) >= Detail::Walls && zoom.width >= 4)
    }

    pub fn nearer(self, zoom: Zoom) -> Zoom {
        self.all().find(|rung| rung.magnification() > 1.3 * zoom.magnification()).unwrap_or(zoom)
    }

    pub fn further(self, zoom: Zoom) -> Zoom {
        self.all().rfind(|rung| 1.3 * rung.magnification() < zoom.magnification()).unwrap_or(zoom)
    }

    fn all(self) -> impl DoubleEndedIterator<Item = Zoom> {
        let spans = (0..28).rev().flat_map(|power| [3 << power, 2 << power]);
        spans.map(move |span| self.overview(span)).chain(self.rungs())
    }

    fn overview(self, span: u32) -> Zoom {
        Zoom { stride: span.into(), ..self.rungs().next().expect("a ladder has rungs") }
    }

    fn rungs(self) -> impl DoubleEndedIterator<Item = Zoom> {
        let (characters, pixels): (&[Zoom], &[f64]) = match (self.medium, self.walls) {
            (Medium::Pixels(..), _) => (&[], PIXELS),
            (Medium::Graph, _) | (Medium::Glyphs, Walls::Blocks) => (GLYPHS, &[]),
            (Medium::Glyphs, Walls::Thin) => (THIN_GLYPHS, &[]),
            (Medium::Blocks | Medium::Halves, Walls::Blocks) => (BLOCKS, &[]),
            (Medium::Blocks | Medium::Halves, Walls::Thin) => (THIN_BLOCKS, &[]),
        };
        // A character has two colours, so it cannot hold a post, an unseen wall and a cell.
        let is_drawable = move |zoom: &Zoom| match self.medium {
            Medium::Halves => zoom.wall.0 != 1 && !zoom.is_ruled(),
            _ => zoom.wall.0 != 1 || !self.has_unseen_walls,
        };
        characters
            .iter()
            .copied()
            .filter(is_drawable)
            .chain(pixels.iter().map(move |&scale| Zoom::pixels(scale, self.walls)))
    }
}
