//! The figures of one run, for a table or a spreadsheet.

use serde::Serialize;
use serde_json::Number;

use crate::entrant::{Finished, MouseFigures};
use crate::maze::{Cost, Maze};
use crate::write::{as_text, number, rounded};

pub(super) struct Row {
    pub file: String,
    pub solver: String,
    /// Or else a word for why there is no route.
    pub route: Result<RouteFigures, &'static str>,
    pub visited: u64,
    pub steps: u64,
    pub milliseconds: f64,
    pub mouse: Option<MouseFigures>,
}

#[derive(Clone, Copy)]
pub(super) struct RouteFigures {
    pub moves: usize,
    pub cost: Cost,
    pub turns: usize,
    pub ratio: f64,
}

/// A row of CSV.
#[derive(Serialize)]
pub(super) struct Record {
    file: String,
    solver: String,
    found: bool,
    moves: Option<usize>,
    cost: Option<Number>,
    ratio: Option<Number>,
    turns: Option<usize>,
    visited: u64,
    steps: u64,
    time_ms: f64,
    distance: Option<Number>,
    total_turns: Option<u64>,
    crashes: Option<u64>,
    false_walls: Option<u64>,
    score: Option<Number>,
    ended: Option<&'static str>,
    note: Option<String>,
}

impl Row {
    pub fn of(file: &str, maze: &Maze, run: &Finished) -> Self {
        let route = run.report.route().zip(run.ratio(maze)).map(|(route, ratio)| RouteFigures {
            moves: route.moves(),
            cost: route.cost(),
            turns: route.turns(),
            ratio,
        });
        let failure = match run.debrief {
            Some(_) => "failed",
            None if run.is_stuck() => "stuck",
            None => "no route",
        };
        Self {
            file: file.to_owned(),
            solver: run.entrant.to_string(),
            route: route.ok_or(failure),
            visited: run.report.visited,
            steps: run.report.steps,
            milliseconds: run.milliseconds(),
            mouse: run.mouse(maze),
        }
    }

    pub fn is_found(&self) -> bool {
        self.route.is_ok()
    }

    pub fn record(&self) -> Record {
        let (route, mouse) = (self.route.ok(), self.mouse.as_ref());
        Record {
            file: as_text(&self.file),
            solver: as_text(&self.solver),
            found: self.is_found(),
            moves: route.map(|route| route.moves),
            cost: route.and_then(|route| number(route.cost.value())),
            ratio: route.and_then(|route| rounded(route.ratio)),
            turns: route.map(|route| route.turns),
            visited: self.visited,
            steps: self.steps,
            time_ms: self.milliseconds,
            distance: mouse.and_then(|mouse| number(mouse.driving.distance())),
            total_turns: mouse.map(|mouse| mouse.driving.turns),
            crashes: mouse.map(|mouse| mouse.driving.crashes),
            false_walls: mouse.map(|mouse| mouse.false_walls),
            score: mouse.and_then(|mouse| number(mouse.driving.score())),
            ended: mouse.map(|mouse| mouse.ended),
            note: mouse.map(|mouse| as_text(&mouse.notes.join("; "))),
        }
    }
}
