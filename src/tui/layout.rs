//! Where everything is on screen. Drawing and the mouse both go by it.

use ratatui::layout::{Margin, Position, Rect, Size};

use crate::paint::{Arrangement, Timeline};
use crate::replay::Clock;

const PANEL_WIDTH: u16 = 27;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PanelChoice {
    WhereItFits,
    Shown,
    Hidden,
}

pub(super) struct Layout {
    pub header: Rect,
    pub panes: Arrangement,
    pub panel: Option<Rect>,
    /// For the legend, or a message in its place.
    pub notice: Rect,
    /// For the status and the timeline.
    pub transport: Rect,
    pub footer: Rect,
}

impl Layout {
    /// `arrange` lays out the panes in an area.
    pub fn new(
        Size { width, height }: Size,
        panel: PanelChoice,
        arrange: impl Fn(Rect) -> Arrangement,
    ) -> Self {
        // Each strip appears once the screen is tall enough, the most needed first.
        let from = |min: u16| u16::from(height >= min);
        let mut rest = Rect::new(0, 0, width, height).inner(Margin::new(u16::from(width >= 40), 0));
        let mut take_bottom = |rows: u16| {
            rest.height -= rows;
            Rect { y: rest.bottom(), height: rows, ..rest }
        };
        let (footer, transport, notice) =
            (take_bottom(from(6)), take_bottom(from(2) + from(16)), take_bottom(from(10)));
        let header = Rect { height: from(13), ..rest };
        let body = Rect::new(0, header.bottom(), width, rest.height - header.height);
        let whole = arrange(body);
        let beside = (width >= 2 * PANEL_WIDTH)
            .then(|| arrange(Rect { width: width - PANEL_WIDTH - 1, ..body }));
        let beside = beside.filter(|beside| match panel {
            PanelChoice::WhereItFits => beside.fit == whole.fit && width >= 100,
            PanelChoice::Shown => true,
            PanelChoice::Hidden => false,
        });
        let panel = beside.as_ref().map(|beside| {
            let panes = beside.bounds();
            let height = panes.height.max(16).min(body.height);
            let x = (panes.right() + 3).min(width - PANEL_WIDTH + 1);
            Rect::new(x, panes.y.min(body.bottom() - height), PANEL_WIDTH - 2, height)
        });
        Self { header, panes: beside.unwrap_or(whole), panel, notice, transport, footer }
    }

    /// The status takes the room that the clock's numbers need, and the timeline has the rest.
    pub fn split_transport(&self, clock: Clock, length: u32) -> (Rect, Timeline) {
        let (whole, digits) = (self.transport, length.max(1).ilog10() as u16 + 1);
        let status = Rect { width: (14 + 2 * digits).max(20).min(whole.width), ..whole };
        let area = Rect { x: status.right(), width: whole.width - status.width, ..whole };
        (status, Timeline { area, clock, length })
    }

    /// The pane whose maze is at `at`.
    pub fn pane_at(&self, at: Position) -> Option<usize> {
        self.panes.panes.iter().position(|pane| pane.view.area.contains(at))
    }
}
