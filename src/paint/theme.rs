//! A scheme's colours as far as the terminal has them, and glyphs where it has none.

use std::sync::OnceLock;

use ratatui::style::{Color, Style};

use super::look::{HEATS, Look, OPEN, Role, SHADES};
use super::scheme::{DARK_INK, Ink, LIGHT_INK, Rgb, Scheme, is_light};
use crate::mms::Colour;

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

pub(crate) struct Theme {
    pub depth: Depth,
    pub charset: Charset,
    /// The background, or the scheme's own if that is unknown or does not suit it.
    pub paper: Rgb,
    scheme: Scheme,
    /// By [`Look::index`].
    fills: Vec<Rgb>,
    /// The same for the terminal, with the ink for each. Finding the nearest of 256 colours is a search.
    styles: Vec<OnceLock<(Color, Color)>>,
    inks: [Color; Ink::ALL.len()],
    /// For the whole screen, if the terminal's own background does not suit the scheme.
    pub base: Option<(Color, Color)>,
}

impl Theme {
    /// With no scheme chosen, the terminal's background decides.
    pub fn new(
        chosen: Option<Scheme>,
        background: Option<Rgb>,
        depth: Depth,
        charset: Charset,
    ) -> Self {
        let known = chosen.or(background.map(Scheme::on));
        let scheme = known.unwrap_or(Scheme::Dark);
        let paper = background.filter(|&own| Scheme::on(own) == scheme).unwrap_or(scheme.paper());
        let inks = Ink::ALL.map(|ink| {
            depth.colour(known.map_or(ink.neutral(), |scheme| scheme.ink(ink)), named_ink(ink))
        });
        let named = if scheme == Scheme::Dark {
            (Color::White, Color::Black)
        } else {
            (Color::Black, Color::White)
        };
        let base = (depth.colour(scheme.ink(Ink::Plain), named.0), depth.colour(paper, named.1));
        let fills: Vec<_> = Look::all().map(|look| scheme.fill(look)).collect();
        let styles = vec![OnceLock::new(); fills.len()];
        Self {
            depth,
            charset,
            paper,
            scheme,
            fills,
            styles,
            inks,
            base: background.filter(|&own| own != paper).map(|_| base),
        }
    }

    /// Whether states are told apart by glyph, and not by colour alone.
    pub fn uses_glyphs(&self) -> bool {
        self.depth == Depth::Monochrome || self.charset == Charset::Ascii
    }

    #[inline]
    pub fn rgb(&self, look: impl Into<Look>) -> Rgb {
        self.fills[look.into().index()]
    }

    /// The true colour of text on a look.
    pub fn rgb_on(&self, look: impl Into<Look>) -> Rgb {
        if is_light(self.rgb(look)) { DARK_INK } else { LIGHT_INK }
    }

    pub fn rgb_of(&self, ink: Ink) -> Rgb {
        self.scheme.ink(ink)
    }

    #[inline]
    pub fn fill(&self, look: impl Into<Look>) -> Color {
        self.colours(look.into()).0
    }

    /// For text on a look.
    pub fn style(&self, look: impl Into<Look>) -> Style {
        let look = look.into();
        match (self.depth, look.role, self.colours(look)) {
            (
                Depth::Monochrome,
                Role::Route | Role::Detour | Role::Start | Role::Goal | Role::Fault,
                _,
            ) => Style::new().bold().reversed(),
            (
                Depth::Monochrome,
                Role::Fresh | Role::Better | Role::Named | Role::Preview | Role::Cursor,
                _,
            ) => Style::new().bold(),
            (.., (fill, ink)) => Style::new().fg(ink).bg(fill),
        }
    }

    pub fn ink(&self, ink: Ink) -> Style {
        match ink {
            Ink::Plain => Style::new(),
            Ink::Muted | Ink::Accent => Style::new().fg(self.inks[ink as usize]),
            Ink::Good | Ink::Warning | Ink::Bad => Style::new().fg(self.inks[ink as usize]).bold(),
        }
    }

    pub fn muted(&self) -> Style {
        self.ink(Ink::Muted)
    }

    pub fn accent(&self) -> Style {
        self.ink(Ink::Accent)
    }

    #[inline]
    fn colours(&self, look: Look) -> (Color, Color) {
        *self.styles[look.index()].get_or_init(|| {
            let (rgb, named) = (self.rgb(look), named_fill(look));
            let named_ink = if named == Color::Black { Color::Gray } else { Color::Black };
            let fill = indexed_fill(look, self.scheme)
                .filter(|_| self.depth == Depth::Indexed)
                .map(Color::Indexed);
            (
                fill.unwrap_or_else(|| self.depth.colour(rgb, named)),
                self.depth.colour(self.rgb_on(look), named_ink),
            )
        })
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

/// Ramps of their own for 256 colours, where the nearest to the true ones would be few and grey.
fn indexed_fill(look: Look, scheme: Scheme) -> Option<u8> {
    let ramp: &[u8] = match (look.role, scheme) {
        _ if look.open < OPEN => return None,
        (Role::Floor, _) if look.weight > 1 => {
            return Some([187, 180, 179, 173][usize::from(look.weight - 2) / 2]);
        }
        _ if look.weight > 1 => {
            return Some([151, 144, 143, 137][usize::from(look.weight - 2) / 2]);
        }
        (Role::Floor, Scheme::Dark) => &[242],
        (Role::Visited, Scheme::Dark) => &[78, 79, 80, 81, 75, 111, 105, 141, 177],
        (Role::Visited, Scheme::Light) => &[120, 121, 122, 123, 117, 111, 147, 183, 219],
        (Role::VisitedFar, _) => &[216, 217, 211, 212],
        (Role::Abandoned, _) => &[174, 210, 209],
        _ => return None,
    };
    Some(ramp[usize::from(look.shade) * ramp.len() / usize::from(look.role.shades())])
}

/// The Linux console dims a bright background, so no floor is blue, plain red or dark grey.
fn named_fill(look: Look) -> Color {
    match look.role {
        _ if look.open <= OPEN / 2 && look.role <= Role::Floor => Color::Black,
        Role::Wall => Color::Black,
        Role::Faint => Color::DarkGray,
        Role::Painted => match Colour(look.shade).letter().to_ascii_lowercase() {
            'b' => Color::LightBlue,
            'c' => Color::LightCyan,
            'g' => Color::LightGreen,
            'o' | 'y' => Color::Yellow,
            'r' => Color::LightRed,
            'v' => Color::LightMagenta,
            _ => Color::White,
        },
        Role::Floor if look.weight <= 1 => Color::Gray,
        Role::Floor | Role::Unseen => Color::Yellow,
        Role::Visited if look.shade < SHADES / 2 => Color::Green,
        Role::Visited | Role::Water | Role::Shared | Role::Jump => Color::Cyan,
        Role::VisitedFar | Role::Only | Role::Preview | Role::Cursor | Role::Goal => {
            Color::LightMagenta
        }
        Role::Abandoned | Role::Detour | Role::Fault => Color::LightRed,
        Role::Queued => Color::LightCyan,
        Role::Fresh | Role::Route => Color::LightYellow,
        Role::Better | Role::Named => Color::White,
        Role::Start => Color::LightGreen,
    }
}

fn named_ink(ink: Ink) -> Color {
    match ink {
        Ink::Plain | Ink::Muted => Color::Reset,
        Ink::Accent => Color::Cyan,
        Ink::Good => Color::Green,
        Ink::Warning => Color::Yellow,
        Ink::Bad => Color::Red,
    }
}

impl Look {
    /// What stands for it where there is no colour.
    pub(super) fn glyph(self) -> char {
        match self.role {
            Role::Wall => '#',
            Role::Floor if self.open <= OPEN / 2 => '#',
            Role::Floor if self.weight > 1 => '"',
            Role::Floor | Role::Cursor => ' ',
            Role::Unseen | Role::Faint => ':',
            Role::Painted => Colour(self.shade).letter(),
            Role::Water => 'w',
            Role::Visited | Role::Shared => '.',
            Role::VisitedFar => ',',
            Role::Abandoned if self.shade < HEATS / 3 => 'x',
            Role::Abandoned => 'X',
            Role::Only => '&',
            Role::Jump => '~',
            Role::Queued => 'o',
            Role::Fresh => '@',
            Role::Route => '$',
            Role::Preview => '=',
            Role::Better => '+',
            Role::Detour => '%',
            Role::Named => '?',
            Role::Fault | Role::Start | Role::Goal => self.role.letter().unwrap_or(' '),
        }
    }
}
