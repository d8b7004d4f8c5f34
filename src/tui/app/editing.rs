//! Changing the maze, or swapping it for another.

use std::sync::Arc;

use clap::ValueEnum;

use super::{App, Mode, Origin};
use crate::generate::{Kind, Recipe};
use crate::maze::{Direction, Maze, Moves, Size, Walls};
use crate::paint::Camera;
use crate::read::{self, BuiltIn, Format, Options};
use crate::tui::editor::{Brush, Change, Handle, History};
use crate::tui::layout::Layout;

impl App {
    /// The maze, for changing. Its runs are dropped, and recorded anew by `settle`.
    fn maze_mut(&mut self) -> (&mut Maze, &mut History) {
        let was_at_end = self.sticks_to_end
            || self.length() > 0 && self.playback.position.count >= self.length();
        if self.mode != Mode::Watching || was_at_end {
            self.skip_to_end()
        } else {
            self.restart()
        }
        self.panes.forget();
        self.ground = None;
        (Arc::make_mut(&mut self.maze), &mut self.history)
    }

    pub(super) fn apply(&mut self, change: Option<Change>) {
        let Some(change) = change else { return };
        // Trying out other ends while watching is looking, not editing: it is nothing to save.
        let stays_saved = self.mode == Mode::Watching && self.history.is_saved();
        let (maze, history) = self.maze_mut();
        history.apply(maze, change);
        if stays_saved {
            history.count_as_saved();
        }
    }

    pub(super) fn undo(&mut self) {
        if !self.history.can_undo() {
            return self.tell("There is nothing to undo.");
        }
        let (maze, history) = self.maze_mut();
        history.undo(maze);
    }

    pub(super) fn redo(&mut self) {
        if !self.history.can_redo() {
            return self.tell("There is nothing to redo.");
        }
        let (maze, history) = self.maze_mut();
        history.redo(maze);
    }

    pub(super) fn set_moves(&mut self, moves: Moves) {
        self.maze_mut().0.set_moves(moves);
    }

    pub(super) fn toggle_editing(&mut self) {
        if self.mode == Mode::Watching {
            self.mode = Mode::Editing(Brush::Wall);
            self.skip_to_end();
            self.cursor = self.cursor.or(self.maze.start());
            self.show_cursor();
        } else {
            (self.mode, self.cursor) = (Mode::Watching, None);
        }
    }

    pub(super) fn choose_brush(&mut self, brush: Brush) {
        if matches!(brush, Brush::Terrain(_)) && self.maze.grid().walls() == Walls::Thin {
            return self.tell("A maze of thin walls has no terrain.");
        }
        self.mode = Mode::Editing(brush);
    }

    pub(super) fn paint_at_cursor(&mut self) {
        let (Mode::Editing(brush), Some(cell)) = (self.mode, self.cursor) else {
            return self.show_cursor();
        };
        if self.maze.grid().walls() == Walls::Thin {
            return self.tell("Choose the side with H J K L: left, below, above, right.");
        }
        self.apply(Change::of_cell(&self.maze, self.maze.grid().point(cell), brush));
    }

    /// Among blocks it paints and moves on. Among thin walls it paints that side of the cell.
    pub(super) fn paint_toward(&mut self, direction: Direction) {
        let (Mode::Editing(brush), Some(cell)) = (self.mode, self.cursor) else {
            return self.show_cursor();
        };
        let (size, point) = (self.maze.grid().size(), self.maze.grid().point(cell));
        if self.maze.grid().walls() == Walls::Thin {
            return self.apply(Change::of_side(&self.maze, point, direction, brush));
        }
        let next = point.offset(direction.delta());
        for point in [point, next] {
            self.apply(Change::of_cell(&self.maze, point, brush));
        }
        if let Some(cell) = size.cell(next) {
            self.cursor = Some(cell);
            self.bring_into_view(next);
        }
    }

    pub(super) fn put_end_at_cursor(&mut self, handle: Handle) {
        let Some(cell) = self.cursor else {
            return self.tell("Pick a cell first: click it, or use h j k l.");
        };
        match Change::of_end(&self.maze, handle, self.maze.grid().point(cell)) {
            None => self.tell("An end needs a floor cell of its own."),
            change => self.apply(change),
        }
    }

    pub(super) fn open_built_in(&mut self, built_in: &BuiltIn) {
        if let Ok(document) = read::read(built_in.text.as_bytes(), &Options::default()) {
            self.replace_maze(document.maze, built_in.name.to_owned(), Some(document.format));
            self.tell(format!("{}: {}.", built_in.name, built_in.lesson));
        }
    }

    /// Each new maze is of the next kind, and fills the room that the panes have.
    pub(super) fn generate(&mut self) {
        let kinds = Kind::value_variants();
        let (kind, seed) = (kinds[(self.seed % kinds.len() as u64) as usize], self.seed);
        self.seed = seed.wrapping_add(1);
        let room = Layout::of(self).panes.room;
        let odd = |cells: u16| u64::from(cells.max(5) - 1) | 1;
        let Ok(size) = Size::new(odd(room.width / 2), odd(room.height)) else { return };
        if let Ok(maze) = (Recipe { loops: 6, ..Recipe::new(kind, size, seed) }).generate() {
            let name =
                kind.to_possible_value().map_or(String::new(), |kind| kind.get_name().to_owned());
            self.tell(format!(
                "meiro generate --kind {name} --size {size} --seed {seed} --loops 6"
            ));
            self.replace_maze(maze, name, None);
        }
    }

    fn replace_maze(&mut self, mut maze: Maze, name: String, format: Option<Format>) {
        maze.set_moves(self.maze.grid().moves());
        (self.mode, self.cursor, self.camera) = (Mode::Watching, None, Camera::default());
        (self.maze, self.ground, self.history) = (Arc::new(maze), None, History::default());
        self.origin = Origin { name, format, title: Vec::new(), path: None };
        self.panes.close_trace();
        self.panes.forget();
        self.restart();
    }
}
