//! Telling lines of numbers that stand above or below a maze from rows of it.

use super::{Header, Rows, TextBlock, is_blank, place};
use crate::read::{Numbers, Split};

/// A count of cases, a size, a start and a goal take no more lines, and no more numbers on one.
const MAX_LINES: usize = 5;
const MAX_NUMBERS: usize = 7;
/// A size has no more digits than this.
const MAX_DIGITS: usize = 4;
/// A border has up to this many gaps.
const GAPS: usize = 2;

/// A line of numbers, and what the maze's rows are like.
#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a str,
    /// With the spaces around the text.
    width: usize,
    numbers: &'a [i32],
    model: &'a Model<'a>,
}

/// A line is a row of the maze if any of these holds.
const ROW_RULES: [fn(Line) -> bool; 3] =
    [has_the_shape_of_a_row, is_a_wall_of_one_digit, is_one_cost_among_spaces];

fn has_the_shape_of_a_row(line: Line) -> bool {
    line.has_the_style_of_a_row() && line.model.split.cells(line.text).count() == line.model.cells
}

/// Such as `1 11111`, where 1 is the wall and the floor is spaces.
fn is_a_wall_of_one_digit(Line { text, model, .. }: Line) -> bool {
    let wall = text.chars().next().filter(|&wall| model.row.contains(wall));
    text.chars().all(|symbol| symbol == ' ' || Some(symbol) == wall)
        && text.len() > MAX_DIGITS
        && text.len() + GAPS >= model.row.chars().count()
        && text.matches(' ').count() <= GAPS
        && text.split(' ').any(|run| run.len() > 2)
}

fn is_one_cost_among_spaces(line: Line) -> bool {
    line.text.len() == 1 && line.width == line.model.width && line.model.split == Split::Characters
}

impl Line<'_> {
    fn is_row(self) -> bool {
        ROW_RULES.iter().any(|holds| holds(self))
    }

    /// Whether it is written as the rows are, whatever its length.
    fn has_the_style_of_a_row(self) -> bool {
        let count = self.numbers.len();
        match self.model.split {
            Split::Fields(_) => self.model.split.cells(self.text).count() >= count,
            Split::Alternate(_) => count > 2 && self.text.len() == 2 * count - 1,
            Split::Characters => self.text.bytes().all(|byte| byte.is_ascii_digit()),
        }
    }

    /// A row with cells missing has to stay, to be reported.
    fn is_a_short_first_row(self) -> bool {
        self.has_the_style_of_a_row()
            && match self.model.split {
                Split::Fields(_) => {
                    self.numbers.len() > 2 && self.numbers.iter().all(|&number| number <= 1)
                }
                _ => self.text.len() > MAX_DIGITS || self.text.starts_with('0'),
            }
    }

    /// Whether it is the size of so many rows, and then a header even if it has their shape.
    fn measures(self, rows: usize) -> bool {
        let [height, width] = [rows, self.model.cells].map(|side| side as i32);
        rows >= 2
            && (self.numbers == [height, width] || self.numbers == [width, height] && width > 2)
    }
}

/// A row that stands for all of them.
struct Model<'a> {
    row: &'a str,
    width: usize,
    split: Split,
    cells: usize,
}

impl<'a> Model<'a> {
    fn of(rows: Rows<'a>) -> Option<Self> {
        let is_drawn = |row: &&str| !is_blank(row) && numbers(row).is_none();
        let (row, split) = match rows.all.iter().take(2 * MAX_LINES).position(is_drawn) {
            Some(first) => (rows.all[first], Split::of(rows.skip(first))),
            None => rows.samples().map(|[_, middle, _]| (middle, Split::of_row(middle)))?,
        };
        let split = if let Split::Alternate(_) = split { Split::Alternate(0) } else { split };
        Some(Self {
            row: row.trim(),
            width: row.chars().count(),
            split,
            cells: split.cells(row.trim()).count(),
        })
    }

    fn line<'b>(&'b self, text: &'b str, numbers: &'b [i32]) -> Line<'b> {
        Line { text: text.trim(), width: text.len(), numbers, model: self }
    }
}

/// The numbers of a line that has nothing else, or that begins with a size such as `9x11`.
fn numbers(line: &str) -> Option<Vec<i32>> {
    Numbers::all(line).filter(|numbers| !numbers.is_empty()).or_else(|| {
        let (first, rest) = line.trim_start().split_once(['x', '×'])?;
        let second = rest.trim_start().split(|digit: char| !digit.is_ascii_digit()).next()?;
        let size = [first.trim_end().parse().ok()?, second.parse().ok()?];
        // A row of the maze can have an x between digits, but not just the one.
        let could_be_row =
            first.starts_with('0') || size.iter().any(|&side| side < 2) || rest.contains('x');
        (!could_be_row).then(|| size.to_vec())
    })
}

/// Takes the lines of numbers that are not rows out of the block's body.
pub(super) fn take(block: &mut TextBlock) -> Header {
    let (rows, mut header) = (block.rows(), Header::default());
    let Some(model) = Model::of(rows) else { return header };
    let first = take_above(rows, &model, &mut header);
    let end = first + take_below(rows.skip(first), &model, &mut header);
    // Digits among spaces could be terrain on a floor of spaces.
    let is_terrain = |line: &&&str| {
        !line.is_empty()
            && line.chars().all(|symbol| symbol.is_whitespace() || symbol.is_ascii_digit())
    };
    let doubtful = rows.all[end..].iter().take_while(is_terrain).count();
    let could_be_terrain = doubtful > 0 && first == 0 && model.split == Split::Characters;
    if (first, end) != (0, rows.all.len()) {
        block.narrow(first..end);
    }
    if could_be_terrain {
        block.doubtful.below = doubtful;
    }
    header
}

/// Says how many lines it took.
fn take_above(rows: Rows, model: &Model, header: &mut Header) -> usize {
    let mut taken = 0;
    for (index, text) in
        rows.all.iter().enumerate().filter(|(_, text)| !is_blank(text)).take(MAX_LINES)
    {
        let Some(numbers) = numbers(text) else { break };
        let line = model.line(text, &numbers);
        let is_header = match line.is_row() {
            true => line.measures(rows.skip(index + 1).filled().count()),
            false => numbers.len() <= MAX_NUMBERS && !line.is_a_short_first_row(),
        };
        if !is_header {
            break;
        }
        if taken == 0 {
            header.line = place(rows.source, text).0;
            header.indent = text.chars().take_while(|symbol| symbol.is_whitespace()).count();
        }
        header.above.push(numbers);
        taken = index + 1;
    }
    taken
}

/// Says how many lines it left.
fn take_below(rows: Rows, model: &Model, header: &mut Header) -> usize {
    let is_stray = |text: &&&str| {
        is_blank(text)
            || Numbers::all(text).is_some_and(|numbers| !model.line(text, &numbers).is_row())
    };
    let (body, tail) =
        rows.all.split_at(rows.all.len() - rows.all.iter().rev().take_while(is_stray).count());
    let numbers: Vec<i32> = tail.iter().flat_map(|line| Numbers::new(line.as_bytes())).collect();
    let is_a_short_last_row = |text: &str| {
        model.line(text, &numbers).has_the_style_of_a_row()
            && text
                .matches(char::is_numeric)
                .all(|digit| body.iter().any(|row| row.contains(digit)))
            && !header.above.iter().flatten().any(|&height| height as usize == body.len())
    };
    let is_alone = tail.iter().skip(1).all(|line| is_blank(line));
    if numbers.is_empty() || body.is_empty() || is_alone && is_a_short_last_row(tail[0]) {
        return rows.all.len();
    }
    header.below = numbers;
    body.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_knows_a_row_of_numbers() {
        for (text, row, split, expected) in [
            ("0 1 0", "S 0 G", Split::Fields(' '), [true, false, false]),
            ("3 3", "S 0 G", Split::Fields(' '), [false, false, false]),
            ("234", "S.G", Split::Characters, [true, false, false]),
            ("3 3", "S.G", Split::Characters, [false, false, false]),
            ("1 11111", "1S   G1", Split::Characters, [false, true, false]),
            ("11 11", "#S G#", Split::Characters, [false, false, false]),
            ("2  ", " 7S", Split::Characters, [false, false, true]),
        ] {
            let (model, numbers) = (
                Model { row, width: row.len(), split, cells: split.cells(row).count() },
                numbers(text).unwrap(),
            );
            assert_eq!(
                ROW_RULES.map(|holds| holds(model.line(text, &numbers))),
                expected,
                "{text} over {row}"
            );
        }
    }
}
