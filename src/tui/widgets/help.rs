//! Every key, in one or two columns.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use crate::paint::Theme;
use crate::tui::keys::{BINDINGS, Binding};

const COLUMN: u16 = 36;

pub(super) struct Help {
    entries: Vec<Line<'static>>,
    columns: u16,
    scroll: usize,
}

impl Help {
    pub fn new(theme: &Theme, width: u16, scroll: usize) -> Self {
        let entry = |binding: &Binding| {
            Line::from(vec![
                Span::styled(format!(" {:9}", binding.label), theme.accent().bold()),
                binding.help.into(),
            ])
        };
        let groups = BINDINGS.chunk_by(|one, next| one.group == next.group);
        let entries = groups.flat_map(|group| {
            [group[0].group.title().bold().into()].into_iter().chain(group.iter().map(entry))
        });
        Self { entries: entries.collect(), columns: (width / COLUMN).clamp(1, 2), scroll }
    }

    pub fn size(&self) -> Size {
        Size::new(self.columns * COLUMN, (self.entries.len() as u16).div_ceil(self.columns))
    }
}

impl Widget for Help {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let height = usize::from(self.size().height);
        let first = self.scroll.min(height.saturating_sub(area.height.into()));
        let rows = (first..height)
            .map(|row| Row::new(self.entries.iter().skip(row).step_by(height).cloned()));
        Table::new(rows, vec![COLUMN; self.columns.into()]).column_spacing(0).render(area, buffer);
    }
}
