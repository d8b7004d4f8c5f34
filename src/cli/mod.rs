//! The command line, a file to a command.

mod check;
mod completions;
mod entrants;
mod generate;
mod input;
mod look;
mod play;
mod record;
mod refusal;
mod row;
mod rubric;
mod scenarios;
mod sheet;
mod solve;
mod source;

use std::io::{self, BufWriter, StdoutLock, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::mms::{CannotStart, Failure};
use crate::words::printable;
use sheet::{Sheet, write_csv};

const EXAMPLES: &str = "\
Examples:
  meiro                                 Watch BFS solve the exam maze
  meiro tour                            Learn why each search does what it does
  meiro --solver greedy,bfs             Compare two searches side by side
  meiro maze.txt --paused               Step through your own maze
  meiro < maze.txt > answer.txt         Draw a shortest route with $
  meiro generate --watch                Watch a maze being made, and then solved
  ./solver < m.txt | meiro m.txt --trace -
                                        Replay your own program's search
  meiro mouse --mms 'python3 Main.py'   Run a micromouse written for mms

Exit status: 0 for a route or a right answer, 1 for none or a wrong one, 2 for bad input.";

/// Watch, step through and compare maze searches in the terminal
///
/// Plays a search on MAZE. Press ? there for the keys. When standard output is not a terminal, it
/// prints the answer as `solve` does.
#[derive(Parser)]
#[command(name = "meiro", version, args_conflicts_with_subcommands = true, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Learn how the searches work, in six short lessons
    Tour(look::LookArgs),
    /// Make mazes and race searches through them, until a key is pressed
    Screensaver {
        /// Draw with ASCII characters only, and no colour
        #[arg(long)]
        ascii: bool,
    },
    Solve(solve::Args),
    Check(check::Args),
    Scenarios(scenarios::Args),
    Generate(generate::Args),
    Record(record::Args),
    /// Print a completion script for a shell
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man {
        /// Write a page for every command into this folder instead
        #[arg(long, value_name = "FOLDER")]
        output: Option<std::path::PathBuf>,
    },
}

/// How a command came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExitStatus {
    /// A route was found, the answer is right, or the viewer was closed.
    Success,
    /// No route, a wrong answer, or a scenario that differs.
    Negative,
    /// Bad input or usage.
    Error,
}

impl ExitStatus {
    fn success_if(holds: bool) -> Self {
        if holds { Self::Success } else { Self::Negative }
    }
}

impl From<ExitStatus> for ExitCode {
    fn from(status: ExitStatus) -> Self {
        Self::from(status as u8)
    }
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitStatus {
    completions::answer_shell(Cli::command);
    let cli = parse();
    let result = match cli.command {
        None => play::run(cli.play),
        Some(Command::Tour(look)) => play::tour(look),
        Some(Command::Screensaver { ascii }) => play::screensaver(ascii),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Scenarios(args)) => scenarios::run(&args),
        Some(Command::Generate(args)) => generate::run(args),
        Some(Command::Record(args)) => record::run(&args),
        Some(Command::Completions { shell }) => completions::run(shell, Cli::command()),
        Some(Command::Man { output: None }) => {
            print(|out| clap_mangen::Man::new(Cli::command()).render(out))
                .map(|()| ExitStatus::Success)
        }
        Some(Command::Man { output: Some(folder) }) => clap_mangen::generate_to(
            Cli::command(),
            &folder,
        )
        .map(|()| ExitStatus::Success)
        .map_err(|error| {
            anyhow::anyhow!("{}: {error}; give --output a folder that exists", folder.display())
        }),
    };
    result.unwrap_or_else(|error| {
        report(&error);
        ExitStatus::Error
    })
}

/// Those errors that take several lines have made their own text safe.
fn report(error: &anyhow::Error) {
    match error.is::<refusal::Refusal>() || error.is::<CannotStart>() || error.is::<Failure>() {
        true => drop(writeln!(io::stderr(), "meiro: {error}")),
        false => warn(&format!("{error:#}")),
    }
}

/// A usage error quotes the arguments, so it is made again from copies with no control codes.
fn parse() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        let safe = std::env::args_os().map(|word| printable(&word.to_string_lossy()));
        Cli::try_parse_from(safe).err().unwrap_or(error).exit()
    })
}

/// Writes to standard output. A reader that has gone away is no error.
fn print(write: impl FnOnce(&mut BufWriter<StdoutLock>) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(anyhow::anyhow!("cannot write the output: {error}"))
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error, if that is still open.
fn warn(message: &str) {
    writeln!(io::stderr(), "meiro: {}", printable(message)).ok();
}

/// For options that take a speed or a duration.
fn positive(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|number: &f64| number.is_finite() && *number > 0.0)
        .ok_or("give a number above 0")
}

/// A bar on standard error, if that is a terminal. It clears itself when dropped.
fn progress_bar(length: u64, what: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}, {eta} left")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(length)
        .with_style(style)
        .with_message(what)
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar
}
