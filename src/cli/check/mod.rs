//! `meiro check`

mod class;
mod trace;

pub(super) use trace::{audit, read_trace};

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::input::{MazeArgs, Needs};
use super::rubric::RubricArgs;
use super::source::{self, is_stdin, name_of};
use super::{ExitStatus, Sheet, print};
use crate::check::{Mark, Task, mark_answer};
use crate::read::{Document, decode};
use crate::write;

/// Mark answers, or find the faults in a trace
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  meiro check maze.txt answer.txt\n  meiro check exam DDDRRUR\n  meiro check maze.txt class/*.txt --format csv\n  ./solver < maze.txt | meiro check maze.txt --trace -"
)]
#[command(mut_arg("maze", |maze| maze.index(1).required(true)))]
pub(super) struct Args {
    #[command(flatten)]
    maze: MazeArgs,
    /// A file, or - for standard input, holding the maze with $ on the route, moves such as RRD, a
    /// list of X,Y, or a number of moves. All but the first may also be typed here
    #[arg(
        index = 2,
        allow_negative_numbers = true,
        value_name = "ANSWER",
        required_unless_present = "trace",
        conflicts_with = "trace"
    )]
    answers: Vec<PathBuf>,
    /// Print a row for each answer [default: table, for several answers]
    #[arg(long, value_enum, conflicts_with = "trace")]
    format: Option<Sheet>,
    /// Check a trace from this file, or - for standard input
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    #[command(flatten)]
    rubric: RubricArgs,
}

pub(super) fn run(args: &Args) -> Result<ExitStatus> {
    if let Some(trace) = &args.trace {
        return audit(&args.maze, trace, args.rubric.into());
    }
    let piped = args.answers.iter().map(PathBuf::as_path).find(|answer| is_stdin(answer));
    let maze = args.maze.beside(piped)?.open(Needs::BothEnds)?;
    let mark = |answer: &Path| mark(args, &maze.document, answer);
    let ([answer], None) = (&args.answers[..], args.format) else {
        // `*.txt` may take in the maze itself.
        let is_maze = |answer: &Path| {
            maze.path.as_ref().is_some_and(|path| write::is_same_file(path, answer))
        };
        let answers = args.answers.iter().map(PathBuf::as_path).filter(|answer| !is_maze(answer));
        return class::run(answers.collect(), mark, args.format.unwrap_or(Sheet::Table));
    };
    let Mark { is_right, reason, blame, advice, .. } = mark(answer)?;
    print(|out| {
        writeln!(out, "{}: {reason}.", if is_right { "Right" } else { "Wrong" })?;
        if let Some((cells, point)) = blame {
            write::pointing(out, &maze.document, &cells, point)?;
        }
        advice.map_or(Ok(()), |advice| writeln!(out, "{advice}"))
    })?;
    Ok(ExitStatus::success_if(is_right))
}

fn mark(args: &Args, document: &Document, answer: &Path) -> Result<Mark> {
    let bytes = match answer.to_str() {
        Some(text) if !answer.exists() && is_spelled_out(text) => text.into(),
        _ => source::read_bytes(answer)?,
    };
    let options = args.maze.options();
    // An answer that meiro itself printed is UTF-8, whatever the maze is in.
    let text = decode(&bytes, None).or_else(|_| decode(&bytes, options.encoding));
    let text = text.with_context(|| name_of(answer))?;
    let task = Task { maze: &document.maze, rubric: args.rubric.into() };
    mark_answer(document, task, &text, &options).with_context(|| name_of(answer))
}

/// Whether an argument is moves, coordinates or a number, and not the name of a missing file.
fn is_spelled_out(text: &str) -> bool {
    let is_of = |letters: &str| {
        text.chars().all(|symbol| !symbol.is_alphabetic() || letters.contains(symbol))
    };
    text != "-" && !text.contains(['.', '/', '\\']) && (is_of("UDLRudlr") || is_of("NESW"))
}
