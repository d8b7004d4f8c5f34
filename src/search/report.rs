//! How a search ended.

use super::Driving;
use crate::maze::{Cell, Cost, Maze};

/// The result of a search, and the work that it took.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Whether it arrived.
    pub outcome: Outcome,
    /// The steps taken, those that lay the route included.
    pub steps: u64,
    /// How many different cells it visited.
    pub visited: u64,
    /// The counts of `greedy` and `dfs`.
    pub backtracking: Option<Backtracking>,
    /// The counts and the score of a mouse.
    pub driving: Option<Driving>,
}

impl Report {
    /// The route, if one was found.
    pub fn route(&self) -> Option<&Route> {
        match &self.outcome {
            Outcome::Found(route) => Some(route),
            Outcome::NoRoute | Outcome::Stuck => None,
        }
    }
}

/// The ways in which a search ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// It arrived.
    Found(Route),
    /// It proved that the ends are not connected.
    NoRoute,
    /// It was going in circles. A route may still exist.
    Stuck,
}

/// What a backtracking search did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Backtracking {
    /// Moves onto a cell, not counting the last one, onto the goal.
    pub advances: u64,
    /// Moves back out of a cell.
    pub retreats: u64,
    /// The number of steps after which `greedy` lost patience and began to remember dead ends.
    pub remembered_after: Option<u64>,
}

/// A legal walk from the start to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    cells: Vec<Cell>,
    cost: Cost,
    turns: usize,
}

impl Route {
    pub(crate) fn from_either_end(mut cells: Vec<Cell>, maze: &Maze) -> Self {
        if cells.first().copied() != maze.start() {
            cells.reverse();
        }
        Self { cost: maze.grid().route_cost(&cells), turns: maze.grid().route_turns(&cells), cells }
    }

    /// The cells from start to goal, both included, whichever way the search ran.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The number of moves, which is one fewer than the cells.
    pub fn moves(&self) -> usize {
        self.cells.len().saturating_sub(1)
    }

    /// How many times it changes direction.
    pub fn turns(&self) -> usize {
        self.turns
    }

    /// What the moves cost together.
    pub fn cost(&self) -> Cost {
        self.cost
    }
}
