//! `meiro generate`

use std::io::Write;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::{ExitStatus, print, warn};
use crate::generate::{Kind, Recipe, fresh_seed};
use crate::maze::Size;

/// Print a new maze
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  meiro generate | meiro\n  meiro generate --kind wilson --size 61x31 --seed 7 --loops 10 --terrain 40 > maze.txt"
)]
pub(super) struct Args {
    /// How the walls are laid
    #[arg(long, default_value = "backtracker", value_parser = kinds())]
    kind: Kind,
    /// The exact size, border included
    #[arg(long, value_name = "WxH", default_value = "39x17")]
    size: Size,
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

fn kinds() -> impl TypedValueParser<Value = Kind> {
    let names = Kind::ALL.iter().map(|kind| PossibleValue::new(kind.name()).help(kind.summary()));
    PossibleValuesParser::new(names).try_map(|name| {
        Kind::ALL.iter().copied().find(|kind| kind.name() == name).ok_or("no such kind")
    })
}

pub(super) fn run(&Args { kind, size, seed, loops, terrain }: &Args) -> Result<ExitStatus> {
    let recipe = Recipe { kind, size, seed: seed.unwrap_or_else(fresh_seed), loops, terrain };
    let maze = recipe.generate()?;
    if seed.is_none() && (kind != Kind::Blank || terrain > 0) {
        warn(&format!("seed {}", recipe.seed));
    }
    print(|out| write!(out, "{maze}")).map(|()| ExitStatus::Success)
}
