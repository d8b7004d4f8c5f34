//! Solid colour, with block glyphs where two colours share a character.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

use super::strokes::Stroke;
use super::{Painter, Slot};
use crate::maze::Direction::{Down, Left, Right, Up};
use crate::maze::Point;
use crate::paint::look::{Look, Role};

/// By the dots that are set: top left is 1, top right 2, bottom left 4 and bottom right 8.
const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];

impl Painter<'_> {
    pub(super) fn blocks(&self, buffer: &mut Buffer) {
        let is_split = self.view.zoom.width % 2 == 1
            || self.view.zoom.wall.0 == 1
            || self.view.zoom.height >= 4;
        for (at, [left, right], rows) in self.characters() {
            let [top, bottom] = rows.map(|row| {
                let first = self.dot(left, row);
                [first, if is_split { self.dot(right, row) } else { first }]
            });
            self.merge(&mut buffer[at], [top[0], top[1], bottom[0], bottom[1]]);
        }
    }

    /// A character has two colours. Walls and the outside of the maze keep their dots, and the
    /// latest role takes the others.
    fn merge(&self, cell: &mut Cell, dots: [Option<Look>; 4]) {
        let colour = |dot: Option<Look>| dot.map_or(Color::Reset, |look| self.theme.fill(look));
        let role = |dot: &Option<Look>| dot.map(|look| look.role);
        let back = dots.into_iter().min_by_key(role).flatten();
        let front = dots.into_iter().filter(|&dot| dot != back).max_by_key(role);
        let Some(front) = front.filter(|&front| colour(front) != colour(back)) else {
            cell.set_bg(colour(back));
            return;
        };
        let mask = (0..4).filter(|&dot| dots[dot] != back).map(|dot| 1 << dot).sum::<usize>();
        cell.set_char(QUADRANTS[mask]).set_fg(colour(front)).set_bg(colour(back));
    }

    fn dot(&self, x: Slot, y: Slot) -> Option<Look> {
        let (scene, zoom) = (&self.scene, self.view.zoom);
        if zoom.is_ruled() {
            return Some(
                self.top_look(Point::new(x.unit, y.unit.wrapping_sub(1)))
                    .unwrap_or(Role::Wall.into()),
            );
        }
        let unit = Point::new(x.unit, y.unit);
        let (left, above) = (unit.offset(Left.delta()), unit.offset(Up.delta()));
        let (sides, beside): (&[_], &[_]) = match (x.offset < zoom.wall.0, y.offset < zoom.wall.1) {
            (false, false) => (&[], &[]),
            (true, false) => (&[(unit, Left)], &[left]),
            (false, true) => (&[(unit, Up)], &[above]),
            (true, true) => (
                &[(unit, Left), (unit, Up), (above, Left), (left, Up)],
                &[left, above, above.offset(Left.delta())],
            ),
        };
        let wall = sides.iter().filter_map(|&(cell, way)| scene.wall(cell, way)).map(Role::from);
        if let Some(role) = wall.min() {
            return Some(role.into());
        }
        let own = scene.look(unit)?;
        let stroke = self.strokes.get(scene, unit).filter(|&stroke| self.is_on(stroke, x, y));
        match stroke.filter(|stroke| stroke.role > own.role || !beside.is_empty()) {
            Some(stroke) => Some(stroke.role.into()),
            // An opening takes the plainest of the fills around it.
            None => beside
                .iter()
                .filter_map(|&unit| scene.look(unit))
                .chain([own])
                .min_by_key(|look| look.role),
        }
    }

    /// A line fills a small cell. In a large one it is a band through the label, out to its links.
    fn is_on(&self, stroke: Stroke, x: Slot, y: Slot) -> bool {
        let zoom = self.view.zoom;
        let band = |wall: u32, size: u32, half: u32| match zoom.height {
            4.. => (size + wall).div_ceil(2) - half..(size + wall).div_ceil(2) + half,
            _ => wall..size,
        };
        let (across, down) = (band(zoom.wall.0, zoom.width, 2), band(zoom.wall.1, zoom.height, 1));
        match (across.contains(&x.offset), down.contains(&y.offset)) {
            (true, true) => true,
            _ if zoom.height >= 4 && self.is_on_diagonal(stroke, x, y) => true,
            (false, true) => stroke.links.has(if x.offset < across.start { Left } else { Right }),
            (true, false) => stroke.links.has(if y.offset < down.start { Up } else { Down }),
            (false, false) => false,
        }
    }

    /// Whether a dot lies between the middle of its cell and a corner that the line leaves by.
    fn is_on_diagonal(&self, stroke: Stroke, x: Slot, y: Slot) -> bool {
        let zoom = self.view.zoom;
        // Each is from -1 at one edge to 1 at the other.
        let [across, down] = [(x, zoom.width), (y, zoom.height)]
            .map(|(slot, size)| f64::from(2 * slot.offset + 1) / f64::from(size) - 1.0);
        let corner = (across.signum() as i32, down.signum() as i32);
        (across.abs() - down.abs()).abs() <= 2.0 / f64::from(zoom.height)
            && stroke.links.iter().any(|way| way.delta() == corner)
    }

    /// A unit's fill, or the line through it.
    pub(super) fn top_look(&self, unit: Point) -> Option<Look> {
        let mut look = self.scene.look(unit)?;
        self.strokes.get(&self.scene, unit).inspect(|stroke| look.cover(stroke.role));
        Some(look)
    }
}
