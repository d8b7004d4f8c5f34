//! The colour of every look.

use colorous::Gradient;
use ratatui::style::Color;

use super::look::{DENSITIES, HEATS, Look, Role, SHADES};

pub(super) type Rgb = [u8; 3];

const WALL: Rgb = [58, 62, 75];
const FLOOR: Rgb = [13, 14, 19];
const MUD: Rgb = [138, 96, 50];
pub(super) const DARK_INK: Rgb = [16, 17, 22];
pub(super) const LIGHT_INK: Rgb = [232, 236, 244];
/// Visited terrain darkens in this many steps.
const DEPTHS: u8 = 4;

/// The roles that have one colour, whatever the distance or terrain.
const SOLIDS: [(Role, Rgb, Color); 13] = [
    (Role::Wall, WALL, Color::DarkGray),
    (Role::Water, [18, 48, 96], Color::Blue),
    (Role::Shared, [40, 52, 74], Color::Blue),
    (Role::Only, [214, 96, 160], Color::Magenta),
    (Role::Jump, [58, 112, 150], Color::Blue),
    (Role::Queued, [134, 208, 226], Color::LightCyan),
    (Role::Fresh, [240, 252, 255], Color::White),
    (Role::Route, [255, 203, 71], Color::LightYellow),
    (Role::Preview, [226, 190, 255], Color::LightMagenta),
    (Role::Parting, [255, 255, 255], Color::White),
    (Role::Fault, [255, 56, 72], Color::LightRed),
    (Role::Start, [122, 240, 160], Color::LightGreen),
    (Role::Goal, [255, 122, 144], Color::LightRed),
];

/// Every look that has a colour of its own, in the order of [`slot`].
pub(super) fn looks() -> impl Iterator<Item = Look> {
    let weighted = |role, weight| Look { role, weight, distance: None };
    let gradient = move |role: fn(u8) -> Role| {
        (0..SHADES).flat_map(move |shade| [1, 2, 4, 7].map(|weight| weighted(role(shade), weight)))
    };
    (gradient(Role::Visited).chain(gradient(Role::VisitedFar)))
        .chain((0..HEATS).map(|heat| Look::plain(Role::Abandoned(heat))))
        .chain((0..DENSITIES).map(|sixths| Look::plain(Role::Mixed(sixths))))
        .chain((1..=9).map(move |weight| weighted(Role::Floor, weight)))
        .chain(SOLIDS.map(|(role, ..)| Look::plain(role)))
}

#[inline]
pub(super) fn slot(look: Look) -> usize {
    const GRADIENT: u8 = SHADES * DEPTHS;
    const ABANDONED: u8 = 2 * GRADIENT;
    const MIXED: u8 = ABANDONED + HEATS;
    const FLOORS: u8 = MIXED + DENSITIES;
    let depth = [0, 0, 1, 1, 2, 2, 2, 3, 3, 3][usize::from(look.weight.min(9))];
    usize::from(match look.role {
        Role::Visited(shade) => shade * DEPTHS + depth,
        Role::VisitedFar(shade) => GRADIENT + shade * DEPTHS + depth,
        Role::Abandoned(heat) => ABANDONED + heat,
        Role::Mixed(sixths) if look.weight <= 1 => MIXED + sixths,
        Role::Floor | Role::Mixed(_) => FLOORS + look.weight.clamp(1, 9) - 1,
        solid => {
            FLOORS + 9 + SOLIDS.iter().position(|&(role, ..)| role == solid).unwrap_or(0) as u8
        }
    })
}

fn mix(from: Rgb, to: Rgb, share: f64) -> Rgb {
    [0, 1, 2].map(|channel| {
        (f64::from(from[channel]) * (1.0 - share) + f64::from(to[channel]) * share).round() as u8
    })
}

/// A look's true colour, and the nearest in meaning of the sixteen.
pub(super) fn colours(look: Look) -> (Rgb, Color) {
    let share = |step: u8, steps: u8| f64::from(step) / f64::from(steps - 1);
    // Viridis and its relatives rise evenly in lightness, so they read the same to colour-blind eyes.
    let along = |gradient: Gradient, from: f64, to: f64, shade: u8| {
        let colour =
            gradient.eval_continuous(from + (to - from) * share(shade, SHADES)).into_array();
        // A little white keeps the dark end apart from the walls.
        mix(
            mix(colour, LIGHT_INK, 0.1 * share(shade, SHADES)),
            [52, 34, 14],
            (f64::from(look.weight) - 1.0).sqrt() * 0.3,
        )
    };
    let third = |shade: u8| usize::from(shade * 3 / SHADES);
    match look.role {
        Role::Visited(shade) => (
            along(colorous::VIRIDIS, 0.64, 0.12, shade),
            [Color::Green, Color::Cyan, Color::Blue][third(shade)],
        ),
        Role::VisitedFar(shade) => (
            along(colorous::PLASMA, 0.6, 0.2, shade),
            [Color::Red, Color::Magenta, Color::Magenta][third(shade)],
        ),
        Role::Abandoned(heat) => (
            mix([150, 62, 52], [255, 110, 40], share(heat, HEATS)),
            if heat < HEATS / 2 { Color::Red } else { Color::LightRed },
        ),
        Role::Mixed(sixths) => (
            mix(WALL, FLOOR, share(sixths, DENSITIES + 1)),
            if sixths < DENSITIES / 2 { Color::DarkGray } else { Color::Black },
        ),
        Role::Floor if look.weight <= 1 => (FLOOR, Color::Black),
        Role::Floor => (mix(FLOOR, MUD, 0.16 + 0.84 * share(look.weight - 1, 9)), Color::Gray),
        solid => SOLIDS
            .iter()
            .find(|&&(role, ..)| role == solid)
            .map_or((WALL, Color::Reset), |&(_, rgb, named)| (rgb, named)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_look_finds_its_own_tone() {
        for (index, look) in looks().enumerate() {
            assert_eq!(slot(look), index, "{look:?}");
        }
    }
}
