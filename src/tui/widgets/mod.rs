//! Drawing the app, a widget to a region. Nothing here changes it.

mod ascii;
mod dialog;
mod footer;
mod header;
mod help;
mod legend;
mod lesson;
mod panel;
mod status;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};

use super::app::App;
use super::graphics::Pictures;
use crate::paint::{Charset, Ink, shortened};
use crate::words::printable;
use dialog::DialogBox;
use footer::{Footer, hints};
use header::Header;
use legend::Legend;
use lesson::LessonText;
use panel::Panel;
use status::Status;

/// Draws the text, and gives the pictures that go with it, if the panes are in pixels.
pub(super) fn frame<'a>(app: &'a App, buffer: &mut Buffer) -> Option<Pictures<'a>> {
    let App { race, playback, viewport, editor, file, .. } = app;
    let (layout, stage, theme) = (viewport.layout(race), app.stage(), viewport.appearance.theme());
    let (view, mut canvases) = (&layout.panes.panes[0].view, Vec::new());
    Header { file, editor, viewport, grid: race.board().grid(), view, tour: app.tour }
        .render(layout.header, buffer);
    for (index, area) in layout.panes.panes.iter().enumerate() {
        match view.medium.is_pixels() {
            true => canvases.push((area.picture, stage.paint_pixels(area, index))),
            false => stage.paint_characters(buffer, area, index),
        }
        stage.words(area, index).into_iter().for_each(|(row, line)| line.render(row, buffer));
    }
    if let Some(area) = layout.panel {
        Panel(&stage).render(area, buffer);
    }
    let (status, timeline) = layout.split_transport(playback.clock, playback.length(race));
    Status { playback, race, theme }.render(status, buffer);
    timeline.paint(buffer, &stage, playback.time(race));
    if let Some(tour) = app.tour {
        let has_arrived = tour.has_arrived(playback.time(race), playback.length(race));
        has_arrived
            .then_some(LessonText { tour, race, theme })
            .into_iter()
            .for_each(|text| text.render(layout.legend, buffer));
        let keys: &[_] = match (has_arrived, tour.stop().is_question()) {
            (false, _) => &[("space", "skip ahead")],
            (true, true) => &[("arrows", "pick a cell"), ("enter", "answer")],
            (true, false) => &[("space", "next"), ("←", "back")],
        };
        let keys = [keys, &[("esc", "leave the tour"), ("q", "quit")]].concat();
        let mut lines =
            (0..keys.len()).map(|skipped| hints(theme, keys[skipped..].iter().copied()));
        lines
            .find(|line| line.width() <= layout.footer.width.into())
            .unwrap_or_default()
            .centered()
            .render(layout.footer, buffer);
    } else {
        Footer { playback, race, editor, has_cursor: viewport.cursor.is_some(), theme }
            .render(layout.footer, buffer);
        Legend { stage: &stage, view }.render(layout.legend, buffer);
    }
    if let Some(notice) = &app.notice {
        let area = if layout.legend.height != 1 { layout.footer } else { layout.legend };
        let text = shortened(&printable(notice), area.width.into());
        Clear.render(area, buffer);
        Line::styled(text, theme.ink(Ink::Warning)).centered().render(area, buffer);
    }
    let mut covered = Rect::ZERO;
    if let Some(dialog) = &app.dialog {
        DialogBox { dialog, race, theme, covered: &mut covered }.render(buffer.area, buffer);
    }
    if theme.charset == Charset::Ascii {
        ascii::transliterate(buffer);
    }
    if let Some((ink, paper)) = theme.base {
        let or = |own, base| if own == Color::Reset { base } else { own };
        buffer
            .content
            .iter_mut()
            .for_each(|cell| (cell.fg, cell.bg) = (or(cell.fg, ink), or(cell.bg, paper)));
    }
    let protocol = viewport.appearance.protocol().filter(|_| !canvases.is_empty())?;
    Some(Pictures { protocol, theme, canvases, covered, max: viewport.appearance.max_picture() })
}

/// Shown while the maze is being read, with how long that has taken.
pub(super) struct Loading(pub Duration);

impl Widget for Loading {
    fn render(self, screen: Rect, buffer: &mut Buffer) {
        let text = format!("Reading the maze... {:.1} s. Press q to quit.", self.0.as_secs_f64());
        Line::from(text)
            .centered()
            .render(Rect { y: screen.height / 2, height: 1, ..screen }, buffer);
    }
}
