//! The labels and heap that Dijkstra and its relatives grow outward from one end.

use super::bucket_queue::{BucketQueue, Ticket};
use super::machine::Rank;
use super::queue::Queue;
use super::{Action, Course, Event, Side};
use crate::maze::{Cell, Cost, Direction, Exits, Grid, Moves, Point};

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

pub(super) struct Front {
    pub course: Course,
    side: Side,
    /// With `margin` spare labels before the first cell and after the last, so that all eight
    /// neighbours of any cell can be read without asking whether they exist.
    labels: Vec<u64>,
    margin: usize,
    queue: Queue,
    tickets_issued: u32,
    reached: u64,
    pub settled: u64,
}

impl Front {
    /// A front with its origins queued.
    pub fn new(grid: &Grid, course: Course, side: Side, rank: Rank) -> Self {
        let margin = grid.size().width() as usize + 1;
        let labels = vec![0; grid.size().area() + 2 * margin];
        let queue = match rank {
            Rank::Distance if !grid.has_terrain() => Queue::Lanes(Default::default()),
            _ => Queue::Buckets(Box::new(BucketQueue::new())),
        };
        let mut front =
            Self { course, side, labels, margin, queue, tickets_issued: 0, reached: 0, settled: 0 };
        for origin in front.course.origins.clone() {
            let event = Event::new(Action::Queue, origin, None, Cost::ZERO);
            front.offer(grid, rank, event, grid.point(origin), &mut |_| {});
        }
        front
    }

    #[inline]
    fn label(&self, cell: Cell) -> Label {
        Label(self.labels[cell.index() + self.margin])
    }

    /// How many cells are queued and not yet settled.
    pub fn waiting(&self) -> usize {
        (self.reached - self.settled) as usize
    }

    /// The distance of a cell that is settled.
    #[inline]
    pub fn settled_distance(&self, cell: Cell) -> Option<Cost> {
        self.label(cell).is_settled().then(|| self.label(cell).distance())
    }

    /// The best distance yet of a cell that is queued or settled.
    #[inline]
    pub fn distance(&self, cell: Cell) -> Option<Cost> {
        (self.label(cell) != Label::UNREACHED).then(|| self.label(cell).distance())
    }

    /// Queues the cell of `offer`, which is at `point`, if that beats what is known of it.
    #[inline(always)]
    pub fn offer(
        &mut self,
        grid: &Grid,
        rank: Rank,
        offer: Event,
        point: Point,
        observe: &mut impl FnMut(Event),
    ) {
        let known = self.label(offer.cell);

        if Label::new(offer.distance, None) <= known || known.is_settled() {
            return;
        }
        self.labels[offer.cell.index() + self.margin] = Label::new(offer.distance, offer.via).0;
        self.reached += u64::from(known == Label::UNREACHED);
        self.tickets_issued += 1;
        let ticket = if rank == Rank::Distance {
            Ticket::new(offer.distance, self.tickets_issued, offer.cell)
        } else {
            let estimate = self.course.estimate(point, grid.moves());
            // A* breaks ties toward the goal, where a target itself comes first.
            let toward_goal =
                (estimate.0 >> 16) as u32 + u32::from(!self.course.is_target(offer.cell));
            let tie = if rank == Rank::Total { toward_goal } else { self.tickets_issued };
            Ticket::new(rank.of(offer.distance, estimate), tie, offer.cell)
        };
        self.queue.push(ticket, offer.via);
        observe(Event { side: self.side, ..offer });
    }

    /// Offers every neighbour of a cell that has just been settled.
    #[inline(always)]
    pub fn offer_neighbours(
        &mut self,
        grid: &Grid,
        rank: Rank,
        visit: Event,
        observe: &mut impl FnMut(Event),
    ) {
        let point = grid.point(visit.cell);
        for way in self.improvable(grid, visit).iter() {
            let next = grid.beyond(visit.cell, way);
            let distance = visit.distance + self.course.cost(grid, visit.cell, way, next);
            let offer = Event::new(Action::Queue, next, Some(way), distance);
            self.offer(grid, rank, offer, point.offset(way.delta()), observe);
        }
    }

    /// The exits whose labels could be beaten if the floor there is plain. Finding them without a
    /// branch spares the processor up to eight guesses that it would often get wrong.
    #[inline(always)]
    fn improvable(&self, grid: &Grid, visit: Event) -> Exits {
        let width = self.margin - 1;
        let rows = [0, width, 2 * width].map(|row| &self.labels[visit.cell.index() + row..][..3]);
        let beats = |way: Direction| {
            let (dx, dy) = way.delta();
            let known = Label(rows[(dy + 1) as usize][(dx + 1) as usize]);
            u8::from(Label::new(visit.distance + Cost::of(way), None) > known) << way as u8
        };
        let mut beaten = Direction::STRAIGHT.map(beats).into_iter().sum::<u8>();
        if grid.moves() == Moves::Eight {
            beaten += Direction::STRAIGHT.map(|way| beats(way.veered())).into_iter().sum::<u8>();
        }
        Exits(beaten & grid.exits(visit.cell).0)
    }

    /// Takes the best waiting cell off the heap and settles it.
    #[inline(always)]
    pub fn settle(&mut self) -> Option<Event> {
        loop {
            let is_settled =
                |cell: Cell| Label(self.labels[cell.index() + self.margin]).is_settled();
            let cell = self.queue.pop(is_settled)?.cell();
            let label = self.label(cell);
            // A cell that was offered twice leaves its worse ticket behind.
            if !label.is_settled() {
                self.labels[cell.index() + self.margin] |= Label::SETTLED;

                self.settled += 1;
                let visit = Event::new(Action::Visit, cell, label.via(), label.distance());
                return Some(Event { side: self.side, ..visit });
            }
        }
    }

    /// The cells from a reached one back to its origin.
    pub fn way_back(&self, grid: &Grid, from: Cell) -> Vec<Cell> {
        let (mut cell, mut distance, mut via) =
            (from, self.label(from).distance(), self.label(from).via());
        let mut cells = vec![cell];
        while let Some(way) = via {
            let previous = grid.beyond(cell, way.opposite());
            distance = distance - self.course.cost(grid, previous, way, cell);
            cell = previous;
            cells.push(cell);
            // A cell that was jumped over has no link of its own: keep straight on.
            if self.settled_distance(cell) == Some(distance) {
                via = self.label(cell).via();
            }
        }
        cells
    }
}
