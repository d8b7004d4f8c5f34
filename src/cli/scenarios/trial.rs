//! What one solver makes of one row.

use std::time::Instant;

use serde::Serialize;
use serde_json::Number;

use crate::maze::{Cost, Maze};
use crate::read::Scenario;
use crate::search::{self, Outcome, Solver};
use crate::write::{number, rounded};

/// Published costs are rounded.
const TOLERANCE: f64 = 0.01;

/// The trials of one file.
pub(super) struct Suite<'a> {
    pub name: String,
    pub trials: Vec<Trial<'a>>,
}

pub(super) struct Trial<'a> {
    pub row: &'a Scenario,
    pub solver: Solver,
    pub verdict: Verdict,
    cost: Option<Cost>,
    pub visited: u64,
    pub milliseconds: f64,
}

#[derive(PartialEq)]
pub(super) enum Verdict {
    Match,
    /// Dearer than what was published, from a search that promises no better.
    Longer,
    Stuck,
    /// With what it found instead.
    Differs(String),
}

/// A row of CSV, or a line of JSON.
#[derive(Serialize)]
pub(super) struct Record {
    file: String,
    row: usize,
    solver: String,
    verdict: &'static str,
    found: bool,
    cost: Option<Number>,
    published: Option<Number>,
    ratio: Option<Number>,
    visited: u64,
    time_ms: Option<Number>,
}

impl<'a> Trial<'a> {
    pub fn run(solver: Solver, maze: &mut Maze, row: &'a Scenario) -> Self {
        let placed = maze.set_start(row.start).and_then(|()| maze.set_goals([row.goal]));
        let began = Instant::now();
        let report = placed
            .map_err(|blocked| blocked.to_string())
            .and_then(|()| search::solve(solver, maze).map_err(|unsuited| unsuited.to_string()));
        let milliseconds = began.elapsed().as_secs_f64() * 1e3;
        let verdict = match (report.as_ref().map(|report| &report.outcome), row.cost) {
            (Err(reason), _) => Verdict::Differs(format!("cannot run: {reason}")),
            (Ok(Outcome::Found(route)), published) => match published
                .map(|published| route.cost().value() - published)
            {
                Some(excess) if excess.abs() <= TOLERANCE => Verdict::Match,
                Some(excess) if excess > 0.0 && !solver.is_optimal(maze.grid()) => Verdict::Longer,
                _ => Verdict::Differs(format!("found {:.4}", route.cost())),
            },
            (Ok(Outcome::NoRoute), None) => Verdict::Match,
            (Ok(Outcome::NoRoute), Some(_)) => Verdict::Differs("found no route".to_owned()),
            (Ok(Outcome::Stuck), _) => Verdict::Stuck,
        };
        let cost = report.as_ref().ok().and_then(|report| Some(report.route()?.cost()));
        Self {
            row,
            solver,
            verdict,
            cost,
            visited: report.map_or(0, |report| report.visited),
            milliseconds,
        }
    }

    /// Its cost over the published one.
    pub fn ratio(&self) -> Option<f64> {
        let ratio = self.cost?.value() / self.row.cost?;
        if self.verdict == Verdict::Match { Some(1.0) } else { ratio.is_finite().then_some(ratio) }
    }

    pub fn record(&self, file: String) -> Record {
        Record {
            file,
            row: self.row.row,
            solver: self.solver.to_string(),
            verdict: match self.verdict {
                Verdict::Match => "match",
                Verdict::Longer => "longer",
                Verdict::Stuck => "stuck",
                Verdict::Differs(_) => "differs",
            },
            found: self.cost.is_some(),
            cost: self.cost.and_then(|cost| number(cost.value())),
            published: self.row.cost.and_then(number),
            ratio: self.ratio().and_then(rounded),
            visited: self.visited,
            time_ms: rounded(self.milliseconds),
        }
    }
}
