//! Thin walls, for the painters that use colour and glyphs alike.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use super::scene::Scene;
use super::{Stage, View};
use crate::maze::{Direction, Grid, Point};

/// Whether a thin wall stands to the left of `point`, or above it. It may be just past the grid.
pub(super) fn has_wall(grid: &Grid, point: Point, side: Direction) -> bool {
    match (grid.size().cell(point), grid.size().cell(point.offset(side.delta()))) {
        (Some(cell), _) => !grid.exits(cell).has(side),
        (None, inside) => inside.is_some(),
    }
}

/// Thin walls with one row of text to a cell: a bar for an upright one, an underline for a level one.
pub(super) fn paint_rules(buffer: &mut Buffer, stage: &Stage, view: &View, scene: &Scene) {
    let grid = scene.grid;
    let (columns, rows) = view.slots();
    for (row, y) in view.area.rows().zip(rows.iter().step_by(2)) {
        for (at, x) in row.positions().zip(columns.iter().step_by(2)) {
            let (Some(cell), below) = (buffer.cell_mut(at), Point::new(x.unit, y.unit)) else {
                continue;
            };
            let is_edge = x.offset < view.zoom.wall.0;
            let rule = match is_edge {
                true if has_wall(grid, below.offset((0, -1)), Direction::Left) => "│",
                true if has_wall(grid, below, Direction::Up)
                    && has_wall(grid, below.offset((-1, 0)), Direction::Up) =>
                {
                    "_"
                }
                false if has_wall(grid, below, Direction::Up) => "_",
                _ => continue,
            };
            if is_edge || cell.symbol() == " " {
                cell.set_symbol(rule);
                if cell.fg == Color::Reset && cell.bg != Color::Reset {
                    cell.set_fg(stage.theme.rule_on(cell.bg));
                }
            }
            cell.modifier.set(Modifier::UNDERLINED, rule == "_" && cell.symbol() != "_");
        }
    }
}
