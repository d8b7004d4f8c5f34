//! Line drawings, in which walls lie between cells: `+---+` and `|`.

mod lattice;

use super::markers::{Named, route_note};
use crate::maze::Grid;
use crate::maze::UNSEEN_WALL;
use crate::read::cells::{Layout, Symbol, SymbolCounts, Table};
use crate::read::conventions::ARROWS;
use crate::read::draft::{Draft, Reading};
use crate::read::unwrap::Rows;
use crate::read::{Format, Options, Split, Symbols};
use crate::words::count;
use lattice::{Lattice, Stroke};

/// The top wall is among this many rows, after any arrow or label, and shows in this many symbols.
const TOP_ROWS: usize = 3;
const GLANCE: usize = 200;

pub(in crate::read) fn read(rows: Rows, options: &Options) -> Reading {
    if options.wall.is_some() || !rows.filled().take(TOP_ROWS).any(is_top_wall) {
        return Ok(None);
    }
    let table = Table { rows, split: Split::Characters };
    let whole = Symbols::of_drawing(rows, table.split)?;
    let counts = SymbolCounts::of(&whole);
    let named = Named::new(options, &counts);
    let mut strokes = whole.table(Stroke::of);
    for symbol in
        counts.iter().filter(|symbol| named.is_end(symbol) || named.cost(symbol).is_some())
    {
        strokes[usize::from(symbol.id)] = Stroke::Letter;
    }
    let Some(lattice) = Lattice::of(&whole, strokes, table)? else { return Ok(None) };

    let is_arrow = |symbol: &Symbol| ARROWS.iter().any(|arrows| arrows.has(&symbol.name));
    let places = |symbol: &Symbol| lattice.symbols.find(symbol.id);
    let is_known = |symbol: &Symbol| {
        strokes[usize::from(symbol.id)] != Stroke::Letter
            || places(symbol).all(|spot| is_arrow(symbol) && lattice.is_on_border(spot))
    };
    let mut markers = named.markers_in_drawing(&counts, table, is_known)?;
    // A letter in a gap or just outside it marks the cell inside, but one in a label marks nothing.
    let is_label = |symbol: &Symbol| {
        places(symbol).next().is_none()
            && !symbol.is_space()
            && !is_arrow(symbol)
            && !markers.is_end(symbol.id)
    };
    let has_labels = counts.any(is_label);
    let marked_in = if has_labels { &lattice.symbols } else { &whole };
    markers.require_one_start(marked_in, |point, problem| table.error_at(point, problem))?;
    let size = lattice.size()?;
    let marked = markers
        .ends(marked_in)
        .map(|spot| lattice.cell_near(if has_labels { spot } else { lattice.cropped(spot) }, size));
    for ids in [&mut markers.start, &mut markers.goal] {
        ids.retain(|&id| lattice.symbols.find(id).next().is_some());
    }

    let grid = Grid::of_sides(size, |cell, way| lattice.side(cell, way));
    let labels = has_labels.then(|| "passed over the text beside the drawing".to_owned());
    let notes =
        route_note(&counts, &named).into_iter().chain(unseen_note(&grid)).chain(labels).collect();
    let draft = Draft::new(Format::Lines, grid, lattice.custom(size));
    let layout = Layout { markers, ..Layout::plain(lattice.symbols, Some(lattice.pitch)) };
    Ok(Some(Draft { marked, notes, layout: Some(layout), ..draft }))
}

/// Whether a row has level walls, and little but those, posts and gaps.
fn is_top_wall(row: &str) -> bool {
    let strokes: Vec<_> =
        Split::Characters.cells(row.trim()).take(GLANCE).map(Stroke::of).collect();
    let letters = strokes.iter().filter(|&&stroke| stroke == Stroke::Letter).count();
    strokes.contains(&Stroke::Level) && 2 * letters < strokes.len()
}

fn unseen_note(grid: &Grid) -> Option<String> {
    let walls = count(Some(grid.unseen_walls()).filter(|&walls| walls > 0)?, "wall");
    Some(format!("{walls} not yet seen ('{UNSEEN_WALL}') counted as closed"))
}
