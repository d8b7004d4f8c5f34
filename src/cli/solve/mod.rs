//! `meiro solve`

mod batch;
mod remarks;
mod row;
mod table;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::entrants::EntrantArgs;
use super::input::{MazeArgs, Needs};
use super::{ExitStatus, print, report, write_csv};
use crate::entrant::{Entrant, Finished};
use crate::maze::{End, Maze};
use crate::read::Document;
use crate::search::{Algorithm, Distances, Solver};
use crate::write;
use row::Row;

/// Print the result of a search
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  meiro solve exam --format distances\n  meiro solve swamp --solver bfs,dijkstra,astar\n  meiro solve maze.png --format json\n  meiro solve mazes/*.txt --mms 'python3 Main.py'"
)]
#[command(mut_arg("maze", |maze| maze.index(1)))]
pub(super) struct Args {
    /// What to print [default: picture, or table for several solvers or mazes]
    #[arg(long, value_enum)]
    format: Option<Format>,
    /// Print distances for every cell that can be reached, and not only as far as the search went
    #[arg(long)]
    whole: bool,
    #[command(flatten)]
    pub entrants: EntrantArgs,
    #[command(flatten)]
    pub maze: MazeArgs,
    /// More mazes, to be solved on all cores and given a row each
    #[arg(index = 2, value_name = "MORE")]
    more: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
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
    /// Cost, moves, cells visited, time and turns for each solver
    Table,
    /// The same for a spreadsheet
    Csv,
}

impl Args {
    /// Whether it asks for something that the viewer cannot show.
    pub fn wants_text(&self) -> bool {
        self.format.is_some() || self.whole || !self.more.is_empty()
    }

    fn format(&self) -> Result<Format> {
        let format = match self.format {
            Some(format) => format,
            None if self.whole => Format::Distances,
            None if self.entrants.named().len() > 1 || !self.more.is_empty() => Format::Table,
            None => Format::Picture,
        };
        ensure!(!self.whole || format == Format::Distances, "--whole is for --format distances");
        Ok(format)
    }
}

pub(super) fn run(args: &Args) -> Result<ExitStatus> {
    let format = args.format()?;
    if !args.more.is_empty() {
        return batch::run(args, format);
    }
    let opening =
        args.maze.open(if format == Format::Routes { Needs::Start } else { Needs::BothEnds })?;
    let (document, maze) = (&opening.document, &opening.document.maze);
    if let (Format::Routes, Some(start)) = (format, maze.start()) {
        return print(|out| write::routes(out, maze.grid(), start)).map(|()| ExitStatus::Success);
    }

    let (mut rows, mut has_found_all) = (Vec::new(), true);
    let (entrants, refusals) = args.entrants.by_suitability(maze.grid());
    for (index, entrant) in entrants.iter().enumerate() {
        let mut distances =
            (format == Format::Distances && !args.whole).then(|| Distances::none(maze.grid()));
        let run = entrant.run(maze, distances.as_mut())?;
        let distances = distances.or_else(|| args.whole.then(|| whole_distances(entrant, maze)));
        print(|out| {
            if index > 0 && matches!(format, Format::Picture | Format::Distances) {
                writeln!(out)?;
            }
            write_run(out, format, document, &run, distances)
        })?;
        if format != Format::Json {
            remarks::tell(&run, maze);
        }
        rows.extend(
            matches!(format, Format::Table | Format::Csv)
                .then(|| Row::of(&opening.name, maze, &run)),
        );
        has_found_all &= run.report.route().is_some();
    }
    print(|out| match format {
        _ if rows.is_empty() => Ok(()),
        Format::Table => table::comparison(out, &rows),
        Format::Csv => write_csv(out, true, rows.iter().map(Row::record)),
        _ => Ok(()),
    })?;
    refusals.iter().for_each(report);
    Ok(if refusals.is_empty() { ExitStatus::success_if(has_found_all) } else { ExitStatus::Error })
}

fn write_run(
    out: &mut impl Write,
    format: Format,
    document: &Document,
    run: &Finished,
    distances: Option<Distances>,
) -> io::Result<()> {
    let (maze, route) = (&document.maze, run.report.route().map_or(&[][..], |route| route.cells()));
    match (format, distances) {
        (Format::Picture, _) => write::picture(out, document, route),
        (Format::Distances, Some(distances)) => write::distances(out, maze, &distances),
        (Format::Json, _) => write::json(out, document, run, None),
        (Format::Dot, _) => write::dot(out, maze, run.entrant.solver(), route),
        _ => Ok(()),
    }
}

/// True costs from the end that a search begins at, or moves for `bfs`. A mouse floods from the goal.
fn whole_distances(entrant: &Entrant, maze: &Maze) -> Distances {
    let (grid, solver) =
        (maze.grid(), entrant.solver().filter(|solver| solver.algorithm() != Algorithm::Floodfill));
    let algorithm = match solver.map(Solver::algorithm) {
        Some(Algorithm::Bfs) => Algorithm::Bfs,
        _ => Solver::cheapest_for(grid).algorithm(),
    };
    match solver.map_or(End::Goal, |solver| solver.from) {
        End::Start => Distances::by(algorithm, grid, End::Start, maze.start().as_slice()),
        End::Goal => Distances::by(algorithm, grid, End::Goal, maze.goals()),
    }
}
