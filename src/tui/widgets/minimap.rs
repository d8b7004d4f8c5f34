//! Where the view is, when it does not show the whole maze.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::maze::Size;
use crate::paint::{Role, Theme, View};
use crate::replay::Window;

const MAX: (u64, u64) = (12, 5);

pub(super) struct Minimap<'a> {
    pub view: &'a View,
    pub size: Size,
    pub theme: &'a Theme,
}

impl Widget for Minimap<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { view, size, theme } = self;
        if view.shows_everything() || area.width < 36 || area.height < 12 {
            return;
        }
        let (width, height) = (u64::from(size.width()), u64::from(size.height()));
        let rows = (MAX.0 * height / (2 * width)).clamp(1, MAX.1.min(u64::from(area.height) / 4));
        let columns = (2 * rows * width / height).clamp(2, MAX.0);
        let map =
            Rect::new(area.right() - columns as u16 - 1, area.y + 1, columns as u16, rows as u16);
        let Window { first, last, .. } = view.window();
        let covers = |at: u16, (first, last): (u32, u32), cells: u64, spots: u64| {
            (u64::from(first) * spots / cells..=u64::from(last) * spots / cells)
                .contains(&at.into())
        };
        for at in map.positions() {
            let is_seen = covers(at.x - map.x, (first.x, last.x), width, columns)
                && covers(at.y - map.y, (first.y, last.y), height, rows);
            let (role, glyph) = if is_seen { (Role::Queued, '@') } else { (Role::Shared, ':') };
            buffer[at].reset();
            buffer[at]
                .set_char(if theme.uses_glyphs() { glyph } else { ' ' })
                .set_style(theme.swatch(role));
        }
    }
}
