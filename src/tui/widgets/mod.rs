//! Drawing the app, a widget to a region. Nothing here changes it.

mod ascii;
mod dialog;
mod footer;
mod header;
mod help;
mod minimap;
mod panel;
mod status;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::app::App;
use crate::paint::{Charset, legend};
use crate::words::printable;
use dialog::DialogBox;
use footer::Footer;
use header::Header;
use minimap::Minimap;
use panel::Panel;
use status::Status;

impl Widget for &App {
    fn render(self, screen: Rect, buffer: &mut Buffer) {
        let App { race, playback, viewport, editor, file, .. } = self;
        let (layout, stage, theme) = (viewport.layout(race), self.stage(), &viewport.theme);
        let (panes, grid) = (&layout.panes.panes, race.board().grid());
        Header { file, editor, viewport, grid, view: &panes[0].view }.render(layout.header, buffer);
        for (index, area) in panes.iter().enumerate() {
            stage.paint_maze(buffer, &area.view, index);
            stage.paint_words(buffer, area, index);
        }
        let view = &panes[panes.len() - 1].view;
        Minimap { view, size: grid.size(), theme }.render(view.area, buffer);
        if let Some(area) = layout.panel {
            Panel(&stage).render(area, buffer);
        }
        let notice =
            self.notice.as_ref().map(|notice| Line::styled(printable(notice), theme.warning()));
        let line = notice.unwrap_or_else(|| legend(&stage, layout.notice.width));
        let fits = line.width() <= layout.notice.width.into();
        (if fits { line.centered() } else { line }).render(layout.notice, buffer);

        let (status, timeline) = layout.split_transport(playback.clock, playback.length(race));
        Status { playback, race, theme }.render(status, buffer);
        timeline.paint(buffer, &stage, playback.time(race));
        Footer { playback, race, editor, theme }.render(layout.footer, buffer);
        if let Some(dialog) = &self.dialog {
            DialogBox { dialog, race, theme }.render(screen, buffer);
        }
        if theme.charset == Charset::Ascii {
            ascii::transliterate(buffer);
        }
    }
}

/// Shown while the maze is being read, with how long that has taken.
pub(super) struct Loading(pub Duration);

impl Widget for Loading {
    fn render(self, screen: Rect, buffer: &mut Buffer) {
        let text = format!("Reading the maze... {:.1} s. Press q to quit.", self.0.as_secs_f64());
        Line::from(text)
            .centered()
            .render(Rect { y: screen.height / 2, height: 1, ..screen }, buffer);
    }
}
