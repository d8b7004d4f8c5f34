//! The route, the jumps and the way to the cursor.

use super::canvas::Place;
use super::{Painter, Pen};
use crate::maze::Point;
use crate::paint::look::Role;
use crate::paint::scheme::{Rgb, mix};

/// A line with more corners than this is drawn with square ones, which is far quicker.
const MAX_ROUND_CORNERS: usize = 300;

impl Painter<'_> {
    pub(super) fn lines(&mut self) {
        let scale = self.scale();
        let jumps = self.corners(Role::Jump);
        self.canvas.stroke(
            &jumps,
            if jumps.len() < 200 { (scale / 10.0).clamp(1.0, 3.0) } else { 1.0 },
            self.theme.rgb(Role::Jump),
        );

        let inside = scale - f64::from(self.view.zoom.wall.0);
        let wanted = (inside * if self.number_size().is_some() { 0.66 } else { 0.5 }).max(2.5);
        // With the same parity as the cell, its edges fall on whole pixels.
        let width = if self.view.zoom.is_cells() {
            inside - 2.0 * ((inside - wanted) / 2.0).round()
        } else {
            wanted
        }
        .max(2.0);
        for role in [Role::Preview, Role::Route, Role::Detour] {
            // Its edge is not as dark as a wall, so that it cannot be taken for a thin one.
            let (lines, edge) =
                (self.corners(role), mix(self.theme.rgb(role), self.theme.rgb(Role::Wall), 0.6));
            for (width, colour) in [(width + 2.0, edge), (width, self.theme.rgb(role))] {
                match lines.iter().map(Vec::len).sum() {
                    ..=MAX_ROUND_CORNERS => self.canvas.stroke(&lines, width, colour),
                    _ => lines
                        .iter()
                        .flat_map(|line| line.windows(2))
                        .for_each(|pair| self.bar(pair[0], pair[1], width, colour)),
                }
            }
            if width >= 6.0 {
                self.arrowheads(role, width);
            }
        }
    }

    /// The places where each line of this role turns or ends.
    fn corners(&self, role: Role) -> Vec<Vec<Place>> {
        let heading =
            |from: Point, to: Point| (to.x.wrapping_sub(from.x), to.y.wrapping_sub(from.y));
        let corners = |points: &[Point]| {
            let turns = points
                .windows(3)
                .filter(|three| heading(three[0], three[1]) != heading(three[1], three[2]));
            let kept =
                points.first().into_iter().chain(turns.map(|three| &three[1])).chain(points.last());
            kept.map(|&point| self.view.middle(point)).collect()
        };
        self.scene
            .lines
            .iter()
            .filter(|line| line.role == role)
            .map(|line| corners(&line.points))
            .collect()
    }

    fn bar(&mut self, from: Place, to: Place, width: f64, colour: Rgb) {
        let span = |one: f64, other: f64| {
            (one.min(other) - width / 2.0 + 0.5).floor() as i64
                ..(one.max(other) + width / 2.0 + 0.5).floor() as i64
        };
        // A slanting bar is a staircase of level ones.
        let steps = (to.0 - from.0).abs().min((to.1 - from.1).abs()).ceil().max(1.0);
        let along = |step: f64| {
            (from.0 + (to.0 - from.0) * step / steps, from.1 + (to.1 - from.1) * step / steps)
        };
        for (one, other) in
            (0..steps as u32).map(f64::from).map(|step| (along(step), along(step + 1.0)))
        {
            self.canvas.fill(span(one.0, other.0), span(one.1, other.1), colour);
        }
    }

    /// They stand between cells, clear of the numbers, and stay put as the line grows.
    fn arrowheads(&mut self, role: Role, width: f64) {
        let gap = self
            .number_size()
            .map(|(size, length)| self.scale() - size * Pen::ADVANCE * length as f64);
        let size = gap.map_or(0.36 * width, |gap| (gap / 2.0 - 3.0).min(0.16 * width));
        let lines = self.scene.lines.iter().filter(|line| line.role == role && size >= 1.4);
        let moves = lines
            .flat_map(|line| line.points.windows(2))
            .filter(|pair| (pair[0].x + pair[0].y) % 3 == 0);
        let arrowheads = moves.map(|pair| {
            let (from, to) = (self.view.middle(pair[0]), self.view.middle(pair[1]));
            let length = (to.0 - from.0).hypot(to.1 - from.1);
            let (dx, dy) = ((to.0 - from.0) * size / length, (to.1 - from.1) * size / length);
            let tip = ((from.0 + to.0 + dx) / 2.0, (from.1 + to.1 + dy) / 2.0);
            let back = |aside: f64| (tip.0 - 1.3 * dx - aside * dy, tip.1 - 1.3 * dy + aside * dx);
            [back(0.9), tip, back(-0.9)]
        });
        self.canvas.triangles(arrowheads, mix(self.theme.rgb(role), self.theme.rgb_on(role), 0.7));
    }
}
