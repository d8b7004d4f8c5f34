//! A maze, its replays and a moment, as a grid of coloured characters.
//!
//! The viewer sends that grid to a terminal and `record` turns it into pixels, so the two cannot
//! drift apart. Nothing here changes any state, and nothing costs more than the screen does.

mod arrangement;
mod fills;
mod glyphs;
mod graph;
mod ground;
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
mod zoom;

pub(crate) use arrangement::{Arrangement, PaneArea};
pub(crate) use ground::Ground;
pub(crate) use legend::legend;
pub(crate) use look::Role;
pub(crate) use pane::{Content, Run};
pub(crate) use text::{put, put_right, wrap};
pub(crate) use theme::{Charset, Depth, Theme};
pub(crate) use timeline::Timeline;
pub(crate) use view::{Camera, View};
pub(crate) use zoom::{Ladder, Zoom};

use ratatui::buffer::Buffer;

use crate::maze::{Cell, Maze};
use crate::replay::Replay;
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
    pub maze: &'a Maze,
    pub ground: &'a Ground,
    pub theme: &'a Theme,
    pub runs: Vec<Run<'a>>,
    pub projection: Projection,
    pub tint: Tint,
    pub cursor: Option<Cell>,
    /// The cell to which the way is drawn.
    pub preview: Option<Cell>,
    /// Where the first two routes part, if the difference is shown.
    pub parting: Option<Cell>,
}

impl Stage<'_> {
    /// The runs that have something to play.
    fn replays(&self) -> impl Iterator<Item = &Replay> {
        self.runs.iter().filter_map(Run::playing).map(|(replay, _)| replay)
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
            glyphs::paint_cursor(buffer, self, view, self.maze.grid().point(cursor));
        }
    }
}
