//! Guesses at what unknown symbols mean. They go with a refusal, for `advice` to try.

mod marks;
mod walls;

pub(super) use marks::{Missing, lone_ends, marks_in_drawing};
pub(super) use walls::likely_walls;

use std::cmp::Reverse;
use std::collections::HashSet;

use super::cells::{PADDING, Symbol, SymbolCounts};
use super::conventions::{VISIBLE_FLOOR, is_box_drawing};
use super::{Foreign, Split};
use crate::maze::Point;

/// In a maze, this many of the commonest symbols fill at least this share of the cells, or else it
/// has fewer than this many symbols in all.
const MAIN_SYMBOLS: usize = 4;
const MAIN_SHARE: f64 = 0.8;
const MANY_SYMBOLS: usize = 8;
/// Rows with no spaces to trim are no grid if they fall short by one cell in this many.
const RAGGED_SHARE: usize = 4;
/// A table of cells or edges has at least this many rows, and of coordinates at most this many columns.
const TABLE_ROWS: u32 = 8;
const TABLE_COLUMNS: u32 = 4;

/// What a grid looks like, if no choice of walls would make a maze of it.
pub(super) fn foreign(counts: &SymbolCounts, split: Split) -> Option<Foreign> {
    let size = counts.symbols.size();
    let is_tall = size.height() >= TABLE_ROWS.max(2 * size.width());
    let has_keys = || {
        counts.symbols.rows().filter_map(|row| row.get(..2)).collect::<HashSet<_>>().len()
            == size.height() as usize
    };
    if split != Split::Characters && is_tall && has_keys() {
        return Some(Foreign::Table);
    }
    let is_large = |symbol: &&Symbol| symbol.is_long() && symbol.name.parse::<f64>().is_ok();
    let has_large_numbers = counts.iter().filter(is_large).count() > 1;
    // Costs from 1 to 9 are varied too, and so are the corners of boxes.
    let counted = counts.iter().filter(|symbol| {
        (symbol.digit().is_none() || has_large_numbers) && !is_box_drawing(&symbol.name)
    });
    let mut sizes: Vec<_> = counted.map(|symbol| symbol.count).collect();
    sizes.sort_unstable_by_key(|&count| Reverse(count));
    let (minor, all): (usize, usize) =
        (sizes.iter().skip(MAIN_SYMBOLS).sum(), counts.iter().map(|symbol| symbol.count).sum());
    let is_varied = sizes.len() >= MANY_SYMBOLS && minor as f64 > (1.0 - MAIN_SHARE) * all as f64;
    let is_one_line = size.height() == 1 && counts.iter().count() > MAIN_SYMBOLS;
    let filled = counts.symbols.rows().filter(|row| !counts.symbols.is_blank(row));
    let padding = || filled.flatten().filter(|&&id| id == PADDING).count();
    let is_ragged = !counts.has_inner_spaces() && padding() > size.area() / RAGGED_SHARE;
    (is_varied || is_one_line || is_ragged || counts.any(|symbol| parts_cells(counts, symbol)))
        .then_some(match has_large_numbers {
            false => Foreign::Words,
            true if size.width() <= TABLE_COLUMNS => Foreign::Table,
            true => Foreign::LargeCosts,
        })
}

/// Whether a sign fills several whole columns and nothing else, as `&` does in a LaTeX table.
fn parts_cells(counts: &SymbolCounts, symbol: &Symbol) -> bool {
    let (symbols, height) = (counts.symbols, counts.symbols.size().height() as usize);
    let columns = symbols.find(symbol.id).take_while(|at| at.y == 0).count();
    let is_sign = symbol.name.chars().all(|sign| sign.is_ascii_punctuation())
        && !VISIBLE_FLOOR.has(&symbol.name);
    is_sign
        && columns.min(height) >= 2
        && symbol.count == columns * height
        && symbols
            .find(symbol.id)
            .all(|at| at.x > 0 && symbols.get(Point::new(at.x, 0)) == symbol.id)
}
