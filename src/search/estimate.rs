//! How a search guesses what is left.

use crate::maze::{Cost, Moves};

/// A way to measure across open floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Heuristic {
    /// dx + dy
    Manhattan,
    /// Diagonals at √2, and then straight on.
    Octile,
    /// As the crow flies.
    Euclidean,
    /// The greater of dx and dy.
    Chebyshev,
    /// Always 0, which makes A* Dijkstra's algorithm.
    Zero,
}

impl Heuristic {
    /// Every heuristic, from the greatest to the least.
    pub const ALL: &[Self] =
        &[Self::Manhattan, Self::Octile, Self::Euclidean, Self::Chebyshev, Self::Zero];

    /// Its name after `h=`.
    pub fn name(self) -> &'static str {
        ["manhattan", "octile", "euclidean", "chebyshev", "zero"][self as usize]
    }

    /// The one that is exact on open floor.
    pub fn exact_for(moves: Moves) -> Self {
        match moves {
            Moves::Four => Self::Manhattan,
            Moves::Eight => Self::Octile,
            Moves::King => Self::Chebyshev,
        }
    }

    #[inline(always)]
    pub(super) fn measure(self, dx: u32, dy: u32) -> Cost {
        match self {
            Self::Manhattan => Cost::STRAIGHT * (dx + dy),
            Self::Octile => Cost::DIAGONAL * dx.min(dy) + Cost::STRAIGHT * dx.abs_diff(dy),
            Self::Euclidean => {
                let length = (f64::from(dx).powi(2) + f64::from(dy).powi(2)).sqrt();
                Cost((length * Cost::STRAIGHT.0 as f64) as u64)
            }
            Self::Chebyshev => Cost::STRAIGHT * dx.max(dy),
            Self::Zero => Cost::ZERO,
        }
    }
}

/// What an estimate is multiplied by: from 0 to 100, in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Weight(u32);

impl Weight {
    pub const ONE: Self = Self(1000);

    pub fn new(weight: f64) -> Option<Self> {
        (0.0..=100.0).contains(&weight).then(|| Self((weight * 1000.0).round() as u32))
    }

    pub fn value(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    #[inline(always)]
    pub fn times(self, cost: Cost) -> Cost {
        if self == Self::ONE { cost } else { Cost(cost.0 * u64::from(self.0) / 1000) }
    }
}

/// A heuristic and its weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Estimate {
    /// `None` for the one that suits the moves.
    pub heuristic: Option<Heuristic>,
    pub weight: Weight,
}

impl Estimate {
    pub const PLAIN: Self = Self { heuristic: None, weight: Weight::ONE };

    pub fn heuristic(self, moves: Moves) -> Heuristic {
        self.heuristic.unwrap_or(Heuristic::exact_for(moves))
    }

    /// How many times the true cost it can be, if that is more than once. Each heuristic is at its
    /// worst along a row or along a diagonal.
    pub fn overshoot(self, moves: Moves) -> Option<f64> {
        let along = |dy| {
            let truth = Heuristic::exact_for(moves).measure(1, dy);
            self.weight.times(self.heuristic(moves).measure(1, dy)).ratio_to(truth)
        };
        Some(along(0).max(along(1))).filter(|&times| times > 1.0)
    }
}
