//! Which symbols mark the ends.

use crate::read::cells::Symbol;
use crate::read::conventions::{LIKELY_GOALS, LIKELY_STARTS, SOLID_WALLS, Set, VISIBLE_FLOOR};
use crate::read::options::Guess;
use crate::read::{Locator, Setting};

/// Which ends a maze lacks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::read) struct Missing {
    pub start: bool,
    pub goal: bool,
}

impl Missing {
    pub const BOTH: Self = Self { start: true, goal: true };
}

/// The missing ends, at the lone symbols that most look like them.
pub(in crate::read) fn lone_ends<'a>(
    symbols: impl Iterator<Item = &'a Symbol>,
    missing: Missing,
) -> Guess {
    let could_be_end = |symbol: &&Symbol| {
        symbol.is_lone() && !symbol.is_space() && !VISIBLE_FLOOR.has(&symbol.name)
    };
    let mut lone: Vec<_> = symbols.filter(could_be_end).collect();
    let rank = |set: Set, symbol: &Symbol| set.rank(&symbol.name).unwrap_or(usize::MAX);
    let is_goal_alone = missing.goal
        && matches!(lone[..], [only] if rank(LIKELY_GOALS, only) < rank(LIKELY_STARTS, only));
    let mut take = |is_missing: bool, set: Set| {
        let index =
            (0..lone.len()).filter(|_| is_missing).min_by_key(|&index| rank(set, lone[index]))?;
        Some(Locator::of_symbol(&lone.remove(index).name))
    };
    let start = take(missing.start && !is_goal_alone, LIKELY_STARTS).map(Setting::Start);
    start.into_iter().chain(take(missing.goal, LIKELY_GOALS).map(Setting::Goal)).collect()
}

/// Unknown symbols among thin walls are ends if they are lone, and otherwise lie on the floor.
pub(in crate::read) fn marks_in_drawing(unknown: &[&Symbol], missing: Missing) -> Option<Guess> {
    let mut guess = lone_ends(unknown.iter().copied(), missing);
    let is_end = |symbol: &Symbol| {
        let end = Locator::of_symbol(&symbol.name);
        guess.contains(&Setting::Start(end.clone())) || guess.contains(&Setting::Goal(end))
    };
    let floor: Vec<_> = unknown.iter().filter(|symbol| !is_end(symbol)).collect();
    guess.extend(floor.iter().map(|symbol| Setting::floor(&symbol.name)));
    // No option fills a cell of such a maze.
    floor.iter().all(|symbol| !SOLID_WALLS.has(&symbol.name)).then_some(guess)
}
