//! The words above and below one run's maze, as lines with their places.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::heading::Heading;
use super::{Ink, PaneArea, Stage, Telling, shortened};
use crate::entrant::Entrant;
use crate::replay::{Mood, Snapshot};

/// What one pane has to show.
pub(crate) struct Pane<'a> {
    /// For a narrow pane.
    pub name: String,
    /// Spelled out.
    pub title: String,
    pub content: Content<'a>,
}

pub(crate) enum Content<'a> {
    Playing(Snapshot<'a>),
    /// Why there is nothing to play, or nothing yet.
    Notice(String),
}

impl<'a> Pane<'a> {
    /// A pane for an entrant, or for a trace if there is none.
    pub fn new(entrant: Option<&Entrant>, content: Content<'a>) -> Self {
        let [name, title] = entrant.map_or(["your trace"; 2].map(str::to_owned), Entrant::titles);
        Self { name, title, content }
    }

    /// A pane for a maze being made.
    pub fn of_making(at: Snapshot<'a>) -> Self {
        let [name, title] = at
            .replay
            .making()
            .map_or([""; 2], |making| [making.kind.name(), making.kind.title()])
            .map(str::to_owned);
        Self { name, title, content: Content::Playing(at) }
    }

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
    pub fn words(&self, area: &PaneArea, pane: usize) -> Vec<(Rect, Line<'static>)> {
        let pane = &self.panes[pane];
        // The last column is left free, to part the words from the next pane's.
        let width = usize::from(area.caption.width.max(2)) - 1;
        let wrapped = |text: &str, style| {
            Vec::from_iter(
                textwrap::wrap(text, width)
                    .into_iter()
                    .map(|line| Line::styled(line.into_owned(), style)),
            )
        };
        let (title, below) = match &pane.content {
            Content::Notice(notice) => (
                vec![pane.title.clone().bold().into()],
                wrapped(notice, self.theme.ink(Ink::Warning)),
            ),
            &Content::Playing(at) => {
                let (mut caption, mut below) = (at.caption(), Vec::new());
                if let Some((line, true)) = at.log(1).pop().filter(|_| area.code_rows == 0) {
                    caption.text += &format!(" \"{line}\"");
                }
                if let Some(cell) = self.inspected {
                    let facts =
                        format!("[{}] {}", at.grid().point(cell), at.inspect(cell).join(" · "));
                    below = wrapped(&facts, self.theme.accent().bold());
                }
                let plain = |text: &str| wrapped(text, self.theme.ink(Ink::Plain));
                let wordings = [caption.text.clone()].into_iter().chain(at.brief_captions());
                let fitting = wordings
                    .map(|text| plain(&text))
                    .find(|lines| lines.len() <= area.caption.height.into());
                if self.telling != Telling::Question {
                    below.extend(fitting.unwrap_or_else(|| {
                        let mut lines = textwrap::wrap(&caption.text, width);
                        let rest =
                            lines.split_off(usize::from(area.caption.height).saturating_sub(1));
                        lines.push(shortened(&rest.join(" "), width).into());
                        lines.iter().flat_map(|line| plain(line)).collect()
                    }));
                }
                // The code stays where it is, unless a long caption needs its rows.
                below.resize(
                    below.len().max(usize::from(area.caption.height - area.code_rows)),
                    Line::default(),
                );
                let rows = usize::from(area.caption.height).saturating_sub(below.len());
                below.extend(
                    self.code(at, caption.line, rows, width).into_iter().chain(self.log(at, rows)),
                );
                let labels = Some(self.labels).filter(|_| area.view.has_room_for_numbers());
                (Heading::new(pane, at, labels, self.theme).lines(area.title.as_size()), below)
            }
        };
        area.title.rows().zip(title).chain(area.caption.rows().zip(below)).collect()
    }

    /// What a program has said, with this step's lines lit.
    fn log(&self, at: Snapshot, rows: usize) -> impl Iterator<Item = Line<'static>> {
        at.log(rows).into_iter().map(|(line, is_new)| {
            Line::styled(
                format!("│ {line}"),
                if is_new { self.theme.accent() } else { self.theme.muted() },
            )
        })
    }

    /// As many lines as there are rows for, around the one that is lit.
    fn code(
        &self,
        at: Snapshot,
        lit: Option<usize>,
        rows: usize,
        width: usize,
    ) -> Vec<Line<'static>> {
        let code = at.replay.code();
        // A part of the code means nothing unless it has the lit line.
        let rows = if lit.is_none() && rows < code.len() { 0 } else { rows };
        let first = lit.unwrap_or(0).saturating_sub(rows / 2).min(code.len().saturating_sub(rows));
        let line = |(index, text): (usize, String)| match Some(index) == lit {
            true => Line::styled(format!("▶ {text}"), self.theme.accent().bold()),
            false => Line::styled(format!("  {text}"), self.theme.muted()),
        };
        let code = code.into_iter().map(|text| shortened(&text, width.saturating_sub(1)));
        code.enumerate().skip(first).take(rows).map(line).collect()
    }
}
