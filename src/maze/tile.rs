//! What a cell is made of.

use super::GridError;

const WEIGHT: u8 = 0x0f;
const WET: u8 = 0x10;

/// A wall, water, or floor that costs 1 to 9 to enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tile(u8);

impl Tile {
    /// A cell that cannot be entered.
    pub const WALL: Self = Self(0);
    /// Plain floor, which costs 1.
    pub const FLOOR: Self = Self(1);
    /// Floor that costs 1, but can be entered only from other water, as in Moving AI maps.
    pub const WATER: Self = Self(WET | 1);
    pub(super) const MAX_WEIGHT: u8 = 9;

    /// Floor that costs `weight`, from 1 to 9.
    pub const fn terrain(weight: u8) -> Result<Self, GridError> {
        if matches!(weight, 1..=Self::MAX_WEIGHT) {
            Ok(Self(weight))
        } else {
            Err(GridError::Cost(weight))
        }
    }

    /// Whether the cell can be entered.
    #[inline]
    pub fn is_floor(self) -> bool {
        self != Self::WALL
    }

    /// Whether the cell costs more than plain floor.
    #[inline]
    pub fn is_terrain(self) -> bool {
        self.weight() > 1
    }

    /// Whether a move can go between this cell and one beside it.
    #[inline]
    pub(super) fn joins(self, other: Self) -> bool {
        self.is_floor() & other.is_floor() & (self.0 & WET == other.0 & WET)
    }

    /// What a straight move into the cell costs, or 0 for a wall.
    #[inline]
    pub fn weight(self) -> u8 {
        self.0 & WEIGHT
    }
}

/// 0 is a wall, and 1 to 9 is what floor costs.
impl TryFrom<u8> for Tile {
    type Error = GridError;

    fn try_from(number: u8) -> Result<Self, GridError> {
        if number == 0 { Ok(Self::WALL) } else { Self::terrain(number) }
    }
}
