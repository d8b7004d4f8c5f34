//! Bidirectional search: Dijkstra's algorithm from both ends in turn.
//!
//! It finds a cheapest route, or proves that there is none. The first meeting need not be the best,
//! so it goes on until the two radii add up to the best meeting: any other route costs at least that.
//! Two small circles hold fewer cells than one large one.
//!
//! ```
//! # use meiro::search::{Algorithm, solve};
//! let maze = meiro::read::parse("........\n..S...G.\n........")?;
//! assert_eq!(solve(Algorithm::Bidirectional.into(), &maze)?.visited, 11);
//! assert_eq!(solve(Algorithm::Dijkstra.into(), &maze)?.visited, 18);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::ControlFlow::{Break, Continue};

use super::structures::{Heap, Tree};
use super::{
    About, Ending, Event, Explanation, Frontier, Machine, Moment, Promise, Query, Rank, Side, Step,
};
use crate::maze::{Cell, Cost, Grid};

#[rustfmt::skip]
const CODE: &[&str] = &[
    "settle a cell, from each end in turn",
    "  if no meeting can be cheaper: stop",
    "  for each neighbour:",
    "    if cheaper this way, queue it",
    "join the halves where they met",
];

pub(super) struct Bidirectional {
    near: Half,
    far: Half,
    /// The cell whose turn is next, which is already settled.
    upcoming: Option<Event>,
    /// The cheapest route yet, as its cost and a cell that both halves have reached.
    meeting: Option<(Cost, Cell)>,
}

struct Half {
    side: Side,
    query: Query,
    tree: Tree,
    heap: Heap,
}

impl Half {
    fn new(grid: &Grid, side: Side, query: Query) -> Self {
        let origins = query.origins();
        Self { side, tree: Tree::new(grid, origins), heap: Heap::by_distance(grid, origins), query }
    }

    #[inline(always)]
    fn settle_cheapest(&mut self) -> Option<Event> {
        let cell = self.heap.pop_unless(|cell| self.tree.is_settled(cell))?;
        Some(Event { side: self.side, ..self.tree.settle(cell) })
    }
}

impl Bidirectional {
    fn route_through(&self, grid: &Grid, middle: Cell) -> Vec<Cell> {
        let mut cells = self.far.tree.way_back(grid, middle);
        cells.reverse();
        cells.extend(&self.near.tree.way_back(grid, middle)[1..]);
        cells
    }
}

impl Machine for Bidirectional {
    const ABOUT: About = About::new("bidirectional", "runs dijkstra from both ends at once")
        .titled("Bidirectional search")
        .with_code(CODE)
        .promising(Promise::Cheapest)
        .keeping(Frontier::Heap(Rank::Distance))
        .compact();

    fn start(grid: &Grid, query: &Query) -> Self {
        let mut near = Half::new(grid, Side::Near, query.clone());
        let far = Half::new(grid, Side::Far, query.reversed(grid));
        Self { upcoming: near.settle_cheapest(), near, far, meeting: None }
    }

    #[inline]
    fn step(&mut self, grid: &Grid, _: &Query, observe: &mut impl FnMut(Event)) -> Step {
        let Some(visit) = self.upcoming else { return Break(Ending::NoRoute) };
        let (own, other) = match visit.side {
            Side::Near => (&mut self.near, &mut self.far),
            Side::Far => (&mut self.far, &mut self.near),
        };
        observe(visit);
        for (way, next) in own.tree.improvable(grid, visit) {
            let distance = visit.distance + own.query.cost(grid, visit.cell, way, next);
            if own.tree.improve(next, way, distance) {
                own.heap.push(next, distance);
                observe(Event { side: own.side, ..Event::queue(next, Some(way), distance) });
                let meeting = other.tree.distance(next).map(|rest| (distance + rest, next));
                self.meeting =
                    self.meeting.into_iter().chain(meeting).min_by_key(|&(cost, _)| cost);
            }
        }
        self.upcoming = other.settle_cheapest();
        match (self.meeting, self.upcoming) {
            (None, _) => Continue(()),
            (Some((cost, _)), Some(next)) if visit.distance + next.distance < cost => Continue(()),
            (Some((_, middle)), _) => Break(Ending::Found(self.route_through(grid, middle))),
        }
    }

    fn frontier_len(&self) -> usize {
        self.near.tree.waiting() + self.far.tree.waiting() + usize::from(self.upcoming.is_some())
    }

    fn visited(&self) -> u64 {
        self.near.tree.settled() + self.far.tree.settled() - u64::from(self.upcoming.is_some())
    }

    fn explain(moment: &Moment) -> Explanation {
        let Moment { query, event, .. } = *moment;
        let end = if event.side == Side::Near { query.from() } else { query.to() };
        let (point, distance) = (moment.point(), event.distance);
        match moment.is_last {
            true => Explanation::of_line(
                1,
                "The sides have met, and have grown too far for any cheaper meeting.",
            ),
            false => Explanation::of_line(
                0,
                format!("{end}'s turn: settles {point}, at {distance} the cheapest on its side."),
            ),
        }
    }
}
