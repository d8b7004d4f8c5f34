//! White space around and inside a character grid: floor, or an accident of saving?
//!
//! It is an accident where the maze draws its floor or has a closed border. Otherwise it could be
//! either, and the other reading is kept so that the two can be compared.

use super::Legend;
use crate::maze::{Point, Size};
use crate::read::cells::Table;
use crate::read::unwrap::Header;
use crate::read::{Bounds, Id, PADDING, Problem, ReadError, Split, Symbols};
use crate::words::count;

/// A side is a border if it is this long, and no more than this share of it is open.
const BORDER_LENGTH: usize = 5;
const BORDER_SHARE_OPEN: usize = 4;

/// The symbols that make up the maze.
pub(super) struct Trimmed {
    pub symbols: Symbols,
    /// Other ways to trim it, and what to say if one gives another answer.
    pub others: Vec<(Symbols, ReadError)>,
    pub note: Option<String>,
}

impl From<Symbols> for Trimmed {
    fn from(symbols: Symbols) -> Self {
        Self { symbols, others: Vec::new(), note: None }
    }
}

pub(super) fn trim(
    whole: Symbols,
    legend: &Legend,
    table: Table,
    header: &Header,
) -> Result<Trimmed, ReadError> {
    let page = Page { ink: whole.ink(), whole, legend, table };
    if !legend.spaces_are_floor {
        return page.without_spaces().map(Trimmed::from);
    }
    if let Some(bounds) =
        header.sizes().flatten().find_map(|size| page.promised(size, header.indent))
    {
        return Ok(page.whole.crop(bounds).into());
    }
    match page.overhang() {
        Some(y) => Err(table.error_on(y, Problem::Overhang)),
        None => Ok(page.with_spaces()),
    }
}

/// A grid's symbols, white space and all.
struct Page<'a> {
    whole: Symbols,
    ink: Bounds,
    legend: &'a Legend,
    table: Table<'a>,
}

impl Page<'_> {
    /// Where floor is drawn, no editor can have stripped any, so the rows must be level.
    fn without_spaces(self) -> Result<Symbols, ReadError> {
        let length = |(row, y): (&[Id], u32)| {
            Some((row.iter().rposition(|&id| !self.whole.is_space(id))? + 1, y))
        };
        let lengths = self.rows().filter_map(length);
        let expected = lengths.clone().next().map_or(0, |(length, _)| length);
        if let Some((found, y)) = lengths.clone().find(|&(length, _)| length != expected) {
            return Err(self.table.error_on(y, Problem::Ragged { found, expected }));
        }
        let has_every_row = lengths.count() == self.whole.size().height() as usize;
        if has_every_row && self.ink == self.whole.bounds() {
            return Ok(self.whole);
        }
        Ok(self.whole.crop_rows(self.ink, |row| !self.whole.is_blank(row)))
    }

    /// Under a header, spaces are floor as far as it says, and it is indented as the maze is.
    fn promised(&self, size: Size, indent: usize) -> Option<Bounds> {
        let from =
            |x: u32| Bounds { first: Point::new(x, 0), last: size.last().offset((x as i32, 0)) };
        let holds_the_ink = |bounds: &Bounds| {
            bounds.contain(self.ink.first)
                && bounds.contain(self.ink.last)
                && self.whole.bounds().contain(bounds.last)
        };
        let indent = u32::try_from(indent).ok().filter(|_| self.table.split == Split::Characters);
        indent.into_iter().chain([0, self.ink.first.x]).map(from).find(holds_the_ink)
    }

    fn with_spaces(self) -> Trimmed {
        let empty_line = self.rows().find(|(row, _)| self.is_empty(row)).map(|(_, y)| y);
        if self.ink == self.whole.bounds() && empty_line.is_none() {
            return self.whole.into();
        }
        let without_empty_lines = |bounds| self.whole.crop_rows(bounds, |row| !self.is_empty(row));
        let is_framed = self.is_framed(&without_empty_lines(self.ink));
        let narrowest = if is_framed { self.ink } else { self.without_padding() };
        // One column of spaces is likelier floor, and more are likelier an indent.
        let is_indented = self.ink.first.x > 1 || self.whole.ids().first() == Some(&b'\t');
        let mut bounds = if is_framed { self.ink } else { self.whole.bounds() };
        let mut note = None;
        if is_indented && !is_framed {
            bounds.first.x = self.ink.first.x;
            note = Some(format!("passed over an indent of {}", count(self.ink.first.x, "column")));
        }

        let [kept, other] = if is_framed {
            [without_empty_lines(bounds), self.whole.crop(bounds)]
        } else {
            [self.whole.crop(bounds), without_empty_lines(bounds)]
        };
        let mut others =
            Vec::from_iter(empty_line.map(|y| (other, self.table.error_on(y, Problem::EmptyLine))));
        let extremes = [narrowest, self.whole.bounds()]
            .into_iter()
            .filter(|&other| !is_framed && other != bounds);
        others.extend(
            extremes.map(|other| (self.whole.crop(other), self.table.error_on(0, Problem::Margin))),
        );
        Trimmed { symbols: kept, others, note }
    }

    /// The maze without each margin that could be padding. Any on the left could be an indent.
    /// The others were typed on purpose if the rows are level and no border stands beside them.
    fn without_padding(&self) -> Bounds {
        let (Bounds { first, last }, outer) = (self.ink, self.whole.bounds().last);
        let (top_right, bottom_left) = (Point::new(last.x, first.y), Point::new(first.x, last.y));
        let is_border = |from: Point, to: Point| {
            let is_gap = |point: &Point| self.is_gap(self.whole.get(*point));
            let (length, gaps) =
                (from.line_to(to).count() + 1, from.line_to(to).filter(is_gap).count());
            length >= BORDER_LENGTH
                && !is_gap(&from)
                && !is_gap(&to)
                && gaps * BORDER_SHARE_OPEN <= length
        };
        let is_padded = self.whole.ids().contains(&PADDING)
            || last.x < outer.x
                && (self.table.split != Split::Characters || is_border(top_right, last))
            || first.y > 0 && is_border(first, top_right)
            || last.y < outer.y && is_border(bottom_left, last);
        if is_padded { self.ink } else { Bounds { first: Point::new(first.x, 0), last: outer } }
    }

    /// The rows within the ink's bounds, each with its number.
    fn rows(&self) -> impl DoubleEndedIterator<Item = (&[Id], u32)> + Clone {
        let Bounds { first, last } = self.ink;
        let rows = self.whole.rows().skip(first.y as usize).zip(first.y..last.y + 1);
        rows.map(move |(row, y)| (&row[first.x as usize..=last.x as usize], y))
    }

    /// A row of spaces that reaches the full width was typed on purpose, and is not empty.
    fn is_empty(&self, row: &[Id]) -> bool {
        row.last() == Some(&PADDING) && self.whole.is_blank(row)
    }

    fn is_gap(&self, id: Id) -> bool {
        !self.legend.is_wall(id) && !self.legend.markers.is_end(id)
    }

    /// Whether the border is closed, but for a way in and a way out. A small grid of spaces can
    /// look so by chance, and then its corners are seldom all walls.
    fn is_framed(&self, symbols: &Symbols) -> bool {
        let size = symbols.size();
        let gaps = size.border().filter(|cell| self.is_gap(symbols.ids()[cell.index()])).count();
        let is_sure = size.border().count() >= 4 * BORDER_LENGTH
            || size.corners().iter().all(|&corner| self.legend.is_wall(symbols.get(corner)));
        size.width().min(size.height()) >= 3 && gaps <= 2 && is_sure
    }

    /// A row that runs past solid top and bottom walls, as when two spaces stand for a wide cell.
    fn overhang(&self) -> Option<u32> {
        let last_wall = |row: &[Id]| row.iter().rposition(|&id| self.legend.is_wall(id));
        let solid_end = |(row, _): (&[Id], u32)| {
            last_wall(row)
                .filter(|&end| end >= 3 && row[..end].iter().all(|&id| self.legend.is_wall(id)))
        };
        let end = solid_end(self.rows().next()?)?;
        let is_box = solid_end(self.rows().next_back()?) == Some(end)
            && self.rows().all(|(row, _)| self.legend.is_wall(row[0]));
        self.rows().find(|(row, _)| is_box && last_wall(row) > Some(end)).map(|(_, y)| y)
    }
}
