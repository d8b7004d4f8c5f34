//! The options that say how an answer or a trace is written, and what it claims.

use crate::check::{Expect, Rubric, YAxis};
use crate::read::{Axes, Base, Notation};

#[derive(Clone, Copy, clap::Args)]
pub(super) struct RubricArgs {
    /// What the routes and distances should be
    #[arg(long, value_name = "WHAT", value_enum, default_value_t)]
    expect: ExpectArg,
    /// Read each pair of numbers as row, column
    #[arg(long)]
    row_col: bool,
    /// Read coordinates as counted from 1
    #[arg(long)]
    one_based: bool,
    /// Read Y as counted from the bottom
    #[arg(long)]
    y_up: bool,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum ExpectArg {
    /// The least cost, as from Dijkstra or A*
    #[default]
    Cheapest,
    /// The fewest moves whatever the terrain, as from BFS
    FewestMoves,
    /// Any route at all, as from DFS
    AnyRoute,
    /// Do not judge it
    Nothing,
}

impl From<RubricArgs> for Rubric {
    fn from(args: RubricArgs) -> Self {
        let notation = Notation {
            axes: if args.row_col { Axes::RowColumn } else { Axes::XY },
            base: if args.one_based { Base::One } else { Base::Zero },
        };
        let expect = match args.expect {
            ExpectArg::Cheapest => Expect::Cheapest,
            ExpectArg::FewestMoves => Expect::FewestMoves,
            ExpectArg::AnyRoute => Expect::AnyRoute,
            ExpectArg::Nothing => Expect::Nothing,
        };
        Self { notation, y_axis: if args.y_up { YAxis::Up } else { YAxis::Down }, expect }
    }
}
