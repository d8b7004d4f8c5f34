//! The rules that each line of a trace must keep, whatever search wrote it.

use super::route::Spot;
use super::{Line, Notation, Trace};
use crate::maze::{Blocked, Cell, Cost, Direction, Maze, Moves};
use crate::search::{Action, Algorithm, Distances, End, Event};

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

/// One honest way to measure distance from where a trace begins.
pub(super) struct Yardstick {
    origins: Vec<Cell>,
    measure: Measure,
    truth: Distances,
}

#[derive(Clone, Copy, PartialEq)]
enum Measure {
    /// What the cells entered cost, walking from this end.
    Cost(End),
    Moves,
}

impl Yardstick {
    /// The yardstick by which the trace stays right for longest. A BFS counts moves on terrain,
    /// and a search from the goal may pay for the cells that it enters or for those that it leaves.
    pub fn best_for(trace: &Trace, maze: &Maze, notation: Notation) -> Self {
        let grid = maze.grid();
        let origin = trace.origin(notation).and_then(|(_, spot)| grid.floor(spot.point()).ok());
        let from_goal = origin.is_some_and(|origin| maze.is_goal(origin));
        let mut origins = vec![origin.as_slice()];
        origins.extend((from_goal && maze.goals().len() > 1).then_some(maze.goals()));
        let mut measures = vec![Measure::Cost(End::Start)];
        measures.extend((from_goal && grid.has_terrain()).then_some(Measure::Cost(End::Goal)));
        measures.extend((!grid.is_uniform()).then_some(Measure::Moves));

        let new = |origins: &[Cell], measure| {
            let truth = match measure {
                Measure::Cost(from) => Distances::cheapest(grid, from, origins),
                Measure::Moves => Distances::by(Algorithm::Bfs, grid, End::Start, origins),
            };
            Self { origins: origins.to_vec(), measure, truth }
        };
        let mut best = new(origins[0], measures[0]);
        let others: Vec<_> = origins
            .iter()
            .flat_map(|&origins| measures.iter().map(move |&measure| (origins, measure)))
            .skip(1)
            .collect();
        let mut lasts =
            if others.is_empty() { None } else { best.first_breach(trace, maze, notation) };
        for (origins, measure) in others {
            let Some(line) = lasts else { break };
            let other = new(origins, measure);
            let other_lasts = other.first_breach(trace, maze, notation);
            if other_lasts.is_none_or(|other_line| other_line > line) {
                (best, lasts) = (other, other_lasts);
            }
        }
        best
    }

    pub fn first_breach(&self, trace: &Trace, maze: &Maze, notation: Notation) -> Option<usize> {
        let mut referee = Referee::new(maze, notation, self);
        trace.lines.iter().position(|line| referee.judge(line).1.is_some())
    }
}

pub(super) struct Referee<'a> {
    maze: &'a Maze,
    notation: Notation,
    yardstick: &'a Yardstick,
    /// For each cell, 1 if it was the first visited, 2 if the second, and 0 if not yet.
    order: Vec<u32>,
    is_queued: Vec<bool>,
    last_of_path: Option<Cell>,
    pub visited: u32,
    pub visited_again: usize,
    pub queued_again: usize,
}

impl<'a> Referee<'a> {
    pub fn new(maze: &'a Maze, notation: Notation, yardstick: &'a Yardstick) -> Self {
        let cells = maze.grid().size().area();
        let (order, is_queued) = (vec![0; cells], vec![false; cells]);
        Self {
            maze,
            notation,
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
        let (action, [first, second], belief) = match *line {
            Line::Visit(pair, belief) => (Action::Visit, pair, belief.get()),
            Line::Queue(pair, belief) => (Action::Queue, pair, belief.get()),
            Line::Drop(pair) => (Action::Retreat, pair, None),
            Line::Path(pair) => (Action::Route, pair, None),
            Line::Step | Line::Note(_) => return (None, None),
        };
        let (grid, spot) = (self.maze.grid(), self.notation.spot(first, second));
        let enters = matches!(action, Action::Visit | Action::Queue);
        let mut breach = grid.floor(spot.point()).err().filter(|_| enters).map(Breach::Blocked);
        let event = grid.size().cell(spot.point()).map(|cell| {
            let truth = self.yardstick.truth.get(cell);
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
            Event::new(action, cell, via, belief.map(Cost::nearest).or(truth).unwrap_or_default())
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
        self.maze
            .grid()
            .neighbours(cell)
            .filter(move |(_, next)| self.order[next.index()].wrapping_sub(1) < own)
    }

    /// A trace does not say where a cell was reached from. This is the likeliest move.
    fn way_in(&self, cell: Cell) -> Option<Direction> {
        let best = self.earlier(cell).min_by_key(|&(way, next)| {
            (self.distance_through(next, way, cell), self.order[next.index()])
        });
        best.map(|(way, _)| way.opposite())
    }

    fn distance_through(&self, neighbour: Cell, way: Direction, cell: Cell) -> Option<Cost> {
        let cost = match self.yardstick.measure {
            Measure::Cost(End::Start) => self.maze.grid().cost(way, cell),
            Measure::Cost(End::Goal) => self.maze.grid().cost(way, neighbour),
            Measure::Moves => Cost::STRAIGHT,
        };
        Some(self.yardstick.truth.get(neighbour)? + cost)
    }

    fn check(&self, action: Action, cell: Cell, belief: Option<f64>) -> Option<Breach> {
        let grid = self.maze.grid();
        // A program may print a cell's neighbours before the cell itself.
        let is_known = |&(_, next): &(Direction, Cell)| {
            self.order[next.index()] > 0 || action == Action::Queue && self.is_queued[next.index()]
        };
        let mut known = grid.neighbours(cell).filter(is_known).peekable();
        if known.peek().is_none() && self.yardstick.origins.binary_search(&cell).is_err() {
            return Some(Breach::NoNeighbour);
        }
        let (believed, truth) = (belief?, self.yardstick.truth.get(cell)?);
        // Programs round, and some take 1.414 for √2.
        let slack = 0.01
            + believed.abs().min(1e12) * if grid.moves() == Moves::Eight { 2e-4 } else { 1e-7 };
        let agrees = |distance: Cost| (distance.value() - believed).abs() <= slack;
        let explains = |(way, next)| self.distance_through(next, way, cell).is_some_and(agrees);
        // A queued distance is only the best so far, and a heap may give up an outdated entry later.
        let is_excused = match action {
            Action::Queue => known.any(explains),
            _ => self.order[cell.index()] > 0 && self.earlier(cell).any(explains),
        };
        (!agrees(truth) && !is_excused).then_some(Breach::Distance { believed, truth })
    }
}
