//! Lines of text, clipped to their place.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Paragraph, Widget, Wrap};

/// Writes on the first row of `area`, if it has one.
pub(crate) fn put<'a>(buffer: &mut Buffer, area: Rect, line: impl Into<Line<'a>>) {
    line.into().render(area, buffer);
}

/// Writes flush right, unless that would run into `taken` columns on the left.
pub(crate) fn put_right<'a>(
    buffer: &mut Buffer,
    area: Rect,
    taken: usize,
    line: impl Into<Line<'a>>,
) {
    let line = line.into();
    if taken + 2 + line.width() <= area.width.into() {
        line.right_aligned().render(area, buffer);
    }
}

pub(crate) fn wrap<'a>(buffer: &mut Buffer, area: Rect, text: impl Into<Text<'a>>) {
    Paragraph::new(text).wrap(Wrap { trim: true }).render(area, buffer);
}
