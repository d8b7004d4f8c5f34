//! Grids with one symbol a cell: the exam's format, contest inputs, Pacman layouts and matrices.

use super::ends::{Ends, block_gaps};
use super::header::{Header, reject_stray_numbers};
use super::legend::{Kind, Legend};
use super::symbols::Bounds;
use super::{Document, Drawing, Options, ReadError, Sheet, Symbols, condense, margins};
use crate::maze::{Maze, Point};
use crate::search::cheapest_route;

pub(super) fn read(sheet: Sheet, options: &Options) -> Result<Document, ReadError> {
    let (header, sheet) = Header::split(sheet)?;
    if let Some(header) = header.as_ref().filter(|_| sheet.body.is_empty()) {
        return Err(header.disagrees(0, 0));
    }
    let condensed = condense(sheet)?;
    if condensed.is_none() && header.is_none() {
        reject_stray_numbers(sheet)?;
    }
    let separator = condensed.as_ref().map(|&(separator, _)| separator);
    let sheet = condensed.as_ref().map_or(sheet, |(_, text)| Sheet::bare(text, sheet.first_line));
    let whole = Symbols::of(sheet)?;
    let legend = Legend::of(&whole, sheet, options)?;
    let format = match legend.kind {
        Kind::Pacman => "pacman",
        Kind::Matrix => "matrix",
        Kind::Digits => "digits",
        Kind::Plain if header.is_some() => "contest",
        Kind::Plain => "characters",
    };
    let build = |symbols: &Symbols| {
        let mut document = Document::new(Maze::new(legend.grid(symbols)), format);
        let mut ends = Ends::marked(symbols, &legend.markers);
        if let Some(header) = header.as_ref().filter(|header| !header.ends.is_empty()) {
            ends = ends.or(header.ends.clone());
        } else if legend.kind == Kind::Digits && options.wall.is_none() && ends.is_empty() {
            ends = Ends::between(Point::default(), symbols.size().last());
        } else if ends.is_empty() {
            ends = Ends::at_gaps(&block_gaps(document.maze.grid()), options, &mut document);
        }
        ends.place(options, &mut document).map(|()| document)
    };
    let answer = |symbols: &Symbols| {
        let mut document =
            build(symbols).ok().filter(|document| document.require_ends().is_ok())?;
        document.maze.set_moves(options.moves.unwrap_or_default());
        Some(cheapest_route(&document.maze).map(|route| route.cost()))
    };
    let symbols = match &header {
        Some(header) if legend.spaces_are_floor => fit(&whole, header)?,
        _ => margins::settle(whole, &legend, sheet, |one, other| answer(one) != answer(other))?,
    };
    if let Some(header) = header.as_ref().filter(|header| header.size != symbols.size()) {
        return Err(header.disagrees(symbols.size().width(), symbols.size().height()));
    }
    let mut document = build(&symbols)?;
    document.drawing =
        Some(Drawing::of_cells(symbols, separator).showing(&document.maze, &legend.markers));
    Ok(document)
}

/// Under a header, white space is floor as far as the header says.
fn fit(whole: &Symbols, header: &Header) -> Result<Symbols, ReadError> {
    let (ink, promised) = (whole.ink(), header.size.last());
    let indent = if ink.last.x > promised.x { ink.first.x } else { 0 };
    let last = Point::new(indent + promised.x, promised.y);
    if ink.last.most(last) != last || whole.size().cell(last).is_none() {
        return Err(header.disagrees(ink.last.x - indent + 1, ink.last.y + 1));
    }
    Ok(whole.crop(Bounds { first: Point::new(indent, 0), last }, |_| true))
}
