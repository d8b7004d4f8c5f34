//! Light that can be added and dimmed.

use std::ops::{Add, Mul};

use crate::paint::Rgb;

/// Red, green and blue, where 1 is as bright as the screen goes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Light([f32; 3]);

/// One colour, from its embers to its flame. Merely dimming a bright one would turn it to mud.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flame([Light; 2]);

const fn flame(ember: Rgb, bright: Rgb) -> Flame {
    Flame([Light::of(ember), Light::of(bright)])
}

const AMBER: Flame = flame([150, 40, 16], [255, 190, 50]);
const CYAN: Flame = flame([4, 64, 150], [50, 230, 255]);
const GREEN: Flame = flame([0, 88, 84], [90, 255, 150]);
const MAGENTA: Flame = flame([104, 14, 132], [255, 70, 190]);
const ROSE: Flame = flame([136, 8, 60], [255, 110, 110]);
const VIOLET: Flame = flame([48, 26, 168], [168, 130, 255]);

/// For each round in turn: a colour for its making, and one for each of its searches.
pub(super) const PALETTES: [(Flame, [Flame; 3]); 5] = [
    (VIOLET, [CYAN, MAGENTA, AMBER]),
    (CYAN, [VIOLET, AMBER, GREEN]),
    (AMBER, [GREEN, VIOLET, ROSE]),
    (GREEN, [MAGENTA, CYAN, AMBER]),
    (MAGENTA, [ROSE, CYAN, VIOLET]),
];

impl Flame {
    /// At 0 it is an ember, at 1 a flame, and at 2 white.
    pub fn at(self, heat: f32) -> Light {
        let [ember, bright] = self.0;
        if heat < 1.0 { ember.mix(bright, heat) } else { bright.mix(Light::WHITE, heat - 1.0) }
    }
}

impl Light {
    pub const WHITE: Self = Self([1.0; 3]);
    /// Floor that no search has come to.
    pub const SLATE: Self = Self::of([44, 48, 68]);

    const fn of([red, green, blue]: Rgb) -> Self {
        Self([red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0])
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        self * (1.0 - share) + other * share
    }

    pub fn brightness(self) -> f32 {
        self.0.into_iter().fold(0.0, f32::max)
    }

    /// In steps of four, so that a slow fade changes few characters in each frame.
    pub fn rgb(self) -> Rgb {
        self.0.map(|channel| (channel * 255.0) as u8 & !3)
    }
}

impl Add for Light {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self([0, 1, 2].map(|channel| self.0[channel] + other.0[channel]))
    }
}

impl Mul<f32> for Light {
    type Output = Self;

    fn mul(self, times: f32) -> Self {
        Self(self.0.map(|channel| channel * times))
    }
}
