//! Micromouse mazes that list each cell's walls: `.num` text and binary `.maz`.

use rayon::prelude::*;

use super::wall_list::WallList;
use crate::maze::{Point, Size};
use crate::read::draft::{Draft, Reading};
use crate::read::ends::Custom;
use crate::read::unwrap::{Rows, is_blank};
use crate::read::{Format, Malformed, Numbers, Options, ReadError};

/// Set on a cell that a `.num` file has listed.
const LISTED: u8 = 0x10;
/// A matrix that is six wide looks like a `.num`, but has no more numbers above 1 than these.
const MARKERS: usize = 2;
/// The south and west walls, which the first cell of a `.maz` has.
const CORNER: u8 = 0b1100;

/// Column by column from the bottom left, with N=1, E=2, S=4 and W=8.
pub(in crate::read) fn read_maz(bytes: &[u8], options: &Options) -> Reading {
    let side = bytes.len().isqrt();
    let has_corner = bytes.first().is_some_and(|walls| walls & CORNER == CORNER);
    if !matches!(bytes.len(), 256 | 1024) || !has_corner || bytes.iter().any(|&walls| walls > 15) {
        return Ok(None);
    }
    let size = Size::new(side as u64, side as u64)?;
    let walls =
        size.points().map(|at| bytes[at.x as usize * side + side - 1 - at.y as usize]).collect();
    draft(&WallList { size, walls }, Format::MicromouseMaz, options).map(Some)
}

/// Lines of `X Y N E S W`, with 1 for a wall and Y counted from the bottom.
pub(in crate::read) fn read_num(rows: Rows, options: &Options) -> Reading {
    let entries = rows.filled().map_while(entry);
    let far_out = entries.clone().filter(|(at, _)| at.x.max(at.y) > 1);
    let is_sure = far_out.take(MARKERS + 1).count() > MARKERS;
    let list = match is_sure {
        true => Some(list(rows)?),
        false if entries.take(2).count() < 2 => None,
        false => list(rows)
            .ok()
            .filter(|list| list.dispute().is_none() && list.gaps() == Custom::Gaps(Vec::new())),
    };
    list.map(|list| draft(&list, Format::MicromouseNum, options)).transpose()
}

fn list(rows: Rows) -> Result<WallList, ReadError> {
    let entries: Vec<_> = rows.all.par_iter().with_min_len(1 << 14).map(|row| entry(row)).collect();
    let (mut last, mut listed) = (Point::default(), 0);
    for (entry, row) in entries.iter().zip(rows.all) {
        match entry {
            Some((at, _)) => (last, listed) = (last.max(*at), listed + 1),
            None if is_blank(row) => {}
            None => return Err(rows.error_on(row, Malformed::NumEntry)),
        }
    }
    let size = Size::new(u64::from(last.x) + 1, u64::from(last.y) + 1)?;
    if listed < size.area() {
        return Err(Malformed::CellsMissing(size, listed).into());
    }
    let mut walls = vec![0; size.area()];
    for (entry, row) in entries.into_iter().zip(rows.all) {
        let Some((at, own)) = entry else { continue };
        let cell = &mut walls[(last.y - at.y) as usize * size.width() as usize + at.x as usize];
        if std::mem::replace(cell, own | LISTED) != 0 {
            return Err(rows.error_on(row, Malformed::CellTwice(at)));
        }
    }
    Ok(WallList { size, walls })
}

fn entry(row: &str) -> Option<(Point, u8)> {
    let mut numbers = Numbers::new(row.as_bytes());
    let [x, y] = numbers.pair()?;
    let at = Point::new(x.try_into().ok()?, y.try_into().ok()?);
    let mut add_wall = |walls, side| {
        Some(walls | (numbers.next().filter(|wall| matches!(wall, 0 | 1))? as u8) << side)
    };
    let walls = (0..4).try_fold(0, &mut add_wall)?;
    numbers.rest().is_empty().then_some((at, walls))
}

fn draft(list: &WallList, format: Format, options: &Options) -> Result<Draft, ReadError> {
    if let Some(cells) = list.dispute() {
        let [one, other] = cells.map(|at| Point::new(at.x, list.size.last().y - at.y));
        return Err(Malformed::DisputedWall(one, other).into());
    }
    list.draft(format, Custom::Micromouse).without_symbols(options)
}
