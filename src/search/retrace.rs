//! Laying a finished route one cell a step.

use std::ops::ControlFlow::{Break, Continue};

use super::machine::{Ending, Moment, Step};
use super::{Action, Event};
use crate::maze::{Cell, Cost, Grid};

/// A route that is known and is being shown.
pub(super) struct Retrace {
    cells: Vec<Cell>,
    laid: usize,
}

impl Retrace {
    pub fn new(cells: Vec<Cell>) -> Self {
        Self { cells, laid: 0 }
    }

    /// Lays one more move. The first step lays both of its cells.
    #[inline]
    pub fn step(&mut self, grid: &Grid, observe: &mut impl FnMut(Event)) -> Step {
        let end = (self.laid + 1).max(2).min(self.cells.len());
        for index in self.laid..end {
            let via = index
                .checked_sub(1)
                .and_then(|last| grid.direction(self.cells[last], self.cells[index]));
            observe(Event::new(Action::Route, self.cells[index], via, Cost::ZERO));
        }
        self.laid = end;
        if end == self.cells.len() {
            Break(Ending::Found(std::mem::take(&mut self.cells)))
        } else {
            Continue(())
        }
    }

    pub fn explain(moment: &Moment) -> String {
        match moment.event.via {
            Some(_) if moment.course.is_origin(moment.event.cell) => {
                format!("The route is traced back to {}.", moment.course.from)
            }
            Some(way) => format!("The route follows the search tree {way} to {}.", moment.point()),
            None => format!("Traces the route back from {}.", moment.course.to()),
        }
    }
}
