//! What the tour has to say at its stop.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Padding, Paragraph, Widget, Wrap};

use crate::paint::{Ink, Theme};
use crate::tui::state::{Race, Tour};

pub(super) struct LessonText<'a> {
    pub tour: Tour,
    pub race: &'a Race,
    pub theme: &'a Theme,
}

impl Widget for LessonText<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { tour, race, theme } = self;
        let mark = tour.mark(race).map(|(is_right, words)| {
            Span::styled(words + " ", theme.ink(if is_right { Ink::Good } else { Ink::Warning }))
        });
        let bar = Block::new()
            .borders(Borders::LEFT)
            .border_type(BorderType::Thick)
            .border_style(theme.accent())
            .padding(Padding::left(1));
        let width = area.width.min(100);
        let text = Line::from_iter(mark.into_iter().chain([tour.text(race).bold()]));
        Paragraph::new(text)
            .wrap(Wrap { trim: true })
            .block(bar)
            .render(Rect { x: area.x + (area.width - width) / 2, width, ..area }, buffer);
    }
}
