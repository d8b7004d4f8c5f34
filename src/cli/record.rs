//! `meiro record`

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};

use super::input::{MazeArgs, Needs, SolverArgs, ThemeArg, tell_notes};
use super::{ExitStatus, positive, progress_bar};
use crate::export::{Poster, write_gif, write_png};
use crate::maze::Size;
use crate::paint::Scheme;
use crate::replay::{Board, Monitor, Replay};
use crate::tui::MAX_PANES;
use crate::words::{printable, reason};
use crate::write;

const LONGEST: f64 = 600.0;

/// Save the animation as a GIF, or its last frame as a PNG
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  meiro record exam --solver greedy,bfs -o race.gif\n  meiro record maze.txt -o solved.png"
)]
pub(super) struct Args {
    /// Where to save it. The name ends in .gif or .png
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    solvers: SolverArgs,
    /// How long the animation lasts, up to 600. A long run is sampled to fit
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = positive)]
    duration: f64,
    /// Steps a second, in place of a duration
    #[arg(long, value_name = "STEPS_PER_SECOND", value_parser = positive, conflicts_with = "duration")]
    speed: Option<f64>,
    /// The picture's size in pixels [default: 1120 wide, and as tall as it needs]
    #[arg(long, value_name = "WxH", value_parser = pixels)]
    size: Option<(u32, u32)>,
    /// The colours [auto is dark here]
    #[arg(long, value_enum, default_value_t)]
    theme: ThemeArg,
    #[command(flatten)]
    maze: MazeArgs,
}

fn pixels(text: &str) -> Result<(u32, u32), &'static str> {
    match text.parse::<Size>().map(|size| (size.width(), size.height())) {
        Ok(size @ (320..=4096, 240..=4096)) => Ok(size),
        _ => Err("give a size from 320x240 to 4096x4096"),
    }
}

pub(super) fn run(args: &Args) -> Result<ExitStatus> {
    let output = args.output.display();
    let is_gif = match args.output.extension().map(|ending| ending.to_ascii_lowercase()) {
        Some(ending) if ending == "gif" || ending == "png" => ending == "gif",
        _ => bail!("{output}: end the name in .gif for the animation, or .png for its last frame"),
    };
    args.solvers.require_at_most(MAX_PANES)?;
    let loaded = args.maze.load()?;
    if loaded.is_at(&args.output) {
        bail!("{output}: that is the maze itself; give -o another name");
    }
    let opening = loaded.open(Needs::BothEnds).inspect(tell_notes)?;
    let symbols = opening.document.floor_symbols();
    let maze = &Arc::new(Board::new(opening.document.maze, symbols));
    let solvers = args.solvers.for_grid(maze.grid())?;

    let bar = progress_bar(solvers.len() as u64, "searches");
    let mut runs = Vec::new();
    for solver in solvers {
        runs.extend(
            Replay::record(solver, maze, &Monitor::default())?
                .map(|replay| (solver.to_string(), replay)),
        );
        bar.inc(1);
    }
    let status = ExitStatus::success_if(runs.iter().all(|(_, replay)| replay.route().is_some()));
    let title = opening
        .path
        .as_deref()
        .and_then(|path| path.file_name())
        .map_or(opening.name.clone(), |name| name.to_string_lossy().into_owned());
    let poster = Poster::new(
        maze,
        printable(&title),
        runs,
        args.theme.scheme().unwrap_or(Scheme::Dark),
        args.size,
    );
    let seconds = args.speed.map_or(args.duration, |speed| f64::from(poster.length) / speed);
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
    if is_gif {
        write_gif(&mut bytes, &poster, Duration::from_secs_f64(seconds), progress)
    } else {
        write_png(&mut bytes, &poster)
    }
    .context("cannot encode the picture")?;
    write::atomically(&args.output, |out| out.write_all(&bytes)).map_err(|error| {
        anyhow!("{output}: {}; give -o a file that can be written", reason(&error))
    })?;
    Ok(status)
}
