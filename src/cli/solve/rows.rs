//! Runs as the rows of a table or a spreadsheet.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::Number;

use crate::entrant::Finished;
use crate::maze::{Cost, Maze};
use crate::search::{Driving, Outcome, Route};
use crate::words::count;
use crate::write;

/// One run on one maze, without its route.
pub(super) struct Row {
    file: String,
    solver: String,
    /// Moves, cost and turns, or else why there is no route.
    result: Result<(usize, Cost, usize), &'static str>,
    ratio: Option<f64>,
    visited: u64,
    steps: u64,
    milliseconds: f64,
    driving: Option<Driving>,
    ended: Option<&'static str>,
    /// Why a program failed.
    note: String,
}

#[derive(Serialize)]
struct Record {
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
    score: Option<Number>,
    ended: Option<&'static str>,
    note: String,
}

type Column = (&'static str, fn(&Row) -> Option<String>);

const FILE: Column = ("maze", |row| Some(row.file.clone()));
const SOLVER: Column = ("solver", |row| Some(row.solver.clone()));
const COST: Column =
    ("cost", |row| Some(row.result.map_or_else(str::to_owned, |(_, cost, _)| cost.to_string())));
const WORK: [Column; 4] = [
    ("moves", |row| row.result.ok().map(|(moves, ..)| moves.to_string())),
    ("visited", |row| Some(row.visited.to_string())),
    ("steps", |row| Some(row.steps.to_string())),
    ("time", |row| Some(format!("{:.3} ms", row.milliseconds))),
];
const QUALITY: [Column; 6] = [
    ("turns", |row| row.result.ok().map(|(.., turns)| turns.to_string())),
    ("ratio", |row| row.ratio.map(|ratio| format!("{ratio:.2}"))),
    ("driven", |row| row.driving.map(|driving| driving.distance().to_string())),
    ("crashes", |row| row.driving.map(|driving| driving.crashes.to_string())),
    ("score", |row| row.driving.map(|driving| format!("{:.1}", driving.score()))),
    ("ended", |row| row.ended.map(str::to_owned)),
];
const NOTE: Column = ("note", |row| Some(row.note.clone()).filter(|note| !note.is_empty()));

impl Row {
    pub fn of(file: &str, maze: &Maze, run: &Finished) -> Self {
        let figures = |route: &Route| (route.moves(), route.cost(), route.turns());
        let is_stuck = run.report.outcome == Outcome::Stuck && run.ending.is_none();
        Self {
            file: file.to_owned(),
            solver: run.entrant.to_string(),
            result: run.report.route().map(figures).ok_or(if is_stuck {
                "stuck"
            } else {
                "no route"
            }),
            ratio: run.ratio(maze),
            visited: run.report.visited,
            steps: run.report.steps,
            milliseconds: run.milliseconds(),
            driving: run.report.driving,
            ended: run.ended(),
            note: run.excuses(maze).join("; "),
        }
    }

    pub fn is_found(&self) -> bool {
        self.result.is_ok()
    }

    /// Failures come before all, and a mouse goes by its score.
    fn badness(&self) -> (bool, f64, u64) {
        (
            !self.is_found(),
            self.driving.map(Driving::score).or(self.ratio).unwrap_or(0.0),
            self.visited,
        )
    }
}

/// For one maze.
pub(super) fn table(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    columns(out, rows, [&[SOLVER, COST][..], &WORK, &QUALITY].concat())
}

/// For several mazes: the worst first, and then a line for each solver.
pub(super) fn ranking(out: &mut impl Write, rows: &mut [Row]) -> io::Result<()> {
    let mut solvers: Vec<String> = Vec::new();
    for row in &*rows {
        solvers.extend((!solvers.contains(&row.solver)).then(|| row.solver.clone()));
    }
    rows.sort_by(|one, other| {
        other.badness().partial_cmp(&one.badness()).expect("scores are numbers")
    });
    let solver = &[SOLVER][..usize::from(solvers.len() > 1)];
    let work = if rows.iter().all(|row| row.driving.is_some()) { &[][..] } else { &WORK };
    columns(out, rows, [&[FILE], solver, &[COST], work, &QUALITY, &[NOTE]].concat())?;
    solvers.iter().try_for_each(|solver| writeln!(out, "{}", summary(solver, rows)))
}

pub(super) fn csv(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let record = |row: &Row| Record {
        file: write::as_text(&row.file),
        solver: write::as_text(&row.solver),
        found: row.is_found(),
        moves: row.result.ok().map(|(moves, ..)| moves),
        cost: row.result.ok().and_then(|(_, cost, _)| write::number(cost.value())),
        ratio: row.ratio.and_then(write::number),
        turns: row.result.ok().map(|(.., turns)| turns),
        visited: row.visited,
        steps: row.steps,
        time_ms: row.milliseconds,
        distance: row.driving.and_then(|driving| write::number(driving.distance())),
        total_turns: row.driving.map(|driving| driving.turns),
        crashes: row.driving.map(|driving| driving.crashes),
        score: row.driving.and_then(|driving| write::number(driving.score())),
        ended: row.ended,
        note: write::as_text(&row.note),
    };
    crate::cli::write_csv(out, rows.iter().map(record))
}

/// Leaves out the columns that no row has anything in.
fn columns(out: &mut impl Write, rows: &[Row], mut columns: Vec<Column>) -> io::Result<()> {
    columns.retain(|&(title, text)| title == "moves" || rows.iter().any(|row| text(row).is_some()));
    let texts = |row| {
        let blank = |title| if title == NOTE.0 { "" } else { "-" }.to_owned();
        Vec::from_iter(
            columns.iter().map(|&(title, text)| text(row).unwrap_or_else(|| blank(title))),
        )
    };
    write::table(
        out,
        &Vec::from_iter(columns.iter().map(|&(title, _)| title)),
        rows.iter().map(texts),
    )
}

fn summary(solver: &str, rows: &[Row]) -> String {
    let own = || rows.iter().filter(|row| row.solver == solver);
    let solved = || own().filter(|row| row.is_found());
    let mean = |figure: fn(&Row) -> Option<f64>| {
        solved().map(figure).sum::<Option<f64>>().map(|total| total / solved().count() as f64)
    };
    let mut line =
        format!("{solver} solved {} of {}", solved().count(), count(own().count(), "maze"));
    if solved().count() > 0 {
        line += &format!(
            ", {} by a cheapest route",
            solved().filter(|row| row.ratio == Some(1.0)).count()
        );
        line.extend(mean(|row| row.ratio).map(|ratio| format!(". Mean ratio {ratio:.2}")));
        line.extend(
            mean(|row| row.driving.map(Driving::score))
                .map(|score| format!(", mean score {score:.1}")),
        );
    }
    crate::words::printable(&line) + "."
}
