//! What a cell, or a square of cells, should show.

use crate::mms::Colour;
use crate::replay::{REGION_COLOURS, Wall};

/// Steps in the distance gradient.
pub(crate) const SHADES: u8 = 32;
/// Steps in the warmth of abandoned cells.
pub(super) const HEATS: u8 = 6;
/// The shades of [`Role::Painted`] that are not grey, for telling regions apart.
pub(super) const HUES: [u8; REGION_COLOURS] = [3, 5, 7, 4, 6, 8, 10, 11, 12, 13, 14, 15, 16];
/// Steps from solid wall to open floor, in an overview.
pub(super) const OPEN: u8 = 4;

/// Later roles cover earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Wall,
    /// A thin wall that nobody has looked at.
    Unseen,
    /// A wall that a mouse has yet to sense.
    Faint,
    Water,
    Floor,
    /// Visited by another pane too.
    Shared,
    Abandoned,
    Visited,
    /// Visited from the other end, by a bidirectional search.
    VisitedFar,
    /// Coloured by a program. The shade is its [`Colour`].
    Painted,
    /// Visited by no other pane.
    Only,
    Jump,
    Queued,
    /// The current wave, or the head.
    Fresh,
    /// The way to the inspected cell.
    Preview,
    /// The way that a route should have gone.
    Better,
    Route,
    /// The moves of a route that lose something.
    Detour,
    /// Named by the caption.
    Named,
    Fault,
    Start,
    Goal,
    Cursor,
}

impl Role {
    #[rustfmt::skip]
    pub(super) const ALL: [Self; 23] = [
        Self::Wall, Self::Unseen, Self::Faint, Self::Water, Self::Floor, Self::Shared, Self::Abandoned, Self::Visited,
        Self::VisitedFar, Self::Painted, Self::Only, Self::Jump, Self::Queued, Self::Fresh, Self::Preview, Self::Better,
        Self::Route, Self::Detour,
        Self::Named, Self::Fault, Self::Start, Self::Goal, Self::Cursor,
    ];

    pub(super) const fn shades(self) -> u8 {
        match self {
            Self::Visited | Self::VisitedFar => SHADES,
            Self::Abandoned => HEATS,
            Self::Painted => Colour::ALL.len() as u8,
            _ => 1,
        }
    }

    /// What it writes on its cell at any zoom.
    pub(crate) fn letter(self) -> Option<char> {
        match self {
            Self::Start => Some('S'),
            Self::Goal => Some('G'),
            Self::Fault => Some('!'),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Look {
    pub role: Role,
    /// Less than the role's number of shades.
    pub shade: u8,
    /// What the cell costs to enter.
    pub weight: u8,
    /// How much of it is floor, from 1 to [`OPEN`].
    pub open: u8,
}

impl Look {
    /// Every look, in the order of [`Self::index`].
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let shaded = Role::ALL
            .into_iter()
            .flat_map(|role| (0..role.shades()).map(move |shade| Self::shaded(role, shade)));
        let weighted = shaded.flat_map(|look| (1..=9).map(move |weight| Self { weight, ..look }));
        weighted.flat_map(|look| (1..=OPEN).map(move |open| Self { open, ..look }))
    }

    pub(super) fn shaded(role: Role, shade: u8) -> Self {
        Self { role, shade, weight: 1, open: OPEN }
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        const FIRST_SHADES: [u8; Role::ALL.len()] = {
            let (mut firsts, mut role) = ([0; Role::ALL.len()], 1);
            while role < firsts.len() {
                firsts[role] = firsts[role - 1] + Role::ALL[role - 1].shades();
                role += 1;
            }
            firsts
        };
        let shade = usize::from(FIRST_SHADES[self.role as usize] + self.shade);
        (shade * 9 + usize::from(self.weight - 1)) * usize::from(OPEN) + usize::from(self.open - 1)
    }

    /// Puts `role` on top, unless it has a later one.
    #[inline]
    pub(super) fn cover(&mut self, role: Role) {
        if role > self.role {
            *self = role.into();
        }
    }
}

impl From<Wall> for Role {
    fn from(wall: Wall) -> Self {
        match wall {
            Wall::Solid => Self::Wall,
            Wall::Unseen => Self::Unseen,
            Wall::Faint => Self::Faint,
            Wall::False => Self::Fault,
        }
    }
}

impl From<Role> for Look {
    #[inline]
    fn from(role: Role) -> Self {
        Self::shaded(role, 0)
    }
}
