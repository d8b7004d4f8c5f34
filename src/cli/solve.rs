//! `meiro solve`

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::input::{MazeArgs, Needs, SolverArgs};
use super::{ExitStatus, print, warn};
use crate::read::Document;
use crate::search::{self, Distances, Outcome, Report, Search, Solver};
use crate::write;

/// Print the result of a search
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  meiro solve exam --format distances\n  meiro solve swamp --solver bfs,dijkstra,astar\n  meiro solve maze.png --format json"
)]
pub(super) struct Args {
    #[command(flatten)]
    pub solvers: SolverArgs,
    /// What to print [default: picture, or table for several solvers]
    #[arg(long, value_enum)]
    pub format: Option<Format>,
    #[command(flatten)]
    pub maze: MazeArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    /// The maze with $ on the route
    Picture,
    /// The label of every cell
    Distances,
    /// The cost from the start to every cell that it reaches
    Routes,
    /// One object a line for each solver
    Json,
    /// The maze as a Graphviz graph
    Dot,
    /// Cost, moves, cells visited and time for each solver
    Table,
}

pub(super) fn run(args: &Args) -> Result<ExitStatus> {
    let format = args.format.unwrap_or(if args.solvers.solvers.len() > 1 {
        Format::Table
    } else {
        Format::Picture
    });
    let opening =
        args.maze.open(if format == Format::Routes { Needs::Start } else { Needs::BothEnds })?;
    let (document, maze) = (&opening.document, &opening.document.maze);
    if let (Format::Routes, Some(start)) = (format, maze.start()) {
        return print(|out| write::routes(out, maze.grid(), start)).map(|()| ExitStatus::Success);
    }

    let mut runs = Vec::new();
    for solver in args.solvers.for_grid(maze.grid())? {
        let began = Instant::now();
        let mut distances = (format == Format::Distances).then(|| Distances::none(maze.grid()));
        let report = match &mut distances {
            Some(distances) => {
                Search::new(solver, maze)?.finish_observed(&mut |event| distances.note(event))
            }
            None => search::solve(solver, maze)?,
        };
        let run = Solved { solver, report, time: began.elapsed() };
        run.print(format, document, distances.as_ref(), runs.is_empty())?;
        runs.push(run);
    }
    if format == Format::Table {
        let rows: Vec<_> = runs.iter().map(Solved::row).collect();
        print(|out| {
            write::table(out, ["solver", "cost", "moves", "visited", "steps", "time"], &rows)
        })?;
    }
    Ok(ExitStatus::success_if(runs.iter().all(|run| run.report.route().is_some())))
}

struct Solved {
    solver: Solver,
    report: Report,
    time: Duration,
}

impl Solved {
    fn print(
        &self,
        format: Format,
        document: &Document,
        distances: Option<&Distances>,
        is_first: bool,
    ) -> Result<()> {
        let (maze, route) =
            (&document.maze, self.report.route().map_or(&[][..], |route| route.cells()));
        print(|out| {
            if !is_first && matches!(format, Format::Picture | Format::Distances) {
                writeln!(out)?;
            }
            match (format, distances) {
                (Format::Picture, _) => write::picture(out, document, route),
                (Format::Distances, Some(distances)) => write::distances(out, maze, distances),
                (Format::Json, _) => write::json(out, document, self.solver, &self.report),
                (Format::Dot, _) => write::dot(out, maze, self.solver, route),
                _ => Ok(()),
            }
        })?;
        if format != Format::Json {
            self.remarks().for_each(|remark| warn(&format!("{}: {remark}", self.solver)));
        }
        Ok(())
    }

    fn remarks(&self) -> impl Iterator<Item = String> {
        let patience = self.report.backtracking.and_then(|counts| counts.remembered_after);
        let ending = match self.report.outcome {
            Outcome::Found(_) => None,
            Outcome::NoRoute => Some("no route"),
            Outcome::Stuck => {
                Some("stuck going in circles; a route may still exist, which bfs would find")
            }
        };
        let memory = patience.map(|steps| {
            format!(
                "began to remember dead ends after {steps} steps, which leaves its route the same"
            )
        });
        memory.into_iter().chain(ending.map(str::to_owned))
    }

    fn row(&self) -> [String; 6] {
        let (cost, moves) = match &self.report.outcome {
            Outcome::Found(route) => (route.cost().to_string(), route.moves().to_string()),
            Outcome::NoRoute => ("no route".to_owned(), "-".to_owned()),
            Outcome::Stuck => ("stuck".to_owned(), "-".to_owned()),
        };
        let time = format!("{:.3} ms", self.time.as_secs_f64() * 1e3);
        [
            self.solver.to_string(),
            cost,
            moves,
            self.report.visited.to_string(),
            self.report.steps.to_string(),
            time,
        ]
    }
}
