//! Of all the cheapest routes, one with the fewest turns.
//!
//! It is Dijkstra's algorithm with a second count. Each cell keeps the fewest turns of any
//! cheapest way to it, and the headings in which such ways arrive. A way with more turns can be
//! forgotten, because it is never more than one turn to take up its heading.
//!
//! ```
//! # use meiro::search::{Algorithm, solve};
//! let maze = meiro::read::parse("S..*\n....\n...G")?;
//! let turns = |algorithm: Algorithm| solve(algorithm.into(), &maze).ok()?.route().map(|route| route.turns());
//! assert_eq!((turns(Algorithm::Bfs), turns(Algorithm::Straightest)), (Some(3), Some(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::cmp::min_by_key;
use std::ops::ControlFlow::{Break, Continue};

use super::dijkstra::{explain_arrival, explain_neighbour};
use super::structures::{Heap, Line, Node, SparseTree};
use super::{
    About, Ending, Event, Explanation, Frontier, Machine, Moment, Promise, Query, Rank, Step,
};
use crate::maze::{Cell, Cost, Direction, Exits, Grid};

#[rustfmt::skip]
const CODE: &[&str] = &[
    "settle the cheapest waiting cell",
    "  note its fewest turns; stop at {to}",
    "  for each neighbour:",
    "    if cheaper this way, queue it",
    "go back to {from} by the fewest turns",
];

type Turns = u32;

pub(super) struct Straightest {
    /// Its note on a waiting cell is the fewest turns of any cheapest way there.
    tree: SparseTree<Turns>,
    heap: Heap,
    /// For each cell, the last moves of those ways.
    headings: Vec<u8>,
}

impl Straightest {
    /// Keeps a way to a cell unless it is dearer or turns more, and says whether it is the cheapest yet.
    #[inline(always)]
    fn offer(&mut self, cell: Cell, way: Direction, distance: Cost, turns: Turns) -> bool {
        let is_cheaper =
            self.tree.improve(cell, Node { distance, line: Line::new(way, 1), note: turns });
        let is_level = |best: &&mut Node<Turns>| best.distance == distance && best.note >= turns;
        if let Some(Node { note: fewest, .. }) = self.tree.node_mut(cell).filter(is_level) {
            let is_alone = is_cheaper || std::mem::replace(fewest, turns) > turns;
            let others = if is_alone { Exits::default() } else { self.headings(cell) };
            self.headings[cell.index()] = others.with(way, true).0;
        }
        is_cheaper
    }

    #[inline]
    fn headings(&self, cell: Cell) -> Exits {
        Exits(self.headings[cell.index()])
    }

    /// Other targets may be as cheap as the first to be settled, and straighter.
    fn way_back(&mut self, grid: &Grid, query: &Query, first: Event, turns: Turns) -> Vec<Cell> {
        let rivals = query.targets().iter().filter_map(|&target| {
            let node = self.tree.node_mut(target).filter(|node| node.distance == first.distance)?;
            Some((target, node.note))
        });
        let (mut cell, _) = rivals
            .fold((first.cell, turns), |best, rival| min_by_key(best, rival, |&(_, turns)| turns));
        let (mut cells, mut heading) = (vec![cell], None::<Direction>);
        while !query.is_origin(cell) {
            let headings = self.headings(cell);
            heading = heading.filter(|&way| headings.has(way)).or(headings.iter().next());
            cell = grid.beyond(cell, heading.expect("a way leads to a settled cell").opposite());
            cells.push(cell);
        }
        cells
    }
}

impl Machine for Straightest {
    const ABOUT: About = About::new("straightest", "finds a cheapest route with the fewest turns")
        .titled("Straightest route")
        .with_code(CODE)
        .promising(Promise::Cheapest)
        .keeping(Frontier::Heap(Rank::Distance))
        .compact()
        .looking_at_each_neighbour();

    fn start(grid: &Grid, query: &Query) -> Self {
        let (origins, mut headings) = (query.origins(), vec![0; grid.size().area()]);
        // From an origin, no heading is a turn.
        origins.iter().for_each(|origin| headings[origin.index()] = !0);
        Self {
            tree: SparseTree::new(grid, origins),
            heap: Heap::by_distance(grid, origins),
            headings,
        }
    }

    #[inline(always)]
    fn step(&mut self, grid: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> Step {
        let Some(cell) = self.heap.pop_unless(|cell| self.tree.is_settled(cell)) else {
            return Break(Ending::NoRoute);
        };
        let (visit, turns) = self.tree.settle(cell);
        observe(visit);
        if query.is_target(cell) {
            return Break(Ending::Found(self.way_back(grid, query, visit, turns)));
        }
        let headings = self.headings(cell);
        for (way, next) in grid.neighbours(cell) {
            let distance = visit.distance + query.cost(grid, cell, way, next);
            if self.offer(next, way, distance, turns + Turns::from(!headings.has(way))) {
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
        explain_neighbour(moment, Rank::Distance).or_else(|| explain_arrival(moment)).unwrap_or_else(|| {
            let text = format!(
                "Settles {point} at {distance} from {from}, and keeps the cheapest ways in that turn least."
            );
            Explanation::of_line(1, text)
        })
    }
}
