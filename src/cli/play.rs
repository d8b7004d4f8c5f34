//! `meiro [MAZE]`

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::input::{NamedBytes, NamedDocument, Needs};
use super::look::{LabelsArg, LookArgs};
use super::rubric::RubricArgs;
use super::{ExitStatus, check, positive, solve, source, warn};
use crate::entrant::Entrant;
use crate::paint::Charset;
use crate::tui::{self, Host, MAX_PANES, Opening, Settings, Start, Stream, Watch};

#[derive(clap::Args)]
#[group(id = "play")]
pub(super) struct Args {
    #[command(flatten)]
    solve: solve::Args,
    #[command(flatten)]
    playback: PlaybackArgs,
    /// Replay another program's search from this file, or - for standard input
    #[arg(long, value_name = "FILE", help_heading = "Trace")]
    trace: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Trace")]
    rubric: RubricArgs,
}

#[derive(clap::Args)]
pub(super) struct PlaybackArgs {
    /// Start paused
    #[arg(long, help_heading = "Viewer")]
    paused: bool,
    /// Steps a second [default: whatever makes the run last 10 seconds]
    #[arg(long, value_name = "STEPS_PER_SECOND", help_heading = "Viewer", value_parser = positive)]
    speed: Option<f64>,
    /// Open paused at this step
    #[arg(long, value_name = "N", help_heading = "Viewer")]
    step: Option<u32>,
    /// What to write in the cells
    #[arg(long, value_enum, default_value_t, help_heading = "Viewer")]
    labels: LabelsArg,
    #[command(flatten)]
    look: LookArgs,
}

impl PlaybackArgs {
    pub fn settings(self, entrants: Vec<Entrant>) -> Settings {
        Settings {
            entrants,
            start: self.step.or(self.paused.then_some(0)).map_or(Start::Playing, Start::PausedAt),
            labels: self.labels.into(),
            speed: self.speed,
            wishes: self.look.into(),
            ..Settings::new(&[])
        }
    }
}

pub(super) fn run(args: Args) -> Result<ExitStatus> {
    if !io::stdout().is_terminal() || args.solve.wants_text() {
        return match &args.trace {
            Some(trace) => check::audit(&args.solve.maze, trace, args.rubric.into()),
            None => solve::run(&args.solve),
        };
    }
    let (maze, entrants) = (args.solve.maze.beside(args.trace.as_deref())?, args.solve.entrants);
    entrants.require_at_most(MAX_PANES - usize::from(args.trace.is_some()))?;
    if args.trace.as_deref().is_some_and(source::is_keyboard) {
        bail!(
            "--trace - reads from a pipe; run it as ./solver < maze.txt | meiro maze.txt --trace -"
        );
    }
    let trace_watch =
        args.trace.as_deref().filter(|path| !source::is_stdin(path)).and_then(Watch::of_trace);
    let trace = args.trace.as_deref().map(source::open).transpose()?;
    let settings = Settings {
        trace: trace.as_ref().map(|_| args.rubric.into()),
        ..args.playback.settings(entrants.named())
    };
    // The viewer would take the keyboard away from a maze that is still being typed.
    let typed = maze.is_typed().then(|| maze.load());
    let needs = if args.trace.is_some() { Needs::BothEnds } else { Needs::BothOrNeither };
    let open = move |bytes: Result<NamedBytes>| {
        let NamedDocument { document, name, path } = bytes?.open(needs)?;
        entrants.for_grid(document.maze.grid())?;
        Ok(Opening::of_document(document, &name, path))
    };
    let maze_watch = maze.file().and_then(|path| {
        let (maze, open) = (maze.clone(), open.clone());
        Watch::of_maze(path, move || open(maze.load()))
    });
    let watches = trace_watch.into_iter().chain(maze_watch).collect();
    view(move || open(typed.unwrap_or_else(|| maze.load())), trace, watches, settings)
}

pub(super) fn tour(look: LookArgs) -> Result<ExitStatus> {
    if !io::stdout().is_terminal() {
        bail!("the tour needs a terminal; run it without redirecting its output");
    }
    let settings = Settings { start: Start::Tour, wishes: look.into(), ..Settings::new(&[]) };
    view(|| Ok(Opening::of_built_in("exam")), None, Vec::new(), settings)
}

pub(super) fn screensaver(is_ascii: bool) -> Result<ExitStatus> {
    if !io::stdout().is_terminal() {
        bail!("the screensaver needs a terminal; run it without redirecting its output");
    }
    tui::screensaver(if is_ascii { Charset::Ascii } else { Charset::Unicode })?.follow_through()?;
    Ok(ExitStatus::Success)
}

pub(super) fn view(
    load: impl FnOnce() -> Result<Opening> + Send + 'static,
    trace: Option<Stream>,
    watches: Vec<Watch>,
    settings: Settings,
) -> Result<ExitStatus> {
    let mut remarks = Vec::new();
    let result = tui::run(load, trace, watches, settings, Host::Command, &mut remarks);
    remarks.iter().for_each(|remark| warn(remark));
    result?.follow_through()?;
    Ok(ExitStatus::Success)
}
