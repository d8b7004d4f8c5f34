//! The `.map` files of the Moving AI pathfinding benchmarks.

use super::grid::Legend;
use crate::maze::{Moves, Size};
use crate::read::cells::{SymbolCounts, Table};
use crate::read::conventions::MOVING_AI;
use crate::read::draft::{Draft, Reading};
use crate::read::ends::Custom;
use crate::read::unwrap::Rows;
use crate::read::{Malformed, Options, Split, Symbols, Unmarked};
use crate::words::excerpt;

const HEADER_LINES: usize = 4;

pub(in crate::read) fn read(rows: Rows, options: &Options) -> Reading {
    let header: Vec<_> = rows.all.iter().take(HEADER_LINES).map(|row| row.trim()).collect();
    let Some(kind) = header.first().and_then(|line| line.strip_prefix("type ")).map(str::trim)
    else {
        return Ok(None);
    };
    if kind != "octile" {
        return Err(rows.error_on(header[0], Malformed::MapType(excerpt(kind))));
    }
    let number =
        |name: &str| header.iter().find_map(|line| line.strip_prefix(name)?.trim().parse().ok());
    let (Some(width), Some(height), Some(&"map")) =
        (number("width"), number("height"), header.get(HEADER_LINES - 1))
    else {
        return Err(rows.error_on(header[0], Malformed::MapHeader));
    };
    let size = Size::new(width, height).map_err(|error| rows.error_on(header[0], error))?;

    let table = Table { rows: rows.skip(HEADER_LINES).tight(), split: Split::Characters };
    let found = table.rows.all.len();
    if found as u64 != height {
        return Err(rows.error_on(header[0], Malformed::MapHeight { stated: height, found }));
    }
    if let Some(row) = table.rows.all.iter().find(|row| row.trim().chars().count() as u64 != width)
    {
        return Err(rows.error_on(row, Malformed::MapWidth(width)));
    }
    let whole = Symbols::of(table.rows, table.split)?;
    let legend = Legend::new(&MOVING_AI, &SymbolCounts::of(&whole), table, options)?;
    let symbols = if whole.size() == size { whole } else { whole.crop(whole.ink()) };
    if symbols.size() != size {
        return Err(rows.error_on(header[0], Malformed::MapIndent));
    }
    let mut draft = legend.draft(symbols, table.split);
    draft.grid.set_moves(Moves::Eight);
    Ok(Some(Draft { custom: Custom::Unsure(Unmarked::MovingAi, Vec::new()), ..draft }))
}
