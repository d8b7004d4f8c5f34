//! A scene in characters: a glyph for each state where colour will not do.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::labels::paint_labels;
use super::look::{Look, Role};
use super::scene::Scene;
use super::walls::{has_wall, paint_rules};
use super::{Stage, View};
use crate::maze::{Direction, Point};

pub(super) fn paint(buffer: &mut Buffer, stage: &Stage, view: &View, scene: &Scene) {
    let (grid, theme, zoom) = (scene.grid, stage.theme, view.zoom);
    let (columns, rows) = view.slots();
    for (row, y) in view.area.rows().zip(rows.iter().step_by(2)) {
        for (at, x) in row.positions().zip(columns.iter().step_by(2)) {
            let point = Point::new(x.unit, y.unit.wrapping_sub(zoom.is_ruled().into()));
            let wall =
                |side, glyph| (if has_wall(grid, point, side) { glyph } else { ' ' }, Style::new());
            let (glyph, style) =
                match (x.offset < zoom.wall.0, y.offset < zoom.wall.1 && !zoom.is_ruled()) {
                    (true, true) => ('+', Style::new()),
                    (true, false) => wall(Direction::Left, '|'),
                    (false, true) => wall(Direction::Up, '-'),
                    (false, false) => scene.get(point).map_or((' ', Style::new()), |look| {
                        (glyph(stage, view, look), theme.style(look))
                    }),
                };
            if let Some(cell) = buffer.cell_mut(at) {
                cell.set_char(glyph).set_style(style);
            }
        }
    }
    paint_labels(buffer, stage, view, scene);
    if zoom.is_ruled() {
        paint_rules(buffer, stage, view, scene);
    }
}

fn glyph(stage: &Stage, view: &View, look: Look) -> char {
    match look.role {
        Role::Floor if look.weight > 1 && view.zoom.label_room() == 0 => {
            char::from(b'0' + look.weight)
        }
        // A number says "visited" well enough, and a letter needs no copies of itself.
        Role::Visited(_) | Role::Parting | Role::Fault | Role::Start | Role::Goal
            if look.label(view.zoom.label_room()).is_some() =>
        {
            ' '
        }
        Role::Floor if look.weight > 1 => '^',
        role => stage.theme.glyph(role),
    }
}
