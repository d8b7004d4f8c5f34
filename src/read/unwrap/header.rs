//! The lines of numbers above and below a maze: its size, and perhaps its ends.

use super::{Rows, TextBlock, is_blank, place};
use crate::maze::{Size, SizeError, Walls};
use crate::read::draft::Draft;
use crate::read::ends::Stated;
use crate::read::{Axes, Base, Format, Notation, Numbers, Problem, ReadError, Split, Symbols};
use crate::words::excerpt;

/// A count of cases, a size, a start and a goal take no more lines, and no more numbers on one.
const MAX_LINES: usize = 5;
const MAX_NUMBERS: usize = 7;
/// AtCoder gives the size, the start and the goal on three lines, and the ends in this notation.
const ATCODER: Notation = Notation { axes: Axes::RowColumn, base: Base::One };

#[derive(Default)]
pub(crate) struct Header {
    line: usize,
    /// How far its first line is indented.
    pub indent: usize,
    /// The numbers of each line above the maze.
    above: Vec<Vec<i32>>,
    below: Vec<i32>,
}

/// The numbers of a line that has nothing else, or that begins with a size such as `9x11`.
fn numbers(line: &str) -> Option<Vec<i32>> {
    Numbers::all(line).filter(|numbers| !numbers.is_empty()).or_else(|| {
        let (first, rest) = line.trim_start().split_once(['x', '×'])?;
        let rest = rest.trim_start();
        let second =
            &rest[..rest.find(|digit: char| !digit.is_ascii_digit()).unwrap_or(rest.len())];
        let size = [first.trim_end().parse().ok()?, second.parse().ok()?];
        // A row of the maze can have an x between digits, but not just the one.
        let could_be_row =
            first.starts_with('0') || size.iter().any(|&side| side < 2) || rest.contains('x');
        (!could_be_row).then(|| size.to_vec())
    })
}

/// What a row of this maze is like.
struct Model<'a> {
    row: &'a str,
    split: Split,
    cells: usize,
    characters: usize,
}

impl<'a> Model<'a> {
    fn of(rows: Rows<'a>) -> Option<Self> {
        let is_drawn = |row: &&str| !is_blank(row) && numbers(row).is_none();
        let (row, split) = match rows.all.iter().take(2 * MAX_LINES).position(is_drawn) {
            Some(first) => (rows.all[first], Split::of(rows.skip(first))),
            None => rows.samples().map(|[_, middle, _]| (middle, Split::of_row(middle)))?,
        };
        let (row, split) =
            (row.trim(), if let Split::Alternate(_) = split { Split::Alternate(0) } else { split });
        Some(Self { split, cells: split.cells(row).count(), characters: row.chars().count(), row })
    }

    /// Whether a line of numbers is written as the rows are, whatever its length.
    fn has_style_of(&self, line: &str, numbers: &[i32]) -> bool {
        match self.split {
            Split::Fields(_) => self.split.cells(line.trim()).count() >= numbers.len(),
            Split::Alternate(_) => numbers.len() > 2 && line.trim().len() == 2 * numbers.len() - 1,
            _ => line.trim().bytes().all(|byte| byte.is_ascii_digit()),
        }
    }

    fn fits(&self, line: &str, numbers: &[i32]) -> bool {
        // A digit that is the wall makes a line of itself, with spaces for gaps.
        let (line, wall) = (line.trim(), line.trim().chars().next());
        let is_wall = line.len() >= self.characters.saturating_sub(2).max(5)
            && line.chars().all(|symbol| symbol == ' ' || Some(symbol) == wall)
            && wall.is_some_and(|wall| self.row.contains(wall))
            && line.matches(' ').count() <= 2
            && line.split(' ').any(|run| run.len() > 2);
        is_wall || self.has_style_of(line, numbers) && self.split.cells(line).count() == self.cells
    }

    /// Whether a line that is no row could be a header, and not a row with some cells missing.
    fn could_follow(&self, line: &str, numbers: &[i32]) -> bool {
        let is_short_row = match self.split {
            Split::Fields(_) => numbers.len() > 2 && numbers.iter().all(|&number| number <= 1),
            _ => line.trim().len() > 4 || line.trim().starts_with('0'),
        };
        numbers.len() <= MAX_NUMBERS && !(self.has_style_of(line, numbers) && is_short_row)
    }

    /// Whether a line gives this many rows like the model, and so is a header even if it fits.
    fn is_measured_by(&self, numbers: &[i32], rows: usize) -> bool {
        let size = [rows, self.cells].map(|side| side as i32);
        rows >= 2 && (numbers == size || numbers == [size[1], size[0]] && self.cells > 2)
    }
}

impl Header {
    /// Takes the lines of numbers that are not rows out of the block's body.
    pub(super) fn take(block: &mut TextBlock) -> Result<Self, ReadError> {
        let rows = block.rows();
        let Some(model) = Model::of(rows) else { return Ok(Self::default()) };
        let (mut header, mut first) = (Self::default(), 0);
        for (index, line) in rows.all.iter().enumerate().filter(|(_, line)| !is_blank(line)) {
            let is_header = |numbers: &Vec<i32>| match model.fits(line, numbers) {
                true => model.is_measured_by(numbers, rows.skip(index + 1).filled().count()),
                false => model.could_follow(line, numbers),
            };
            let Some(numbers) = numbers(line).filter(is_header) else { break };
            if header.above.is_empty() {
                header.line = place(block.source, line).0;
                header.indent = line.chars().take_while(|symbol| symbol.is_whitespace()).count();
            }
            header.above.push(numbers);
            first = index + 1;
            if header.above.len() == MAX_LINES {
                break;
            }
        }
        let end = first + header.take_below(rows.skip(first), &model);
        // Digits among spaces could be terrain on a floor of spaces.
        let is_terrain = |line: &&str| {
            !line.is_empty()
                && line.chars().all(|symbol| symbol.is_whitespace() || symbol.is_ascii_digit())
        };
        let could_be_rows = rows.all[end..]
            .iter()
            .take_while(|line| is_terrain(line) && model.split == Split::Characters)
            .count();
        if let Some(Err(error @ SizeError::TooLarge(..))) = header.sizes().next() {
            return Err(Problem::from(error).on_line(header.line));
        }
        if header.below.is_empty() && first == 0 {
            return Ok(header);
        }
        block.narrow(first..end);
        if could_be_rows > 0 && header.above.is_empty() {
            block.doubtful[1] = could_be_rows;
        }
        if block.rows().filled().next().is_none() {
            return Err(Problem::Empty.into());
        }
        Ok(header)
    }

    /// Takes the numbers under the maze, and says how many lines are left.
    fn take_below(&mut self, rows: Rows, model: &Model) -> usize {
        let is_stray = |line: &&&str| {
            is_blank(line) || Numbers::all(line).is_some_and(|numbers| !model.fits(line, &numbers))
        };
        let (body, tail) =
            rows.all.split_at(rows.all.len() - rows.all.iter().rev().take_while(is_stray).count());
        let stray: Vec<_> = tail.iter().copied().filter(|line| !is_blank(line)).collect();
        let numbers: Vec<i32> =
            stray.iter().flat_map(|line| Numbers::new(line.as_bytes())).collect();
        let is_in_body = |digit: &str| body.iter().any(|row| row.contains(digit));
        let is_short_row = matches!(stray[..], [line] if tail[0] == line
            && model.has_style_of(line, &numbers)
            && line.matches(char::is_numeric).all(is_in_body)
            && !self.numbers().any(|side| side as usize == body.len()));
        if numbers.is_empty() || is_short_row || body.is_empty() {
            return rows.all.len();
        }
        self.below = numbers;
        body.len()
    }

    fn numbers(&self) -> impl Iterator<Item = i32> {
        self.above.iter().flatten().copied()
    }

    /// The sizes that it may mean, the usual one first.
    pub fn sizes(&self) -> impl Iterator<Item = Result<Size, SizeError>> {
        self.readings().into_iter().map(|reading| Size::new(reading.width, reading.height))
    }

    fn readings(&self) -> Vec<Reading> {
        let numbers: Vec<_> = self.numbers().map(|number| number.max(0) as u64).collect();
        let reading = |width, height, axes, used| Reading { width, height, axes, used };
        let mut readings = Vec::new();
        // A line with the count of test cases may come first.
        let cases = usize::from(self.above.first().is_some_and(|line| line.len() == 1));
        for skipped in 0..=cases {
            if let [first, second, ..] = numbers[skipped..] {
                readings.push(reading(second, first, Axes::RowColumn, skipped + 2));
                readings.push(reading(first, second, Axes::XY, skipped + 2));
            }
        }
        let alone = (1..).zip(&self.above).take_while(|(_, line)| line.len() == 1).take(2);
        readings.extend(
            alone.map(|(used, _)| {
                reading(numbers[used - 1], numbers[used - 1], Axes::RowColumn, used)
            }),
        );
        readings
    }

    /// Asked before any symbol is judged, since a line too many is seldom part of the maze.
    pub(in crate::read) fn require_room(&self, symbols: &Symbols) -> Result<(), ReadError> {
        let rows = || symbols.rows().filter(|row| !symbols.is_blank(row)).count() as u64;
        let has_room = |reading: &Reading| {
            reading.height >= rows() && reading.width >= symbols.ink().size().width().into()
                || 2 * reading.height + 1 == rows()
        };
        if self.numbers().count() > 3
            || self.above.is_empty()
            || self.readings().iter().any(has_room)
        {
            return Ok(());
        }
        Err(self.disagrees(symbols.ink().size()))
    }

    fn disagrees(&self, size: Size) -> ReadError {
        Problem::WrongHeader(spell(self.numbers()), size).on_line(self.line)
    }

    /// Checks the size against the draft, and gives the draft what else the numbers say.
    pub(in crate::read) fn apply(&self, draft: &mut Draft) -> Result<(), ReadError> {
        let size = draft.grid.size();
        let drawn = draft.layout.as_ref().map(|layout| layout.symbols.size());
        let fitting = self
            .readings()
            .into_iter()
            .find(|reading| reading.fits(size, draft.grid.walls(), drawn));
        let (used, axes) =
            fitting.as_ref().map_or((0, Axes::RowColumn), |own| (own.used, own.axes));
        let rest: Vec<_> = self.numbers().skip(used).chain(self.below.iter().copied()).collect();
        let pairs = rest.chunks_exact(2).map(|pair| [pair[0], pair[1]]).collect();
        let axes = if draft.grid.walls() == Walls::Thin { Axes::XY } else { axes };
        let stated = Some(Stated { pairs, axes }).filter(|stated| {
            matches!(rest.len(), 2 | 4) && !stated.readings(&draft.grid).is_empty()
        });
        let is_only_ends = rest.len() == 4 && stated.is_some();
        if fitting.is_none() && !self.above.is_empty() && !is_only_ends {
            return Err(self.disagrees(size));
        }
        if fitting.is_some() && draft.format == Format::Characters {
            draft.format = Format::Contest;
        }

        let is_atcoder = used == 2 && self.above.len() == 3 && axes == ATCODER.axes && is_only_ends;
        let in_header =
            stated.as_ref().filter(|_| is_atcoder && draft.marked.is_empty()).and_then(|stated| {
                let is_sure =
                    draft.format == Format::Contest || stated.readings(&draft.grid).len() == 1;
                stated.in_notation(ATCODER, &draft.grid).filter(|_| is_sure)
            });
        match in_header {
            Some(ends) => {
                draft.marked = ends;
                draft
                    .notes
                    .push("took the ends from the header, as row and column from 1".to_owned());
            }
            None if rest.is_empty() => {}
            None => {
                draft.notes.push(format!("passed over the numbers {}", spell(rest.into_iter())));
                draft.stated = draft.stated.take().or(stated);
            }
        }
        Ok(())
    }
}

/// One way to find a size among a header's numbers.
struct Reading {
    width: u64,
    height: u64,
    /// Which comes first, and so how the header would write coordinates.
    axes: Axes,
    /// How many numbers it accounts for.
    used: usize,
}

impl Reading {
    /// A header may count cells, the symbols that draw them, or rooms with a wall on each side.
    fn fits(&self, cells: Size, walls: Walls, drawn: Option<Size>) -> bool {
        let is = |size: Size, (width, height)| Size::new(width, height) == Ok(size);
        let stated = (self.width, self.height);
        let walled = (2 * self.width + 1, 2 * self.height + 1);
        is(cells, stated)
            || drawn.is_some_and(|drawn| is(drawn, stated))
            || walls == Walls::Blocks && self.width.min(self.height) > 1 && is(cells, walled)
    }
}

fn spell(numbers: impl Iterator<Item = i32>) -> String {
    excerpt(&numbers.take(20).map(|number| number.to_string()).collect::<Vec<_>>().join(" "))
}
