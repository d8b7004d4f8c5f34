//! Where everything is on screen. Drawing and the mouse both go by it.

use ratatui::layout::{Margin, Position, Rect, Size};

use super::app::{App, PanelChoice};
use crate::paint::{Arrangement, Timeline};

const PANEL_WIDTH: u16 = 27;

pub(super) struct Layout {
    pub header: Rect,
    pub panes: Arrangement,
    pub panel: Option<Rect>,
    /// For the legend, or a message in its place.
    pub notice: Rect,
    pub status: Rect,
    pub timeline: Timeline,
    pub footer: Rect,
}

impl Layout {
    pub fn of(app: &App) -> Self {
        let Size { width, height } = app.size;
        // Each strip appears once the screen is tall enough, the most needed first.
        let from = |least: u16| u16::from(height >= least);
        let mut rest = Rect::new(0, 0, width, height).inner(Margin::new(u16::from(width >= 40), 0));
        let mut take_bottom = |rows: u16| {
            rest.height -= rows;
            Rect { y: rest.bottom(), height: rows, ..rest }
        };
        let (footer, transport, notice) =
            (take_bottom(from(6)), take_bottom(from(2) + from(16)), take_bottom(from(10)));
        let header = Rect { height: from(13), ..rest };
        let body = Rect::new(0, header.bottom(), width, rest.height - header.height);

        let length = app.length();
        let digits = length.checked_ilog10().unwrap_or(0) as u16 + 1;
        let status = Rect { width: (14 + 2 * digits).max(20).min(transport.width), ..transport };
        let track = Rect { x: status.right(), width: transport.width - status.width, ..transport };

        let arrange = |area| {
            Arrangement::new(
                area,
                app.panes.iter().len(),
                app.maze.grid().size(),
                app.ladder(),
                app.camera,
            )
        };
        let whole = arrange(body);
        let beside = (width >= 2 * PANEL_WIDTH)
            .then(|| arrange(Rect { width: width - PANEL_WIDTH - 1, ..body }));
        let beside = beside.filter(|beside| match app.panel {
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
        let timeline = Timeline { area: track, clock: app.clock, length };
        Self { header, panes: beside.unwrap_or(whole), panel, notice, status, timeline, footer }
    }

    /// The pane whose maze is at `at`.
    pub fn pane_at(&self, at: Position) -> Option<usize> {
        self.panes.panes.iter().position(|pane| pane.view.area.contains(at))
    }
}
