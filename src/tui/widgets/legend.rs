//! What the colours mean, after a warning if the walls do not show.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::paint::{Detail, Ink, Stage, View};

pub(super) struct Legend<'a> {
    pub stage: &'a Stage<'a>,
    pub view: &'a View,
}

impl Widget for Legend<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let is_overview = self.view.detail == Detail::Overview;
        let warning = if is_overview {
            "Too large to show every wall: F zooms in and follows.   "
        } else {
            ""
        };
        let mut line = Line::from_iter([Span::styled(warning, self.stage.theme.ink(Ink::Warning))]);
        line.extend(self.stage.legend_line(area.width.saturating_sub(warning.len() as u16)));
        (if line.width() <= area.width.into() { line.centered() } else { line })
            .render(area, buffer);
    }
}
