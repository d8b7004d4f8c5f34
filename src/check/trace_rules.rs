//! The rules that each line of a trace must keep, whatever search wrote it.

use super::route::Spot;
use super::true_distances::{TrueDistances, Yardstick};
use super::{Line, Task, Trace};
use crate::maze::{Blocked, Cell, Cost, Direction, Moves};
use crate::search::{Action, Event};

/// A rule that a line breaks.
#[derive(Clone, Copy, Debug)]
pub(super) enum Breach {
    Blocked(Blocked),
    NoNeighbour,
    Distance { believed: f64, truth: Cost },
    NoEnd,
}

impl Breach {
    pub fn describe(self, spot: Spot) -> String {
        match self {
            Self::Blocked(Blocked::OffGrid(_, size)) => {
                format!("enters {spot}, which is off the {size} grid")
            }
            Self::Blocked(Blocked::Wall(_)) => format!("enters {spot}, which is a wall"),
            Self::NoNeighbour => format!("reaches {spot}, which has no visited neighbour"),
            Self::Distance { believed, truth } => format!(
                "puts {spot} at distance {}, but the true distance is {truth}",
                believed as f32
            ),
            Self::NoEnd => format!("begins at {spot}, which is neither the start nor a goal"),
        }
    }
}

/// How many lines come before the first that breaks a rule.
pub(super) fn sound_lines(trace: &Trace, task: Task, yardstick: &Yardstick) -> usize {
    let mut rules = TraceRules::new(task, yardstick);
    trace.lines.iter().take_while(|line| rules.judge(line).1.is_none()).count()
}

pub(super) struct TraceRules<'a> {
    task: Task<'a>,
    yardstick: &'a Yardstick,
    /// For each cell, 1 if it was the first visited, 2 if the second, and 0 if not yet.
    order: Vec<u32>,
    is_queued: Vec<bool>,
    last_of_path: Option<Cell>,
    pub visited: u32,
    pub visited_again: usize,
    pub queued_again: usize,
}

impl<'a> TraceRules<'a> {
    pub fn new(task: Task<'a>, yardstick: &'a Yardstick) -> Self {
        let cells = task.maze.grid().size().area();
        let (order, is_queued) = (vec![0; cells], vec![false; cells]);
        Self {
            task,
            yardstick,
            order,
            is_queued,
            last_of_path: None,
            visited: 0,
            visited_again: 0,
            queued_again: 0,
        }
    }

    /// The line as an event, if it is on the grid, and the rule that it breaks, if any.
    pub fn judge(&mut self, line: &Line) -> (Option<Event>, Option<(Spot, Breach)>) {
        let (action, pair, belief) = match *line {
            Line::Visit(pair, belief, _) => (Action::Visit, pair, belief.get()),
            Line::Queue(pair, belief, _) => (Action::Queue, pair, belief.get()),
            Line::Drop(pair) => (Action::Retreat, pair, None),
            Line::Path(pair) => (Action::Route, pair, None),
            Line::Step | Line::Note(_) => return (None, None),
        };
        let (grid, spot) = (self.task.maze.grid(), self.task.spot(pair));
        let enters = matches!(action, Action::Visit | Action::Queue);
        let mut breach = grid.floor(spot.point()).err().filter(|_| enters).map(Breach::Blocked);
        let event = grid.size().cell(spot.point()).map(|cell| {
            let truth = self.yardstick.distance(cell);
            let via = match action {
                Action::Route => {
                    self.last_of_path.replace(cell).and_then(|last| grid.direction(last, cell))
                }
                _ => self.way_in(cell),
            };
            if enters {
                breach = breach.or_else(|| self.check(action, cell, belief));
                self.count(action, cell);
            }
            Event::new(action, cell, via, belief.map(Cost::nearest).or(truth).unwrap_or(Cost::ZERO))
        });
        (event, breach.map(|breach| (spot, breach)))
    }

    fn count(&mut self, action: Action, cell: Cell) {
        let order = &mut self.order[cell.index()];
        if action == Action::Queue {
            self.queued_again +=
                usize::from(std::mem::replace(&mut self.is_queued[cell.index()], true));
        } else if *order == 0 {
            self.visited += 1;
            *order = self.visited;
        } else {
            self.visited_again += 1;
        }
    }

    /// The neighbours that were visited before `cell` first was.
    fn earlier(&self, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        let own = self.order[cell.index()].wrapping_sub(1);
        self.task
            .maze
            .grid()
            .neighbours(cell)
            .filter(move |(_, next)| self.order[next.index()].wrapping_sub(1) < own)
    }

    /// A trace does not say where a cell was reached from. The likeliest is the neighbour that
    /// was visited first, or with diagonals the one that gives the cheapest way.
    fn way_in(&self, cell: Cell) -> Option<Direction> {
        let grid = self.task.maze.grid();
        let best = match grid.moves() {
            Moves::Four | Moves::King => {
                self.earlier(cell).min_by_key(|(_, next)| self.order[next.index()])
            }
            Moves::Eight => self
                .earlier(cell)
                .min_by_key(|&(way, _)| self.yardstick.near.distance_through(grid, cell, way)),
        };
        best.map(|(way, _)| way.opposite())
    }

    fn check(&self, action: Action, cell: Cell, belief: Option<f64>) -> Option<Breach> {
        let grid = self.task.maze.grid();
        // A program may print a cell's neighbours before the cell itself.
        let is_known = |&(_, next): &(Direction, Cell)| {
            self.order[next.index()] > 0 || action == Action::Queue && self.is_queued[next.index()]
        };
        let known = || grid.neighbours(cell).filter(is_known);
        if known().next().is_none() && !self.yardstick.sides().any(|side| side.is_origin(cell)) {
            return Some(Breach::NoNeighbour);
        }
        let believed = belief.filter(|_| self.task.rubric.expect.judges_distances())?;
        let agrees =
            |distance: Cost| is_printed_as(distance, believed - self.yardstick.zero, grid.moves());
        let is_right = |side: &TrueDistances| {
            let explains = |(way, _)| side.distance_through(grid, cell, way).is_some_and(agrees);
            // A queued distance is only the best so far, and a heap may give up an outdated entry later.
            side.distance(cell).is_some_and(agrees)
                || match action {
                    Action::Queue => known().any(explains),
                    _ => self.order[cell.index()] > 0 && self.earlier(cell).any(explains),
                }
        };
        let truth = self.yardstick.distance(cell)?;
        (!self.yardstick.sides().any(is_right)).then_some(Breach::Distance { believed, truth })
    }
}

/// Programs round to any number of decimals, and some take 1.414 for √2.
fn is_printed_as(distance: Cost, printed: f64, moves: Moves) -> bool {
    let (distance, drift) = (distance.value(), if moves == Moves::Eight { 2e-4 } else { 1e-7 });
    let error = (distance - printed).abs() - printed.abs().min(1e12) * drift;
    let has_decimals_of = |unit: f64| (printed / unit - (printed / unit).round()).abs() < 1e-3;
    error <= 0.01 || [0.1, 1.0].into_iter().any(|unit| error <= unit / 2.0 && has_decimals_of(unit))
}
