//! The lines of numbers that open a contest's input.

use super::conventions::WALLS;
use super::ends::Ends;
use super::sheet::Row;
use super::{Bounds, ReadError, Sheet, Symbols};
use crate::maze::{Point, Size};

/// `H W`, or `N` for a square. AtCoder adds the start and the goal, as row and column from 1.
pub(super) struct Header {
    line: usize,
    size: Size,
    pub ends: Ends,
}

fn numbers(text: &str) -> Option<Vec<u64>> {
    let words = text
        .split(|symbol: char| symbol.is_whitespace() || ",;".contains(symbol))
        .filter(|word| !word.is_empty())
        .take(3);
    words
        .map(|word| {
            word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(u64::MAX))
        })
        .collect()
}

impl Header {
    /// The header, if there is one, and the rest of the sheet.
    pub fn split(sheet: Sheet) -> Result<(Option<Self>, Sheet), ReadError> {
        let tight = sheet.tight();
        let top: Vec<Vec<u64>> = tight.rows().take(4).map_while(|row| numbers(row.text)).collect();
        let pairs = top.iter().take_while(|numbers| numbers.len() == 2).count();
        let below = |lines: usize| tight.skip(lines).rows().count() as u64;
        let is_square = |side: u64| {
            let row = tight.rows().nth(1).map_or("", |row| row.text.trim());
            let widths = [row.chars().count(), row.split_whitespace().count()];
            side > 1 && widths.contains(&(side as usize)) && below(1) == side
        };
        // A matrix two cells wide is all pairs, with or without a header.
        let (height, width, lines) = match (top.first().map(Vec::as_slice), pairs) {
            (Some(&[side]), _) if is_square(side) => (side, side, 1),
            (Some(&[height, width]), 1) => (height, width, 1),
            (Some(&[height, width]), 3) if below(3) > 0 => (height, width, 3),
            (Some(&[height, 2]), _) if below(1) == height => (height, 2, 1),
            _ => return Ok((None, sheet)),
        };
        let line = tight.first_line;
        let size = Size::new(width, height)
            .map_err(|error| ReadError::on_line(line, error.to_string()))?;
        let point = |index: usize| {
            let from_one = |number: u64| u32::try_from(number).ok()?.checked_sub(1);
            let point =
                from_one(top[index][1]).zip(from_one(top[index][0])).map(|(x, y)| Point::new(x, y));
            point.ok_or_else(|| {
                ReadError::on_line(
                    line + index,
                    "give this end as its row and column, counted from 1",
                )
            })
        };
        let ends = if lines == 3 { Ends::between(point(1)?, point(2)?) } else { Ends::default() };
        let (header, rest) = (Self { line, size, ends }, sheet.without_blank_top().skip(lines));
        if rest.body.is_empty() { Err(header.disagrees(0, 0)) } else { Ok((Some(header), rest)) }
    }

    /// Where spaces are floor, they are so as far as the header says.
    pub fn cut_out(&self, whole: &Symbols) -> Result<Symbols, ReadError> {
        let (ink, promised) = (whole.ink(), self.size.last());
        let indent = if ink.last.x > promised.x { ink.first.x } else { 0 };
        let last = Point::new(indent + promised.x, promised.y);
        if ink.last.max(last) != last || whole.size().cell(last).is_none() {
            return Err(self.disagrees(ink.last.x - indent + 1, ink.last.y + 1));
        }
        Ok(whole.crop(Bounds { first: Point::new(indent, 0), last }))
    }

    /// Asked before any symbol is judged, since a line too many is seldom part of the maze.
    pub fn require_no_extra_rows(&self, whole: &Symbols) -> Result<(), ReadError> {
        let rows = whole.rows().filter(|row| !whole.is_blank(row)).count() as u32;
        if rows > self.size.height() {
            Err(self.disagrees(whole.size().width(), rows))
        } else {
            Ok(())
        }
    }

    pub fn require(&self, size: Size) -> Result<(), ReadError> {
        if size == self.size { Ok(()) } else { Err(self.disagrees(size.width(), size.height())) }
    }

    fn disagrees(&self, width: u32, height: u32) -> ReadError {
        let (rows, columns) = (self.size.height(), self.size.width());
        let message = format!(
            "the header promises {rows} rows of {columns}, but the grid has {height} rows of {width}; \
             correct the header or remove it"
        );
        ReadError::on_line(self.line, message)
    }
}

/// Fails if a line of numbers stands above or below a grid of symbols. It would read as terrain.
pub(super) fn reject_stray_numbers(sheet: Sheet) -> Result<(), ReadError> {
    let rows = sheet.tight().rows();
    let is_numbers = |row: &Row| {
        row.text.chars().all(|symbol| symbol.is_ascii_digit() || symbol.is_whitespace())
    };
    let Some(drawn) = rows.clone().find(|row| !is_numbers(row)).map(|row| row.text.trim()) else {
        return Ok(());
    };
    let is_solid = !drawn.contains(char::is_whitespace)
        && drawn.contains(|symbol| WALLS.contains(symbol) || symbol == '.');
    let is_stray = |row: &Row| {
        let text = row.text.trim();
        is_numbers(row)
            && (text.contains(char::is_whitespace) || text.len() < drawn.chars().count())
    };
    match [rows.clone().next(), rows.last()].into_iter().flatten().find(is_stray) {
        Some(row) if is_solid => {
            let message = "these numbers are neither a row of the maze nor a header of its height and width; remove the line";
            Err(ReadError::on_line(row.line, message))
        }
        _ => Ok(()),
    }
}
