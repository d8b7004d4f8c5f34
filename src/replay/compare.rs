//! Where two runs part company.

use super::{Replay, Tick};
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
