//! A run by `floodfill`. Its numbers are not recorded, but flooded again from what it had sensed.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, ThreadId};

use super::labels::fitted;
use super::mouse::{Mouse, sum_up};
use super::packed::Packed;
use super::{Snapshot, Tick};
use crate::maze::{Cell, Cost, Direction, End, Grid};
use crate::mms::Pose;
use crate::search::floodfill::{Floodfill, Leg};
use crate::search::{Action, Chart, Driving, Explanation, Flood, Query};

/// What the mouse was thinking at the end of each step.
#[derive(Clone, Default)]
pub(super) struct FloodLog {
    plans: Vec<Plan>,
    /// The number of the cell that it is in, as a high and a low half.
    numbers: Packed<2>,
    greatest: Cost,
    /// Frames of a film are drawn on several threads, each at a moment of its own. Drafts of
    /// a run share these, so that a new draft need not flood afresh.
    memories: Arc<Mutex<HashMap<ThreadId, Memory>>>,
}

#[derive(Clone)]
struct Plan {
    /// The step at whose end it was made.
    since: u32,
    leg: Leg,
    /// What the flood measures to.
    aim: Arc<Query>,
}

/// The mouse's chart and flood at one moment. Playing forward only adds to them.
struct Memory {
    tick: Tick,
    plan: usize,
    chart: Chart,
    flood: Flood,
}

impl FloodLog {
    /// To be called after each step.
    pub fn note(&mut self, mouse: &mut Floodfill) {
        let number = mouse.number().unwrap_or_default();
        self.numbers.push([number.0 >> 32, number.0].map(|half| half as u32));
        self.greatest = self.greatest.max(number);
        let (since, leg, aim) = (self.numbers.len() as u32, mouse.leg(), mouse.aim());
        if self
            .plans
            .last()
            .is_none_or(|last| last.leg != leg || last.aim.targets() != aim.targets())
        {
            self.plans.push(Plan { since, leg, aim: Arc::new(aim.clone()) });
        }
    }

    fn own_number(&self, step: u32) -> Cost {
        let [high, low] = self.numbers.row(step as usize - 1);
        Cost(u64::from(high) << 32 | u64::from(low))
    }

    fn plan_index(&self, step: u32) -> usize {
        self.plans.partition_point(|plan| plan.since <= step).saturating_sub(1)
    }

    fn plan(&self, step: u32) -> Option<&Plan> {
        self.plans.get(self.plan_index(step))
    }

    /// A word for what it is doing.
    pub fn occupation(&self, at: Snapshot) -> Option<&'static str> {
        Some(match self.plan(at.step())?.leg {
            Leg::Out => "outbound",
            Leg::Errand { .. } | Leg::Explore(_) => "exploring",
            Leg::Home => "going home",
            Leg::SpeedRun => "speed run",
        })
    }

    /// Why it made a step, and what it makes of what it found.
    pub fn explain(&self, at: Snapshot, query: &Query, driving: Driving) -> Option<Explanation> {
        let ((tick, event), step, grid) = (at.focus()?, at.step(), at.grid());
        let (before, plan, number) =
            (self.plan(step - 1)?, self.plan(step)?, self.own_number(step));
        let (point, from, to) = (grid.point(event.cell), query.from(), query.to());
        let Some(way) = event.via else {
            return Some(match event.action {
                Action::Route => {
                    Explanation::of_line(4, format!("The speed run begins at {from}."))
                }
                _ => Explanation::of_line(
                    0,
                    format!(
                        "Starts at {from}, and takes every wall that it has not sensed to be open. So {to} seems {number} away."
                    ),
                ),
            });
        };
        if event.action == Action::Route {
            return Some(Explanation::of_line(
                4,
                match at.is_over() {
                    true => {
                        format!("{} No unseen route could beat its speed run.", sum_up(driving))
                    }
                    false => format!(
                        "Speed run: {way} to {point}, on the straightest of the best routes that it knows."
                    ),
                },
            ));
        }
        let drove = format!("Drives {way} to {point}");
        let found =
            if before.leg == Leg::Out { format!("Reaches {to}.") } else { format!("{drove}.") };
        let expected = self.own_number(step - 1) - before.aim.cost_via(grid, Some(way), event.cell);
        let is_new = at.replay.first_visit(event.cell) == Some(tick);
        let (line, text) = match plan.leg {
            _ if plan.since < step && number > expected && is_new => {
                let obstacle = obstacle(grid, event.cell);
                (
                    1,
                    format!(
                        "{drove}, and senses {obstacle}. The flood here rises from {expected} to {number}."
                    ),
                )
            }
            leg if plan.since < step => {
                let (line, aim) = match leg {
                    Leg::Errand { .. } => (2, "an unseen way".to_owned()),
                    Leg::Explore(end) => (2, end.to_string()),
                    Leg::Home => (3, "home".to_owned()),
                    Leg::Out | Leg::SpeedRun => (0, to.to_string()),
                };
                // Where moves differ in cost, a lower neighbour may be dearer to enter.
                let choice =
                    if grid.is_uniform() { "a lowest neighbour" } else { "a cheapest way on" };
                (line, format!("{drove}, {choice}: {number} from {aim}, as far as it knows."))
            }
            Leg::Errand { hoped, known } => (
                2,
                format!(
                    "{found} The best route that it knows is {known}, but an unseen one could be {hoped}. It goes to look."
                ),
            ),
            Leg::Explore(end) if before.leg == Leg::Out => {
                (2, format!("{found} Now it floods from {end}, to explore on the way home."))
            }
            Leg::Explore(end) => {
                (2, format!("{found} From here it explores toward {end}, along that unseen route."))
            }
            Leg::Home => (
                3,
                format!(
                    "{found} No unseen route can beat the best that it knows, so it goes home."
                ),
            ),
            Leg::Out | Leg::SpeedRun => {
                (4, format!("{found} It is home, and ready for its speed run."))
            }
        };
        let named = plan.aim.targets().iter().filter(|_| matches!(plan.leg, Leg::Errand { .. }));
        Some(
            named.fold(Explanation::of_line(line, text), |caption, &cell| caption.naming(cell, "")),
        )
    }

    fn number(&self, at: Snapshot, cell: Cell) -> Option<Cost> {
        let (grid, plan) = (at.grid(), self.plan_index(at.step()));
        let aim = &*self.plans.get(plan)?.aim;
        let blank = || Memory {
            tick: 0,
            plan,
            chart: Chart::blank(grid),
            flood: Flood::new(grid.size(), aim.clone()),
        };
        let (memories, thread) = (
            || self.memories.lock().unwrap_or_else(PoisonError::into_inner),
            thread::current().id(),
        );
        let earlier = memories().remove(&thread).filter(|memory| memory.tick <= at.tick);
        let mut memory = earlier.unwrap_or_else(blank);
        if std::mem::replace(&mut memory.plan, plan) != plan {
            memory.flood.aim(aim.clone());
        }
        let since = std::mem::replace(&mut memory.tick, at.tick);
        let Memory { chart, flood, .. } = &mut memory;
        let events = (since + 1..=at.tick).filter_map(|tick| at.replay.tape.get(tick));
        for visit in events.filter(|event| event.action == Action::Visit) {
            chart
                .sense(grid, visit.cell)
                .into_iter()
                .for_each(|worse| flood.doubt(chart.hoped(), worse));
        }
        let number = flood.number(chart.hoped(), cell);
        memories().insert(thread, memory);
        number
    }
}

/// What a mouse in `cell` can have sensed, for its flood to rise.
fn obstacle(grid: &Grid, cell: Cell) -> &'static str {
    let is_wall = |&way: &Direction| grid.has_neighbour(cell, way) && !grid.exits(cell).has(way);
    let is_costly = grid.neighbours(cell).any(|(_, next)| grid.tile(next).is_terrain());
    match (grid.moves().directions().iter().any(is_wall), is_costly) {
        (true, true) => "a wall and costly ground",
        (true, false) => "a wall",
        (false, _) => "costly ground",
    }
}

impl Mouse for FloodLog {
    fn pose(&self, at: Snapshot) -> Option<Pose> {
        let (_, event) = at.focus()?;
        Some(Pose::in_cell(at.grid().point(event.cell), event.via.unwrap_or(Direction::Up)))
    }

    fn has_seen(&self, at: Snapshot, between: [Cell; 2]) -> bool {
        between.iter().any(|&cell| at.replay.history.first_visit(cell) <= at.tick)
    }

    /// A blank would mean that the cell is cut off.
    fn text(&self, at: Snapshot, cell: Cell, columns: usize) -> Option<String> {
        // No number is below its estimate, so if that has no room, there is no need to flood.
        let estimate = self.plan(at.step())?.aim.estimate(at.grid(), cell);
        let text = match fitted(estimate, columns) {
            Some(_) => fitted(self.number(at, cell)?, columns),
            None => None,
        };
        text.or((columns >= 2).then(|| "…".to_owned()))
    }

    /// Cells that it never comes to have greater numbers than its own.
    fn text_length(&self) -> Option<usize> {
        Some(format!("{:.0}", 1.25 * self.greatest.value()).len())
    }

    fn meaning(&self, at: Snapshot) -> String {
        match self.plan(at.step()) {
            Some(Plan { leg: Leg::Errand { .. }, .. }) => "numbers: flood to the unseen".to_owned(),
            plan => {
                let is_goal = |plan: &Plan| {
                    plan.aim.targets().iter().any(|&cell| at.replay.board.is_goal(cell))
                };
                // On terrain, a way costs more in one direction than in the other.
                let is_backward = plan.is_some_and(|plan| plan.aim.from() == End::Goal);
                let sense = if is_backward && at.grid().has_terrain() { "from" } else { "to" };
                format!(
                    "numbers: flood {sense} {}",
                    if plan.is_none_or(is_goal) { End::Goal } else { End::Start }
                )
            }
        }
    }

    fn facts(&self, at: Snapshot, cell: Cell) -> Vec<String> {
        vec![self.number(at, cell).map_or("cut off".to_owned(), |number| format!("flood {number}"))]
    }
}
