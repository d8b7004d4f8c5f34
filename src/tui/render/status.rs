//! The clock in words, beside the timeline.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::paint::put;
use crate::replay::Clock;
use crate::tui::app::App;
use crate::tui::playback::Heading;

pub(super) fn draw(buffer: &mut Buffer, area: Rect, app: &App) {
    let (position, length, muted) = (app.playback.position, app.length(), app.theme.muted());
    let fine = if position.fine > 0 { format!("+{}", position.fine) } else { String::new() };
    let mut rows = area.rows().rev();
    let step = Line::from(vec![
        format!("step {}{fine}", position.count).bold(),
        Span::styled(format!(" of {length}"), muted),
    ]);
    put(buffer, rows.next().unwrap_or_default(), step);

    let state = match app.playback.heading {
        Some(Heading::Forward) => "▶ ",
        Some(Heading::Backward) => "◀ ",
        None if position.count == length && length > 0 => "done ",
        None => "paused ",
    };
    let speed = match app.playback.speed(length) {
        speed @ 1e6.. => format!("{:.1}M", speed / 1e6),
        speed @ 1e4.. => format!("{:.0}k", speed / 1e3),
        speed @ 10.0.. => format!("{speed:.0}"),
        speed => format!("{speed:.1}"),
    };
    let unit = if app.clock == Clock::Steps { "" } else { " cells" };
    let pace = Line::from(vec![
        Span::styled(state, app.theme.accent()),
        Span::styled(format!("{speed}{unit}/s"), muted),
    ]);
    put(buffer, rows.next().unwrap_or_default(), pace);
}
