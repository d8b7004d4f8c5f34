//! `meiro record`

mod film;

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use image::ImageFormat;

use super::check::read_trace;
use super::entrants::EntrantArgs;
use super::generate::{DEFAULT_SIZE, RecipeArgs, kinds, require_watchable};
use super::input::{MazeArgs, Needs, tell_notes};
use super::look::{LabelsArg, ThemeArg};
use super::rubric::RubricArgs;
use super::{ExitStatus, positive, progress_bar};
use crate::check::Task;
use crate::export::{Order, write_gif, write_png};
use crate::generate::Kind;
use crate::maze::{Maze, Size};
use crate::paint::{Choice, Scheme};
use crate::replay::{Board, Monitor, Replay};
use crate::tui::MAX_PANES;
use crate::words::{printable, reason};
use crate::write;
use film::{Film, Run};

const LONGEST: f64 = 600.0;

/// Save the animation as a GIF, or one step as a PNG
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  meiro record exam --solver greedy,bfs -o race.gif\n  meiro record maze.txt -o solved.png\n  meiro record --kind wilson --solver bfs -o making.gif"
)]
#[command(group = clap::ArgGroup::new("making").multiple(true).requires("kind").conflicts_with("maze").args(["seed", "loops", "terrain"]))]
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
    /// Film a new maze of this kind being made, and then any solvers that are named
    #[arg(long, help_heading = "New maze", value_parser = kinds(), conflicts_with_all = ["maze", "trace", "start", "goal"])]
    kind: Option<Kind>,
    /// Its size in cells
    #[arg(long, value_name = "WxH", help_heading = "New maze", default_value = DEFAULT_SIZE, requires = "kind")]
    cells: Size,
    #[command(flatten, next_help_heading = "New maze")]
    recipe: RecipeArgs,
}

fn pixels(text: &str) -> Result<(u32, u32), &'static str> {
    match text.parse::<Size>().map(|size| (size.width(), size.height())) {
        Ok(size @ (320..=4096, 240..=4096)) => Ok(size),
        _ => Err("give a size from 320x240 to 4096x4096; the size of a new maze is --cells"),
    }
}

pub(super) fn run(args: &Args) -> Result<ExitStatus> {
    let output = args.output.display();
    let Ok(format @ (ImageFormat::Gif | ImageFormat::Png)) = ImageFormat::from_path(&args.output)
    else {
        bail!("{output}: end the name in .gif for the animation, or .png for one step")
    };
    args.entrants.require_at_most(MAX_PANES - usize::from(args.trace.is_some()))?;
    let (title, board, acts) = match args.kind {
        Some(kind) => make_and_race(args, kind)?,
        None => open_and_race(args)?,
    };
    let has_succeeded = |(entrant, replay): &Run| match entrant {
        Some(_) => replay.route().is_some(),
        None => replay.faults().is_empty(),
    };
    let status = ExitStatus::success_if(acts.iter().flatten().all(has_succeeded));
    let order = Order {
        title: printable(&title),
        panes: 1,
        scheme: args.theme.scheme().unwrap_or(Scheme::Dark),
        size: args.size,
        code: if args.code { Choice::Shown } else { Choice::Hidden },
        window: None,
    };
    // Made in memory first, so that even Ctrl-C in a long job leaves no file behind.
    let bytes = encode(args, &Film::new(board, acts, order, args.labels.into()), format)?;
    write::atomically(&args.output, |out| out.write_all(&bytes)).map_err(|error| {
        anyhow!("{output}: {}; give -o a file that can be written", reason(&error))
    })?;
    Ok(status)
}

/// A title, a maze, and the runs of each act.
type Script = (String, Arc<Board>, Vec<Vec<Run>>);

fn open_and_race(args: &Args) -> Result<Script> {
    let loaded = args.maze.beside(args.trace.as_deref())?.load()?;
    if loaded.is_at(&args.output)
        || args.trace.as_ref().is_some_and(|trace| write::is_same_file(trace, &args.output))
    {
        bail!(
            "{}: that is the maze itself, or the trace; give -o another name",
            args.output.display()
        );
    }
    let opening = loaded.open(Needs::BothEnds).inspect(tell_notes)?;
    let file = opening.path.as_deref().and_then(|path| path.file_name());
    let title = file.map_or(opening.name, |name| name.to_string_lossy().into_owned());
    let symbols = opening.document.floor_symbols();
    let board = Arc::new(Board::new(opening.document.maze, symbols));
    let runs = race(args, &board)?;
    Ok((title, board, vec![runs]))
}

fn make_and_race(args: &Args, kind: Kind) -> Result<Script> {
    require_watchable(args.cells)?;
    let recipe = args.recipe.recipe(kind, args.cells);
    let making = Replay::of_recipe(recipe)?;
    args.recipe.tell_seed(recipe);
    let mut maze = Maze::clone(making.board());
    maze.set_moves(args.maze.options().moves.unwrap_or_default());
    let board = Arc::new(Board::new(maze, Vec::new()));
    let runs = (!args.entrants.named().is_empty()).then(|| race(args, &board)).transpose()?;
    Ok((kind.name().to_owned(), board, [vec![(None, making)]].into_iter().chain(runs).collect()))
}

fn race(args: &Args, board: &Arc<Board>) -> Result<Vec<Run>> {
    let (trace, rubric) = (args.trace.as_deref().map(read_trace).transpose()?, args.rubric.into());
    let entrants = match trace.as_ref().filter(|_| args.entrants.named().is_empty()) {
        Some(trace) => vec![trace.rival(Task { maze: board, rubric }).into()],
        None => args.entrants.for_grid(board.grid())?,
    };
    let bar = progress_bar(entrants.len() as u64, "searches");
    let mut runs =
        Vec::from_iter(trace.map(|trace| (None, Replay::of_trace(Arc::new(trace), board, rubric))));
    for entrant in bar.wrap_iter(entrants.into_iter()) {
        let replay = Replay::record(&entrant, board, &Monitor::default())?;
        runs.extend(replay.map(|replay| (Some(entrant), replay)));
    }
    Ok(runs)
}

fn encode(args: &Args, film: &Film, format: ImageFormat) -> Result<Vec<u8>> {
    let (length, last) = (film.length(), args.step.unwrap_or(film.length()));
    if last > length {
        bail!("there is no step {last}; give --step a number from 0 to {length}");
    }
    let seconds = args.speed.map_or(args.duration, |speed| f64::from(last) / speed);
    if seconds > LONGEST {
        bail!(
            "it would last {seconds:.0} seconds, and the limit is {LONGEST}; give a shorter --duration"
        );
    }
    let mut bytes = Vec::new();
    match (format, args.step) {
        (ImageFormat::Png, Some(0)) if args.kind.is_none() => {
            write_png(&mut bytes, &film.worksheet())
        }
        (ImageFormat::Png, _) => write_png(&mut bytes, &film.draw(last)),
        _ => {
            let (bar, keeps_count) =
                (progress_bar(1, "frames"), args.step.is_some() || args.speed.is_some());
            let draw = |step| film.draw(if keeps_count { step } else { film.evened(step) });
            let progress = |done, total| {
                bar.set_length(total);
                bar.set_position(done);
            };
            write_gif(
                &mut bytes,
                film.poster(),
                (last, draw),
                Duration::from_secs_f64(seconds),
                progress,
            )
        }
    }
    .context("cannot encode the picture")?;
    Ok(bytes)
}
