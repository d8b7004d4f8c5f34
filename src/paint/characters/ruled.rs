//! Thin walls with one row of text to a cell: a bar for an upright one, an underline for a level one.

use ratatui::buffer::Buffer;
use ratatui::style::Modifier;

use super::Painter;
use crate::maze::Direction::{Left, Up};
use crate::maze::{Point, Side};
use crate::paint::look::Role;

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
            let upright = if x.offset == 0 { scene.side(own, Left) } else { Side::Open };
            let level = match scene.side(below, Up) {
                _ if is_plain
                    && x.offset == 0
                    && scene.side(below.offset(Left.delta()), Up) == Side::Open =>
                {
                    Side::Open
                }
                side => side,
            };
            let rule = match (upright, level) {
                (Side::Wall, _) => {
                    if is_plain {
                        "│"
                    } else {
                        "▎"
                    }
                }
                (Side::Unseen, _) => ":",
                (_, Side::Wall) => {
                    if is_plain {
                        "_"
                    } else {
                        "▁"
                    }
                }
                (_, Side::Unseen) => ".",
                (Side::Open, Side::Open) => continue,
            };
            if x.offset == 0 || cell.symbol() == " " {
                cell.set_symbol(rule);
            }
            if !is_plain {
                cell.set_fg(self.theme.fill(Role::Wall));
            }
            cell.modifier.set(
                Modifier::UNDERLINED,
                level == Side::Wall && !matches!(cell.symbol(), "_" | "│"),
            );
        }
    }
}
