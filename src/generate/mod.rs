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

mod caves;
mod perfect;
mod plot;
mod terrain;

use rand::SeedableRng;

use crate::maze::{Maze, Size, Tile};
use plot::Plot;

/// Portable, unlike `StdRng` and `SmallRng`.
type Random = rand_pcg::Pcg32;

/// The ways to make a maze. All but `Caves` and `Blank` are perfect: one route joins any two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "`summary` describes each")]
#[non_exhaustive]
pub enum Kind {
    Backtracker,
    Prim,
    Kruskal,
    Wilson,
    Division,
    Caves,
    Blank,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Backtracker,
        Self::Prim,
        Self::Kruskal,
        Self::Wilson,
        Self::Division,
        Self::Caves,
        Self::Blank,
    ];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.about().0
    }

    /// What its mazes are like, in a few words.
    pub fn summary(self) -> &'static str {
        self.about().1
    }

    fn about(self) -> (&'static str, &'static str) {
        match self {
            Self::Backtracker => ("backtracker", "Long winding corridors"),
            Self::Prim => ("prim", "Many short dead ends"),
            Self::Kruskal => ("kruskal", "An even texture"),
            Self::Wilson => ("wilson", "Every perfect maze equally likely"),
            Self::Division => ("division", "Long straight walls"),
            Self::Caves => ("caves", "Open caverns"),
            Self::Blank => ("blank", "An empty board to draw on"),
        }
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
        let mut plot = Plot::walled(self.size).ok_or(TooSmall(self.size))?;
        let random = &mut Random::seed_from_u64(self.seed);
        match self.kind {
            Kind::Backtracker => perfect::backtracker(&mut plot, random),
            Kind::Prim => perfect::prim(&mut plot, random),
            Kind::Kruskal => perfect::kruskal(&mut plot, random),
            Kind::Wilson => perfect::wilson(&mut plot, random),
            Kind::Division => perfect::division(&mut plot, random),
            Kind::Caves => caves::dig(&mut plot, random),
            Kind::Blank => plot.inside().for_each(|point| plot.set(point, Tile::FLOOR)),
        }
        if !matches!(self.kind, Kind::Caves | Kind::Blank) {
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
