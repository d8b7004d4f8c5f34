//! Side by side or stacked: whichever draws the maze larger.

use ratatui::layout::{Offset, Rect, Size as Room};

use super::{Camera, Ladder, View, Zoom};
use crate::maze::Size;

const GUTTER: u16 = 2;
/// Text may be this wide beside a narrower maze.
const TEXT_WIDTH: u16 = 78;

#[derive(Clone, Copy, Debug)]
pub(crate) struct PaneArea {
    pub title: Rect,
    pub view: View,
    pub caption: Rect,
}

#[derive(Clone, Debug)]
pub(crate) struct Arrangement {
    pub panes: Vec<PaneArea>,
    /// The zoom that fits the whole maze.
    pub fit: Zoom,
    /// The most that a pane's maze can take up.
    pub room: Room,
}

/// One way to divide an area among panes.
#[derive(Clone, Copy)]
struct Division {
    columns: u16,
    rows: u16,
    slot: Room,
    title_rows: u16,
    caption_rows: u16,
}

impl Division {
    fn new(area: Rect, panes: u16, columns: u16) -> Self {
        let rows = panes.div_ceil(columns);
        let slot = Room::new(
            area.width.saturating_sub(GUTTER * (columns - 1)) / columns,
            area.height / rows,
        );
        let title_rows = if slot.width >= 72 { 1 } else { 2 };
        let caption_rows = match slot.width {
            0..30 => 4,
            30..60 => 3,
            _ => 2,
        };
        Self {
            columns,
            rows,
            slot,
            title_rows: title_rows.min(slot.height / 2),
            caption_rows: caption_rows.min(slot.height.saturating_sub(3) / 3),
        }
    }

    /// A wide pane can spare a line of its caption, where that makes the maze larger.
    fn tightened(self) -> Self {
        let is_wide = self.title_rows == 1 && self.caption_rows == 2;
        Self { caption_rows: self.caption_rows - u16::from(is_wide), ..self }
    }

    fn room(self) -> Room {
        Room::new(self.slot.width, self.slot.height - self.title_rows - self.caption_rows)
    }
}

impl Arrangement {
    pub fn new(area: Rect, panes: usize, size: Size, ladder: Ladder, camera: Camera) -> Self {
        let panes = panes.max(1) as u16;
        // Among equals the last wins: side by side, with whole captions.
        let divisions = [1, panes, 2.min(panes)].map(|columns| Division::new(area, panes, columns));
        let merit = |division: &Division| {
            // Positive floats order as their bits do.
            (division.slot.width >= 32, ladder.fit(division.room()).magnification().to_bits())
        };
        let candidates = divisions.map(Division::tightened).into_iter().chain(divisions);
        let division = candidates.max_by_key(merit).unwrap_or(divisions[0]);

        let fit = ladder.fit(division.room());
        let zoom =
            camera.zoom.filter(|zoom| zoom.magnification() > fit.magnification()).unwrap_or(fit);
        let maze = zoom.footprint(size, division.room());
        let spare = division.room().height - maze.height;
        let (breath, extra) = (u16::from(spare >= 3), spare.min(1));
        let pane = Room::new(
            maze.width.max(
                TEXT_WIDTH
                    .min(division.slot.width.saturating_sub(u16::from(division.slot.width > 40))),
            ),
            division.title_rows + maze.height + breath + division.caption_rows + extra,
        );
        let left = area.x
            + (area.width - (division.columns * (pane.width + GUTTER) - GUTTER).min(area.width))
                / 2;
        let top = area.y + (area.height - division.rows * pane.height) / 2;

        let place = |index: u16| {
            let (x, y) = (
                left + index % division.columns * (pane.width + GUTTER),
                top + index / division.columns * pane.height,
            );
            let title = Rect::new(x, y, pane.width, division.title_rows);
            let picture = Rect::new(
                x + (pane.width - maze.width) / 2,
                title.bottom(),
                maze.width,
                maze.height,
            );
            let caption =
                Rect::new(x, picture.bottom() + breath, pane.width, division.caption_rows + extra);
            let view = View::new(picture.intersection(area), zoom, size, camera.centre);
            PaneArea { title: title.intersection(area), view, caption: caption.intersection(area) }
        };
        Self { panes: (0..panes).map(place).collect(), fit, room: division.room() }
    }

    pub fn shift(&mut self, by: Offset) {
        for pane in &mut self.panes {
            (pane.title, pane.view.area, pane.caption) =
                (pane.title.offset(by), pane.view.area.offset(by), pane.caption.offset(by));
        }
    }

    /// The smallest rectangle around all the panes.
    pub fn bounds(&self) -> Rect {
        self.panes
            .iter()
            .map(|pane| pane.title.union(pane.view.area).union(pane.caption))
            .reduce(Rect::union)
            .unwrap_or_default()
    }
}
