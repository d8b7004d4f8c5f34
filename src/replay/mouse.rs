//! What a mouse knows and shows, beyond the cells that it has been to.

use super::Snapshot;
use crate::maze::{Cell, Direction, Side};
use crate::mms::{Colour, Pose};
use crate::search::Driving;
use crate::words::count;

/// A run that finds the walls as it goes.
pub(super) trait Mouse {
    fn pose(&self, at: Snapshot) -> Option<Pose>;

    /// Whether it knows what is between two neighbours, which are in reading order.
    fn has_seen(&self, at: Snapshot, between: [Cell; 2]) -> bool;

    /// Whether it says that there is a wall between them.
    fn claims_wall(&self, _at: Snapshot, _between: [Cell; 2]) -> bool {
        false
    }

    /// What it writes in a cell, if that can be shown in so many characters.
    fn text(&self, at: Snapshot, cell: Cell, columns: usize) -> Option<String>;

    /// The room that its texts need, if it has any.
    fn text_length(&self) -> Option<usize>;

    /// What its texts are.
    fn meaning(&self, at: Snapshot) -> String;

    /// Short phrases about a cell.
    fn facts(&self, at: Snapshot, cell: Cell) -> Vec<String>;

    fn colour(&self, _at: Snapshot, _cell: Cell) -> Option<Colour> {
        None
    }

    fn has_colours(&self) -> bool {
        false
    }

    /// The last lines that it has said by `at`, each with whether it is of that step.
    fn log(&self, _at: Snapshot, _rows: usize) -> Vec<(&str, bool)> {
        Vec::new()
    }
}

/// How a wall is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wall {
    Solid,
    /// The maze's own file does not say.
    Unseen,
    /// A mouse has yet to sense it.
    Faint,
    /// A mouse has set it where there is none.
    False,
}

impl Wall {
    pub fn of(side: Side) -> Option<Self> {
        match side {
            Side::Open => None,
            Side::Wall => Some(Self::Solid),
            Side::Unseen => Some(Self::Unseen),
        }
    }
}

impl<'a> Snapshot<'a> {
    pub(super) fn mouse(self) -> Option<&'a dyn Mouse> {
        self.replay.run.mouse()
    }

    /// Where its mouse is, if it is a mouse's run.
    pub fn pose(self) -> Option<Pose> {
        self.mouse()?.pose(self)
    }

    /// The thin wall on one side of a cell, as the run knows it.
    pub fn wall(self, cell: Cell, way: Direction) -> Option<Wall> {
        let (grid, wall) = (self.grid(), Wall::of(self.grid().side(cell, way)));
        let Some(mouse) = self.mouse().filter(|_| grid.has_neighbour(cell, way)) else {
            return wall;
        };
        match (wall, grid.pair(cell, way)) {
            (None, between) => mouse.claims_wall(self, between).then_some(Wall::False),
            (_, between) if mouse.has_seen(self, between) => wall,
            _ => Some(Wall::Faint),
        }
    }

    /// Whether `cell` is a block that a mouse has yet to sense from any side.
    pub fn is_faint_block(self, cell: Cell) -> bool {
        let grid = self.grid();

        self.mouse().filter(|_| !grid.tile(cell).is_floor()).is_some_and(|mouse| {
            let mut sides =
                grid.moves().directions().iter().filter(|&&way| grid.has_neighbour(cell, way));
            !sides.any(|&way| mouse.has_seen(self, grid.pair(cell, way)))
        })
    }

    /// The colour that a program has given a cell.
    pub fn colour(self, cell: Cell) -> Option<Colour> {
        self.mouse()?.colour(self, cell)
    }

    /// The end of a program's standard error so far, with whether each line is of this step.
    pub fn log(self, rows: usize) -> Vec<(&'a str, bool)> {
        self.mouse().map_or(Vec::new(), |mouse| mouse.log(self, rows))
    }
}

pub(super) fn score(driving: Driving) -> String {
    format!("score {}", driving.score())
}

/// A sentence about all that a mouse did.
pub(super) fn sum_up(driving: Driving) -> String {
    let (distance, turns, score) =
        (driving.distance(), count(driving.turns, "turn"), driving.score());
    format!("It scores {score}, with {distance} cells and {turns} in all.")
}
