//! The maze with `$` on a route.

use std::io::{self, Write};

use crate::check::Spot;
use crate::maze::{Cell, Maze, Point};
use crate::read::{Bounds, Document, sketch};

/// How much of a large maze is shown around a cell that is pointed at.
const WINDOW: Point = Point::new(70, 30);

/// In the file's own symbols.
pub(crate) fn picture(out: &mut impl Write, document: &Document, route: &[Cell]) -> io::Result<()> {
    let mut drawing = document.drawing().into_owned();
    drawing.trace(&document.maze, route.iter().copied());
    drawing.write(out)
}

/// In a form that reads back as the same maze.
pub(crate) fn maze(out: &mut impl Write, maze: &Maze) -> io::Result<()> {
    sketch(maze).write(out)
}

/// A picture with `!` on one cell, and an arrow at the end of its row.
pub(crate) fn pointing(
    out: &mut impl Write,
    document: &Document,
    route: &[Cell],
    cell: Spot,
) -> io::Result<()> {
    let mut drawing = document.drawing().into_owned();
    drawing.trace(&document.maze, route.iter().copied());
    let spot = drawing.spot(cell.nearest_within(document.maze.grid().size()));
    let pen = drawing.pen('!');
    drawing.symbols.set(spot, pen);

    let last = drawing.symbols.size().last();
    let begin =
        |at: u32, span: u32, last: u32| at.saturating_sub(span / 2).min(last.saturating_sub(span));
    let first = Point::new(begin(spot.x, WINDOW.x, last.x), begin(spot.y, WINDOW.y, last.y));
    let window =
        Bounds { first, last: Point::new(first.x + WINDOW.x, first.y + WINDOW.y).min(last) };
    drawing.symbols = drawing.symbols.crop(window);
    let mut text = Vec::new();
    drawing.write(&mut text)?;
    for (line, y) in String::from_utf8_lossy(&text).lines().zip(first.y..) {
        writeln!(out, "{line}{}", if y == spot.y { "  <- !" } else { "" })?;
    }
    Ok(())
}
