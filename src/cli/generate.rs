//! `meiro generate`

use anyhow::Result;

use super::{Status, fresh_seed, print, warn};
use crate::generate::{Kind, Recipe};
use crate::maze::Size;
use crate::write;

/// Print a new maze
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  meiro generate | meiro\n  meiro generate --kind wilson --size 61x31 --seed 7 --loops 10 --terrain 40 > maze.txt"
)]
pub(super) struct Args {
    /// How the walls are laid
    #[arg(long, value_enum, default_value = "backtracker")]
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

pub(super) fn run(&Args { kind, size, seed, loops, terrain }: &Args) -> Result<Status> {
    let recipe = Recipe { kind, size, seed: seed.unwrap_or_else(fresh_seed), loops, terrain };
    let maze = recipe.generate()?;
    if seed.is_none() {
        warn(&format!("seed {}", recipe.seed));
    }
    print(|out| write::grid(out, &maze)).map(|()| Status::Success)
}
