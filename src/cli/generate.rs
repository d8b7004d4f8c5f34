//! `meiro generate`

use std::io::{self, IsTerminal, Write};

use anyhow::{Result, ensure};
use clap::ArgGroup;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::entrants::SolverArgs;
use super::input::moves;
use super::play::{PlaybackArgs, view};
use super::{ExitStatus, print, warn};
use crate::generate::{Kind, Recipe, fresh_seed};
use crate::maze::{Moves, Size};
use crate::replay::MAX_WATCHED;
use crate::tui::{MAX_PANES, Opening};

pub(super) const DEFAULT_SIZE: &str = "39x17";

/// Print a new maze, or watch it being made
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  meiro generate | meiro\n  meiro generate --kind prim --watch\n  meiro generate --kind wilson --size 61x31 --seed 7 --loops 10 --terrain 40 > maze.txt"
)]
#[command(group = ArgGroup::new("watching").multiple(true).requires("watch").args(["moves", "solvers", "paused", "speed", "step", "labels", "theme", "graphics", "ascii"]))]
pub(super) struct Args {
    /// How the walls are laid
    #[arg(long, default_value = "backtracker", value_parser = kinds())]
    kind: Kind,
    /// The exact size, border included
    #[arg(long, alias = "cells", value_name = "WxH", default_value = DEFAULT_SIZE)]
    size: Size,
    #[command(flatten)]
    recipe: RecipeArgs,
    /// Play its making in the viewer, and then a search of it
    #[arg(long, help_heading = "Viewer")]
    watch: bool,
    /// The moves of that search [default: 4]
    #[arg(long, help_heading = "Viewer", value_parser = moves())]
    moves: Option<Moves>,
    #[command(flatten, next_help_heading = "Viewer")]
    solvers: SolverArgs,
    #[command(flatten)]
    playback: PlaybackArgs,
}

/// What decides a maze, beyond its kind and size.
#[derive(clap::Args)]
pub(super) struct RecipeArgs {
    /// The same seed gives the same maze [default: a random one, reported on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Knock through this share of the walls between corridors
    #[arg(long, value_name = "PERCENT", default_value = "0", num_args = 0..=1, default_missing_value = "10", value_parser = clap::value_parser!(u8).range(..=100))]
    loops: u8,
    /// Make about this share of the floor cost 2 to 9
    #[arg(long, value_name = "PERCENT", default_value = "0", num_args = 0..=1, default_missing_value = "40", value_parser = clap::value_parser!(u8).range(..=100))]
    terrain: u8,
}

pub(super) fn kinds() -> impl TypedValueParser<Value = Kind> {
    let names = Kind::ALL.iter().map(|kind| PossibleValue::new(kind.name()).help(kind.summary()));
    PossibleValuesParser::new(names).try_map(|name| {
        Kind::ALL.iter().copied().find(|kind| kind.name() == name).ok_or("no such kind")
    })
}

impl RecipeArgs {
    pub fn recipe(&self, kind: Kind, size: Size) -> Recipe {
        let &Self { seed, loops, terrain } = self;
        Recipe { kind, size, seed: seed.unwrap_or_else(fresh_seed), loops, terrain }
    }

    /// Says which seed was chosen, if that matters.
    pub fn tell_seed(&self, recipe: Recipe) {
        if self.seed.is_none() && (recipe.kind != Kind::Blank || recipe.terrain > 0) {
            warn(&format!("seed {}", recipe.seed));
        }
    }
}

pub(super) fn require_watchable(size: Size) -> Result<()> {
    ensure!(
        size.area() <= MAX_WATCHED,
        "{size} is too large to watch being made; the limit is {MAX_WATCHED} cells, such as 547x547"
    );
    Ok(())
}

pub(super) fn run(args: Args) -> Result<ExitStatus> {
    let (recipe, solvers) = (args.recipe.recipe(args.kind, args.size), &args.solvers.solvers);
    if args.watch && io::stdout().is_terminal() {
        require_watchable(recipe.size)?;
        ensure!(
            solvers.len() <= MAX_PANES,
            "there is room for {MAX_PANES} solvers side by side; name fewer"
        );
        let opening = Opening::of_recipe(recipe, args.moves.unwrap_or_default())?;
        let settings =
            args.playback.settings(solvers.iter().map(|&solver| solver.into()).collect());
        return view(|| Ok(opening), None, Vec::new(), settings);
    }
    let maze = recipe.generate()?;
    args.recipe.tell_seed(recipe);
    print(|out| write!(out, "{maze}")).map(|()| ExitStatus::Success)
}
