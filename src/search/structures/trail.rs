//! The stack of a backtracking search, and what it knows of the cells that it has been to.

use crate::maze::{Cell, Cost, Direction, Exits, Grid};
use crate::search::{Action, Backtracking, Ending, Event, Query};

#[derive(Clone, Copy, PartialEq)]
enum Memory {
    Unseen,
    Forgotten,
    /// On the trail, or a dead end.
    Blocked,
}

struct Frame {
    cell: Cell,
    via: Option<Direction>,
    untried: Exits,
}

pub struct Trail {
    stack: Vec<Frame>,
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
        Self { stack: Vec::new(), memory, origins, distance: Cost::ZERO, counts, visited: 0 }
    }

    pub fn len(&self) -> usize {
        self.stack.len()
    }

    /// Whether it has backed out of every origin.
    pub fn is_exhausted(&self) -> bool {
        self.stack.is_empty() && self.origins.is_empty()
    }

    #[inline]
    fn head(&mut self) -> &mut Frame {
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
        let (way, next) =
            grid.neighbours(self.head().cell).find(|&(_, next)| query.is_target(next))?;
        Some(self.push(grid, query, next, Some(way)))
    }

    /// Of the open moves not yet tried from the head, the one that ends nearest to a target as the
    /// crow flies. The first wins among equals.
    #[inline]
    pub fn nearest_untried(&self, grid: &Grid, query: &Query) -> Option<Direction> {
        let (head, point) = self.stack.last().map(|head| (head, grid.point(head.cell)))?;
        let is_open =
            |&way: &Direction| self.memory[grid.beyond(head.cell, way).index()] != Memory::Blocked;
        head.untried
            .iter()
            .filter(is_open)
            .min_by_key(|way| query.squared_distance(point.offset(way.delta())))
    }

    #[inline]
    pub fn advance(&mut self, grid: &Grid, query: &Query, way: Direction) -> Event {
        self.counts.advances += 1;
        let head = self.head();
        head.untried = head.untried.with(way, false);
        let next = grid.beyond(head.cell, way);
        self.push(grid, query, next, Some(way))
    }

    /// Backs out of the head, which stays blocked.
    #[inline]
    pub fn retreat(&mut self, grid: &Grid, query: &Query) -> Event {
        let Frame { cell, via, .. } = *self.head();
        let retreat = Event::new(Action::Retreat, cell, via, self.distance);
        self.stack.pop();
        self.counts.retreats += u64::from(via.is_some());
        self.distance = self.distance - query.cost_via(grid, via, cell);
        retreat
    }

    /// Unblocks a dead end.
    #[inline]
    pub fn forget(&mut self, cell: Cell) {
        self.memory[cell.index()] = Memory::Forgotten;
    }

    pub fn cells(&self) -> Vec<Cell> {
        self.stack.iter().map(|frame| frame.cell).collect()
    }

    #[inline]
    fn push(&mut self, grid: &Grid, query: &Query, cell: Cell, via: Option<Direction>) -> Event {
        let memory = std::mem::replace(&mut self.memory[cell.index()], Memory::Blocked);
        self.visited += u64::from(memory == Memory::Unseen);
        self.distance = self.distance + query.cost_via(grid, via, cell);
        self.stack.push(Frame { cell, via, untried: grid.exits(cell) });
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
