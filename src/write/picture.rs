//! The maze with `$` on a route.

use std::io::{self, Write};

use super::Drawing;
use crate::maze::{Cell, Point};
use crate::read::{Bounds, Document};

/// How much of a large maze is shown around a cell that is pointed at.
const WINDOW: Point = Point::new(70, 30);

/// In the file's own symbols.
pub(crate) fn picture(out: &mut impl Write, document: &Document, route: &[Cell]) -> io::Result<()> {
    let mut drawing = Drawing::of(document);
    drawing.trace(&document.maze, route);
    drawing.write(out)
}

/// A picture with `!` on one cell, and an arrow at the end of its row.
pub(crate) fn pointing(
    out: &mut impl Write,
    document: &Document,
    route: &[Cell],
    cell: Point,
) -> io::Result<()> {
    let mut drawing = Drawing::of(document);
    drawing.trace(&document.maze, route);
    let (spot, pen) = (drawing.layout.spot(cell), drawing.pen('!'));
    let symbols = &mut drawing.layout.symbols;
    symbols.set(spot, pen);

    let last = symbols.size().last();
    let begin =
        |at: u32, span: u32, last: u32| at.saturating_sub(span / 2).min(last.saturating_sub(span));
    let first = Point::new(begin(spot.x, WINDOW.x, last.x), begin(spot.y, WINDOW.y, last.y));
    *symbols = symbols
        .crop(Bounds { first, last: Point::new(first.x + WINDOW.x, first.y + WINDOW.y).min(last) });
    let mut text = Vec::new();
    drawing.write(&mut text)?;
    for (line, y) in String::from_utf8_lossy(&text).lines().zip(first.y..) {
        writeln!(out, "{line}{}", if y == spot.y { "  <- !" } else { "" })?;
    }
    Ok(())
}
