//! White space around and inside a character grid: floor, or an accident of saving?
//!
//! It is an accident where the maze draws its floor or has a closed border. Otherwise it is
//! floor, unless it looks like padding and the other reading would change the answer.

use super::legend::Legend;
use super::symbols::{Bounds, Id, PADDING};
use super::{ReadError, Sheet, Symbols};
use crate::maze::Point;

const EMPTY_LINE: &str = "this empty line could be a corridor or an accident, and the answer \
                          depends on which; remove it, or fill it with '.' for floor";
const MARGIN: &str = "the spaces around this maze could be floor or padding, and the answer \
                      depends on which; remove them, or write that floor as '.'";
const OVERHANG: &str = "this row is longer than the walls above and below the maze; \
                        write one symbol for each cell";

/// A sheet's symbols, white space and all.
pub(super) struct Page<'a> {
    whole: Symbols,
    ink: Bounds,
    legend: &'a Legend,
    first_line: usize,
}

impl<'a> Page<'a> {
    pub fn new(whole: Symbols, legend: &'a Legend, sheet: Sheet) -> Self {
        Self { ink: whole.ink(), whole, legend, first_line: sheet.first_line }
    }

    /// The symbols that make up the maze. `differ` says whether two readings give different answers.
    pub fn settle(self, differ: impl Fn(&Symbols, &Symbols) -> bool) -> Result<Symbols, ReadError> {
        if !self.legend.spaces_are_floor {
            return self.without_spaces();
        }
        if let Some(line) = self.overhang() {
            return Err(ReadError::on_line(line, OVERHANG));
        }
        let empty_line = self.rows().find(|(row, _)| self.is_empty(row)).map(|(_, line)| line);
        let has_margin = self.ink != self.whole.bounds();
        if !has_margin && empty_line.is_none() {
            return Ok(self.whole);
        }

        let without_empty_lines = |bounds| self.whole.crop_rows(bounds, |row| !self.is_empty(row));
        let framed = Some(without_empty_lines(self.ink)).filter(|tight| self.is_framed(tight));
        let bounds = if framed.is_some() { self.ink } else { self.whole.bounds() };
        if let Some(line) = empty_line
            && differ(&self.whole.crop(bounds), &without_empty_lines(bounds))
        {
            return Err(ReadError::on_line(line, EMPTY_LINE));
        }
        if let Some(framed) = framed {
            return Ok(framed);
        }

        let walled @ [is_indented, ..] = self.walled_margins();
        if has_margin && (walled.contains(&true) || self.whole.ids().contains(&PADDING)) {
            let cropped = self.whole.crop(self.ink);
            if differ(&self.whole, &cropped) {
                return Err(ReadError::on_line(self.first_line, MARGIN));
            }
            if is_indented && self.ink.first.x > 1 {
                return Ok(cropped);
            }
        }
        Ok(self.whole)
    }

    /// Where floor is drawn, no editor can have stripped any, so the rows must be level.
    fn without_spaces(self) -> Result<Symbols, ReadError> {
        let length = |(row, line): (&[Id], usize)| {
            let last = row.iter().rposition(|&id| !self.whole.written(id).is_whitespace())?;
            Some((last + 1, line))
        };
        let lengths = self.rows().filter_map(length);
        let expected = lengths.clone().next().map_or(0, |(length, _)| length);
        if let Some((found, line)) = lengths.clone().find(|&(length, _)| length != expected) {
            let problem = format!("this row has {found} cells and the first has {expected}");
            return Err(ReadError::on_line(line, problem + "; make the rows the same length"));
        }
        let has_every_row = lengths.count() == self.whole.size().height() as usize;
        if has_every_row && self.ink == self.whole.bounds() {
            return Ok(self.whole);
        }
        Ok(self.whole.crop_rows(self.ink, |row| !self.whole.is_blank(row)))
    }

    /// The rows within the ink's bounds, each with its line number.
    fn rows(&self) -> impl DoubleEndedIterator<Item = (&[Id], usize)> + Clone {
        let Bounds { first, last } = self.ink;
        let rows = self.whole.rows().enumerate().take(last.y as usize + 1).skip(first.y as usize);
        rows.map(move |(y, row)| (&row[first.x as usize..=last.x as usize], self.first_line + y))
    }

    /// A row of spaces that reaches the full width was typed on purpose, and is not empty.
    fn is_empty(&self, row: &[Id]) -> bool {
        row.last() == Some(&PADDING) && self.whole.is_blank(row)
    }

    fn is_wall(&self, id: Id) -> bool {
        !self.legend.tile(id).is_floor()
    }

    fn is_gap(&self, id: Id) -> bool {
        !self.is_wall(id) && !self.legend.markers.is_end(id)
    }

    /// Whether the border is closed, but for a way in and a way out.
    fn is_framed(&self, symbols: &Symbols) -> bool {
        let size = symbols.size();
        let gaps = size.border().filter(|cell| self.is_gap(symbols.ids()[cell.index()]));
        size.width().min(size.height()) >= 3 && gaps.count() <= 2
    }

    /// Whether the left, right, top and bottom have a margin with what looks like a border beside it.
    fn walled_margins(&self) -> [bool; 4] {
        let (Bounds { first, last }, outer) = (self.ink, self.whole.bounds().last);
        let (top_right, bottom_left) = (Point::new(last.x, first.y), Point::new(first.x, last.y));
        let is_gap = |point: &Point| self.is_gap(self.whole.get(*point));
        let is_border = |from: Point, to: Point| {
            let (length, gaps) =
                (from.line_to(to).count() + 1, from.line_to(to).filter(is_gap).count());
            length >= 5 && !is_gap(&from) && !is_gap(&to) && gaps * 4 <= length
        };
        [
            first.x > 0 && is_border(first, bottom_left),
            last.x < outer.x && is_border(top_right, last),
            first.y > 0 && is_border(first, top_right),
            last.y < outer.y && is_border(bottom_left, last),
        ]
    }

    /// A line that runs past solid top and bottom walls, as when two spaces stand for a wide cell.
    fn overhang(&self) -> Option<usize> {
        let last_wall = |row: &[Id]| row.iter().rposition(|&id| self.is_wall(id));
        let solid_end = |(row, _): (&[Id], usize)| {
            last_wall(row).filter(|&end| end >= 3 && row[..end].iter().all(|&id| self.is_wall(id)))
        };
        let end = solid_end(self.rows().next()?)?;
        let is_box = solid_end(self.rows().next_back()?) == Some(end)
            && self.rows().all(|(row, _)| self.is_wall(row[0]));
        self.rows().find(|(row, _)| is_box && last_wall(row) > Some(end)).map(|(_, line)| line)
    }
}
