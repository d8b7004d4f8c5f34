//! Runs as a table for a person to read.

use std::io::{self, Write};

use super::row::Row;
use crate::search::Driving;
use crate::write;

type Column<T = Row> = (&'static str, fn(&T) -> Option<String>);

const FILE: Column = ("maze", |row| Some(row.file.clone()));
const SOLVER: Column = ("solver", |row| Some(row.solver.clone()));
const COST: Column =
    ("cost", |row| Some(row.route.map_or_else(str::to_owned, |route| route.cost.to_string())));
const WORK: [Column; 4] = [
    ("moves", |row| Some(row.route.map_or("-".to_owned(), |route| route.moves.to_string()))),
    ("visited", |row| Some(row.visited.to_string())),
    ("steps", |row| Some(row.steps.to_string())),
    ("time", |row| Some(format!("{:.3} ms", row.milliseconds))),
];
const QUALITY: [Column; 6] = [
    ("turns", |row| Some(row.route.ok()?.turns.to_string())),
    ("ratio", |row| Some(format!("{:.2}", row.route.ok()?.ratio))),
    ("distance", |row| Some(driving(row)?.distance().to_string())),
    ("crashes", |row| Some(driving(row)?.crashes.to_string())),
    ("score", |row| Some(format!("{:.1}", driving(row)?.score()))),
    ("ended", |row| Some(row.mouse.as_ref()?.ended.to_owned())),
];
const NOTE: Column =
    ("note", |row| Some(row.mouse.as_ref()?.notes.join("; ")).filter(|note| !note.is_empty()));

/// For all of one solver's rows. The mean score takes in failures, so that two mice can be compared by it.
fn summary<'a>() -> [Column<Vec<&'a Row>>; 8] {
    [
        ("solver", |rows| Some(rows.first()?.solver.clone())),
        ("mazes", |rows| Some(rows.len().to_string())),
        ("solved", |rows| Some(rows.iter().filter(|row| row.is_found()).count().to_string())),
        ("cheapest", |rows| {
            Some(rows.iter().filter(|row| ratio(row) == Some(1.0)).count().to_string())
        }),
        ("mean ratio", |rows| Some(format!("{:.2}", mean(rows, ratio)?))),
        ("mean visited", |rows| {
            Some(format!("{:.0}", mean(rows, |row| Some(search(row)?.visited as f64))?))
        }),
        ("mean time", |rows| {
            Some(format!("{:.3} ms", mean(rows, |row| Some(search(row)?.milliseconds))?))
        }),
        ("mean score", |rows| {
            Some(format!("{:.1}", mean(rows, |row| Some(driving(row)?.score()))?))
        }),
    ]
}

fn driving(row: &Row) -> Option<Driving> {
    Some(row.mouse.as_ref()?.driving)
}

/// For one maze.
pub(super) fn comparison(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    columns(out, rows, [&[SOLVER, COST][..], &WORK, &QUALITY].concat())
}

/// For several mazes: the worst first, and then a line for each solver.
pub(super) fn ranking(out: &mut impl Write, rows: &mut [Row]) -> io::Result<()> {
    let mut solvers: Vec<String> = Vec::new();
    for row in &*rows {
        solvers.extend((!solvers.contains(&row.solver)).then(|| row.solver.clone()));
    }
    // A mouse goes by its score. Numbers that are not negative order as their bits do.
    rows.sort_by_key(|row| {
        let mark = driving(row).map(Driving::score).or(ratio(row));
        std::cmp::Reverse((!row.is_found(), mark.map(f64::to_bits), row.visited))
    });
    let solver = if solvers.len() > 1 { &[SOLVER][..] } else { &[] };
    let work = if rows.iter().all(|row| row.mouse.is_some()) { &[][..] } else { &WORK };
    columns(out, rows, [&[FILE], solver, &[COST], work, &QUALITY, &[NOTE]].concat())?;
    writeln!(out)?;
    let rows_of = |solver: &String| Vec::from_iter(rows.iter().filter(|row| row.solver == *solver));
    columns(out, &Vec::from_iter(solvers.iter().map(rows_of)), summary().into())
}

/// Leaves out the columns that no row has anything in.
fn columns<T>(out: &mut impl Write, rows: &[T], mut columns: Vec<Column<T>>) -> io::Result<()> {
    columns.retain(|(_, text)| rows.iter().any(|row| text(row).is_some()));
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

/// The mean of a figure, over the rows that have it.
fn mean(rows: &[&Row], figure: impl Fn(&Row) -> Option<f64>) -> Option<f64> {
    let figures = Vec::from_iter(rows.iter().filter_map(|row| figure(row)));
    (!figures.is_empty()).then(|| figures.iter().sum::<f64>() / figures.len() as f64)
}

fn ratio(row: &Row) -> Option<f64> {
    Some(row.route.ok()?.ratio)
}

/// A mouse is judged by its score, and not by its work.
fn search(row: &Row) -> Option<&Row> {
    row.mouse.is_none().then_some(row)
}
