//! The stack of a backtracking search, and what it knows of the cells that it has been to.

use crate::maze::{Cell, Cost, Direction, Exits, Grid};
use crate::room::make_room;
use crate::search::{Action, Backtracking, Ending, Event, Query};

#[derive(Clone, Copy, PartialEq)]
enum Memory {
    Unseen,
    Forgotten,
    /// On the trail, or a dead end.
    Blocked,
}

/// A cell of the trail. Which cell follows from the moves between it and the head.
#[derive(Clone, Copy)]
struct Frame {
    via: Option<Direction>,
    untried: Exits,
}

pub struct Trail {
    stack: Vec<Frame>,
    head: Cell,
    memory: Vec<Memory>,
    /// Origins not yet tried, the most promising last.
    origins: Vec<Cell>,
    distance: Cost,
    pub counts: Backtracking,
    pub visited: u64,
}

impl Trail {
    pub fn new(grid: &Grid, query: &Query) -> Self {
        let mut origins = query.origins().to_vec();
        origins.sort_by_key(|&cell| query.squared_distance(grid.point(cell)));
        origins.reverse();
        let (memory, counts) = (vec![Memory::Unseen; grid.size().area()], Backtracking::default());
        Self {
            stack: Vec::new(),
            head: Cell::default(),
            memory,
            origins,
            distance: Cost::ZERO,
            counts,
            visited: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.stack.len()
    }

    /// Whether it has backed out of every origin.
    pub fn is_exhausted(&self) -> bool {
        self.stack.is_empty() && self.origins.is_empty()
    }

    #[inline]
    fn top(&mut self) -> &mut Frame {
        self.stack.last_mut().expect("a trail sets out before it moves")
    }

    /// Steps onto the next origin, if the trail is empty.
    #[inline]
    pub fn set_out(&mut self, grid: &Grid, query: &Query) -> Option<Event> {
        let origin = self.origins.pop_if(|_| self.stack.is_empty())?;
        Some(self.push(grid, query, origin, None))
    }

    /// Steps onto a target, if one is next to the head.
    #[inline]
    pub fn arrive(&mut self, grid: &Grid, query: &Query) -> Option<Event> {
        let (way, next) = grid.neighbours(self.head).find(|&(_, next)| query.is_target(next))?;
        Some(self.push(grid, query, next, Some(way)))
    }

    /// Of the open moves not yet tried from the head, the one that ends nearest to a target as the
    /// crow flies. The first wins among equals.
    #[inline]
    pub fn nearest_untried(&self, grid: &Grid, query: &Query) -> Option<Direction> {
        let (untried, point) = (self.stack.last()?.untried, grid.point(self.head));
        let is_open =
            |&way: &Direction| self.memory[grid.beyond(self.head, way).index()] != Memory::Blocked;
        untried
            .iter()
            .filter(is_open)
            .min_by_key(|way| query.squared_distance(point.offset(way.delta())))
    }

    #[inline]
    pub fn advance(&mut self, grid: &Grid, query: &Query, way: Direction) -> Event {
        self.counts.advances += 1;
        let top = self.top();
        top.untried = top.untried.with(way, false);
        self.push(grid, query, grid.beyond(self.head, way), Some(way))
    }

    /// Backs out of the head, which stays blocked.
    #[inline]
    pub fn retreat(&mut self, grid: &Grid, query: &Query) -> Event {
        let (cell, via) = (self.head, self.top().via);
        let retreat = Event::new(Action::Retreat, cell, via, self.distance);
        self.stack.pop();
        self.head = via.map_or(cell, |via| grid.beyond(cell, via.opposite()));
        self.counts.retreats += u64::from(via.is_some());
        self.distance = self.distance - query.cost_via(grid, via, cell);
        retreat
    }

    /// Unblocks a dead end.
    #[inline]
    pub fn forget(&mut self, cell: Cell) {
        self.memory[cell.index()] = Memory::Forgotten;
    }

    pub fn cells(&self, grid: &Grid) -> Vec<Cell> {
        let mut cells = vec![self.head; self.stack.len()];
        let moves = self.stack.iter().rev().filter_map(|frame| frame.via);
        for (index, via) in (1..cells.len()).rev().zip(moves) {
            cells[index - 1] = grid.beyond(cells[index], via.opposite());
        }
        cells
    }

    #[inline]
    fn push(&mut self, grid: &Grid, query: &Query, cell: Cell, via: Option<Direction>) -> Event {
        let memory = std::mem::replace(&mut self.memory[cell.index()], Memory::Blocked);
        self.visited += u64::from(memory == Memory::Unseen);
        self.distance = self.distance + query.cost_via(grid, via, cell);
        self.head = cell;
        make_room(&mut self.stack, 1);
        self.stack.push(Frame { via, untried: grid.exits(cell) });
        Event::visit(cell, via, self.distance)
    }
}

/// Ends a search by showing its whole route in one step.
#[inline]
pub fn show_route(
    grid: &Grid,
    query: &Query,
    cells: Vec<Cell>,
    observe: &mut impl FnMut(Event),
) -> Ending {
    let (mut last, mut distance) = (None, Cost::ZERO);
    for &cell in &cells {
        let via = last.replace(cell).and_then(|last| grid.direction(last, cell));
        distance = distance + query.cost_via(grid, via, cell);
        observe(Event::new(Action::Route, cell, via, distance));
    }
    Ending::Shown(cells)
}
