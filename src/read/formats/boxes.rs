//! Box drawings with one row of text for each row of posts, so that cells have no room in the text.
//!
//! ```text
//! ┌─┬───┐
//! │ ╵ ╷ │
//! └───┴─┘
//! ```

use crate::maze::{Direction, Point, Size};
use crate::read::cells::{SymbolCounts, Table};
use crate::read::conventions::{ARMS, UPRIGHT_WALLS, is_box_drawing};
use crate::read::draft::{Draft, Reading};
use crate::read::unwrap::Rows;
use crate::read::{Format, Malformed, Options, Split, Symbols};

const PITCHES: std::ops::RangeInclusive<u32> = 1..=6;

fn has_arm(symbol: &str, way: Direction) -> bool {
    !symbol.is_empty() && ARMS[way as usize].contains(symbol)
}

pub(in crate::read) fn read(rows: Rows, options: &Options) -> Reading {
    if options.wall.is_some() || !is_compact(rows) {
        return Ok(None);
    }
    let table = Table { rows, split: Split::Characters };
    let whole = Symbols::of_drawing(rows, table.split)?;
    let arms = whole.table(|symbol| Direction::STRAIGHT.map(|way| has_arm(symbol, way)));
    let counts = SymbolCounts::of(&whole);
    if let Some(symbol) = counts
        .iter()
        .find(|symbol| !symbol.is_space() && arms[usize::from(symbol.id)] == [false; 4])
    {
        return Err(
            table.error_at(counts.place(symbol), Malformed::SymbolInBoxes(symbol.quoted()).into())
        );
    }

    let symbols = whole.crop_rows(whole.ink(), |row| !whole.is_blank(row));
    let arm = |at: Point, way: Direction| arms[usize::from(symbols.get(at))][way as usize];
    let last = symbols.size().last();

    let is_post = |&at: &Point| {
        !matches!(
            arms[usize::from(symbols.get(at))],
            [false, true, false, true] | [false, false, false, false]
        )
    };
    let fits = |&pitch: &u32| {
        last.x.is_multiple_of(pitch)
            && symbols.size().points().filter(is_post).all(|at| at.x.is_multiple_of(pitch))
    };
    let pitch = PITCHES.rev().find(fits).unwrap_or(1);
    let size = Size::new((last.x / pitch).into(), last.y.into())?;
    // A wall may be drawn half a character too long, so it takes the arms of both its posts.
    let is_open = |cell: Point, side: Direction| {
        let (dx, dy) = side.delta();
        let post = Point::new((cell.x + u32::from(dx > 0)) * pitch, cell.y + u32::from(dy > 0));
        let (along, next) =
            if dx == 0 { (Direction::Right, (1, 0)) } else { (Direction::Down, (0, 1)) };
        let has_filler = dx == 0 && pitch > 1;
        !((has_filler || arm(post, along)) && arm(post.offset(next), along.opposite()))
    };
    Draft::of_thin_walls(Format::Boxes, size, is_open).without_symbols(options).map(Some)
}

/// In a full-size drawing, a row of posts is followed by a row of cells that has only upright walls.
fn is_compact(rows: Rows) -> bool {
    let is_post = |symbol: &str| !UPRIGHT_WALLS.has(symbol) && is_box_drawing(symbol);
    let has_posts = |row: &str| !row.is_ascii() && Split::Characters.cells(row).any(is_post);
    if !rows.all.first().is_some_and(|row| has_posts(row)) {
        return false;
    }
    let posts: Vec<_> = rows.filled().map(has_posts).collect();
    3 * posts.windows(2).filter(|pair| pair[0] && pair[1]).count() > posts.len()
}
