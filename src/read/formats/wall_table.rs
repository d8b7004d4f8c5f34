//! A table with a row for each cell and columns headed N, E, S and W, as pyamaze saves.
//!
//! Whether a cell is given as X,Y or as row and column shows in which makes the neighbours agree.

use super::wall_list::WallList;
use crate::maze::{Point, Size};
use crate::read::conventions::{COMPASS, Set};
use crate::read::draft::Reading;
use crate::read::unwrap::Rows;
use crate::read::{Axes, Base, Foreign, Format, Notation, Numbers, Options, Split};

pub(in crate::read) fn read(rows: Rows, options: &Options) -> Reading {
    let Some(heading) = rows.all.first() else { return Ok(None) };
    let split = Split::of_row(heading);
    let column = |names: &Set| split.cells(heading).take(8).position(|cell| names.has(cell));
    let columns = COMPASS.iter().map(column).collect::<Option<Vec<_>>>();
    let Some(columns) = columns.filter(|_| split != Split::Characters) else { return Ok(None) };
    let cells = rows.skip(1).filled().map(|row| entry(split, row, &columns));
    let Some(cells) = cells.collect::<Option<Vec<_>>>() else { return Ok(None) };
    let base = if cells.iter().all(|(pair, _)| pair[0] > 0) { Base::One } else { Base::Zero };
    let notations = [Axes::RowColumn, Axes::XY].map(|axes| Notation { axes, base });
    let mut lists = notations.into_iter().filter_map(|notation| list(&cells, notation));
    let list = lists.find_map(|list| upside_down(&list).if_sound().or_else(|| list.if_sound()));
    let list = list.ok_or(Foreign::Table)?;
    list.draft(Format::WallTable, list.gaps()).without_symbols(options).map(Some)
}

/// A row's coordinates, and a bit for each side that it flags.
fn entry(split: Split, row: &str, columns: &[usize]) -> Option<([i32; 2], u8)> {
    let (mut numbers, mut flags) = (Vec::new(), 0);
    for (column, cell) in split.cells(row).enumerate() {
        match (columns.iter().position(|&side| side == column), &*cell.to_ascii_lowercase()) {
            (Some(side), "1" | "true") => flags |= 1 << side,
            (Some(_), "0" | "false") => {}
            (Some(_), _) => return None,
            (None, _) => numbers.extend(Numbers::all(cell)?),
        }
    }
    Some((*numbers.last_chunk()?, flags))
}

fn list(cells: &[([i32; 2], u8)], notation: Notation) -> Option<WallList> {
    let last =
        cells.iter().fold(Point::default(), |last, &(pair, _)| last.max(notation.point(pair)));
    let size = Size::new(u64::from(last.x) + 1, u64::from(last.y) + 1).ok()?;
    let mut walls = vec![None; Some(size.area()).filter(|&area| area == cells.len())?];
    for &(pair, flags) in cells {
        walls[size.cell(notation.point(pair))?.index()] = Some(flags);
    }
    Some(WallList { size, walls: walls.into_iter().collect::<Option<_>>()? })
}

/// For a table whose rows count from the bottom.
fn upside_down(list: &WallList) -> WallList {
    let rows = list.walls.chunks(list.size.width() as usize).rev();
    WallList { size: list.size, walls: rows.flatten().copied().collect() }
}
