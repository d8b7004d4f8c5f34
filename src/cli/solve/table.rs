//! Runs as a table for a person to read.

use std::io::{self, Write};

use super::row::Row;
use crate::search::Driving;
use crate::words::{count, printable};
use crate::write;

type Column = (&'static str, fn(&Row) -> Option<String>);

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
        let mark = driving(row).map(Driving::score).or(row.route.ok().map(|route| route.ratio));
        std::cmp::Reverse((!row.is_found(), mark.map(f64::to_bits), row.visited))
    });
    let solver = if solvers.len() > 1 { &[SOLVER][..] } else { &[] };
    let work = if rows.iter().all(|row| row.mouse.is_some()) { &[][..] } else { &WORK };
    columns(out, rows, [&[FILE], solver, &[COST], work, &QUALITY, &[NOTE]].concat())?;
    solvers.iter().try_for_each(|solver| writeln!(out, "{}.", printable(&summary(solver, rows))))
}

/// Leaves out the columns that no row has anything in.
fn columns(out: &mut impl Write, rows: &[Row], mut columns: Vec<Column>) -> io::Result<()> {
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

/// The mean score takes in failures, so that two mice can be compared by it.
fn summary(solver: &str, rows: &[Row]) -> String {
    let own = Vec::from_iter(rows.iter().filter(|row| row.solver == solver));
    let ratios = Vec::from_iter(own.iter().flat_map(|row| row.route).map(|route| route.ratio));
    let scores = Vec::from_iter(own.iter().filter_map(|row| driving(row)).map(Driving::score));
    let mean = |figures: &[f64]| {
        (!figures.is_empty()).then(|| figures.iter().sum::<f64>() / figures.len() as f64)
    };
    let cheapest = ratios.iter().filter(|&&ratio| ratio == 1.0).count();
    let mut line = format!("{solver} solved {} of {}", ratios.len(), count(own.len(), "maze"));
    line.extend(
        mean(&ratios)
            .map(|ratio| format!(", {cheapest} by a cheapest route. Mean ratio {ratio:.2}")),
    );
    // A mouse is judged by its score, and not by its work.
    let work = |figure: fn(&Row) -> f64| {
        mean(&Vec::from_iter(own.iter().filter(|row| row.mouse.is_none()).map(|row| figure(row))))
    };
    if let Some((visited, time)) = work(|row| row.visited as f64).zip(work(|row| row.milliseconds))
    {
        line += &format!(". On average {visited:.0} visited in {time:.3} ms");
    }
    line.extend(mean(&scores).map(|score| format!(". Mean score {score:.1}")));
    line
}
