//! How a run came out.

use super::Board;
use crate::check::describe;
use crate::maze::Grid;
use crate::search::Route;
use crate::words::count;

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
        let (summary, moves) = (describe(route, board.grid()), count(route.moves(), "move"));
        let best = superlative(board.grid());
        match board.cheapest(None).filter(|&cheapest| cheapest < route.cost()) {
            Some(cheapest) => {
                let excess = route.cost() - cheapest;
                let long = format!("{summary}, {excess} more than {best}");
                let wordings = vec![long, format!("{summary} (+{excess})"), summary, moves];
                Self { mood: Mood::Warning, wordings }
            }
            None => Self {
                mood: Mood::Good,
                wordings: vec![format!("{summary}, the {best}"), summary, moves],
            },
        }
    }
}

/// What the best route is called: length is all that counts where every move costs the same.
fn superlative(grid: &Grid) -> &'static str {
    if grid.is_uniform() { "shortest" } else { "cheapest" }
}
