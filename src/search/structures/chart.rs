//! What a mouse knows of a maze. Nothing else in its search looks at the true walls.

use super::Patchwork;
use crate::maze::{Cell, Direction, Grid, Tile};

/// Two readings of what it has sensed. The truth lies between them.
pub struct Chart {
    /// Every move that it has not found shut is open, and onto plain floor.
    pub hoped: Grid,
    /// Only the moves that it has found open are open. It is drawn when it is first asked for.
    known: Option<Grid>,
    sensed: Patchwork<bool>,
}

impl Chart {
    /// It knows the size, and whether it can move diagonally.
    pub fn blank(grid: &Grid) -> Self {
        let mut hoped = Grid::of_thin_walls(grid.size(), |_, _| true);
        hoped.set_moves(grid.moves());
        Self { hoped, known: None, sensed: Patchwork::new(grid.size()) }
    }

    #[inline]
    pub fn has_sensed(&self, cell: Cell) -> bool {
        self.sensed.get(cell)
    }

    /// The hoped grid, and then the known one.
    pub fn readings(&mut self) -> [&Grid; 2] {
        let known = self.known.get_or_insert_with(|| {
            let mut known = self.hoped.clone();
            known.keep_moves(|from, _, to| self.sensed.get(from) || self.sensed.get(to));
            known
        });
        [&self.hoped, known]
    }

    /// Looks around `cell`, and gives the cells from which some move is worse than it hoped.
    pub fn sense(&mut self, truth: &Grid, cell: Cell) -> Vec<Cell> {
        let mut worse = Vec::new();
        if self.has_sensed(cell) {
            return worse;
        }
        self.sensed.set(cell, true);
        self.weigh(cell, truth.tile(cell), &mut worse);
        for way in self.hoped.exits(cell).iter() {
            let next = truth.beyond(cell, way);
            if truth.exits(cell).has(way) {
                self.known.iter_mut().for_each(|known| known.set_move(cell, way, true));
                self.weigh(next, truth.tile(next), &mut worse);
            } else if truth.tile(next).is_floor() {
                self.shut(cell, way, &mut worse);
            } else {
                // A block is a wall from every side.
                self.hoped.exits(next).iter().for_each(|way| self.shut(next, way, &mut worse));
            }
        }
        worse
    }

    fn shut(&mut self, cell: Cell, way: Direction, worse: &mut Vec<Cell>) {
        self.hoped.set_move(cell, way, false);
        worse.extend([cell, self.hoped.beyond(cell, way)]);
    }

    fn weigh(&mut self, cell: Cell, tile: Tile, worse: &mut Vec<Cell>) {
        if tile.is_terrain() && self.hoped.tile(cell) != tile {
            self.known.iter_mut().chain([&mut self.hoped]).for_each(|grid| grid.retile(cell, tile));
            worse.extend(self.hoped.neighbours(cell).map(|(_, next)| next).chain([cell]));
        }
    }
}
