//! What a search tells its observer.

use crate::maze::{Cell, Cost, Direction, Grid};

/// One thing that a search did to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// What it did.
    pub action: Action,
    /// To which cell.
    pub cell: Cell,
    /// The move that led there, unless the search or its route begins there.
    pub via: Option<Direction>,
    /// How far the search believes the cell is from where it began.
    pub distance: Cost,
    /// Which half of a bidirectional search did it.
    pub side: Side,
}

/// The things that searches do to cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Adds it to the frontier, or finds a cheaper way to it there.
    Queue,
    /// Queues it at the end of a straight jump.
    Jump {
        /// Where the jump began.
        from: Cell,
    },
    /// Labels it, settles it or advances onto it.
    Visit,
    /// Backs out of it.
    Retreat,
    /// Makes it the next cell of the final route.
    Route,
}

/// The halves of a bidirectional search. Other searches have only a near side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    /// Growing from the end where the search begins.
    #[default]
    Near,
    /// Growing from the other end.
    Far,
}

impl Event {
    /// An event on the near side.
    #[inline]
    pub fn new(action: Action, cell: Cell, via: Option<Direction>, distance: Cost) -> Self {
        Self { action, cell, via, distance, side: Side::Near }
    }

    /// An [`Action::Visit`].
    #[inline]
    pub fn visit(cell: Cell, via: Option<Direction>, distance: Cost) -> Self {
        Self::new(Action::Visit, cell, via, distance)
    }

    /// An [`Action::Queue`].
    #[inline]
    pub fn queue(cell: Cell, via: Option<Direction>, distance: Cost) -> Self {
        Self::new(Action::Queue, cell, via, distance)
    }

    /// A verb and its object: "visits 3,4".
    pub(crate) fn describe(self, grid: &Grid) -> String {
        let point = grid.point(self.cell);
        match self.action {
            Action::Visit => format!("visits {point}"),
            Action::Queue | Action::Jump { .. } => format!("queues {point}"),
            Action::Retreat => format!("backs out of {point}"),
            Action::Route => format!("puts {point} on the route"),
        }
    }
}
