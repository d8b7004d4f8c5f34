//! `meiro [MAZE]`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::input::{NamedDocument, Needs, NotationArgs, ThemeArg};
use super::{ExitStatus, check, positive, solve, source, warn};
use crate::tui::{self, Graphics, Host, MAX_PANES, Opening, Protocol, Settings, Wishes};

#[derive(clap::Args)]
#[group(id = "play")]
pub(super) struct Args {
    #[command(flatten)]
    solve: solve::Args,
    /// Start paused
    #[arg(long, help_heading = "Viewer")]
    paused: bool,
    /// Steps a second [default: whatever makes the run last 10 seconds]
    #[arg(long, value_name = "STEPS_PER_SECOND", help_heading = "Viewer", value_parser = positive)]
    speed: Option<f64>,
    /// The colours [auto follows the terminal's background]
    #[arg(long, value_enum, default_value_t, help_heading = "Viewer")]
    theme: ThemeArg,
    /// How to draw the maze in pixels [auto asks the terminal, and otherwise uses characters]
    #[arg(long, value_enum, default_value_t, help_heading = "Viewer")]
    graphics: GraphicsArg,
    /// Draw with ASCII characters only
    #[arg(long, help_heading = "Viewer")]
    ascii: bool,
    /// Replay another program's search from this file, or - for standard input
    #[arg(long, value_name = "FILE", help_heading = "Trace")]
    trace: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Trace")]
    notation: NotationArgs,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum GraphicsArg {
    #[default]
    Auto,
    Off,
    Kitty,
    Sixel,
    Iterm2,
}

impl From<GraphicsArg> for Graphics {
    fn from(arg: GraphicsArg) -> Self {
        match arg {
            GraphicsArg::Auto => Self::Auto,
            GraphicsArg::Off => Self::Off,
            GraphicsArg::Kitty => Self::Forced(Protocol::Kitty),
            GraphicsArg::Sixel => Self::Forced(Protocol::Sixel),
            GraphicsArg::Iterm2 => Self::Forced(Protocol::Iterm2),
        }
    }
}

pub(super) fn run(args: Args) -> Result<ExitStatus> {
    if !io::stdout().is_terminal() || args.solve.format.is_some() {
        return match &args.trace {
            Some(trace) => check::audit(&args.solve.maze, trace, args.notation.into()),
            None => solve::run(&args.solve),
        };
    }
    let (maze, solvers) = (args.solve.maze.beside(args.trace.as_deref())?, args.solve.solvers);
    solvers.require_at_most(MAX_PANES - usize::from(args.trace.is_some()))?;
    if args.trace.as_deref().is_some_and(source::is_keyboard) {
        bail!(
            "--trace - reads from a pipe; run it as ./solver < maze.txt | meiro maze.txt --trace -"
        );
    }
    let trace = args.trace.as_deref().map(source::open).transpose()?;
    let settings = Settings {
        trace: trace.as_ref().map(|_| args.notation.into()),
        is_paused: args.paused,
        speed: args.speed,
        wishes: Wishes {
            scheme: args.theme.scheme(),
            graphics: args.graphics.into(),
            is_ascii: args.ascii,
        },
        ..Settings::new(&solvers.solvers)
    };
    // The viewer would take the keyboard away from a maze that is still being typed.
    let typed = maze.is_typed().then(|| maze.load());
    let needs = if args.trace.is_some() { Needs::BothEnds } else { Needs::BothOrNeither };
    let load = move || {
        let NamedDocument { document, name, path } =
            typed.unwrap_or_else(|| maze.load())?.open(needs)?;
        solvers.for_grid(document.maze.grid())?;
        Ok(Opening::of_document(document, &name, path))
    };
    let mut remarks = Vec::new();
    let result = tui::run(load, trace, settings, Host::Command, &mut remarks);
    remarks.iter().for_each(|remark| warn(remark));
    result?.follow_through()?;
    Ok(ExitStatus::Success)
}
