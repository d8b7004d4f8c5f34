//! Composing one frame.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Position as Corner, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::raster::{CHARACTER, Canvas};
use crate::paint::{
    Arrangement, Camera, Charset, Content, Depth, Ladder, Pane, Projection, Stage, Theme, Timeline,
    Tint, View, legend, put,
};
use crate::replay::{Board, Clock, Replay, Time};

/// The most characters that the panes take up, across and down.
const ROOM: (u16, u16) = (160, 42);
const MARGIN: u16 = 2;

/// Runs to be filmed side by side.
pub(crate) struct Film<'a> {
    maze: &'a Board,
    title: String,
    runs: Vec<(String, Replay)>,
    theme: Theme,
    arrangement: Arrangement,
    /// How many times finer than the text the mazes are drawn.
    fineness: u16,
    screen: Rect,
    /// The number of steps.
    pub length: u32,
}

/// A frame in characters: its text, and then each maze at its own place and fineness.
pub(super) struct Shot {
    text: Buffer,
    mazes: Vec<(Corner, Buffer)>,
}

impl<'a> Film<'a> {
    pub fn new(maze: &'a Board, title: String, runs: Vec<(String, Replay)>) -> Self {
        let (grid, theme) = (maze.grid(), Theme::new(Depth::TrueColour, Charset::Unicode));
        let ladder = Ladder::new(grid, &theme, Projection::Map);
        let area = Rect::new(0, 0, ROOM.0, ROOM.1);
        let mut arrangement =
            Arrangement::new(area, runs.len(), grid.size(), ladder, Camera::default());
        let shows_all = |&fineness: &u16| {
            ladder.fit(finer(arrangement.panes[0].view.area, fineness).as_size()).shows_all(grid)
        };
        let fineness = [1, 2].into_iter().find(shows_all).unwrap_or(4);

        let bounds = arrangement.bounds();
        arrangement
            .shift(Offset::new(i32::from(MARGIN) - i32::from(bounds.x), 3 - i32::from(bounds.y)));
        let screen = Rect::new(0, 0, bounds.width + 2 * MARGIN, bounds.height + 6);
        let length = runs.iter().map(|(_, replay)| replay.steps.count()).max().unwrap_or(0);
        Self { maze, title, runs, theme, arrangement, fineness, screen, length }
    }

    pub(super) fn shoot(&self, step: u32) -> Shot {
        let position = Time::at(step);
        let runs = self.runs.iter().map(|(name, replay)| Pane {
            name: name.clone(),
            content: Content::Playing(replay.at(Clock::Steps.tick(replay, position))),
        });
        let (maze, theme) = (self.maze, &self.theme);
        let stage = Stage {
            board: maze,
            theme,
            panes: runs.collect(),
            projection: Projection::Map,
            tint: Tint::Distance,
            cursor: None,
            preview: None,
            parting: None,
        };

        let mut text = Buffer::empty(self.screen);
        let row = |y: u16| Rect::new(MARGIN, y, self.screen.width - 2 * MARGIN, 1);
        let size = Span::styled(format!("  {}", maze.grid().size()), theme.muted());
        put(&mut text, row(1), Line::from(vec![self.title.as_str().bold(), size]));
        put(&mut text, row(self.screen.height - 3), legend(&stage, self.screen.width));
        Timeline { area: row(self.screen.height - 2), clock: Clock::Steps, length: self.length }
            .paint(&mut text, &stage, position);

        let ladder = Ladder::new(maze.grid(), theme, Projection::Map);
        let mut mazes = Vec::new();
        for (index, area) in self.arrangement.panes.iter().enumerate() {
            stage.paint_words(&mut text, area, index);
            let room = finer(area.view.area, self.fineness).as_size();
            let zoom = ladder.fit(room);
            let mut buffer = Buffer::empty(Rect::from((
                Corner::ORIGIN,
                zoom.footprint(maze.grid().size(), room),
            )));
            let view = View::new(buffer.area, zoom, maze.grid().size(), (0.0, 0.0));
            stage.paint_maze(&mut buffer, &view, index);
            let spare = (room.width - buffer.area.width, room.height - buffer.area.height);
            mazes.push((
                Corner::new(
                    area.view.area.x * self.fineness + spare.0 / 2,
                    area.view.area.y * self.fineness + spare.1 / 2,
                ),
                buffer,
            ));
        }
        Shot { text, mazes }
    }

    pub(super) fn blank_canvas(&self) -> Canvas {
        Canvas::new(
            usize::from(self.screen.width) * CHARACTER.0,
            usize::from(self.screen.height) * CHARACTER.1,
        )
    }

    /// Draws what differs between two shots, or all of `shot` if it is the first.
    pub(super) fn develop(&self, canvas: &mut Canvas, shot: &Shot, previous: Option<&Shot>) {
        canvas.draw(&shot.text, previous.map(|previous| &previous.text), Corner::ORIGIN, 1);
        for (index, (corner, maze)) in shot.mazes.iter().enumerate() {
            canvas.draw(
                maze,
                previous.map(|previous| &previous.mazes[index].1),
                *corner,
                self.fineness.into(),
            );
        }
    }
}

fn finer(area: Rect, fineness: u16) -> Rect {
    Rect::new(0, 0, area.width * fineness, area.height * fineness)
}
