//! `meiro completions`. The scripts here ask meiro for its own words, and leave the names of files
//! to the shell, which knows how to quote them.

use std::ffi::OsStr;
use std::io::Write;

use anyhow::Result;
use clap::{Arg, Command, ValueHint};
use clap_complete::{ArgValueCompleter, CompleteEnv, CompletionCandidate, Shell};

use super::{ExitStatus, print};
use crate::read::BUILT_IN;
use crate::search::{Algorithm, Solver};

/// Tells a script to offer files too.
const FILES: &str = "<files>";

pub(super) fn run(shell: Shell, mut command: Command) -> Result<ExitStatus> {
    let mut script = Vec::new();
    match shell {
        Shell::Bash => script.extend(include_bytes!("meiro.bash")),
        Shell::Zsh => script.extend(include_bytes!("meiro.zsh")),
        Shell::Fish => script.extend(include_bytes!("meiro.fish")),
        _ => clap_complete::generate(shell, &mut command, "meiro", &mut script),
    }
    print(|out| out.write_all(&script)).map(|()| ExitStatus::Success)
}

/// If a script has run meiro to complete a word, answers it and exits.
pub(super) fn answer_shell(command: fn() -> Command) {
    let with_offers =
        || command().mut_args(offer).mut_subcommands(|command| command.mut_args(offer));
    CompleteEnv::with_factory(with_offers).var("MEIRO_COMPLETE").complete();
}

fn offer(arg: Arg) -> Arg {
    let mut words: Vec<(String, &'static str)> = match arg.get_id().as_str() {
        "maze" => BUILT_IN.iter().map(|maze| (maze.name.to_owned(), maze.lesson)).collect(),
        "solvers" => (Algorithm::ALL.iter().map(|&algorithm| Solver::from(algorithm)))
            .flat_map(|solver| [solver, solver.reversed()])
            .map(|solver| (solver.to_string(), solver.algorithm().summary()))
            .collect(),
        _ if arg.get_value_hint() == ValueHint::AnyPath => Vec::new(),
        _ => return arg,
    };
    words.extend((arg.get_value_hint() == ValueHint::AnyPath).then(|| (FILES.to_owned(), "")));
    arg.add(ArgValueCompleter::new(move |typed: &OsStr| {
        let typed = typed.to_string_lossy();
        // A reversed solver is offered only once its colon is typed.
        let fits = |word: &str| {
            word == FILES || word.starts_with(&*typed) && word.contains(':') == typed.contains(':')
        };
        let offered = words.iter().filter(|(word, _)| fits(word));
        offered
            .map(|(word, help)| {
                CompletionCandidate::new(word).help((!help.is_empty()).then(|| (*help).into()))
            })
            .collect()
    }))
}
