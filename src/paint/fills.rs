//! A scene in solid colour, with half blocks where two colours share a character.

use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::labels::paint_labels;
use super::look::Role;
use super::scene::Scene;
use super::view::Slot;
use super::walls::{has_wall, paint_rules};
use super::{Stage, View};
use crate::maze::{Direction, Point};

pub(super) fn paint(buffer: &mut Buffer, stage: &Stage, view: &View, scene: &Scene) {
    let (columns, rows) = view.slots();
    let is_walled = view.zoom.wall != (0, 0);
    let colour = |x: Slot, y: Slot| {
        if is_walled {
            return walled_colour(stage, view, scene, x, y);
        }
        scene
            .get(Point::new(x.unit, y.unit))
            .map_or(Color::Reset, |look| stage.theme.tone(look).fill)
    };
    let is_split_sideways = view.zoom.width % 2 == 1;
    for (row, y) in view.area.rows().zip(rows.chunks_exact(2)) {
        for (at, x) in row.positions().zip(columns.chunks_exact(2)) {
            let first = colour(x[0], y[0]);
            let (second, halves) = match is_split_sideways {
                true => (colour(x[1], y[0]), ["▌", "▐"]),
                false => (colour(x[0], y[1]), ["▀", "▄"]),
            };
            let Some(cell) = buffer.cell_mut(at) else { continue };
            // Only a background can be the terminal's own.
            match (first, second) {
                _ if first == second => cell.set_bg(first),
                (Color::Reset, _) => cell.set_symbol(halves[1]).set_fg(second),
                _ => cell.set_symbol(halves[0]).set_fg(first).set_bg(second),
            };
        }
    }
    paint_labels(buffer, stage, view, scene);
    if view.zoom.is_ruled() {
        paint_rules(buffer, stage, view, scene);
    }
}

fn walled_colour(stage: &Stage, view: &View, scene: &Scene, x: Slot, y: Slot) -> Color {
    use Direction::{Left, Up};
    let (grid, theme) = (scene.grid, stage.theme);
    let is_ruled = view.zoom.is_ruled();
    let point = Point::new(x.unit, y.unit.wrapping_sub(is_ruled.into()));
    let (left, above) = (point.offset(Left.delta()), point.offset(Up.delta()));
    // An opening takes the plainer of the colours on its two sides.
    let between = |points: &[Point]| {
        let looks = points.iter().filter_map(|&point| scene.get(point));
        let plainest = looks.min_by_key(|look| look.role);
        plainest.map_or(Color::Reset, |look| theme.tone(look).fill)
    };
    match (x.offset < view.zoom.wall.0, y.offset < view.zoom.wall.1 && !is_ruled) {
        (false, false) => between(&[point]),
        (true, false) if has_wall(grid, point, Left) && is_ruled => theme.fill(Role::Floor),
        (true, false) if has_wall(grid, point, Left) => theme.thin_wall(),
        (true, false) => between(&[point, left]),
        (false, true) if has_wall(grid, point, Up) => theme.thin_wall(),
        (false, true) => between(&[point, above]),
        (true, true)
            if [(point, Left), (point, Up), (above, Left), (left, Up)]
                .into_iter()
                .any(|(point, side)| has_wall(grid, point, side)) =>
        {
            theme.thin_wall()
        }
        (true, true) => between(&[point, left, above, above.offset(Left.delta())]),
    }
}
