//! `meiro scenarios`

mod summary;
mod trial;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail};
use rayon::prelude::*;

use super::entrants::SolverArgs;
use super::row::{find_map, load};
use super::source::{name_of, read_bytes};
use super::{ExitStatus, Sheet, print, progress_bar, warn};
use crate::maze::{Maze, Moves};
use crate::read::{self, Document, Options, Scenario};
use crate::search::{Algorithm, Solver};
use trial::{Trial, Verdict};

/// Rows grow harder down a file, so they are dealt out to the cores in lots of this many.
const LOT: usize = 32;

/// Run a Moving AI scenario file, and compare each cost with the published one
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  meiro scenarios arena.map.scen --solver astar,jps\n  meiro arena.map.scen --row 42      Open one row in the viewer"
)]
pub(super) struct Args {
    /// The scenario file
    file: PathBuf,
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
    if args.file.extension().is_some_and(|extension| extension == "map") {
        bail!(
            "{}: this is a map; give the scenario file for it, whose name ends in .scen",
            name_of(&args.file)
        );
    }
    let mut scenarios = load(&args.file)?;
    scenarios.sort_by(|one, other| one.map.cmp(&other.map));
    let named = &args.solvers.solvers;
    let mut solvers = Vec::from_iter(named.is_empty().then_some(Solver::from(Algorithm::AStar)));
    named.iter().for_each(|solver| solvers.extend((!solvers.contains(solver)).then_some(solver)));
    let (bar, mut trials) =
        (progress_bar((scenarios.len() * solvers.len()) as u64, "searches"), Vec::new());
    for rows in scenarios.chunk_by(|one, next| one.map == next.map) {
        let maze =
            open_map(&find_map(&args.file, &rows[0], args.map.as_deref())?, rows, &args.file)?;
        solvers.iter().try_for_each(|solver| solver.suits(maze.grid()))?;
        // Each core moves the ends of a copy of its own.
        let copies = Mutex::new(Vec::new());
        let spare = || copies.lock().unwrap_or_else(PoisonError::into_inner);
        for &solver in &solvers {
            trials.par_extend(rows.par_chunks(LOT).with_max_len(1).flat_map_iter(|lot| {
                let copy = spare().pop();
                let mut copy = copy.unwrap_or_else(|| maze.clone());
                let done = Vec::from_iter(lot.iter().map(|row| Trial::run(solver, &mut copy, row)));
                spare().push(copy);
                bar.inc(lot.len() as u64);
                done
            }));
        }
    }
    drop(bar);

    trials.sort_by_key(|trial| trial.row.row);
    print(|out| {
        args.format.write(out, trials.iter().map(Trial::record), |out| {
            summary::table(out, &solvers, &trials)
        })
    })?;
    Ok(ExitStatus::success_if(
        trials.iter().all(|trial| matches!(trial.verdict, Verdict::Match | Verdict::Longer)),
    ))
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
