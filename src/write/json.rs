//! One JSON object on one line.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::entrant::{Finished, MouseFigures};
use crate::maze::{Cell, Grid};
use crate::read::Document;
use crate::search::{self, Distances};

#[derive(Serialize)]
struct Summary<'a> {
    #[serde(flatten)]
    among_several: Option<AmongSeveral<'a>>,
    solver: String,
    found: bool,
    moves: Option<usize>,
    cost: Option<serde_json::Number>,
    ratio: Option<serde_json::Number>,
    turns: Option<usize>,
    steps: u64,
    visited: u64,
    #[serde(flatten)]
    backtracking: Option<Backtracking>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mouse: Option<Mouse>,
    stuck: bool,
    format: &'static str,
    width: u32,
    height: u32,
    notes: &'a [String],
    detours: Option<Vec<Detour>>,
    path: Option<Path<'a>>,
}

/// One maze alone gives the same line on every run.
#[derive(Serialize)]
struct AmongSeveral<'a> {
    file: &'a str,
    time_ms: f64,
}

#[derive(Serialize)]
struct Mouse {
    distance: Option<serde_json::Number>,
    turns: u64,
    crashes: u64,
    score: Option<serde_json::Number>,
    ended: &'static str,
    false_walls: u64,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct Detour {
    from: [u32; 2],
    to: [u32; 2],
    extra: Option<serde_json::Number>,
}

#[derive(Serialize)]
struct Backtracking {
    advances: u64,
    retreats: u64,
    remembered_after: Option<u64>,
}

struct Path<'a>(&'a Grid, &'a [Cell]);

impl Serialize for Path<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(
            self.1.iter().map(|&cell| self.0.point(cell)).map(|point| (point.x, point.y)),
        )
    }
}

/// `file` is given if the maze is one of several.
pub(crate) fn json(
    out: &mut impl Write,
    document: &Document,
    run: &Finished,
    file: Option<&str>,
) -> io::Result<()> {
    let (grid, report, route) = (document.maze.grid(), &run.report, run.report.route());
    let pair = |cell| [grid.point(cell).x, grid.point(cell).y];
    let detours = route.map(|route| match run.is_optimal(&document.maze) {
        true => Vec::new(),
        false => route.detours(grid, &Distances::to_goal(&document.maze)),
    });
    let detour = |detour: search::Detour| Detour {
        from: pair(detour.from),
        to: pair(detour.to),
        extra: number(detour.extra.value()),
    };
    let summary = Summary {
        among_several: file.map(|file| AmongSeveral { file, time_ms: run.milliseconds() }),
        solver: run.entrant.to_string(),
        found: route.is_some(),
        moves: route.map(|route| route.moves()),
        cost: route.and_then(|route| number(route.cost().value())),
        ratio: run.ratio(&document.maze).and_then(rounded),
        turns: route.map(|route| route.turns()),
        steps: report.steps,
        visited: report.visited,
        backtracking: report.backtracking.map(|counts| Backtracking {
            advances: counts.advances,
            retreats: counts.retreats,
            remembered_after: counts.remembered_after,
        }),
        mouse: run.mouse(&document.maze).map(
            |MouseFigures { driving, ended, false_walls, notes }| Mouse {
                distance: number(driving.distance()),
                turns: driving.turns,
                crashes: driving.crashes,
                score: number(driving.score()),
                ended,
                false_walls,
                notes,
            },
        ),
        stuck: run.is_stuck(),
        format: document.format.name(),
        width: grid.size().width(),
        height: grid.size().height(),
        notes: &document.notes,
        detours: detours.map(|detours| detours.into_iter().map(detour).collect()),
        path: route.map(|route| Path(grid, route.cells())),
    };
    serde_json::to_writer(&mut *out, &summary)?;
    writeln!(out)
}

/// A whole number is written with no decimals.
pub(crate) fn number(value: f64) -> Option<serde_json::Number> {
    if value.fract() == 0.0 && (0.0..1e15).contains(&value) {
        Some((value as u64).into())
    } else {
        serde_json::Number::from_f64(value)
    }
}

/// To six decimals.
pub(crate) fn rounded(value: f64) -> Option<serde_json::Number> {
    number((value * 1e6).round() / 1e6)
}
