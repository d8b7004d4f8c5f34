//! Every key, in one or two columns.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table, Widget};

use crate::paint::Theme;
use crate::tui::keys::{BINDINGS, Binding};

const COLUMN: u16 = 36;
const HOW_TO_READ: &str = "Each pane is one search for a route from S to G, and dark cells are walls. \
    Coloured cells have been visited, and the title says what their numbers count. \
    Yellow is the route, and orange is where it went wrong.";

pub(super) struct Help {
    preface: Vec<Line<'static>>,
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
        let columns = (width / COLUMN).clamp(1, 2);
        let preface = textwrap::wrap(HOW_TO_READ, usize::from(columns * COLUMN))
            .into_iter()
            .map(Line::from)
            .chain([Line::default()]);
        Self { preface: preface.collect(), entries: entries.collect(), columns, scroll }
    }

    pub fn size(&self) -> Size {
        Size::new(
            self.columns * COLUMN,
            self.preface.len() as u16 + (self.entries.len() as u16).div_ceil(self.columns),
        )
    }
}

impl Widget for Help {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let scroll = self.scroll.min(self.size().height.saturating_sub(area.height).into());
        let (preface, height) = (
            self.preface.get(scroll..).unwrap_or(&[]),
            self.entries.len().div_ceil(self.columns.into()),
        );
        preface.iter().zip(area.rows()).for_each(|(line, row)| line.render(row, buffer));
        let (first, taken) =
            (scroll.saturating_sub(self.preface.len()), area.height.min(preface.len() as u16));
        let area = Rect { y: area.y + taken, height: area.height - taken, ..area };
        let rows = (first..height)
            .map(|row| Row::new(self.entries.iter().skip(row).step_by(height).cloned()));
        Table::new(rows, vec![COLUMN; self.columns.into()]).column_spacing(0).render(area, buffer);
    }
}
