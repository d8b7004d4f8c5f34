//! `meiro scenarios`

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use rayon::prelude::*;

use super::entrants::SolverArgs;
use super::row::{find_map, load};
use super::source::{name_of, read_bytes};
use super::{ExitStatus, print, progress_bar, warn};
use crate::maze::{Blocked, Cost, Maze, Moves};
use crate::read::{self, Document, Options, Scenario};
use crate::search::{self, Algorithm, Outcome, Solver};
use crate::write;

/// Published costs are rounded.
const TOLERANCE: f64 = 0.01;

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
}

/// What one solver made of one row.
struct Trial {
    /// What it found, if that is not what was published.
    difference: Option<String>,
    visited: u64,
    time: Duration,
}

pub(super) fn run(args: &Args) -> Result<ExitStatus> {
    let mut scenarios = load(&args.file)?;
    scenarios.sort_by(|one, other| one.map.cmp(&other.map));
    let named = &args.solvers.solvers;
    let solvers = if named.is_empty() { vec![Algorithm::AStar.into()] } else { named.clone() };
    let bar = progress_bar((scenarios.len() * solvers.len()) as u64, "searches");
    let mut trials: Vec<(Solver, Vec<Trial>)> =
        solvers.iter().map(|&solver| (solver, Vec::new())).collect();
    for rows in scenarios.chunk_by(|one, next| one.map == next.map) {
        let maze =
            open_map(&find_map(&args.file, &rows[0], args.map.as_deref())?, rows, &args.file)?;
        solvers.iter().try_for_each(|solver| solver.suits(maze.grid()))?;
        for (solver, done) in &mut trials {
            // Rows grow harder down a file, so they are dealt out in small lots.
            let results = rows
                .par_iter()
                .with_max_len(64)
                .map_init(|| maze.clone(), |maze, row| attempt(*solver, maze, row));
            done.par_extend(results.inspect(|_| bar.inc(1)));
        }
    }
    drop(bar);

    let mut differences: Vec<_> = (trials.iter())
        .flat_map(|(solver, trials)| {
            scenarios
                .iter()
                .zip(trials)
                .filter_map(move |(row, trial)| Some((row, solver, trial.difference.as_ref()?)))
        })
        .collect();
    differences.sort_by_key(|(row, ..)| row.row);
    print(|out| {
        for (row, solver, found) in &differences {
            let published = row.cost.map_or("no route".to_owned(), |cost| cost.to_string());
            writeln!(
                out,
                "row {} (line {}), {} to {}: published {published}, {solver} {found}",
                row.row, row.line, row.start, row.goal
            )?;
        }
        let rows: Vec<_> = trials.iter().map(|(solver, trials)| summary(*solver, trials)).collect();
        write::table(out, &["solver", "rows", "match", "differ", "mean visited", "mean time"], rows)
    })?;
    Ok(ExitStatus::success_if(differences.is_empty()))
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

fn attempt(solver: Solver, maze: &mut Maze, row: &Scenario) -> Trial {
    let placed: Result<(), Blocked> =
        maze.set_start(row.start).and_then(|()| maze.set_goals([row.goal]));
    let began = Instant::now();
    let report = match placed
        .map_err(|blocked| blocked.to_string())
        .and_then(|()| search::solve(solver, maze).map_err(|unsuited| unsuited.to_string()))
    {
        Ok(report) => report,
        Err(reason) => {
            return Trial {
                difference: Some(format!("cannot run: {reason}")),
                visited: 0,
                time: Duration::ZERO,
            };
        }
    };
    let is_close = |cost: Cost| {
        row.cost.is_some_and(|published| (published - cost.value()).abs() <= TOLERANCE)
    };
    let difference = match &report.outcome {
        Outcome::Found(route) => {
            (!is_close(route.cost())).then(|| format!("found {:.4}", route.cost()))
        }
        Outcome::NoRoute => row.cost.map(|_| "found no route".to_owned()),
        Outcome::Stuck => Some("got stuck".to_owned()),
    };
    Trial { difference, visited: report.visited, time: began.elapsed() }
}

fn summary(solver: Solver, trials: &[Trial]) -> [String; 6] {
    let (rows, differ) =
        (trials.len(), trials.iter().filter(|trial| trial.difference.is_some()).count());
    let visited = trials.iter().map(|trial| trial.visited).sum::<u64>() / rows as u64;
    let time = trials.iter().map(|trial| trial.time.as_secs_f64()).sum::<f64>() / rows as f64;
    [
        solver.to_string(),
        rows.to_string(),
        (rows - differ).to_string(),
        differ.to_string(),
        visited.to_string(),
        format!("{:.3} ms", time * 1e3),
    ]
}
