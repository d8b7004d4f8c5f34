//! Placing the start and goals: by option, then by marker, then by the format's custom.

use super::census::Markers;
use super::symbols::Id;
use super::{Document, Locator, Options, ReadError, Symbols};
use crate::maze::{Blocked, Grid, Point};

/// Where a file says that its ends are.
#[derive(Clone, Debug, Default)]
pub(super) struct Ends {
    pub start: Option<Point>,
    pub goals: Vec<Point>,
}

impl Ends {
    pub fn between(start: Point, goal: Point) -> Self {
        Self { start: Some(start), goals: vec![goal] }
    }

    /// The cells that carry markers, in symbols that have one to a cell.
    pub fn marked(symbols: &Symbols, markers: &Markers) -> Self {
        let find = |ids: &[Id]| ids.iter().flat_map(|&id| symbols.find(id)).collect::<Vec<_>>();
        Self { start: find(&markers.start).pop(), goals: find(&markers.goal) }
    }

    pub fn is_empty(&self) -> bool {
        self.start.is_none() && self.goals.is_empty()
    }

    /// Exactly two gaps in the border are the start and the goal, in reading order.
    pub fn at_gaps(gaps: &[Point], options: &Options, document: &mut Document) -> Self {
        let &[first, second] = gaps else {
            let found =
                ["no gaps", "one gap"].get(gaps.len()).unwrap_or(&"more than two open cells");
            document.no_ends = format!("nothing marks the ends, and the border has {found}").into();
            return Self::default();
        };
        let swapped =
            options.start == Some(Locator::At(second)) || options.goals == [Locator::At(first)];
        if swapped { Self::between(second, first) } else { Self::between(first, second) }
    }

    /// A micromouse starts at the bottom left and makes for the centre.
    pub fn of_micromouse(grid: &Grid) -> Self {
        let last = grid.size().last();
        let middle = |last: u32| [last / 2, last.div_ceil(2)];
        let goals =
            middle(last.y).into_iter().flat_map(|y| middle(last.x).map(|x| Point::new(x, y)));
        Self { start: Some(Point::new(0, last.y)), goals: goals.collect() }
    }

    /// Fills in the unmarked ends of a maze of thin walls, by its gaps or as a micromouse would.
    pub fn or_thin_custom(
        self,
        gaps: &[Point],
        options: &Options,
        document: &mut Document,
    ) -> Self {
        if !gaps.is_empty() {
            return if self.is_empty() { Self::at_gaps(gaps, options, document) } else { self };
        }
        let lacks_goal = self.goals.is_empty() && options.goals.is_empty();
        if lacks_goal {
            document
                .notes
                .push("no goal is marked, so it is the centre, as for a micromouse".to_owned());
        }
        self.or(Self::of_micromouse(document.maze.grid()))
    }

    /// These ends, with any that is missing taken from `others`.
    pub fn or(self, others: Self) -> Self {
        let goals = if self.goals.is_empty() { others.goals } else { self.goals };
        Self { start: self.start.or(others.start), goals }
    }

    /// Gives the document these ends, except where the options have coordinates for them.
    pub fn place(mut self, options: &Options, document: &mut Document) -> Result<(), ReadError> {
        if let Some(Locator::At(point)) = options.start {
            self.start = Some(point);
        }
        if options.goals.iter().all(|goal| matches!(goal, Locator::At(_)))
            && !options.goals.is_empty()
        {
            self.goals.clear();
        }
        self.goals.extend(options.goals.iter().filter_map(|goal| match *goal {
            Locator::At(point) => Some(point),
            Locator::Symbol(_) => None,
        }));
        let misplaced = |end: &'static str| {
            move |blocked: Blocked| {
                ReadError::new(format!(
                    "the {end} {blocked}; give --{end} a floor cell as X,Y, counted from 0 at the top left"
                ))
            }
        };
        if let Some(start) = self.start {
            document.maze.set_start(start).map_err(misplaced("start"))?;
        }
        document.maze.set_goals(self.goals).map_err(misplaced("goal"))
    }
}

/// The floor cells on the border of a grid of blocks.
pub(super) fn block_gaps(grid: &Grid) -> Vec<Point> {
    let open = grid.size().border().filter(|&cell| grid.tile(cell).is_floor());
    open.take(3).map(|cell| grid.point(cell)).collect()
}

/// Fails if an option speaks of symbols, which this format does not have.
pub(super) fn require_no_symbols(options: &Options, format: &str) -> Result<(), ReadError> {
    if options
        .start
        .iter()
        .chain(&options.goals)
        .any(|locator| matches!(locator, Locator::Symbol(_)))
    {
        return Err(ReadError::new(format!(
            "{format} has no symbols; give --start and --goal as X,Y"
        )));
    }
    match options.wall {
        Some(_) => Err(ReadError::new(format!("{format} has no symbols; leave out --wall"))),
        None => Ok(()),
    }
}
