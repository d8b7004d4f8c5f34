//! A maze, its replays and a moment, as a grid of coloured characters.
//!
//! The viewer sends that grid to a terminal and `record` turns it into pixels, so the two cannot
//! drift apart. Nothing here changes any state, and nothing costs more than the screen does.

mod arrangement;
mod fills;
mod glyphs;
mod graph;
mod labels;
mod legend;
mod look;
mod palette;
mod pane;
mod scene;
mod shader;
mod text;
mod theme;
mod timeline;
mod view;
mod walls;
mod zoom;

pub(crate) use arrangement::{Arrangement, PaneArea};
pub(crate) use legend::legend;
pub(crate) use look::Role;
pub(crate) use pane::{Content, Pane};
pub(crate) use text::{put, put_right, wrap};
pub(crate) use theme::{Charset, Depth, Theme};
pub(crate) use timeline::Timeline;
pub(crate) use view::{Camera, View};
pub(crate) use zoom::{Ladder, Zoom};

use ratatui::buffer::Buffer;

use crate::maze::{Cell, Grid};
use crate::replay::{Board, Replay, Snapshot};
use scene::Scene;

/// How cells are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Projection {
    #[default]
    Map,
    /// Nodes and edges, with the search tree on top.
    Graph,
}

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
    pub projection: Projection,
    pub tint: Tint,
    pub cursor: Option<Cell>,
    /// The cell to which the way is drawn.
    pub preview: Option<Cell>,
    /// Where the first two routes part, if the difference is shown.
    pub parting: Option<Cell>,
}

impl<'a> Stage<'a> {
    /// The runs that have something to play.
    fn replays(&self) -> impl Iterator<Item = &'a Replay> {
        self.panes.iter().filter_map(Pane::snapshot).map(|snapshot| snapshot.replay)
    }

    fn snapshot(&self, pane: usize) -> Option<Snapshot<'a>> {
        self.panes[pane].snapshot()
    }

    /// The walls and floor that one pane shows.
    fn grid(&self, pane: usize) -> &'a Grid {
        self.snapshot(pane).map_or(self.board.grid(), Snapshot::grid)
    }

    /// Draws the maze of one pane.
    pub fn paint_maze(&self, buffer: &mut Buffer, view: &View, pane: usize) {
        let scene = Scene::of(self, view, pane);
        if self.projection == Projection::Graph && view.zoom.has_room_for_graph() {
            graph::paint(buffer, self, view, &scene, pane);
        } else if self.theme.uses_glyphs() {
            glyphs::paint(buffer, self, view, &scene);
        } else {
            fills::paint(buffer, self, view, &scene);
        }
        if let Some(cursor) = self.cursor {
            labels::paint_cursor(buffer, self, view, self.board.grid().point(cursor));
        }
    }
}
