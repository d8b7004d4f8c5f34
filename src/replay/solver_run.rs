//! A run by a solver.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use super::recorder::Recorder;
use super::run::Run;
use super::verdict::{Mood, Verdict};
use super::{Board, Replay, Snapshot};
use crate::search::{
    Algorithm, Explanation, Moment, Outcome, Query, Recording, Report, Route, Search, Solver,
    Unsuited,
};
use crate::words::count;

/// Lets another thread follow a recording, and call it off.
#[derive(Debug, Default)]
pub(crate) struct Monitor {
    events: AtomicU32,
    cancelled: AtomicBool,
}

impl Monitor {
    pub fn events(&self) -> u32 {
        self.events.load(Relaxed)
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

struct SolverRun {
    solver: Solver,
    query: Query,
    report: Report,
    /// The step at which the machine stopped. Later ones lay its route.
    last_step: u32,
}

impl Replay {
    /// Runs `solver` to its end, or gives `None` if that is called off.
    pub fn record(
        solver: Solver,
        board: &Arc<Board>,
        monitor: &Monitor,
    ) -> Result<Option<Self>, Unsuited> {
        let (mut search, about) = (Search::new(solver, board)?, solver.algorithm.about());
        let query = search.query().clone();
        let mut recorder = Recorder::new(
            board.grid(),
            (about.recording == Recording::Compact).then(|| query.clone()),
        );
        // No built-in search comes near this. One that passes it is taken to be stuck.
        let limit = 10_000_000 + 8 * board.grid().size().area() as u32;
        let mut last_step = 0;
        while !search.is_over() && recorder.tape.len() < limit {
            last_step += u32::from(!search.has_stopped());
            search.step(&mut |event| recorder.see(event));
            recorder.end_step(search.frontier_len());
            monitor.events.store(recorder.tape.len(), Relaxed);
            if monitor.cancelled.load(Relaxed) {
                return Ok(None);
            }
        }
        let report = search.report();
        // What another crate promises is what the user is here to find out.
        let is_proof = solver.is_optimal(board.grid()) && !solver.algorithm.is_custom();
        board.cheapest(is_proof.then(|| report.route().map(Route::cost)));
        let run = SolverRun { solver, query, report, last_step };
        Ok(Some(recorder.finish(board, Box::new(run), about.frontier)))
    }
}

impl Run for SolverRun {
    fn route(&self) -> Option<&Route> {
        self.report.route()
    }

    fn caption(&self, at: Snapshot) -> Explanation {
        let Snapshot { replay, tick, .. } = at;
        if at.is_over() && (tick == 0 || self.route().is_none()) {
            return self.ending(replay.board.cheapest(None).is_some()).into();
        }
        let Some((since, event)) = at.focus() else {
            return format!(
                "Ready at {}. It {}.",
                self.query.from(),
                self.solver.algorithm.summary()
            )
            .into();
        };
        let moment = Moment {
            grid: at.grid(),
            query: &self.query,
            step: at.step().into(),
            event,
            previous: replay.tape.get(since - 1),
            events: tick + 1 - replay.steps.ticks(at.step()).start,
            neighbour: at.neighbour(),
            is_last: at.step() == self.last_step,
            status: &|cell| at.state(cell).map(|state| state.status),
        };
        if at.step() > self.last_step {
            Explanation {
                line: self.solver.algorithm.about().code.len().checked_sub(1),
                ..explain_laying(&moment).into()
            }
        } else {
            (self.solver.algorithm.definition().explain)(&moment)
        }
    }

    fn verdict(&self, at: Snapshot) -> Option<Verdict> {
        at.is_over().then(|| match &self.report.outcome {
            Outcome::Found(route) => Verdict::of_route(route, &at.replay.board),
            Outcome::NoRoute => Verdict::brief(Mood::Bad, "no route"),
            Outcome::Stuck => Verdict::brief(Mood::Warning, "stuck"),
        })
    }

    fn extra_counter(&self, at: Snapshot) -> Option<String> {
        let patience = self.report.backtracking?.remembered_after?;
        (u64::from(at.step()) > patience).then(|| "remembering".to_owned())
    }

    fn query(&self) -> Option<&Query> {
        Some(&self.query)
    }

    fn code(&self) -> Vec<String> {
        let [from, to] = [self.query.from(), self.query.to()].map(|end| end.to_string());
        self.solver
            .algorithm
            .about()
            .code
            .iter()
            .map(|line| line.replace("{from}", &from).replace("{to}", &to))
            .collect()
    }

    /// A replay cannot tell apart what the halves of a bidirectional search know of a cell.
    fn looks_at_neighbours(&self) -> bool {
        use Algorithm::{AStar, BestFirst, Bfs, Dfs, Dijkstra, Greedy};
        matches!(self.solver.algorithm, Bfs | Greedy | Dfs | Dijkstra | AStar | BestFirst)
    }
}

impl SolverRun {
    fn ending(&self, has_route: bool) -> String {
        let (from, to) = (self.query.from(), self.query.to());
        let visited = count(self.report.visited, "cell");
        match (&self.report.outcome, has_route) {
            (Outcome::Found(_), _) => "S is on G, so there is nothing to search.".to_owned(),
            (Outcome::NoRoute, false) => {
                format!(
                    "Nothing is left to try: {to} is cut off from {from}, after {visited} visited."
                )
            }
            (Outcome::NoRoute, true) => format!("It gives up after {visited}, but a route exists."),
            (Outcome::Stuck, true) if self.solver.algorithm == Algorithm::WallFollower => {
                format!(
                    "Stuck: it is going in circles. A route exists, but {to} is not on this wall."
                )
            }
            (Outcome::Stuck, true) => {
                "Stuck: it is going in circles, though a route exists.".to_owned()
            }
            (Outcome::Stuck, false) => {
                "Stuck: it is going in circles, and cannot tell whether a route exists.".to_owned()
            }
        }
    }
}

fn explain_laying(moment: &Moment) -> String {
    let Moment { query, event, .. } = *moment;
    let end = if query.is_origin(event.cell) { query.from() } else { query.to() };
    match event.via {
        None => format!("Traces the route back from {end}."),
        Some(_) if query.is_origin(event.cell) || query.is_target(event.cell) => {
            format!("The route is traced back to {end}.")
        }
        Some(way) => format!("The route follows the search tree {way} to {}.", moment.point()),
    }
}
