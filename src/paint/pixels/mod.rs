//! A scene in pixels, for terminal graphics, PNG and GIF alike.

mod canvas;
mod font;
mod labels;
mod lines;
mod margins;
mod notes;
mod palette;
mod pins;

pub(crate) use canvas::Canvas;
pub(crate) use font::{Anchor, Pen};
pub(crate) use palette::{Indexed, Palette};

use std::ops::Range;

use super::look::Role;
use super::scene::Scene;
use super::scheme::mix;
use super::{Ink, PaneArea, Stage, Theme, View};
use crate::maze::Direction::{Left, Up};
use crate::maze::Point;
use crate::replay::Wall;

/// What each pass over a pane needs.
struct Painter<'a> {
    canvas: Canvas,
    theme: &'a Theme,
    /// With its origin counted from the canvas's corner.
    view: View,
    /// The pixels that the maze has, inside the rulers.
    frame: (Range<i64>, Range<i64>),
    scene: Scene<'a>,
}

impl Stage<'_> {
    /// The maze and its rulers, the size of `area.picture`.
    pub fn paint_pixels(&self, area: &PaneArea, pane: usize) -> Canvas {
        let (dots, inner, picture) = (area.view.medium.dots(), area.view.area, area.picture);
        let inset = (
            i64::from(inner.x - picture.x) * i64::from(dots.0),
            i64::from(inner.y - picture.y) * i64::from(dots.1),
        );
        let (room, extent) = (area.view.room(), area.view.zoom.extent(area.view.size));
        let mut painter = Painter {
            canvas: Canvas::new(
                u32::from(picture.width) * dots.0,
                u32::from(picture.height) * dots.1,
            ),
            theme: self.theme,
            view: area.view,
            frame: (
                inset.0..inset.0 + room.0.min(extent.0),
                inset.1..inset.1 + room.1.min(extent.1),
            ),
            scene: Scene::of(self, &area.view, pane),
        };
        painter.view.origin = (area.view.origin.0 + inset.0, area.view.origin.1 + inset.1);
        painter.fills();
        painter.cell_edges();
        painter.thin_walls();
        painter.better_ways();
        painter.lines();
        painter.labels();
        painter.surround(&area.view);
        painter.notes();
        painter.pins();
        painter.mouse();
        self.cursor.inspect(|&cell| painter.outline(self.board.grid().point(cell), Role::Cursor));
        if pane + 1 == self.panes.len() && area.view.wants_minimap() {
            painter.minimap(&area.view);
        }
        painter.canvas
    }
}

impl Painter<'_> {
    /// Pixels to a cell.
    fn scale(&self) -> f64 {
        f64::from(self.view.zoom.width) / self.view.zoom.stride
    }

    fn fills(&mut self) {
        let Self { canvas, theme, view, frame, scene } = self;
        // The margin is a wall for a maze that has none, and an edge for one whose walls are as dark as the paper.
        let (wall, side) = (theme.rgb(Role::Wall), i64::from(view.zoom.width));
        let (left, top) = (
            view.origin.0 + i64::from(scene.lattice.columns.start) * side,
            view.origin.1 + i64::from(scene.lattice.rows.start) * side,
        );
        let (right, bottom) = (
            left + scene.lattice.columns.len() as i64 * side,
            top + scene.lattice.rows.len() as i64 * side,
        );
        canvas.fill_around(frame, &(left..right, top..bottom), wall);
        for (looks, y) in scene
            .looks
            .chunks(scene.lattice.columns.len().max(1))
            .zip((top..).step_by(side as usize))
        {
            canvas.fill_squares(left, y..y + side, side, looks, |look| theme.rgb(look));
        }
    }

    /// Faint lines on the floor, so that cells can be counted and written in.
    fn cell_edges(&mut self) {
        let Self { canvas, theme, view, scene, .. } = self;
        let units = scene.lattice.units().zip(&scene.looks).take_while(|_| view.zoom.width >= 12);
        for (unit, &look) in units.filter(|(_, look)| look.role != Role::Wall) {
            let ((across, down), colour) =
                (view.inside(unit), mix(theme.rgb(look), theme.rgb(Role::Wall), 0.12));
            let back = i64::from(view.zoom.wall.0 + 1) / 2;
            let (x, y) = (across.start - back, down.start - back);
            canvas.fill(x..x + 1, y..down.end, colour);
            canvas.fill(x..across.end, y..y + 1, colour);
        }
    }

    /// An unseen wall is dashed, and in a colour of its own.
    fn thin_walls(&mut self) {
        let Self { canvas, theme, view, scene, .. } = self;
        let (thickness, side) = (i64::from(view.zoom.wall.0), i64::from(view.zoom.width));
        let (columns, rows) = (&scene.lattice.columns, &scene.lattice.rows);
        let cells = (rows.start..=rows.end)
            .flat_map(|y| (columns.start..=columns.end).map(move |x| Point::new(x, y)));
        for cell in cells.take_while(|_| thickness > 0) {
            let (x, y) = (
                view.origin.0 + i64::from(cell.x) * side,
                view.origin.1 + i64::from(cell.y) * side,
            );
            for way in [Left, Up] {
                let mut draw = |along: Range<i64>, role| match way {
                    Left => canvas.fill(
                        x..x + thickness,
                        y + along.start..y + along.end,
                        theme.rgb(role),
                    ),
                    _ => canvas.fill(
                        x + along.start..x + along.end,
                        y..y + thickness,
                        theme.rgb(role),
                    ),
                };
                match scene.wall(cell, way) {
                    None => {}
                    Some(Wall::Solid) => draw(0..side + thickness, Role::Wall),
                    // These stop short of the posts, which a solid wall may have drawn.
                    Some(Wall::False) => draw(thickness..side, Role::Fault),
                    Some(Wall::Faint) => draw(thickness..side, Role::Faint),
                    Some(Wall::Unseen) => (thickness + 1..side - 1)
                        .step_by(2 * thickness as usize)
                        .for_each(|dash| draw(dash..(dash + thickness).min(side), Role::Unseen)),
                }
            }
        }
    }

    /// Clears what has spilled over the frame, and draws the rulers there.
    fn surround(&mut self, view: &View) {
        let (theme, (across, down)) = (self.theme, self.frame.clone());
        let edge = mix(theme.rgb(Role::Wall), theme.rgb_of(Ink::Muted), 0.3);
        self.canvas.fill_around(
            &self.frame,
            &(across.start + 1..across.end - 1, down.start + 1..down.end - 1),
            edge,
        );
        self.canvas.fill_around(&self.canvas.bounds(), &self.frame, theme.paper);
        if down.start > 0 {
            self.rulers(view);
        }
    }
}
