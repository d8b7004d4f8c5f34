//! The ways out of a cell.

use std::fmt;
use std::ops::BitAnd;

use super::Cost;

/// Which moves a route may make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moves {
    /// Up, right, down and left.
    #[default]
    Four,
    /// Diagonals too. One costs √2 times the cell that it enters, and never cuts a corner.
    Eight,
    /// Diagonals as a chess king makes them: at the cost of a straight move, and between walls too.
    King,
}

impl Moves {
    pub(crate) const ALL: [Self; 3] = [Self::Four, Self::Eight, Self::King];

    /// As `--moves` takes it.
    pub(crate) fn name(self) -> &'static str {
        ["4", "8", "king"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|moves| moves.name() == name)
    }

    /// What a move onto plain floor costs.
    #[inline]
    pub(crate) fn cost(self, way: Direction) -> Cost {
        if self == Self::King { Cost::STRAIGHT } else { Cost::of(way) }
    }

    /// The directions in which a route may go.
    #[inline]
    pub(crate) fn directions(self) -> &'static [Direction] {
        if self == Self::Four { &Direction::STRAIGHT } else { &Direction::ALL }
    }
}

/// A move to a neighbouring cell. Searches try them in this order, which breaks every tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
    UpRight,
    DownRight,
    DownLeft,
    UpLeft,
}

use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};

impl Direction {
    /// Every direction, in the order in which searches try them.
    pub const ALL: [Self; 8] = [Up, Right, Down, Left, UpRight, DownRight, DownLeft, UpLeft];
    /// The four directions that are not diagonal.
    pub const STRAIGHT: [Self; 4] = [Up, Right, Down, Left];

    /// The direction numbered by the low three bits.
    #[inline]
    pub(crate) fn from_bits(bits: u32) -> Self {
        match bits & 7 {
            0 => Up,
            1 => Right,
            2 => Down,
            3 => Left,
            4 => UpRight,
            5 => DownRight,
            6 => DownLeft,
            _ => UpLeft,
        }
    }

    /// The change in x and y.
    #[inline]
    pub fn delta(self) -> (i32, i32) {
        const DELTAS: [(i32, i32); 8] =
            [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        DELTAS[self as usize]
    }

    /// Whether both coordinates change.
    #[inline]
    pub fn is_diagonal(self) -> bool {
        self as u8 >= 4
    }

    /// The way back.
    #[inline]
    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    pub(crate) fn arrow(self) -> char {
        ['↑', '→', '↓', '←', '↗', '↘', '↙', '↖'][self as usize]
    }

    /// A heavier arrow, for something that faces this way.
    pub(crate) fn pointer(self) -> char {
        ['▲', '▶', '▼', '◀', '◥', '◢', '◣', '◤'][self as usize]
    }

    /// This direction after so many quarter turns clockwise.
    #[inline]
    pub(crate) fn turned(self, quarters: u32) -> Self {
        Self::from_bits(self as u32 & 4 | (self as u32 + quarters) & 3)
    }

    /// How many eighths of a turn clockwise from up it is.
    fn bearing(self) -> u32 {
        2 * (self as u32 & 3) + u32::from(self.is_diagonal())
    }

    /// This direction after so many eighths of a turn clockwise.
    pub(crate) fn rotated(self, eighths: u32) -> Self {
        let bearing = self.bearing() + eighths;
        Self::from_bits((bearing / 2 % 4) | ((bearing % 2) << 2))
    }

    /// How many eighths of a turn it takes to face `other`, the shorter way round.
    pub(crate) fn eighths_to(self, other: Self) -> u32 {
        let apart = self.bearing().abs_diff(other.bearing());
        apart.min(8 - apart)
    }

    /// The two straight moves that make up a diagonal.
    #[inline]
    pub(crate) fn parts(self) -> [Self; 2] {
        let first = Self::from_bits(self as u32 & 3);
        [first, first.turned(1)]
    }

    /// The diagonal between a straight direction and the next one clockwise.
    #[inline]
    pub(crate) fn veered(self) -> Self {
        Self::from_bits(self as u32 | 4)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: [&str; 8] =
            ["up", "right", "down", "left", "up-right", "down-right", "down-left", "up-left"];
        f.write_str(NAMES[*self as usize])
    }
}

/// A set of directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exits(pub(crate) u8);

impl Exits {
    /// Whether `direction` is in the set.
    #[inline]
    pub fn has(self, direction: Direction) -> bool {
        self.0 & 1 << direction as u8 != 0
    }

    /// The directions, in the order of [`Direction::ALL`].
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let first = (rest != 0).then(|| Direction::from_bits(rest.trailing_zeros()));
            rest &= rest.wrapping_sub(1);
            first
        })
    }

    /// The set with `direction` added if `open`, and removed if not.
    #[inline]
    pub(crate) fn with(self, direction: Direction, open: bool) -> Self {
        Self(self.0 & !(1 << direction as u8) | u8::from(open) << direction as u8)
    }

    /// The sides that open up on a straight move from a cell with the exits `before`.
    #[inline]
    pub(crate) fn opened_beside(self, before: Self, way: Direction) -> Self {
        let sides = Self::default().with(way.turned(1), true).with(way.turned(3), true);
        self.opened_since(before) & sides
    }

    /// The straight exits that `before` lacks.
    #[inline]
    pub(crate) fn opened_since(self, before: Self) -> Self {
        Self(self.0 & !before.0).straight()
    }

    /// The set without its diagonals.
    #[inline]
    pub(crate) fn straight(self) -> Self {
        Self(self.0 & 0x0f)
    }
}

impl BitAnd for Exits {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<Direction> for Exits {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        directions.into_iter().fold(Self::default(), |set, direction| set.with(direction, true))
    }
}
