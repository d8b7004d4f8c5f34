//! The forms that an answer takes: a picture, a string of moves, or a list of coordinates.

use super::route::{Flaw, Marking, Spot};
use super::{Notation, marks};
use crate::maze::{Direction, Point};
use crate::read::{Document, Drawing, Options, ReadError, Sheet, Symbols, condense};

/// What contests print when there is no route.
const NO_ROUTE: [&str; 4] = ["no", "-1", "no route", "impossible"];

/// Marks `text` as an answer to a maze that has both ends.
pub(crate) fn mark_answer(
    document: &Document,
    text: &str,
    options: &Options,
    notation: Notation,
) -> Result<Marking, ReadError> {
    let maze = &document.maze;
    let start = maze.grid().point(maze.start().unwrap_or_default()).into();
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
    if let Some(numbers) = numbers(bare).filter(|_| !is_bare_grid(document, bare)) {
        // A lone number may come first: a count.
        let pairs = match numbers.len() % 2 {
            1 if bare.lines().next().is_some_and(|line| line.trim().parse::<u32>().is_ok())
                && numbers.len() > 1 =>
            {
                &numbers[1..]
            }
            1 => {
                return Err(ReadError::new(
                    "it has an odd count of numbers; give each cell of the route as X,Y",
                ));
            }
            _ => &numbers[..],
        };
        let spots: Vec<Spot> =
            pairs.chunks_exact(2).map(|pair| notation.spot(pair[0], pair[1])).collect();
        return Ok(Marking::of(maze, &spots));
    }
    mark_picture(document, text, options)
}

/// A matrix with no route drawn on it is all numbers, but it is a picture.
fn is_bare_grid(document: &Document, text: &str) -> bool {
    let size = document.maze.grid().size();
    matches!(document.format, "matrix" | "digits")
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

fn numbers(text: &str) -> Option<Vec<i32>> {
    let text = text.replace("->", " ");
    let words = text.split(|symbol: char| symbol.is_whitespace() || ",;()[]{}→".contains(symbol));
    words.filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
}

fn mark_picture(document: &Document, text: &str, options: &Options) -> Result<Marking, ReadError> {
    let (maze, drawing) = (&document.maze, document.drawing());
    let unknown = |_| {
        ReadError::new(
            "this is not an answer; give the maze with $ on the route, a string of U, D, L and R, or a list of X,Y",
        )
    };
    let (sheet, _) = Sheet::new(text, options).map_err(unknown)?;
    let condensed = if drawing.separator.is_some() { condense(sheet)? } else { None };
    let answer = Symbols::of_drawing(
        condensed.as_ref().map_or(sheet, |(_, text)| Sheet::bare(text, sheet.first_line)),
    )?;

    // The answer may keep a header or an indent that the maze's drawing has dropped.
    let (ours, theirs) = (drawing.symbols.ink(), answer.ink());
    let gap = |theirs: u32, ours: u32| theirs as i32 - ours as i32;
    let shifts = [0, gap(theirs.first.x, ours.first.x)].into_iter().flat_map(|dx| {
        [0, gap(theirs.first.y, ours.first.y), gap(theirs.last.y, ours.last.y)].map(|dy| (dx, dy))
    });
    let mut shifts: Vec<_> = shifts.collect();
    shifts.sort_unstable_by_key(|&(dx, dy)| (dx.abs(), dy.abs()));
    shifts.dedup();
    let comparisons = shifts.into_iter().map(|shift| Comparison::of(&drawing, &answer, shift));
    let Comparison { marked, changed, .. } =
        comparisons.min_by_key(|comparison| comparison.changes).unwrap_or_default();

    let grid = maze.grid();
    let nearest = |spot| drawing.cell_near(spot);
    let cells =
        marked.iter().filter_map(|&spot| grid.size().cell(drawing.cell_at(spot)?)).collect();
    let is_wall = |&&spot: &&Point| match drawing.cell_at(spot) {
        Some(point) => grid.floor(point).is_err(),
        None => drawing.symbols.written(drawing.symbols.get(spot)) != ' ',
    };
    let covers_end = |&&spot: &&Point| {
        let is_end = drawing
            .cell_at(spot)
            .and_then(|point| grid.size().cell(point))
            .is_some_and(|cell| maze.is_end(cell));
        is_end && drawing.symbols.get(spot) != b' ' && !drawing.is_retouched(spot)
    };
    if let Some(spot) = changed.or(marked.iter().find(covers_end).copied()) {
        return Ok(Marking::flawed(cells, Flaw::Changed(nearest(spot).into())));
    }
    if let Some(&spot) = marked.iter().find(is_wall) {
        return Ok(Marking::flawed(cells, Flaw::Wall(nearest(spot).into())));
    }
    Ok(marks::mark(maze, cells))
}

/// How an answer's symbols differ from the maze's, in the coordinates of the maze's drawing.
#[derive(Default)]
struct Comparison {
    marked: Vec<Point>,
    changed: Option<Point>,
    changes: usize,
}

impl Comparison {
    fn of(drawing: &Drawing, answer: &Symbols, (dx, dy): (i32, i32)) -> Self {
        let (ours, theirs) = (drawing.symbols.folded(), answer.folded());
        let last = drawing.symbols.size().last();
        let mut comparison = Self::default();
        let mut compare = |spot: Point| match theirs[usize::from(answer.get(spot.offset((dx, dy))))]
        {
            same if same == ours[usize::from(drawing.symbols.get(spot))] => {}
            '$' if spot == spot.least(last) => comparison.marked.push(spot),
            _ if drawing.is_retouched(spot) => {}
            _ => {
                comparison.changed.get_or_insert(spot);
                comparison.changes += 1;
            }
        };
        drawing.symbols.size().cells().for_each(|cell| compare(drawing.symbols.size().point(cell)));
        let extra = answer.size().cells().map(|cell| answer.size().point(cell).offset((-dx, -dy)));
        // What lies above the maze is a header, and has wrapped round to a huge row number.
        extra
            .filter(|&spot| spot != spot.least(last) && spot.y < 1 << 31 && spot.x < 1 << 31)
            .for_each(compare);
        comparison
    }
}
