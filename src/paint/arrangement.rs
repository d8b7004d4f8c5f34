//! Dividing an area among panes. The maze gets the room first, and the words get what is left.

use ratatui::layout::{Margin, Rect, Size as Room};

use super::{Camera, Detail, Ladder, View, Zoom};

/// Text may be this wide beside a narrower maze.
const TEXT_WIDTH: u16 = 78;
/// A bound on a picture's memory, however large the terminal says that it is.
const MAX_DOTS: u32 = 4096;
/// The width of a caption that stands beside its maze.
const SIDE_WIDTH: u16 = 40;
const CODE_ROWS: u16 = 5;

#[derive(Clone, Copy, Debug)]
pub(crate) struct PaneArea {
    pub title: Rect,
    pub view: View,
    /// The view's area and any rulers, which are above it and to its left.
    pub picture: Rect,
    pub caption: Rect,
    /// How many of its last rows are for the pseudocode.
    pub code_rows: u16,
}

/// Whether to show something that takes room from the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    WhereItFits,
    Shown,
    Hidden,
}

#[derive(Clone, Debug)]
pub(crate) struct Arrangement {
    pub panes: Vec<PaneArea>,
    /// The zoom that fits the whole maze, and how much that shows.
    pub fit: (Zoom, Detail),
    /// The most that a pane's maze can take up.
    pub room: Room,
}

/// Where the caption goes, from the least wanted to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Caption {
    None,
    Beside,
    /// On one line of a wide pane.
    Short,
    Below,
}

/// One way to divide an area among panes.
#[derive(Clone, Copy)]
struct Division {
    columns: u16,
    rows: u16,
    gutter: u16,
    slot: Room,
    caption: Caption,
    rulers: Room,
    code_rows: u16,
    /// The most that a maze may take up.
    max: Room,
}

impl Division {
    fn all(area: Rect, panes: u16, ladder: Ladder, code: Choice) -> Vec<Self> {
        let digits = ladder.size.last().y.max(1).ilog10() as u16 + 1;
        let rulers = Room::new(digits + u16::from(!ladder.medium.is_pixels() || digits == 1), 1);
        let (across, down) = ladder.medium.dots();
        let max = Room::new((MAX_DOTS / across) as u16, (MAX_DOTS / down) as u16);
        let mut divisions = Vec::new();
        let wide = if area.width >= 50 * panes.min(2) { 4 } else { 2 };
        for (columns, gutter) in
            [(1, 0), (panes, 1), (panes, 2), (panes, wide), (2.min(panes), 2), (2.min(panes), wide)]
        {
            let rows = panes.div_ceil(columns);
            let slot = Room::new(
                area.width.saturating_sub(gutter * (columns - 1)) / columns,
                area.height / rows,
            );
            for caption in [Caption::None, Caption::Beside, Caption::Short, Caption::Below] {
                let is_possible = match caption {
                    Caption::Beside => slot.width >= 2 * SIDE_WIDTH,
                    Caption::Short => slot.width >= 72 && !ladder.medium.is_pixels(),
                    Caption::None | Caption::Below => true,
                };
                let choices = [Room::ZERO, rulers]
                    .into_iter()
                    .take(if slot.height >= 10 && slot.width >= 20 { 2 } else { 1 });
                divisions.extend(choices.filter(|_| is_possible).map(|rulers| Self {
                    columns,
                    rows,
                    gutter,
                    slot,
                    caption,
                    rulers,
                    code_rows: 0,
                    max,
                }));
            }
        }
        let has_room = |division: &&Self| {
            code != Choice::Hidden
                && division.caption == Caption::Below
                && division.room().height > CODE_ROWS + 2
        };
        let with_code: Vec<_> = divisions
            .iter()
            .filter(has_room)
            .map(|&division| Self { code_rows: CODE_ROWS, ..division })
            .collect();
        [divisions, with_code].concat()
    }

    fn title_rows(self) -> u16 {
        let wanted = if self.slot.width >= 56 || self.caption == Caption::None { 1 } else { 2 };
        wanted.min(self.slot.height / 2)
    }

    fn caption_rows(self) -> u16 {
        let wanted = match (self.caption, self.slot.width) {
            (Caption::None | Caption::Beside, _) => 0,
            (Caption::Short, _) => 1,
            (Caption::Below, 0..30) => 4,
            (Caption::Below, 30..60) => 3,
            (Caption::Below, _) => 2,
        };
        wanted.min(self.slot.height.saturating_sub(3) / 3)
    }

    fn side(self) -> u16 {
        if self.caption == Caption::Beside { SIDE_WIDTH } else { 0 }
    }

    fn room(self) -> Room {
        let words = self.title_rows() + self.caption_rows() + self.code_rows;
        Room::new(
            (self.slot.width - self.rulers.width - self.side()).min(self.max.width),
            (self.slot.height - self.rulers.height - words).min(self.max.height),
        )
    }

    /// Compared in order: walls before a caption, a caption before numbers, and so on.
    fn merit(self, ladder: Ladder, code: Choice) -> impl Ord {
        let fit = ladder.fit(self.room());
        let (detail, has_rulers) = (ladder.detail(fit), self.rulers.height > 0);
        let has_code = self.code_rows > 0;
        let has_numbers = detail == Detail::Numbers || ladder.medium.is_pixels() && fit.width >= 22;
        let needs = (
            has_code && code == Choice::Shown,
            detail.min(Detail::Walls),
            self.caption > Caption::None,
            detail,
            self.caption > Caption::Beside,
        );
        // Pixels always gain a little from more room, which is not worth the rulers or the gutter.
        let frills = ladder.medium.is_pixels().then_some((has_rulers, self.gutter != 1));
        // Side by side is easier to compare, and is worth a slightly smaller maze.
        let bonus = if self.rows == 1 { 1.6 } else { 1.0 };
        // Positive floats order as their bits do.
        (
            needs,
            self.slot.width >= 24,
            frills,
            has_code && has_numbers,
            (fit.magnification() * bonus).to_bits(),
            self.caption,
            has_rulers,
            self.gutter,
        )
    }
}

impl Arrangement {
    pub fn new(area: Rect, panes: usize, ladder: Ladder, camera: Camera, code: Choice) -> Self {
        let (panes, area) = (
            panes.max(1) as u16,
            area.inner(Margin::new(u16::from(ladder.medium.is_pixels() && area.width > 2), 0)),
        );
        let divisions = Division::all(area, panes, ladder, code).into_iter();
        let division = divisions
            .max_by_key(|division| division.merit(ladder, code))
            .expect("there is always a division");
        let Division { columns, rows, gutter, slot, rulers, .. } = division;

        let (room, fit) = (division.room(), ladder.fit(division.room()));
        let zoom = camera
            .zoom
            .filter(|&(medium, zoom)| {
                medium == ladder.medium && zoom.magnification() > fit.magnification()
            })
            .map_or(fit, |(_, zoom)| zoom);
        let maze = View::footprint(ladder, zoom, room);
        let picture = Room::new(rulers.width + maze.width, rulers.height + maze.height);
        // Spare rows go first to a narrow caption, then to the code, the title and a gap.
        let mut spare = if division.side() > 0 { 0 } else { room.height - maze.height };
        let mut take = |wanted: u16| {
            let rows = wanted.min(spare);
            spare -= rows;
            rows
        };
        let caption_rows = division.caption_rows()
            + take(u16::from(slot.width < 72 || division.caption_rows() < 2));
        let code_rows = division.code_rows
            + take(if code == Choice::Hidden { 0 } else { CODE_ROWS - division.code_rows });
        let (title_rows, gap) = (division.title_rows() + take(2 - division.title_rows()), take(1));
        let caption_rows = caption_rows + code_rows + take(u16::from(code_rows > 0));
        let pane = Room::new(
            (picture.width + division.side()).max(
                (if ladder.medium.is_pixels() { 64 } else { TEXT_WIDTH })
                    .min(slot.width - u16::from(slot.width > 40)),
            ),
            title_rows + picture.height + gap + caption_rows,
        );
        let left =
            area.x + (area.width - (columns * (pane.width + gutter) - gutter).min(area.width)) / 2;
        let top = area.y + (area.height - rows * pane.height) / 2;

        let place = |index: u16| {
            let (x, y) = (
                left + index % columns * (pane.width + gutter),
                top + index / columns * pane.height,
            );
            let title = Rect::new(x, y, pane.width, title_rows);
            let indent = (pane.width - picture.width - division.side()) / 2;
            let picture = Rect::new(x + indent, title.bottom(), picture.width, picture.height);
            let caption = match division.caption {
                Caption::Beside => {
                    Rect::new(picture.right() + 2, picture.y + 1, SIDE_WIDTH - 2, picture.height)
                }
                _ => Rect::new(x, picture.bottom() + gap, pane.width, caption_rows),
            };
            let inside = Rect::new(
                picture.x + rulers.width,
                picture.y + rulers.height,
                maze.width,
                maze.height,
            );
            let [title, picture, caption, inside] =
                [title, picture, caption, inside].map(|part| part.intersection(area));
            PaneArea {
                title,
                view: View::new(inside, ladder, zoom, camera.centre),
                picture,
                caption,
                code_rows: if division.side() > 0 && code != Choice::Hidden {
                    caption.height.saturating_sub(6)
                } else {
                    code_rows.min(caption.height)
                },
            }
        };
        Self { panes: (0..panes).map(place).collect(), fit: (fit, ladder.detail(fit)), room }
    }

    /// The smallest rectangle around all the panes.
    pub fn bounds(&self) -> Rect {
        let parts = self.panes.iter().flat_map(|pane| [pane.picture, pane.caption]);
        parts.fold(self.panes[0].title, Rect::union)
    }
}
