//! The theme and the medium: what the user asked for, as far as the terminal can do it.

use super::Refusal;
use crate::paint::{Charset, Depth, Medium, Scheme, Theme};
use crate::tui::graphics::Protocol;
use crate::tui::probe::Abilities;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Graphics {
    #[default]
    Auto,
    Off,
    /// Whatever the terminal says.
    Forced(Protocol),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    /// `None` follows the terminal's background.
    pub scheme: Option<Scheme>,
    pub graphics: Graphics,
    pub is_ascii: bool,
}

pub struct Appearance {
    wishes: Wishes,
    abilities: Abilities,
    theme: Theme,
    wants_pixels: bool,
}

impl Appearance {
    pub fn new(wishes: Wishes, abilities: Abilities) -> Self {
        let charset = if wishes.is_ascii { Charset::Ascii } else { Charset::Unicode };
        let theme = Theme::new(wishes.scheme, abilities.background, abilities.depth, charset);
        let wants_pixels = if wishes.graphics == Graphics::Auto {
            !theme.uses_glyphs()
        } else {
            wishes.graphics != Graphics::Off
        };
        Self { wishes, abilities, theme, wants_pixels }
    }

    pub fn learn(&mut self, abilities: Abilities) {
        if abilities != self.abilities {
            *self = Self { wants_pixels: self.wants_pixels, ..Self::new(self.wishes, abilities) };
        }
    }

    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    pub fn max_picture(&self) -> (u32, u32) {
        if self.protocol() == Some(Protocol::Sixel) {
            self.abilities.max_picture
        } else {
            (u32::MAX, u32::MAX)
        }
    }

    /// How pictures would be sent. Without a character's size, they are sent only on request.
    pub fn protocol(&self) -> Option<Protocol> {
        match self.wishes.graphics {
            Graphics::Forced(protocol) => Some(protocol),
            _ => self.abilities.protocol.filter(|_| self.abilities.character.is_some()),
        }
    }

    pub fn medium(&self) -> Medium {
        let (width, height) = self.abilities.character.unwrap_or((8, 16));
        if self.wants_pixels && self.protocol().is_some() {
            Medium::Pixels(width, height)
        } else {
            self.character_medium()
        }
    }

    pub fn character_medium(&self) -> Medium {
        match self.theme.depth {
            _ if self.theme.uses_glyphs() => Medium::Glyphs,
            Depth::Sixteen => Medium::Halves,
            _ => Medium::Blocks,
        }
    }

    pub fn toggle_pixels(&mut self) -> Result<(), Refusal> {
        self.protocol()
            .ok_or("This terminal has not said that it shows pictures: see --graphics.")?;
        self.wants_pixels = !self.wants_pixels;
        Ok(())
    }
}
