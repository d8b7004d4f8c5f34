//! Drawing the app, a file to a region. Nothing here changes it.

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

use super::app::App;
use super::layout::Layout;
use crate::paint::{Charset, legend, put};
use crate::words::printable;

pub(super) fn frame(buffer: &mut Buffer, app: &App) {
    let (layout, Some(stage)) = (Layout::of(app), app.stage()) else { return };
    header::draw(buffer, layout.header, app, &layout.panes.panes[0].view);
    for (index, (area, run)) in layout.panes.panes.iter().zip(&stage.runs).enumerate() {
        stage.paint_maze(buffer, &area.view, index);
        stage.paint_words(buffer, area, run);
    }
    if let Some(last) = layout.panes.panes.last() {
        minimap::draw(buffer, app, &last.view);
    }
    if let Some(area) = layout.panel {
        panel::draw(buffer, area, &stage);
    }
    match &app.notice {
        Some(notice) => {
            let line = Line::styled(printable(notice), app.theme.warning());
            let fits = line.width() <= layout.notice.width.into();
            put(buffer, layout.notice, if fits { line.centered() } else { line });
        }
        None => put(buffer, layout.notice, legend(&stage, layout.notice.width)),
    }
    status::draw(buffer, layout.status, app);
    layout.timeline.paint(buffer, &stage, app.playback.position);
    footer::draw(buffer, layout.footer, app);
    if let Some(open) = &app.dialog {
        dialog::draw(buffer, app, open);
    }
    if app.theme.charset == Charset::Ascii {
        ascii::transliterate(buffer);
    }
}

pub(super) fn loading(buffer: &mut Buffer, elapsed: Duration) {
    let middle = Rect { y: buffer.area.height / 2, height: 1, ..buffer.area };
    put(
        buffer,
        middle,
        Line::from(format!("Reading the maze... {:.1} s. Press q to quit.", elapsed.as_secs_f64()))
            .centered(),
    );
}
