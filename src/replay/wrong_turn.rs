//! A route's detours, each with the moment at which the search chose it and the way that it missed.

use std::collections::HashMap;

use super::counters::CellSet;
use super::run::Run;
use super::tape::Tape;
use super::{Board, Snapshot, Tick};
use crate::maze::{Cell, Cost, Direction, Grid};
use crate::search::{Action, Detour, Distances, Frontier};
use crate::words::count;

/// Only the costliest are marked, and the way missed is followed only so far.
const MAX_MARKED: usize = 100;
const MAX_BETTER: usize = 5_000;

pub(crate) struct WrongTurn {
    pub tick: Tick,
    pub detour: Detour,
    /// The way that it should have gone, from where it turned to where that meets the route again.
    pub better: Vec<Cell>,
    taken: Direction,
    missed: Direction,
    /// The least that it costs to get to a goal from where it turned.
    cheapest: Cost,
}

#[derive(Default)]
pub(super) struct WrongTurns {
    /// In the order in which the search made them.
    pub marked: Vec<WrongTurn>,
    count: usize,
}

impl WrongTurns {
    pub fn of(run: &dyn Run, tape: &Tape, board: &Board, frontier: Frontier) -> Self {
        let grid = board.grid();
        let Some(route) = run
            .route()
            .filter(|route| run.is_judged() && board.cheapest(None) < Some(route.cost()))
        else {
            return Self::default();
        };
        // Each run works the distances out for itself, as they would take too much memory to keep.
        let (to_goal, cells) = (Distances::to_goal(board), route.cells());
        let (detours, count) = costliest(route.each_detour(grid, &to_goal));
        let mut on_route = CellSet::new(grid.size());
        cells.iter().for_each(|&cell| _ = on_route.insert(cell));
        let ticks = choosing_ticks(tape, grid, frontier, &detours);
        let turn = |(detour, tick): (Detour, Tick)| {
            let mut better = vec![detour.from];
            for cell in to_goal.downhill(grid, detour.from).take(MAX_BETTER) {
                better.push(cell);
                if on_route.has(cell) {
                    break;
                }
            }
            // A route may go on past a goal, and then nothing is better than to stop.
            let missed = grid.direction(detour.from, *better.get(1)?)?;
            let taken = grid.direction(detour.from, detour.to)?;
            let cheapest = to_goal.get(detour.from)?;
            Some(WrongTurn { tick, detour, better, taken, missed, cheapest })
        };
        let mut marked: Vec<_> = detours.into_iter().zip(ticks).filter_map(turn).collect();
        marked.sort_by_key(|turn| turn.tick);
        Self { marked, count }
    }
}

/// Those that are worth marking, and how many there are in all.
fn costliest(detours: impl Iterator<Item = Detour>) -> (Vec<Detour>, usize) {
    let (mut kept, mut count) = (Vec::<Detour>::new(), 0);
    for detour in detours {
        kept.insert(kept.partition_point(|other| other.extra >= detour.extra), detour);
        kept.truncate(MAX_MARKED);
        count += 1;
    }
    (kept, count)
}

/// When the run last made each detour's first move, or else laid it. A flood, or a search that
/// passed the other way, chose nothing there until it laid its route.
fn choosing_ticks(tape: &Tape, grid: &Grid, frontier: Frontier, detours: &[Detour]) -> Vec<Tick> {
    let mut made = vec![None; detours.len()];
    let mut laid = made.clone();
    let unordered = |one: Cell, other: Cell| (one.min(other), one.max(other));
    let moves: HashMap<_, _> = detours
        .iter()
        .enumerate()
        .map(|(index, detour)| (unordered(detour.from, detour.to), index))
        .collect();
    let mut is_end = CellSet::new(grid.size());
    detours
        .iter()
        .flat_map(|detour| [detour.from, detour.to])
        .for_each(|cell| _ = is_end.insert(cell));
    for (tick, event) in tape.events().filter(|(_, event)| is_end.has(event.cell)) {
        let index = event.via.and_then(|via| {
            moves.get(&unordered(event.cell, grid.beyond(event.cell, via.opposite())))
        });
        match (index, event.action) {
            (Some(&index), Action::Visit)
                if frontier != Frontier::Wave && event.cell == detours[index].to =>
            {
                made[index] = Some(tick)
            }
            (Some(&index), Action::Route) => laid[index] = Some(tick),
            _ => {}
        }
    }
    made.into_iter().zip(laid).map(|(made, laid)| made.or(laid).unwrap_or(tape.len())).collect()
}

impl<'a> Snapshot<'a> {
    /// Those that the run has made by now.
    pub fn wrong_turns(self) -> &'a [WrongTurn] {
        let all = self.replay.wrong_turns();
        &all[..all.partition_point(|turn| turn.tick <= self.tick)]
    }

    fn turn_just_made(self) -> Option<&'a WrongTurn> {
        self.wrong_turns().last().filter(|turn| {
            self.glance.is_none() && self.replay.steps.containing(turn.tick) == self.step()
        })
    }

    fn worst_turn(self) -> Option<&'a WrongTurn> {
        let turns = self.replay.wrong_turns().iter().rev();
        turns.max_by_key(|turn| turn.detour.extra).filter(|_| self.is_over())
    }

    /// Ever shorter wordings of a caption that is about a wrong turn.
    pub fn brief_captions(self) -> Vec<String> {
        let shorter = self.turn_just_made().filter(|_| !self.is_over()).map(|turn| {
            let belief = self.replay.run.caption(self).text;
            format!("{belief} Wrong turn: {} would save {}.", turn.missed, turn.detour.extra)
        });
        let shortest = self.worst_turn().or(self.turn_just_made()).map(|turn| {
            let (from, extra) = (self.grid().point(turn.detour.from), turn.detour.extra);
            match self.replay.wrong_turns.count {
                turns @ 2.. if self.is_over() => {
                    format!("Worst of {turns} wrong turns: +{extra} at {from}.")
                }
                _ => format!("Wrong turn at {from} costs +{extra}."),
            }
        });
        shorter.into_iter().chain(shortest).collect()
    }

    /// What was true, if this step made a wrong turn.
    pub(super) fn truth(self) -> Option<String> {
        let &WrongTurn { ref detour, missed, cheapest, .. } = self.turn_just_made()?;
        let (from, dear) = (self.grid().point(detour.from), cheapest + detour.extra);
        let best = match cheapest.whole().filter(|_| self.grid().is_uniform()) {
            Some(moves) => format!("is {}", count(moves, "move")),
            None => format!("costs {cheapest}"),
        };
        let more = if self.replay.wrong_turns.count > 1 { " or more" } else { "" };
        Some(format!(
            "Wrong turn: from {from}, G {best} going {missed}, and {dear}{more} by its route."
        ))
    }

    /// Why the finished route is not the cheapest.
    pub(super) fn post_mortem(self) -> Option<String> {
        let (replay, grid) = (self.replay, self.grid());
        let worst @ WrongTurn { taken, missed, .. } = self.worst_turn()?;
        let excess = replay.route()?.cost() - replay.board.cheapest(None)?;
        let loss = if grid.is_uniform() {
            count(excess.whole()?, "extra move")
        } else {
            format!("{excess} extra")
        };
        let (from, extra) = (grid.point(worst.detour.from), worst.detour.extra);
        if replay.run.query().is_some_and(|query| query.overshoot().is_some()) {
            return Some(format!(
                "An h that was too high cost {loss}. The worst turn is at {from}: {taken} where {missed} is better."
            ));
        }
        Some(match replay.wrong_turns.count {
            1 => format!(
                "At {from} the route goes {taken} where {missed} is better. That one wrong turn cost all {loss}."
            ),
            turns => format!(
                "{turns} wrong turns cost {loss}. The worst, +{extra}, is at {from}: {taken} where {missed} is better."
            ),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_costliest_are_kept_and_the_earliest_among_equals() {
        let detour = |index: usize| Detour {
            from: Cell(0),
            to: Cell(1),
            extra: Cost(index as u64 * 7 % 9),
            moves: index..index + 1,
        };
        let mut sorted = Vec::from_iter((0..500).map(detour));
        sorted.sort_by_key(|detour| std::cmp::Reverse(detour.extra));
        assert_eq!(costliest((0..500).map(detour)), (sorted[..MAX_MARKED].to_vec(), 500));
    }
}
