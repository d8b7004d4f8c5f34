//! Placing the start and goals: by option, then by marker, then by the format's custom.

use std::collections::HashSet;

use super::draft::Draft;
use super::{Axes, Base, Document, Locator, Notation, Options, Problem, ReadError, advice};
use crate::maze::{Blocked, Direction, End, Grid, Maze, Point, Size};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Ends {
    pub start: Option<Point>,
    pub goals: Vec<Point>,
}

/// Where a format has its ends when nothing marks them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Custom {
    /// At the cells where the border is open, if there are just two. The first is the start.
    Gaps(Vec<Point>),
    /// Top left and bottom right.
    Corners,
    /// Bottom left and the centre. Either may be marked without the other.
    Micromouse,
    /// Nowhere, for this reason. These are likely places for them, the start first.
    Unsure(&'static str, Vec<Point>),
    /// Nowhere, because the maze was saved before they were placed.
    Saved,
}

/// The pairs of numbers that a file gives for its start, and perhaps its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stated {
    pub pairs: Vec<[i32; 2]>,
    /// The order that the file hints at.
    pub axes: Axes,
}

impl Ends {
    pub fn between(start: Point, goal: Point) -> Self {
        Self { start: Some(start), goals: vec![goal] }
    }

    pub fn is_empty(&self) -> bool {
        self.start.is_none() && self.goals.is_empty()
    }

    pub fn map(self, to: impl Fn(Point) -> Point) -> Self {
        Self { start: self.start.map(&to), goals: self.goals.into_iter().map(to).collect() }
    }

    pub fn of_micromouse(size: Size) -> Self {
        let last = size.last();
        let middle = |last: u32| [last / 2, last.div_ceil(2)];
        let row = |y| middle(last.x).map(|x| Point::new(x, y));
        Self { start: Some(Point::new(0, last.y)), goals: middle(last.y).map(row).concat() }
    }

    /// These ends, with any that is missing taken from `others`.
    fn or(self, others: Self) -> Self {
        let goals = if self.goals.is_empty() { others.goals } else { self.goals };
        Self { start: self.start.or(others.start), goals }
    }
}

impl Custom {
    /// The floor on the border of a grid of blocks.
    pub fn block_gaps(grid: &Grid) -> Self {
        let open = grid.size().border().filter(|&cell| grid.tile(cell).is_floor());
        Self::Gaps(open.map(|cell| grid.point(cell)).collect())
    }

    /// The cells inside the gaps of a thin border.
    pub fn thin_gaps(size: Size, is_open: impl Fn(Point, Direction) -> bool) -> Self {
        let sides = |cell| Direction::STRAIGHT.map(|way| (size.point(cell), way));
        let is_gap = |&(cell, way): &(Point, Direction)| {
            size.cell(cell.offset(way.delta())).is_none() && is_open(cell, way)
        };
        Self::Gaps(size.border().flat_map(sides).filter(is_gap).map(|(cell, _)| cell).collect())
    }

    pub fn why_no_ends(&self) -> &'static str {
        match self {
            Self::Gaps(gaps) => match gaps.len() {
                0 => "nothing marks the ends, and the border has no gaps",
                1 => "nothing marks the ends, and the border has one gap",
                _ => "nothing marks the ends, and the border has more than two open cells",
            },
            Self::Unsure(why, _) => why,
            _ => "nothing marks the ends",
        }
    }

    fn ends(&self, size: Size, given: &Ends) -> Ends {
        match *self {
            Self::Gaps(ref gaps) => match gaps[..] {
                [first, second] if given.start == Some(second) || given.goals == [first] => {
                    Ends::between(second, first)
                }
                [first, second] => Ends::between(first, second),
                _ => Ends::default(),
            },
            Self::Corners => Ends::between(Point::default(), size.last()),
            Self::Micromouse => Ends::of_micromouse(size),
            Self::Unsure(..) | Self::Saved => Ends::default(),
        }
    }
}

impl Stated {
    pub const WHY_NO_ENDS: &str =
        "the file gives coordinates, but not their order or whether they count from 0 or 1";

    /// The ends in one notation, if that puts them on floor.
    pub fn in_notation(&self, notation: Notation, grid: &Grid) -> Option<Ends> {
        let points: Vec<_> = self.pairs.iter().map(|&pair| notation.point(pair)).collect();
        let (&start, goals) = points.split_first()?;
        let are_on_floor = points.iter().all(|&point| grid.floor(point).is_ok());
        are_on_floor.then(|| Ends { start: Some(start), goals: goals.to_vec() })
    }

    /// Every way to read them, the likeliest first.
    pub fn readings(&self, grid: &Grid) -> Vec<Ends> {
        let mut notations: Vec<_> = Notation::all().collect();
        notations.sort_by_key(|notation| (notation.base == Base::One, notation.axes != self.axes));
        notations.into_iter().filter_map(|notation| self.in_notation(notation, grid)).collect()
    }

    /// A custom does not apply if the file's own coordinates contradict it.
    fn allows(&self, grid: &Grid, usual: Ends) -> Ends {
        let backward =
            usual.start.zip(usual.goals.first()).map(|(to, &from)| Ends::between(from, to));
        let readings = self.readings(grid);
        let agrees = |ends: &Ends| readings.iter().any(|own| own.clone().or(ends.clone()) == *ends);
        [usual].into_iter().chain(backward).find(agrees).unwrap_or_default()
    }
}

/// Groups the gaps that touch each other, in the order in which the groups begin.
pub(super) fn touching(gaps: &[Point]) -> Vec<Vec<Point>> {
    let mut left: HashSet<_> = gaps.iter().copied().collect();
    let mut groups = Vec::new();
    for gap in gaps {
        let mut group = Vec::from_iter(left.take(gap));
        let mut next = 0;
        while let Some(&member) = group.get(next) {
            group.extend(
                Direction::ALL.iter().filter_map(|way| left.take(&member.offset(way.delta()))),
            );
            next += 1;
        }
        group.sort_by_key(|point| (point.y, point.x));
        groups.extend((!group.is_empty()).then_some(group));
    }
    groups
}

/// Makes a document of a draft.
pub(super) fn place(draft: Draft, options: &Options) -> Result<Document, ReadError> {
    let Draft { format, grid, mut marked, custom, stated, layout, title, mut notes, .. } = draft;
    let given = Ends {
        start: options.start.as_ref().and_then(Locator::point),
        goals: options.goals.iter().filter_map(Locator::point).collect(),
    };
    if custom == Custom::Micromouse && marked.goals.is_empty() && options.goals.is_empty() {
        notes.push("no goal is marked, so it is the centre, as for a micromouse".to_owned());
    }
    if marked.is_empty() || custom == Custom::Micromouse {
        let usual = custom.ends(grid.size(), &given);
        marked = marked.or(match &stated {
            Some(stated) => stated.allows(&grid, usual),
            None => usual,
        });
    }
    let mut ends = given.or(marked.clone());
    // Goals that were named by their symbol are among the marked ones.
    if options.goals.iter().any(|goal| goal.point().is_none()) {
        ends.goals.extend(marked.goals);
    }

    let mut maze = Maze::new(grid);
    if let Some(moves) = options.moves {
        maze.set_moves(moves);
    }
    let mut document = Document { maze, format, notes, title, layout, custom, stated };
    let placed = (ends.start.map_or(Ok(()), |start| document.maze.set_start(start)))
        .map_err(|blocked| (End::Start, blocked))
        .and_then(|()| document.maze.set_goals(ends.goals).map_err(|blocked| (End::Goal, blocked)));
    match placed {
        Ok(()) => Ok(document),
        Err((end, blocked)) => Err(ReadError::from(misplaced(end, blocked, draft.pixel_edges))
            .guessing(advice::walls_to_free(&document, options))),
    }
}

/// Coordinates that are off the cells of a picture may be meant as its pixels.
fn misplaced(end: End, blocked: Blocked, pixel_edges: Option<[Vec<u32>; 2]>) -> Problem {
    if let (Blocked::OffGrid(pixel, size), Some([columns, rows])) = (blocked, pixel_edges) {
        let within = |edges: &[u32], at: u32| edges.partition_point(|&edge| edge <= at) as u32;
        let cell = Point::new(within(&columns, pixel.x), within(&rows, pixel.y));
        if size.cell(cell).is_some() {
            return Problem::PixelForCell { end, size, pixel, cell };
        }
    }
    Problem::Blocked(end, blocked)
}
