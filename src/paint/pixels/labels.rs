//! Numbers, costs and the file's own symbols in cells.

use super::{Anchor, Painter, Pen};
use crate::maze::Moves;
use crate::paint::look::Role;
use crate::paint::scheme::{DARK_INK, LIGHT_INK};

/// The smallest text that can be read, in pixels.
const LEGIBLE: f64 = 8.0;

impl Painter<'_> {
    /// The size and the greatest length of the run's numbers, if a cell has room for them.
    pub(super) fn number_size(&self) -> Option<(f64, usize)> {
        let (inside, digits) = (
            self.scale() - f64::from(self.view.zoom.wall.0),
            self.scene.at?.label_digits(self.scene.labels)?.max(2),
        );
        let size = |length: usize| {
            (((0.92 * inside - 1.0) / length as f64).floor() / Pen::ADVANCE)
                .min((0.42 * inside).max(11.0))
        };
        let decimals = (self.scene.grid.moves() == Moves::Eight)
            .then_some(digits + 2)
            .filter(|&length| size(length) >= 11.0);
        let length = decimals.unwrap_or(digits);
        Some((size(length), length)).filter(|&(size, _)| size >= LEGIBLE)
    }

    pub(super) fn labels(&mut self) {
        let (scale, numbers) = (self.scale(), self.number_size());
        if scale < 10.0 {
            return;
        }
        let Self { canvas, theme, view, scene, .. } = self;
        let small = (0.3 * scale).clamp(LEGIBLE, 15.0);
        let [mut number_pen, mut cost_pen] =
            [numbers.map_or(LEGIBLE, |(size, _)| size), small].map(Pen::regular);
        let (mut symbol_pen, mut corner_pen) = (Pen::bold(0.62 * scale), Pen::bold(small));
        let mut on_line = vec![false; scene.looks.len()];
        let lined = scene
            .lines
            .iter()
            .filter(|line| ![Role::Jump, Role::Better].contains(&line.role))
            .flat_map(|line| &line.points);
        lined
            .filter_map(|&point| scene.lattice.index(point))
            .for_each(|index| on_line[index] = true);

        for ((point, &look), is_on_line) in scene.lattice.units().zip(&scene.looks).zip(on_line) {
            let Some(cell) = scene.floor(point) else { continue };
            let (middle, ink) = (
                view.middle(point),
                theme.rgb_on(if is_on_line { Role::Route.into() } else { look }),
            );
            let corner = |side: f64| {
                (middle.0 + side * (scale / 2.0 - 2.0), middle.1 + (scale - small) / 2.0 - 1.0)
            };
            let has_corners = scale >= 34.0;
            let columns = ((scale - 3.0) / cost_pen.width(" ")) as usize;
            // It would show round the edge of the pin on an end.
            let has_room = has_corners
                && !scene.pins.iter().any(|&(pin, role)| pin == point && role.letter().is_some());
            if let Some(sum) = scene.sum(cell, columns).filter(|_| has_room) {
                if let Some(cost) = scene.cost(cell).filter(|_| scale >= 52.0) {
                    cost_pen.write(canvas, &cost, corner(1.0), Anchor::Right, theme.rgb_on(look));
                }
                cost_pen.write(
                    canvas,
                    &sum[0],
                    (middle.0, middle.1 - 0.6 * small),
                    Anchor::Middle,
                    ink,
                );
                corner_pen.write(
                    canvas,
                    &sum[1],
                    (middle.0, middle.1 + 0.6 * small),
                    Anchor::Middle,
                    ink,
                );
                continue;
            }
            let number = numbers.and_then(|(_, length)| scene.number(cell, length));
            match (scene.symbol(cell).map(String::from), &number) {
                (Some(symbol), Some(_)) if has_corners => {
                    corner_pen.write(canvas, &symbol, corner(-1.0), Anchor::Left, ink)
                }
                (Some(symbol), _) => {
                    // On a chip, so that it is not lost among the numbers.
                    canvas.disc(middle, 0.4 * scale + 1.0, theme.rgb(Role::Wall));
                    canvas.disc(middle, 0.4 * scale, LIGHT_INK);
                    symbol_pen.write(canvas, &symbol, middle, Anchor::Middle, DARK_INK);
                    continue;
                }
                _ => {}
            }
            number
                .as_ref()
                .inspect(|number| number_pen.write(canvas, number, middle, Anchor::Middle, ink));
            match scene.cost(cell) {
                Some(cost) if has_corners => {
                    cost_pen.write(canvas, &cost, corner(1.0), Anchor::Right, theme.rgb_on(look))
                }
                Some(cost) if number.is_none() && scale >= 14.0 => {
                    cost_pen.write(canvas, &cost, middle, Anchor::Middle, ink)
                }
                _ => {}
            }
        }
    }
}
