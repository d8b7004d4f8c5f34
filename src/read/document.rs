//! A maze, and what was learned in reading it.

use super::cells::Layout;
use super::conventions::{VISIBLE_FLOOR, fold};
use super::ends::{Custom, Stated};
use super::{Format, Problem, ReadError, Unmarked};
use crate::maze::{Cell, End, Maze, Tile};
use crate::words::is_printable;

/// A maze, and what was learned in reading it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Document {
    /// The maze. It may lack ends: see [`Document::require_ends`].
    pub maze: Maze,
    /// The format that was recognised.
    pub format: Format,
    /// What the reader passed over or assumed, for the user to see.
    pub notes: Vec<String>,
    /// The lines of words above and below the maze.
    pub title: Vec<String>,
    /// The file's own symbols, where it is a picture in text.
    pub(crate) layout: Option<Layout>,
    pub(super) custom: Custom,
    pub(super) stated: Option<Stated>,
}

impl Document {
    /// Fails unless the maze has a start and a goal.
    pub fn require_ends(&self) -> Result<(), ReadError> {
        self.require_start()?;
        if self.maze.goals().is_empty() { Err(Problem::NoEnd(End::Goal).into()) } else { Ok(()) }
    }

    pub(crate) fn require_start(&self) -> Result<(), ReadError> {
        match (self.maze.start(), self.maze.goals(), &self.stated) {
            (Some(_), ..) => Ok(()),
            (None, [], None) => Err(Problem::NoEnds(self.custom.why_no_ends()).into()),
            (None, [], Some(_)) => Err(Problem::NoEnds(Unmarked::Notation).into()),
            (None, ..) => Err(Problem::NoEnd(End::Start).into()),
        }
    }

    /// The floor cells that have a symbol of their own, such as a door or a monster, in reading order.
    pub(crate) fn floor_symbols(&self) -> Vec<(Cell, char)> {
        let grid = self.maze.grid();
        let layout = self
            .layout
            .as_ref()
            .and_then(Layout::if_blocks)
            .filter(|_| grid.size().area() <= 1 << 20);
        let Some(Layout { symbols, markers, .. }) = layout else { return Vec::new() };
        let mut shown = symbols.table(|text| {
            let symbol = text.chars().next().filter(|&symbol| {
                !symbol.is_whitespace() && !symbol.is_numeric() && is_printable(symbol)
            });
            symbol
                .filter(|_| !VISIBLE_FLOOR.has(&fold(text)))
                .map(|symbol| if symbol.is_ascii() { symbol } else { '◆' })
        });
        markers
            .start
            .iter()
            .chain(&markers.goal)
            .chain(&markers.stale)
            .for_each(|&id| shown[usize::from(id)] = None);
        let floor = || {
            grid.size()
                .cells()
                .zip(symbols.ids())
                .filter(|&(cell, _)| ![Tile::WALL, Tile::WATER].contains(&grid.tile(cell)))
        };
        // A symbol that most of the floor has is just how this file writes floor.
        let mut counts = [0; 256];
        floor().for_each(|(_, &id)| counts[usize::from(id)] += 1);
        let half = counts.iter().sum::<usize>() / 2;
        floor()
            .filter_map(|(cell, &id)| {
                Some((cell, shown[usize::from(id)].filter(|_| counts[usize::from(id)] <= half)?))
            })
            .collect()
    }

    /// Whether it has just one end, and was not saved that way. Something is then amiss.
    pub(crate) fn has_lost_an_end(&self) -> bool {
        self.maze.start().is_some() == self.maze.goals().is_empty() && self.custom != Custom::Saved
    }
}
