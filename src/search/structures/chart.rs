//! What a mouse knows of a maze. Nothing else in its search looks at the true walls.

use super::Patchwork;
use crate::maze::{Cell, Cost, Direction, Exits, Grid, Moves, Point, Size, Tile};

/// What a mouse has sensed. It takes room only along the edge, and where the mouse has been.
pub struct Chart {
    size: Size,
    moves: Moves,
    strides: [i32; 8],
    notes: Patchwork<Note>,
}

#[derive(Clone, Copy)]
struct Note {
    hoped: Exits,
    known: Exits,
    /// Plain floor, unless it has been seen to cost more.
    tile: Tile,
    is_sensed: bool,
}

/// A chart, read as a maze. The truth lies between the two ways to do that.
#[derive(Clone, Copy)]
pub struct Map<'a> {
    chart: &'a Chart,
    reading: Reading,
}

#[derive(Clone, Copy)]
enum Reading {
    Hoped,
    Known,
}

impl Chart {
    /// It knows the size, and whether it can move diagonally.
    pub fn blank(grid: &Grid) -> Self {
        let (size, moves) = (grid.size(), grid.moves());
        let (hoped, known) = (moves.directions().iter().copied().collect(), Exits::default());
        let notes =
            Patchwork::new(size, Note { hoped, known, tile: Tile::FLOOR, is_sensed: false });
        let strides = Direction::ALL.map(|way| grid.stride(way));
        let mut chart = Self { size, moves, strides, notes };
        let Point { x: right, y: bottom } = size.last();
        let rows = (0..=right).flat_map(|x| [0, bottom].map(|y| Point::new(x, y)));
        let columns = (0..=bottom).flat_map(|y| [0, right].map(|x| Point::new(x, y)));
        for edge in rows.chain(columns).filter_map(|point| size.cell(point)) {
            let inward = hoped.iter().filter(|&way| grid.has_neighbour(edge, way));
            chart.notes.get_mut(edge).hoped = inward.collect();
        }
        chart
    }

    /// Every move that it has not found shut is open.
    #[inline]
    pub fn hoped(&self) -> Map<'_> {
        Map { chart: self, reading: Reading::Hoped }
    }

    /// Only the moves that it has found open are open.
    #[inline]
    pub fn known(&self) -> Map<'_> {
        Map { chart: self, reading: Reading::Known }
    }

    #[inline]
    pub fn has_sensed(&self, cell: Cell) -> bool {
        self.notes.get(cell).is_sensed
    }

    #[inline]
    pub fn beyond(&self, cell: Cell, way: Direction) -> Cell {
        Cell(cell.0.wrapping_add_signed(self.strides[way as usize]))
    }

    /// Looks around `cell`, and gives the cells from which some move is worse than it hoped.
    pub fn sense(&mut self, truth: &Grid, cell: Cell) -> Vec<Cell> {
        let mut worse = Vec::new();
        if std::mem::replace(&mut self.notes.get_mut(cell).is_sensed, true) {
            return worse;
        }
        self.weigh(cell, truth.tile(cell), &mut worse);
        let hoped = self.notes.get(cell).hoped;
        // It sees a block at a corner, even if it knows that it could not drive there.
        let is_in_sight = |&&way: &&Direction| {
            hoped.has(way) || way.is_diagonal() && truth.has_neighbour(cell, way)
        };
        for &way in self.moves.directions().iter().filter(is_in_sight) {
            let next = truth.beyond(cell, way);
            if truth.exits(cell).has(way) {
                self.open(cell, way);
                self.weigh(next, truth.tile(next), &mut worse);
            } else if !truth.tile(next).is_floor() {
                // A block is a wall from every side.
                self.notes.get(next).hoped.iter().for_each(|way| self.shut(next, way, &mut worse));
            } else if hoped.has(way) {
                self.shut(cell, way, &mut worse);
            }
        }
        worse
    }

    fn open(&mut self, cell: Cell, way: Direction) {
        for (cell, way) in self.both_ways(cell, way) {
            self.notes.get_mut(cell).known = self.notes.get(cell).known.with(way, true);
        }
    }

    fn shut(&mut self, cell: Cell, way: Direction, worse: &mut Vec<Cell>) {
        for (cell, way) in self.both_ways(cell, way) {
            self.notes.get_mut(cell).hoped = self.notes.get(cell).hoped.with(way, false);
            worse.push(cell);
        }
        // Only a king cuts corners, so a wall also shuts the diagonals that pass its ends.
        if self.moves == Moves::Eight && !way.is_diagonal() {
            for (cell, way) in self.both_ways(cell, way) {
                for diagonal in [way.rotated(1), way.rotated(7)] {
                    if self.notes.get(cell).hoped.has(diagonal) {
                        self.shut(cell, diagonal, worse);
                    }
                }
            }
        }
    }

    fn weigh(&mut self, cell: Cell, tile: Tile, worse: &mut Vec<Cell>) {
        if tile.is_terrain() && self.notes.get(cell).tile != tile {
            self.notes.get_mut(cell).tile = tile;
            worse.extend(self.hoped().neighbours(cell).map(|(_, next)| next).chain([cell]));
        }
    }

    fn both_ways(&self, cell: Cell, way: Direction) -> [(Cell, Direction); 2] {
        [(cell, way), (self.beyond(cell, way), way.opposite())]
    }
}

impl Map<'_> {
    /// A whole grid, for any other search to run on.
    pub fn to_grid(self) -> Grid {
        let mut grid = Grid::of_thin_walls(self.size(), |_, _| false);
        grid.set_moves(self.chart.moves);
        for cell in self.size().cells().filter(|&cell| self.exits(cell) != Exits::default()) {
            grid.retile(cell, self.chart.notes.get(cell).tile);
            self.exits(cell).iter().for_each(|way| grid.set_move(cell, way, true));
        }
        grid
    }

    #[inline(always)]
    pub fn size(self) -> Size {
        self.chart.size
    }

    #[inline(always)]
    pub fn exits(self, cell: Cell) -> Exits {
        let Note { hoped, known, .. } = self.chart.notes.get(cell);
        match self.reading {
            Reading::Hoped => hoped,
            Reading::Known => known,
        }
    }

    #[inline(always)]
    pub fn beyond(self, cell: Cell, way: Direction) -> Cell {
        self.chart.beyond(cell, way)
    }

    #[inline(always)]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        self.exits(cell).iter().map(move |way| (way, self.beyond(cell, way)))
    }

    /// The move from one cell to another, if there is one.
    pub fn direction(self, from: Cell, to: Cell) -> Option<Direction> {
        self.neighbours(from).find(|&(_, next)| next == to).map(|(way, _)| way)
    }

    /// What a move that enters `cell` costs.
    #[inline(always)]
    pub fn cost(self, way: Direction, cell: Cell) -> Cost {
        self.chart.moves.cost(way) * self.chart.notes.get(cell).tile.weight().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_hopes_to_cut_no_corner_of_a_block_that_it_has_sensed() {
        let mut truth = Grid::of_rows(&[[1, 1, 1], [1, 0, 1], [1, 1, 1]]).unwrap();
        truth.set_moves(Moves::Eight);
        let mut chart = Chart::blank(&truth);
        chart.sense(&truth, Cell(0));
        assert!(truth.size().cells().all(|cell| chart.hoped().exits(cell) == truth.exits(cell)));
    }

    #[test]
    fn it_senses_every_block_around_it_as_it_drives_along_a_wall() {
        let mut truth = Grid::of_rows(&[[1; 6], [0; 6], [1; 6]]).unwrap();
        truth.set_moves(Moves::Eight);
        let mut chart = Chart::blank(&truth);
        for x in 0..5 {
            chart.sense(&truth, Cell(x));
            assert_eq!(chart.hoped().exits(Cell(6 + x + 1)), Exits::default());
        }
    }
}
