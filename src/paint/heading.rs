//! The lines over a pane: the search's name, its result, and what its numbers count.

use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Ink, Pane, Theme};
use crate::replay::{Labels, Snapshot};

/// A result's first wordings leave nothing out.
const WHOLE_RESULTS: usize = 2;
const GAP: &str = "  ";
/// In a narrower pane the result has the second row. The width alone decides, so that like stands
/// beside like in a race.
const WIDE: usize = 56;

pub(super) struct Heading<'a> {
    pane: &'a Pane<'a>,
    /// From the longest wording to the shortest. A run that is not over has an empty one.
    results: Vec<String>,
    result_style: Style,
    /// The most wanted first.
    details: Vec<String>,
    /// The place among those of the count that runs are compared by.
    work: usize,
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
        let work = if at.is_over() { 0 } else { details.len() };
        details.splice(work..work, at.counters());
        let (result_style, detail_style) = (theme.ink(ink), theme.muted());
        Self { pane, results, result_style, details, work, detail_style }
    }

    pub fn lines(&self, Size { width, height }: Size) -> Vec<Line<'static>> {
        match (height, usize::from(width)) {
            (..=1, width) => vec![self.one_row(width)],
            (_, width @ WIDE..) => self.result_over_details(width),
            (_, width) => self.work_over_result(width),
        }
    }

    fn one_row(&self, width: usize) -> Line<'static> {
        let beside_work = self.name_and_result(width.saturating_sub(self.work_width()));
        let (name, result) = match beside_work {
            ("", _) => self.name_and_result(width),
            named => named,
        };
        let room = width.saturating_sub(length(name) + length(result) + 2 * GAP.len());
        let details = self.fitted(&self.details, room);
        let mut line = Line::from(vec![name.to_owned().bold(), GAP.into(), details]);
        let gap = " ".repeat(width.saturating_sub(line.width() + length(result) + 1).max(1));
        line.extend([gap.into(), self.result(result)]);
        line
    }

    fn result_over_details(&self, width: usize) -> Vec<Line<'static>> {
        let (name, result) = self.name_and_result(width);
        let first = vec![name.to_owned().bold(), GAP.into(), self.result(result)];
        vec![first.into(), self.fitted(&self.details, width).into()]
    }

    fn work_over_result(&self, width: usize) -> Vec<Line<'static>> {
        let (Pane { name, title, .. }, mut others) = (self.pane, self.details.clone());
        let name = if length(title) + self.work_width() < width { title } else { name };
        let work = self.fitted(&[others.remove(self.work)], width.saturating_sub(length(name) + 2));
        // The longest wording would crowd out the other counts.
        let mut results = self.results.iter().skip(usize::from(self.results.len() > 1));
        let fitting = results.find(|result| length(result) < width);
        let result = fitting.or(self.results.last()).map_or("", String::as_str);
        let gap = if result.is_empty() { "" } else { GAP };
        let others = self.fitted(&others, width.saturating_sub(length(result) + gap.len() + 1));
        vec![
            vec![name.clone().bold(), GAP.into(), work].into(),
            vec![self.result(result), gap.into(), others].into(),
        ]
    }

    fn work_width(&self) -> usize {
        length(&self.details[self.work]) + GAP.len() - 1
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
    fn fitted(&self, details: &[String], room: usize) -> Span<'static> {
        let mut text = String::new();
        for detail in details {
            let longer =
                if text.is_empty() { detail.clone() } else { format!("{text} · {detail}") };
            if length(&longer) <= room {
                text = longer;
            }
        }
        Span::styled(text, self.detail_style)
    }
}
