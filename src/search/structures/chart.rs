//! What a mouse knows of a maze. Nothing else in its search looks at the true walls.

use crate::maze::{Cell, Direction, Grid, Tile};

/// Two readings of what it has sensed. The truth lies between them.
pub struct Chart {
    /// Every move that it has not found shut is open, and onto plain floor.
    pub hoped: Grid,
    /// Only the moves that it has found open are open.
    pub known: Grid,
    sensed: Vec<bool>,
}

impl Chart {
    /// It knows the size, and whether it can move diagonally.
    pub fn blank(grid: &Grid) -> Self {
        let [hoped, known] = [true, false].map(|is_open| {
            let mut blank = Grid::of_thin_walls(grid.size(), |_, _| is_open);
            blank.set_moves(grid.moves());
            blank
        });
        Self { hoped, known, sensed: vec![false; grid.size().area()] }
    }

    #[inline]
    pub fn has_sensed(&self, cell: Cell) -> bool {
        self.sensed[cell.index()]
    }

    /// Looks around `cell`, and gives the cells from which some move is worse than it hoped.
    pub fn sense(&mut self, truth: &Grid, cell: Cell) -> Vec<Cell> {
        let mut worse = Vec::new();
        if std::mem::replace(&mut self.sensed[cell.index()], true) {
            return worse;
        }
        self.weigh(cell, truth.tile(cell), &mut worse);
        for way in self.hoped.exits(cell).iter() {
            let next = truth.beyond(cell, way);
            if truth.exits(cell).has(way) {
                self.known.set_move(cell, way, true);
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
            [&mut self.hoped, &mut self.known].into_iter().for_each(|grid| grid.retile(cell, tile));
            worse.extend(self.hoped.neighbours(cell).map(|(_, next)| next).chain([cell]));
        }
    }
}
