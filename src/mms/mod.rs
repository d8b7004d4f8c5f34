//! Running a mouse that was written for the mms simulator, github.com/mackorone/mms.
//!
//! A `session` passes the lines that a `process` prints through the `protocol` to a `simulator`, and
//! tells an observer what happens. Where mms's README and its source disagree, this follows the source.

mod debrief;
mod lines;
mod pose;
mod process;
mod protocol;
mod session;
mod simulator;

pub(crate) use debrief::{CannotStart, Debrief, Ending, excuses};
pub(crate) use pose::Pose;
pub(crate) use protocol::{Colour, Drawing, Text};
pub(crate) use session::Session;
pub(crate) use simulator::{Deed, Happening};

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
    ) -> Result<(Report, Debrief), Failure> {
        let mut session = Session::start(self, maze)?;
        loop {
            if let Some(debrief) = session.advance(observe)? {
                return Ok((session.report(), debrief));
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
