//! Trials as a table for a person to read.

use std::io::{self, Write};

use super::trial::{Suite, Trial, Verdict};
use crate::read::Scenario;
use crate::search::Solver;
use crate::words::printable;
use crate::write;

/// Each row that differs, and then a line for each solver: of several files, in each and in all.
pub(super) fn table(out: &mut impl Write, solvers: &[Solver], suites: &[Suite]) -> io::Result<()> {
    let are_several = suites.len() > 1;
    for Suite { name, trials } in suites {
        let file = if are_several { format!("{}: ", printable(name)) } else { String::new() };
        for Trial { row, solver, verdict, .. } in trials {
            let Verdict::Differs(found) = verdict else { continue };
            let published = row.cost.map_or("no route".to_owned(), |cost| cost.to_string());
            let Scenario { row, line, start, goal, .. } = row;
            writeln!(
                out,
                "{file}row {row} (line {line}), {start} to {goal}: published {published}, {solver} {found}"
            )?;
        }
    }
    let titles = [
        "file",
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
    let each = suites.iter().map(|suite| (suite.name.as_str(), std::slice::from_ref(suite)));
    let groups = each.chain(are_several.then_some(("all", suites)));
    let skipped = usize::from(!are_several);
    let lines = groups.flat_map(|(name, suites)| {
        solvers.iter().map(move |&solver| {
            Vec::from_iter(
                [name.to_owned()].into_iter().chain(summary(solver, suites)).skip(skipped),
            )
        })
    });
    write::table(out, &titles[skipped..], lines)
}

fn summary(solver: Solver, suites: &[Suite]) -> [String; 10] {
    let trials = suites.iter().flat_map(|suite| &suite.trials);
    let own = Vec::from_iter(trials.filter(|trial| trial.solver == solver));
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
