//! Algorithms from other crates, behind function pointers and with their claims checked.

use std::fmt;
use std::ops::ControlFlow::Break;

use super::machine::{Counts, Definition};
use super::{Driving, Ending, Event, Machine, Query, Step};
use crate::maze::{Cell, Grid};

/// An algorithm that is not built in. Two are the same if their names are.
#[derive(Clone, Copy)]
pub struct Custom {
    pub(super) definition: &'static Definition,
    pub(super) start: fn(&Grid, &Query) -> Box<dyn DynMachine>,
}

impl Custom {
    pub(super) const fn of<M: Machine + Send + 'static>() -> Self {
        let start =
            |grid: &Grid, query: &Query| Box::new(M::start(grid, query)) as Box<dyn DynMachine>;
        Self { definition: const { &Definition::of::<M>() }, start }
    }
}

impl PartialEq for Custom {
    fn eq(&self, other: &Self) -> bool {
        self.definition.about.name == other.definition.about.name
    }
}

impl Eq for Custom {}

impl fmt::Debug for Custom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.definition.about.name)
    }
}

/// A [`Machine`] as a trait object.
pub(super) trait DynMachine: Send {
    fn step(&mut self, grid: &Grid, query: &Query, observe: &mut dyn FnMut(Event)) -> Step;

    fn counts(&self) -> Counts;

    fn driving(&self) -> Option<Driving>;
}

impl<M: Machine + Send> DynMachine for M {
    fn step(&mut self, grid: &Grid, query: &Query, observe: &mut dyn FnMut(Event)) -> Step {
        let name = M::ABOUT.name;
        let step = Machine::step(self, grid, query, &mut |event: Event| {
            let is_open = event.via.is_none_or(|via| grid.exits(event.cell).has(via.opposite()));
            assert!(is_open, "{name} reaches {} through a wall", grid.point(event.cell));
            observe(event);
        });
        if let Break(Ending::Found(cells) | Ending::Shown(cells)) = &step {
            check_route(name, grid, query, cells);
        }
        step
    }

    fn counts(&self) -> Counts {
        Counts::of(self)
    }

    fn driving(&self) -> Option<Driving> {
        Machine::driving(self)
    }
}

fn check_route(name: &str, grid: &Grid, query: &Query, cells: &[Cell]) {
    let joins = |&one: &Cell, &other: &Cell| query.is_origin(one) && query.is_target(other);
    let ends = cells.first().zip(cells.last());
    assert!(
        ends.is_some_and(|(first, last)| joins(first, last) || joins(last, first)),
        "{name} gives a route whose ends, {:?}, are not the start and a goal",
        ends.map(|(first, last)| [first, last].map(|&end| grid.point(end).to_string()))
    );
    if let Some(gap) = cells.windows(2).find(|pair| grid.direction(pair[0], pair[1]).is_none()) {
        let (from, to) = (grid.point(gap[0]), grid.point(gap[1]));
        panic!("{name} gives a route that goes from {from} to {to}, which is no move");
    }
}
