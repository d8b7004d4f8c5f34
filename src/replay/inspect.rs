//! What a run knows of one cell, in words.

use super::{Ground, Snapshot};
use crate::maze::{Cell, Tile};
use crate::search::{Frontier, Status};
use crate::words::count;

impl Snapshot<'_> {
    /// Short phrases, the most useful first.
    pub fn inspect(self, cell: Cell) -> Vec<String> {
        let (replay, tile) = (self.replay, self.grid().tile(cell));
        if replay.making().is_some() {
            let ground = match self.ground(cell) {
                Ground::Rock => "rock",
                Ground::InHand => "in hand",
                Ground::Dug(_) | Ground::Region(_) => "dug",
            };
            return vec![ground.to_owned()];
        }
        let mut facts =
            Vec::from_iter(tile.is_terrain().then(|| format!("costs {}", tile.weight())));
        facts.extend((tile == Tile::WATER).then(|| "water".to_owned()));
        let mouse = self.mouse().filter(|_| tile.is_floor());
        facts.extend(mouse.into_iter().flat_map(|mouse| mouse.facts(self, cell)));
        let Some(state) = self.state(cell) else {
            let passed = replay.jumped_over(cell).filter(|&tick| tick <= self.tick);
            if let Some((tick, [from, to])) =
                passed.and_then(|tick| Some((tick, replay.tape.jump_at(tick)?)))
            {
                return vec![
                    format!("jumped over at step {}", replay.at(tick).step()),
                    format!("from {from} to {to}"),
                ];
            }
            facts.push(match replay.reached_at(cell) {
                _ if !tile.is_floor() => "wall".to_owned(),
                Some(later) => format!("not reached until step {}", replay.at(later).step()),
                None if replay.is_draft() => "not reached yet".to_owned(),
                None => "never reached".to_owned(),
            });
            return facts;
        };
        facts.extend(mouse.is_none().then(|| match (state.distance, self.estimate(cell)) {
            (g, Some(h)) => format!("g {g} + h {h} = f {}", g + h),
            (distance, None) => format!("distance {distance}"),
        }));
        facts.extend(replay.run.states(self, cell));
        let (verb, since) = match state.status {
            Status::Queued => ("queued", state.since),
            _ => ("reached", replay.first_visit(cell).unwrap_or(state.since)),
        };
        facts.push(format!("{verb} at step {}", replay.at(since).step()));
        let is_visited =
            |&cell: &Cell| replay.first_visit(cell).is_some_and(|first| first <= self.tick);
        let parent = self.way_back(cell).skip(1).find(is_visited);
        facts.extend(parent.map(|parent| format!("from {}", self.grid().point(parent))));
        let walker =
            self.head().filter(|head| head.cell == cell && replay.frontier == Frontier::None);
        facts.extend(walker.and_then(|head| head.heading).map(|way| format!("facing {way}")));
        let over = if state.visits == u16::MAX { "over " } else { "" };
        facts.extend((state.visits > 1).then(|| format!("{over}{}", count(state.visits, "visit"))));
        facts.extend((state.status == Status::Abandoned).then(|| "backed out of".to_owned()));
        facts
    }
}
