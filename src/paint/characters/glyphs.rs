//! A glyph for each state, where colour will not do.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::Painter;
use crate::maze::{Direction, Point};
use crate::paint::Depth;
use crate::paint::look::Role;
use crate::replay::Wall;

impl Painter<'_> {
    pub(super) fn glyphs(&self, buffer: &mut Buffer) {
        let zoom = self.view.zoom;
        for (at, [x, _], [y, _]) in self.characters() {
            let unit = Point::new(x.unit, y.unit.wrapping_sub(zoom.is_ruled().into()));
            let wall = |way, glyph, unseen| match self.scene.wall(unit, way) {
                None => (' ', Style::new()),
                Some(Wall::Solid) => (glyph, Style::new()),
                Some(Wall::Unseen | Wall::Faint) => (unseen, Style::new()),
                Some(Wall::False) => ('!', self.theme.style(Role::Fault)),
            };
            let (glyph, style) = match (
                x.offset < zoom.wall.0,
                y.offset < zoom.wall.1 && !zoom.is_ruled(),
                self.top_look(unit),
            ) {
                (true, true, _) => ('+', Style::new()),
                (true, false, Some(look))
                    if zoom.is_ruled() && self.theme.depth != Depth::Monochrome =>
                {
                    (' ', self.theme.style(look))
                }
                (true, false, _) => wall(Direction::Left, '|', ':'),
                (false, true, _) => wall(Direction::Up, '-', '.'),
                (false, false, None) => continue,
                // A number says "visited" well enough, and a letter or an arrow needs no company.
                (false, false, Some(look))
                    if (matches!(
                        look.role,
                        Role::Floor | Role::Visited | Role::Route | Role::Named
                    ) || look.role.letter().is_some())
                        && self.label(unit, look).is_some() =>
                {
                    (' ', self.theme.style(look))
                }
                (false, false, Some(look)) => (look.glyph(), self.theme.style(look)),
            };
            buffer[at].set_char(glyph).set_style(style);
        }
    }
}
