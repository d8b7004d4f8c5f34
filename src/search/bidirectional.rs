//! Dijkstra from both ends in turn, until no cheaper meeting is possible.

use std::ops::ControlFlow::{Break, Continue};

use super::front::Front;
use super::machine::{
    About, Ending, Footprint, Frontier, Machine, Moment, Promise, Rank, Step, Tally,
};
use super::retrace::Retrace;
use super::{Action, Course, Event, Side};
use crate::maze::{Cell, Cost, End, Grid};

pub(super) struct Bidirectional {
    near: Front,
    far: Front,
    /// The distance of the cell that each side settled last.
    radii: [Cost; 2],
    /// The cheapest route yet, as its cost and a cell that both sides have reached.
    meeting: Option<(Cost, Cell)>,
    retrace: Option<Retrace>,
    visited: u64,
}

impl Bidirectional {
    /// Settles a cell on the side whose turn it is, unless the search is over.
    #[inline]
    fn grow(&mut self, grid: &Grid, observe: &mut impl FnMut(Event)) -> Option<()> {
        let (front, other) = match self.visited % 2 {
            0 => (&mut self.near, &self.far),
            _ => (&mut self.far, &self.near),
        };
        let visit = front.settle()?;
        self.radii[visit.side as usize] = visit.distance;
        // The first meeting need not be the best. Any route not yet seen costs at least both radii.
        if self.meeting.is_some_and(|(cost, _)| cost <= self.radii[0] + self.radii[1]) {
            return None;
        }
        self.visited += 1;
        observe(visit);
        front.offer_neighbours(grid, Rank::Distance, visit, &mut |offer| {
            if let Some(rest) = other.distance(offer.cell)
                && self.meeting.is_none_or(|(cost, _)| offer.distance + rest < cost)
            {
                self.meeting = Some((offer.distance + rest, offer.cell));
            }
            observe(offer);
        });
        Some(())
    }
}

impl Machine for Bidirectional {
    const ABOUT: About = About {
        name: "bidirectional",
        summary: "dijkstra from both ends at once",
        from: End::Start,
        promise: Promise::Cheapest,
        frontier: Frontier::Heap(Rank::Distance),
        footprint: Footprint::Sweep,
    };

    fn start(grid: &Grid, course: Course) -> Self {
        Self {
            far: Front::new(grid, course.reversed(grid), Side::Far, Rank::Distance),
            near: Front::new(grid, course, Side::Near, Rank::Distance),
            radii: [Cost::ZERO; 2],
            meeting: None,
            retrace: None,
            visited: 0,
        }
    }

    #[inline]
    fn step(&mut self, grid: &Grid, observe: &mut impl FnMut(Event)) -> Step {
        if let Some(retrace) = &mut self.retrace {
            return retrace.step(grid, observe);
        }
        if self.grow(grid, observe).is_some() {
            return Continue(());
        }
        let Some((_, middle)) = self.meeting else { return Break(Ending::NoRoute) };
        let mut cells = self.far.way_back(grid, middle);
        cells.reverse();
        cells.extend(&self.near.way_back(grid, middle)[1..]);
        self.retrace.insert(Retrace::new(cells)).step(grid, observe)
    }

    fn frontier_len(&self) -> usize {
        self.near.waiting() + self.far.waiting()
    }

    fn tally(&self) -> Tally {
        Tally::visited(self.visited)
    }

    fn explain(moment: &Moment) -> String {
        let Moment { course, event, .. } = moment;
        match event.action {
            Action::Route if moment.events == 2 => {
                "The sides have met, and have grown too far for any cheaper meeting.".to_owned()
            }
            Action::Route => Retrace::explain(moment),
            _ => {
                let end = if event.side == Side::Near { course.from } else { course.to() };
                let (point, distance) = (moment.point(), event.distance);
                format!("{end}'s turn: settles {point}, at {distance} the cheapest on its side.")
            }
        }
    }
}
