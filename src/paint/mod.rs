//! A maze, its replays and a moment, as a picture and the words around it.
//!
//! A `scene` describes one pane in the maze's own coordinates, and `characters` or `pixels` paints
//! it. Nothing here changes any state, and nothing costs more than the screen does.

mod arrangement;
mod characters;
mod heading;
mod legend;
mod look;
mod pane;
mod pixels;
mod scene;
mod scheme;
mod shader;
mod shorten;
#[cfg(test)]
mod tests;
mod theme;
mod timeline;
mod view;
mod zoom;

pub(crate) use arrangement::{Arrangement, Choice, PaneArea};
pub(crate) use look::Role;
pub(crate) use pane::{Content, Pane};
pub(crate) use pixels::{Anchor, Canvas, Indexed, Palette, Pen};
pub(crate) use scheme::{Ink, Rgb, Scheme, mix};
pub(crate) use shorten::shortened;
pub(crate) use theme::{Charset, Depth, Theme};
pub(crate) use timeline::Timeline;
pub(crate) use view::{Camera, View};
pub(crate) use zoom::{Detail, Ladder, Medium, Zoom};

use crate::maze::Cell;
use crate::replay::{Board, Labels, Replay, Snapshot};

/// What the colours of visited cells say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tint {
    #[default]
    Distance,
    /// Whether any other pane has visited them.
    Difference,
}

/// Everything that a frame depends on.
pub(crate) struct Stage<'a> {
    pub board: &'a Board,
    pub theme: &'a Theme,
    pub panes: Vec<Pane<'a>>,
    pub tint: Tint,
    pub cursor: Option<Cell>,
    /// The cell whose facts are given, and to which the way is drawn.
    pub inspected: Option<Cell>,
    pub labels: Labels,
    pub telling: Telling,
}

impl<'a> Stage<'a> {
    /// The moment of each pane that has a run to show.
    pub fn snapshots(&self) -> impl Iterator<Item = Snapshot<'a>> {
        self.panes.iter().filter_map(Pane::snapshot)
    }

    /// The runs that have something to play.
    fn replays(&self) -> impl Iterator<Item = &'a Replay> {
        self.snapshots().map(|snapshot| snapshot.replay)
    }

    fn snapshot(&self, pane: usize) -> Option<Snapshot<'a>> {
        self.panes[pane].snapshot()
    }
}

/// How much the words and marks may give away.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Telling {
    Everything,
    /// Nothing that is still to come.
    Lesson,
    /// Nor the last step's reasons, which would be taken for the next one's.
    Question,
}
