//! Where the view is, when it does not show the whole maze.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::paint::{Role, View};
use crate::tui::app::App;

const MOST: (u64, u64) = (12, 5);

pub(super) fn draw(buffer: &mut Buffer, app: &App, view: &View) {
    if view.shows_everything() || view.area.width < 36 || view.area.height < 12 {
        return;
    }
    let size = app.maze.grid().size();
    let (width, height) = (u64::from(size.width()), u64::from(size.height()));
    let rows =
        (MOST.0 * height / (2 * width)).clamp(1, MOST.1.min(u64::from(view.area.height) / 4));
    let columns = (2 * rows * width / height).clamp(2, MOST.0);
    let map = Rect::new(
        view.area.right() - columns as u16 - 1,
        view.area.y + 1,
        columns as u16,
        rows as u16,
    );
    let (first, last) = view.corners();
    let covers = |at: u16, (first, last): (u32, u32), cells: u64, spots: u64| {
        (u64::from(first) * spots / cells..=u64::from(last) * spots / cells).contains(&at.into())
    };
    for at in map.positions() {
        let is_seen = covers(at.x - map.x, (first.x, last.x), width, columns)
            && covers(at.y - map.y, (first.y, last.y), height, rows);
        let (role, glyph) = if is_seen { (Role::Queued, '@') } else { (Role::Shared, ':') };
        buffer[at].reset();
        buffer[at]
            .set_char(if app.theme.uses_glyphs() { glyph } else { ' ' })
            .set_style(app.theme.swatch(role));
    }
}
