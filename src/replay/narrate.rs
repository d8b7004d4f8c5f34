//! A replay in plain words.

use super::{Author, Outside, Replay, Tick};
use crate::check::Progress;
use crate::maze::{Cell, Grid, Tile};
use crate::search::{Action, Course, Frontier, Moment, Outcome, Rank, Report, Status};
use crate::words::{count, printable};

impl Replay {
    /// What the step that `tick` is in has done, and why.
    pub fn explain(&self, grid: &Grid, tick: Tick) -> String {
        let (solver, course, report) = match &self.author {
            Author::Solver { solver, course, report } => (solver, course, report),
            Author::Outside(outside) => return self.explain_trace(outside, grid, tick),
        };
        if tick == self.end() && (tick == 0 || report.route().is_none()) {
            return ending(report, course, self.cheapest.is_some());
        }
        let Some((at, event)) = self.focus(tick) else {
            return format!("Ready at {}. It {}.", course.from, solver.algorithm.summary());
        };
        let step = self.steps.containing(tick);
        let status = |cell| self.state(grid, cell, tick).map(|state| state.status);
        let events = tick + 1 - self.steps.ticks(step).start;
        let moment = Moment {
            grid,
            course,
            step: step.into(),
            event,
            previous: self.event(at - 1),
            events,
            status: &status,
        };
        solver.algorithm.explain(&moment)
    }

    fn explain_trace(&self, outside: &Outside, grid: &Grid, tick: Tick) -> String {
        let step = self.steps.containing(tick);
        let in_step = self.steps.ticks(step).start..=tick;
        let mut sentences = Vec::new();
        if let Some((_, fault)) = outside.faults().find(|(at, _)| in_step.contains(at)) {
            sentences.push(format!("Fault on line {}: {}.", fault.line, fault.message));
        } else if let (Some(line), Some(event)) = (outside.line(tick), self.event(tick)) {
            let again = self
                .state(grid, event.cell, tick - 1)
                .filter(|before| event.action == Action::Queue || before.visits > 0);
            let point = grid.point(event.cell);
            let distance = if outside.gives_distances {
                format!(" at distance {}", event.distance)
            } else {
                String::new()
            };
            let again = if again.is_some() { " again" } else { "" };
            sentences.push(match event.action {
                Action::Visit => format!("Line {line} visits {point}{again}{distance}."),
                Action::Queue | Action::Jump { .. } => {
                    format!("Line {line} queues {point}{again}{distance}.")
                }
                Action::Retreat => format!("Line {line} backs out of {point}."),
                Action::Route => format!("Line {line} puts {point} on the route."),
            });
        } else if outside.audit.events == 0 {
            let waiting = outside.trace.progress == Progress::Reading;
            sentences.push(
                if waiting {
                    "Waiting for a line such as \"visit 3 1\"."
                } else {
                    "No line is an event, such as \"visit 3 1\"."
                }
                .to_owned(),
            );
        }
        sentences
            .extend(outside.notes(step).take(4).map(|note| format!("\"{}\"", printable(note))));
        if tick == 0
            || tick == self.end()
            || outside.faults().next().is_some_and(|(first, _)| first == tick)
        {
            sentences.extend(outside.audit.remarks.iter().cloned());
        }
        sentences.join(" ")
    }

    /// What is known of `cell` at `tick`, as short phrases.
    pub fn inspect(&self, grid: &Grid, cell: Cell, tick: Tick) -> Vec<String> {
        let tile = grid.tile(cell);
        let mut facts =
            Vec::from_iter(tile.is_terrain().then(|| format!("costs {}", tile.weight())));
        facts.extend((tile == Tile::WATER).then(|| "water".to_owned()));
        let Some(state) = self.state(grid, cell, tick) else {
            facts.push(match self.reached_at(grid, cell) {
                _ if !tile.is_floor() => "wall".to_owned(),
                Some(later) => format!("not reached until step {}", self.steps.containing(later)),
                None => "never reached".to_owned(),
            });
            return facts;
        };
        match (&self.author, self.frontier) {
            (Author::Solver { course, .. }, Frontier::Heap(Rank::Total | Rank::Estimate)) => {
                let (g, h) = (state.distance, course.estimate(grid.point(cell), grid.moves()));
                facts.push(format!("g {g} + h {h} = f {}", g + h));
            }
            _ => facts.push(format!("distance {}", state.distance)),
        }
        let (verb, at) = match state.status {
            Status::Queued => ("queued", state.since),
            _ => ("reached", self.first_visit(cell).unwrap_or(state.since)),
        };
        facts.push(format!("{verb} at step {}", self.steps.containing(at)));
        facts.extend(
            self.parent(grid, cell, tick).map(|parent| format!("from {}", grid.point(parent))),
        );
        facts.extend((state.visits > 1).then(|| {
            format!(
                "{}{}",
                if state.visits == u16::MAX { "over " } else { "" },
                count(state.visits, "visit")
            )
        }));
        facts.extend((state.status == Status::Abandoned).then(|| "backed out of".to_owned()));
        facts
    }
}

fn ending(report: &Report, course: &Course, has_route: bool) -> String {
    let (from, to) = (course.from, course.to());
    match report.outcome {
        Outcome::Found(_) => "S is on G, so there is nothing to search.".to_owned(),
        Outcome::NoRoute => format!(
            "Nothing is left to try: {to} is cut off from {from}, after {} visited.",
            count(report.visited, "cell")
        ),
        Outcome::Stuck if has_route => {
            format!("Stuck: it is going in circles. A route exists, but {to} is not on this wall.")
        }
        Outcome::Stuck => {
            "Stuck: it is going in circles, and cannot tell whether a route exists.".to_owned()
        }
    }
}
