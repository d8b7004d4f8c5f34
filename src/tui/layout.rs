//! Where everything is on screen. Drawing and the mouse both go by it.

use ratatui::layout::{Constraint, Margin, Position, Rect, Size};

use crate::paint::{Arrangement, Choice, Detail, Timeline};
use crate::replay::Clock;

const PANEL_WIDTH: u16 = 27;

pub(super) struct Layout {
    pub header: Rect,
    pub panes: Arrangement,
    pub panel: Option<Rect>,
    /// For the legend, a notice or a lesson.
    pub legend: Rect,
    /// For the status and the timeline.
    pub transport: Rect,
    pub footer: Rect,
}

/// The bars around the panes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Chrome {
    Full,
    /// With the tour's text in place of the legend and the sparkline.
    Lesson,
    /// Only the timeline and the keys, where that lets the maze show its walls.
    Spare,
}

impl Layout {
    /// `arrange` lays out the panes in an area.
    pub fn new(
        screen: Size,
        chrome: Chrome,
        panel: Choice,
        arrange: impl Fn(Rect) -> Arrangement,
    ) -> Self {
        let has_walls = |layout: &Self| layout.panes.fit.1 > Detail::Overview;
        let full = Self::with(chrome, screen, panel, &arrange);
        let spare = (!has_walls(&full) && chrome == Chrome::Full)
            .then(|| Self::with(Chrome::Spare, screen, panel, &arrange));
        spare.filter(has_walls).unwrap_or(full)
    }

    fn with(
        chrome: Chrome,
        Size { width, height }: Size,
        panel: Choice,
        arrange: impl Fn(Rect) -> Arrangement,
    ) -> Self {
        // Each bar appears once the screen is tall enough, the most needed first.
        let from = |min: u16| u16::from(height >= min);
        let extra = |min: u16| from(min) * u16::from(chrome == Chrome::Full);
        let lesson = 3 * from(10) * u16::from(chrome == Chrome::Lesson);
        let mut rest = Rect::new(0, 0, width, height).inner(Margin::new(u16::from(width >= 40), 0));
        let mut take_bottom = |rows: u16| {
            rest.height -= rows;
            Rect { y: rest.bottom(), height: rows, ..rest }
        };
        let (footer, transport, legend) = (
            take_bottom(from(6)),
            take_bottom(from(2) + extra(16)),
            take_bottom(extra(10) + lesson),
        );
        let header = Rect { height: from(13) * u16::from(chrome != Chrome::Spare), ..rest };
        let body = Rect::new(0, header.bottom(), width, rest.height - header.height);

        let makes_room = panel == Choice::Shown && width >= 2 * PANEL_WIDTH;
        let panes =
            arrange(Rect { width: if makes_room { width - PANEL_WIDTH } else { width }, ..body });
        let bounds = panes.bounds();
        let panel = (panel != Choice::Hidden
            && chrome != Chrome::Lesson
            && width.saturating_sub(bounds.right()) >= PANEL_WIDTH)
            .then(|| {
                let height = bounds.height.max(16).min(body.height);
                Rect::new(
                    bounds.right() + 2,
                    bounds.y.min(body.bottom() - height),
                    PANEL_WIDTH - 2,
                    height,
                )
            });
        Self { header, panes, panel, legend, transport, footer }
    }

    /// The status takes the room that the clock's numbers need, and the timeline has the rest.
    pub fn split_transport(&self, clock: Clock, length: u32) -> (Rect, Timeline) {
        let (whole, digits) = (self.transport, length.max(1).ilog10() as u16 + 1);
        let label = if whole.height > 1 && whole.width >= 70 { 9 } else { 0 };
        let widths = [
            Constraint::Length((14 + 2 * digits).max(20)),
            Constraint::Fill(1),
            Constraint::Length(label),
        ];
        let [status, area, label] = ratatui::layout::Layout::horizontal(widths).areas(whole);
        (status, Timeline { area, label, clock, length })
    }

    /// The pane whose maze is at `at`.
    pub fn pane_at(&self, at: Position) -> Option<usize> {
        self.panes.panes.iter().position(|pane| pane.view.area.contains(at))
    }
}
