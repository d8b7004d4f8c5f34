//! Where jump point search's jumps end, in two bytes a cell.
//!
//! A move adds a fixed stride to a cell's number. Cut the cells into rows as long as that stride, and a
//! jump runs down or up one column. So with a bit for each cell, and a word for 64 of a column, one
//! instruction finds how far it goes.

use std::fmt;
use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::{Cell, Direction, Exits, Grid};

pub(crate) struct JumpTable {
    /// For each cell, the directions in which a jump ends on a jump point, and not against a wall.
    landing: Vec<u8>,
    stops: [Stops; 8],
}

/// The cells from which a jump in one direction makes its last move, or can make none.
struct Stops {
    words: Vec<u64>,
    columns: u32,
    /// Multiplying by this divides by `columns`, sooner.
    reciprocal: u64,
    /// All ones if the jump runs up its column. A word's bits are in the order in which it meets them.
    flip: u32,
}

/// A grid's table, once it is asked for. Copies of the grid share it until one is changed.
#[derive(Clone, Default)]
pub(super) struct KeptTable(Arc<OnceLock<Arc<JumpTable>>>);

impl JumpTable {
    /// A jump point is a cell with a forced neighbour, or one of `targets`. A diagonal also lands
    /// wherever a straight jump from it would, so the straight ones are worked out first.
    pub fn new(grid: &Grid, targets: &[Cell]) -> Self {
        let area = grid.size().area();
        let (mut landing, mut stopping) = (vec![0; area], vec![0; area]);
        let stops = Direction::ALL.map(|way| {
            mark_stops(grid, way, &landing, &mut stopping);
            for &target in targets.iter().filter(|&&target| grid.exits(target).has(way.opposite()))
            {
                stopping[grid.beyond(target, way.opposite()).index()] = STOPS;
            }
            mark_landings(grid, way, &stopping, &mut landing);
            Stops::new(grid.stride(way), &stopping)
        });
        Self { landing, stops }
    }

    #[inline(always)]
    pub fn landing_ways(&self, cell: Cell) -> Exits {
        Exits(self.landing[cell.index()])
    }

    /// The moves to where a jump lands, or else to the wall.
    #[inline(always)]
    pub fn length(&self, cell: Cell, way: Direction) -> u32 {
        self.stops[way as usize].moves_from(cell) + u32::from(self.landing_ways(cell).has(way))
    }
}

/// A byte of all ones or none can mask another, which lets the compiler vectorise each loop below.
const STOPS: u8 = !0;

fn mark_stops(grid: &Grid, way: Direction, landing: &[u8], stopping: &mut [u8]) {
    let (exits, [here, there]) = (grid.all_exits(), moves(grid, way));
    stopping[..here.start].fill(STOPS);
    stopping[here.end..].fill(STOPS);
    let cells = stopping[here.clone()].iter_mut().zip(&exits[here]);
    let stop = |exits: Exits, lands: bool| STOPS * u8::from(!exits.has(way) | lands);
    if way.is_diagonal() {
        let Exits(parts) = way.parts().into_iter().collect();
        cells
            .zip(&landing[there])
            .for_each(|((own, &exits), ways)| *own = stop(exits, ways & parts != 0));
    } else {
        cells.zip(&exits[there]).for_each(|((own, &before), after)| {
            *own = stop(before, after.opened_beside(before, way) != Exits::default());
        });
    }
}

/// A jump lands if the move from its stop is open. That is handed back along it, a row at a time.
fn mark_landings(grid: &Grid, way: Direction, stopping: &[u8], landing: &mut [u8]) {
    let (exits, stride, bit) = (grid.all_exits(), grid.stride(way), 1 << way as u8);
    let lands = |stop: u8, exits: Exits, further: u8| (stop & exits.0 | !stop & further) & bit;
    if stride.abs() == 1 {
        let (cells, mut further) = (landing.iter_mut().zip(stopping.iter().zip(exits)), 0);
        let hand_back = |(own, (&stop, &exits)): (&mut u8, _)| {
            further = select_unpredictable(stop == STOPS, lands(STOPS, exits, 0), further);
            *own |= further;
        };
        return if stride > 0 {
            cells.rev().for_each(hand_back)
        } else {
            cells.for_each(hand_back)
        };
    }
    let ([here, there], columns) = (moves(grid, way), stride.unsigned_abs().max(1) as usize);
    let rows = here.len().div_ceil(columns);
    for row in (0..rows).map(|row| if stride > 0 { rows - 1 - row } else { row }) {
        let [here, there] = [&here, &there]
            .map(|all| all.start + row * columns..all.end.min(all.start + (row + 1) * columns));
        let facts = stopping[here.clone()].iter().zip(&exits[here.clone()]);
        // A grid one cell wide has diagonals of no stride, which are never open.
        let Ok([own, further]) = landing.get_disjoint_mut([here, there]) else { return };
        for ((own, further), (&stop, &exits)) in own.iter_mut().zip(further).zip(facts) {
            *own |= lands(stop, exits, *further);
        }
    }
}

/// The cells that a stride that way can begin on, and those that it then ends on.
fn moves(grid: &Grid, way: Direction) -> [Range<usize>; 2] {
    let area = grid.size().area();
    let gap = area.min(grid.stride(way).unsigned_abs() as usize);
    if grid.stride(way) > 0 { [0..area - gap, gap..area] } else { [gap..area, 0..area - gap] }
}

impl Stops {
    fn new(stride: i32, stopping: &[u8]) -> Self {
        let columns = stride.unsigned_abs().max(1) as usize;
        let mut words = Vec::with_capacity(stopping.len().div_ceil(64 * columns) * columns);
        if columns == 1 {
            let gather =
                |cells: &[u8]| cells.iter().rfold(0, |word, stop| word << 1 | u64::from(stop & 1));
            words.extend(stopping.chunks(64).map(gather));
        } else {
            let mut octets = [(); 8].map(|()| vec![0; columns]);
            for band in stopping.chunks(64 * columns) {
                octets.iter_mut().for_each(|octet| octet.fill(0));
                for (row, stops) in band.chunks(columns).enumerate() {
                    let bits = octets[row / 8].iter_mut().zip(stops);
                    bits.for_each(|(bits, stop)| *bits |= stop & 1 << (row % 8));
                }
                let word =
                    |column| u64::from_le_bytes(octets.each_ref().map(|octet| octet[column]));
                words.extend((0..columns).map(word));
            }
        }
        if stride < 0 {
            words.iter_mut().for_each(|word| *word = word.reverse_bits());
        }
        Self {
            words,
            columns: columns as u32,
            reciprocal: (1_u64 << 63).div_ceil(columns as u64),
            flip: if stride < 0 { !0 } else { 0 },
        }
    }

    /// The moves to the first stop. The edge of the grid is one, so there always is one.
    #[inline(always)]
    fn moves_from(&self, Cell(cell): Cell) -> u32 {
        let row = ((u128::from(2 * cell) * u128::from(self.reciprocal)) >> 64) as u32;
        let column = cell - row * self.columns;
        let (mut word, bit) = (row / 64 * self.columns + column, (row ^ self.flip) % 64);
        let (mut ahead, mut moves, mut in_word) = (self.words[word as usize] >> bit, 0, 64 - bit);
        while ahead == 0 {
            word = word.wrapping_add(self.columns.wrapping_mul(self.flip | 1));
            (ahead, moves, in_word) = (self.words[word as usize], moves + in_word, 64);
        }
        moves + ahead.trailing_zeros()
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
