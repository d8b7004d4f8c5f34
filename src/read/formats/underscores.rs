//! Mazes in underscores and bars, where a cell is drawn as the wall below it.
//!
//! ```text
//!    _ _
//! | |_  |
//! |_ _  |
//! ```

use super::markers::Named;
use crate::maze::{Direction, Grid, Point, Size};
use crate::read::cells::{SymbolCounts, Table};
use crate::read::conventions::PLAIN;
use crate::read::doubt::{Concern, Doubt};
use crate::read::draft::{Draft, Reading};
use crate::read::ends::{Custom, Ends};
use crate::read::unwrap::Rows;
use crate::read::{Bounds, Format, Id, Options, Problem, Split, Symbols, advice};
use crate::words::excerpt;

const PITCHES: std::ops::RangeInclusive<u32> = 2..=5;

pub(in crate::read) fn read(rows: Rows, options: &Options) -> Reading {
    let is_top =
        |row: &&str| row.contains('_') && row.chars().all(|symbol| "_ .,".contains(symbol));
    if options.wall.is_some() || !rows.all.first().is_some_and(is_top) {
        return Ok(None);
    }
    let table = Table { rows, split: Split::Characters };
    let whole = Symbols::of_drawing(rows, table.split)?;
    let Some(drawing) = Drawing::of(&whole) else { return Ok(None) };

    let counts = SymbolCounts::of(&whole);
    let named = Named::new(options, &counts);
    let usual = named
        .closest(&counts, PLAIN.ends)
        .map(|pair| pair.map(|marker| named.marks(&counts, marker)));
    let usual = usual.unwrap_or_default();
    let is_known = |id: Id| {
        b"_|., ".contains(&id)
            || whole.is_space(id)
            || usual.iter().flatten().any(|end| end.id == id)
    };
    if let Some(symbol) = counts.iter().find(|symbol| !is_known(symbol.id) && !named.is_end(symbol))
    {
        let error = table.error_at(counts.place(symbol), Problem::SymbolInDrawing(symbol.quoted()));
        return Err(error.guessing(advice::likely_marks(&counts, |symbol| !is_known(symbol.id))));
    }
    let markers = named.markers(&counts, usual)?;
    markers.require_one_start(&whole, |point, problem| table.error_at(point, problem))?;
    let marked = markers.ends(&whole);

    let mut draft = drawing.draft(&marked, b"_");
    for spot in marked.start.iter().chain(&marked.goals).filter(|_| drawing.pitch.x == 2).take(4) {
        let other = drawing.draft(&marked, &[b'_', whole.get(*spot)]);
        let error = table.error_at(*spot, Problem::HiddenWall(excerpt(whole.at(*spot))));
        draft.doubts.push(Doubt { other, concern: Concern::Differs, error });
    }
    Ok(Some(draft))
}

struct Drawing<'a> {
    symbols: &'a Symbols,
    /// The column of the left wall.
    left: u32,
    pitch: Point,
    size: Size,
}

impl<'a> Drawing<'a> {
    fn of(symbols: &'a Symbols) -> Option<Self> {
        let Bounds { first, last } = symbols.bounds_of(&symbols.table(|symbol| symbol == "|"))?;
        let is_on_pitch =
            |pitch: &u32| symbols.find(b'|').all(|bar| (bar.x - first.x).is_multiple_of(*pitch));
        let across =
            PITCHES.rev().filter(|&pitch| last.x - first.x >= 2 * pitch).find(is_on_pitch)?;
        // Some give each cell two rows, of which only the lower has underscores.
        let height = symbols.size().last().y;
        let is_tall = height >= 4 && symbols.find(b'_').all(|level| level.y.is_multiple_of(2));
        let pitch = Point::new(across, 1 + u32::from(is_tall));
        let size =
            Size::new(((last.x - first.x) / pitch.x).into(), (height / pitch.y).into()).ok()?;
        Some(Self { symbols, left: first.x, pitch, size })
    }

    /// The maze in which these symbols have a wall below them.
    fn draft(&self, marked: &Ends, walled: &[Id]) -> Draft {
        let Self { symbols, left, pitch, size } = *self;
        let is_open = |cell: Point, side: Direction| {
            let (x, y) = (left + cell.x * pitch.x, (cell.y + 1) * pitch.y);
            let has_floor_wall =
                |y| (x + 1..x + pitch.x).any(|x| walled.contains(&symbols.get(Point::new(x, y))));
            match side {
                Direction::Up => !has_floor_wall(y - pitch.y),
                Direction::Down => !has_floor_wall(y),
                Direction::Left => symbols.get(Point::new(x, y)) != b'|',
                _ => symbols.get(Point::new(x + pitch.x, y)) != b'|',
            }
        };
        let cell = |spot: Point| {
            Point::new(spot.x.saturating_sub(left) / pitch.x, spot.y.saturating_sub(1) / pitch.y)
                .min(size.last())
        };
        let draft = Draft::new(
            Format::Underscores,
            Grid::of_thin_walls(size, is_open),
            Custom::thin_gaps(size, is_open),
        );
        Draft { marked: marked.clone().map(cell), ..draft }
    }
}
