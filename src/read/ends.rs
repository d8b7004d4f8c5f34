//! Placing the start and goals: by option, then by marker, then by the format's custom.

use std::collections::HashSet;

use super::draft::Draft;
use super::pixel_grid::PixelGrid;
use super::{
    Axes, Base, Document, Format, Locator, Notation, Options, Problem, ReadError, Unmarked,
};
use crate::maze::{Blocked, Direction, End, Grid, Maze, Moves, Point, Size, Walls};
use crate::words::listed;

/// A border with a gap in more than one cell in this many is no frame with doors.
const CELLS_PER_GAP: usize = 4;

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
    /// The same, for a matrix that a king is to cross.
    KingsCorners,
    /// Bottom left and the centre. Either may be marked without the other.
    Micromouse,
    /// Nowhere, for this reason. These are likely places for them, the start first.
    Unsure(Unmarked, Vec<Point>),
    /// Nowhere, because the maze was saved before they were placed.
    Saved,
}

/// The pairs of numbers that a file gives for its start, and perhaps its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stated {
    pub pairs: Vec<[i32; 2]>,
    /// The order, if the file hints at one.
    pub axes: Option<Axes>,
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

    /// The gaps in groups that touch, if they are few enough to be doors in a closed border.
    pub fn doors(&self, size: Size) -> Option<Vec<Vec<Point>>> {
        let Self::Gaps(gaps) = self else { return None };
        (gaps.len() <= 2.max(size.border().count() / CELLS_PER_GAP)).then(|| touching(gaps))
    }

    /// Contests send a king from corner to corner. Two gaps may be doors, or just where the dice fell.
    fn for_a_king(self, grid: &Grid, given: &Ends) -> Self {
        let Ends { start, goals } = given.clone().or(Self::Corners.ends(grid.size(), given));
        match self {
            // Only 1s: a cost everywhere else, but here the wall.
            Self::Corners => Self::Unsure(Unmarked::WalledCorner, Vec::new()),
            _ if start.iter().chain(&goals).all(|&end| grid.floor(end).is_ok()) => {
                Self::KingsCorners
            }
            Self::Gaps(doors) if doors.len() == 2 => Self::Unsure(Unmarked::WalledCorner, doors),
            _ => Self::Unsure(Unmarked::WalledCorner, Vec::new()),
        }
    }

    pub fn why_no_ends(&self) -> Unmarked {
        match self {
            Self::Gaps(gaps) => {
                *[Unmarked::NoGaps, Unmarked::OneGap].get(gaps.len()).unwrap_or(&Unmarked::ManyGaps)
            }
            Self::Unsure(why, _) => *why,
            _ => Unmarked::Nothing,
        }
    }

    /// What to tell the user, if the start or the goal is left to a custom that they may not expect.
    fn assumption(&self, is_unsaid: [bool; 2]) -> Option<String> {
        let (places, whose) = match self {
            Self::KingsCorners => (["top left", "bottom right"], "as in a contest"),
            Self::Micromouse => (["bottom left", "the centre"], "as for a micromouse"),
            _ => return None,
        };
        let ends = [End::Start, End::Goal].into_iter().zip(places).zip(is_unsaid);
        let assumed: Vec<_> = ends
            .filter(|&(_, is_unsaid)| is_unsaid)
            .map(|((end, place), _)| format!("the {} is {place}", end.name()))
            .collect();
        (!assumed.is_empty()).then(|| format!("assumed that {}, {whose}", listed(&assumed)))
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
            Self::Corners | Self::KingsCorners => Ends::between(Point::default(), size.last()),
            Self::Micromouse => Ends::of_micromouse(size),
            Self::Unsure(..) | Self::Saved => Ends::default(),
        }
    }
}

impl Stated {
    /// The ends in one notation, if that puts them on floor.
    pub fn in_notation(&self, notation: Notation, grid: &Grid) -> Option<Ends> {
        let points: Vec<_> = self.pairs.iter().map(|&pair| notation.point(pair)).collect();
        let (&start, goals) = points.split_first()?;
        let are_on_floor = points.iter().all(|&point| grid.floor(point).is_ok());
        are_on_floor.then(|| Ends { start: Some(start), goals: goals.to_vec() })
    }

    /// Every way to read them, the likeliest first.
    pub fn readings(&self, grid: &Grid) -> Vec<Ends> {
        // Programs tend to index blocks by row, and to think of thin walls in X and Y.
        let usual = if grid.walls() == Walls::Thin { Axes::XY } else { Axes::RowColumn };
        let axes = self.axes.unwrap_or(usual);
        let mut notations: Vec<_> = Notation::all().collect();
        notations.sort_by_key(|notation| (notation.base == Base::One, notation.axes != axes));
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
    let Draft { format, grid, mut marked, mut custom, stated, layout, title, mut notes, .. } =
        draft;
    let given = Ends {
        start: options.start.as_ref().and_then(Locator::point),
        goals: options.goals.iter().filter_map(Locator::point).collect(),
    };
    let is_all_ones =
        || custom == Custom::Corners && !grid.has_terrain() && !options.names_symbols();
    let is_kings =
        options.moves == Some(Moves::King) && (format == Format::Matrix || is_all_ones());
    if is_kings && marked.is_empty() && stated.is_none() {
        custom = custom.for_a_king(&grid, &given);
    }
    notes.extend(custom.assumption([
        marked.start.is_none() && options.start.is_none(),
        marked.goals.is_empty() && options.goals.is_empty(),
    ]));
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
        Err((end, blocked)) => Err(misplaced(end, blocked, draft.pixels).into()),
    }
}

/// Coordinates that are off the cells of a picture may be meant as its pixels.
fn misplaced(end: End, blocked: Blocked, pixels: Option<PixelGrid>) -> Problem {
    match (blocked, pixels) {
        (Blocked::OffGrid(pixel, size), Some(pixels)) if pixels.bounds().contain(pixel) => {
            Problem::PixelForCell { end, size, pixel, cell: pixels.cell_near(pixel) }
        }
        _ => Problem::Blocked(end, blocked),
    }
}
