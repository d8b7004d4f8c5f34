//! The words above and below one run's maze.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{Ink, PaneArea, Stage, put, put_right, wrap};
use crate::replay::{Mood, Snapshot};

/// What one pane has to show.
pub(crate) struct Pane<'a> {
    pub name: String,
    pub content: Content<'a>,
}

pub(crate) enum Content<'a> {
    Playing(Snapshot<'a>),
    /// Why there is nothing to play, or nothing yet.
    Notice(String),
}

impl<'a> Pane<'a> {
    pub fn snapshot(&self) -> Option<Snapshot<'a>> {
        if let Content::Playing(snapshot) = self.content { Some(snapshot) } else { None }
    }
}

impl From<Mood> for Ink {
    fn from(mood: Mood) -> Self {
        match mood {
            Mood::Good => Self::Good,
            Mood::Warning => Self::Warning,
            Mood::Bad => Self::Bad,
            Mood::Pending => Self::Muted,
        }
    }
}

impl Stage<'_> {
    pub fn paint_words(&self, buffer: &mut Buffer, area: &PaneArea, pane: usize) {
        let name = Span::from(self.panes[pane].name.as_str()).bold();
        let at = match &self.panes[pane].content {
            &Content::Playing(at) => at,
            Content::Notice(notice) => {
                put(buffer, area.title, name);
                return wrap(
                    buffer,
                    area.caption,
                    Line::styled(notice.as_str(), self.theme.ink(Ink::Warning)),
                );
            }
        };
        self.paint_title(buffer, area.title, name, at);
        let inspection = self.cursor.map(|cell| {
            let facts = format!("[{}] {}", at.grid().point(cell), at.inspect(cell).join(" · "));
            Line::styled(facts, self.theme.accent().bold())
        });
        wrap(
            buffer,
            area.caption,
            Vec::from_iter(inspection.into_iter().chain([at.caption().into()])),
        );
    }

    fn paint_title(&self, buffer: &mut Buffer, area: Rect, name: Span, at: Snapshot) {
        let counters = Span::styled(at.counters(), self.theme.muted());
        let results: Vec<_> = at.verdict().map_or(Vec::new(), |verdict| {
            let style = self.theme.ink(verdict.mood.into());
            verdict.wordings.into_iter().map(|words| Span::styled(words, style)).collect()
        });
        let fitting = |taken: usize| {
            results.iter().find(|result| taken + 2 + result.width() <= area.width.into()).cloned()
        };
        let mut first = Line::from(name);
        if area.height > 1 {
            put(buffer, area.offset(Offset::new(0, 1)).intersection(area), counters);
        } else if results.is_empty() || fitting(first.width() + 2 + counters.width()).is_some() {
            first.extend([Span::raw("  "), counters]);
        }
        match fitting(first.width()) {
            Some(result) => put_right(buffer, area, first.width(), result),
            // The result matters more than the name.
            None => first = results.last().cloned().map_or(first, Line::from),
        }
        put(buffer, area, first);
    }
}
