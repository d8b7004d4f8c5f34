//! The look of one cell, or of one block of cells in an overview.

use super::look::{HEATS, Look, Role, SHADES};
use super::{Stage, Tint};
use crate::maze::{Cost, Grid, Point, Tile};
use crate::replay::{Replay, State, Tick};
use crate::search::{Frontier, Side, Status};

/// Turns one run's states into roles.
pub(super) struct Shader<'a> {
    replay: &'a Replay,
    tick: Tick,
    shades_per_cost: f64,
    /// The other panes, if the difference is shown.
    rivals: Vec<(&'a Replay, Tick)>,
}

impl<'a> Shader<'a> {
    pub fn new(stage: &'a Stage, pane: usize, replay: &'a Replay, tick: Tick) -> Self {
        let others = stage
            .runs
            .iter()
            .enumerate()
            .filter(|&(index, _)| index != pane && stage.tint == Tint::Difference);
        let rivals = others.filter_map(|(_, run)| run.playing()).collect();
        Self {
            replay,
            tick,
            shades_per_cost: f64::from(SHADES) / (replay.reach.value() + 1.0),
            rivals,
        }
    }

    #[inline]
    fn visited(&self, distance: Cost, side: Side) -> Role {
        let shade = ((distance.value() * self.shades_per_cost) as u8).min(SHADES - 1);
        if side == Side::Near { Role::Visited(shade) } else { Role::VisitedFar(shade) }
    }

    #[inline]
    fn compared(&self, corner: Point, span: u32) -> Option<Role> {
        let is_shared =
            || self.rivals.iter().any(|(rival, tick)| rival.pioneer(corner, span, *tick).is_some());
        (!self.rivals.is_empty()).then(|| if is_shared() { Role::Shared } else { Role::Only })
    }

    #[inline]
    fn role(&self, point: Point, state: State) -> Role {
        let own = match state.status {
            Status::Queued => return Role::Queued,
            Status::Visited => self.visited(state.distance, state.side),
            // Each step of warmth is two and a half times as many tries.
            Status::Abandoned => {
                Role::Abandoned(((f64::from(state.visits).log(2.5)).ceil() as u8).min(HEATS - 1))
            }
        };
        self.compared(point, 1).unwrap_or(own)
    }
}

#[inline]
pub(super) fn cell_look(grid: &Grid, point: Point, shader: Option<&Shader>) -> Look {
    let Ok(cell) = grid.floor(point) else { return Look::plain(Role::Wall) };
    let tile = grid.tile(cell);
    let role = if tile == Tile::WATER { Role::Water } else { Role::Floor };
    let floor = Look { role, weight: tile.weight(), distance: None };
    let seen = |shader: &Shader| {
        let state = shader.replay.state(grid, cell, shader.tick)?;
        let is_numbered = shader.replay.has_distances() && state.status != Status::Abandoned;
        Some(Look {
            role: shader.role(point, state),
            distance: is_numbered.then_some(state.distance),
            ..floor
        })
    };
    shader.and_then(seen).unwrap_or(floor)
}

#[inline]
pub(super) fn block_look(stage: &Stage, corner: Point, span: u32, shader: Option<&Shader>) -> Look {
    let ground = stage.ground.look(stage.maze.grid(), corner, span);
    let seen = |shader: &Shader| {
        let first = shader
            .replay
            .pioneer(corner, span, shader.tick)
            .filter(|_| ground.role != Role::Wall)?;
        let is_abandoned = shader.replay.frontier == Frontier::Stack
            && shader
                .replay
                .state(stage.maze.grid(), first.cell, shader.tick)
                .is_some_and(|state| state.status == Status::Abandoned);
        let own = if is_abandoned {
            Role::Abandoned(0)
        } else {
            shader.visited(first.distance, first.side)
        };
        Some(Look { role: shader.compared(corner, span).unwrap_or(own), ..ground })
    };
    shader.and_then(seen).unwrap_or(ground)
}
