//! Where the view is: rulers along its edges, and a small map when it does not show the whole maze.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Painter;
use crate::maze::Point;
use crate::paint::look::Role;
use crate::replay::Window;

/// The small map's greatest size.
const MAP: (u64, u64) = (12, 5);

impl Painter<'_> {
    pub(super) fn rulers(&self, buffer: &mut Buffer, picture: Rect) {
        let (view, area) = (self.view, self.view.area);
        if picture.y == area.y {
            return;
        }
        let (across, down) = view.ticks((2.0 * f64::from(view.size.width().ilog10() + 4), 6.0));
        for x in across {
            let text = x.to_string();
            let first = view.character_of(Point::new(x, 0)).0 - (text.len() as i64 - 1) / 2;
            if first >= area.x.into() && first + text.len() as i64 <= area.right().into() {
                buffer.set_string(first as u16, picture.y, text, self.theme.muted());
            }
        }
        for y in down {
            let (row, width) =
                (view.character_of(Point::new(0, y)).1, usize::from(area.x - picture.x - 1));
            if (area.y.into()..area.bottom().into()).contains(&row) {
                buffer.set_string(picture.x, row as u16, format!("{y:width$}"), self.theme.muted());
            }
        }
    }

    pub(super) fn minimap(&self, buffer: &mut Buffer) {
        let (view, area) = (self.view, self.view.area);
        if !view.wants_minimap() || area.width < 36 || area.height < 12 {
            return;
        }
        let (width, height) = (u64::from(view.size.width()), u64::from(view.size.height()));
        let rows = (MAP.0 * height / (2 * width)).clamp(1, MAP.1.min(u64::from(area.height) / 4));
        let columns = (2 * rows * width / height).clamp(2, MAP.0);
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
            let (role, glyph) = if is_seen { (Role::Cursor, '@') } else { (Role::Shared, ':') };
            buffer[at].reset();
            buffer[at]
                .set_char(if self.theme.uses_glyphs() { glyph } else { ' ' })
                .set_style(self.theme.style(role));
        }
    }
}
