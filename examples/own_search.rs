//! A search of your own, in the viewer beside a built-in one.
//!
//! `cargo run --release --example own_search`

use std::collections::{HashMap, HashSet};
use std::error::Error;
use std::ops::ControlFlow::{Break, Continue};

use meiro::generate::{Kind, Recipe};
use meiro::maze::{Cell, Cost, Grid};
use meiro::search::{About, Algorithm, Ending, Event, Machine, Query, Step};

/// BFS with its queue swapped for a stack.
pub struct StackSearch {
    stack: Vec<Event>,
    seen: HashSet<Cell>,
    parents: HashMap<Cell, Cell>,
}

impl Machine for StackSearch {
    const ABOUT: About = About::new("stack", "takes the newest cell first");

    fn start(_: &Grid, query: &Query) -> Self {
        let origins = query.origins().iter().copied();
        Self {
            stack: origins.clone().map(|cell| Event::visit(cell, None, Cost::ZERO)).collect(),
            seen: origins.collect(),
            parents: HashMap::new(),
        }
    }

    fn step(&mut self, grid: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> Step {
        let Some(visit) = self.stack.pop() else { return Break(Ending::NoRoute) };
        observe(visit);
        if query.is_target(visit.cell) {
            let parent = |cell: &Cell| self.parents.get(cell).copied();
            return Break(Ending::Found(std::iter::successors(Some(visit.cell), parent).collect()));
        }
        for (way, next) in grid.neighbours(visit.cell) {
            if self.seen.insert(next) {
                let distance = visit.distance + query.cost(grid, visit.cell, way, next);
                self.parents.insert(next, visit.cell);
                self.stack.push(Event::visit(next, Some(way), distance));
                observe(Event::queue(next, Some(way), distance));
            }
        }
        Continue(())
    }

    fn frontier_len(&self) -> usize {
        self.stack.len()
    }

    fn visited(&self) -> u64 {
        (self.seen.len() - self.stack.len()) as u64
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let maze =
        Recipe { loops: 20, ..Recipe::new(Kind::Kruskal, "19x13".parse()?, 3) }.generate()?;
    meiro::watch(&maze, &[Algorithm::of::<StackSearch>().into(), Algorithm::Dijkstra.into()])?;
    Ok(())
}
