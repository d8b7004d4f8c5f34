//! One JSON object on one line.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::maze::{Cell, Cost, Grid};
use crate::read::Document;
use crate::search::{self, Distances, Outcome, Report, Solver};

#[derive(Serialize)]
struct Summary<'a> {
    solver: String,
    found: bool,
    moves: Option<usize>,
    cost: Option<serde_json::Number>,
    steps: u64,
    visited: u64,
    #[serde(flatten)]
    backtracking: Option<Backtracking>,
    stuck: bool,
    format: &'static str,
    width: u32,
    height: u32,
    notes: &'a [String],
    detours: Option<Vec<Detour>>,
    path: Option<Path<'a>>,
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

pub(crate) fn json(
    out: &mut impl Write,
    document: &Document,
    solver: Solver,
    report: &Report,
) -> io::Result<()> {
    let (grid, route) = (document.maze.grid(), report.route());
    let pair = |cell| [grid.point(cell).x, grid.point(cell).y];
    let detours = route.map(|route| match solver.is_optimal(grid) {
        true => Vec::new(),
        false => route.detours(grid, &Distances::to_goal(&document.maze)),
    });
    let detour = |detour: search::Detour| Detour {
        from: pair(detour.from),
        to: pair(detour.to),
        extra: number(detour.extra),
    };
    let summary = Summary {
        solver: solver.to_string(),
        found: route.is_some(),
        moves: route.map(|route| route.moves()),
        cost: route.and_then(|route| number(route.cost())),
        steps: report.steps,
        visited: report.visited,
        backtracking: report.backtracking.map(|counts| Backtracking {
            advances: counts.advances,
            retreats: counts.retreats,
            remembered_after: counts.remembered_after,
        }),
        stuck: report.outcome == Outcome::Stuck,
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

pub(crate) fn number(cost: Cost) -> Option<serde_json::Number> {
    cost.whole().map(Into::into).or(serde_json::Number::from_f64(cost.value()))
}
