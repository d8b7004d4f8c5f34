//! `meiro solve MAZE MORE...`: every entrant on every maze, on all cores.

use std::io::Write;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::rows::{self, Row};
use super::{Args, Format};
use crate::cli::input::{MazeArgs, NamedDocument, Needs, tell_notes};
use crate::cli::{ExitStatus, print, progress_bar, report};
use crate::write;

/// What one maze adds to the output.
#[derive(Default)]
struct Share {
    rows: Vec<Row>,
    json: Vec<u8>,
    is_refused: bool,
}

pub(super) fn run(args: &Args, format: Format) -> Result<ExitStatus> {
    ensure!(
        matches!(format, Format::Table | Format::Csv | Format::Json),
        "that format is for one maze; for several, give --format table, csv or json"
    );
    let mazes = Vec::from_iter(
        [args.maze.clone()].into_iter().chain(args.more.iter().map(|path| args.maze.at(path))),
    );
    let bar = progress_bar(mazes.len() as u64, "mazes");
    let share = |maze: &MazeArgs| {
        let open = |opening: NamedDocument| {
            Ok((args.entrants.for_grid(opening.document.maze.grid())?, opening))
        };
        // One maze that cannot be read is no reason to lose the others' results.
        let opening = maze.load().and_then(|bytes| bytes.open(Needs::BothEnds));
        let (entrants, opening) = match opening.and_then(|opening| {
            open(opening).map_err(|error: anyhow::Error| error.context(maze.name()))
        }) {
            Ok(opened) => opened,
            Err(error) => {
                bar.suspend(|| report(&error));
                return Ok(Share { is_refused: true, ..Share::default() });
            }
        };
        bar.suspend(|| tell_notes(&opening));
        let (NamedDocument { document, name, .. }, mut share) = (&opening, Share::default());
        for entrant in entrants {
            let run = entrant.run(&document.maze, None)?;
            share.rows.push(Row::of(name, &document.maze, &run));
            if format == Format::Json {
                write::json(&mut share.json, document, &run, Some(name))?;
            }
        }
        Ok(share)
    };
    let shares = mazes.par_iter().with_max_len(1).map(share).inspect(|_| bar.inc(1));
    let mut shares: Vec<Share> = shares.collect::<Result<_>>()?;
    drop(bar);

    let mut rows: Vec<Row> = shares.iter_mut().flat_map(|share| share.rows.drain(..)).collect();
    print(|out| match format {
        Format::Json => shares.iter().try_for_each(|share| out.write_all(&share.json)),
        Format::Csv => rows::csv(out, &rows),
        _ => rows::ranking(out, &mut rows),
    })?;
    Ok(match shares.iter().any(|share| share.is_refused) {
        true => ExitStatus::Error,
        false => ExitStatus::success_if(rows.iter().all(Row::is_found)),
    })
}
