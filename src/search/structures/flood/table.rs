//! A flood's number and link for each cell, kept by runs of cells in a row.
//!
//! Most of a large flood lies where the mouse has never been. There the numbers rise evenly along
//! a row, so two of them stand for a whole run.

use crate::maze::{Cell, Cost, Direction, Size};
use crate::room::make_room;

pub const RUN: usize = 32;
/// Marks the place of a ramp.
const RAMP: u32 = 1 << 31;

/// What is known of the way from a cell to a target.
#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    Doubted,
    NoWay,
    /// The repair that is under way has settled the cell. Until that ends, the cell holds its cost
    /// from where the repair began, so no second table is needed.
    Settled,
    Target,
    Downhill(Direction),
}

/// One more than a number, above four bits for a link. Zero is blank, and in doubt.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Entry(u64);

pub struct Table {
    /// For each run, its place among the patches or the ramps. The first patch stays blank.
    places: Vec<u32>,
    patches: Pool<Patch>,
    ramps: Pool<Ramp>,
    /// The runs in which the repair has settled a cell.
    touched: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Patch {
    entries: [Entry; RUN],
    settled: usize,
}

#[derive(Clone, Copy)]
struct Ramp {
    first: u64,
    rise: u64,
}

/// A list whose places are used again.
struct Pool<T> {
    items: Vec<T>,
    vacant: Vec<u32>,
}

impl Link {
    #[inline(always)]
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Target | Self::Downhill(_))
    }
}

impl Entry {
    #[inline(always)]
    pub fn new(number: Cost, link: Link) -> Self {
        let bits = match link {
            Link::Doubted => 0,
            Link::NoWay => 1,
            Link::Settled => 2,
            Link::Target => 3,
            Link::Downhill(way) => 8 | way as u64,
        };
        Self((number.0 + 1) << 4 | bits)
    }

    #[inline(always)]
    pub fn number(self) -> Option<Cost> {
        (self.0 >> 4).checked_sub(1).map(Cost)
    }

    #[inline(always)]
    pub fn link(self) -> Link {
        match self.0 % 16 {
            0 => Link::Doubted,
            1 => Link::NoWay,
            2 => Link::Settled,
            3..8 => Link::Target,
            bits => Link::Downhill(Direction::from_bits(bits as u32)),
        }
    }

    /// The cell's cost from where the repair began, if that has settled it.
    #[inline(always)]
    pub fn settled(self) -> Option<Cost> {
        self.number().filter(|_| self.link() == Link::Settled)
    }
}

impl Table {
    pub fn new(size: Size) -> Self {
        let places = vec![0; size.area().div_ceil(RUN)];
        let patches = Pool::of(vec![Patch::default()]);
        Self { places, patches, ramps: Pool::of(Vec::new()), touched: Vec::new() }
    }

    /// For how many cells it has taken room.
    pub fn room(&self) -> usize {
        self.patches.items.len() * RUN
    }

    #[inline(always)]
    pub fn get(&self, cell: Cell) -> Entry {
        match self.places[cell.index() / RUN] {
            place @ ..RAMP => self.patches.items[place as usize].entries[cell.index() % RUN],
            place => self.ramps.items[(place - RAMP) as usize].at(cell.index() % RUN),
        }
    }

    #[inline(always)]
    pub fn set(&mut self, cell: Cell, number: Cost, link: Link) {
        self.patch(cell.index() / RUN).entries[cell.index() % RUN] = Entry::new(number, link);
    }

    /// Once for a cell in each repair.
    #[inline(always)]
    pub fn settle(&mut self, cell: Cell, g: Cost) {
        let (run, patch) = (cell.index() / RUN, self.patch(cell.index() / RUN));
        patch.entries[cell.index() % RUN] = Entry::new(g, Link::Settled);
        patch.settled += 1;
        match patch.settled {
            1 => self.touched.push(run as u32),
            RUN => self.fold(run),
            _ => {}
        }
    }

    /// Ends a repair. Each settled cell gets the entry that `conclude` gives for its cost.
    pub fn conclude(&mut self, conclude: impl Fn(Cost) -> Entry) {
        while let Some(run) = self.touched.pop() {
            let patch = self.patch(run as usize);
            patch.entries.iter_mut().for_each(|own| *own = own.settled().map_or(*own, &conclude));
            patch.settled = 0;
            self.fold(run as usize);
        }
    }

    #[inline(always)]
    fn patch(&mut self, run: usize) -> &mut Patch {
        if !(1..RAMP).contains(&self.places[run]) {
            self.unfold(run);
        }
        &mut self.patches.items[self.places[run] as usize]
    }

    fn unfold(&mut self, run: usize) {
        let mut patch = Patch::default();
        if let Some(place) = self.places[run].checked_sub(RAMP) {
            let ramp = self.ramps.remove(place);
            patch.entries = std::array::from_fn(|index| ramp.at(index));
        }
        self.places[run] = self.patches.insert(patch);
    }

    /// Swaps a patch for a ramp, if it is one.
    fn fold(&mut self, run: usize) {
        let entries = &self.patches.items[self.places[run] as usize].entries;
        let ramp = Ramp { first: entries[0].0, rise: entries[1].0.wrapping_sub(entries[0].0) };
        if entries.iter().enumerate().all(|(index, &entry)| entry == ramp.at(index)) {
            self.patches.remove(self.places[run]);
            self.places[run] = RAMP + self.ramps.insert(ramp);
        }
    }
}

impl Ramp {
    #[inline(always)]
    fn at(self, index: usize) -> Entry {
        Entry(self.first.wrapping_add(self.rise.wrapping_mul(index as u64)))
    }
}

impl<T: Copy> Pool<T> {
    fn of(items: Vec<T>) -> Self {
        Self { items, vacant: Vec::new() }
    }

    fn insert(&mut self, item: T) -> u32 {
        let Some(place) = self.vacant.pop() else {
            make_room(&mut self.items, 1);
            self.items.push(item);
            return self.items.len() as u32 - 1;
        };
        self.items[place as usize] = item;
        place
    }

    fn remove(&mut self, place: u32) -> T {
        self.vacant.push(place);
        self.items[place as usize]
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn it_agrees_with_a_plain_list_and_folds_what_rises_evenly() {
        let (size, mut random) = (Size::new(200, 9).unwrap(), rand_pcg::Pcg32::seed_from_u64(1));
        let (mut table, mut list) = (Table::new(size), vec![Entry::default(); size.area()]);
        let agree = |table: &Table, list: &[Entry]| {
            assert!(size.cells().all(|cell| table.get(cell) == list[cell.index()]));
        };
        for round in 0..200 {
            let mut any = || random.random_range(0..size.area() as u32);
            let (ends, valley, linked) = ([any(), any()], any(), Cell(any()));
            let settled =
                if round == 0 { 0..1800 } else { ends[0].min(ends[1])..ends[0].max(ends[1]) };
            for cell in settled.map(Cell) {
                let g = Cost::DIAGONAL * cell.0.abs_diff(valley);
                table.settle(cell, g);
                list[cell.index()] = Entry::new(g, Link::Settled);
            }
            agree(&table, &list);
            let raise = |g| Entry::new(Cost::STRAIGHT * (3000 + round) - g, Link::Doubted);
            table.conclude(raise);
            list.iter_mut().for_each(|own| *own = own.settled().map_or(*own, raise));
            assert!(round > 0 || table.room() <= 4 * RUN);
            table.set(linked, Cost::ZERO, Link::Downhill(Direction::UpLeft));
            list[linked.index()] = Entry::new(Cost::ZERO, Link::Downhill(Direction::UpLeft));
            agree(&table, &list);
        }
    }
}
