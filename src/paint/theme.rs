//! Every colour and glyph.
//!
//! The maze brings its own background. Text uses the terminal's colours, or middle tones that
//! are legible on both black and white.

use colorous::Gradient;
use ratatui::style::{Color, Style};

use super::look::{DENSITIES, HEATS, Look, Role, SHADES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    TrueColour,
    Indexed,
    Sixteen,
    Monochrome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Charset {
    Unicode,
    Ascii,
}

type Rgb = [u8; 3];

const WALL: Rgb = [58, 62, 75];
const FLOOR: Rgb = [13, 14, 19];
const MUD: Rgb = [138, 96, 50];
const DARK_INK: Rgb = [16, 17, 22];
const LIGHT_INK: Rgb = [232, 236, 244];
/// Visited terrain darkens in this many steps.
const DEPTHS: u8 = 4;

/// A cell's colour, and the colour of text on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tone {
    pub fill: Color,
    pub ink: Color,
}

pub(crate) struct Theme {
    depth: Depth,
    pub charset: Charset,
    /// By [`slot`].
    tones: Vec<Tone>,
}

/// The roles that have one colour, whatever the distance or terrain.
const SOLIDS: [(Role, Rgb, Color); 12] = [
    (Role::Wall, WALL, Color::DarkGray),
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
fn looks() -> impl Iterator<Item = Look> {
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
fn slot(look: Look) -> usize {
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
fn colours(look: Look) -> (Rgb, Color) {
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

impl Depth {
    fn colour(self, [red, green, blue]: Rgb, named: Color) -> Color {
        match self {
            Self::TrueColour => Color::Rgb(red, green, blue),
            Self::Indexed => Color::Indexed(
                anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(red, green, blue)).index(),
            ),
            Self::Sixteen => named,
            Self::Monochrome => Color::Reset,
        }
    }
}

impl Theme {
    pub fn new(depth: Depth, charset: Charset) -> Self {
        let tone = |look: Look| {
            let ([red, green, blue], named) = colours(look);
            let is_light = 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) > 1420;
            let named_ink = if matches!(
                named,
                Color::Black | Color::Blue | Color::Red | Color::Magenta | Color::DarkGray
            ) {
                Color::White
            } else {
                Color::Black
            };
            let ink = match look.role {
                Role::Floor => [236, 204, 156],
                _ if is_light => DARK_INK,
                _ => LIGHT_INK,
            };
            Tone {
                fill: depth.colour([red, green, blue], named),
                ink: depth.colour(ink, named_ink),
            }
        };
        Self { depth, charset, tones: looks().map(tone).collect() }
    }

    /// Whether states are told apart by glyph, and not by colour alone.
    pub fn uses_glyphs(&self) -> bool {
        self.depth == Depth::Monochrome || self.charset == Charset::Ascii
    }

    #[inline]
    pub(super) fn tone(&self, look: Look) -> Tone {
        self.tones[slot(look)]
    }

    pub fn fill(&self, role: Role) -> Color {
        self.tone(Look::plain(role)).fill
    }

    /// Thin walls are too fine to show in the colour of solid ones.
    pub(super) fn thin_wall(&self) -> Color {
        self.depth.colour([176, 183, 200], Color::Gray)
    }

    /// The colour for a wall drawn as a character on `fill`.
    pub(super) fn rule_on(&self, fill: Color) -> Color {
        let tone =
            self.tones.iter().find(|tone| tone.fill == fill && fill != self.fill(Role::Floor));
        tone.map_or(self.thin_wall(), |tone| tone.ink)
    }

    /// How a role's swatch, or a cell in glyphs, is styled.
    pub fn swatch(&self, role: Role) -> Style {
        self.style(Look::plain(role))
    }

    pub(super) fn style(&self, look: Look) -> Style {
        let Tone { fill, ink } = self.tone(look);
        match look.role {
            Role::Route | Role::Start | Role::Goal | Role::Fault
                if self.depth == Depth::Monochrome =>
            {
                Style::new().bold().reversed()
            }
            Role::Fresh | Role::Preview if self.depth == Depth::Monochrome => Style::new().bold(),
            _ => Style::new().fg(ink).bg(fill),
        }
    }

    pub fn glyph(&self, role: Role) -> char {
        match role {
            Role::Wall => '#',
            Role::Mixed(sixths) if sixths < DENSITIES / 2 => '#',
            Role::Mixed(_) | Role::Floor => ' ',
            Role::Visited(_) | Role::Shared => '.',
            Role::VisitedFar(_) => ',',
            Role::Abandoned(heat) if heat < HEATS / 4 => 'x',
            Role::Abandoned(_) => 'X',
            Role::Only => '%',
            Role::Jump => '~',
            Role::Queued => 'o',
            Role::Fresh => '@',
            Role::Route => '$',
            Role::Preview => '=',
            Role::Parting => 'Y',
            Role::Fault => '!',
            Role::Start => 'S',
            Role::Goal => 'G',
        }
    }

    pub fn muted(&self) -> Style {
        Style::new().fg(self.depth.colour([126, 132, 148], Color::DarkGray))
    }

    pub fn accent(&self) -> Style {
        Style::new().fg(self.depth.colour([36, 150, 170], Color::Cyan))
    }

    pub fn good(&self) -> Style {
        Style::new().fg(self.depth.colour([38, 158, 106], Color::Green)).bold()
    }

    pub fn warning(&self) -> Style {
        Style::new().fg(self.depth.colour([208, 122, 26], Color::Yellow)).bold()
    }

    pub fn bad(&self) -> Style {
        Style::new().fg(self.depth.colour([232, 68, 84], Color::Red)).bold()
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
