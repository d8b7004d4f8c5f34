//! Numbers, costs and the file's own symbols in cells, and the pins and the cursor on top of all.

use super::canvas::Place;
use super::{Anchor, Painter, Pen};
use crate::maze::{Moves, Point};
use crate::paint::look::Role;

/// The smallest text that can be read, in pixels.
const LEGIBLE: f64 = 8.0;

impl Painter<'_> {
    /// The size and the greatest length of the run's numbers, if a cell has room for them.
    pub(super) fn number_size(&self) -> Option<(f64, usize)> {
        let replay = self.scene.at.map(|at| at.replay).filter(|replay| replay.has_distances())?;
        let (inside, digits) = (
            self.scale() - f64::from(self.view.zoom.wall.0),
            format!("{:.0}", replay.reach).len().max(2),
        );
        let size = |length: usize| {
            (((0.92 * inside - 1.0) / length as f64).floor() / Pen::ADVANCE)
                .min((0.42 * inside).max(11.0))
        };
        let decimals = (self.scene.grid.moves() != Moves::Four)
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
        let (mut symbol_pen, mut corner_pen) = (Pen::bold(0.7 * scale), Pen::bold(small));
        let mut on_line = vec![false; scene.looks.len()];
        let lined =
            scene.lines.iter().filter(|line| line.role != Role::Jump).flat_map(|line| &line.points);
        lined
            .filter_map(|&point| scene.lattice.index(point))
            .for_each(|index| on_line[index] = true);

        for ((point, &look), is_on_line) in scene.lattice.units().zip(&scene.looks).zip(on_line) {
            let Ok(cell) = scene.grid.floor(point) else { continue };
            let (middle, ink) = (
                view.middle(point),
                theme.rgb_on(if is_on_line { Role::Route.into() } else { look }),
            );
            let corner = |side: f64| {
                (middle.0 + side * (scale / 2.0 - 2.0), middle.1 + (scale - small) / 2.0 - 1.0)
            };
            let has_corners = scale >= 34.0;
            let number = numbers.and_then(|(_, length)| scene.number(cell, length));
            match (scene.symbol(cell).map(String::from), &number) {
                (Some(symbol), Some(_)) if has_corners => {
                    corner_pen.write(canvas, &symbol, corner(-1.0), Anchor::Left, ink)
                }
                (Some(symbol), _) => {
                    symbol_pen.write(canvas, &symbol, middle, Anchor::Middle, ink);
                    continue;
                }
                _ => {}
            }
            number
                .as_ref()
                .inspect(|number| number_pen.write(canvas, number, middle, Anchor::Middle, ink));
            match scene.cost(cell) {
                Some(cost) if has_corners && !is_on_line => {
                    cost_pen.write(canvas, &cost, corner(1.0), Anchor::Right, ink)
                }
                Some(cost) if number.is_none() && scale >= 14.0 => {
                    cost_pen.write(canvas, &cost, middle, Anchor::Middle, ink)
                }
                _ => {}
            }
        }
    }

    pub(super) fn pins(&mut self) {
        let (scale, theme) = (self.scale(), self.theme);
        let radius = (0.42 * scale).clamp(7.0, 26.0);
        if let Some(head) = self.scene.head.filter(|head| {
            self.scene.lattice.window(self.view.size).contains(self.scene.grid.point(head.cell))
        }) {
            let middle = self.view.middle(self.scene.grid.point(head.cell));
            if scale < 6.0 {
                self.badge(middle, 3.5, Role::Fresh);
            } else if let Some((dx, dy)) = head.heading.map(|way| way.delta()) {
                let (dx, dy) = (f64::from(dx) * scale, f64::from(dy) * scale);
                let at = |along: f64, aside: f64| {
                    (middle.0 + along * dx - aside * dy, middle.1 + along * dy + aside * dx)
                };
                self.canvas.stroke(
                    [[at(0.36, 0.14), at(0.48, 0.0), at(0.36, -0.14)]],
                    (scale / 16.0).max(1.0),
                    theme.rgb_on(Role::Fresh),
                );
            }
        }
        let mut pen = Pen::bold(1.35 * radius);
        for (point, role) in std::mem::take(&mut self.scene.pins) {
            let middle = self.badge(self.view.middle(point), radius, role);
            pen.write(
                &mut self.canvas,
                &String::from_iter(role.letter()),
                middle,
                Anchor::Middle,
                theme.rgb_on(role),
            );
        }
    }

    /// A disc with a rim, moved in from the canvas's edge if need be. Gives its middle.
    fn badge(&mut self, (x, y): Place, radius: f64, role: Role) -> Place {
        let within = |at: f64, limit: usize| at.min(limit as f64 - radius - 1.0).max(radius + 1.0);
        let middle = (within(x, self.canvas.width()), within(y, self.canvas.height()));
        self.canvas.disc(middle, radius + 1.2, self.theme.rgb(Role::Wall));
        self.canvas.disc(middle, radius, self.theme.rgb(role));
        middle
    }

    /// A bright square between two dark ones, which shows on walls and on any floor.
    pub(super) fn cursor(&mut self, cell: Point) {
        let ((x, y), half) = (self.view.middle(cell), (self.scale() / 2.0).max(4.0));
        let thickness = (half / 8.0).clamp(2.0, 4.0).round();
        let square = |half: f64| {
            (
                (x - half).round() as i64..(x + half).round() as i64,
                (y - half).round() as i64..(y + half).round() as i64,
            )
        };
        self.canvas.fill_around(
            &square(half + thickness),
            &square(half - 2.0),
            self.theme.rgb(Role::Wall),
        );
        self.canvas.fill_around(
            &square(half + thickness - 1.0),
            &square(half - 1.0),
            self.theme.rgb(Role::Cursor),
        );
    }
}
