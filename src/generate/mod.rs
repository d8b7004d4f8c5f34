//! A seed to a [`Maze`]. The same recipe gives the same walls and ends on every platform.
//!
//! ```
//! use meiro::generate::{Kind, Recipe};
//! use meiro::search::{Algorithm, solve};
//!
//! let maze = Recipe { loops: 10, ..Recipe::new(Kind::Wilson, "40x20".parse()?, 7) }.generate()?;
//! assert!(solve(Algorithm::Bfs.into(), &maze)?.route().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backtracker;
mod blank;
mod caves;
mod division;
mod eller;
mod hunt_and_kill;
mod kruskal;
mod plot;
mod prim;
mod regions;
mod stroke;
mod terrain;
mod wilson;

pub(crate) use stroke::{Remark, Stroke};

use rand::SeedableRng;

use crate::maze::{Maze, Size};
use plot::Plot;
use stroke::{About, Method, Observer};

/// Portable, unlike `StdRng` and `SmallRng`.
type Random = rand_pcg::Pcg32;

/// Writes [`Kind`] from the one list of generators.
macro_rules! kinds {
    ($($kind:ident: $module:ident,)*) => {
        /// The ways to make a maze. All but `Caves` and `Blank` are perfect: one route joins any two cells.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "`summary` describes each")]
        #[non_exhaustive]
        pub enum Kind { $($kind,)* }

        impl Kind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            fn about(self) -> About {
                match self { $(Self::$kind => $module::ABOUT,)* }
            }

            fn dig(self, plot: &mut Plot<impl Observer>, random: &mut Random) {
                match self { $(Self::$kind => $module::dig(plot, random),)* }
            }
        }
    };
}

kinds! {
    Backtracker: backtracker,
    Prim: prim,
    Kruskal: kruskal,
    Wilson: wilson,
    Division: division,
    Eller: eller,
    HuntAndKill: hunt_and_kill,
    Caves: caves,
    Blank: blank,
}

impl Kind {
    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.about().name
    }

    /// What its mazes are like, in a few words.
    pub fn summary(self) -> &'static str {
        self.about().summary
    }

    pub(crate) fn title(self) -> &'static str {
        self.about().title
    }

    pub(crate) fn joins_regions(self) -> bool {
        self.about().method == Method::Regions
    }

    pub(crate) fn code(self) -> &'static [&'static str] {
        self.about().code
    }
}

/// Everything that decides a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// How the walls are laid.
    pub kind: Kind,
    /// The exact size, border included.
    pub size: Size,
    /// Which maze of that kind and size.
    pub seed: u64,
    /// The percentage of the walls between two corridors to knock through.
    pub loops: u8,
    /// About what percentage of the floor costs more than 1.
    pub terrain: u8,
}

/// A size with no room for a start and a goal inside a border.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} has no room for two cells inside a border; use at least 4x3")]
pub struct TooSmall(Size);

impl Recipe {
    /// A recipe with no loops and no terrain.
    pub fn new(kind: Kind, size: Size, seed: u64) -> Self {
        Self { kind, size, seed, loops: 0, terrain: 0 }
    }

    /// Makes the maze. It has a closed border, and a route from top left to bottom right.
    pub fn generate(self) -> Result<Maze, TooSmall> {
        self.generate_observed(|_| {})
    }

    pub(crate) fn generate_observed(self, observe: impl Observer) -> Result<Maze, TooSmall> {
        let mut plot = Plot::walled(self.size, observe).ok_or(TooSmall(self.size))?;
        let random = &mut Random::seed_from_u64(self.seed);
        self.kind.dig(&mut plot, random);
        if self.kind.about().method != Method::Free {
            plot.fill_out_even_sides();
        }
        plot.add_loops(self.loops, random);
        terrain::spread(&mut plot, self.terrain, random);
        Ok(plot.into_maze())
    }
}

/// A short seed that is easy to type again.
pub(crate) fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(0) % 1_000_000
}
