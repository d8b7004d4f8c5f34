//! Colours and glyphs, as far as the terminal has them.
//!
//! The maze brings its own background. Text uses the terminal's colours, or middle tones that
//! are legible on both black and white.

use ratatui::style::{Color, Style};

use super::look::{DENSITIES, HEATS, Look, Role};
use super::palette::{DARK_INK, LIGHT_INK, Rgb, colours, looks, slot};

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
    // Kept, because finding the nearest of 256 colours is a search.
    thin_wall: Color,
    muted: Color,
    accent: Color,
    good: Color,
    warning: Color,
    bad: Color,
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
        Self {
            depth,
            charset,
            tones: looks().map(tone).collect(),
            thin_wall: depth.colour([176, 183, 200], Color::Gray),
            muted: depth.colour([126, 132, 148], Color::DarkGray),
            accent: depth.colour([36, 150, 170], Color::Cyan),
            good: depth.colour([38, 158, 106], Color::Green),
            warning: depth.colour([208, 122, 26], Color::Yellow),
            bad: depth.colour([232, 68, 84], Color::Red),
        }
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
        self.thin_wall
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
            Role::Water => 'w',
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
        Style::new().fg(self.muted)
    }

    pub fn accent(&self) -> Style {
        Style::new().fg(self.accent)
    }

    pub fn good(&self) -> Style {
        Style::new().fg(self.good).bold()
    }

    pub fn warning(&self) -> Style {
        Style::new().fg(self.warning).bold()
    }

    pub fn bad(&self) -> Style {
        Style::new().fg(self.bad).bold()
    }
}
