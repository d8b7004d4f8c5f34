//! The words above and below one run's maze.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::{PaneArea, Stage, put, put_right, wrap};
use crate::check::{Progress, describe, superlative};
use crate::replay::{Author, Replay, Tick};
use crate::search::Outcome;
use crate::words::count;

/// What one pane has to show.
pub(crate) struct Run<'a> {
    pub name: String,
    pub content: Content<'a>,
}

pub(crate) enum Content<'a> {
    Playing(&'a Replay, Tick),
    /// Why there is nothing to play, or nothing yet.
    Notice(String),
}

impl<'a> Run<'a> {
    pub fn playing(&self) -> Option<(&'a Replay, Tick)> {
        match self.content {
            Content::Playing(replay, tick) => Some((replay, tick)),
            Content::Notice(_) => None,
        }
    }
}

impl Stage<'_> {
    pub fn paint_words(&self, buffer: &mut Buffer, area: &PaneArea, run: &Run) {
        let name = Span::from(run.name.as_str()).bold();
        let (replay, tick) = match &run.content {
            &Content::Playing(replay, tick) => (replay, tick),
            Content::Notice(notice) => {
                put(buffer, area.title, name);
                return wrap(
                    buffer,
                    area.caption,
                    Line::styled(notice.as_str(), self.theme.warning()),
                );
            }
        };
        self.paint_title(buffer, area.title, name, replay, tick);
        let grid = self.maze.grid();
        let inspection = self.cursor.map(|cell| {
            let facts = replay.inspect(grid, cell, tick).join(" · ");
            Line::styled(format!("[{}] {facts}", grid.point(cell)), self.theme.accent().bold())
        });
        let explanation = Line::from(replay.explain(grid, tick));
        wrap(buffer, area.caption, inspection.into_iter().chain([explanation]).collect::<Vec<_>>());
    }

    fn paint_title(
        &self,
        buffer: &mut Buffer,
        area: Rect,
        name: Span,
        replay: &Replay,
        tick: Tick,
    ) {
        let counters = Span::styled(counters(replay, tick), self.theme.muted());
        let results = self.results(replay, tick);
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

    /// How the run came out, in ever fewer words. There are none until it is over.
    fn results(&self, replay: &Replay, tick: Tick) -> Vec<Span<'static>> {
        let (theme, grid) = (self.theme, self.maze.grid());
        let faults = replay.outside().map_or(0, |outside| outside.audit.fault_count);
        if faults > 0 {
            let moves = replay
                .route()
                .filter(|_| tick == replay.end())
                .map(|route| format!("{}, {}", describe(route, grid), count(faults, "fault")));
            return moves
                .into_iter()
                .chain([count(faults, "fault")])
                .map(|text| Span::styled(text, theme.bad()))
                .collect();
        }
        if tick < replay.end() {
            return Vec::new();
        }
        let Some(route) = replay.route() else {
            return vec![match &replay.author {
                Author::Solver { report, .. } if report.outcome == Outcome::Stuck => {
                    Span::styled("stuck", theme.warning())
                }
                Author::Solver { .. } => Span::styled("no route", theme.bad()),
                Author::Outside(outside) => match outside.trace.progress {
                    Progress::Reading => Span::styled("reading...", theme.muted()),
                    Progress::Complete => Span::styled("no faults", theme.good()),
                    Progress::CutOff => Span::styled("cut off at the limit", theme.warning()),
                },
            }];
        };
        let (summary, moves) = (describe(route, grid), count(route.moves(), "move"));
        let best = superlative(grid);
        match replay
            .cheapest
            .filter(|&cheapest| cheapest < route.cost())
            .map(|cheapest| route.cost() - cheapest)
        {
            Some(excess) => {
                let texts = [
                    format!("{summary}, {excess} more than {best}"),
                    format!("{summary} (+{excess})"),
                    summary,
                    moves,
                ];
                texts.map(|text| Span::styled(text, theme.warning())).to_vec()
            }
            None => [format!("{summary}, the {best}"), summary, moves]
                .map(|text| Span::styled(text, theme.good()))
                .to_vec(),
        }
    }
}

fn counters(replay: &Replay, tick: Tick) -> String {
    let step = replay.steps.containing(tick);
    let mut counters = format!("{} · {} visited", count(step, "step"), replay.visited(tick));
    match &replay.author {
        Author::Solver { report, .. } => {
            let remembered_after = report.backtracking.and_then(|counts| counts.remembered_after);
            if remembered_after.is_some_and(|patience| u64::from(step) > patience) {
                counters += " · remembering";
            }
        }
        Author::Outside(outside) if tick == replay.end() => {
            let repeats = outside.audit.visited_again + outside.audit.queued_again;
            if repeats > 0 {
                counters += &format!(" · {repeats} again");
            }
        }
        Author::Outside(_) => {}
    }
    counters
}
