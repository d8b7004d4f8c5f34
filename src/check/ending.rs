//! Whether a trace that prints no route has found one, or has given up.

use super::route::{Spot, describe};
use super::{Line, Task, Trace};
use crate::maze::Cell;
use crate::search::cheapest_route;

/// What programs print when there is no route, in lower case.
const NO_ROUTE: [&str; 8] = [
    "no route",
    "no path",
    "no solution",
    "no way",
    "not found",
    "impossible",
    "unreachable",
    "unsolvable",
];
/// What is printed when they die.
const CRASH: [&str; 6] = [
    "traceback (most",
    "error:",
    "exception in thread",
    "panicked at",
    "segmentation fault",
    "runtime error",
];

/// Whether text is a program's way to say that there is no route.
pub(super) fn says_no_route(text: &str) -> bool {
    let text = text.trim().trim_end_matches(['.', '!']).to_lowercase();
    ["no", "-1", "none"].contains(&text.as_str())
        || NO_ROUTE.iter().any(|words| text.contains(words))
}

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
    let is_crash = |note: &str| CRASH.iter().any(|words| note.to_lowercase().contains(words));
    let has_crashed = trace.closing_notes().any(is_crash);
    let denies = trace.closing_notes().any(says_no_route);
    if !has_crashed && !denies && ground.joins_the_ends(task, has_two_halves) {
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
    let Some(missed) = moves.find(|[_, to]| !ground.is_visited[to.index()]) else {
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
