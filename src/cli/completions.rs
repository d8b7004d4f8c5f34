//! `meiro completions`. The script asks meiro itself, so it offers what this version takes.

use std::ffi::OsStr;
use std::io::Write;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use clap_complete::engine::{CompletionCandidate, PathCompleter, ValueCompleter};
use clap_complete::env::{CompleteEnv, Shells};

use super::{ExitStatus, print};
use crate::read::BUILT_IN;
use crate::search::Algorithm;

const VARIABLE: &str = "MEIRO_COMPLETE";
const SHELLS: Shells = Shells::builtins();

/// Print a completion script for a shell
#[derive(clap::Args)]
pub(super) struct Args {
    /// The shell to complete in
    #[arg(value_parser = PossibleValuesParser::new(SHELLS.names()))]
    shell: String,
}

pub(super) fn run(args: &Args) -> Result<ExitStatus> {
    let shell = SHELLS.completer(&args.shell).context("no such shell")?;
    print(|out| {
        shell.write_registration(VARIABLE, "meiro", "meiro", "meiro", out as &mut dyn Write)
    })?;
    Ok(ExitStatus::Success)
}

/// If a script has run meiro to complete a word, answers it and exits.
pub(super) fn answer_shell(command: fn() -> clap::Command) {
    CompleteEnv::with_factory(command).var(VARIABLE).complete();
}

pub(super) fn mazes(typed: &OsStr) -> Vec<CompletionCandidate> {
    let built_in =
        BUILT_IN.iter().filter(|maze| maze.name.as_bytes().starts_with(typed.as_encoded_bytes()));
    let built_in =
        built_in.map(|maze| CompletionCandidate::new(maze.name).help(Some(maze.lesson.into())));
    PathCompleter::any().complete(typed).into_iter().chain(built_in).collect()
}

pub(super) fn solvers() -> Vec<CompletionCandidate> {
    let candidate = |algorithm: &Algorithm| {
        CompletionCandidate::new(algorithm.name()).help(Some(algorithm.summary().into()))
    };
    Algorithm::ALL.iter().map(candidate).collect()
}
