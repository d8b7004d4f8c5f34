//! The main keys, as many as fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::paint::Theme;
use crate::tui::keys::{BINDINGS, Binding, Command, Group};
use crate::tui::state::{Act, Editor, Playback, Race};

pub(super) struct Footer<'a> {
    pub playback: &'a Playback,
    pub race: &'a Race,
    pub editor: &'a Editor,
    pub has_cursor: bool,
    pub theme: &'a Theme,
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { playback, race, editor, has_cursor, theme } = self;
        let is_editing = editor.brush.is_some();
        let has_faults = race.replays().any(|replay| !replay.faults().is_empty());
        let has_wrong_turns = race.replays().any(|replay| !replay.wrong_turns().is_empty());
        let entry = |binding: &Binding| match (binding.keys[0].1, binding.footer) {
            (Command::Help | Command::Quit, footer) => footer,
            _ if (binding.group == Group::Edit) != is_editing => None,
            (Command::PlayOrPause, Some((_, rank))) if playback.way(race).is_none() => {
                Some(("play", rank))
            }
            (Command::SeekToCursor, _) if race.act() == Act::Making && !has_cursor => {
                Some(("skip to the search", 2))
            }
            (Command::NextWrongTurn, _) if has_wrong_turns => Some(("wrong turn", 3)),
            (Command::NextFault, _) if has_faults => Some(("next fault", 2)),
            (_, footer) => footer,
        };
        let mut entries: Vec<_> = BINDINGS
            .iter()
            .filter_map(|binding| {
                entry(binding).map(|(word, rank)| (binding.label.replace(' ', ""), word, rank))
            })
            .collect();
        entries.sort_by_key(|&(.., rank)| rank < 2);
        let up_to = |max: u8| {
            hints(
                theme,
                entries
                    .iter()
                    .filter(|&&(.., rank)| rank <= max)
                    .map(|(key, word, _)| (key.as_str(), *word)),
            )
        };
        let line = (0..8).rev().map(up_to).find(|line| line.width() <= area.width.into());
        line.map(Line::centered).render(area, buffer);
    }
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
