//! How a whole trace ends: whether it has given up, died, or stated a wrong length.

use super::route::{Spot, best_route, describe, start_of};
use super::statements::{is_crash, says_no_route, stated_length};
use super::{Expect, Line, Task, Trace};
use crate::maze::Cell;
use crate::search::cheapest_route;

/// Which cells a trace has visited or queued.
pub(super) struct Ground {
    pub is_entered: Vec<bool>,
    pub is_visited: Vec<bool>,
    /// In the order of their first visits.
    pub visits: Vec<Cell>,
}

impl Ground {
    pub fn of(trace: &Trace, task: Task) -> Self {
        let none = vec![false; task.maze.grid().size().area()];
        let mut ground = Self { is_entered: none.clone(), is_visited: none, visits: Vec::new() };
        for line in &trace.lines {
            let Some(cell) = line.entry().and_then(|pair| task.cell(pair)) else { continue };
            ground.is_entered[cell.index()] = true;
            if matches!(line, Line::Visit(..))
                && !std::mem::replace(&mut ground.is_visited[cell.index()], true)
            {
                ground.visits.push(cell);
            }
        }
        ground
    }

    /// A search may stop on sight of its target. Two halves may stop on sight of a cell that the
    /// other has waiting.
    fn joins_the_ends(&self, task: Task, has_two_halves: bool) -> bool {
        let (maze, grid) = (task.maze, task.maze.grid());
        let is_in_sight =
            |cell| grid.neighbours(cell).any(|(_, next)| self.is_visited[next.index()]);
        let mut known = maze.clone();
        known.grid_mut().confine(|cell| {
            self.is_entered[cell.index()]
                || maze.is_end(cell)
                || has_two_halves && is_in_sight(cell)
        });
        cheapest_route(&known).is_some()
    }
}

/// Where and how a whole trace fails to find a route that exists, if it does.
pub(super) fn giving_up(trace: &Trace, task: Task, has_two_halves: bool) -> Option<(Spot, String)> {
    let (grid, ground) = (task.maze.grid(), Ground::of(trace, task));
    let has_crashed = trace.closing_notes().any(is_crash);
    let denies = trace.closing_notes().any(says_no_route);
    if !denies && ground.joins_the_ends(task, has_two_halves) {
        return None;
    }
    let route = cheapest_route(task.maze)?;
    let failure = match (has_crashed, denies) {
        (true, _) => "dies",
        (false, true) => "says that there is no route",
        (false, false) => "stops",
    };
    let mut message = format!("{failure}, but a route of {} exists", describe(&route, grid));
    let mut moves =
        ground.visits.iter().flat_map(|&from| grid.neighbours(from).map(move |(_, to)| [from, to]));
    let ends = [route.cells().first()?, route.cells().last()?];
    let has_arrived = !has_two_halves && ends.iter().all(|end| ground.is_visited[end.index()]);
    let Some(missed) =
        moves.find(|[_, to]| !ground.is_visited[to.index()]).filter(|_| !has_arrived)
    else {
        message += if has_arrived { ", and it has visited both ends" } else { "" };
        return Some((grid.point(*route.cells().last()?).into(), message));
    };
    let [from, to] = missed.map(|cell| Spot::from(grid.point(cell)));
    message += &format!(
        "; it never goes from {} to {}, which is open",
        task.written(from),
        task.written(to)
    );
    Some((to, message))
}

/// What is wrong with the last words of a trace whose search is right, if anything is.
pub(super) fn misreporting(trace: &Trace, task: Task, visited: usize) -> Option<(Spot, String)> {
    let (grid, expect) = (task.maze.grid(), task.rubric.expect);
    let start = grid.point(start_of(task.maze)).into();
    if trace.closing_notes().any(is_crash) {
        return Some((start, "dies after its search".to_owned()));
    }
    let (note, stated) =
        trace.closing_notes().find_map(|note| Some((note.to_lowercase(), stated_length(note)?)))?;
    let best = best_route(task).filter(|_| expect.judges_distances())?;
    let (moves, is_cost) = (best.moves() as f64, note.contains("cost"));
    // Routes of one cost may differ in their moves, and routes of as many moves in their cost.
    let is_unsettled = !grid.is_uniform()
        && match expect {
            Expect::FewestMoves => is_cost && stated >= moves,
            _ => !is_cost && stated <= best.cost().value(),
        };
    // A path's length may be in cells, and its steps may be the search's own.
    let is_right = best.has_length(stated)
        || note.contains("length") && stated == moves + 1.0
        || note.contains("steps") && stated >= visited as f64 - 1.0;
    let message = format!("says {stated}, but the best route has {}", describe(&best, grid));
    (!is_right && !is_unsettled).then_some((start, message))
}
