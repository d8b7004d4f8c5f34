//! `meiro solve MAZE MORE...`: every entrant on every maze, on all cores.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::{Mutex, Once, PoisonError};

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::row::Row;
use super::{Args, Format, remarks, table};
use crate::cli::input::{NamedDocument, Needs, tell_notes};
use crate::cli::{ExitStatus, print, progress_bar, report, write_csv};
use crate::mms::Ending;
use crate::write;

/// What one maze adds to the output.
#[derive(Default)]
struct Share {
    rows: Vec<Row>,
    json: Vec<u8>,
    /// Whether the maze, or a solver on it, was refused.
    is_short: bool,
}

/// Prints CSV and JSON in order as the mazes are done, so that Ctrl-C loses little.
#[derive(Default)]
struct Ledger {
    /// Those that are done before their turn, by their places.
    early: BTreeMap<usize, Share>,
    done: usize,
    refused: usize,
    rows: Vec<Row>,
}

pub(super) fn run(args: &Args, format: Format) -> Result<ExitStatus> {
    ensure!(
        matches!(format, Format::Table | Format::Csv | Format::Json),
        "that format is for one maze; for several, give --format table, csv or json"
    );
    let mazes =
        [args.maze.clone()].into_iter().chain(args.more.iter().map(|path| args.maze.at(path)));
    let (bar, ledger) =
        (progress_bar(1 + args.more.len() as u64, "mazes"), Mutex::new(Ledger::default()));
    mazes.enumerate().par_bridge().try_for_each(|(place, maze)| {
        // One maze that cannot be read is no reason to lose the others' results.
        let opening = maze.load().and_then(|bytes| bytes.open(Needs::BothEnds));
        let opening = opening.inspect_err(|error| bar.suspend(|| report(error)));
        let share = opening
            .map_or(Ok(Share { is_short: true, ..Share::default() }), |opening| {
                solve(&opening, args, format, &bar)
            })?;
        bar.inc(1);
        ledger.lock().unwrap_or_else(PoisonError::into_inner).enter(place, share, format, &bar)
    })?;
    drop(bar);

    let Ledger { refused, mut rows, .. } =
        ledger.into_inner().unwrap_or_else(PoisonError::into_inner);
    if format == Format::Table && !rows.is_empty() {
        print(|out| table::ranking(out, &mut rows))?;
    }
    Ok(if refused > 0 {
        ExitStatus::Error
    } else {
        ExitStatus::success_if(rows.iter().all(Row::is_found))
    })
}

fn solve(opening: &NamedDocument, args: &Args, format: Format, bar: &ProgressBar) -> Result<Share> {
    static SILENCE: Once = Once::new();
    let (NamedDocument { document, name, .. }, mut share) = (opening, Share::default());
    if !document.notes.is_empty() {
        bar.suspend(|| tell_notes(opening));
    }
    let (entrants, refusals) = args.entrants.by_suitability(document.maze.grid());
    for refusal in refusals {
        bar.suspend(|| report(&refusal.context(name.clone())));
        share.is_short = true;
    }
    for entrant in entrants {
        let run = entrant.run(&document.maze, None)?;
        // It may well be silent in every maze, which is not worth waiting for.
        if run.debrief.as_ref().is_some_and(|debrief| debrief.ending == Ending::Silent) {
            SILENCE.call_once(|| bar.suspend(|| remarks::tell(&run, &document.maze)));
        }
        share.rows.push(Row::of(name, &document.maze, &run));
        if format == Format::Json {
            write::json(&mut share.json, document, &run, Some(name))?;
        }
    }
    Ok(share)
}

impl Ledger {
    fn enter(
        &mut self,
        place: usize,
        share: Share,
        format: Format,
        bar: &ProgressBar,
    ) -> Result<()> {
        self.early.insert(place, share);
        while let Some(share) = self.early.remove(&self.done) {
            (self.done, self.refused) = (self.done + 1, self.refused + usize::from(share.is_short));
            let Share { rows, json, .. } = share;
            let records = rows.iter().map(Row::record);
            match format {
                Format::Json => bar.suspend(|| print(|out| out.write_all(&json)))?,
                Format::Csv => {
                    bar.suspend(|| print(|out| write_csv(out, self.rows.is_empty(), records)))?
                }
                _ => {}
            }
            self.rows.extend(rows);
        }
        Ok(())
    }
}
