//! Where jump point search's jumps end, in two bytes a cell if a grid has 64 rows or so.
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
    landing: Vec<Exits>,
    stops: [Stops; 8],
    /// What [`worth_trying`] gives for each direction, and each set of sides that have opened.
    onward: [[Exits; 16]; 8],
}

/// The cells from which a jump in one direction makes its last move, or can make none.
struct Stops {
    /// For each band of 64 rows, a word for each column. Spare bytes follow, so that any can begin a `u64`.
    words: Vec<u8>,
    /// A word has two to the power of this many bytes: eight, unless there are few rows.
    scale: u32,
    columns: u32,
    /// Multiplying by this divides by `columns`, sooner.
    reciprocal: u64,
    /// A word's bits are in the order in which the jump meets them. So if it runs up its column,
    /// this is the number of the last bit, and else it is 0.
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
        let (mut landing, mut stopping) = (vec![Exits::default(); area], vec![0; area]);
        let stops = Direction::ALL.map(|way| {
            mark_stops(grid, way, &landing, &mut stopping);
            for &target in targets.iter().filter(|&&target| grid.exits(target).has(way.opposite()))
            {
                stopping[grid.beyond(target, way.opposite()).index()] = STOPS;
            }
            mark_landings(grid, way, &stopping, &mut landing);
            Stops::new(grid.stride(way), &stopping)
        });
        let onward = Direction::ALL
            .map(|via| std::array::from_fn(|opened| worth_trying(via, Exits(opened as u8))));
        Self { landing, stops, onward }
    }

    #[inline(always)]
    pub fn landing_ways(&self, cell: Cell) -> Exits {
        self.landing[cell.index()]
    }

    /// The moves to where a jump lands, or else to the wall.
    #[inline(always)]
    pub fn length(&self, cell: Cell, way: Direction) -> u32 {
        self.stops[way as usize].moves_from(cell) + u32::from(self.landing_ways(cell).has(way))
    }

    /// The same for a jump that is known to land. For any other it is one too many.
    #[inline(always)]
    pub fn moves_to_land(&self, cell: Cell, way: Direction) -> u32 {
        self.stops[way as usize].moves_from(cell) + 1
    }

    /// The directions worth trying from a cell reached by `via`.
    #[inline(always)]
    pub fn ways_on(&self, grid: &Grid, cell: Cell, via: Direction) -> Exits {
        let before = grid.exits(grid.beyond(cell, via.opposite()));
        self.onward[via as usize][usize::from(grid.exits(cell).opened_since(before).0)]
    }
}

/// On a straight move, a side where a wall has just ended is worth trying, and so is the diagonal
/// to it. Any other neighbour is reached at least as cheaply without passing through the cell.
fn worth_trying(via: Direction, opened: Exits) -> Exits {
    if via.is_diagonal() {
        return via.parts().into_iter().chain([via]).collect();
    }
    let sides = [(via.turned(1), via.rotated(1)), (via.turned(3), via.rotated(7))];
    let forced = sides.into_iter().filter(|&(side, _)| opened.has(side));
    forced.flat_map(|(side, diagonal)| [side, diagonal]).chain([via]).collect()
}

/// A byte of all ones or none can mask another, which lets the compiler vectorise each loop below.
const STOPS: u8 = !0;

fn mark_stops(grid: &Grid, way: Direction, landing: &[Exits], stopping: &mut [u8]) {
    let (exits, [here, there]) = (grid.all_exits(), moves(grid, way));
    stopping[..here.start].fill(STOPS);
    stopping[here.end..].fill(STOPS);
    let cells = stopping[here.clone()].iter_mut().zip(&exits[here]);
    let stop = |exits: Exits, lands: bool| STOPS * u8::from(!exits.has(way) | lands);
    if way.is_diagonal() {
        let Exits(parts) = way.parts().into_iter().collect();
        cells
            .zip(&landing[there])
            .for_each(|((own, &exits), ways)| *own = stop(exits, ways.0 & parts != 0));
    } else {
        cells.zip(&exits[there]).for_each(|((own, &before), after)| {
            *own = stop(before, after.opened_beside(before, way) != Exits::default());
        });
    }
}

/// A jump lands if the move from its stop is open. That is handed back along it, a row at a time.
fn mark_landings(grid: &Grid, way: Direction, stopping: &[u8], landing: &mut [Exits]) {
    let (exits, stride, bit) = (grid.all_exits(), grid.stride(way), 1 << way as u8);
    let lands = |stop: u8, exits: Exits, further: u8| (stop & exits.0 | !stop & further) & bit;
    if stride.abs() == 1 {
        let (cells, mut further) = (landing.iter_mut().zip(stopping.iter().zip(exits)), 0);
        let hand_back = |(own, (&stop, &exits)): (&mut Exits, _)| {
            further = select_unpredictable(stop == STOPS, lands(STOPS, exits, 0), further);
            own.0 |= further;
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
            own.0 |= lands(stop, exits, further.0);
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
        let rows = stopping.len().div_ceil(columns);
        let length = rows.div_ceil(8).next_power_of_two().min(8);
        let flip = if stride < 0 { 8 * length - 1 } else { 0 };
        let mut words = vec![0; rows.div_ceil(64) * columns * length + 8];
        let mut write = |index: usize, word: u64| {
            words[index * length..][..8].copy_from_slice(&word.to_le_bytes());
        };
        if columns == 1 {
            let gather = |word: u64, stop: &u8| word << 1 | u64::from(stop & 1);
            for (index, cells) in stopping.chunks(64).enumerate() {
                let word = cells.iter().rfold(0, gather);
                write(index, if stride < 0 { word.reverse_bits() >> (63 - flip) } else { word });
            }
        } else {
            let mut octets = [(); 8].map(|()| vec![0; columns]);
            for (band, cells) in stopping.chunks(64 * columns).enumerate() {
                octets[..length].iter_mut().for_each(|octet| octet.fill(0));
                for (row, stops) in cells.chunks(columns).enumerate() {
                    let (octet, bit) = ((row ^ flip) / 8, 1 << ((row ^ flip) % 8));
                    octets[octet]
                        .iter_mut()
                        .zip(stops)
                        .for_each(|(bits, stop)| *bits |= stop & bit);
                }
                for column in 0..columns {
                    let word = u64::from_le_bytes(octets.each_ref().map(|octet| octet[column]));
                    write(band * columns + column, word);
                }
            }
        }
        let reciprocal = (1_u64 << 63).div_ceil(columns as u64);
        Self {
            words,
            scale: length.ilog2(),
            columns: columns as u32,
            reciprocal,
            flip: flip as u32,
        }
    }

    /// The moves to the first stop. The edge of the grid is one, so there always is one.
    #[inline(always)]
    fn moves_from(&self, Cell(cell): Cell) -> u32 {
        let row = ((u128::from(2 * cell) * u128::from(self.reciprocal)) >> 64) as u32;
        let column = cell - row * self.columns;
        let (mut index, bit) = (row / 64 * self.columns + column, (row ^ self.flip) % 64);
        let (mut ahead, mut moves, mut in_word) = (self.word(index) >> bit, 0, 64 - bit);
        while ahead == 0 {
            index = if self.flip == 0 { index + self.columns } else { index - self.columns };
            (ahead, moves, in_word) = (self.word(index), moves + in_word, 64);
        }
        moves + ahead.trailing_zeros()
    }

    /// A short word comes with the next ones above it, but its own stop is met first.
    #[inline(always)]
    fn word(&self, index: u32) -> u64 {
        let first = (index as usize) << self.scale;
        u64::from_le_bytes(self.words[first..first + 8].try_into().unwrap_or_default())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Moves, Size, Tile};

    /// How far a jump goes and whether it lands, found a move at a time.
    fn walk(grid: &Grid, targets: &[Cell], mut cell: Cell, way: Direction) -> (u32, bool) {
        let mut moves = 0;
        while grid.exits(cell).has(way) {
            let before = cell;
            (cell, moves) = (grid.beyond(cell, way), moves + 1);
            let is_turning = match way.is_diagonal() {
                true => way.parts().iter().any(|&part| walk(grid, targets, cell, part).1),
                false => {
                    grid.exits(cell).opened_beside(grid.exits(before), way) != Exits::default()
                }
            };
            if is_turning || targets.contains(&cell) {
                return (moves, true);
            }
        }
        (moves, false)
    }

    #[test]
    fn a_table_agrees_with_walking_on_grids_of_every_shape() {
        let sides = [1, 2, 3, 9, 17, 64, 65, 130];
        let shapes = sides.into_iter().flat_map(|width| sides.map(|height| (width, height)));
        for ((width, height), rarity) in shapes.zip([4, 30, 3000].into_iter().cycle()) {
            let size = Size::new(width, height).unwrap();
            let is_drawn = |cell: Cell, odds| (cell.0.wrapping_mul(2_654_435_761) >> 9) % odds == 1;
            let tile = |cell| if is_drawn(cell, rarity) { Tile::WALL } else { Tile::FLOOR };
            let mut grid = Grid::of_tiles(size, size.cells().map(tile).collect());
            grid.set_moves(Moves::Eight);
            let targets = Vec::from_iter(size.cells().filter(|&cell| is_drawn(cell, 701)).take(3));
            let table = JumpTable::new(&grid, &targets);
            for (cell, way) in
                size.cells().step_by(7).flat_map(|cell| Direction::ALL.map(|way| (cell, way)))
            {
                let looked_up = (table.length(cell, way), table.landing_ways(cell).has(way));
                assert_eq!(looked_up, walk(&grid, &targets, cell, way), "{size} {cell:?} {way}");
            }
        }
    }
}
