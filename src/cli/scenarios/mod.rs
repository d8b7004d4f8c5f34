//! `meiro scenarios`

mod summary;
mod trial;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::entrants::SolverArgs;
use super::row::{find_map, load};
use super::source::{name_of, read_bytes};
use super::{ExitStatus, Sheet, print, progress_bar, warn};
use crate::maze::{Maze, Moves};
use crate::read::{self, Document, Options, Scenario};
use crate::search::{Algorithm, Solver};
use trial::{Suite, Trial, Verdict};

/// Rows grow harder down a file, so they are dealt out to the cores in lots of this many.
const LOT: usize = 32;

/// Run Moving AI scenario files, and compare each cost with the published one
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  meiro scenarios arena.map.scen --solver astar,jps\n  meiro arena.map.scen --row 42      Open one row in the viewer"
)]
pub(super) struct Args {
    /// One scenario file, or several
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The map to use for every row [default: the one that each row names]
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    #[command(flatten)]
    solvers: SolverArgs,
    /// Print a summary, or a row for each search
    #[arg(long, value_enum, default_value = "table")]
    format: Sheet,
}

pub(super) fn run(args: &Args) -> Result<ExitStatus> {
    let named = &args.solvers.solvers;
    let mut solvers = Vec::from_iter(named.is_empty().then_some(Solver::from(Algorithm::AStar)));
    named.iter().for_each(|solver| solvers.extend((!solvers.contains(solver)).then_some(solver)));
    // All are read first, so that a wrong name or a lost map is not found out after minutes of searching.
    let files: Vec<_> = args
        .files
        .iter()
        .map(|file| rows_by_map(file, args.map.as_deref()))
        .collect::<Result<_>>()?;
    let searches = files.iter().flatten().map(|map| map.rows.len()).sum::<usize>() * solvers.len();
    let (bar, mut suites) = (progress_bar(searches as u64, "searches"), Vec::new());
    for (file, maps) in args.files.iter().zip(&files) {
        let trials = try_all(file, maps, &solvers, &bar)?;
        suites.push(Suite { name: name_of(file), trials });
    }
    drop(bar);

    let trials =
        || suites.iter().flat_map(|suite| suite.trials.iter().map(move |trial| (suite, trial)));
    print(|out| {
        let records =
            trials().map(|(suite, trial)| trial.record(args.format.text(suite.name.clone())));
        args.format.write(out, records, |out| summary::table(out, &solvers, &suites))
    })?;
    Ok(ExitStatus::success_if(
        trials().all(|(_, trial)| matches!(trial.verdict, Verdict::Match | Verdict::Longer)),
    ))
}

/// The rows of a file that are on one map.
struct MapRows {
    map: PathBuf,
    rows: Vec<Scenario>,
}

fn rows_by_map(file: &Path, map: Option<&Path>) -> Result<Vec<MapRows>> {
    if file.extension().is_some_and(|extension| extension == "map") {
        bail!(
            "{}: this is a map; give the scenario file for it, whose name ends in .scen",
            name_of(file)
        );
    }
    let mut by_name = BTreeMap::<_, Vec<_>>::new();
    load(file)?.into_iter().for_each(|row| by_name.entry(row.map.clone()).or_default().push(row));
    let found = |rows: Vec<_>| Ok(MapRows { map: find_map(file, &rows[0], map)?, rows });
    by_name.into_values().map(found).collect()
}

/// Every solver on every row of a file, in the order of the rows.
fn try_all<'a>(
    file: &Path,
    maps: &'a [MapRows],
    solvers: &[Solver],
    bar: &ProgressBar,
) -> Result<Vec<Trial<'a>>> {
    let mut trials = Vec::new();
    for MapRows { map, rows } in maps {
        let maze = open_map(map, rows, file)?;
        solvers.iter().try_for_each(|solver| solver.suits(maze.grid()))?;
        // Each core moves the ends of a copy of its own.
        let mut copies = vec![maze; rayon::current_num_threads().min(rows.len().div_ceil(LOT))];
        for &solver in solvers {
            let lots = Mutex::new(rows.chunks(LOT));
            let next_lot = || lots.lock().unwrap_or_else(PoisonError::into_inner).next();
            trials.par_extend(copies.par_iter_mut().with_max_len(1).flat_map_iter(|copy| {
                let lots = std::iter::from_fn(next_lot).inspect(|lot| bar.inc(lot.len() as u64));
                lots.flatten().map(|row| Trial::run(solver, copy, row))
            }));
        }
    }
    trials.sort_by_key(|trial| trial.row.row);
    Ok(trials)
}

fn open_map(map: &Path, rows: &[Scenario], file: &Path) -> Result<Maze> {
    let options = Options { moves: Some(Moves::Eight), ..Options::default() };
    let Document { maze, notes, .. } =
        read::read(&read_bytes(map)?, &options).with_context(|| name_of(map))?;
    notes.iter().for_each(|note| warn(&format!("{}: {note}", name_of(map))));
    let size = maze.grid().size();
    let misfit = rows.iter().find_map(|row| {
        Some((row.line, row.size.filter(|&stated| stated != (size.width(), size.height()))?))
    });
    if let Some((line, (width, height))) = misfit {
        bail!(
            "{}: line {line}: this row is for a {width}x{height} map, but {} is {size}; give the right one with --map",
            name_of(file),
            name_of(map)
        );
    }
    Ok(maze)
}
