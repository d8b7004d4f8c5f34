//! Clicks, drags and the wheel.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::{App, Mode};
use crate::maze::{Direction, Point, Walls};
use crate::replay;
use crate::tui::editor::{Brush, Change, Handle};
use crate::tui::layout::Layout;

/// What a held button is doing.
#[derive(Clone, Copy, Debug)]
pub(super) enum Drag {
    Timeline,
    /// It is a click on this pane unless the pointer moves.
    Press(usize, Position),
    Pan(Position),
    End(usize, Handle),
    /// With where the brush last was, in cells.
    Paint(usize, Brush, (f64, f64)),
}

impl App {
    pub(super) fn point(&mut self, event: MouseEvent) {
        let (layout, at) = (Layout::of(self), Position::new(event.column, event.row));
        match (event.kind, layout.pane_at(at)) {
            (MouseEventKind::ScrollUp, Some(pane)) => self.zoom_at(pane, at, true),
            (MouseEventKind::ScrollDown, Some(pane)) => self.zoom_at(pane, at, false),
            (MouseEventKind::Down(button), pane) => {
                self.history.end_stroke();
                self.notice = None;
                self.drag = match pane {
                    Some(pane) => Some(self.grab(pane, at, button)),
                    None => layout.timeline.area.contains(at).then_some(Drag::Timeline),
                };
                if let Some(Drag::Timeline) = self.drag {
                    self.drag_to(at, &layout);
                }
            }
            (MouseEventKind::Drag(_), _) => self.drag_to(at, &layout),
            (MouseEventKind::Up(_), _) => {
                if let Some(Drag::Press(pane, at)) = self.drag.take() {
                    (self.cursor, self.focus) =
                        (self.maze.grid().size().cell(self.cell_under(pane, at)), pane);
                }
            }
            _ => {}
        }
    }

    fn cell_under(&self, pane: usize, at: Position) -> Point {
        let view = self.view(pane);
        view.cell_near(view.locate(at))
    }

    fn grab(&mut self, pane: usize, at: Position, button: MouseButton) -> Drag {
        let (Mode::Editing(brush), MouseButton::Left | MouseButton::Right) = (self.mode, button)
        else {
            return Drag::Press(pane, at);
        };
        let (view, size) = (self.view(pane), self.maze.grid().size());
        let place = view.locate(at);
        let is_held = |&cell: &_| view.is_at(size.point(cell), at) && button == MouseButton::Left;
        if self.maze.start().as_ref().is_some_and(is_held) {
            return Drag::End(pane, Handle::Start);
        }
        if let Some(goal) = self.maze.goals().iter().copied().find(is_held) {
            return Drag::End(pane, Handle::Goal(goal));
        }
        let brush = if button == MouseButton::Right { Brush::Eraser } else { brush };
        self.paint_nearest(place, brush);
        Drag::Paint(pane, brush, place)
    }

    fn drag_to(&mut self, at: Position, layout: &Layout) {
        match self.drag {
            Some(Drag::Timeline) => self.seek(replay::Position::at(layout.timeline.count_at(at.x))),
            Some(Drag::Press(_, from) | Drag::Pan(from)) if from != at => {
                self.scroll(
                    i32::from(from.x) - i32::from(at.x),
                    i32::from(from.y) - i32::from(at.y),
                );
                self.drag = Some(Drag::Pan(at));
            }
            Some(Drag::End(pane, handle)) => {
                let point = self.cell_under(pane, at);
                let Some(change) = Change::of_end(&self.maze, handle, point) else { return };
                self.cursor = self.maze.grid().size().cell(point);
                self.drag = Some(Drag::End(
                    pane,
                    self.cursor.filter(|_| handle != Handle::Start).map_or(handle, Handle::Goal),
                ));
                self.apply(Some(change));
            }
            Some(Drag::Paint(pane, brush, from)) => {
                let to = self.view(pane).locate(at);
                self.paint_between(from, to, brush);
                self.drag = Some(Drag::Paint(pane, brush, to));
            }
            _ => {}
        }
    }

    /// Paints the cell at a place, or the thin wall that is closest to it.
    fn paint_nearest(&mut self, (x, y): (f64, f64), brush: Brush) {
        if x < 0.0 || y < 0.0 {
            return;
        }
        let cell = Point::new(x as u32, y as u32);
        self.cursor = self.maze.grid().size().cell(cell).or(self.cursor);
        self.apply(match self.maze.grid().walls() {
            Walls::Blocks => Change::of_cell(&self.maze, cell, brush),
            Walls::Thin if off_line(x) < off_line(y) => Change::of_side(
                &self.maze,
                Point::new(x.round() as u32, cell.y),
                Direction::Left,
                brush,
            ),
            Walls::Thin => Change::of_side(
                &self.maze,
                Point::new(cell.x, y.round() as u32),
                Direction::Up,
                brush,
            ),
        });
    }

    /// A fast drag reports few positions. Filling in one axis at a time leaves no gap, not even a diagonal one.
    fn paint_between(&mut self, from: (f64, f64), to: (f64, f64), brush: Brush) {
        const NEAR: f64 = 0.26;
        let pieces = (4.0 * (to.0 - from.0).abs().max((to.1 - from.1).abs())).ceil() as u32;
        let along = |piece: u32| {
            let share = f64::from(piece) / f64::from(pieces);
            (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
        };
        for (x, y) in
            (1..=pieces).flat_map(|piece| [(along(piece).0, along(piece - 1).1), along(piece)])
        {
            // Near a post, or in the middle of a cell, it is not clear which wall is meant.
            if self.maze.grid().walls() == Walls::Blocks
                || (off_line(x) < NEAR) != (off_line(y) < NEAR)
            {
                self.paint_nearest((x, y), brush);
            }
        }
    }
}

/// How far a coordinate is from the nearest line between cells.
fn off_line(coordinate: f64) -> f64 {
    (coordinate - coordinate.round()).abs()
}
