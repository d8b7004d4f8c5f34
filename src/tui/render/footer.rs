//! The main keys, as many as fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::paint::{Theme, put};
use crate::tui::app::{App, Mode};
use crate::tui::keys::{Action, BINDINGS, Binding, Group};

pub(super) fn draw(buffer: &mut Buffer, area: Rect, app: &App) {
    let is_editing = app.mode != Mode::Watching;
    let has_faults = app
        .panes
        .replays()
        .any(|replay| replay.outside().is_some_and(|outside| outside.audit.fault_count > 0));
    let entry = |binding: &Binding| match (binding.keys[0].1, binding.footer) {
        (Action::Help | Action::Quit, footer) => footer,
        _ if (binding.group == Group::Edit) != is_editing => None,
        (Action::PlayOrPause, Some((_, rank))) if app.playback.heading.is_none() => {
            Some(("play", rank))
        }
        (Action::NextFault, _) if has_faults => Some(("next fault", 2)),
        (_, footer) => footer,
    };
    let mut entries: Vec<_> = BINDINGS
        .iter()
        .filter_map(|binding| {
            entry(binding).map(|(word, rank)| (binding.label.replace(' ', ""), word, rank))
        })
        .collect();
    entries.sort_by_key(|&(.., rank)| rank < 2);
    let up_to = |most: u8| {
        hints(
            &app.theme,
            entries
                .iter()
                .filter(|&&(.., rank)| rank <= most)
                .map(|(key, word, _)| (key.as_str(), *word)),
        )
    };
    let line = (0..12).rev().map(up_to).find(|line| line.width() <= area.width.into());
    put(buffer, area, line.unwrap_or_default().centered());
}

/// Keys, each with a word for what it does.
pub(super) fn hints<'a>(
    theme: &Theme,
    entries: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Line<'static> {
    let mut line = Line::default();
    for (key, word) in entries {
        let gap = if line.spans.is_empty() { "" } else { "  " };
        line.extend([
            Span::styled(format!("{gap}{key}"), theme.accent().bold()),
            Span::styled(format!(" {word}"), theme.muted()),
        ]);
    }
    line
}
