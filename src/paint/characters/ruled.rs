//! Thin walls with one row of text to a cell: a bar for an upright one, an underline for a level one.

use ratatui::buffer::Buffer;
use ratatui::style::Modifier;

use super::Painter;
use crate::maze::Direction::{Left, Up};
use crate::maze::Point;
use crate::paint::look::Role;
use crate::replay::Wall;

/// The glyphs for walls that run one way.
struct Rules {
    bar: &'static str,
    plain: &'static str,
    dotted: &'static str,
}

const UPRIGHT: Rules = Rules { bar: "▎", plain: "│", dotted: ":" };
const LEVEL: Rules = Rules { bar: "▁", plain: "_", dotted: "." };

impl Painter<'_> {
    pub(super) fn rules(&self, buffer: &mut Buffer) {
        let (scene, is_plain) = (&self.scene, self.theme.uses_glyphs());
        for (at, [x, _], [y, _]) in self.characters() {
            let (cell, below) = (&mut buffer[at], Point::new(x.unit, y.unit));
            let own = below.offset(Up.delta());
            // In colour, the outer walls above and to the right are solid already.
            if !is_plain && scene.look(own).is_none() {
                continue;
            }
            let upright = scene.wall(own, Left).filter(|_| x.offset == 0);
            let is_loose_end =
                is_plain && x.offset == 0 && scene.wall(below.offset(Left.delta()), Up).is_none();
            let level = scene.wall(below, Up).filter(|_| !is_loose_end);
            // A character has one ink, which goes to the wall that matters more.
            let (wall, rules) = match (upright, level) {
                (Some(Wall::Faint), Some(wall @ (Wall::Solid | Wall::False)))
                | (None, Some(wall)) => (wall, LEVEL),
                (Some(wall), _) => (wall, UPRIGHT),
                (None, None) => continue,
            };
            let rule = match wall {
                Wall::Solid if is_plain => rules.plain,
                Wall::False if is_plain || x.offset == 0 => "!",
                Wall::Faint if is_plain => rules.dotted,
                Wall::Unseen => rules.dotted,
                Wall::Solid | Wall::False | Wall::Faint => rules.bar,
            };
            let has_text = x.offset > 0 && cell.symbol() != " ";
            if !has_text {
                cell.set_symbol(rule);
            }
            let is_underlined = match level {
                Some(Wall::Solid | Wall::False) => !matches!(cell.symbol(), "_" | "│"),
                Some(Wall::Faint) => !is_plain && !has_text,
                Some(Wall::Unseen) | None => false,
            };
            // An underline has the ink of its text, which has to stay legible.
            if !is_plain && (!has_text || wall == Wall::False) {
                cell.set_fg(self.theme.fill(if wall == Wall::Unseen {
                    Role::Wall
                } else {
                    wall.into()
                }));
            }
            cell.modifier.set(Modifier::UNDERLINED, is_underlined);
        }
    }
}
