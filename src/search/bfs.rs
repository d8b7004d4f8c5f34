//! Breadth-first search: flood from the goal, then walk downhill from the start.
//!
//! It finds a route with the fewest moves, whatever they cost, or proves that there is none. Cells
//! leave its queue in the order in which they joined, so all those n moves away, wave n, come before
//! any further one. The first wave to touch the start therefore gives the fewest moves.
//!
//! A step is one wave of the flood, and then one move of the walk.
//!
//! ```text
//! S . .      S 5 4      S $ $
//! * * .  ->  * * 3  ->  * * $
//! G . .      G 1 2      G $ $
//! ```
//!
//! ```
//! # use meiro::search::{Algorithm, solve};
//! let report = solve(Algorithm::Bfs.into(), &meiro::read::parse("S..\n**.\nG..")?)?;
//! assert_eq!(report.steps, 6 + 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::ControlFlow::{Break, Continue};

use super::structures::{Labels, Waves};
use super::{
    About, Action, Ending, Event, Explanation, Frontier, Machine, Moment, Promise, Query, Step,
};
use crate::maze::{Cell, Cost, End, Grid, Moves};
use crate::words::count;

#[rustfmt::skip]
const CODE: &[&str] = &[
    "label {from} with 0",
    "until a wave touches {to}:",
    "  for each neighbour of wave n:",
    "    if blank, label it n + 1",
    "from {to}, step to ever lower labels",
];

pub(super) struct Bfs {
    labels: Labels,
    /// The queue: the latest wave, and behind it the next.
    waves: Waves,
    /// The label of the latest wave.
    label: u32,
    /// Empty until the flood touches a target.
    walk: Vec<Cell>,
    labelled: u64,
}

impl Bfs {
    /// Labels the blank neighbours of the latest wave, which become the next wave. A cell has
    /// `WAYS` neighbours, 4 or 8.
    #[inline(always)]
    fn flood<const WAYS: usize>(&mut self, grid: &Grid, observe: &mut impl FnMut(Event)) -> Step {
        self.label += 1;
        let (label, labels) = (self.label, &mut self.labels);
        let (wave, mut next_wave) = self.waves.advance(WAYS);
        'wave: for &cell in wave {
            for (way, next) in labels.neighbours::<WAYS>(grid, cell) {
                let is_new = labels.write_if_blank(next, label);
                next_wave.push_if(is_new, next);
                if is_new {
                    observe(Event::visit(next, Some(way), Cost::STRAIGHT * label));
                }
                if labels.is_target(next) {
                    self.walk.push(next);
                    break 'wave;
                }
            }
        }
        let labelled = next_wave.close();
        self.labelled += labelled as u64;
        if labelled == 0 { Break(Ending::NoRoute) } else { Continue(()) }
    }

    /// Moves from `cell` to its first neighbour that is labelled one lower.
    #[inline]
    fn descend(&mut self, cell: Cell, grid: &Grid, observe: &mut impl FnMut(Event)) -> Step {
        let lower = self.label - self.walk.len() as u32;
        let downhill = grid.neighbours(cell).find(|&(_, next)| self.labels.has(next, lower));
        let (way, next) = downhill.expect("a cell is labelled from a neighbour that is one lower");
        if self.walk.len() == 1 {
            self.walk.reserve_exact(self.label as usize);
            self.waves.clear();
            observe(Event::new(Action::Route, cell, None, Cost::STRAIGHT * self.label));
        }
        self.walk.push(next);
        observe(Event::new(Action::Route, next, Some(way), Cost::STRAIGHT * lower));
        if lower > 0 { Continue(()) } else { Break(Ending::Shown(std::mem::take(&mut self.walk))) }
    }
}

impl Machine for Bfs {
    const ABOUT: About = About::new("bfs", "floods in waves, then walks downhill")
        .titled("Breadth-first search")
        .with_code(CODE)
        .starting_from(End::Goal)
        .promising(Promise::FewestMoves)
        .keeping(Frontier::Wave)
        .compact()
        .looking_at_each_neighbour();

    fn start(grid: &Grid, query: &Query) -> Self {
        let (labels, waves) = (Labels::new(grid, query), Waves::new(query.origins()));
        Self { labels, waves, label: 0, walk: Vec::new(), labelled: query.origins().len() as u64 }
    }

    #[inline]
    fn step(&mut self, grid: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> Step {
        if self.label == 0 {
            query.origins().iter().for_each(|&cell| observe(Event::visit(cell, None, Cost::ZERO)));
        }
        match (self.walk.last(), grid.moves()) {
            (None, Moves::Four) => self.flood::<4>(grid, observe),
            (None, Moves::Eight | Moves::King) => self.flood::<8>(grid, observe),
            (Some(&cell), _) => self.descend(cell, grid, observe),
        }
    }

    fn frontier_len(&self) -> usize {
        self.waves.len()
    }

    fn visited(&self) -> u64 {
        self.labelled
    }

    fn explain(moment: &Moment) -> Explanation {
        let Moment { query, event, step, .. } = *moment;
        let (label, point, from, to) = (event.distance, moment.point(), query.from(), query.to());
        if let Some(neighbour) = moment.neighbour {
            return match neighbour.before {
                None => neighbour.explain(
                    moment.grid,
                    3,
                    &format!("which is blank, so labels it {label}"),
                ),
                Some((_, own)) => {
                    neighbour.explain(moment.grid, 2, &format!("which has {own} already"))
                }
            };
        }
        let (line, text) = match (event.action, event.via) {
            (Action::Route, _) if label == Cost::ZERO => (
                4,
                format!(
                    "The walk reaches {from}. Every move went downhill, so no route has fewer moves."
                ),
            ),
            (Action::Route, Some(way)) => (
                4,
                format!(
                    "Downhill: {way} to {point} is the first neighbour labelled one lower, {label}."
                ),
            ),
            (Action::Route, None) => {
                (4, format!("The walk downhill begins at {to}, labelled {label}."))
            }
            (_, None) => (0, format!("The flood begins at {from}, labelled 0.")),
            _ if query.is_target(event.cell) => (
                1,
                format!(
                    "Wave {label} touches {to}, so the flood stops: no earlier wave could reach it."
                ),
            ),
            _ => {
                let origins = if step == 1 { query.origins().len() as u32 } else { 0 };
                let source =
                    if step == 1 { from.to_string() } else { format!("wave {}", step - 1) };
                (
                    3,
                    format!(
                        "Wave {label} writes {label} on {} next to {source}.",
                        count(moment.events - origins, "new cell")
                    ),
                )
            }
        };
        Explanation::of_line(line, text)
    }
}
