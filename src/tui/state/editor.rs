//! Changing a maze, with undo and redo.

use std::ops::RangeInclusive;

use super::Refusal;
use crate::maze::{Cell, Direction, Grid, Maze, Point, Side, Tile, Walls};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Wall,
    Eraser,
    Terrain(u8),
}

/// One end of a maze, which can be dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    Start,
    Goal(Cell),
    /// Every goal at once, to be replaced by one.
    Goals,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Tile(Cell, Tile),
    Side(Cell, Direction, Side),
    Ends(Option<Cell>, Vec<Cell>),
}

impl Change {
    /// What `brush` does to a cell of a maze of blocks. It passes over the ends.
    pub fn of_cell(maze: &Maze, point: Point, brush: Brush) -> Option<Self> {
        let tile = match brush {
            Brush::Wall => Tile::WALL,
            Brush::Eraser => Tile::FLOOR,
            Brush::Terrain(weight) => Tile::terrain(weight).ok()?,
        };
        let grid = maze.grid();
        let cell = grid
            .size()
            .cell(point)
            .filter(|&cell| grid.walls() == Walls::Blocks && !maze.is_end(cell))?;
        (grid.tile(cell) != tile).then_some(Self::Tile(cell, tile))
    }

    /// What `brush` does to a thin wall. The outer walls stay.
    pub fn of_side(maze: &Maze, point: Point, way: Direction, brush: Brush) -> Option<Self> {
        let (grid, side) = (maze.grid(), Side::open_if(brush != Brush::Wall));
        grid.size().cell(point.offset(way.delta()))?;
        let cell = grid.size().cell(point).filter(|&cell| grid.side(cell, way) != side)?;
        Some(Self::Side(cell, way, side))
    }

    /// Moves an end to floor that holds no other end, as a saved maze has one symbol for a cell.
    pub fn of_end(maze: &Maze, handle: Handle, point: Point) -> Option<Self> {
        let cell = maze.grid().floor(point).ok()?;
        let is_taken = maze.start() == Some(cell)
            || maze.is_goal(cell) && (handle != Handle::Goals || maze.goals().len() == 1);
        let mut goals = maze.goals().to_vec();
        match handle {
            _ if is_taken => return None,
            Handle::Start => return Some(Self::Ends(Some(cell), goals)),
            Handle::Goal(old) => goals.retain(|&goal| goal != old),
            Handle::Goals => goals.clear(),
        }
        goals.insert(goals.partition_point(|&goal| goal < cell), cell);
        Some(Self::Ends(maze.start(), goals))
    }

    /// Makes the change, and gives the one that undoes it.
    fn apply(self, maze: &mut Maze) -> Self {
        match self {
            Self::Tile(cell, tile) => {
                let inverse = Self::Tile(cell, maze.grid().tile(cell));
                maze.grid_mut().set_tile(cell, tile);
                inverse
            }
            Self::Side(cell, way, side) => {
                let inverse = Self::Side(cell, way, maze.grid().side(cell, way));
                maze.grid_mut().set_side(cell, way, side);
                inverse
            }
            Self::Ends(start, goals) => {
                let inverse = Self::Ends(maze.start(), maze.goals().to_vec());
                maze.restore_ends(start, goals);
                inverse
            }
        }
    }
}

pub struct Editor {
    /// `None` while watching.
    pub brush: Option<Brush>,
    /// Strokes, each a list of the changes that undo or redo it.
    done: Vec<Vec<Change>>,
    undone: Vec<Vec<Change>>,
    is_stroke_open: bool,
    /// The lengths of `done` at which the maze is as it was saved, if undo or redo can reach any.
    saved: Option<RangeInclusive<usize>>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            brush: None,
            done: Vec::new(),
            undone: Vec::new(),
            is_stroke_open: false,
            saved: Some(0..=0),
        }
    }
}

impl Editor {
    pub fn choose(&mut self, brush: Brush, grid: &Grid) -> Result<(), Refusal> {
        if matches!(brush, Brush::Terrain(_)) && grid.walls() == Walls::Thin {
            return Err("A maze of thin walls has no terrain.");
        }
        self.brush = Some(brush);
        Ok(())
    }

    /// What the brush does at `cell`, and where the cursor goes. Given a way, it paints on into the
    /// next block, or paints that thin wall.
    pub fn paint(
        &self,
        maze: &Maze,
        cell: Cell,
        way: Option<Direction>,
    ) -> Result<(Vec<Change>, Point), Refusal> {
        let (brush, point) = (self.brush.ok_or("Press e to edit.")?, maze.grid().point(cell));
        let next = way.map(|way| point.offset(way.delta()));
        match (maze.grid().walls(), way) {
            (Walls::Thin, None) => Err("Choose the side with H J K L: left, below, above, right."),
            (Walls::Thin, Some(way)) => {
                Ok((Vec::from_iter(Change::of_side(maze, point, way, brush)), point))
            }
            (Walls::Blocks, _) => {
                let changes = [point]
                    .into_iter()
                    .chain(next)
                    .filter_map(|at| Change::of_cell(maze, at, brush));
                Ok((changes.collect(), next.unwrap_or(point)))
            }
        }
    }

    /// Makes changes as part of the current stroke.
    pub fn apply(&mut self, maze: &mut Maze, changes: Vec<Change>) {
        // Trying out other ends while watching is looking, not editing: it is nothing to save.
        let stays_saved = self.brush.is_none() && self.is_saved();
        if !std::mem::replace(&mut self.is_stroke_open, true) {
            let kept =
                |saved: RangeInclusive<usize>| *saved.start()..=self.done.len().min(*saved.end());
            self.saved = self.saved.take().map(kept).filter(|saved| !saved.is_empty());
            self.undone.clear();
            self.done.push(Vec::new());
        }
        if let Some(stroke) = self.done.last_mut() {
            stroke.extend(changes.into_iter().map(|change| change.apply(maze)));
        }
        if stays_saved {
            self.saved = self.saved.take().map(|saved| *saved.start()..=self.done.len());
        }
    }

    pub fn end_stroke(&mut self) {
        self.is_stroke_open = false;
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self, maze: &mut Maze) {
        Self::reverse(&mut self.done, &mut self.undone, maze);
    }

    pub fn redo(&mut self, maze: &mut Maze) {
        Self::reverse(&mut self.undone, &mut self.done, maze);
    }

    fn reverse(from: &mut Vec<Vec<Change>>, to: &mut Vec<Vec<Change>>, maze: &mut Maze) {
        to.extend(
            from.pop()
                .map(|stroke| stroke.into_iter().rev().map(|change| change.apply(maze)).collect()),
        );
    }

    pub fn mark_saved(&mut self) {
        self.saved = Some(self.done.len()..=self.done.len());
    }

    pub fn is_saved(&self) -> bool {
        self.saved.as_ref().is_some_and(|saved| saved.contains(&self.done.len()))
    }
}
