//! The fill of every unit in view.

use super::look::{HEATS, HUES, Look, OPEN, Role, SHADES};
use super::{Stage, Tint};
use crate::maze::Point;
use crate::replay::{Ground, Lattice, Lifetime, Mark, Patch, Snapshot};
use crate::search::{Side, Status};

/// Up to this many cells are looked up afresh for each frame. More are drawn from their lifetimes.
const MAX_EXACT: usize = 40_000;
/// A longer route is too much to draw as a line for each frame.
const MAX_LINE: usize = 20_000;

pub(super) fn looks(stage: &Stage, pane: usize, lattice: &Lattice) -> Vec<Look> {
    if let Some(at) = stage.snapshot(pane).filter(|at| at.replay.making().is_some()) {
        return lattice.units().map(|unit| in_the_making(lattice.sample_of(unit), at)).collect();
    }
    let mut looks: Vec<Look> = match is_exact(lattice) {
        true => lattice
            .units()
            .map(|cell| ground(Patch::of_cell(stage.board.grid(), cell), true))
            .collect(),
        false => stage
            .board
            .patches(lattice)
            .iter()
            .map(|&patch| ground(patch, lattice.stride == 1.0))
            .collect(),
    };
    let Some(at) = stage.snapshot(pane) else { return looks };
    if is_exact(lattice) {
        lattice.units().zip(&mut looks).for_each(|(cell, look)| shade_cell(look, cell, at));
    } else {
        let route_tick = if fills_route(at, lattice) { at.tick } else { 0 };
        let lifetimes = at.replay.lifetimes(lattice);
        lifetimes
            .iter()
            .zip(&mut looks)
            .for_each(|(life, look)| shade_square(look, life, at.tick, route_tick));
    }
    if at.replay.shows(Mark::Mouse) && lattice.stride == 1.0 {
        lattice.units().zip(&mut looks).for_each(|(cell, look)| shade_for_mouse(look, cell, at));
    }
    let others =
        (0..stage.panes.len()).filter(|&other| other != pane && stage.tint == Tint::Difference);
    let rivals: Vec<_> = others
        .filter_map(|other| stage.snapshot(other))
        .map(|at| (at.replay.lifetimes(lattice), at.tick))
        .collect();
    if !rivals.is_empty() {
        let visited = looks
            .iter_mut()
            .enumerate()
            .filter(|(_, look)| (Role::Abandoned..=Role::VisitedFar).contains(&look.role));
        for (index, look) in visited {
            let is_shared =
                rivals.iter().any(|(lifetimes, tick)| lifetimes[index].visited <= *tick);
            (look.role, look.shade) = (if is_shared { Role::Shared } else { Role::Only }, 0);
        }
    }
    looks
}

/// Whether the route is among the fills, and so is no line.
pub(super) fn fills_route(at: Snapshot, lattice: &Lattice) -> bool {
    !is_exact(lattice) && at.replay.route().is_some_and(|route| route.moves() > MAX_LINE)
}

fn is_exact(lattice: &Lattice) -> bool {
    lattice.stride == 1.0 && lattice.len() <= MAX_EXACT
}

/// Close up, a painter draws thin walls itself. From afar they only darken the floor.
#[inline]
fn ground(patch: Patch, is_close: bool) -> Look {
    let open = if is_close && patch.floor > 0 {
        OPEN
    } else {
        (u32::from(patch.floor) * u32::from(OPEN) + 160).div_euclid(255) as u8
    };
    let role = if open == 0 {
        Role::Wall
    } else if patch.is_water {
        Role::Water
    } else {
        Role::Floor
    };
    Look { role, shade: 0, weight: (patch.weight + 8) / 16, open: open.max(1) }
}

#[inline]
fn visited(side: Side) -> Role {
    if side == Side::Near { Role::Visited } else { Role::VisitedFar }
}

fn shade_cell(look: &mut Look, cell: Point, at: Snapshot) {
    let Some(state) = at.grid().floor(cell).ok().and_then(|cell| at.state(cell)) else { return };
    (look.role, look.shade) = match state.status {
        Status::Queued => (Role::Queued, 0),
        Status::Visited => (visited(state.side), shade(at.replay.share_of_reach(state.distance))),
        // Each step of warmth is three times as many tries.
        Status::Abandoned => {
            (Role::Abandoned, (f64::from(state.visits).log(3.0).ceil() as u8).min(HEATS - 1))
        }
    };
}

fn in_the_making(cell: Point, at: Snapshot) -> Look {
    match at.grid().size().cell(cell).map(|cell| at.ground(cell)) {
        None | Some(Ground::Rock) => Role::Wall.into(),
        Some(Ground::InHand) => Role::Queued.into(),
        Some(Ground::Dug(share)) => Look::shaded(Role::Visited, shade(share)),
        Some(Ground::Region(colour)) => Look::shaded(Role::Painted, HUES[usize::from(colour)]),
    }
}

fn shade_for_mouse(look: &mut Look, cell: Point, at: Snapshot) {
    let Some(cell) = at.grid().size().cell(cell) else { return };
    if at.is_faint_block(cell) {
        *look = Role::Faint.into();
    } else if let Some(colour) =
        at.colour(cell).filter(|_| (Role::Water..Role::Painted).contains(&look.role))
    {
        *look = Look::shaded(Role::Painted, colour.0);
    }
}

#[inline]
fn shade_square(look: &mut Look, life: &Lifetime, tick: u32, route_tick: u32) {
    if life.routed <= route_tick {
        *look = Role::Route.into();
    } else if life.visited <= tick && look.role != Role::Wall {
        (look.role, look.shade) = if life.abandoned <= tick {
            (Role::Abandoned, 0)
        } else {
            (visited(life.side), shade(life.share))
        };
    }
}

#[inline]
fn shade(share: u8) -> u8 {
    share / (u8::MAX / SHADES + 1)
}
