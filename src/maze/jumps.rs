//! How far jump point search would jump from each cell in each direction, at a byte for each.

use std::fmt;
use std::hint::select_unpredictable;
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
    /// A jump point is a cell with a forced neighbour, or one of `stops`, which are in reading order.
    /// A diagonal also lands wherever a straight jump from it would.
    pub fn new(grid: &Grid, stops: &[Cell]) -> Self {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        let size = grid.size();
        let (table, landing) = (vec![0; size.area()], vec![0; size.area()]);
        let mut builder = Builder { grid, stops, table, landing };
        builder.sweep([Left, Right, Up, UpLeft, UpRight], 0..size.height());
        builder.sweep([Down, DownLeft, DownRight], (0..size.height()).rev());
        Self(builder.table)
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

/// A table in the making. It works on a row of one direction at a time, which the compiler vectorises.
struct Builder<'a> {
    grid: &'a Grid,
    stops: &'a [Cell],
    table: Vec<u64>,
    /// For each cell, the straight directions in which its jump is known to land.
    landing: Vec<u8>,
}

impl Builder<'_> {
    /// Each jump must lead along its row, or to the row that comes before it.
    #[inline(always)]
    fn sweep<const N: usize>(&mut self, ways: [Direction; N], rows: impl Iterator<Item = u32>) {
        let width = self.grid.size().width() as usize;
        let [mut entries, mut earlier] = [(); 2].map(|()| ways.map(|_| vec![0; width]));
        let is_first_sweep = ways.contains(&Direction::Up);
        for y in rows {
            let row = y as usize * width..(y as usize + 1) * width;
            for ((way, entries), earlier) in ways.into_iter().zip(&mut entries).zip(&earlier) {
                self.first_moves(way, row.start, entries);
                lengthen(way, entries, earlier);
                if !way.is_diagonal() {
                    for (ways, entry) in self.landing[row.clone()].iter_mut().zip(entries) {
                        *ways |= (*entry / LANDS) << way as u8;
                    }
                }
            }
            let entries_of = entries.each_ref().map(|entries| &entries[..width]);
            let gathered = (0..width).map(|x| {
                (0..N).fold(0, |jumps, at| {
                    jumps | u64::from(entries_of[at][x]) << (8 * ways[at] as u8)
                })
            });
            for (jumps, own) in self.table[row].iter_mut().zip(gathered) {
                // Fresh memory that is read before it is written is faulted in twice.
                *jumps = if is_first_sweep { own } else { *jumps | own };
            }
            std::mem::swap(&mut entries, &mut earlier);
        }
    }

    /// Writes the entry for one move that way from each cell of a row: blocked, open, or landing at once.
    fn first_moves(&self, way: Direction, first: usize, entries: &mut [u8]) {
        let (exits, stride) = (self.grid.all_exits(), self.grid.stride(way) as isize);
        // A move that would end before the grid's first cell is blocked, so those cells are passed over.
        let there = first as isize + stride;
        let skipped = ((-there).max(0) as usize).min(entries.len());
        let there = (there.max(0) as usize).min(exits.len());
        let entry =
            |exits: Exits, lands: bool| u8::from(exits.has(way)) * (1 + u8::from(lands) * LANDS);
        entries.fill(0);
        let moves = entries[skipped..].iter_mut().zip(&exits[first + skipped..]);
        if way.is_diagonal() {
            let Exits(parts) = way.parts().into_iter().collect();
            moves
                .zip(&self.landing[there..])
                .for_each(|((own, &exits), ways)| *own = entry(exits, ways & parts != 0));
        } else {
            moves.zip(&exits[there..]).for_each(|((own, &before), after)| {
                *own = entry(before, after.opened_beside(before, way) != Exits::default());
            });
        }
        for stop in &self.stops[self.stops.partition_point(|stop| stop.index() < there)..] {
            match entries.get_mut(skipped + stop.index() - there) {
                Some(0) => {}
                Some(entry) => *entry = LANDS | 1,
                None => break,
            }
        }
    }
}

/// Lengthens each open move by the jump that follows it, in this row or the `earlier` one.
fn lengthen(way: Direction, entries: &mut [u8], earlier: &[u8]) {
    fn along_row<'a>(entries: impl Iterator<Item = &'a mut u8>) {
        let (mut length, mut lands) = (0, 0);
        for entry in entries {
            let is_open = *entry == 1;
            length = select_unpredictable(is_open, length, 0) + u32::from(*entry & 1);
            lands = select_unpredictable(is_open, lands, *entry & LANDS);
            *entry = lands | length.min(FAR.into()) as u8;
        }
    }
    match way.delta() {
        (1, 0) => along_row(entries.iter_mut().rev()),
        (_, 0) => along_row(entries.iter_mut()),
        (dx, _) => {
            let moves =
                entries[usize::from(dx < 0)..].iter_mut().zip(&earlier[usize::from(dx > 0)..]);
            for (entry, &next) in moves {
                *entry =
                    select_unpredictable(*entry == 1, next + u8::from(next & FAR != FAR), *entry);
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
