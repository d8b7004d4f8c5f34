//! A number from 0 to 15 for each cell, whose four bits are its sides.
//!
//! Programs differ on which bit is which side. Only one order makes all the neighbours agree.

use super::wall_list::WallList;
use crate::maze::Size;
use crate::read::draft::Reading;
use crate::read::unwrap::Rows;
use crate::read::{Format, Options, Split};

/// With fewer different values, or fewer cells, a grid of other digits could agree by chance.
const LEAST_VALUES: u32 = 4;
const LEAST_CELLS: usize = 9;
/// A corner this large is tried first, so that other grids cost little.
const GLANCE: usize = 8;

pub(in crate::read) fn read(rows: Rows, options: &Options) -> Reading {
    let is_hex = |row: &str| row.chars().all(|c| c.is_ascii_hexdigit() || " \t,;x".contains(c));
    if options.wall.is_some() || !rows.samples().is_some_and(|rows| rows.into_iter().all(is_hex)) {
        return Ok(None);
    }
    let split = Split::of(rows);
    let Some(corner) = values(rows, split, GLANCE) else { return Ok(None) };
    let mut orders =
        orders().filter(|&order| corner.reordered(order).dispute().is_none()).peekable();
    let whole = orders.peek().and_then(|_| values(rows, split, usize::MAX)).filter(|whole| {
        let seen = whole.walls.iter().fold(0_u16, |seen, value| seen | 1 << value);
        let uses_every_bit = whole.walls.iter().fold(0, |bits, value| bits | value) == 0b1111;
        uses_every_bit && seen.count_ones() >= LEAST_VALUES && whole.size.area() >= LEAST_CELLS
    });
    let list = whole.and_then(|whole| orders.find_map(|order| whole.reordered(order).if_sound()));
    list.map(|list| list.draft(Format::WallBits, list.gaps()).without_symbols(options)).transpose()
}

/// The values of up to `side` rows and columns, with their bits in the file's order.
fn values(rows: Rows, split: Split, side: usize) -> Option<WallList> {
    let value = |cell: &str| match cell.strip_prefix("0x") {
        Some(hex) => u8::from_str_radix(hex, 16).ok(),
        None => u8::from_str_radix(cell, [16, 16, 10, 10, 2].get(cell.len()).copied()?).ok(),
    };
    let (mut walls, mut width, mut height) = (Vec::new(), 0, 0);
    for row in rows.filled().take(side) {
        for cell in split.cells(row.trim()).filter(|cell| !cell.is_empty()).take(side) {
            walls.push(value(cell).filter(|&value| value < 16)?);
        }
        (width, height) = (if height == 0 { walls.len() } else { width }, height + 1);
        if walls.len() != width * height {
            return None;
        }
    }
    Some(WallList { size: Size::new(width as u64, height as u64).ok()?, walls })
}

/// Every way to give a bit each to up, right, down and left.
fn orders() -> impl Iterator<Item = [u8; 4]> {
    let all = (0..=u8::MAX).map(|packed| [0, 2, 4, 6].map(|shift| packed >> shift & 3));
    all.filter(|order| order.iter().fold(0, |bits, bit| bits | 1 << bit) == 0b1111)
}

impl WallList {
    fn reordered(&self, order: [u8; 4]) -> Self {
        let reorder =
            |value: &u8| (0..4).fold(0, |walls, side| walls | (value >> order[side] & 1) << side);
        Self { size: self.size, walls: self.walls.iter().map(reorder).collect() }
    }
}
