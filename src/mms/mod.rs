//! Running a mouse that was written for the mms simulator, github.com/mackorone/mms.
//!
//! A `session` passes the lines that a `process` prints through the `protocol` to a `simulator`, and
//! tells an observer what happens. Where mms's README and its source disagree, this follows the source.

mod pose;
mod process;
mod protocol;
mod session;
mod simulator;

pub(crate) use pose::Pose;
pub(crate) use protocol::{Colour, Text};
pub(crate) use session::{CannotStart, Ending, Session};
pub(crate) use simulator::{Deed, Drawing, Happening};

use crate::maze::{Maze, Point, Size};
use crate::search::{Report, Unsuited};

/// A mouse, as the command line gave it. Nothing else makes one.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Program {
    /// For the shell.
    pub command: String,
    /// The most commands that it may give, if not the default.
    pub limit: Option<u64>,
    /// The steps after which the reset button is pressed.
    pub resets: Vec<u64>,
}

/// Why there is no run to show.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Unsuited(#[from] Unsuited),
    #[error(transparent)]
    CannotStart(#[from] CannotStart),
}

impl Program {
    pub const MAX_LIMIT: u64 = 10_000_000;

    /// Runs it until something ends it.
    pub fn run(
        &self,
        maze: &Maze,
        observe: &mut impl FnMut(Happening),
    ) -> Result<(Report, Ending), Failure> {
        let mut session = Session::start(self, maze)?;
        loop {
            if let Some(ending) = session.advance(observe)? {
                return Ok((session.report(), ending));
            }
        }
    }

    /// A thorough mouse gives about thirty commands for each cell.
    fn limit(&self, size: Size) -> u64 {
        self.limit.unwrap_or((100 * size.area() as u64).clamp(10_000, Self::MAX_LIMIT))
    }
}

/// Turns a point that counts from the top into one that counts from the bottom, or back.
pub(crate) fn flipped(point: Point, size: Size) -> Point {
    Point::new(point.x, size.last().y.wrapping_sub(point.y))
}

/// How a maze differs from what a mouse that was written for mms takes for granted.
pub(crate) fn surprises(maze: &Maze) -> impl Iterator<Item = &'static str> {
    let (grid, size) = (maze.grid(), maze.grid().size());
    let is_in_corner = maze.start() == size.cell(flipped(Point::default(), size));
    let is_central = |at: u32, side: u32| (2 * at + 1).abs_diff(side) <= 1;
    let mut goals = maze.goals().iter().map(|&goal| grid.point(goal));
    let has_centre =
        goals.any(|goal| is_central(goal.x, size.width()) && is_central(goal.y, size.height()));
    let start = (!is_in_corner).then_some("the start is not at the bottom left, as it is in mms");
    start
        .into_iter()
        .chain((!has_centre).then_some("the goal is not in the centre, as it is in mms"))
}
