//! Trials as a table for a person to read.

use std::io::{self, Write};

use super::trial::{Trial, Verdict};
use crate::read::Scenario;
use crate::search::Solver;
use crate::write;

/// Each row that differs, and then a line for each solver.
pub(super) fn table(out: &mut impl Write, solvers: &[Solver], trials: &[Trial]) -> io::Result<()> {
    for Trial { row, solver, verdict, .. } in trials {
        if let Verdict::Differs(found) = verdict {
            let published = row.cost.map_or("no route".to_owned(), |cost| cost.to_string());
            let Scenario { row, line, start, goal, .. } = row;
            writeln!(
                out,
                "row {row} (line {line}), {start} to {goal}: published {published}, {solver} {found}"
            )?;
        }
    }
    let titles = [
        "solver",
        "rows",
        "match",
        "differ",
        "mean visited",
        "mean time",
        "longer",
        "stuck",
        "mean ratio",
        "worst ratio",
    ];
    write::table(out, &titles, solvers.iter().map(|&solver| summary(solver, trials)))
}

fn summary(solver: Solver, trials: &[Trial]) -> [String; 10] {
    let own = Vec::from_iter(trials.iter().filter(|trial| trial.solver == solver));
    let [matched, longer, stuck] = [Verdict::Match, Verdict::Longer, Verdict::Stuck]
        .map(|verdict| own.iter().filter(|trial| trial.verdict == verdict).count());
    let ratios = Vec::from_iter(own.iter().filter_map(|trial| trial.ratio()));
    let ratio = |ratio: f64| if ratios.is_empty() { "-".to_owned() } else { format!("{ratio:.3}") };
    [
        solver.to_string(),
        own.len().to_string(),
        matched.to_string(),
        (own.len() - matched - longer - stuck).to_string(),
        (own.iter().map(|trial| trial.visited).sum::<u64>() / own.len() as u64).to_string(),
        format!(
            "{:.3} ms",
            own.iter().map(|trial| trial.milliseconds).sum::<f64>() / own.len() as f64
        ),
        longer.to_string(),
        stuck.to_string(),
        ratio(ratios.iter().sum::<f64>() / ratios.len() as f64),
        ratio(ratios.iter().copied().fold(0.0, f64::max)),
    ]
}
