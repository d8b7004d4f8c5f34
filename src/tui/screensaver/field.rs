//! A maze as light: a steady colour for each cell, and a glow that dies away and spills on its neighbours.

use super::colour::Light;
use crate::maze::{Cell, Size};

/// The seconds in which a glow halves.
const HALF_LIFE: f32 = 0.36;
/// How much of the glow around a cell falls on it.
const SPILL: f32 = 0.5;

/// What a cell is, for a display that cannot tell by its light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Matter {
    Rock,
    Floor,
    Searched,
    Route,
}

pub(super) struct Field {
    size: Size,
    matter: Vec<Matter>,
    steady: Vec<Light>,
    glow: Vec<Light>,
}

impl Field {
    pub fn dark(size: Size) -> Self {
        let dark = vec![Light::default(); size.area()];
        Self { size, matter: vec![Matter::Rock; size.area()], steady: dark.clone(), glow: dark }
    }

    pub fn paint(&mut self, cell: Cell, matter: Matter, steady: Light) {
        (self.matter[cell.index()], self.steady[cell.index()]) = (matter, steady);
    }

    pub fn flash(&mut self, cell: Cell, glow: Light) {
        self.glow[cell.index()] = glow;
    }

    pub fn cool(&mut self, seconds: f32) {
        let left = 0.5_f32.powf(seconds / HALF_LIFE);
        // Very small numbers are slow to multiply.
        self.glow
            .iter_mut()
            .for_each(|glow| *glow = *glow * if glow.brightness() > 0.004 { left } else { 0.0 });
    }

    /// Takes this share off every steady colour.
    pub fn dim(&mut self, share: f32) {
        self.steady.iter_mut().for_each(|steady| *steady = *steady * (1.0 - share));
    }

    /// What each cell shows, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Matter, Light)> {
        let width = self.size.width() as usize;
        let spilt = [1, width, 1, width]
            .into_iter()
            .fold(self.glow.clone(), |glow, gap| blurred(&glow, gap));
        let parts = self.steady.iter().zip(&self.glow).zip(spilt);
        let lights = parts
            .map(|((&steady, &glow), spilt)| steady + glow * (1.0 - SPILL) + spilt * (2.0 * SPILL));
        self.matter.iter().copied().zip(lights)
    }
}

/// Shares each light with those `gap` places before and after it. The border is wall, so little wraps round.
fn blurred(lights: &[Light], gap: usize) -> Vec<Light> {
    let at = |index: usize| lights.get(index).copied().unwrap_or_default();
    (0..lights.len())
        .map(|index| (at(index.wrapping_sub(gap)) + at(index) + at(index + gap)) * (1.0 / 3.0))
        .collect()
}
