//! What a cell, or a block of cells, should show.

use crate::maze::Cost;

/// Steps in the distance gradient.
pub(super) const SHADES: u8 = 24;
/// Steps in the warmth of abandoned cells.
pub(super) const HEATS: u8 = 8;
/// Steps between solid wall and open floor, in an overview.
pub(super) const DENSITIES: u8 = 6;

/// Later roles cover earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    Wall,
    /// Unvisited cells, of which this many sixths are floor.
    Mixed(u8),
    Water,
    Floor,
    /// Visited by another pane too.
    Shared,
    Abandoned(u8),
    Visited(u8),
    /// Visited from the other end, by a bidirectional search.
    VisitedFar(u8),
    /// Visited by no other pane.
    Only,
    Jump,
    Queued,
    /// The current wave, or the head.
    Fresh,
    Route,
    /// The way to the inspected cell.
    Preview,
    Parting,
    Fault,
    Start,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Look {
    pub role: Role,
    /// What the cell costs to enter.
    pub weight: u8,
    pub distance: Option<Cost>,
}

impl Look {
    pub fn plain(role: Role) -> Self {
        Self { role, weight: 1, distance: None }
    }

    /// The text for a cell with room for `columns` characters.
    pub fn label(self, columns: usize) -> Option<String> {
        let letter = match self.role {
            Role::Start => "S",
            Role::Goal => "G",
            Role::Fault => "!",
            Role::Parting => "Y",
            _ => "",
        };
        if !letter.is_empty() {
            return Some(letter.to_owned());
        }
        let Some(distance) = self.distance else {
            return (self.role == Role::Floor && self.weight > 1 && columns > 0)
                .then(|| self.weight.to_string());
        };
        // One digit alone would show only the first few cells' numbers, which looks like a fault.
        let mut texts =
            (0..2).rev().filter(|_| columns >= 2).map(|decimals| format!("{distance:.decimals$}"));
        texts.find(|text| text.len() <= columns)
    }
}
