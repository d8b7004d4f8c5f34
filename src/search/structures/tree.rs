//! The tree of cheapest known ways that Dijkstra and its relatives grow from their origins.

use crate::maze::{Cell, Cost, Direction, Exits, Grid, Moves};
use crate::search::Event;

/// A cell's best known distance and the move that gave it, in one word.
///
/// The distance is inverted: then zero, which fresh memory holds for free, means "not reached",
/// and a greater label is a better one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Label(u64);

impl Label {
    const UNREACHED: Self = Self(0);
    const HAS_VIA: u64 = 1 << 3;
    const SETTLED: u64 = 1 << 4;
    const FLAG_BITS: u32 = 8;

    #[inline]
    fn new(distance: Cost, via: Option<Direction>) -> Self {
        Self(!distance.0 << Self::FLAG_BITS | via.map_or(0, |via| Self::HAS_VIA | via as u64))
    }

    #[inline]
    fn distance(self) -> Cost {
        Cost(!self.0 >> Self::FLAG_BITS)
    }

    #[inline]
    fn via(self) -> Option<Direction> {
        (self.0 & Self::HAS_VIA != 0).then(|| Direction::from_bits(self.0 as u32))
    }

    #[inline]
    fn is_settled(self) -> bool {
        self.0 & Self::SETTLED != 0
    }
}

pub struct Tree {
    /// With `margin` spare labels before the first cell and after the last, so that all eight
    /// neighbours of any cell can be read without asking whether they exist.
    labels: Vec<u64>,
    margin: usize,
    reached: u64,
    settled: u64,
}

impl Tree {
    /// The origins are at distance 0, and not yet settled.
    pub fn new(grid: &Grid, origins: &[Cell]) -> Self {
        let margin = grid.size().width() as usize + 1;
        let mut labels = vec![0; grid.size().area() + 2 * margin];
        origins
            .iter()
            .for_each(|cell| labels[cell.index() + margin] = Label::new(Cost::ZERO, None).0);
        Self { labels, margin, reached: origins.len() as u64, settled: 0 }
    }

    #[inline]
    fn label(&self, cell: Cell) -> Label {
        Label(self.labels[cell.index() + self.margin])
    }

    /// How many cells are settled.
    pub fn settled(&self) -> u64 {
        self.settled
    }

    /// How many cells are reached and not yet settled.
    pub fn waiting(&self) -> usize {
        (self.reached - self.settled) as usize
    }

    #[inline]
    pub fn is_settled(&self, cell: Cell) -> bool {
        self.label(cell).is_settled()
    }

    /// The best distance yet of a cell that has been reached.
    #[inline]
    pub fn distance(&self, cell: Cell) -> Option<Cost> {
        (self.label(cell) != Label::UNREACHED).then(|| self.label(cell).distance())
    }

    /// Makes the way to a reached cell final.
    #[inline(always)]
    pub fn settle(&mut self, cell: Cell) -> Event {
        let label = self.label(cell);
        self.labels[cell.index() + self.margin] |= Label::SETTLED;
        self.settled += 1;
        Event::visit(cell, label.via(), label.distance())
    }

    /// Takes this way to an unsettled cell if it is the cheapest yet, and says whether it was.
    #[inline(always)]
    pub fn improve(&mut self, cell: Cell, via: Direction, distance: Cost) -> bool {
        let known = self.label(cell);
        if Label::new(distance, None) <= known || known.is_settled() {
            return false;
        }
        self.labels[cell.index() + self.margin] = Label::new(distance, Some(via)).0;
        self.reached += u64::from(known == Label::UNREACHED);
        true
    }

    /// The neighbours of a settled cell, less those that it could not improve even on plain floor.
    /// Sifting them without a branch spares the processor up to eight guesses.
    #[inline(always)]
    pub fn improvable<'g>(
        &self,
        grid: &'g Grid,
        visit: Event,
    ) -> impl Iterator<Item = (Direction, Cell)> + use<'g> {
        let width = self.margin - 1;
        let rows = [0, width, 2 * width].map(|row| &self.labels[visit.cell.index() + row..][..3]);
        let beats = |way: Direction| {
            let (dx, dy) = way.delta();
            let known = Label(rows[(dy + 1) as usize][(dx + 1) as usize]);
            u8::from(Label::new(visit.distance + grid.plain_cost(way), None) > known) << way as u8
        };
        let mut beaten = Direction::STRAIGHT.map(beats).into_iter().sum::<u8>();
        if grid.moves() != Moves::Four {
            beaten += Direction::STRAIGHT.map(|way| beats(way.veered())).into_iter().sum::<u8>();
        }
        let ways = Exits(beaten & grid.exits(visit.cell).0).iter();
        ways.map(move |way| (way, grid.beyond(visit.cell, way)))
    }

    /// Each cell's distance as `encode` has it, in the labels' own memory.
    pub fn into_distances(mut self, encode: impl Fn(Option<Cost>) -> u64) -> Vec<u64> {
        let area = self.labels.len() - 2 * self.margin;
        (0..area).for_each(|index| self.labels[index] = encode(self.distance(Cell(index as u32))));
        self.labels.truncate(area);
        self.labels
    }

    /// The cells from a reached one back to its origin.
    pub fn way_back(&self, grid: &Grid, cell: Cell) -> Vec<Cell> {
        let before = |&cell: &Cell| Some(grid.beyond(cell, self.label(cell).via()?.opposite()));
        std::iter::successors(Some(cell), before).collect()
    }
}
