//! Dijkstra, A* and best-first: one machine that settles the best-ranked cell, with three ranks.

use std::marker::PhantomData;
use std::ops::ControlFlow::{Break, Continue};

use super::front::Front;
use super::machine::{
    About, Ending, Footprint, Frontier, Machine, Moment, Promise, Rank, Step, Tally,
};
use super::retrace::Retrace;
use super::{Action, Course, Event, Side};
use crate::maze::{End, Grid};

/// What sets one ranked search apart from the others.
pub(super) trait Strategy {
    const NAME: &str;
    const SUMMARY: &str;
    const RANK: Rank;
    const FOOTPRINT: Footprint = Footprint::Sweep;

    fn objection(_grid: &Grid) -> Option<&'static str> {
        None
    }

    /// Queues what can be reached from a cell that has just been settled.
    #[inline(always)]
    fn expand(front: &mut Front, grid: &Grid, visit: Event, observe: &mut impl FnMut(Event)) {
        front.offer_neighbours(grid, Self::RANK, visit, observe);
    }

    fn explain_visit(moment: &Moment) -> String {
        let (point, g) = (moment.point(), moment.event.distance);
        let h = moment.course.estimate(point, moment.grid.moves());
        let (from, to) = (moment.course.from, moment.course.to());
        match Self::RANK {
            Rank::Distance => {
                format!("Settles {point}: at {g} from {from}, no waiting cell is cheaper.")
            }
            Rank::Estimate => {
                format!("Takes {point}: at h = {h}, no waiting cell looks closer to {to}.")
            }
            Rank::Total => {
                format!("Settles {point}: g {g} + h {h} = f {}, and no waiting f is lower.", g + h)
            }
        }
    }
}

pub(super) struct Dijkstra;

impl Strategy for Dijkstra {
    const NAME: &str = "dijkstra";
    const SUMMARY: &str = "settles the cheapest cell first";
    const RANK: Rank = Rank::Distance;
}

pub(super) struct AStar;

impl Strategy for AStar {
    const NAME: &str = "astar";
    const SUMMARY: &str = "ranks by cost so far plus estimate";
    const RANK: Rank = Rank::Total;
}

pub(super) struct BestFirst;

impl Strategy for BestFirst {
    const NAME: &str = "best-first";
    const SUMMARY: &str = "ranks by the estimate alone";
    const RANK: Rank = Rank::Estimate;
}

pub(super) struct Ranked<S> {
    front: Front,
    retrace: Option<Retrace>,
    strategy: PhantomData<S>,
}

impl<S: Strategy> Machine for Ranked<S> {
    const ABOUT: About = About {
        name: S::NAME,
        summary: S::SUMMARY,
        from: End::Start,
        promise: if matches!(S::RANK, Rank::Estimate) {
            Promise::Nothing
        } else {
            Promise::Cheapest
        },
        frontier: Frontier::Heap(S::RANK),
        footprint: S::FOOTPRINT,
    };

    fn objection(grid: &Grid) -> Option<&'static str> {
        S::objection(grid)
    }

    fn start(grid: &Grid, course: Course) -> Self {
        Self {
            front: Front::new(grid, course, Side::Near, S::RANK),
            retrace: None,
            strategy: PhantomData,
        }
    }

    #[inline(always)]
    fn step(&mut self, grid: &Grid, observe: &mut impl FnMut(Event)) -> Step {
        if let Some(retrace) = &mut self.retrace {
            return retrace.step(grid, observe);
        }
        let Some(visit) = self.front.settle() else { return Break(Ending::NoRoute) };
        observe(visit);
        if self.front.course.is_target(visit.cell) {
            self.retrace = Some(Retrace::new(self.front.way_back(grid, visit.cell)));
        } else {
            S::expand(&mut self.front, grid, visit, observe);
        }
        Continue(())
    }

    fn frontier_len(&self) -> usize {
        self.front.waiting()
    }

    fn tally(&self) -> Tally {
        Tally::visited(self.front.settled)
    }

    fn explain(moment: &Moment) -> String {
        let Moment { course, event, .. } = moment;
        if event.action == Action::Route {
            return Retrace::explain(moment);
        }
        if !course.is_target(event.cell) {
            return S::explain_visit(moment);
        }
        let verdict = match S::RANK {
            Rank::Estimate => "It never weighed the cost, so a cheaper way may exist.",
            Rank::Distance | Rank::Total => "No waiting cell can lead to a cheaper way.",
        };
        format!("Reaches {} at cost {}. {verdict}", course.to(), event.distance)
    }
}
