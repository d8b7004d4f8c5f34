//! Breadth-first search: flood from the goal, then walk downhill from the start.

use std::ops::ControlFlow::{Break, Continue};

use super::machine::{About, Ending, Footprint, Frontier, Machine, Moment, Promise, Step, Tally};
use super::{Action, Course, End, Event};
use crate::maze::{Cell, Cost, Grid};
use crate::words::count;

const UNLABELLED: u8 = 0;
const TARGET: u8 = 1;

/// Neighbours' labels differ by at most one, so a label modulo 3 is enough to find the way
/// downhill, and a cell takes one byte.
fn mark(label: u32) -> u8 {
    2 + (label % 3) as u8
}

pub(super) struct Bfs {
    marks: Vec<u8>,
    wave: Vec<Cell>,
    next_wave: Vec<Cell>,
    /// The label of the latest wave, and then of the walk's latest cell.
    label: u32,
    /// Empty until the flood touches a target.
    walk: Vec<Cell>,
    labelled: u64,
}

impl Bfs {
    #[inline]
    fn flood(&mut self, grid: &Grid, observe: &mut impl FnMut(Event)) -> Step {
        if self.label == 0 {
            self.wave
                .iter()
                .for_each(|&cell| observe(Event::new(Action::Visit, cell, None, Cost::ZERO)));
        }
        self.label += 1;
        let (mark, distance) = (mark(self.label), Cost::STRAIGHT * self.label);
        let marks = &mut self.marks[..];
        self.next_wave.clear();
        'wave: for &cell in &self.wave {
            for (direction, next) in grid.neighbours(cell) {
                let found = marks[next.index()];
                if found <= TARGET {
                    marks[next.index()] = mark;
                    self.next_wave.push(next);
                    observe(Event::new(Action::Visit, next, Some(direction), distance));
                    if found == TARGET {
                        self.walk.reserve_exact(self.label as usize + 1);
                        self.walk.push(next);
                        break 'wave;
                    }
                }
            }
        }
        std::mem::swap(&mut self.wave, &mut self.next_wave);
        self.labelled += self.wave.len() as u64;
        if self.wave.is_empty() { Break(Ending::NoRoute) } else { Continue(()) }
    }

    #[inline]
    fn descend(&mut self, cell: Cell, grid: &Grid, observe: &mut impl FnMut(Event)) -> Step {
        if self.walk.len() == 1 {
            observe(Event::new(Action::Route, cell, None, Cost::STRAIGHT * self.label));
            self.wave.clear();
        }
        self.label -= 1;
        let lower = mark(self.label);
        if let Some((direction, next)) =
            grid.neighbours(cell).find(|(_, next)| self.marks[next.index()] == lower)
        {
            self.walk.push(next);
            observe(Event::new(Action::Route, next, Some(direction), Cost::STRAIGHT * self.label));
        }
        if self.label == 0 {
            Break(Ending::Found(std::mem::take(&mut self.walk)))
        } else {
            Continue(())
        }
    }
}

impl Machine for Bfs {
    const ABOUT: About = About {
        name: "bfs",
        summary: "floods in waves, then walks downhill",
        from: End::Goal,
        promise: Promise::FewestMoves,
        frontier: Frontier::Wave,
        footprint: Footprint::Sweep,
    };

    fn start(grid: &Grid, course: Course) -> Self {
        let mut marks = vec![UNLABELLED; grid.size().area()];
        course.targets.iter().for_each(|cell| marks[cell.index()] = TARGET);
        course.origins.iter().for_each(|cell| marks[cell.index()] = mark(0));
        let labelled = course.origins.len() as u64;
        Self {
            marks,
            wave: course.origins,
            next_wave: Vec::new(),
            label: 0,
            walk: Vec::new(),
            labelled,
        }
    }

    #[inline]
    fn step(&mut self, grid: &Grid, observe: &mut impl FnMut(Event)) -> Step {
        match self.walk.last() {
            None => self.flood(grid, observe),
            Some(&cell) => self.descend(cell, grid, observe),
        }
    }

    fn frontier_len(&self) -> usize {
        self.wave.len()
    }

    fn tally(&self) -> Tally {
        Tally::visited(self.labelled)
    }

    fn explain(moment: &Moment) -> String {
        let Moment { course, event, .. } = moment;
        let (label, point, from, to) = (event.distance, moment.point(), course.from, course.to());
        match (event.action, event.via) {
            (Action::Route, _) if label == Cost::ZERO => {
                format!("The walk reaches {from}. Every move went downhill, so none was wasted.")
            }
            (Action::Route, Some(direction)) => {
                format!(
                    "Downhill: {direction} to {point} is the first neighbour labelled one lower, {label}."
                )
            }
            (Action::Route, None) => format!("The walk downhill begins at {to}, labelled {label}."),
            (_, None) => format!("The flood begins at {from}, labelled 0."),
            _ if course.is_target(event.cell) => {
                format!(
                    "Wave {label} touches {to}, so the flood stops: no earlier wave could reach it."
                )
            }
            _ => {
                let origins = if moment.step == 1 { course.origins.len() as u32 } else { 0 };
                let cells = count(moment.events - origins, "new cell");
                let source = if moment.step == 1 {
                    from.to_string()
                } else {
                    format!("wave {}", moment.step - 1)
                };
                format!("Wave {label} writes {label} on {cells} next to {source}.")
            }
        }
    }
}
