//! Each run's queue, heap or stack, next in line first.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding, Row, Table, Widget};

use crate::paint::Stage;

pub(super) struct Panel<'a>(pub &'a Stage<'a>);

impl Widget for Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Stage { panes, theme, cursor, .. } = self.0;
        let runs: Vec<_> =
            panes.iter().filter_map(|pane| Some((pane.name.as_str(), pane.snapshot()?))).collect();
        let areas = Layout::vertical(runs.iter().map(|_| Constraint::Fill(1))).split(area);
        let row = |left: String, right: String| {
            Row::new([Line::from(left), Line::from(right).right_aligned()])
        };
        for ((name, at), &area) in runs.into_iter().zip(areas.iter()) {
            let Some(listing) =
                at.listing(area.height.into()).filter(|listing| !listing.rows.is_empty())
            else {
                continue;
            };
            let points =
                listing.rows.iter().map(|&(cell, _)| at.grid().point(cell).to_string().len());
            let widths =
                [Constraint::Length(points.fold(4, usize::max) as u16), Constraint::Fill(1)];
            let rows = listing.rows.into_iter().map(|(cell, value)| {
                let style =
                    if *cursor == Some(cell) { theme.accent().bold() } else { Style::new() };
                row(at.grid().point(cell).to_string(), value).style(style)
            });
            let title =
                vec![name.bold(), Span::styled(format!(" {}", listing.title), theme.accent())];
            Table::new(rows, widths)
                .header(row("cell".to_owned(), listing.column.to_owned()).style(theme.muted()))
                .block(Block::new().title(title).padding(Padding::new(0, 1, 0, 1)))
                .render(area, buffer);
        }
    }
}
