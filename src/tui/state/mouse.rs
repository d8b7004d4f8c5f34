//! What clicks, drags and the wheel mean.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::{Brush, Change, Handle, ZoomTo};
use crate::maze::{Direction, Maze, Point, Walls};
use crate::paint::View;
use crate::tui::layout::Layout;

/// A place in the maze, in cells. Thin walls lie on whole numbers.
type Place = (f64, f64);

pub enum Gesture {
    Zoom {
        pane: usize,
        at: Position,
        to: ZoomTo,
    },
    /// Moves the view by so many columns and rows.
    Scroll(i32, i32),
    /// Holds the timeline at a column.
    Scrub(u16),
    Click {
        pane: usize,
        cell: Point,
    },
    Edit {
        changes: Vec<Change>,
        cursor: Point,
    },
}

/// What the held button is doing.
#[derive(Clone, Copy, Debug, Default)]
pub enum Mouse {
    #[default]
    Idle,
    Scrubbing,
    /// It is a click on this pane unless the pointer moves.
    Pressed(usize, Position),
    Panning(Position),
    MovingEnd(usize, Handle),
    /// With where the brush last was.
    Painting(usize, Brush, Place),
}

impl Mouse {
    /// `brush` is given while editing.
    pub fn take(
        &mut self,
        event: MouseEvent,
        layout: &Layout,
        maze: &Maze,
        brush: Option<Brush>,
    ) -> Option<Gesture> {
        let at = Position::new(event.column, event.row);
        let view = |pane: usize| &layout.panes.panes[pane].view;
        let cell_under = |pane, at| view(pane).cell_near(view(pane).locate(at));
        match (event.kind, layout.pane_at(at), *self) {
            (MouseEventKind::ScrollUp, Some(pane), _) => {
                Some(Gesture::Zoom { pane, at, to: ZoomTo::Nearer })
            }
            (MouseEventKind::ScrollDown, Some(pane), _) => {
                Some(Gesture::Zoom { pane, at, to: ZoomTo::Further })
            }
            (MouseEventKind::Down(button), Some(pane), _) => {
                *self = Self::grab(pane, view(pane), at, maze, brush, button);
                let Self::Painting(_, brush, place) = *self else { return None };
                paint([place], maze, brush)
            }
            (MouseEventKind::Down(_), None, _) => {
                *self = if layout.transport.contains(at) { Self::Scrubbing } else { Self::Idle };
                matches!(self, Self::Scrubbing).then_some(Gesture::Scrub(at.x))
            }
            (MouseEventKind::Drag(_), _, Self::Scrubbing) => Some(Gesture::Scrub(at.x)),
            (MouseEventKind::Drag(_), _, Self::Pressed(_, from) | Self::Panning(from))
                if from != at =>
            {
                *self = Self::Panning(at);
                Some(Gesture::Scroll(
                    i32::from(from.x) - i32::from(at.x),
                    i32::from(from.y) - i32::from(at.y),
                ))
            }
            (MouseEventKind::Drag(_), _, Self::MovingEnd(pane, handle)) => {
                let cursor = cell_under(pane, at);
                let change = Change::of_end(maze, handle, cursor)?;
                if handle != Handle::Start {
                    *self = Self::MovingEnd(pane, Handle::Goal(maze.grid().size().cell(cursor)?));
                }
                Some(Gesture::Edit { changes: vec![change], cursor })
            }
            (MouseEventKind::Drag(_), _, Self::Painting(pane, brush, from)) => {
                let to = view(pane).locate(at);
                *self = Self::Painting(pane, brush, to);
                paint(stroke(from, to, maze.grid().walls()), maze, brush)
            }
            (MouseEventKind::Up(_), ..) => match std::mem::take(self) {
                Self::Pressed(pane, at) => {
                    Some(Gesture::Click { pane, cell: cell_under(pane, at) })
                }
                _ => None,
            },
            _ => None,
        }
    }

    fn grab(
        pane: usize,
        view: &View,
        at: Position,
        maze: &Maze,
        brush: Option<Brush>,
        button: MouseButton,
    ) -> Self {
        let (place, size) = (view.locate(at), maze.grid().size());
        // In an overview one character shows a few squares of cells, so look all round the pointer.
        let (near, reach) = (view.cell_near(place), view.scale().1.ceil() as i32);
        let around =
            (-reach..=reach).flat_map(|dy| (-reach..=reach).map(move |dx| near.offset((dx, dy))));
        let mut ends =
            around.filter_map(|point| size.cell(point)).filter(|&cell| maze.is_end(cell));
        match (brush, button) {
            (None, _) | (_, MouseButton::Middle) => Self::Pressed(pane, at),
            (Some(_), MouseButton::Right) => Self::Painting(pane, Brush::Eraser, place),
            (Some(brush), MouseButton::Left) => {
                match ends.find(|&end| view.is_at(size.point(end), at)) {
                    Some(end) if maze.start() == Some(end) => Self::MovingEnd(pane, Handle::Start),
                    Some(goal) => Self::MovingEnd(pane, Handle::Goal(goal)),
                    None => Self::Painting(pane, brush, place),
                }
            }
        }
    }
}

/// Paints the cell at each place, or the thin wall that is closest to it.
fn paint(places: impl IntoIterator<Item = Place>, maze: &Maze, brush: Brush) -> Option<Gesture> {
    let (mut changes, mut cursor) = (Vec::new(), None);
    for (x, y) in places.into_iter().filter(|&(x, y)| x >= 0.0 && y >= 0.0) {
        let cell = *cursor.insert(Point::new(x as u32, y as u32));
        changes.extend(match maze.grid().walls() {
            Walls::Blocks => Change::of_cell(maze, cell, brush),
            Walls::Thin if off_line(x) < off_line(y) => {
                Change::of_side(maze, Point::new(x.round() as u32, cell.y), Direction::Left, brush)
            }
            Walls::Thin => {
                Change::of_side(maze, Point::new(cell.x, y.round() as u32), Direction::Up, brush)
            }
        });
    }
    changes.dedup();
    Some(Gesture::Edit { changes, cursor: cursor? })
}

/// A fast drag reports few places. Filling in one axis at a time leaves no gap, not even a diagonal one.
fn stroke(from: Place, to: Place, walls: Walls) -> impl Iterator<Item = Place> {
    const NEAR: f64 = 0.26;
    let pieces = (4.0 * (to.0 - from.0).abs().max((to.1 - from.1).abs())).ceil() as u32;
    let along = move |piece: u32| {
        let share = f64::from(piece) / f64::from(pieces);
        (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
    };
    let places =
        (1..=pieces).flat_map(move |piece| [(along(piece).0, along(piece - 1).1), along(piece)]);
    // Near a post, or in the middle of a cell, it is not clear which wall is meant.
    places.filter(move |&(x, y)| {
        walls == Walls::Blocks || (off_line(x) < NEAR) != (off_line(y) < NEAR)
    })
}

/// How far a coordinate is from the nearest line between cells.
fn off_line(coordinate: f64) -> f64 {
    (coordinate - coordinate.round()).abs()
}
