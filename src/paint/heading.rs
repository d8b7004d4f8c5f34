//! The lines over a pane: the search's name, its result, and what its numbers count.

use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Ink, Pane, Theme};
use crate::replay::{Labels, Snapshot};

/// A result's first wordings leave nothing out.
const WHOLE_RESULTS: usize = 2;
const GAP: &str = "  ";

pub(super) struct Heading<'a> {
    pane: &'a Pane<'a>,
    /// From the longest wording to the shortest. A run that is not over has an empty one.
    results: Vec<String>,
    result_style: Style,
    /// The most wanted first.
    details: Vec<String>,
    detail_style: Style,
}

fn length(text: &str) -> usize {
    text.chars().count()
}

impl<'a> Heading<'a> {
    pub fn new(pane: &'a Pane, at: Snapshot, labels: Option<Labels>, theme: &Theme) -> Self {
        let (results, ink) = at.verdict().map_or((vec![String::new()], Ink::Plain), |verdict| {
            (verdict.wordings, verdict.mood.into())
        });
        let mut details = Vec::from_iter(labels.and_then(|labels| at.meaning(labels)));
        let place = if at.is_over() { 0 } else { details.len() };
        details.splice(place..place, at.counters());
        Self { pane, results, result_style: theme.ink(ink), details, detail_style: theme.muted() }
    }

    pub fn lines(&self, Size { width, height }: Size) -> Vec<Line<'static>> {
        if height > 1 { self.two_rows(width.into()) } else { vec![self.one_row(width.into())] }
    }

    fn one_row(&self, width: usize) -> Line<'static> {
        let (name, result) = self.name_and_result(width);
        let details = self.details(width.saturating_sub(length(name) + length(result) + 4));
        let mut line = Line::from(vec![name.to_owned().bold(), GAP.into(), details]);
        let gap = " ".repeat(width.saturating_sub(line.width() + length(result) + 1));
        line.extend([gap.into(), self.result(result)]);
        line
    }

    fn two_rows(&self, width: usize) -> Vec<Line<'static>> {
        let (title, (name, result)) = (&self.pane.title, self.name_and_result(width));
        // The name in full is worth more than the details.
        if name != title
            && length(title) < width
            && let Some(result) = self.results.iter().find(|result| length(result) < width)
        {
            let details = self.details(width.saturating_sub(length(title) + GAP.len() + 1));
            return vec![
                vec![title.clone().bold(), GAP.into(), details].into(),
                self.result(result).into(),
            ];
        }
        if name.is_empty() {
            return vec![self.pane.name.clone().bold().into(), self.result(result).into()];
        }
        let first = vec![name.to_owned().bold(), GAP.into(), self.result(result)];
        vec![first.into(), self.details(width).into()]
    }

    /// The fullest that fit on one row. The name is the first to be cut short, and then to go.
    fn name_and_result(&self, width: usize) -> (&str, &str) {
        let Pane { name, title, .. } = self.pane;
        let results = || self.results.iter().map(String::as_str);
        let in_full = results().take(WHOLE_RESULTS).map(|result| (title.as_str(), result));
        let mut choices = in_full.chain(results().map(|result| (name.as_str(), result)));
        let shortest = results().next_back().unwrap_or_default();
        choices
            .find(|(name, result)| length(name) + GAP.len() + length(result) < width)
            .unwrap_or((if shortest.is_empty() { name } else { "" }, shortest))
    }

    fn result(&self, text: &str) -> Span<'static> {
        Span::styled(text.to_owned(), self.result_style)
    }

    /// As many as fit.
    fn details(&self, room: usize) -> Span<'static> {
        let mut text = String::new();
        for detail in &self.details {
            let longer =
                if text.is_empty() { detail.clone() } else { format!("{text} · {detail}") };
            if length(&longer) <= room {
                text = longer;
            }
        }
        Span::styled(text, self.detail_style)
    }
}
