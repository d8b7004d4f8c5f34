//! What the numbers above and below a maze say: its size, and perhaps its ends.

use std::ops::Range;

use crate::maze::{Size, SizeError, Walls};
use crate::read::draft::Draft;
use crate::read::ends::Stated;
use crate::read::{Axes, Base, Format, Notation, Problem, ReadError, Symbols};
use crate::words::excerpt;

/// AtCoder gives the size, the start and the goal on three lines, and the ends in this notation.
const ATCODER: Notation = Notation { axes: Axes::RowColumn, base: Base::One };
/// The numbers in a start and a goal.
const TWO_PAIRS: usize = 4;
/// A message quotes no more numbers than this.
const NUMBERS_QUOTED: usize = 20;

#[derive(Default)]
pub(crate) struct Header {
    pub(super) line: usize,
    /// How far its first line is indented.
    pub indent: usize,
    /// The numbers of each line above the maze.
    pub(super) above: Vec<Vec<i32>>,
    pub(super) below: Vec<i32>,
}

/// One way to find a size among the numbers above a maze.
struct Promise {
    width: u64,
    height: u64,
    /// Which comes first, and so how the header would write coordinates.
    axes: Axes,
    /// The numbers that it accounts for.
    used: Range<usize>,
}

impl Promise {
    /// A header may count cells, the symbols that draw them, or rooms with a wall on each side.
    fn is_kept_by(&self, draft: &Draft) -> bool {
        let (own, cells) = (Size::new(self.width, self.height), Ok(draft.grid.size()));
        let counts_rooms = draft.grid.walls() == Walls::Blocks && self.width.min(self.height) > 1;
        own == cells
            || draft.layout.as_ref().is_some_and(|layout| own == Ok(layout.symbols.size()))
            || counts_rooms && Size::new(2 * self.width + 1, 2 * self.height + 1) == cells
    }
}

impl Header {
    fn numbers(&self) -> impl Iterator<Item = i32> {
        self.above.iter().flatten().copied()
    }

    /// The sizes that it may mean, the usual one first.
    pub fn sizes(&self) -> impl Iterator<Item = Result<Size, SizeError>> {
        self.promises().into_iter().map(|promise| Size::new(promise.width, promise.height))
    }

    /// A size is the first two numbers from any line on, or a line's only one for a square.
    fn promises(&self) -> Vec<Promise> {
        let numbers: Vec<_> = self.numbers().map(|number| number.max(0) as u64).collect();
        let (mut promises, mut squares, mut at) = (Vec::new(), Vec::new(), 0);
        for line in &self.above {
            if let [first, second, ..] = numbers[at..] {
                promises.push(Promise {
                    width: second,
                    height: first,
                    axes: Axes::RowColumn,
                    used: at..at + 2,
                });
                promises.push(Promise {
                    width: first,
                    height: second,
                    axes: Axes::XY,
                    used: at..at + 2,
                });
            }
            let square = Promise {
                width: numbers[at],
                height: numbers[at],
                axes: Axes::RowColumn,
                used: at..at + 1,
            };
            squares.extend((line.len() == 1).then_some(square));
            at += line.len();
        }
        promises.into_iter().chain(squares).collect()
    }

    /// A header that is past the limit is refused before any row is read.
    pub(super) fn require_within_limit(&self) -> Result<(), ReadError> {
        match self.sizes().next() {
            Some(Err(error @ SizeError::TooLarge(..))) => {
                Err(Problem::from(error).on_line(self.line))
            }
            _ => Ok(()),
        }
    }

    /// Asked before any symbol is judged, since a line too many is seldom part of the maze.
    pub(in crate::read) fn require_room(&self, symbols: &Symbols) -> Result<(), ReadError> {
        if self.above.is_empty() || self.numbers().count() == TWO_PAIRS {
            return Ok(());
        }
        let (ink, rows) = (
            symbols.ink().size(),
            symbols.rows().filter(|row| !symbols.is_blank(row)).count() as u64,
        );
        let has_room = |promise: Promise| {
            promise.height >= rows && promise.width >= ink.width().into()
                || 2 * promise.height + 1 == rows
        };
        if self.promises().into_iter().any(has_room) { Ok(()) } else { Err(self.disagrees(ink)) }
    }

    fn disagrees(&self, size: Size) -> ReadError {
        Problem::WrongHeader(spell(self.numbers()), size).on_line(self.line)
    }

    /// Checks the size against the draft, and gives the draft what else the numbers say.
    pub(in crate::read) fn apply(&self, draft: &mut Draft) -> Result<(), ReadError> {
        let kept = self.promises().into_iter().find(|promise| promise.is_kept_by(draft));
        let used = kept.as_ref().map_or(0..0, |promise| promise.used.clone());
        let unused = self
            .numbers()
            .enumerate()
            .filter(|(index, _)| !used.contains(index))
            .map(|(_, number)| number);
        let others: Vec<_> = unused.chain(self.below.iter().copied()).collect();
        let stated = as_ends(&others, kept.as_ref(), draft);
        match kept {
            Some(_) if draft.format == Format::Characters => draft.format = Format::Contest,
            None if !self.above.is_empty() && (others.len() != TWO_PAIRS || stated.is_none()) => {
                return Err(self.disagrees(draft.grid.size()));
            }
            _ => {}
        }

        let is_atcoders = |stated: &&Stated| {
            self.above.iter().map(Vec::len).eq([2; 3])
                && (used.start, stated.axes) == (0, None)
                && draft.marked.is_empty()
                // A matrix under such a header is from somewhere else, and may count otherwise.
                && (draft.format == Format::Contest || stated.readings(&draft.grid).len() == 1)
        };
        if let Some(ends) = stated
            .as_ref()
            .filter(is_atcoders)
            .and_then(|stated| stated.in_notation(ATCODER, &draft.grid))
        {
            draft.marked = ends;
            draft.notes.push("took the ends from the header, as row and column from 1".to_owned());
        } else if !others.is_empty() {
            draft.notes.push(format!("passed over the numbers {}", spell(others.into_iter())));
            draft.stated = draft.stated.take().or(stated);
        }
        Ok(())
    }
}

/// The numbers as a start, or a start and a goal, if some notation puts them on floor.
fn as_ends(numbers: &[i32], size: Option<&Promise>, draft: &Draft) -> Option<Stated> {
    let (pairs, []) = numbers.as_chunks() else { return None };
    let axes = size.map(|size| size.axes).filter(|&axes| axes == Axes::XY);
    Some(Stated { pairs: pairs.to_vec(), axes })
        .filter(|stated| numbers.len() <= TWO_PAIRS && !stated.readings(&draft.grid).is_empty())
}

fn spell(numbers: impl Iterator<Item = i32>) -> String {
    excerpt(
        &numbers
            .take(NUMBERS_QUOTED)
            .map(|number| number.to_string())
            .collect::<Vec<_>>()
            .join(" "),
    )
}
