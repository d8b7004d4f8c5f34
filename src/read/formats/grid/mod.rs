//! Grids with one symbol a cell: the exam's format, contest inputs, Pacman layouts and matrices.
//!
//! The `legend` says what each symbol means, `reversal` whether wall and floor could be the other
//! way round, and `margins` which spaces are part of the maze.

mod legend;
mod margins;
mod reversal;

pub(super) use legend::Legend;

use crate::read::cells::{Layout, SymbolCounts, Table};
use crate::read::conventions::is_start;
use crate::read::doubt::{Concern, Doubt};
use crate::read::draft::Draft;
use crate::read::ends::Custom;
use crate::read::unwrap::{Header, Rows, is_blank};
use crate::read::{Format, Options, Problem, ReadError, Split, Symbols};

/// Fewer rows than this between empty lines are not a maze of their own.
const ROWS_OF_A_MAZE: usize = 3;

pub(in crate::read) fn read(
    rows: Rows,
    header: &Header,
    options: &Options,
) -> Result<Draft, ReadError> {
    let table = Table { rows, split: Split::of(rows) };
    let whole = Symbols::of(rows, table.split)?;
    let counts = SymbolCounts::of(&whole);
    reject_several_mazes(rows, &counts)?;
    header.require_room(&whole)?;
    let legend = Legend::guess(&counts, table, options)?;
    let reversal = reversal::of(&counts, &legend, table, options);
    let trimmed = margins::trim(whole, &legend, table, header)?;

    let by_margin = trimmed.others.into_iter().map(|(symbols, error)| Doubt {
        other: legend.draft(symbols, table.split),
        concern: Concern::Differs,
        error,
    });
    let reversed = reversal.map(|(reversed, concern, error)| Doubt {
        other: reversed.draft(trimmed.symbols.clone(), table.split),
        concern,
        error,
    });
    let doubts = by_margin.chain(reversed).collect();
    let mut draft = legend.draft(trimmed.symbols, table.split);
    draft.notes.extend(trimmed.note);
    Ok(Draft { doubts, ..draft })
}

impl Legend {
    /// The maze that some of a file's symbols make.
    pub(in crate::read::formats) fn draft(&self, symbols: Symbols, split: Split) -> Draft {
        let grid = symbols.grid(&self.tiles);
        let custom = match self.format {
            Format::Digits if !self.has_walls() => Custom::Corners,
            _ => Custom::block_gaps(&grid),
        };
        let marked = self.markers.ends(&symbols);
        let markers = self.markers.clone();
        let layout = Layout { symbols, separator: split.separator(), pitch: None, markers };
        let notes = self.notes.clone();
        Draft { marked, layout: Some(layout), notes, ..Draft::new(self.format, grid, custom) }
    }
}

/// Blocks of rows with an empty line between are one maze only if one start is among them.
fn reject_several_mazes(rows: Rows, counts: &SymbolCounts) -> Result<(), ReadError> {
    let blocks = rows.tight().all.split(|row| row.is_empty()).filter(|block| !block.is_empty());
    let mut mazes = blocks.filter(|block| {
        block.iter().filter(|row| !is_blank(row)).nth(ROWS_OF_A_MAZE - 1).is_some()
    });
    match mazes.nth(1) {
        Some(second)
            if counts.iter().filter(|symbol| symbol.is_lone()).count() < 2
                || counts.any(|symbol| is_start(&symbol.name) && !symbol.is_lone()) =>
        {
            Err(rows.error_on(second[0], Problem::SeveralMazes))
        }
        _ => Ok(()),
    }
}
