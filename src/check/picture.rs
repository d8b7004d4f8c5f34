//! An answer that is the maze with `$` on it.

use super::answer::Unreadable;
use super::route::{Flaw, Marking};
use super::{Task, marks};
use crate::maze::Point;
use crate::maze::ROUTE;
use crate::read::{Document, Layout, Options, Split, Symbols, TextBlock};
use crate::write::Drawing;

pub(super) fn mark(
    document: &Document,
    task: Task,
    text: &str,
    options: &Options,
) -> Result<Marking, Unreadable> {
    let (maze, drawing) = (&document.maze, Drawing::of(document));
    let layout = &drawing.layout;
    let whole = TextBlock::whole(text)?;
    let unwrapped =
        TextBlock::unwrap(text, options).and_then(|mut block| block.take_numbers().map(|_| block));
    // With a route on it, a row of letters can look like a caption, so the whole is compared too.
    let mut comparisons = Vec::new();
    for block in unwrapped.iter().chain([&whole]).filter(|block| !block.rows().all.is_empty()) {
        let split =
            if layout.separator.is_some() { Split::of(block.rows()) } else { Split::Characters };
        comparisons.push(Comparison::closest(&drawing, &Symbols::of_drawing(block.rows(), split)?));
        if comparisons.iter().any(|comparison| comparison.changes == 0) {
            break;
        }
    }
    let closest = comparisons.into_iter().min_by_key(|comparison| comparison.changes);
    let Comparison { marked, changed, .. } = closest
        // Text that differs from the maze, and has no route on it, is not a picture of it.
        .filter(|own| own.changes == 0 || unwrapped.is_ok() && !own.marked.is_empty())
        .ok_or(Unreadable::NoKnownForm)?;

    let grid = maze.grid();
    let nearest = |spot| layout.cell_near(spot);
    let cells = marked.iter().filter_map(|&spot| grid.size().cell(layout.cell_at(spot)?)).collect();
    let is_wall = |&&spot: &&Point| match layout.cell_at(spot) {
        Some(point) => grid.floor(point).is_err(),
        None => layout.symbols.at(spot) != " ",
    };
    let covers_end = |&&spot: &&Point| {
        let is_end = layout
            .cell_at(spot)
            .and_then(|point| grid.size().cell(point))
            .is_some_and(|cell| maze.is_end(cell));
        is_end && layout.symbols.get(spot) != b' ' && !drawing.is_retouched(spot)
    };
    if let Some(spot) = changed.or(marked.iter().find(covers_end).copied()) {
        return Ok(Marking::flawed(cells, Flaw::Changed(nearest(spot).into())));
    }
    if let Some(&spot) = marked.iter().find(is_wall) {
        return Ok(Marking::flawed(cells, Flaw::Wall(nearest(spot).into())));
    }
    Ok(marks::mark(task, cells))
}

/// How an answer's symbols differ from the maze's, in the coordinates of the maze's drawing.
#[derive(Default)]
struct Comparison {
    marked: Vec<Point>,
    changed: Option<Point>,
    changes: usize,
}

impl Comparison {
    /// The answer may keep a heading or an indent that the maze's drawing has dropped.
    fn closest(drawing: &Drawing, answer: &Symbols) -> Self {
        let (ours, theirs) = (drawing.layout.symbols.ink(), answer.ink());
        let gap = |theirs: u32, ours: u32| theirs as i32 - ours as i32;
        let shifts = [0, gap(theirs.first.x, ours.first.x)].into_iter().flat_map(|dx| {
            [0, gap(theirs.first.y, ours.first.y), gap(theirs.last.y, ours.last.y)]
                .map(|dy| (dx, dy))
        });
        let mut shifts: Vec<_> = shifts.collect();
        shifts.sort_unstable_by_key(|&(dx, dy)| (dx.abs(), dy.abs()));
        shifts.dedup();
        let comparisons = shifts.into_iter().map(|shift| Self::of(drawing, answer, shift));
        comparisons.min_by_key(|comparison| comparison.changes).unwrap_or_default()
    }

    fn of(drawing: &Drawing, answer: &Symbols, (dx, dy): (i32, i32)) -> Self {
        let Layout { symbols, .. } = &drawing.layout;
        // Each symbol stands for the first of ours that folds as it does, which is quick to compare.
        let names = symbols.table(str::to_owned);
        let as_ours = |symbol: &str| names.iter().position(|name| name == symbol);
        let (ours, theirs, route) = (symbols.table(as_ours), answer.table(as_ours), as_ours(ROUTE));
        let last = symbols.size().last();
        let mut comparison = Self::default();
        let mut compare = |spot: Point| match theirs[usize::from(answer.get(spot.offset((dx, dy))))]
        {
            same if same == ours[usize::from(symbols.get(spot))] => {}
            mark if mark == route && spot == spot.min(last) => comparison.marked.push(spot),
            _ if drawing.is_retouched(spot) => {}
            _ => {
                comparison.changed.get_or_insert(spot);
                comparison.changes += 1;
            }
        };
        symbols.size().points().for_each(&mut compare);
        let extra = answer.size().points().map(|spot| spot.offset((-dx, -dy)));
        // What lies above the maze is a header, and has wrapped round to a huge row number.
        extra
            .filter(|&spot| spot != spot.min(last) && spot.y < 1 << 31 && spot.x < 1 << 31)
            .for_each(compare);
        comparison
    }
}
