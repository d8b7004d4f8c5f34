//! What points things out: wrong turns with their costs, and the cells that a caption names.

use super::canvas::Place;
use super::{Anchor, Painter, Pen};
use crate::paint::look::Role;

impl Painter<'_> {
    /// Dots along the way that a route should have gone. They keep off the numbers.
    pub(super) fn better_ways(&mut self) {
        let (scale, has_numbers) = (self.scale(), self.number_size().is_some());
        let (radius, mut dots) = ((scale / 9.0).clamp(1.2, 4.0), Vec::<Place>::new());
        for pair in self
            .scene
            .lines
            .iter()
            .filter(|line| line.role == Role::Better)
            .flat_map(|line| line.points.windows(2))
        {
            let [from, to] = [pair[0], pair[1]].map(|point| self.view.middle(point));
            let is_numbered = has_numbers
                && self
                    .scene
                    .grid
                    .floor(pair[1])
                    .is_ok_and(|cell| self.scene.number(cell, 9).is_some());
            for dot in [((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0), to]
                .into_iter()
                .take(if is_numbered { 1 } else { 2 })
            {
                dots.extend(
                    dots.last()
                        .is_none_or(|last| (last.0 - dot.0).hypot(last.1 - dot.1) > 3.5 * radius)
                        .then_some(dot),
                );
            }
        }
        for (radius, role) in [(radius + 1.0, Role::Wall), (radius, Role::Better)] {
            dots.iter().for_each(|&dot| self.canvas.disc(dot, radius, self.theme.rgb(role)));
        }
    }

    pub(super) fn notes(&mut self) {
        let (scale, size) = (self.scale(), (0.45 * self.scale()).clamp(11.0, 20.0));
        let (mut pen, mut written) = (Pen::bold(size), Vec::<(Place, f64)>::new());
        for note in std::mem::take(&mut self.scene.notes) {
            let Some((x, y)) = self.shown(note.point) else { continue };
            match (note.role, &note.text) {
                (Role::Detour, text) => {
                    self.outline(note.point, Role::Detour);
                    let (above, half) =
                        (y - (scale / 2.0).max(4.0) - size, pen.width(text) / 2.0 + size);
                    let place = (
                        x.min(self.canvas.width() as f64 - half).max(half),
                        if above > size { above } else { 2.0 * y - above },
                    );
                    // Two costs that overlap would read as another number.
                    let overlaps = |&((x, y), other_half): &(Place, f64)| {
                        (x - place.0).abs() < half + other_half && (y - place.1).abs() < 2.0 * size
                    };
                    if !written.iter().any(overlaps) {
                        self.pill(&mut pen, text, place, Role::Detour);
                        written.push((place, half));
                    }
                }
                (role, text) if !text.is_empty() && scale >= 14.0 => {
                    self.pill(&mut Pen::regular(0.85 * size), text, (x, y), role)
                }
                (role, _) if scale >= 6.0 => self.outline(note.point, role),
                _ => {}
            }
        }
    }

    fn pill(&mut self, pen: &mut Pen, text: &str, (x, y): Place, role: Role) {
        let (half, height) = ((pen.width(text) - pen.width(" ")) / 2.0 + 0.1, 2.3 * pen.width(" "));
        for (height, role) in [(height + 2.0, Role::Wall), (height, role)] {
            self.canvas.stroke([[(x - half, y), (x + half, y)]], height, self.theme.rgb(role));
        }
        pen.write(&mut self.canvas, text, (x, y), Anchor::Middle, self.theme.rgb_on(role));
    }
}
