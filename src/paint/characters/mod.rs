//! A scene in characters.

mod blocks;
mod glyphs;
mod graph;
mod labels;
mod margins;
mod ruled;
mod strokes;

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::Style;

use super::scene::Scene;
use super::{Detail, Medium, PaneArea, Stage, Theme, View};
use crate::maze::Point;
use strokes::Strokes;

/// What each pass over a pane needs.
struct Painter<'a> {
    theme: &'a Theme,
    view: &'a View,
    scene: Scene<'a>,
    strokes: Strokes,
}

/// Where a dot falls along one axis of the maze.
#[derive(Clone, Copy)]
struct Slot {
    /// In the margin, it is a unit that no scene has.
    unit: u32,
    offset: u32,
}

impl Stage<'_> {
    pub fn paint_characters(&self, buffer: &mut Buffer, area: &PaneArea, pane: usize) {
        let (view, mut scene) = (&area.view, Scene::of(self, &area.view, pane));
        let strokes = Strokes::of(&mut scene);
        let painter = Painter { theme: self.theme, view, scene, strokes };
        if view.medium == Medium::Graph && view.detail > Detail::Overview {
            painter.graph(buffer);
        } else {
            if !self.theme.uses_glyphs() {
                painter.blocks(buffer)
            } else {
                painter.glyphs(buffer)
            }
            painter.labels(buffer);
            if view.zoom.is_ruled() {
                painter.rules(buffer);
            }
        }
        painter.costs(buffer);
        if let Some(cursor) = self.cursor {
            painter.cursor(buffer, self.board.grid().point(cursor));
        }
        painter.rulers(buffer, area.picture);
        if pane + 1 == self.panes.len() {
            painter.minimap(buffer);
        }
    }
}

impl Painter<'_> {
    /// Each character of the view, with the slots of its two columns and two rows of dots.
    fn characters(&self) -> impl Iterator<Item = (Position, [Slot; 2], [Slot; 2])> {
        let View { area, zoom, origin, .. } = *self.view;
        let slots = |character: u16, origin: i64, unit: u32| {
            [0, 1].map(|half| 2 * i64::from(character) + half - origin).map(|dot| Slot {
                unit: dot.div_euclid(unit.into()) as u32,
                offset: dot.rem_euclid(unit.into()) as u32,
            })
        };
        let columns: Vec<_> =
            (0..area.width).map(|column| slots(column, origin.0, zoom.width)).collect();
        let rows: Vec<_> = (0..area.height).map(|row| slots(row, origin.1, zoom.height)).collect();
        area.positions().map(move |at| {
            (at, columns[usize::from(at.x - area.x)], rows[usize::from(at.y - area.y)])
        })
    }

    /// The whole characters inside a unit's walls, and the row for its label. They may be off the screen.
    fn label_place(&self, unit: Point) -> (Range<i64>, i64) {
        let ((across, down), area) = (self.view.inside(unit), self.view.area);
        let column = |dot: i64| i64::from(area.x) + dot.div_euclid(2);
        let first = column(across.start + 1).min(column(across.end - 1));
        (
            first..column(across.end).max(first + 1),
            i64::from(area.y) + ((down.start + down.end - 1) / 2).div_euclid(2),
        )
    }

    /// The character there, if it is inside the view.
    fn cell<'b>(&self, buffer: &'b mut Buffer, column: i64, row: i64) -> Option<&'b mut Cell> {
        let at = Position::new(column.try_into().ok()?, row.try_into().ok()?);
        buffer.cell_mut(at).filter(|_| self.view.area.contains(at))
    }

    fn write(&self, buffer: &mut Buffer, column: i64, row: i64, text: &str, style: Style) {
        for (column, symbol) in (column..).zip(text.chars()) {
            self.cell(buffer, column, row).map(|cell| cell.set_char(symbol).set_style(style));
        }
    }
}
