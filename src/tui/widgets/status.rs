//! The clock in words, beside the timeline.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::paint::Theme;
use crate::replay::Clock;
use crate::tui::state::{PlayDirection, Playback, Race};
use crate::words::compact;

pub(super) struct Status<'a> {
    pub playback: &'a Playback,
    pub race: &'a Race,
    pub theme: &'a Theme,
}

impl Widget for Status<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { playback, race, theme } = self;
        let (time, length, muted) = (playback.time(race), playback.length(race), theme.muted());
        let fine = if time.fine > 0 { format!("+{}", time.fine) } else { String::new() };
        let step = Line::from(vec![
            format!("step {}{fine}", time.count).bold(),
            Span::styled(format!(" of {length}{}", if race.has_draft() { "+" } else { "" }), muted),
        ]);

        let state = match playback.way(race) {
            Some(PlayDirection::Forward) => "▶ ",
            Some(PlayDirection::Backward) => "◀ ",
            None if time.count == length && length > 0 && !race.has_draft() => "done ",
            None => "paused ",
        };
        let speed = match playback.speed(race) {
            speed @ 10.0.. => compact(speed),
            speed => format!("{speed:.1}"),
        };
        let unit = if playback.clock == Clock::Steps { "" } else { " cells" };
        let pace = Line::from(vec![
            Span::styled(state, theme.accent()),
            Span::styled(format!("{speed}{unit}/s"), muted),
        ]);
        [step, pace]
            .into_iter()
            .zip(area.rows().rev())
            .for_each(|(line, row)| line.render(row, buffer));
    }
}
