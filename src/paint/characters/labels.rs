//! The numbers, arrows and letters in cells, and the cursor around one.

use std::ops::Range;

use ratatui::buffer::Buffer;

use super::Painter;
use super::strokes::Stroke;
use crate::maze::Point;
use crate::mms::Pose;
use crate::paint::look::{Look, Role};
use crate::replay::Labels;

impl Painter<'_> {
    pub(super) fn labels(&self, buffer: &mut Buffer) {
        let zoom = self.view.zoom;
        for unit in self.scene.lattice.units() {
            let Some(look) = self.top_look(unit) else { continue };
            if zoom.height >= 4 {
                self.arrow_to_next(buffer, unit);
            }
            if zoom.height >= 6 && self.sum(buffer, unit, look).is_some() {
                continue;
            }
            let Some(label) = self.label(unit, look) else { continue };
            let ((columns, row), length) = (self.label_place(unit), label.chars().count() as i64);
            // Numbers line up on their last digit until there is room to centre them.
            let (width, is_number) =
                (columns.end - columns.start, label.ends_with(|last: char| last.is_ascii_digit()));
            let indent = if width == 3 && is_number && zoom.height == 2 {
                width - length
            } else {
                (width - length + i64::from(length > 1)).max(0) / 2
            };
            // What the edge of the view would leave of a number is another number.
            let ends = [0, length - 1].map(|place| columns.start + indent + place);
            if is_number && ends.into_iter().any(|column| self.cell(buffer, column, row).is_none())
            {
                continue;
            }
            let behind = self
                .cell(buffer, columns.start + indent, row)
                .filter(|cell| cell.symbol() != " ")
                .map(|cell| cell.bg);
            let is_shared = !self.theme.uses_glyphs() && zoom.height < 4 && behind.is_some();
            let style = match (is_shared, look.role.letter()) {
                (true, None) => continue,
                // A letter that shares its character with a thin wall stands on the wall's colour.
                (true, Some(_))
                    if zoom.wall != (0, 0) && behind == Some(self.theme.fill(Role::Wall)) =>
                {
                    self.theme.style(Role::Wall).fg(self.theme.fill(look))
                }
                _ => self.theme.style(look),
            };
            self.write(
                buffer,
                columns.start + indent,
                row,
                &label,
                if is_number { style } else { style.bold() },
            );
        }
    }

    /// What each wrong turn cost, above its cell's label where there is a row for that. One that would run
    /// into an earlier one is left out, as the two would read as another number.
    pub(super) fn costs(&self, buffer: &mut Buffer) {
        let mut written: Vec<(i64, Range<i64>)> = Vec::new();
        for note in self.scene.notes.iter().filter(|note| note.role == Role::Detour) {
            let ((column, row), area) = (self.view.character_of(note.point), self.view.area);
            let length = note.text.len() as i64;
            let is_shown = self.cell(buffer, column, row).is_some();
            let row = if row > area.y.into() { row - 1 } else { row + 1 };
            let first =
                (column - length / 2).min(i64::from(area.right()) - length).max(area.x.into());
            let touches = |(other_row, other): &(i64, Range<i64>)| {
                *other_row == row && other.start <= first + length && first <= other.end
            };
            if is_shown && !written.iter().any(touches) {
                self.write(buffer, first, row, &note.text, self.theme.style(Role::Detour).bold());
                written.push((row, first..first + length));
                // So would what it leaves of a cell's number.
                for column in first + length.. {
                    let is_digit = |symbol: &str| symbol.starts_with(|c: char| c.is_ascii_digit());
                    match self.cell(buffer, column, row).filter(|cell| is_digit(cell.symbol())) {
                        Some(cell) => cell.set_char(' '),
                        None => break,
                    };
                }
            }
        }
    }

    fn sum(&self, buffer: &mut Buffer, unit: Point, look: Look) -> Option<()> {
        let (columns, row) = self.label_place(unit);
        let (cell, width) = (
            self.scene.grid.floor(unit).ok().filter(|_| look.role.letter().is_none())?,
            columns.end - columns.start,
        );
        self.cell(buffer, columns.start, row)?;
        self.cell(buffer, columns.end - 1, row)?;
        for (text, row) in self.scene.sum(cell, width as usize - 1)?.into_iter().zip(row..) {
            self.write(
                buffer,
                columns.start + (width - text.chars().count() as i64) / 2,
                row,
                &text,
                self.theme.style(look),
            );
        }
        Some(())
    }

    /// Between two large cells of a line, where it hides no number.
    fn arrow_to_next(&self, buffer: &mut Buffer, unit: Point) {
        let Some(stroke @ Stroke { onward: Some(way), role, .. }) =
            self.strokes.get(&self.scene, unit)
        else {
            return;
        };
        let (from, to) =
            (self.view.character_of(unit), self.view.character_of(unit.offset(way.delta())));
        let (column, row) = (
            (from.0 + to.0).div_euclid(2) + i64::from(from.0 != to.0),
            (from.1 + to.1).div_euclid(2),
        );
        self.write(buffer, column, row, &String::from_iter(stroke.arrow()), self.theme.style(role));
    }

    pub(super) fn label(&self, unit: Point, look: Look) -> Option<String> {
        let (scene, zoom) = (&self.scene, self.view.zoom);
        let is_here = |pose: &Pose| zoom.is_cells() && zoom.height > 1 && pose.cell() == unit;
        if let Some(pose) = scene.mouse.filter(is_here) {
            let (nose, room) =
                (pose.heading.pointer(), ((zoom.width - zoom.wall.0) as usize / 2).max(1) - 1);
            let text = look
                .role
                .letter()
                .map(String::from)
                .or_else(|| scene.number(scene.grid.floor(unit).ok()?, room));
            return Some(format!("{nose}{}", text.filter(|_| room > 0).unwrap_or_default()));
        }
        if let Some(letter) = look.role.letter() {
            // A fault's number is what is wrong with it.
            let room = (zoom.width - zoom.wall.0) as usize / 2;
            let cell = scene
                .grid
                .floor(unit)
                .ok()
                .filter(|_| look.role == Role::Fault && zoom.is_cells() && zoom.height > 1);
            return Some(match cell.and_then(|cell| scene.number(cell, room)) {
                Some(number) if number.len() < room => format!("{letter}{number}"),
                Some(number) if !self.theme.uses_glyphs() => number,
                _ => letter.into(),
            });
        }
        let cell = scene.floor(unit).filter(|_| zoom.is_cells())?;
        // A cell of half a row can share only an upright arrow with its neighbour. Where cells are
        // a column and a half wide, every second one has an arrow, which spaces them evenly.
        let has_room = |stroke: &Stroke| match stroke.onward.map(|way| way.delta().0) {
            Some(0) => zoom.height < 4,
            _ => zoom.height == 2 && (zoom.width != 3 || unit.x.is_multiple_of(2)),
        };
        let stroke = self
            .strokes
            .get(scene, unit)
            .filter(|stroke| has_room(stroke) && scene.labels != Labels::Parent);
        let arrow = stroke.and_then(|stroke| stroke.arrow()).map(String::from);
        if zoom.height == 1 {
            return arrow;
        }
        // A number leaves a gap before the next, unless a thin wall does.
        let (inside, room) =
            ((zoom.width - zoom.wall.0) as usize / 2, (zoom.width as usize - 1) / 2);
        let score = |point| {
            let notes = scene.notes.iter().rev().filter(|note| note.role == Role::Named);
            notes
                .filter(|note| note.point == point)
                .map(|note| &note.text)
                .find(|text| !text.is_empty())
        };
        if let Some(score) = score(unit).filter(|_| look.role == Role::Named) {
            return Some(score.clone()).filter(|text| text.len() <= inside && inside > 1);
        }
        // A score that fills its cell would run on from this cell's number.
        if score(unit.offset((1, 0))).is_some_and(|score| score.len() == inside) {
            return arrow;
        }
        let keeps_glyph = self.theme.uses_glyphs() && look.role != Role::Visited;
        let room = if keeps_glyph || arrow.is_some() { room.min(inside.max(1) - 1) } else { room };
        let text = (scene.symbol(cell).map(String::from))
            .or_else(|| scene.number(cell, room))
            .or_else(|| scene.cost(cell).filter(|_| look.role == Role::Floor && inside >= 2));
        match (arrow, text) {
            (Some(arrow), Some(text)) if text.chars().count() < inside => Some(arrow + &text),
            (arrow, text) => text.or(arrow),
        }
    }

    /// A box round a large cell. A small one gets brackets, placed so that they hide no number.
    pub(super) fn cursor(&self, buffer: &mut Buffer, point: Point) {
        let unit = self.scene.lattice.unit_of(point);
        let ((columns, row), style) =
            (self.label_place(unit), self.theme.style(Role::Cursor).bold());
        let width = columns.end - columns.start;
        let mut is_free = |column| {
            width >= 3
                && self
                    .cell(buffer, column, row)
                    .is_some_and(|cell| !cell.symbol().starts_with(char::is_alphanumeric))
        };
        let left = columns.start - i64::from(!is_free(columns.start));
        let right = columns.end - i64::from(is_free(columns.end - 1));
        let reach =
            i64::from(self.view.zoom.height >= 4).max((i64::from(self.view.zoom.height) - 2) / 4);
        for offset in -reach..=reach {
            let [first, level, last] = match offset {
                _ if reach == 0 => ["[", "", "]"],
                _ if offset == -reach => ["┏", "━", "┓"],
                _ if offset == reach => ["┗", "━", "┛"],
                _ => ["┃", "", "┃"],
            };
            let pen = if reach == 0 {
                style
            } else {
                self.theme.style(Role::Wall).fg(self.theme.fill(Role::Cursor)).bold()
            };
            self.write(
                buffer,
                left,
                row + offset,
                &(first.to_owned() + &level.repeat((right - left) as usize)),
                pen,
            );
            self.write(buffer, right, row + offset, last, pen);
        }
    }
}
