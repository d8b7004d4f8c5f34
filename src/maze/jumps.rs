//! How far jump point search would jump from each cell in each direction, at a byte for each.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::{Cell, Direction, Exits, Grid};

/// In an entry: the jump ends on a jump point, and not against a wall.
const LANDS: u8 = 0x80;
/// In an entry, as its length: the jump goes on from one cell less far than this.
const FAR: u8 = 0x7f;

/// For each cell, an entry for each direction.
pub(crate) struct Jumps(Vec<[u8; 8]>);

/// One cell's entries.
#[derive(Clone, Copy)]
pub(crate) struct Reach(u64);

/// A grid's jumps, once they are asked for. Copies of the grid share them until one is changed.
#[derive(Clone, Default)]
pub(super) struct KeptJumps(Arc<OnceLock<Arc<Jumps>>>);

impl Jumps {
    /// A jump point is a cell where a wall has just ended, or one of `stops`. A diagonal also lands
    /// wherever a straight jump from it would.
    pub fn new(grid: &Grid, stops: &[Cell]) -> Self {
        let (exits, mut planes) = (grid.all_exits(), [const { Vec::new() }; 8]);
        for way in Direction::ALL {
            // The cells with a neighbour that way, and those neighbours.
            let stride = grid.beyond(Cell(0), way).0 as i32;
            let gap = (stride.unsigned_abs() as usize).min(exits.len());
            let (here, there) = if stride > 0 { (0, gap) } else { (gap, 0) };
            let first_move = |exits: Exits, lands: bool| {
                u8::from(exits.has(way)) * (1 + u8::from(lands) * LANDS)
            };
            let mut plane = vec![0; exits.len()];
            let moves = plane[here..].iter_mut().zip(&exits[here..]);
            if way.is_diagonal() {
                let [one, other] = way.parts().map(|part| &planes[part as usize][there..]);
                let finds = one
                    .iter()
                    .zip(other)
                    .map(|(one, other): (&u8, &u8)| (one | other) & LANDS != 0);
                moves
                    .zip(finds)
                    .for_each(|((entry, &exits), lands)| *entry = first_move(exits, lands));
            } else {
                moves.zip(&exits[there..]).for_each(|((entry, &before), &after)| {
                    *entry =
                        first_move(before, after.opened_beside(before, way) != Exits::default());
                });
            }
            for &stop in stops.iter().filter(|&&stop| grid.exits(stop).has(way.opposite())) {
                plane[grid.beyond(stop, way.opposite()).index()] = LANDS | 1;
            }
            extend(&mut plane, gap.max(1), stride > 0);
            planes[way as usize] = plane;
        }
        Self(interleaved(planes))
    }

    #[inline(always)]
    pub fn from(&self, cell: Cell) -> Reach {
        Reach(u64::from_le_bytes(self.0[cell.index()]))
    }

    /// The moves to where a jump lands, or else to the wall. `reach` is that of `cell`.
    #[inline(always)]
    pub fn length(&self, grid: &Grid, (mut cell, mut reach): (Cell, Reach), way: Direction) -> u32 {
        let mut length = 0;
        while reach.length(way) == FAR {
            length += u32::from(FAR - 1);
            cell = grid.far_beyond(cell, way, u32::from(FAR - 1));
            reach = self.from(cell);
        }
        length + u32::from(reach.length(way))
    }
}

impl Reach {
    /// The directions in which a jump lands. The product gathers the top bit of each byte.
    #[inline(always)]
    pub fn landing_ways(self) -> Exits {
        Exits(
            ((self.0 & u64::from_le_bytes([LANDS; 8])).wrapping_mul(0x0002_0408_1020_4081) >> 56)
                as u8,
        )
    }

    #[inline(always)]
    fn length(self, way: Direction) -> u8 {
        (self.0 >> (8 * way as u32)) as u8 & FAR
    }
}

/// Puts each cell's entries together. The planes shrink as that goes, so the two never add up.
fn interleaved(mut planes: [Vec<u8>; 8]) -> Vec<[u8; 8]> {
    let mut cells = vec![[0; 8]; planes[0].len()];
    for part in cells.rchunks_mut(1 << 20) {
        let first = planes[0].len() - part.len();
        let sources = planes.each_ref().map(|plane| &plane[first..][..part.len()]);
        (0..part.len()).for_each(|cell| part[cell] = sources.map(|plane| plane[cell]));
        for plane in &mut planes {
            plane.truncate(first);
            plane.shrink_to_fit();
        }
    }
    cells
}

/// Lengthens each move that does not land by the jump that follows it, which is `gap` entries on or back.
fn extend(plane: &mut [u8], gap: usize, is_forward: bool) {
    let lengthen = |entry: &mut u8, next: u8| {
        let longer = next + u8::from(next & FAR != FAR);
        *entry = if *entry == 1 { longer } else { *entry };
        *entry
    };
    // Across rows, a whole row is lengthened at once, which the compiler vectorises.
    match (gap, is_forward) {
        (1, true) => drop(plane.iter_mut().rev().fold(0, |next, entry| lengthen(entry, next))),
        (1, false) => drop(plane.iter_mut().fold(0, |next, entry| lengthen(entry, next))),
        (_, true) => drop(plane.rchunks_mut(gap).reduce(|next, row| {
            row.iter_mut()
                .rev()
                .zip(next.iter().rev())
                .for_each(|(entry, &next)| _ = lengthen(entry, next));
            row
        })),
        (_, false) => drop(plane.chunks_mut(gap).reduce(|next, row| {
            row.iter_mut().zip(next.iter()).for_each(|(entry, &next)| _ = lengthen(entry, next));
            row
        })),
    }
}

impl KeptJumps {
    pub fn get(&self, grid: &Grid) -> Arc<Jumps> {
        Arc::clone(self.0.get_or_init(|| Arc::new(Jumps::new(grid, &[]))))
    }

    #[inline]
    pub fn forget(&mut self) {
        if self.0.get().is_some() || Arc::strong_count(&self.0) > 1 {
            *self = Self::default();
        }
    }
}

/// They follow from the rest of a grid, so they make no difference to it.
impl PartialEq for KeptJumps {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for KeptJumps {}

impl fmt::Debug for KeptJumps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("KeptJumps").finish_non_exhaustive()
    }
}
