//! How far jump point search would jump from each cell in each direction, at a byte for each.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::{Cell, Direction, Exits, Grid};

/// In an entry, beside its length: the jump ends on a jump point, and not against a wall.
const LANDS: u8 = 0x80;
/// As a length: the jump goes on from one cell less far than this.
const FAR: u8 = 0x7f;

/// Each cell's [`Jumps`].
pub(crate) struct JumpTable(Vec<u64>);

/// The jumps from one cell: an entry of one byte for each direction.
#[derive(Clone, Copy)]
pub(crate) struct Jumps(u64);

/// A grid's table, once it is asked for. Copies of the grid share it until one is changed.
#[derive(Clone, Default)]
pub(super) struct KeptTable(Arc<OnceLock<Arc<JumpTable>>>);

impl JumpTable {
    /// A jump point is a cell with a forced neighbour, or one of `stops`. A diagonal also lands
    /// wherever a straight jump from it would.
    pub fn new(grid: &Grid, stops: &[Cell]) -> Self {
        let area = grid.size().area();
        // The straight directions come first, and leave here those in which each cell's jump lands.
        let (mut table, mut landing, mut entries) = (vec![0; area], vec![0; area], vec![0; area]);
        for way in Direction::ALL {
            first_moves(grid, way, &landing, &mut entries);
            for &stop in stops.iter().filter(|&&stop| grid.exits(stop).has(way.opposite())) {
                entries[grid.beyond(stop, way.opposite()).index()] = LANDS | 1;
            }
            lengthen(&mut entries, grid.stride(way));
            landing
                .iter_mut()
                .zip(&entries)
                .for_each(|(ways, entry)| *ways |= (entry / LANDS) << way as u8);
            let shifted = entries.iter().map(|&entry| u64::from(entry) << (8 * way as u8));
            match way {
                // Fresh memory that is read before it is written is faulted in twice.
                Direction::Up => {
                    table.iter_mut().zip(shifted).for_each(|(jumps, entry)| *jumps = entry)
                }
                _ => table.iter_mut().zip(shifted).for_each(|(jumps, entry)| *jumps |= entry),
            }
        }
        Self(table)
    }

    #[inline(always)]
    pub fn from(&self, cell: Cell) -> Jumps {
        Jumps(self.0[cell.index()])
    }

    /// The moves to where a jump lands, or else to the wall.
    #[inline(always)]
    pub fn length(&self, grid: &Grid, mut cell: Cell, way: Direction) -> u32 {
        let mut length = 0;
        while self.from(cell).length(way) == FAR {
            length += u32::from(FAR - 1);
            cell = grid.far_beyond(cell, way, u32::from(FAR - 1));
        }
        length + u32::from(self.from(cell).length(way))
    }
}

impl Jumps {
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

/// Writes each cell's entry for one move that way: blocked, open, or landing at once.
fn first_moves(grid: &Grid, way: Direction, landing: &[u8], entries: &mut [u8]) {
    let (exits, stride) = (grid.all_exits(), grid.stride(way));
    // Where the cells with a neighbour that way begin, and where those neighbours do.
    let gap = (stride.unsigned_abs() as usize).min(exits.len());
    let (here, there) = if stride > 0 { (0, gap) } else { (gap, 0) };
    let entry =
        |exits: Exits, lands: bool| u8::from(exits.has(way)) * (1 + u8::from(lands) * LANDS);
    entries.fill(0);
    let moves = entries[here..].iter_mut().zip(&exits[here..]);
    if way.is_diagonal() {
        let Exits(parts) = way.parts().into_iter().collect();
        moves
            .zip(&landing[there..])
            .for_each(|((own, &exits), ways)| *own = entry(exits, ways & parts != 0));
    } else {
        moves.zip(&exits[there..]).for_each(|((own, &before), after)| {
            *own = entry(before, after.opened_beside(before, way) != Exits::default());
        });
    }
}

/// Lengthens each open move by the jump that follows it, which is `stride` entries on.
fn lengthen(entries: &mut [u8], stride: i32) {
    fn followed_by(entry: u8, next: u8) -> u8 {
        if entry == 1 { next + u8::from(next & FAR != FAR) } else { entry }
    }
    fn along_rows<'a>(entries: impl Iterator<Item = &'a mut u8>) {
        let mut next = 0;
        for entry in entries {
            next = followed_by(*entry, next);
            *entry = next;
        }
    }
    // A whole row is lengthened at once, which the compiler vectorises.
    fn across_rows(row: &mut [u8], next: &[u8]) {
        row.iter_mut().zip(next).for_each(|(entry, &next)| *entry = followed_by(*entry, next));
    }
    let (gap, count) = (stride.unsigned_abs() as usize, entries.len());
    match stride {
        1 => along_rows(entries.iter_mut().rev()),
        -1 | 0 => along_rows(entries.iter_mut()),
        2.. => {
            for end in (1..=count.saturating_sub(gap)).rev().step_by(gap) {
                let (before, after) = entries.split_at_mut(end);
                let start = end.saturating_sub(gap);
                across_rows(&mut before[start..], &after[start + gap - end..]);
            }
        }
        ..-1 => {
            for start in (gap..count).step_by(gap) {
                let (before, after) = entries.split_at_mut(start);
                across_rows(after, &before[start - gap..]);
            }
        }
    }
}

impl KeptTable {
    pub fn get(&self, grid: &Grid) -> Arc<JumpTable> {
        Arc::clone(self.0.get_or_init(|| Arc::new(JumpTable::new(grid, &[]))))
    }

    #[inline]
    pub fn forget(&mut self) {
        match Arc::get_mut(&mut self.0) {
            Some(table) => drop(table.take()),
            None => *self = Self::default(),
        }
    }
}

/// It follows from the rest of a grid, so it makes no difference to that.
impl PartialEq for KeptTable {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for KeptTable {}

impl fmt::Debug for KeptTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("KeptTable").finish_non_exhaustive()
    }
}
