//! Breadth-first search: flood from the goal, then walk downhill from the start.

use std::hint::select_unpredictable;
use std::ops::ControlFlow::{Break, Continue};

use super::machine::{About, Ending, Footprint, Frontier, Machine, Moment, Promise, Step, Tally};
use super::{Action, Course, Event};
use crate::maze::{Cell, Cost, Direction, End, Exits, Grid, Moves};
use crate::words::count;

// A cell is one byte. Its low four bits repeat its straight exits, which halves the cache misses.
const LABEL: u8 = 0x30;
const TARGET: u8 = 0x80;

/// Neighbours' labels differ by at most one, so a label modulo 3 is enough to find the way downhill.
fn mark(label: u32) -> u8 {
    (1 + (label % 3) as u8) << 4
}

pub(super) struct Bfs {
    marks: Vec<u8>,
    /// Room for the latest wave and for the next. Only the first `wave_len` cells mean anything.
    wave: Vec<Cell>,
    next_wave: Vec<Cell>,
    wave_len: usize,
    /// The label of the latest wave, and then of the walk's latest cell.
    label: u32,
    /// Empty until the flood touches a target.
    walk: Vec<Cell>,
    labelled: u64,
}

impl Bfs {
    /// Floods in the first `WAYS` directions.
    #[inline(always)]
    fn flood<const WAYS: usize>(&mut self, grid: &Grid, observe: &mut impl FnMut(Event)) -> Step {
        let wave = &self.wave[..self.wave_len];
        if self.label == 0 {
            wave.iter()
                .for_each(|&cell| observe(Event::new(Action::Visit, cell, None, Cost::ZERO)));
        }
        self.label += 1;
        if self.next_wave.len() < WAYS * wave.len() {
            self.next_wave.resize(2 * WAYS * wave.len(), Cell::default());
        }
        let (mark, distance) = (mark(self.label), Cost::STRAIGHT * self.label);
        let (marks, next_wave, mut len) = (&mut self.marks[..], &mut self.next_wave[..], 0);
        let strides = grid.strides();
        'wave: for &cell in wave {
            let exits = if WAYS == 4 { Exits(marks[cell.index()]) } else { grid.exits(cell) };
            // Whether a neighbour is open and new is a coin toss, so nothing branches on it. A
            // closed side leads back to the cell itself, and every neighbour is written down.
            for (&way, stride) in Direction::ALL[..WAYS].iter().zip(strides) {
                let next = Cell(cell.0.wrapping_add_signed(select_unpredictable(
                    exits.has(way),
                    stride,
                    0,
                )));
                let found = marks[next.index()];
                let is_new = found & LABEL == 0;
                marks[next.index()] = select_unpredictable(is_new, found | mark, found);
                next_wave[len] = next;
                len += usize::from(is_new);
                if is_new {
                    observe(Event::new(Action::Visit, next, Some(way), distance));
                }
                if found >= TARGET {
                    self.walk.reserve_exact(self.label as usize + 1);
                    self.walk.push(next);
                    break 'wave;
                }
            }
        }
        std::mem::swap(&mut self.wave, &mut self.next_wave);
        self.wave_len = len;
        self.labelled += len as u64;
        if len == 0 { Break(Ending::NoRoute) } else { Continue(()) }
    }

    #[inline]
    fn descend(&mut self, cell: Cell, grid: &Grid, observe: &mut impl FnMut(Event)) -> Step {
        if self.walk.len() == 1 {
            observe(Event::new(Action::Route, cell, None, Cost::STRAIGHT * self.label));
            self.wave_len = 0;
        }
        self.label -= 1;
        let lower = mark(self.label);
        if let Some((direction, next)) =
            grid.neighbours(cell).find(|(_, next)| self.marks[next.index()] & LABEL == lower)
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
        let mut marks: Vec<u8> = grid.all_exits().iter().map(|exits| exits.straight().0).collect();
        course.targets.iter().for_each(|cell| marks[cell.index()] |= TARGET);
        course.origins.iter().for_each(|cell| marks[cell.index()] |= mark(0));
        let labelled = course.origins.len() as u64;
        Self {
            marks,
            wave_len: course.origins.len(),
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
            None if grid.moves() == Moves::Four => self.flood::<4>(grid, observe),
            None => self.flood::<8>(grid, observe),
            Some(&cell) => self.descend(cell, grid, observe),
        }
    }

    fn frontier_len(&self) -> usize {
        self.wave_len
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
