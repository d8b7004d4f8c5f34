//! Grids with one symbol a cell: the exam's format, contest inputs, Pacman layouts and matrices.

use super::ends::{Ends, block_gaps};
use super::header::{Header, reject_stray_numbers};
use super::legend::{Kind, Legend};
use super::margins::Page;
use super::{Document, Drawing, Options, ReadError, Sheet, Symbols, condense};
use crate::maze::{Cost, Maze, Point};
use crate::search::cheapest_route;

pub(super) fn read(sheet: Sheet, options: &Options) -> Result<Document, ReadError> {
    let (header, sheet) = Header::split(sheet)?;
    let (separator, condensed) = condense(sheet)?.unzip();
    if separator.is_none() && header.is_none() {
        reject_stray_numbers(sheet)?;
    }
    let sheet = condensed.as_ref().map_or(sheet, |text| Sheet::bare(text, sheet.first_line));
    let whole = Symbols::of(sheet)?;
    header.iter().try_for_each(|header| header.require_no_extra_rows(&whole))?;
    let legend = Legend::of(&whole, sheet, options)?;
    let builder = Builder { legend: &legend, header: header.as_ref(), options };

    let differ = |one: &Symbols, other: &Symbols| builder.answer(one) != builder.answer(other);
    let symbols = match &header {
        Some(header) if legend.spaces_are_floor => header.cut_out(&whole)?,
        _ => Page::new(whole, &legend, sheet).settle(differ)?,
    };
    header.iter().try_for_each(|header| header.require(symbols.size()))?;
    let mut document = builder.document(&symbols)?;
    let drawing = Drawing::of_cells(symbols, separator);
    document.drawing = Some(drawing.showing(&document.maze, &legend.markers));
    Ok(document)
}

/// Makes a maze of any reading of one file's symbols.
struct Builder<'a> {
    legend: &'a Legend,
    header: Option<&'a Header>,
    options: &'a Options,
}

impl Builder<'_> {
    fn document(&self, symbols: &Symbols) -> Result<Document, ReadError> {
        let Self { legend, header, options } = *self;
        let format = match legend.kind {
            Kind::Pacman => "pacman",
            Kind::Matrix => "matrix",
            Kind::Digits => "digits",
            Kind::Plain if header.is_some() => "contest",
            Kind::Plain => "characters",
        };
        let mut document = Document::new(Maze::new(legend.grid(symbols)), format);
        let in_header = header.map(|header| header.ends.clone()).unwrap_or_default();
        let ends = match Ends::marked(symbols, &legend.markers).or(in_header) {
            stated if !stated.is_empty() => stated,
            _ if legend.kind == Kind::Digits && options.wall.is_none() => {
                Ends::between(Point::default(), symbols.size().last())
            }
            _ => Ends::at_gaps(&block_gaps(document.maze.grid()), options, &mut document),
        };
        ends.place(options, &mut document)?;
        Ok(document)
    }

    /// The cost of a cheapest route or its absence, if the reading has its ends at all.
    fn answer(&self, symbols: &Symbols) -> Option<Option<Cost>> {
        let mut document = self.document(symbols).ok()?;
        document.require_ends().ok()?;
        document.maze.set_moves(self.options.moves.unwrap_or_default());
        Some(cheapest_route(&document.maze).map(|route| route.cost()))
    }
}
