//! The lines over a pane: the search's name, its result, and what its numbers count.

use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::{Ink, Pane, Theme};
use crate::replay::{Labels, Snapshot};

/// A result's first wordings leave nothing out.
const WHOLE_RESULTS: usize = 2;
const GAP: &str = "  ";
const DOT: &str = " · ";
/// In a narrower pane the result has the second row. The width alone decides, so that like stands
/// beside like in a race.
const WIDE: usize = 56;

pub(super) struct Heading<'a> {
    pane: &'a Pane<'a>,
    /// From the longest wording to the shortest. A run that is not over has an empty one.
    results: Vec<String>,
    result_style: Style,
    /// The count that runs are compared by.
    work: String,
    /// The most wanted first.
    counts: Vec<String>,
    /// What the numbers in the cells are.
    meaning: Option<String>,
    is_over: bool,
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
        let mut counts = at.counters().into_iter();
        Self {
            pane,
            results,
            result_style: theme.ink(ink),
            work: counts.next().unwrap_or_default(),
            counts: counts.collect(),
            meaning: labels.and_then(|labels| at.meaning(labels)),
            is_over: at.is_over(),
            detail_style: theme.muted(),
        }
    }

    pub fn lines(&self, Size { width, height }: Size) -> Vec<Line<'static>> {
        match (height, usize::from(width)) {
            (..=1, width) => vec![self.one_row(width)],
            (_, width @ WIDE..) => self.result_over_details(width),
            (_, width) => self.work_over_result(width),
        }
    }

    fn one_row(&self, width: usize) -> Line<'static> {
        let (name, result) = match self.name_and_result(width.saturating_sub(self.work_width())) {
            ("", _) => self.name_and_result(width),
            beside_work => beside_work,
        };
        let room = width.saturating_sub(length(name) + length(result) + 2 * GAP.len());
        let details = self.details(Some(&self.work), room);
        let mut line = Line::from(vec![name.to_owned().bold(), GAP.into(), details]);
        let gap = width.saturating_sub(line.width() + length(result));
        // The last column is left free if it can be.
        line.extend([" ".repeat(gap - usize::from(gap > GAP.len())).into(), self.result(result)]);
        line
    }

    fn result_over_details(&self, width: usize) -> Vec<Line<'static>> {
        let (name, result) = self.name_and_result(width);
        let first = vec![name.to_owned().bold(), GAP.into(), self.result(result)];
        vec![first.into(), self.details(Some(&self.work), width).into()]
    }

    fn work_over_result(&self, width: usize) -> Vec<Line<'static>> {
        let Pane { name, title, .. } = self.pane;
        let name = if length(title) + self.work_width() < width { title } else { name };
        let work = self.fitted([&self.work], width.saturating_sub(length(name) + GAP.len()));
        // The longest wording would crowd out the other counts.
        let mut results = self.results.iter().skip(usize::from(self.results.len() > 1));
        let fitting = results.find(|result| length(result) < width);
        let result = fitting.or(self.results.last()).map_or("", String::as_str);
        let gap = if result.is_empty() { "" } else { GAP };
        let details = self.details(None, width.saturating_sub(length(result) + gap.len() + 1));
        vec![
            vec![name.clone().bold(), GAP.into(), work].into(),
            vec![self.result(result), gap.into(), details].into(),
        ]
    }

    /// What it takes of a row whose last column was free.
    fn work_width(&self) -> usize {
        length(&self.work) + GAP.len() - 1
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

    /// While the counts grow they stand last, or they would jog the meaning along. At the end the
    /// meaning does, and all but the first count make way for it.
    fn details(&self, work: Option<&String>, room: usize) -> Span<'static> {
        let with_counts = |kept| work.into_iter().chain(&self.counts[..kept]).chain(&self.meaning);
        let fits = |kept| {
            with_counts(kept).map(|text| length(text) + length(DOT)).sum::<usize>()
                <= room + length(DOT)
        };
        if !self.is_over && fits(0) {
            return self.fitted(self.meaning.iter().chain(work).chain(&self.counts), room);
        }
        let kept =
            (1..=self.counts.len()).rfind(|&kept| fits(kept)).filter(|_| self.meaning.is_some());
        self.fitted(with_counts(kept.unwrap_or(self.counts.len())), room)
    }

    /// As many as fit.
    fn fitted<'t>(
        &self,
        details: impl IntoIterator<Item = &'t String>,
        room: usize,
    ) -> Span<'static> {
        let mut text = String::new();
        for detail in details {
            let longer =
                if text.is_empty() { detail.clone() } else { format!("{text}{DOT}{detail}") };
            if length(&longer) <= room {
                text = longer;
            }
        }
        Span::styled(text, self.detail_style)
    }
}
