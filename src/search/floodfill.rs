//! The micromouse's search: flood with what you know, drive downhill, find a wall, flood again.
//!
//! The mouse knows the size of the maze and where its ends are, and takes every wall that it has not
//! sensed to be open. So the best route on its chart is never worse than the true best. Having reached
//! a goal, it explores until a route that it knows is as good as that, drives home, and makes a speed
//! run. That run is a cheapest route, and the straightest of those that it knows.
//!
//! ```
//! # use meiro::search::{Algorithm, solve};
//! let report = solve(Algorithm::Floodfill.into(), &meiro::read::parse("S.*G\n.**.\n....")?)?;
//! assert_eq!(report.route().map(|route| route.moves()), Some(7));
//! // It tries the dead end first, and then drives the route out, home and out again.
//! assert_eq!(report.driving.map(|driving| driving.distance()), Some(23.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::ops::ControlFlow::{Break, Continue};

use super::distances::route_on;
use super::structures::{Chart, Flood, Map, Patchwork};
use super::{
    About, Action, Algorithm, Driving, Ending, Event, Frontier, Machine, Promise, Query, Scorecard,
    Step,
};
use crate::maze::{Cell, Cost, Direction, End, Grid};

#[rustfmt::skip]
const CODE: &[&str] = &[
    "drive to the least number + move",
    "  if a wall or cost is new, reflood",
    "from {to}, explore any better route",
    "when there can be none, go home",
    "run the best route to {to}",
];

/// An errand is to one of this many places at most, which are the nearest with no walls.
const MAX_LEADS: usize = 256;

const DRIVEN: &str = "it has driven a route";

/// What the mouse is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leg {
    /// Looking for a target.
    Out,
    /// Going to where a better route would leave the cells that it knows.
    Errand {
        hoped: Cost,
        known: Cost,
    },
    /// Following the flood toward an end, for as long as that shows it new cells.
    Explore(End),
    Home,
    SpeedRun,
}

pub(crate) struct Floodfill {
    chart: Chart,
    /// The floods to its two ends are kept unless they are vast, as it comes back to them.
    outward: Flood,
    homeward: Flood,
    errand: Flood,
    leg: Leg,
    /// The cells of the errand, each with the end that its route goes on to.
    leads: Vec<(Cell, End)>,
    /// The speed run, and how many of its moves are made.
    run: (Vec<Cell>, usize),
    cell: Cell,
    heading: Direction,
    /// False until it has been put down in `cell`.
    is_down: bool,
    /// How far each cell is from the origin, by the way that the mouse first came to it.
    depths: Patchwork<Cost>,
    visited: u64,
    scorecard: Scorecard,
}

impl Floodfill {
    pub fn leg(&self) -> Leg {
        self.leg
    }

    /// What the flood that it is following measures to.
    pub fn aim(&mut self) -> &Query {
        self.floods().0.query()
    }

    /// That flood's number for the mouse's cell.
    pub fn number(&mut self) -> Option<Cost> {
        let cell = self.cell;
        let (flood, _, map) = self.floods();
        flood.number(map, cell)
    }

    /// The flood that it is following, and the two that it is not.
    fn floods(&mut self) -> (&mut Flood, [&mut Flood; 2], Map<'_>) {
        let Self { outward, homeward, errand, chart, leg, .. } = self;
        let map = chart.hoped();
        match *leg {
            Leg::Explore(end) if end == homeward.query().to() => (homeward, [outward, errand], map),
            Leg::Out | Leg::Explore(_) | Leg::SpeedRun => (outward, [homeward, errand], map),
            Leg::Errand { .. } | Leg::Home => (errand, [outward, homeward], map),
        }
    }

    /// The first move of a cheapest way. Among equals it turns least, and then as every search tries them.
    fn downhill(&mut self) -> Option<Direction> {
        let (cell, heading) = (self.cell, self.heading);
        let (flood, _, map) = self.floods();
        let mut ways = Direction::ALL;
        ways.sort_by_key(|&way| heading.eighths_to(way));
        ways.into_iter().find(|&way| map.exits(cell).has(way) && flood.is_downhill(map, cell, way))
    }

    /// Turns, and drives so many cells straight on without stopping.
    fn charge(&mut self, query: &Query, way: Direction, cells: u64) {
        (0..self.heading.eighths_to(way).div_ceil(2)).for_each(|_| self.scorecard.turn());
        self.scorecard.drive(place(query, self.cell), 2 * cells, 2 * cells);
    }

    fn advance(&mut self, query: &Query, way: Direction) {
        (self.cell, self.heading) = (self.chart.beyond(self.cell, way), way);
        self.scorecard.stop_at(place(query, self.cell));
    }

    /// Senses the walls of the cell that it has come to.
    fn sense(&mut self, grid: &Grid, query: &Query, via: Option<Direction>) -> Event {
        let cell = self.cell;
        if !self.chart.has_sensed(cell) {
            for worse in self.chart.sense(grid, cell) {
                [&mut self.outward, &mut self.homeward, &mut self.errand]
                    .into_iter()
                    .for_each(|flood| flood.doubt(self.chart.hoped(), worse));
            }
            let depth = via.map_or(Cost::ZERO, |via| {
                let before = self.chart.beyond(cell, via.opposite());
                self.depths.get(before) + self.chart.known().cost(via, query.charged(before, cell))
            });
            *self.depths.get_mut(cell) = depth;
            self.visited += 1;
        }
        Event::visit(cell, via, self.depths.get(cell))
    }

    /// Goes on to the next leg, and the one after, until it has somewhere to drive.
    fn plan(&mut self, grid: &Grid, query: &Query) {
        loop {
            let cell = self.cell;
            let lead = self.leads.iter().find(|&&(lead, _)| lead == cell).copied();
            self.leg = match (self.leg, lead) {
                (Leg::Out, _) if query.is_target(cell) => Leg::Explore(query.from()),
                (Leg::Errand { .. }, Some((_, end))) => Leg::Explore(end),
                (Leg::Explore(_), _) if !self.is_learning() => self.review(grid, query),
                (Leg::Home, _) if cell == self.run.0[0] => Leg::SpeedRun,
                _ => return,
            };
            self.floods().1.into_iter().for_each(Flood::forget_if_large);
        }
    }

    /// Whether the flood leads it to a cell that it has not been to.
    fn is_learning(&mut self) -> bool {
        let next = self.downhill().map(|way| self.chart.beyond(self.cell, way));
        next.is_some_and(|next| !self.chart.has_sensed(next))
    }

    /// Compares the best route that it knows with the best that there could be.
    fn review(&mut self, grid: &Grid, query: &Query) -> Leg {
        self.outward.forget_if_large();
        // What it knows gets better, and no flood can be repaired for that. So this one is new.
        let (_, known) = Flood::new(grid.size(), self.homeward.query().clone())
            .nearest(self.chart.known(), query.targets())
            .expect(DRIVEN);
        let (goal, hoped) =
            self.homeward.nearest(self.chart.hoped(), query.targets()).expect(DRIVEN);
        let (mut aims, leg) = if hoped < known {
            self.choose_leads(query, goal);
            (self.leads.iter().map(|&(cell, _)| cell).collect(), Leg::Errand { hoped, known })
        } else {
            self.choose_run(query);
            (vec![self.run.0[0]], Leg::Home)
        };
        aims.sort_unstable();
        self.errand.aim(Query::new(grid, End::Start, &[], &aims));
        leg
    }

    /// Finds where the best route that there could be to `goal` leaves the moves that it knows.
    fn choose_leads(&mut self, query: &Query, goal: Cell) {
        let (route, roads) = (self.homeward.route(self.chart.hoped(), goal), self.chart.known());
        let moves = route.windows(2).rev().map(|pair| (pair[1], pair[0]));
        let unseen = moves.filter(|&(from, to)| roads.direction(from, to).is_none());
        let ends = unseen.flat_map(|(from, to)| [(from, query.to()), (to, query.from())]);
        self.leads = ends.filter(|&(cell, _)| roads.neighbours(cell).next().is_some()).collect();
        if self.leads.len() > MAX_LEADS {
            let here = roads.size().point(self.cell);
            self.leads.sort_by_key(|&(cell, _)| here.moves_to(roads.size().point(cell)));
            self.leads.truncate(MAX_LEADS);
        }
    }

    fn choose_run(&mut self, query: &Query) {
        // This search takes a whole grid, so the floods make way for it.
        [&mut self.outward, &mut self.homeward, &mut self.errand]
            .into_iter()
            .for_each(Flood::forget);
        let run = route_on(Algorithm::Straightest, &self.chart.known().to_grid(), query);
        self.run = (run.expect(DRIVEN), 0);
    }

    /// One move of the speed run. Each straight is charged as one move, at its beginning.
    fn race(&mut self, query: &Query, observe: &mut impl FnMut(Event)) -> Step {
        let (roads, (route, made)) = (self.chart.known(), &self.run);
        let mut ways = route[*made..].windows(2).flat_map(|pair| roads.direction(pair[0], pair[1]));
        let way = ways.next().expect("the run is not over");
        let straight = (*made == 0 || way != self.heading)
            .then(|| 1 + ways.take_while(|&next| next == way).count());
        if *made == 0 {
            observe(Event::new(Action::Route, self.cell, None, Cost::ZERO));
        }
        straight.inspect(|&cells| self.charge(query, way, cells as u64));
        self.advance(query, way);
        self.run.1 += 1;
        observe(Event::new(Action::Route, self.cell, Some(way), Cost::ZERO));
        match query.is_target(self.cell) {
            true => Break(Ending::Shown(std::mem::take(&mut self.run.0))),
            false => Continue(()),
        }
    }
}

/// Its runs go from an origin to a target, whichever ends those are.
fn place(query: &Query, cell: Cell) -> Option<End> {
    if query.is_target(cell) {
        Some(End::Goal)
    } else {
        query.is_origin(cell).then_some(End::Start)
    }
}

impl Machine for Floodfill {
    const ABOUT: About = About::new("floodfill", "finds the walls as it drives, like a micromouse")
        .titled("Flood-fill mouse")
        .with_code(CODE)
        .promising(Promise::Cheapest)
        .keeping(Frontier::None);

    fn start(grid: &Grid, query: &Query) -> Self {
        let nearness = |&&cell: &&Cell| query.squared_distance(grid.point(cell));
        let cell = query.origins().iter().min_by_key(nearness).copied().unwrap_or_default();
        let mut scorecard = Scorecard::default();
        scorecard.stop_at(place(query, cell));
        Self {
            chart: Chart::blank(grid),
            outward: Flood::new(grid.size(), query.clone()),
            homeward: Flood::new(grid.size(), query.reversed(grid)),
            errand: Flood::new(grid.size(), query.reversed(grid)),
            leg: Leg::Out,
            leads: Vec::new(),
            run: (Vec::new(), 0),
            cell,
            heading: Direction::Up,
            is_down: false,
            depths: Patchwork::new(grid.size(), Cost::ZERO),
            visited: 0,
            scorecard,
        }
    }

    fn step(&mut self, grid: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> Step {
        if self.leg == Leg::SpeedRun {
            return self.race(query, observe);
        }
        let via = if std::mem::replace(&mut self.is_down, true) { self.downhill() } else { None };
        if let Some(way) = via {
            self.charge(query, way, 1);
            self.advance(query, way);
        }
        observe(self.sense(grid, query, via));
        self.plan(grid, query);
        if self.number().is_none() {
            // Reversed, it may have other goals to try from.
            let (flood, _, map) = self.floods();
            let hopeful =
                query.origins().iter().find(|&&origin| flood.number(map, origin).is_some());
            let Some(&origin) = hopeful else { return Break(Ending::NoRoute) };
            (self.cell, self.is_down) = (origin, false);
        }
        Continue(())
    }

    fn frontier_len(&self) -> usize {
        0
    }

    fn visited(&self) -> u64 {
        self.visited
    }

    fn driving(&self) -> Option<Driving> {
        Some(self.scorecard.driving())
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::maze::Moves;
    use crate::search::Distances;

    /// The events of a run whose route proves cheapest, and the most leads that it had.
    fn drive(grid: &Grid, query: &Query, allowance: usize) -> (Vec<Event>, usize) {
        let (mut mouse, mut events, mut leads) = (Floodfill::start(grid, query), Vec::new(), 0);
        [&mut mouse.outward, &mut mouse.homeward, &mut mouse.errand]
            .into_iter()
            .for_each(|flood| flood.allow(allowance));
        let mut route = loop {
            match mouse.step(grid, query, &mut |event| events.push(event)) {
                Continue(()) => leads = leads.max(mouse.leads.len()),
                Break(Ending::Shown(route)) => break route,
                Break(_) => break Vec::new(),
            }
        };
        if query.from() == End::Goal {
            route.reverse();
        }
        let distances = Distances::cheapest(grid, query.from(), query.origins());
        let least = query.targets().iter().filter_map(|&cell| distances.get(cell)).min();
        assert_eq!((!route.is_empty()).then(|| grid.route_cost(&route)), least);
        (events, leads)
    }

    #[test]
    fn forgetting_changes_nothing_that_it_does() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        for moves in Moves::ALL.repeat(4) {
            let mut tile = || [0, 0, 3].get(random.random_range(0..30)).copied().unwrap_or(1);
            let mut grid = Grid::of_rows(&[[(); 110]; 9].map(|row| row.map(|()| tile()))).unwrap();
            grid.set_moves(moves);
            let floor =
                Vec::from_iter(grid.size().cells().filter(|&cell| grid.tile(cell).is_floor()));
            let goals = Vec::from_iter(floor.iter().copied().filter(|cell| cell.0 % 110 > 104));
            let query = Query::new(&grid, End::Start, &floor[..1], &goals);
            for query in [query.reversed(&grid), query] {
                assert!(drive(&grid, &query, 0) == drive(&grid, &query, 1 << 20));
            }
        }
    }

    #[test]
    fn its_route_is_cheapest_though_it_has_too_many_leads_to_keep() {
        let mut random = rand_pcg::Pcg32::seed_from_u64(1);
        let grid =
            Grid::of_rows(&[[(); 900]; 4].map(|row| row.map(|()| random.random_range(1..=4))))
                .unwrap();
        let query = Query::new(&grid, End::Start, &[Cell(0)], &[Cell(3599)]);
        assert_eq!(drive(&grid, &query, 1 << 20).1, MAX_LEADS);
    }
}
