//! Mazes in underscores and bars, where a cell is drawn as the wall below it.
//!
//! ```text
//!    _ _
//! | |_  |
//! |_ _  |
//! ```

use super::markers::Named;
use crate::maze::{Direction, Point, Size};
use crate::read::cells::{Symbol, SymbolCounts, Table};
use crate::read::conventions::UNDERSCORE_STROKES;
use crate::read::doubt::{Concern, Doubt};
use crate::read::draft::{Draft, Reading};
use crate::read::ends::Ends;
use crate::read::unwrap::Rows;
use crate::read::{Bounds, Format, Id, Options, Problem, Split, Symbols};

const PITCHES: std::ops::RangeInclusive<u32> = 2..=5;

pub(in crate::read) fn read(rows: Rows, options: &Options) -> Reading {
    let is_top =
        |row: &&str| row.contains('_') && row.chars().all(|symbol| "_ .,".contains(symbol));
    if options.wall.is_some() || !rows.all.first().is_some_and(is_top) {
        return Ok(None);
    }
    let table = Table { rows, split: Split::Characters };
    let whole = Symbols::of_drawing(rows, table.split)?;
    let drawn = whole.crop_rows(whole.bounds(), |row| !whole.is_blank(row));
    let Some(drawing) = Drawing::of(&drawn) else { return Ok(None) };

    let counts = SymbolCounts::of(&whole);
    let is_stroke = |symbol: &Symbol| symbol.is_space() || UNDERSCORE_STROKES.has(&symbol.name);
    let markers = Named::new(options, &counts).markers_in_drawing(&counts, table, is_stroke)?;
    markers.require_one_start(&whole, |point, problem| table.error_at(point, problem))?;
    let marked = markers.ends(&drawn);

    let mut draft = drawing.draft(&marked, b"_");
    // Where a cell is one character, whatever else stands in it hides the wall below.
    for symbol in counts.iter().filter(|symbol| drawing.pitch.x == 2 && !is_stroke(symbol)) {
        let other = drawing.draft(&marked, &[b'_', symbol.id]);
        let error = table.error_at(counts.place(symbol), Problem::HiddenWall(symbol.quoted()));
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
        let fits = |&pitch: &u32| {
            let is_bar = |at: Point| at.x.wrapping_sub(first.x).is_multiple_of(pitch);
            // The wall below a cell is there for all of its width, or not at all.
            let is_broken = |at: Point| {
                [-1, 1]
                    .into_iter()
                    .map(|dx| at.offset((dx, 0)))
                    .any(|next| !is_bar(next) && symbols.get(next) == b' ')
            };
            symbols.find(b'|').all(is_bar)
                && !symbols.find(b'_').any(|at| !is_bar(at) && is_broken(at))
        };
        let across = PITCHES.rev().filter(|&pitch| last.x - first.x >= 2 * pitch).find(fits)?;
        // Some give each cell two rows with the same bars, of which only the lower has underscores.
        let height = symbols.size().last().y;
        let twin = |bar: Point| bar.offset((0, if bar.y % 2 == 1 { 1 } else { -1 }));
        let is_tall = symbols.find(b'_').all(|level| level.y.is_multiple_of(2))
            && symbols.find(b'|').all(|bar| symbols.get(twin(bar)) == b'|')
            && height > 2;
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
        let draft = Draft::of_thin_walls(Format::Underscores, size, is_open);
        Draft { marked: marked.clone().map(cell), ..draft }
    }
}
