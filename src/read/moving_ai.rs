//! The `.map` files of the Moving AI pathfinding benchmarks.

use super::census::Census;
use super::conventions::{MOVING_AI_FLOOR, MOVING_AI_WALLS};
use super::ends::Ends;
use super::{Document, Drawing, Options, ReadError, Reading, Sheet, Symbols};
use crate::maze::{Maze, Moves, Size, Tile};
use crate::words::excerpt;

const HEADER_LINES: usize = 4;

pub(super) fn read(sheet: Sheet, options: &Options) -> Reading {
    let header: Vec<&str> = sheet.rows().take(HEADER_LINES).map(|row| row.text.trim()).collect();
    let Some(kind) = header.first().and_then(|line| line.strip_prefix("type ")).map(str::trim)
    else {
        return Ok(None);
    };
    let in_header = |message: String| ReadError::on_line(sheet.first_line, message);
    if kind != "octile" {
        return Err(in_header(format!(
            "maps of type \"{}\" are not supported; use a map of type octile",
            excerpt(kind)
        )));
    }
    let number =
        |name: &str| header.iter().find_map(|line| line.strip_prefix(name)?.trim().parse().ok());
    let (Some(width), Some(height), Some(&"map")) =
        (number("width"), number("height"), header.get(HEADER_LINES - 1))
    else {
        return Err(in_header("the header is incomplete; follow it with the lines \"height H\", \"width W\" and \"map\"".to_owned()));
    };
    let size = Size::new(width, height).map_err(|error| in_header(error.to_string()))?;

    let sheet = sheet.skip(HEADER_LINES);
    let rows = sheet.rows().count() as u64;
    if rows != height {
        return Err(in_header(format!(
            "the header says height {height}, but {rows} rows follow; correct the header or the rows"
        )));
    }
    if let Some(row) = sheet.rows().find(|row| row.text.trim().chars().count() as u64 != width) {
        return Err(ReadError::on_line(
            row.line,
            format!(
                "this row is not {width} wide, as the header says; correct the header or the row"
            ),
        ));
    }
    let whole = Symbols::of(sheet)?;
    let census = Census::of(&whole);
    let is_known = |symbol: char| {
        options.wall.is_some()
            || options.is_end(symbol)
            || symbol.is_whitespace()
            || MOVING_AI_FLOOR.contains(symbol)
            || MOVING_AI_WALLS.contains(symbol)
    };
    if let Some((point, symbol)) = census.first(|symbol| !is_known(symbol)) {
        return Err(sheet.error_at(point, format!("unknown symbol '{symbol}' in a Moving AI map; say which symbols are walls with --wall")));
    }
    let markers = census.markers(None, options, |point, message| sheet.error_at(point, message))?;
    let symbols = if whole.size() == size { whole } else { whole.crop(whole.ink()) };
    if symbols.size() != size {
        return Err(in_header("the rows are indented unevenly; line them up".to_owned()));
    }

    let is_wall = |symbol| {
        if options.wall.is_some() {
            options.is_wall(symbol)
        } else {
            MOVING_AI_WALLS.contains(symbol)
        }
    };
    let tiles =
        symbols.folded().map(|symbol| if is_wall(symbol) { Tile::WALL } else { Tile::FLOOR });
    let mut document = Document::new(Maze::new(symbols.grid(&tiles)), "moving-ai");
    document.maze.set_moves(Moves::Eight);
    document.no_ends = "a Moving AI map marks none".into();
    Ends::marked(&symbols, &markers).place(options, &mut document)?;
    document.drawing = Some(Drawing::of_cells(symbols, None).showing(&document.maze, &markers));
    Ok(Some(document))
}
