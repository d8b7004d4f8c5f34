//! The numbers and letters in cells, and the cursor's brackets around them.

use ratatui::buffer::Buffer;

use super::look::Role;
use super::scene::Scene;
use super::{Stage, View};
use crate::maze::Point;

pub(super) fn paint_labels(buffer: &mut Buffer, stage: &Stage, view: &View, scene: &Scene) {
    let room = view.zoom.label_room();
    for (unit, look) in scene.units().filter(|(_, look)| room > 0 || look.role >= Role::Parting) {
        let (columns, row) = view.label_place(unit);
        let width = columns.end - columns.start;
        // In glyphs, a cell that is more than visited keeps a column for saying so.
        let keeps_glyph = stage.theme.uses_glyphs() && !matches!(look.role, Role::Visited(_));
        let Some(label) =
            look.label(if keeps_glyph { room.min(width.max(1) as usize - 1) } else { room })
        else {
            continue;
        };
        // Numbers line up on their last digit until there is room to centre them.
        let spare = (width - label.len() as i64).max(0);
        let is_flush = width == 3 && look.role < Role::Parting && view.zoom.wall == (0, 0);
        let first = columns.start
            + if is_flush {
                spare
            } else {
                (spare + i64::from(label.len() > 1 || keeps_glyph)) / 2
            };
        let style = stage.theme.style(look);
        let style = if look.role >= Role::Parting { style.bold() } else { style };
        for (column, symbol) in (first..).zip(label.chars()) {
            if let Some(cell) = view.on_screen(column, row).and_then(|at| buffer.cell_mut(at)) {
                cell.set_char(symbol).set_style(style);
            }
        }
    }
}

/// Brackets around the cell, placed so that they hide no number.
pub(super) fn paint_cursor(buffer: &mut Buffer, stage: &Stage, view: &View, point: Point) {
    let span = view.zoom.span;
    let (columns, row) = view.label_place(Point::new(point.x / span, point.y / span));
    let is_free = |column| {
        let symbol = view.on_screen(column, row).map(|at| buffer[at].symbol());
        columns.end - columns.start >= 3
            && symbol.is_some_and(|symbol| !symbol.starts_with(char::is_alphanumeric))
    };
    let left = columns.start - i64::from(!is_free(columns.start));
    let right = (columns.end - i64::from(is_free(columns.end - 1))).max(columns.start + 1);
    let style = stage.theme.swatch(Role::Fresh).bold();
    for (column, bracket) in [(left, '['), (right, ']')] {
        if let Some(at) = view.on_screen(column, row) {
            buffer[at].set_char(bracket).set_style(style);
        }
    }
}
