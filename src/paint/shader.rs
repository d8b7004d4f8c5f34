//! The look of one cell, or of one square of cells in an overview.

use super::look::{DENSITIES, HEATS, Look, Role, SHADES};
use super::{Stage, Tint};
use crate::maze::{Grid, Point, Tile};
use crate::replay::{Board, Patch, Snapshot, State};
use crate::search::{Side, Status};

/// Turns one pane's tiles and states into looks.
pub(super) struct Shader<'a> {
    board: &'a Board,
    grid: &'a Grid,
    at: Option<Snapshot<'a>>,
    shades_per_cost: f64,
    /// The other panes, if the difference is shown.
    rivals: Vec<Snapshot<'a>>,
}

impl<'a> Shader<'a> {
    pub fn new(stage: &Stage<'a>, pane: usize) -> Self {
        let others =
            (0..stage.panes.len()).filter(|&other| other != pane && stage.tint == Tint::Difference);
        let (at, rivals) =
            (stage.snapshot(pane), others.filter_map(|other| stage.snapshot(other)).collect());
        let shades_per_cost =
            f64::from(SHADES) / at.map_or(1.0, |at| at.replay.reach.value() + 1.0);
        Self { board: stage.board, grid: stage.grid(pane), at, shades_per_cost, rivals }
    }

    #[inline]
    pub fn look(&self, corner: Point, span: u32) -> Look {
        let ground = self.ground(corner, span);
        let seen = |at: Snapshot| {
            let state = if span == 1 {
                at.state(self.grid.size().cell(corner)?)
            } else {
                at.square_state(corner, span)
            }?;
            let is_numbered =
                span == 1 && state.status != Status::Abandoned && at.replay.has_distances();
            Some(Look {
                role: self.role(corner, span, state),
                distance: is_numbered.then_some(state.distance),
                ..ground
            })
        };
        self.at.filter(|_| ground.role != Role::Wall).and_then(seen).unwrap_or(ground)
    }

    /// How a square looks before any search.
    #[inline]
    fn ground(&self, corner: Point, span: u32) -> Look {
        let Patch { floor, weight } = self.board.patch(corner, span);
        let is_water =
            || self.grid.floor(corner).is_ok_and(|cell| self.grid.tile(cell) == Tile::WATER);
        let role = match ((u32::from(floor) * u32::from(DENSITIES) + 127) / 255) as u8 {
            0 => Role::Wall,
            DENSITIES if self.grid.has_water() && is_water() => Role::Water,
            DENSITIES => Role::Floor,
            sixths => Role::Mixed(sixths),
        };
        Look { role, weight: (weight + 8) / 16, distance: None }
    }

    #[inline]
    fn role(&self, corner: Point, span: u32, state: State) -> Role {
        let shade = ((state.distance.value() * self.shades_per_cost) as u8).min(SHADES - 1);
        let is_shared =
            || self.rivals.iter().any(|rival| rival.square_state(corner, span).is_some());
        match (state.status, state.side) {
            (Status::Queued, _) => Role::Queued,
            _ if !self.rivals.is_empty() => {
                if is_shared() {
                    Role::Shared
                } else {
                    Role::Only
                }
            }
            (Status::Visited, Side::Near) => Role::Visited(shade),
            (Status::Visited, Side::Far) => Role::VisitedFar(shade),
            // Each step of warmth is two and a half times as many tries.
            (Status::Abandoned, _) => {
                Role::Abandoned((f64::from(state.visits).log(2.5).ceil() as u8).min(HEATS - 1))
            }
        }
    }
}
