//! Where the view is: rulers along its edges, and a small map when it does not show the whole maze.

use super::{Anchor, Painter, Pen};
use crate::maze::Point;
use crate::paint::look::Role;
use crate::paint::{Ink, View};
use crate::replay::{Patch, Window};

impl Painter<'_> {
    pub(super) fn rulers(&mut self, view: &View) {
        let ((across, down), colour) = (self.frame.clone(), self.theme.rgb_of(Ink::Muted));
        let size = (f64::from(view.medium.dots().0) * 1.15).max(8.0);
        let mut pen = Pen::regular(size);
        let (columns, rows) =
            view.ticks((pen.width(&view.size.width().to_string()) + 2.5 * size, 3.0 * size));
        for x in columns {
            let (text, middle) = (x.to_string(), self.view.middle(Point::new(x, 0)).0);
            if middle > across.start as f64
                && middle + pen.width(&text) / 2.0 < self.canvas.width() as f64
            {
                pen.write(
                    &mut self.canvas,
                    &text,
                    (middle, down.start as f64 - 0.8 * size),
                    Anchor::Middle,
                    colour,
                );
            }
        }
        for y in rows {
            let middle = self.view.middle(Point::new(0, y)).1;
            if middle > down.start as f64 && middle + size / 2.0 < self.canvas.height() as f64 {
                pen.write(
                    &mut self.canvas,
                    &y.to_string(),
                    (across.start as f64 - 4.0, middle),
                    Anchor::Right,
                    colour,
                );
            }
        }
    }

    pub(super) fn minimap(&mut self, view: &View) {
        let (size, Window { first, last, .. }, (across, down)) =
            (view.size, view.window(), self.frame.clone());
        let longest = ((across.end - across.start).min(down.end - down.start) / 6) as f64;
        let pixels = |cells: u32| {
            (f64::from(cells) * longest / f64::from(size.width().max(size.height()))) as i64
        };
        let (left, top) = (across.end - 12 - pixels(size.width()), down.start + 10);
        let part = |first: Point, last: Point, rim: i64| {
            (
                left + pixels(first.x) - rim..left + pixels(last.x) + 2 + rim,
                top + pixels(first.y) - rim..top + pixels(last.y) + 2 + rim,
            )
        };
        let whole = |rim| part(Point::default(), size.last(), rim);
        let ((columns, rows), (across, down)) = (whole(0), whole(2));
        self.canvas.fill(across, down, self.theme.rgb(Role::Wall));
        let cells = |pixels: i64| {
            (pixels as f64 * f64::from(size.width().max(size.height())) / longest) as u32
        };
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))) {
            let floor =
                Patch::of_cell(self.scene.grid, Point::new(cells(x - left), cells(y - top))).floor;
            self.canvas.blend(x, y, self.theme.rgb(Role::Shared), floor);
        }
        self.canvas.fill_around(
            &part(first, last, 1),
            &part(first, last, -1),
            self.theme.rgb(Role::Cursor),
        );
    }
}
