//! The true colour of every look. Walls are the darkest thing in both schemes, and all floor is lit.

use super::look::{Look, Role};
use crate::mms::Colour;

pub(crate) type Rgb = [u8; 3];

pub(super) const DARK_INK: Rgb = [10, 11, 15];
pub(super) const LIGHT_INK: Rgb = [255, 255, 255];

/// mms's colours, in its hues but light enough for walls and text to show on them.
#[rustfmt::skip]
const PAINTS: [Rgb; Colour::ALL.len()] = [
    [136, 138, 142], [200, 202, 208], [250, 250, 250], [110, 160, 255], [70, 220, 230], [90, 222, 100],
    [255, 170, 60], [255, 116, 100], [240, 230, 80], [152, 156, 166], [130, 138, 212],
    [72, 158, 164], [84, 160, 96], [188, 132, 76], [208, 132, 132],
    [164, 156, 72], [176, 132, 208],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scheme {
    Dark,
    Light,
}

/// The kinds of text outside the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Plain,
    Muted,
    Accent,
    Good,
    Warning,
    Bad,
}

impl Ink {
    /// A middle tone, for a background that could be black or white.
    pub(super) fn neutral(self) -> Rgb {
        match self {
            Self::Plain | Self::Muted => [118, 122, 134],
            Self::Accent => [0, 134, 154],
            Self::Good => [20, 138, 76],
            Self::Warning => [192, 98, 0],
            Self::Bad => [220, 58, 74],
        }
    }

    pub(super) const ALL: [Self; 6] =
        [Self::Plain, Self::Muted, Self::Accent, Self::Good, Self::Warning, Self::Bad];
}

impl Scheme {
    /// The one for a terminal with this background.
    pub fn on(background: Rgb) -> Self {
        if is_light(background) { Self::Light } else { Self::Dark }
    }

    fn pick<T>(self, dark: T, light: T) -> T {
        if self == Self::Dark { dark } else { light }
    }

    pub(super) fn paper(self) -> Rgb {
        self.pick([18, 18, 18], [255, 255, 255])
    }

    pub(super) fn ink(self, ink: Ink) -> Rgb {
        match ink {
            Ink::Plain => self.pick([230, 233, 240], [24, 27, 36]),
            Ink::Muted => self.pick([156, 163, 178], [88, 95, 112]),
            Ink::Accent => self.pick([76, 201, 222], [0, 102, 122]),
            Ink::Good => self.pick([92, 222, 142], [10, 108, 52]),
            Ink::Warning => self.pick([255, 164, 96], [150, 76, 0]),
            Ink::Bad => self.pick([255, 140, 148], [178, 20, 46]),
        }
    }

    pub(super) fn fill(self, look: Look) -> Rgb {
        let wall = self.pick([10, 11, 15], [40, 44, 56]);
        let share = f64::from(look.shade) / f64::from(look.role.shades().max(2) - 1);
        let ramp = |dark: &[Rgb], light: &[Rgb]| along(self.pick(dark, light), share);
        let plain = match look.role {
            Role::Wall => return wall,
            Role::Unseen => self.pick([72, 40, 20], [122, 82, 50]),
            Role::Faint => self.pick([68, 73, 86], [194, 198, 208]),
            Role::Painted => PAINTS[usize::from(look.shade)],
            Role::Water => self.pick([84, 140, 226], [140, 186, 250]),
            Role::Floor => self.pick([98, 104, 120], [238, 240, 245]),
            Role::Shared => self.pick([150, 164, 196], [190, 200, 222]),
            Role::Abandoned => {
                ramp(&[[204, 134, 122], [255, 128, 64]], &[[238, 188, 178], [255, 140, 80]])
            }
            Role::Visited => ramp(
                &[[104, 220, 166], [92, 190, 226], [136, 160, 240], [190, 154, 234]],
                &[[160, 234, 196], [146, 214, 236], [166, 186, 248], [208, 180, 244]],
            ),
            Role::VisitedFar => {
                ramp(&[[250, 184, 140], [236, 140, 190]], &[[255, 208, 170], [246, 168, 208]])
            }
            Role::Only => self.pick([84, 224, 190], [96, 218, 184]),
            Role::Jump => self.pick([150, 214, 255], [120, 166, 244]),
            Role::Queued => self.pick([236, 186, 212], [255, 206, 230]),
            Role::Fresh => self.pick([255, 255, 255], [255, 128, 190]),
            Role::Route => [255, 208, 70],
            Role::Preview => self.pick([240, 214, 255], [206, 146, 255]),
            Role::Better => self.pick([204, 255, 130], [110, 230, 120]),
            Role::Detour => [255, 146, 84],
            Role::Named => [140, 240, 255],
            Role::Fault => self.pick([255, 110, 190], [214, 130, 255]),
            Role::Start => [0, 196, 80],
            Role::Goal => [255, 106, 112],
            Role::Cursor => [255, 96, 240],
        };
        let depth = f64::from(look.weight - 1).sqrt() / 8_f64.sqrt();
        let ground = match look.role {
            Role::Floor if look.weight > 1 => along(
                self.pick(&[[164, 138, 104], [226, 160, 72]], &[[240, 218, 180], [196, 136, 72]]),
                f64::from(look.weight - 2) / 7.0,
            ),
            _ => mix(plain, [186, 136, 80], 0.68 * depth),
        };
        // A maze is half wall, and its overview would be mud if the shares were true.
        mix(wall, ground, [0.4, 0.72, 0.88, 1.0][usize::from(look.open - 1)])
    }
}

/// Whether dark ink shows better on it than light.
pub(super) fn is_light([red, green, blue]: Rgb) -> bool {
    let linear = |channel: u8| (f64::from(channel) / 255.0).powf(2.2);
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) > 0.185
}

pub(crate) fn mix(from: Rgb, to: Rgb, share: f64) -> Rgb {
    [0, 1, 2].map(|channel| {
        (f64::from(from[channel]) * (1.0 - share) + f64::from(to[channel]) * share + 0.5) as u8
    })
}

fn along(stops: &[Rgb], share: f64) -> Rgb {
    let place = share * (stops.len() - 1) as f64;
    let before = (place as usize).min(stops.len() - 2);
    mix(stops[before], stops[before + 1], place - before as f64)
}
