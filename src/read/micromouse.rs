//! Micromouse mazes that list each cell's walls: `.num` text and binary `.maz`.

use super::ends::{Ends, require_no_symbols};
use super::{Document, Options, ReadError, Reading, Sheet};
use crate::maze::{Direction, Exits, Grid, Maze, Point, Size};

/// Set on a cell that a `.num` file has listed.
const LISTED: u8 = 0x10;

/// Column by column from the bottom left, with N=1, E=2, S=4 and W=8.
pub(super) fn read_binary(bytes: &[u8], options: &Options) -> Reading {
    let side = bytes.len().isqrt();
    let has_corner = bytes.first().is_some_and(|walls| walls & 12 == 12);
    if !matches!(bytes.len(), 256 | 1024) || !has_corner || bytes.iter().any(|&walls| walls > 15) {
        return Ok(None);
    }
    let size = Size::new(side as u64, side as u64)?;
    let walls = size
        .cells()
        .map(|cell| size.point(cell))
        .map(|at| bytes[at.x as usize * side + side - 1 - at.y as usize]);
    build(size, &walls.collect::<Vec<_>>(), "micromouse-maz", options).map(Some)
}

/// Lines of `X Y N E S W`, with 1 for a wall and Y counted from the bottom.
pub(super) fn read_numbers(sheet: Sheet, options: &Options) -> Reading {
    let rows = sheet.rows().filter(|row| !row.text.trim().is_empty());
    // A matrix of 0 and 1 that is six wide looks the same, but has no coordinate above 1.
    let is_list = rows
        .clone()
        .take(5)
        .map_while(|row| entry(row.text))
        .filter(|(at, _)| at.x.max(at.y) > 0)
        .count()
        >= 3
        && rows
            .clone()
            .map_while(|row| entry(row.text))
            .filter(|(at, _)| at.x.max(at.y) > 1)
            .nth(2)
            .is_some();
    if !is_list {
        return Ok(None);
    }
    let entries = rows.clone().map(|row| {
        let malformed = || {
            ReadError::on_line(
                row.line,
                "write each cell as X Y N E S W, with 1 for a wall and 0 for none",
            )
        };
        entry(row.text).ok_or_else(malformed)
    });
    let entries = entries.collect::<Result<Vec<_>, _>>()?;
    let (last, listed) =
        (entries.iter().fold(Point::default(), |last, &(at, _)| last.max(at)), entries.len());
    let size = Size::new(u64::from(last.x) + 1, u64::from(last.y) + 1)?;
    if listed < size.area() {
        return Err(ReadError::new(format!(
            "a {size} maze has {} cells, and {listed} are listed; add the others",
            size.area()
        )));
    }
    let mut cells = vec![0; size.area()];
    for (index, (at, walls)) in entries.into_iter().enumerate() {
        let cell = &mut cells[(last.y - at.y) as usize * size.width() as usize + at.x as usize];
        if std::mem::replace(cell, walls | LISTED) != 0 {
            let line = rows.clone().nth(index).map_or(0, |row| row.line);
            return Err(ReadError::on_line(
                line,
                format!("cell {} {} is listed twice; remove one", at.x, at.y),
            ));
        }
    }
    build(size, &cells, "micromouse-num", options).map(Some)
}

fn entry(text: &str) -> Option<(Point, u8)> {
    let mut numbers = text.split_whitespace().map(str::parse::<u32>);
    let mut next = || numbers.next()?.ok();
    let at = Point::new(next()?, next()?);
    let walls = (0..4).try_fold(0, |walls, side| {
        Some(walls | (next().filter(|&wall| wall <= 1)? as u8) << side)
    })?;
    numbers.next().is_none().then_some((at, walls))
}

/// `walls` is in reading order, and its bits are in the order of [`Direction`].
fn build(
    size: Size,
    walls: &[u8],
    format: &'static str,
    options: &Options,
) -> Result<Document, ReadError> {
    require_no_symbols(options, "a list of walls")?;
    let has_wall = |at: Point, side: Direction| {
        size.cell(at).is_some_and(|cell| Exits(walls[cell.index()]).has(side))
    };
    let mut disputed = None;
    let grid = Grid::of_thin_walls(size, |at, side| {
        let beyond = at.offset(side.delta());
        if has_wall(at, side) != has_wall(beyond, side.opposite()) {
            disputed.get_or_insert([at, beyond]);
        }
        !has_wall(at, side)
    });
    if let Some(cells) = disputed {
        let [one, other] = cells.map(|at| format!("{} {}", at.x, size.last().y - at.y));
        return Err(ReadError::new(format!(
            "cells {one} and {other} (Y from the bottom) disagree about the wall between them; make both say the same"
        )));
    }
    let mut document = Document::new(Maze::new(grid), format);
    Ends::of_micromouse(document.maze.grid()).place(options, &mut document)?;
    Ok(document)
}
