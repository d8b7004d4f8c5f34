//! `meiro record`

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use image::ImageFormat;

use super::check::read_trace;
use super::entrants::EntrantArgs;
use super::input::{MazeArgs, Needs, tell_notes};
use super::look::{LabelsArg, ThemeArg};
use super::rubric::RubricArgs;
use super::{ExitStatus, positive, progress_bar};
use crate::check::Task;
use crate::entrant::Entrant;
use crate::export::{Order, Poster, write_gif, write_png};
use crate::maze::Size;
use crate::paint::{Choice, Content, Pane, Scheme, Stage, Telling, Tint};
use crate::replay::{Board, Clock, Monitor, Replay, Time};
use crate::tui::MAX_PANES;
use crate::words::{printable, reason};
use crate::write;

const LONGEST: f64 = 600.0;

/// Save the animation as a GIF, or one step as a PNG
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  meiro record exam --solver greedy,bfs -o race.gif\n  meiro record maze.txt -o solved.png"
)]
pub(super) struct Args {
    /// Where to save it. The name ends in .gif or .png
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    entrants: EntrantArgs,
    /// How long the animation lasts, up to 600. A long run is sampled to fit
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = positive)]
    duration: f64,
    /// Steps a second, in place of a duration
    #[arg(long, value_name = "STEPS_PER_SECOND", value_parser = positive, conflicts_with = "duration")]
    speed: Option<f64>,
    /// The step that a PNG shows, or at which a GIF ends [default: the last]
    #[arg(long, value_name = "N")]
    step: Option<u32>,
    /// What to write in the cells
    #[arg(long, value_enum, default_value_t)]
    labels: LabelsArg,
    /// Show each search's pseudocode
    #[arg(long)]
    code: bool,
    /// The picture's size in pixels [default: 1120 wide, and as tall as it needs]
    #[arg(long, value_name = "WxH", value_parser = pixels)]
    size: Option<(u32, u32)>,
    /// The colours [auto is dark here]
    #[arg(long, value_enum, default_value_t)]
    theme: ThemeArg,
    #[command(flatten)]
    maze: MazeArgs,
    /// Record another program's search from this file, or - for standard input
    #[arg(long, value_name = "FILE", help_heading = "Trace")]
    trace: Option<PathBuf>,
    #[command(flatten, next_help_heading = "Trace")]
    rubric: RubricArgs,
}

fn pixels(text: &str) -> Result<(u32, u32), &'static str> {
    match text.parse::<Size>().map(|size| (size.width(), size.height())) {
        Ok(size @ (320..=4096, 240..=4096)) => Ok(size),
        _ => Err("give a size from 320x240 to 4096x4096"),
    }
}

enum Film {
    Animation,
    Still,
    Worksheet,
}

/// A trace has no entrant.
type Run = (Option<Entrant>, Replay);

fn record_runs(args: &Args, board: &Arc<Board>) -> Result<Vec<Run>> {
    let (trace, rubric) = (args.trace.as_deref().map(read_trace).transpose()?, args.rubric.into());
    let entrants = match trace.as_ref().filter(|_| args.entrants.named().is_empty()) {
        Some(trace) => vec![trace.rival(Task { maze: board, rubric }).into()],
        None => args.entrants.for_grid(board.grid())?,
    };
    let mut runs =
        Vec::from_iter(trace.map(|trace| (None, Replay::of_trace(Arc::new(trace), board, rubric))));
    for entrant in entrants {
        let replay = Replay::record(&entrant, board, &Monitor::default())?;
        runs.extend(replay.map(|replay| (Some(entrant), replay)));
    }
    Ok(runs)
}

pub(super) fn run(args: &Args) -> Result<ExitStatus> {
    let output = args.output.display();
    let film = match ImageFormat::from_path(&args.output) {
        Ok(ImageFormat::Gif) => Film::Animation,
        Ok(ImageFormat::Png) if args.step == Some(0) => Film::Worksheet,
        Ok(ImageFormat::Png) => Film::Still,
        _ => bail!("{output}: end the name in .gif for the animation, or .png for one step"),
    };
    args.entrants.require_at_most(MAX_PANES - usize::from(args.trace.is_some()))?;
    let loaded = args.maze.beside(args.trace.as_deref())?.load()?;
    if loaded.is_at(&args.output)
        || args.trace.as_ref().is_some_and(|trace| write::is_same_file(trace, &args.output))
    {
        bail!("{output}: that is the maze itself, or the trace; give -o another name");
    }
    let opening = loaded.open(Needs::BothEnds).inspect(tell_notes)?;
    let symbols = opening.document.floor_symbols();
    let board = &Arc::new(Board::new(opening.document.maze, symbols));

    let bar = progress_bar(1, "searches");
    let runs = record_runs(args, board)?;
    let has_succeeded = |(entrant, replay): &Run| match entrant {
        Some(_) => replay.route().is_some(),
        None => replay.faults().is_empty(),
    };
    let status = ExitStatus::success_if(runs.iter().all(has_succeeded));
    let length = runs.iter().map(|(_, replay)| replay.steps.count()).max().unwrap_or(0);
    let last = args.step.unwrap_or(length);
    if last > length {
        bail!("there is no step {last}; give --step a number from 0 to {length}");
    }
    let title = opening
        .path
        .as_deref()
        .and_then(|path| path.file_name())
        .map_or(opening.name.clone(), |name| name.to_string_lossy().into_owned());
    let (title, panes, size) = (printable(&title), runs.len(), args.size);
    let (scheme, code) = (
        args.theme.scheme().unwrap_or(Scheme::Dark),
        if args.code { Choice::Shown } else { Choice::Hidden },
    );
    let poster = Poster::new(board, Order { title, panes, scheme, size, code, window: None });
    let stage = |step| {
        let panes = runs.iter().map(|(entrant, replay)| {
            Pane::new(
                entrant.as_ref(),
                Content::Playing(Clock::Steps.snapshot(replay, Time::at(step))),
            )
        });
        Stage {
            board,
            theme: &poster.theme,
            panes: panes.collect(),
            tint: Tint::Distance,
            cursor: None,
            inspected: None,
            labels: args.labels.into(),
            telling: Telling::Everything,
        }
    };
    let draw = |step| poster.draw(&stage(step), step, length);
    let seconds = args.speed.map_or(args.duration, |speed| f64::from(last) / speed);
    if seconds > LONGEST {
        bail!(
            "it would last {seconds:.0} seconds, and the limit is {LONGEST}; give a shorter --duration"
        );
    }

    // Made in memory first, so that even Ctrl-C in a long job leaves no file behind.
    let mut bytes = Vec::new();
    bar.set_message("frames");
    let progress = |done, total| {
        bar.update(|state| {
            state.set_len(total);
            state.set_pos(done);
        })
    };
    match film {
        Film::Animation => {
            write_gif(&mut bytes, &poster, (last, draw), Duration::from_secs_f64(seconds), progress)
        }
        Film::Still => write_png(&mut bytes, &draw(last)),
        Film::Worksheet => write_png(&mut bytes, &poster.worksheet(&stage(0))),
    }
    .context("cannot encode the picture")?;
    write::atomically(&args.output, |out| out.write_all(&bytes)).map_err(|error| {
        anyhow!("{output}: {}; give -o a file that can be written", reason(&error))
    })?;
    Ok(status)
}
