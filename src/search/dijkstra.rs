//! Dijkstra's algorithm: settle the cheapest waiting cell, and offer its neighbours a way through it.
//!
//! It finds a cheapest route, or proves that there is none. A step settles one cell, the earliest
//! found among equals. Its cost is then final, because any other way passes a waiting cell that
//! already costs as much. Here the 9 waits at cost 9 while G is settled at 4, by the long way round.
//!
//! ```text
//! S 9 G  ->  0 9 4
//! . . .      1 2 3
//! ```
//!
//! ```
//! # use meiro::search::{Algorithm, solve};
//! let report = solve(Algorithm::Dijkstra.into(), &meiro::read::parse("S9G\n...")?)?;
//! assert_eq!((report.visited, report.route().map(|route| route.moves())), (5, Some(4)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::ControlFlow::{Break, Continue};

use super::structures::{Heap, Tree};
use super::{
    About, Ending, Event, Explanation, Frontier, Machine, Moment, Neighbour, Promise, Query, Rank,
    Status, Step,
};
use crate::maze::Grid;

#[rustfmt::skip]
const CODE: &[&str] = &[
    "settle the cheapest waiting cell",
    "  if it is {to}: stop",
    "  for each neighbour:",
    "    if cheaper this way, queue it",
    "trace the route back to {from}",
];

pub(super) struct Dijkstra {
    pub tree: Tree,
    heap: Heap,
}

impl Machine for Dijkstra {
    const ABOUT: About = About::new("dijkstra", "settles the cheapest cell first")
        .titled("Dijkstra's algorithm")
        .with_code(CODE)
        .promising(Promise::Cheapest)
        .keeping(Frontier::Heap(Rank::Distance))
        .compact()
        .looking_at_each_neighbour();

    fn start(grid: &Grid, query: &Query) -> Self {
        Self {
            tree: Tree::new(grid, query.origins()),
            heap: Heap::by_distance(grid, query.origins()),
        }
    }

    #[inline(always)]
    fn step(&mut self, grid: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> Step {
        // A cell is pushed again when it improves, so the heap may hold its older entries.
        let Some(cell) = self.heap.pop_unless(|cell| self.tree.is_settled(cell)) else {
            return Break(Ending::NoRoute);
        };
        let visit = self.tree.settle(cell);
        observe(visit);
        if query.is_target(cell) {
            return Break(Ending::Found(self.tree.way_back(grid, cell)));
        }
        for (way, next) in self.tree.improvable(grid, visit) {
            let distance = visit.distance + query.cost(grid, cell, way, next);
            if self.tree.improve(next, way, distance) {
                self.heap.push(next, distance);
                observe(Event::queue(next, Some(way), distance));
            }
        }
        Continue(())
    }

    fn frontier_len(&self) -> usize {
        self.tree.waiting()
    }

    fn visited(&self) -> u64 {
        self.tree.settled()
    }

    fn explain(moment: &Moment) -> Explanation {
        let (point, distance, from) = (moment.point(), moment.event.distance, moment.query.from());
        explain_neighbour(moment, Rank::Distance)
            .or_else(|| explain_arrival(moment))
            .unwrap_or_else(|| {
                Explanation::of_line(
                    0,
                    format!(
                        "Settles {point}: at {distance} from {from}, no waiting cell is cheaper."
                    ),
                )
            })
    }
}

/// What becomes of the neighbour that it is looking at, if any. Its relatives share these lines.
pub(super) fn explain_neighbour(moment: &Moment, rank: Rank) -> Option<Explanation> {
    let neighbour @ Neighbour { offered, before, is_taken, .. } = moment.neighbour?;
    let (line, rest) = match before {
        None => {
            let h = moment.query.estimate(moment.grid, neighbour.cell);
            let place = match rank {
                Rank::Distance => offered.to_string(),
                Rank::Estimate => format!("cost {offered}, ranked by h {h}"),
                Rank::Total => format!("g {offered} + h {h} = f {}", offered + h),
            };
            (3, format!("which is new, so queues it at {place}"))
        }
        Some((Status::Queued, old)) if is_taken => {
            (3, format!("and improves it from {old} to {offered}"))
        }
        Some((Status::Queued, old)) => {
            (2, format!("but {offered} this way does not beat its {old}"))
        }
        Some(_) => (2, "which is settled already".to_owned()),
    };
    Some(neighbour.explain(moment.grid, line, &rest))
}

/// Why the search may stop, if it has just settled a target. This holds for A* too.
pub(super) fn explain_arrival(&Moment { query, event, .. }: &Moment) -> Option<Explanation> {
    let reason = match query.overshoot() {
        None => "No waiting cell can lead to a cheaper way",
        Some(_) => "As h can be too high, a waiting cell may still lead to a cheaper way",
    };
    let text = format!("Reaches {} at cost {}. {reason}.", query.to(), event.distance);
    query.is_target(event.cell).then(|| Explanation::of_line(1, text))
}
