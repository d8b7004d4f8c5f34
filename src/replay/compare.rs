//! Where two runs part company.

use super::{Replay, Tick};
use crate::maze::Cell;
use crate::search::Action;

/// The tick in each run of the first visit that is not to the same cell in both.
/// A run that has no visits left by then is at its end.
pub(crate) fn first_difference(runs: [&Replay; 2]) -> Option<[Tick; 2]> {
    let mut visits =
        runs.map(|run| run.tape.events().filter(|(_, event)| event.action == Action::Visit));
    loop {
        let next = [0, 1].map(|index| visits[index].next());
        match next.map(|visit| visit.map(|(_, event)| event.cell)) {
            [None, None] => return None,
            [one, other] if one == other => {}
            _ => {
                return Some(
                    [0, 1].map(|index| next[index].map_or(runs[index].end(), |(tick, _)| tick)),
                );
            }
        }
    }
}

/// The last cell that two routes share on their way from the start, if they differ after it.
pub(crate) fn parting(runs: [&Replay; 2]) -> Option<Cell> {
    let (one, other) = (runs[0].route()?.cells(), runs[1].route()?.cells());
    // Whole chunks compare at the speed of memory, which a frame can afford.
    let shared = 1024
        * one
            .chunks_exact(1024)
            .zip(other.chunks(1024))
            .take_while(|(one, other)| one == other)
            .count();
    let first_apart = shared
        + one[shared..].iter().zip(&other[shared..]).position(|(one, other)| one != other)?;
    one.get(first_apart.checked_sub(1)?).copied()
}
