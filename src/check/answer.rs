//! The forms that an answer takes: a picture, a string of moves, or a list of coordinates.

use super::picture;
use super::route::{Marking, Spot, start_of};
use crate::maze::Direction;
use crate::read::{Document, Format, Notation, Numbers, Options, ReadError};

/// What contests print when there is no route.
const NO_ROUTE: [&str; 4] = ["no", "-1", "no route", "impossible"];

/// Why an answer cannot be marked.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("it has an odd count of numbers; give each cell of the route as X,Y")]
    OddNumbers,
    #[error(
        "this is not an answer; give the maze with $ on the route, a string of U, D, L and R, or a list of X,Y"
    )]
    NoKnownForm,
    #[error(transparent)]
    Picture(#[from] ReadError),
}

/// Marks `text` as an answer to a maze that has both ends.
pub(crate) fn mark_answer(
    document: &Document,
    text: &str,
    options: &Options,
    notation: Notation,
) -> Result<Marking, Unreadable> {
    let maze = &document.maze;
    let start = maze.grid().point(start_of(maze)).into();
    // The JSON that `solve` prints is a list of coordinates too.
    let json = serde_json::from_str::<serde_json::Value>(text).ok();
    let path = json.as_ref().and_then(|json| json.get("path")).map(ToString::to_string);
    let bare = path.as_deref().unwrap_or(text).trim();
    if bare == "null" || NO_ROUTE.iter().any(|word| bare.eq_ignore_ascii_case(word)) {
        return Ok(Marking::of_no_route(maze));
    }
    if let Some(spots) = moves(bare, start) {
        return Ok(Marking::of(maze, &spots));
    }
    if let Some(numbers) = Numbers::all(bare).filter(|_| !is_bare_grid(document, bare)) {
        // A lone number may come first: a count.
        let pairs = match numbers.len() % 2 {
            1 if bare.lines().next().is_some_and(|line| line.trim().parse::<u32>().is_ok())
                && numbers.len() > 1 =>
            {
                &numbers[1..]
            }
            1 => return Err(Unreadable::OddNumbers),
            _ => &numbers[..],
        };
        let spots: Vec<Spot> =
            pairs.chunks_exact(2).map(|pair| notation.spot([pair[0], pair[1]])).collect();
        return Ok(Marking::of(maze, &spots));
    }
    picture::mark(document, text, options)
}

/// A matrix with no route drawn on it is all numbers, but it is a picture.
fn is_bare_grid(document: &Document, text: &str) -> bool {
    let size = document.maze.grid().size();
    matches!(document.format, Format::Matrix | Format::Digits)
        && text.chars().filter(char::is_ascii_digit).count() == size.area()
        && text.lines().count() == size.height() as usize
}

/// U, D, L and R, after the `YES` and the count that some contests ask for.
fn moves(text: &str, start: Spot) -> Option<Vec<Spot>> {
    let text = text.strip_prefix("YES").unwrap_or(text);
    let letters = text.trim_start().trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let mut spots = vec![start];
    for letter in
        letters.chars().filter(|&symbol| !symbol.is_whitespace() && !",\"'[]".contains(symbol))
    {
        let (dx, dy) = Direction::STRAIGHT["URDL".find(letter.to_ascii_uppercase())?].delta();
        let Spot(x, y) = spots[spots.len() - 1];
        spots.push(Spot(x + dx, y + dy));
    }
    (spots.len() > 1 || text.is_empty()).then_some(spots)
}
