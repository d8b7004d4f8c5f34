//! `meiro check`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::input::{MazeArgs, Needs, NotationArgs};
use super::source::{self, name_of};
use super::{ExitStatus, print};
use crate::check::{Audit, Marking, Trace, describe, mark_answer, read_pieces, superlative};
use crate::read::{Document, Notation, decode};
use crate::words::count;
use crate::write;

const FAULTS_LISTED: usize = 20;

/// Say whether an answer is a cheapest route, or find the faults in a trace
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  meiro check maze.txt answer.txt\n  meiro check exam DDDRRUR\n  ./solver < maze.txt | meiro check maze.txt --trace -"
)]
#[command(mut_arg("maze", |maze| maze.index(1).required(true)))]
pub(super) struct Args {
    #[command(flatten)]
    maze: MazeArgs,
    /// A file, or - for standard input, holding the maze with $ on the route, a string of U, D, L
    /// and R, or a list of X,Y. The last two may also be typed here
    #[arg(index = 2, required_unless_present = "trace", conflicts_with = "trace")]
    answer: Option<PathBuf>,
    /// Check a trace from this file, or - for standard input
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    #[command(flatten)]
    notation: NotationArgs,
}

pub(super) fn run(args: &Args) -> Result<ExitStatus> {
    let notation = args.notation.into();
    let answer = match (&args.answer, &args.trace) {
        (Some(answer), _) => answer,
        (None, trace) => {
            return audit(&args.maze, trace.as_deref().unwrap_or(Path::new("-")), notation);
        }
    };
    let document = args.maze.beside(Some(answer))?.open(Needs::BothEnds)?.document;
    let bytes = match answer.to_str() {
        Some(text) if !answer.exists() && is_spelled_out(text) => text.into(),
        _ => source::read_bytes(answer)?,
    };
    let options = args.maze.options();
    // An answer that meiro itself printed is UTF-8, whatever the maze is in.
    let text = decode(&bytes, None).or_else(|_| decode(&bytes, options.encoding));
    let text = text.with_context(|| name_of(answer))?;
    let mark = |notation| mark_answer(&document, &text, &options, notation);
    let marking = mark(notation).with_context(|| name_of(answer))?;
    let is_right = |&other: &Notation| {
        other != notation && mark(other).is_ok_and(|marking| marking.flaw.is_none())
    };
    // Only a broken list of coordinates can be a mistake of notation.
    let better = Notation::all()
        .filter(|_| marking.flaw.is_some() && marking.route.is_none() && !text.contains('$'))
        .find(is_right);
    print(|out| {
        verdict(out, &document, &marking)?;
        better.map_or(Ok(()), |notation| writeln!(out, "{}", notation.advice()))
    })?;
    Ok(ExitStatus::success_if(marking.flaw.is_none()))
}

/// Whether an argument is moves or coordinates, and not the name of a missing file.
fn is_spelled_out(text: &str) -> bool {
    let is_moves = text.chars().all(|symbol| "UDLRudlr ".contains(symbol));
    is_moves || text.contains([',', ' ']) && !text.contains(char::is_alphabetic)
}

fn verdict(out: &mut impl Write, document: &Document, marking: &Marking) -> std::io::Result<()> {
    let grid = document.maze.grid();
    match (&marking.flaw, &marking.route) {
        (None, Some(route)) => {
            writeln!(out, "Right: {}, a {} route.", describe(route, grid), superlative(grid))
        }
        (None, None) => writeln!(out, "Right: there is no route."),
        (Some((_, flaw)), _) => {
            writeln!(out, "Wrong: the answer {flaw}.")?;
            let cell = flaw.spot().map(|spot| spot.nearest_within(grid.size()));
            cell.map_or(Ok(()), |cell| write::pointing(out, document, &marking.cells, cell))
        }
    }
}

pub(super) fn audit(maze: &MazeArgs, path: &Path, notation: Notation) -> Result<ExitStatus> {
    let document = maze.beside(Some(path))?.open(Needs::BothEnds)?.document;
    let trace = read_trace(path)?;
    let audit = Audit::of(&trace, &document.maze, notation, |_, _| {});
    if audit.events == 0 {
        let limit = trace.limit_notice().map_or(String::new(), |notice| format!(". {notice}"));
        bail!(
            "{}: no line is an event; print one such as \"visit 3 1\" or \"3 1\" for each cell{limit}",
            name_of(path)
        );
    }
    print(|out| {
        for fault in audit.faults.iter().take(FAULTS_LISTED) {
            writeln!(out, "line {}: {}", fault.line, fault.message)?;
        }
        if audit.fault_count > FAULTS_LISTED {
            writeln!(out, "and {} more", audit.fault_count - FAULTS_LISTED)?;
        }
        if let Some(first) = audit.faults.first() {
            write::pointing(
                out,
                &document,
                &[],
                first.spot.nearest_within(document.maze.grid().size()),
            )?;
        }
        let faults = if audit.fault_count == 0 {
            "No faults".to_owned()
        } else {
            count(audit.fault_count, "fault")
        };
        let route = audit.route.as_ref().map_or(String::new(), |route| {
            format!("; a route of {}", describe(route, document.maze.grid()))
        });
        let (events, cells) = (count(audit.events, "event"), count(audit.visited, "cell"));
        writeln!(
            out,
            "{faults} in {events}: {cells} visited, {} visited again, {} queued again{route}.",
            audit.visited_again, audit.queued_again
        )?;
        audit.remarks.iter().try_for_each(|remark| writeln!(out, "{remark}"))
    })?;
    Ok(ExitStatus::success_if(audit.fault_count == 0 && trace.limit_notice().is_none()))
}

pub(super) fn read_trace(path: &Path) -> Result<Trace> {
    let mut trace = Trace::default();
    let feed = |piece: &[u8]| {
        trace.feed(piece);
        trace.progress
    };
    read_pieces(source::open(path)?.0, feed).with_context(|| name_of(path))?;
    Ok(trace)
}
