//! How a run came out.

use super::Board;
use crate::check::describe;
use crate::maze::Grid;
use crate::search::Route;

pub(crate) struct Verdict {
    pub mood: Mood,
    /// The same thing in ever fewer words.
    pub wordings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Good,
    Warning,
    Bad,
    Pending,
}

impl Verdict {
    pub(super) fn brief(mood: Mood, words: &str) -> Self {
        Self { mood, wordings: vec![words.to_owned()] }
    }

    /// How a route compares with the cheapest.
    pub(super) fn of_route(route: &Route, board: &Board) -> Self {
        let (grid, cost) = (board.grid(), route.cost());
        let (summary, best) = (describe(route, grid), superlative(grid));
        let brief = if grid.is_uniform() { summary.clone() } else { format!("cost {cost}") };
        match board.cheapest(None).filter(|&cheapest| cheapest < cost) {
            Some(cheapest) => {
                let excess = cost - cheapest;
                let long = format!("{summary}, {excess} more than {best}");
                let [medium, short] = [&summary, &brief].map(|text| format!("{text} (+{excess})"));
                Self { mood: Mood::Warning, wordings: vec![long, medium, short, brief] }
            }
            None => Self {
                mood: Mood::Good,
                wordings: vec![format!("{summary}, the {best}"), summary, brief],
            },
        }
    }
}

/// What the best route is called: length is all that counts where every move costs the same.
fn superlative(grid: &Grid) -> &'static str {
    if grid.is_uniform() { "shortest" } else { "cheapest" }
}
