//! Whether a list of cells is a route, and a cheapest one.

use std::fmt;

use super::{Expect, Task};
use crate::maze::{Blocked, Cell, Cost, End, Grid, Maze, Moves, Point, Size};
use crate::search::{Algorithm, Distances, Route, cheapest_route, route_by};
use crate::words::count;

/// Coordinates as another program gave them, which may be negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Spot(pub i32, pub i32);

impl Spot {
    /// Negative coordinates become ones that no grid contains.
    pub fn point(self) -> Point {
        Point::default().offset((self.0, self.1))
    }

    /// The spot itself if it is on the grid, and otherwise the nearest cell that is.
    pub fn nearest_within(self, size: Size) -> Point {
        Point::new(self.0.max(0) as u32, self.1.max(0) as u32).min(size.last())
    }
}

impl From<Point> for Spot {
    fn from(point: Point) -> Self {
        Self(point.x as i32, point.y as i32)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.0, self.1)
    }
}

/// What is wrong with an answer. Each reads as the rest of a sentence about it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("goes through a wall at {0}")]
    Wall(Spot),
    #[error("goes through a wall between {0} and {1}")]
    ThinWall(Spot, Spot),
    #[error("cuts the corner of a wall between {0} and {1}")]
    Corner(Spot, Spot),
    #[error("goes off the grid at {0}")]
    OffGrid(Spot),
    #[error("has a gap between {0} and {1}")]
    Gap(Spot, Spot),
    #[error("has a stray mark at {0}")]
    Stray(Spot),
    #[error("changed the maze at {0}")]
    Changed(Spot),
    #[error("begins at {0}, which is not the start")]
    BeginsElsewhere(Spot),
    #[error("stops short at {0}")]
    StopsShort(Spot),
    #[error("goes past the goal and ends at {0}")]
    Overshoots(Spot),
    #[error("says that there is no route, but one {0} exists")]
    GivesUp(String),
    #[error("arrives, but {excess}; it leaves every {best} route at {astray}")]
    Longer { excess: String, best: &'static str, astray: Spot },
    #[error("says {stated}, but {truth}")]
    Miscounts { stated: String, truth: String },
}

impl Flaw {
    /// The cell to point at.
    pub fn spot(&self) -> Option<Spot> {
        match *self {
            Self::Wall(spot) | Self::OffGrid(spot) | Self::Stray(spot) | Self::Changed(spot) => {
                Some(spot)
            }
            Self::BeginsElsewhere(spot) | Self::StopsShort(spot) | Self::Overshoots(spot) => {
                Some(spot)
            }
            Self::ThinWall(_, spot) | Self::Corner(_, spot) | Self::Gap(spot, _) => Some(spot),
            Self::Longer { astray, .. } => Some(astray),
            Self::GivesUp(_) | Self::Miscounts { .. } => None,
        }
    }

    /// In words, with coordinates as the work writes them.
    pub fn describe(&self, task: Task) -> String {
        let mut flaw = self.clone();
        match &mut flaw {
            Self::Wall(spot)
            | Self::OffGrid(spot)
            | Self::Stray(spot)
            | Self::Changed(spot)
            | Self::BeginsElsewhere(spot)
            | Self::StopsShort(spot)
            | Self::Overshoots(spot)
            | Self::Longer { astray: spot, .. } => *spot = task.written(*spot),
            Self::ThinWall(from, to) | Self::Corner(from, to) | Self::Gap(from, to) => {
                (*from, *to) = (task.written(*from), task.written(*to))
            }
            Self::GivesUp(_) | Self::Miscounts { .. } => {}
        }
        flaw.to_string()
    }
}

/// An answer, marked.
#[derive(Clone, Debug)]
pub(crate) struct Marking {
    /// The cells of the answer that are on the grid.
    pub cells: Vec<Cell>,
    /// The route, if the answer is one, however long.
    pub route: Option<Route>,
    /// The first flaw, and the index in the answer of the cell that shows it.
    pub flaw: Option<(usize, Flaw)>,
}

impl Marking {
    /// Marks a list of cells. It may run from either end, and may leave out the start.
    pub fn of(task @ Task { maze, .. }: Task, spots: &[Spot]) -> Self {
        let size = maze.grid().size();
        let cells = spots.iter().filter_map(|spot| size.cell(spot.point())).collect();
        match walk(maze, spots) {
            Err(flaw) => Self { cells, route: None, flaw: Some(flaw) },
            Ok(walked) => {
                let route = Route::from_either_end(walked, maze);
                let flaw = excess(task, &route).map(|flaw| (spots.len().saturating_sub(1), flaw));
                Self { cells, route: Some(route), flaw }
            }
        }
    }

    /// Marks the claim that there is no route.
    pub fn of_no_route(maze: &Maze) -> Self {
        let flaw = cheapest_route(maze)
            .map(|route| (0, Flaw::GivesUp(format!("of {}", describe(&route, maze.grid())))));
        Self { cells: Vec::new(), route: None, flaw }
    }

    pub fn flawed(cells: Vec<Cell>, flaw: Flaw) -> Self {
        Self { cells, route: None, flaw: Some((0, flaw)) }
    }
}

/// "60 moves", with the cost where that is another number.
pub(crate) fn describe(route: &Route, grid: &Grid) -> String {
    let moves = count(route.moves(), "move");
    if grid.is_uniform() { moves } else { format!("{moves}, cost {}", route.cost()) }
}

impl Route {
    /// Whether a number is its moves, or its cost to one decimal.
    pub(super) fn has_length(&self, stated: f64) -> bool {
        stated == self.moves() as f64 || (stated - self.cost().value()).abs() < 0.051
    }
}

/// A route that meets the expectation as well as any can.
pub(super) fn best_route(Task { maze, rubric }: Task) -> Option<Route> {
    match rubric.expect {
        Expect::Cheapest => cheapest_route(maze),
        _ => route_by(Algorithm::Bfs.into(), maze),
    }
}

pub(super) fn start_of(maze: &Maze) -> Cell {
    maze.start().expect("work is marked only against a maze with both ends")
}

fn walk(maze: &Maze, spots: &[Spot]) -> Result<Vec<Cell>, (usize, Flaw)> {
    let grid = maze.grid();
    let spot_of = |cell| Spot::from(grid.point(cell));
    let start = start_of(maze);
    let first = spots.first().and_then(|spot| grid.size().cell(spot.point()));
    let last = spots.last().and_then(|spot| grid.size().cell(spot.point()));
    let leads_to_start =
        last.is_some_and(|last| last == start || grid.direction(last, start).is_some());
    let backwards = first.filter(|&first| {
        first != start && maze.is_goal(first) && (spots.len() > 1 || !leads_to_start)
    });

    let mut cells = vec![backwards.unwrap_or(start)];
    for (index, &spot) in spots.iter().enumerate() {
        let from = cells[cells.len() - 1];
        let cell = grid.floor(spot.point()).map_err(|blocked| match blocked {
            Blocked::OffGrid(..) => (index, Flaw::OffGrid(spot)),
            Blocked::Wall(_) => (index, Flaw::Wall(spot)),
        })?;
        if cell == from {
            continue;
        }
        if grid.direction(from, cell).is_none() {
            return Err((
                index,
                if index == 0 {
                    Flaw::BeginsElsewhere(spot)
                } else {
                    illegal_move(grid, spot_of(from), spot)
                },
            ));
        }
        cells.push(cell);
    }
    if backwards.is_some() && leads_to_start && last != Some(start) {
        cells.push(start);
    }
    let is_finish =
        |cell: &Cell| if backwards.is_some() { *cell == start } else { maze.is_goal(*cell) };
    let end = cells[cells.len() - 1];
    if is_finish(&end) {
        return Ok(cells);
    }
    let flaw = if cells.iter().any(is_finish) { Flaw::Overshoots } else { Flaw::StopsShort };
    Err((spots.len().saturating_sub(1), flaw(spot_of(end))))
}

pub(super) fn illegal_move(grid: &Grid, from: Spot, to: Spot) -> Flaw {
    match (from.0.abs_diff(to.0), from.1.abs_diff(to.1)) {
        (0, 1) | (1, 0) => Flaw::ThinWall(from, to),
        (1, 1) if grid.moves() == Moves::King => Flaw::ThinWall(from, to),
        (1, 1) if grid.moves() == Moves::Eight => Flaw::Corner(from, to),
        _ => Flaw::Gap(from, to),
    }
}

/// How a route falls short of what is expected, and the first move after which it cannot meet that.
fn excess(task @ Task { maze, rubric }: Task, route: &Route) -> Option<Flaw> {
    let (grid, counts_moves) = (maze.grid(), rubric.expect == Expect::FewestMoves);
    let length = |cells: &[Cell]| match counts_moves {
        true => Cost::STRAIGHT * (cells.len() as u32 - 1),
        false => grid.route_cost(cells),
    };
    let best = rubric.expect.judges_distances().then(|| best_route(task))??;
    let least = Some(length(best.cells())).filter(|&least| least < length(route.cells()))?;
    let to_goal = match counts_moves {
        true => Distances::by(Algorithm::Bfs, grid, End::Goal, maze.goals()),
        false => Distances::to_goal(maze),
    };
    let mut spent = Cost::ZERO;
    let astray = route.cells().windows(2).find(|pair| {
        spent = spent + length(pair);
        to_goal.get(pair[1]).is_none_or(|rest| spent + rest > least)
    });
    let excess = if grid.is_uniform() || counts_moves {
        format!("takes {} where {least} suffice", count(route.moves(), "move"))
    } else {
        format!("costs {} where {least} suffices", route.cost())
    };
    let best = if counts_moves { "shortest" } else { "cheapest" };
    Some(Flaw::Longer { excess, best, astray: grid.point(astray?[1]).into() })
}
