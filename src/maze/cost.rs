//! Exact costs.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

use super::Direction;

/// The cost of a move or a route.
///
/// It is an integer inside, so the same moves cost the same in any order and ties are true ties.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cost(pub(crate) u64);

impl Cost {
    /// No cost.
    pub const ZERO: Self = Self(0);
    /// A straight move onto plain floor.
    pub const STRAIGHT: Self = Self(470_832);
    /// A diagonal move onto plain floor. 665857/470832 is √2 to twelve figures.
    pub const DIAGONAL: Self = Self(665_857);

    /// A move in `direction` onto plain floor.
    #[inline]
    pub fn of(direction: Direction) -> Self {
        if direction.is_diagonal() { Self::DIAGONAL } else { Self::STRAIGHT }
    }

    /// The cost as a number, where a straight move onto plain floor is 1.
    pub fn value(self) -> f64 {
        self.0 as f64 / Self::STRAIGHT.0 as f64
    }

    /// The cost as an integer, if it is one.
    pub fn whole(self) -> Option<u64> {
        self.0.is_multiple_of(Self::STRAIGHT.0).then_some(self.0 / Self::STRAIGHT.0)
    }

    /// How many times as much as `least` it is. Two costs of nothing are equal.
    pub(crate) fn ratio_to(self, least: Self) -> f64 {
        if self == least { 1.0 } else { self.0 as f64 / least.0 as f64 }
    }

    /// The cost in about sevenths of a move, which fits 32 bits for any distance across a grid.
    #[inline]
    pub(crate) fn coarse(self) -> u32 {
        (self.0 >> 16).min(u32::MAX.into()) as u32
    }

    /// The cost closest to `value`.
    pub(crate) fn nearest(value: f64) -> Self {
        Self((value * Self::STRAIGHT.0 as f64).round() as u64)
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// Stops at zero.
impl Sub for Cost {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Mul<u32> for Cost {
    type Output = Self;

    #[inline]
    fn mul(self, times: u32) -> Self {
        Self(self.0 * u64::from(times))
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Debug for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cost({self:.6})")
    }
}

/// A whole cost has no decimals. Others have two, or as many as the format asks for.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.whole() {
            Some(whole) => write!(f, "{whole}"),
            None => write!(f, "{:.*}", f.precision().unwrap_or(2), self.value()),
        }
    }
}
