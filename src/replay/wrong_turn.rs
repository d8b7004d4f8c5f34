//! A route's detours, each with the moment at which the search chose it and the way that it missed.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Replay, Snapshot, Tick};
use crate::maze::{Cell, Cost, Direction};
use crate::search::{Action, Detour, Frontier};
use crate::words::count;

/// Only the costliest are marked, and the way missed is followed only so far.
const MAX_MARKED: usize = 100;
const MAX_BETTER: usize = 5_000;

pub(crate) struct WrongTurn {
    pub tick: Tick,
    pub detour: Detour,
    /// The way that it should have gone, from where it turned to where that meets the route again.
    pub better: Vec<Cell>,
    /// The way that it took and the better one, each with the least that it then costs to get to a goal.
    choices: [(Direction, Cost); 2],
}

#[derive(Default)]
pub(super) struct WrongTurns {
    /// In the order in which the search made them.
    pub marked: Vec<WrongTurn>,
    count: usize,
}

impl WrongTurns {
    pub fn of(replay: &Replay) -> Self {
        let (board, grid) = (&replay.board, replay.board.grid());
        let Some(route) = replay.route().filter(|route| board.cheapest(None) < Some(route.cost()))
        else {
            return Self::default();
        };
        let (to_goal, cells) = (board.to_goal(), route.cells());
        let mut detours = route.detours(grid, to_goal);
        let count = detours.len();
        detours.sort_by_key(|detour| Reverse(detour.extra));
        detours.truncate(MAX_MARKED);

        let mut on_route = vec![false; grid.size().area()];
        cells.iter().for_each(|cell| on_route[cell.index()] = true);
        let ticks = choosing_ticks(replay, &detours);
        let turn = |(detour, tick): (Detour, Tick)| {
            let mut better = vec![detour.from];
            for cell in to_goal.downhill(grid, detour.from).take(MAX_BETTER) {
                better.push(cell);
                if on_route[cell.index()] {
                    break;
                }
            }
            // A route may go on past a goal, and then nothing is better than to stop.
            let choices = [detour.to, *better.get(1)?].map(|next| {
                let way = grid.direction(detour.from, next).expect("both are moves");
                (way, grid.cost(way, next) + to_goal.get(next).expect("both lead to a goal"))
            });
            Some(WrongTurn { tick, detour, better, choices })
        };
        let mut marked: Vec<_> = detours.into_iter().zip(ticks).filter_map(turn).collect();
        marked.sort_by_key(|turn| turn.tick);
        Self { marked, count }
    }
}

/// When the run last visited a cell by each detour's first move, or else laid that move. A flood
/// chooses nothing until it lays its route.
fn choosing_ticks(replay: &Replay, detours: &[Detour]) -> Vec<Tick> {
    let (grid, mut ticks) = (replay.board.grid(), vec![[None; 2]; detours.len()]);
    let unordered = |one: Cell, other: Cell| (one.min(other), one.max(other));
    let moves: HashMap<_, _> = detours
        .iter()
        .enumerate()
        .map(|(index, detour)| (unordered(detour.from, detour.to), index))
        .collect();
    let mut is_end = vec![false; grid.size().area()];
    detours
        .iter()
        .flat_map(|detour| [detour.from, detour.to])
        .for_each(|cell| is_end[cell.index()] = true);
    for (tick, event) in replay.tape.events().filter(|(_, event)| is_end[event.cell.index()]) {
        let index = event.via.and_then(|via| {
            moves.get(&unordered(event.cell, grid.beyond(event.cell, via.opposite())))
        });
        match (index, event.action) {
            (Some(&index), Action::Visit) if replay.frontier != Frontier::Wave => {
                ticks[index][0] = Some(tick)
            }
            (Some(&index), Action::Route) => ticks[index][1] = Some(tick),
            _ => {}
        }
    }
    ticks.into_iter().map(|[visited, laid]| visited.or(laid).unwrap_or(replay.end())).collect()
}

impl<'a> Snapshot<'a> {
    /// Those that the run has made by now.
    pub fn wrong_turns(self) -> &'a [WrongTurn] {
        let all = self.replay.wrong_turns();
        &all[..all.partition_point(|turn| turn.tick <= self.tick)]
    }

    /// What was true, if this step made a wrong turn.
    pub(super) fn truth(self) -> Option<String> {
        let turn = self.wrong_turns().last().filter(|turn| {
            self.glance.is_none() && self.replay.steps.containing(turn.tick) == self.step()
        })?;
        let ([(taken, dear), (better, cheap)], from) =
            (turn.choices, self.grid().point(turn.detour.from));
        Some(match self.grid().is_uniform() {
            true => format!(
                "Wrong turn: from {from}, G is {dear} moves by {taken} and {cheap} by {better}."
            ),
            false => format!(
                "Wrong turn: from {from}, G costs {dear} by {taken} and {cheap} by {better}."
            ),
        })
    }

    /// Why the finished route is not the cheapest.
    pub(super) fn post_mortem(self) -> Option<String> {
        let (replay, grid) = (self.replay, self.grid());
        let worst = replay
            .wrong_turns()
            .iter()
            .rev()
            .max_by_key(|turn| turn.detour.extra)
            .filter(|_| self.is_over())?;
        let (excess, [(taken, _), (better, _)]) =
            (replay.route()?.cost() - replay.board.cheapest(None)?, worst.choices);
        let loss = if grid.is_uniform() {
            count(excess.whole()?, "extra move")
        } else {
            format!("{excess} extra")
        };
        let (from, extra) = (grid.point(worst.detour.from), worst.detour.extra);
        Some(match replay.wrong_turns.count {
            1 => format!(
                "At {from} the route goes {taken} where {better} is better. That one wrong turn cost all {loss}."
            ),
            turns => format!(
                "{turns} wrong turns cost {loss}. The worst, +{extra}, is at {from}: {taken} where {better} is better."
            ),
        })
    }
}
