//! Working out each cell's exits from the tiles, a row at a time.

use std::ops::Range;

use super::{Grid, Walls};
use crate::maze::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::maze::{Cell, Exits, Moves, Tile};

/// The diagonals of a square of cells, going from left to right.
const FALLING: u8 = 1;
const RISING: u8 = 2;

impl Grid {
    pub(super) fn relink_near(&mut self, cell: Cell) {
        let y = self.point(cell).y;
        self.link(y.saturating_sub(1)..self.size.height().min(y + 2));
    }

    /// Works out the exits of these rows.
    pub(super) fn link(&mut self, rows: Range<u32>) {
        self.jumps.forget();
        let width = self.size.width() as usize;
        let rows = rows.start as usize..rows.end as usize;
        let cells = rows.start * width..rows.end * width;
        match self.walls {
            Walls::Blocks => rows.for_each(|y| self.link_blocks(y * width..(y + 1) * width)),
            Walls::Thin => self.exits[cells.clone()].iter_mut().for_each(|e| *e = e.straight()),
        }
        if self.moves != Moves::Four {
            cells.step_by(width).for_each(|start| self.link_diagonals(start..start + width));
        }
    }

    /// One pass over the row for each side, in a form that the compiler vectorises.
    fn link_blocks(&mut self, row: Range<usize>) {
        fn open(exits: &mut [Exits], here: &[Tile], there: &[Tile], side: Direction) {
            for ((exits, here), there) in exits.iter_mut().zip(here).zip(there) {
                *exits = exits.with(side, here.joins(*there));
            }
        }
        let (exits, here) = (&mut self.exits[row.clone()], &self.tiles[row.clone()]);
        exits.fill(Exits::default());
        if let Some(above) = row.start.checked_sub(row.len()) {
            open(exits, here, &self.tiles[above..], Up);
        }
        open(exits, here, &here[1..], Right);
        open(exits, here, &self.tiles[row.end..], Down);
        open(&mut exits[1..], &here[1..], here, Left);
    }

    /// Each diagonal crosses a square of four cells, in this row and the one above or below.
    fn link_diagonals(&mut self, row: Range<usize>) {
        let width = row.len();
        let above = row.start.checked_sub(width).map(|upper| self.crossings(upper, width));
        let below = (row.end < self.exits.len()).then(|| self.crossings(row.start, width));
        let diagonals = [
            (&above, [(UpRight, RISING), (UpLeft, FALLING)]),
            (&below, [(DownRight, FALLING), (DownLeft, RISING)]),
        ];
        for (squares, pair) in diagonals {
            for (skipped, (diagonal, slope)) in pair.into_iter().enumerate() {
                let cells = self.exits[row.clone()][skipped..].iter_mut();
                cells
                    .zip(squares.as_deref().unwrap_or_default())
                    .for_each(|(exits, &open)| *exits = exits.with(diagonal, open & slope != 0));
            }
        }
    }

    /// Which diagonals are open in each square of the row that begins at `upper` and the next.
    fn crossings(&self, upper: usize, width: usize) -> Vec<u8> {
        fn squares<T: Copy>(cells: &[T], width: usize) -> impl Iterator<Item = [T; 4]> {
            let (upper, lower) = (
                cells[..width].iter().zip(&cells[1..width]),
                cells[width..].iter().zip(&cells[width + 1..]),
            );
            upper.zip(lower).map(|((&a, &b), (&c, &d))| [a, b, c, d])
        }
        let slopes =
            |falls: bool, rises: bool| u8::from(falls) * FALLING + u8::from(rises) * RISING;
        let sides = squares(&self.exits[upper..], width).map(|[first, .., last]| {
            [first.has(Right), last.has(Up), last.has(Left), first.has(Down)]
        });
        match (self.moves, self.walls) {
            (Moves::King, Walls::Blocks) => squares(&self.tiles[upper..], width)
                .map(|[top_left, top_right, bottom_left, bottom_right]| {
                    slopes(top_left.joins(bottom_right), top_right.joins(bottom_left))
                })
                .collect(),
            // There is no gap between thin walls, so a king needs one way round the post.
            (Moves::King, Walls::Thin) => sides
                .map(|[top, right, bottom, left]| {
                    slopes(top & right | left & bottom, top & left | right & bottom)
                })
                .collect(),
            _ => sides
                .map(|[top, right, bottom, left]| top & right & bottom & left)
                .map(|open| slopes(open, open))
                .collect(),
        }
    }
}
