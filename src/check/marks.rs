//! Finding the route in a picture, whose marks come in no order.

use super::Task;
use super::route::{Flaw, Marking, Spot, illegal_move, start_of};
use crate::maze::{Cell, End, Exits, Grid, Maze};
use crate::search::{Algorithm, cheapest_route, explore};

/// Threading marks that touch each other can take exponential time, so it gets this many moves
/// beyond one a mark. It only chooses the words for an answer that is wrong either way.
const SPARE_MOVES: usize = 2_000_000;

/// Marks an answer that consists of these floor cells.
pub(super) fn mark(task @ Task { maze, .. }: Task, mut cells: Vec<Cell>) -> Marking {
    let grid = maze.grid();
    cells.retain(|&cell| !maze.is_end(cell));
    cells.sort_unstable();
    cells.dedup();
    let mut is_marked = vec![false; grid.size().area()];
    cells.iter().for_each(|cell| is_marked[cell.index()] = true);
    let spot = |cell| Spot::from(grid.point(cell));

    let mut marked_maze = maze.clone();
    marked_maze.grid_mut().confine(|cell| is_marked[cell.index()] || maze.is_end(cell));
    let start = start_of(maze);
    let Some(through_marks) = cheapest_route(&marked_maze) else {
        if cells.is_empty() {
            return Marking::of_no_route(maze);
        }
        let mut unreached = is_marked;
        let tip = furthest(marked_maze.grid(), start, &mut unreached);
        let rest = cells.iter().filter(|cell| unreached[cell.index()]).map(|&cell| spot(cell));
        let Spot(x, y) = spot(tip);
        let flaw = match rest.min_by_key(|other| other.0.abs_diff(x) + other.1.abs_diff(y)) {
            Some(next) => illegal_move(grid, spot(tip), next),
            None => Flaw::StopsShort(spot(tip)),
        };
        return Marking::flawed(cells, flaw);
    };

    let uses_every_mark = through_marks.moves().saturating_sub(1) == cells.len();
    let route = if uses_every_mark {
        Some(through_marks.cells().to_vec())
    } else {
        thread(&marked_maze, start, &is_marked, cells.len())
    };
    if let Some(route) = route {
        return Marking::of(task, &route.into_iter().map(spot).collect::<Vec<_>>());
    }
    through_marks.cells().iter().for_each(|cell| is_marked[cell.index()] = false);
    let strays = cells.iter().filter(|cell| is_marked[cell.index()]);
    let loneliest =
        strays.min_by_key(|&&cell| marked_maze.grid().neighbours(cell).count()).copied();
    Marking::flawed(cells, Flaw::Stray(spot(loneliest.unwrap_or(start))))
}

/// The mark that is most moves from the start. Clears `unreached` for all that it passes.
fn furthest(grid: &Grid, start: Cell, unreached: &mut [bool]) -> Cell {
    let mut last = start;
    explore(Algorithm::Bfs, grid, End::Start, &[start], &mut |event| {
        unreached[event.cell.index()] = false;
        last = event.cell;
    });
    last
}

/// A walk from the start to a goal that takes in every mark once.
fn thread(maze: &Maze, start: Cell, is_marked: &[bool], marks: usize) -> Option<Vec<Cell>> {
    let grid = maze.grid();
    let mut is_free = is_marked.to_vec();
    let mut trail: Vec<(Cell, Exits)> = vec![(start, grid.exits(start))];
    for _ in 0..marks + SPARE_MOVES {
        let is_complete = trail.len() == marks + 1;
        let (cell, untried) = trail.last_mut()?;
        if is_complete
            && let Some((_, goal)) = grid.neighbours(*cell).find(|&(_, next)| maze.is_goal(next))
        {
            return Some(trail.iter().map(|&(cell, _)| cell).chain([goal]).collect());
        }
        // Taking the most hemmed-in mark first seldom leaves one behind.
        let freedom = |next: Cell| {
            grid.neighbours(next).filter(|(_, beyond)| is_free[beyond.index()]).count()
        };
        let ways = untried
            .iter()
            .map(|way| (way, grid.beyond(*cell, way)))
            .filter(|(_, next)| is_free[next.index()]);
        if let Some((way, next)) = ways.min_by_key(|&(_, next)| freedom(next)) {
            *untried = untried.with(way, false);
            is_free[next.index()] = false;
            trail.push((next, grid.exits(next)));
        } else {
            is_free[cell.index()] = true;
            trail.pop();
        }
    }
    None
}
