//! What stands on top of all else: the head, the lettered pins and the cursor.

use super::canvas::Place;
use super::{Anchor, Painter, Pen};
use crate::maze::Point;
use crate::mms::Pose;
use crate::paint::look::Role;
use crate::replay::Labels;

impl Painter<'_> {
    /// The middle of a cell, if that is inside the frame.
    pub(super) fn shown(&self, cell: Point) -> Option<Place> {
        Some(self.view.middle(cell)).filter(|&(x, y)| {
            self.frame.0.contains(&(x.floor() as i64)) && self.frame.1.contains(&(y.floor() as i64))
        })
    }

    pub(super) fn pins(&mut self) {
        let (scale, theme) = (self.scale(), self.theme);
        let radius = (0.42 * scale).clamp(7.0, 26.0);
        if let Some(head) = self.scene.head
            && let Some(middle) = self.shown(self.scene.grid.point(head.cell))
        {
            if scale < 6.0 {
                self.badge(middle, 3.5, Role::Fresh);
            } else if let Some((dx, dy)) = head.heading.map(|way| way.delta())
                && self.scene.mouse.is_none()
                // An arrow or a sum leaves no room for it.
                && self.scene.labels != Labels::Parent
                && self.scene.sum(head.cell, usize::MAX).is_none()
            {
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
            let Some(middle) = self.shown(point) else { continue };
            // A fault's number is what is wrong with it, and a disc would hide that.
            if role == Role::Fault && self.number_size().is_some() {
                self.outline(point, role);
                continue;
            }
            let middle = self.badge(middle, radius, role);
            pen.write(
                &mut self.canvas,
                &String::from_iter(role.letter()),
                middle,
                Anchor::Middle,
                theme.rgb_on(role),
            );
        }
    }

    /// An arrowhead, where the mouse is to half a cell.
    pub(super) fn mouse(&mut self) {
        let scale = self.scale();
        let Some(pose) = self.scene.mouse.filter(|_| scale >= 6.0) else { return };
        let Some((x, y)) = self.shown(pose.cell()) else { return };
        let middle = Pose::in_cell(pose.cell(), pose.heading).place;
        let offset = |own: u32, middle: u32| (f64::from(own) - f64::from(middle)) * scale / 2.0;
        let (x, y) = (x + offset(pose.place.x, middle.x), y + offset(pose.place.y, middle.y));
        let (dx, dy) = pose.heading.delta();
        let unit = scale.max(14.0) / f64::from(dx).hypot(dy.into());
        let (dx, dy) = (f64::from(dx) * unit, f64::from(dy) * unit);
        let at =
            |along: f64, aside: f64| (x + along * dx - aside * dy, y + along * dy + aside * dx);
        let [nose, left, tail, right] =
            [at(0.32, 0.0), at(-0.26, -0.25), at(-0.12, 0.0), at(-0.26, 0.25)];
        self.canvas.stroke(
            [[nose, left, tail, right, nose]],
            (scale / 8.0).max(2.0),
            self.theme.rgb(Role::Fresh),
        );
        self.canvas.triangles([[nose, left, right]], self.theme.rgb(Role::Fresh));
        self.canvas
            .triangles([[nose, left, tail], [nose, tail, right]], self.theme.rgb(Role::Wall));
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
    pub(super) fn outline(&mut self, cell: Point, role: Role) {
        // It stays clear of thin walls, which may be being edited.
        let inset = if self.view.zoom.wall.0 > 0 {
            f64::from(self.view.zoom.wall.0) / 2.0 + 4.0
        } else {
            0.0
        };
        let (Some((x, y)), half) = (self.shown(cell), (self.scale() / 2.0 - inset).max(4.0)) else {
            return;
        };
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
            self.theme.rgb(role),
        );
    }
}
