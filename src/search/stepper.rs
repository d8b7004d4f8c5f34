//! Driving a machine over one maze, and laying the route that it finds.

use super::catalogue::AnyMachine;
use super::floodfill::Floodfill;
use super::{Action, Ending, Event, Outcome, Query, Report, Route, Solver, Unsuited};
use crate::maze::{Cell, Cost, Maze};

/// A search in progress. It borrows its maze, which therefore cannot change under it.
///
/// ```compile_fail,E0502
/// # use meiro::{maze::Point, search::{Algorithm, Search}};
/// let mut maze = meiro::read::parse("S.G").unwrap();
/// let search = Search::new(Algorithm::Bfs.into(), &maze).unwrap();
/// maze.set_start(Point::new(1, 0));
/// search.finish();
/// ```
pub struct Search<'a> {
    maze: &'a Maze,
    query: Query,
    machine: AnyMachine,
    steps: u64,
    ending: Option<Ending>,
    /// How many moves of an [`Ending::Found`] have been laid.
    laid: usize,
}

impl<'a> Search<'a> {
    /// A search before its first step.
    pub fn new(solver: Solver, maze: &'a Maze) -> Result<Self, Unsuited> {
        let query = solver.query(maze)?;
        let machine = AnyMachine::start(solver.algorithm, maze.grid(), &query);
        let arrived = maze.start().filter(|&start| maze.is_goal(start));
        let ending = arrived.map(|start| Ending::Found(vec![start]));
        Ok(Self { maze, query, machine, steps: 0, ending, laid: 0 })
    }

    /// Where it begins, and what it looks for.
    pub fn query(&self) -> &Query {
        &self.query
    }

    /// Whether the last step has been taken.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.ending.is_some() && self.moves_to_lay() == 0
    }

    /// Whether the machine has stopped, so that any further steps only lay its route.
    pub(crate) fn has_stopped(&self) -> bool {
        self.ending.is_some()
    }

    /// The machine, if it is the mouse, whose flood a replay has to follow.
    pub(crate) fn floodfill(&mut self) -> Option<&mut Floodfill> {
        if let AnyMachine::Floodfill(mouse) = &mut self.machine { Some(mouse) } else { None }
    }

    /// How many cells are in the wave, on the heap or on the stack.
    #[inline]
    pub fn frontier_len(&self) -> usize {
        self.machine.counts().frontier_len
    }

    /// Takes one step, if any is left.
    #[inline]
    pub fn step(&mut self, observe: &mut impl FnMut(Event)) {
        if self.ending.is_none() {
            self.steps += 1;
            self.ending = self.machine.step(self.maze.grid(), &self.query, observe).break_value();
        } else if self.moves_to_lay() > 0 {
            self.lay_move(observe);
        }
    }

    /// Takes a step for each item, which is that step's events.
    pub fn steps(&mut self) -> impl Iterator<Item = Vec<Event>> {
        std::iter::from_fn(|| {
            let mut events = (!self.is_over()).then(Vec::new)?;
            self.step(&mut |event| events.push(event));
            Some(events)
        })
    }

    /// Every event in turn. Steps are taken whole, as they are needed.
    pub fn events(&mut self) -> impl Iterator<Item = Event> {
        self.steps().flatten()
    }

    /// The cells that each step visits, for the steps that visit any. BFS's first wave begins with
    /// the cells that it floods from.
    pub fn waves(&mut self) -> impl Iterator<Item = Vec<Cell>> {
        let visited = |event: Event| (event.action == Action::Visit).then_some(event.cell);
        let waves = self.steps().map(move |step| step.into_iter().filter_map(visited).collect());
        waves.filter(|wave: &Vec<Cell>| !wave.is_empty())
    }

    /// Takes the remaining steps unobserved, and reports on the whole run.
    pub fn finish(mut self) -> Report {
        self.run(&mut |_| {});
        self.steps += self.moves_to_lay() as u64;
        self.report()
    }

    /// Takes the remaining steps, and reports on the whole run.
    pub fn finish_observed(mut self, observe: &mut impl FnMut(Event)) -> Report {
        self.run(observe);
        (0..self.moves_to_lay()).for_each(|_| self.lay_move(observe));
        self.report()
    }

    /// Reports on the steps taken so far. A machine that has not stopped counts as stuck.
    pub(crate) fn report(self) -> Report {
        let outcome = match self.ending {
            Some(Ending::Found(cells) | Ending::Shown(cells)) => {
                Outcome::Found(Route::from_either_end(cells, self.maze))
            }
            Some(Ending::NoRoute) => Outcome::NoRoute,
            Some(Ending::Stuck) | None => Outcome::Stuck,
        };
        let counts = self.machine.counts();
        // A search that starts on its goal takes no step, but it has stood on that cell.
        let visited = counts.visited.max(1);
        let (backtracking, driving) = (counts.backtracking, self.machine.driving());
        Report { outcome, steps: self.steps, visited, backtracking, driving }
    }

    fn run(&mut self, observe: &mut impl FnMut(Event)) {
        if self.ending.is_none() {
            let (ending, steps) = self.machine.run(self.maze.grid(), &self.query, observe);
            (self.ending, self.steps) = (Some(ending), self.steps + steps);
        }
    }

    #[inline]
    fn moves_to_lay(&self) -> usize {
        if let Some(Ending::Found(cells)) = &self.ending { cells.len() - 1 - self.laid } else { 0 }
    }

    /// The first move lays both of its cells.
    fn lay_move(&mut self, observe: &mut impl FnMut(Event)) {
        let Some(Ending::Found(cells)) = &self.ending else { return };
        let (from, to) = (cells[self.laid], cells[self.laid + 1]);
        if self.laid == 0 {
            observe(Event::new(Action::Route, from, None, Cost::ZERO));
        }
        observe(Event::new(Action::Route, to, self.maze.grid().direction(from, to), Cost::ZERO));
        (self.laid, self.steps) = (self.laid + 1, self.steps + 1);
    }
}
