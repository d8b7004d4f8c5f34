//! Each run's queue, heap or stack, next in line first.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::maze::{Cell, Cost};
use crate::paint::{Stage, put};
use crate::replay::{Author, Replay, Tick};
use crate::search::{Frontier, Rank};

/// A larger heap has its size given roughly, and is listed from the cells that it gives up soonest.
const MOST_COUNTED: usize = 1_000;

pub(super) fn draw(buffer: &mut Buffer, area: Rect, stage: &Stage) {
    let runs: Vec<_> =
        stage.runs.iter().filter_map(|run| Some((&run.name, run.playing()?))).collect();
    let height = area.height / runs.len().max(1) as u16;
    let mut rows = area.rows();
    for (name, (replay, tick)) in runs {
        let lines = lines(stage, name, replay, tick, height.saturating_sub(1).into());
        rows.by_ref()
            .take(height.into())
            .zip(lines.into_iter().chain(std::iter::repeat_with(Line::default)))
            .for_each(|(row, line)| put(buffer, row, line));
    }
}

fn lines(
    stage: &Stage,
    name: &str,
    replay: &Replay,
    tick: Tick,
    room: usize,
) -> Vec<Line<'static>> {
    let (grid, theme) = (stage.maze.grid(), stage.theme);
    let distance = |cell| replay.state(grid, cell, tick).map_or(Cost::ZERO, |state| state.distance);
    let estimate = |cell| match &replay.author {
        Author::Solver { course, .. } => course.estimate(grid.point(cell), grid.moves()),
        Author::Outside(_) => Cost::ZERO,
    };
    let most = if replay.frontier == Frontier::Stack { room } else { MOST_COUNTED };
    let mut cells: Vec<Cell> = replay.frontier_cells(grid, tick, 1).take(most).collect();
    if let Frontier::Heap(rank) = replay.frontier {
        cells.sort_by_cached_key(|&cell| rank.of(distance(cell), estimate(cell)));
    }
    let size = match replay.frontier {
        Frontier::Stack => replay.depth(tick).to_string(),
        _ if cells.len() == MOST_COUNTED => format!("~{}", replay.frontier_size(tick)),
        _ => cells.len().to_string(),
    };
    let (kind, columns) = match replay.frontier {
        Frontier::Wave => ("queue", "label"),
        Frontier::Heap(Rank::Distance) => ("heap", "cost"),
        Frontier::Heap(Rank::Estimate) => ("heap", "h"),
        Frontier::Heap(Rank::Total) => ("heap", "g + h = f"),
        Frontier::Stack => ("stack", "distance"),
        Frontier::Unknown => ("queue", if replay.has_distances() { "distance" } else { "" }),
        Frontier::None => {
            return vec![
                Line::from(name.to_owned().bold()),
                Line::styled("keeps no list of cells", theme.muted()),
            ];
        }
    };
    let row = |left: String, right: String| {
        format!("{left} {right:>width$}", width = 23_usize.saturating_sub(left.len()))
    };
    let entry = |&cell: &Cell| {
        let (g, h) = (distance(cell), estimate(cell));
        let value = match replay.frontier {
            _ if !replay.has_distances() => String::new(),
            Frontier::Heap(Rank::Total) => format!("{g:.1}+{h:.1}={:.1}", g + h),
            Frontier::Heap(Rank::Estimate) => h.to_string(),
            _ => g.to_string(),
        };
        let line = Line::from(row(grid.point(cell).to_string(), value));
        if stage.cursor == Some(cell) { line.style(theme.accent().bold()) } else { line }
    };
    let title = Line::from(vec![
        name.to_owned().bold(),
        Span::styled(format!(" {kind}: {size}"), theme.accent()),
    ]);
    let heads = Line::styled(row("cell".to_owned(), columns.to_owned()), theme.muted());
    [title, heads].into_iter().chain(cells.iter().map(entry)).take(room).collect()
}
