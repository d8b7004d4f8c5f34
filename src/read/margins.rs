//! White space around and inside a character grid: floor, or an accident of saving?
//!
//! It is an accident where the maze draws its floor or has a closed border. Otherwise it is
//! floor, unless it looks like padding and the other reading would change the answer.

use super::legend::Legend;
use super::symbols::{Bounds, Id, PADDING};
use super::{ReadError, Sheet, Symbols};
use crate::maze::Point;

/// The symbols that make up the maze. `answers_differ` compares two readings.
pub(super) fn settle(
    whole: Symbols,
    legend: &Legend,
    sheet: Sheet,
    answers_differ: impl Fn(&Symbols, &Symbols) -> bool,
) -> Result<Symbols, ReadError> {
    let folded = whole.folded();
    let is_space = |id: Id| folded[usize::from(id)].is_whitespace();
    let is_empty = |row: &[Id]| row.last() == Some(&PADDING) && row.iter().all(|&id| is_space(id));
    let ink = whole.ink();
    let inked_rows = || {
        whole
            .rows()
            .zip(0..ink.last.y + 1)
            .skip(ink.first.y as usize)
            .map(|(row, y)| (&row[..=ink.last.x as usize], y))
    };

    if !legend.spaces_are_floor {
        let is_blank = |row: &[Id]| row.iter().all(|&id| is_space(id));
        let length = |row: &[Id]| {
            row.iter()
                .rposition(|&id| !is_space(id))
                .map_or(0, |last| last + 1 - ink.first.x as usize)
        };
        let mut lengths =
            inked_rows().filter(|(row, _)| !is_blank(row)).map(|(row, y)| (length(row), y));
        let expected = lengths.next().map_or(0, |(length, _)| length);
        if let Some((found, y)) = lengths.find(|&(length, _)| length != expected) {
            let message = format!(
                "this row has {found} cells and the first has {expected}; make the rows the same length"
            );
            return Err(ReadError::on_line(sheet.first_line + y as usize, message));
        }
        let is_clean = ink == whole.bounds() && !whole.rows().any(is_blank);
        return Ok(if is_clean { whole } else { whole.crop(ink, |row| !is_blank(row)) });
    }

    if let Some(y) = overhang(inked_rows(), |id| !legend.tile(id).is_floor()) {
        let message = "this row is longer than the walls above and below the maze; write one symbol for each cell";
        return Err(ReadError::on_line(sheet.first_line + y as usize, message));
    }
    let empty_line =
        inked_rows().find(|(row, _)| is_empty(row)).map(|(_, y)| sheet.first_line + y as usize);
    if ink == whole.bounds() && empty_line.is_none() {
        return Ok(whole);
    }
    let tight = whole.crop(ink, |row| !is_empty(row));
    let is_open = |id: Id| {
        legend.tile(id).is_floor()
            && !legend.markers.start.contains(&id)
            && !legend.markers.goal.contains(&id)
    };
    let is_framed = {
        let size = tight.size();
        let gaps = size.border().filter(|cell| is_open(tight.ids()[cell.index()])).count();
        size.width().min(size.height()) >= 3 && gaps <= 2
    };
    let bounds = if is_framed { ink } else { whole.bounds() };
    if let Some(line) = empty_line
        && answers_differ(&whole.crop(bounds, |_| true), &whole.crop(bounds, |row| !is_empty(row)))
    {
        let message = "this empty line could be a corridor or an accident, and the answer depends on which; \
                       remove it, or fill it with '.' for floor";
        return Err(ReadError::on_line(line, message));
    }
    if is_framed {
        return Ok(tight);
    }

    let walled = walled_margins(&whole, ink, is_open);
    let is_ragged = whole.ids().contains(&PADDING);
    if ink != whole.bounds() && (is_ragged || walled.contains(&true)) {
        let cropped = whole.crop(ink, |_| true);
        if answers_differ(&whole, &cropped) {
            let message = "the spaces around this maze could be floor or padding, and the answer depends on which; \
                           remove them, or write that floor as '.'";
            return Err(ReadError::on_line(sheet.first_line, message));
        }
        if walled[0] && ink.first.x > 1 {
            return Ok(cropped);
        }
    }
    Ok(whole)
}

/// Whether the left, right, top and bottom have a margin with what looks like a border beside it.
fn walled_margins(whole: &Symbols, ink: Bounds, is_open: impl Fn(Id) -> bool) -> [bool; 4] {
    let Bounds { first, last } = ink;
    let (top_right, bottom_left) = (Point::new(last.x, first.y), Point::new(first.x, last.y));
    let outer = whole.bounds().last;
    let sides = [
        (first.x > 0, first, bottom_left),
        (last.x < outer.x, top_right, last),
        (first.y > 0, first, top_right),
        (last.y < outer.y, bottom_left, last),
    ];
    sides.map(|(has_margin, from, to)| {
        let is_open = |point: &Point| is_open(whole.get(*point));
        let (length, open) =
            (from.line_to(to).count() + 1, from.line_to(to).filter(is_open).count());
        has_margin && length >= 5 && !is_open(&from) && !is_open(&to) && open * 4 <= length
    })
}

/// A row that runs past the solid top and bottom walls, as when two spaces stand for one wide cell.
fn overhang<'a>(
    rows: impl DoubleEndedIterator<Item = (&'a [Id], u32)> + Clone,
    is_wall: impl Fn(Id) -> bool,
) -> Option<u32> {
    let span = |row: &[Id]| {
        Some(row.iter().position(|&id| is_wall(id))?..=row.iter().rposition(|&id| is_wall(id))?)
    };
    let solid_span = |(row, _): (&[Id], u32)| {
        span(row).filter(|span| {
            row[span.clone()].iter().all(|&id| is_wall(id)) && span.end() - span.start() >= 3
        })
    };
    let top = solid_span(rows.clone().next()?)
        .filter(|top| Some(top) == rows.clone().next_back().and_then(solid_span).as_ref())?;
    let overhangs = |row: &[Id]| {
        span(row).is_some_and(|span| span.start() == top.start() && span.end() > top.end())
    };
    let is_walled = rows.clone().all(|(row, _)| is_wall(row[*top.start()]));
    rows.into_iter().find(|&(row, _)| is_walled && overhangs(row)).map(|(_, y)| y)
}
