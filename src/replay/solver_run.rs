//! A run by a solver.

use std::sync::Arc;

use super::flood_run::FloodLog;
use super::monitor::Drafts;
use super::mouse::{Mouse, score};
use super::recorder::Recorder;
use super::run::Run;
use super::verdict::{Mood, Verdict};
use super::{Board, Monitor, Replay, Snapshot, Tick};
use crate::search::{
    Algorithm, Explanation, Moment, Outcome, Query, Report, Route, Search, Solver, Unsuited,
};
use crate::words::count;

/// A first draft need be no longer than this.
const FIRST_DRAFT: Tick = 100_000;
/// To flood this many cells takes long enough to notice.
const VAST: usize = 1 << 20;
/// A slow search goes on being drafted up to this length. Longer drafts would take too much memory.
const LAST_DRAFT: Tick = 1 << 20;

#[derive(Clone)]
struct SolverRun {
    solver: Solver,
    query: Query,
    /// `None` while it is being recorded.
    report: Option<Report>,
    /// The step at which the machine stopped. Later ones lay its route.
    last_step: u32,
    flood: Option<FloodLog>,
}

impl Replay {
    pub(super) fn of_solver(
        solver: Solver,
        board: &Arc<Board>,
        monitor: &Monitor,
    ) -> Result<Option<Self>, Unsuited> {
        let (mut search, about) = (Search::new(solver, board)?, solver.algorithm.about());
        let query = search.query().clone();
        let mut recorder = Recorder::for_algorithm(board.grid(), about, &query);
        let flood = search.floodfill().map(|_| FloodLog::default());
        let mut run = SolverRun { solver, query, report: None, last_step: u32::MAX, flood };
        // No built-in search comes near this. One that passes it is taken to be stuck.
        let limit = 10_000_000 + 8 * board.grid().size().area() as u32;
        let (mut drafts, mut has_drafted) = (monitor.drafts(), false);
        // Any one move of a mouse may flood the whole maze, so its first draft cannot wait.
        let is_vast = board.grid().size().area() >= VAST;
        let first_draft = if is_vast && run.flood.is_some() { 1 } else { FIRST_DRAFT };
        while !search.is_over() && recorder.tape.len() < limit {
            search.step(&mut |event| recorder.see(event));
            recorder.end_step(search.frontier_len());
            if let Some((log, mouse)) = run.flood.as_mut().zip(search.floodfill()) {
                log.note(mouse);
            }
            if search.has_stopped() {
                run.last_step = run.last_step.min(recorder.steps.count());
            }
            if monitor.is_cancelled() {
                return Ok(None);
            }
            let (length, steps) = (recorder.tape.len(), recorder.steps.count());
            // Asking the time costs more than a step does.
            let is_due = |drafts: &&mut Drafts| match has_drafted {
                false if length >= first_draft => true,
                _ => length < LAST_DRAFT && steps.is_multiple_of(64) && drafts.is_due(),
            };
            if let Some(drafts) = drafts.as_mut().filter(is_due) {
                run.post(drafts, &recorder, board);
                has_drafted = true;
            }
        }
        // To judge a route takes other searches, which may be far longer than this one was.
        if let Some(drafts) =
            drafts.as_mut().filter(|_| !has_drafted && !solver.is_optimal(board.grid()))
        {
            run.post(drafts, &recorder, board);
        }
        let is_over = search.is_over();
        let report = run.report.insert(search.report());
        let is_final = solver.is_optimal(board.grid()) || report.outcome == Outcome::NoRoute;
        // What another crate promises is what the user is here to find out.
        let is_proof = is_over && is_final && !solver.algorithm.is_custom();
        board.cheapest(is_proof.then(|| report.route().map(Route::cost)));
        Ok(Some(recorder.finish(board, Box::new(run), about.frontier)))
    }
}

impl Run for SolverRun {
    fn route(&self) -> Option<&Route> {
        self.report.as_ref()?.route()
    }

    fn caption(&self, at: Snapshot) -> Explanation {
        let Snapshot { replay, tick, .. } = at;
        if let Some(report) =
            self.report.as_ref().filter(|_| at.is_over() && (tick == 0 || self.route().is_none()))
        {
            return self.ending(report, replay.board.cheapest(None).is_some()).into();
        }
        let driving = self.report.as_ref().and_then(|report| report.driving).unwrap_or_default();
        if let Some(caption) =
            self.flood.as_ref().and_then(|log| log.explain(at, &self.query, driving))
        {
            return caption;
        }
        let Some((since, event)) = at.focus() else {
            let (from, summary) = (self.query.from(), self.solver.summary(at.grid().moves()));
            return format!("Ready at {from}. It {summary}.").into();
        };
        let moment = Moment {
            grid: at.grid(),
            query: &self.query,
            step: at.step().into(),
            event,
            previous: replay.tape.get(since - 1),
            events: tick + 1 - replay.steps.ticks(at.step()).start,
            latest: replay.tape.get(tick).unwrap_or(event),
            is_whole: tick == replay.steps.end(at.step()),
            neighbour: at.neighbour(),
            is_last: at.step() == self.last_step,
            status: &|cell| at.state(cell).map(|state| state.status),
        };
        if at.step() > self.last_step {
            let is_best =
                at.is_over() && self.route().map(Route::cost) == replay.board.cheapest(None);
            let praise = if is_best { " No route costs less." } else { "" };
            Explanation {
                line: self.solver.algorithm.about().code.len().checked_sub(1),
                ..(explain_laying(&moment) + praise).into()
            }
        } else {
            (self.solver.algorithm.definition().explain)(&moment)
        }
    }

    fn verdict(&self, at: Snapshot) -> Option<Verdict> {
        let Some(report) = &self.report else {
            return Some(Verdict::brief(Mood::Pending, "searching..."));
        };
        if !at.is_over() {
            return self
                .query
                .overshoot()
                .map(|_| Verdict::brief(Mood::Warning, "h can be too high"));
        }
        Some(match &report.outcome {
            Outcome::Found(route) => Verdict::of_route(route, &at.replay.board),
            Outcome::NoRoute => Verdict::brief(Mood::Bad, "no route"),
            Outcome::Stuck => Verdict::brief(Mood::Warning, "stuck"),
        })
    }

    fn extra_counters(&self, at: Snapshot) -> Vec<String> {
        let report = self.report.as_ref();
        let patience = report.and_then(|report| report.backtracking?.remembered_after);
        Vec::from_iter(match (&self.flood, report.and_then(|report| report.driving)) {
            (_, Some(driving)) if at.is_over() => Some(score(driving)),
            (Some(log), _) => log.occupation(at).map(str::to_owned),
            _ => patience
                .filter(|&steps| u64::from(at.step()) > steps)
                .map(|_| "remembering".to_owned()),
        })
    }

    fn is_draft(&self) -> bool {
        self.report.is_none()
    }

    fn mouse(&self) -> Option<&dyn Mouse> {
        self.flood.as_ref().map(|log| log as &dyn Mouse)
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

    fn looks_at_neighbours(&self) -> bool {
        self.solver.algorithm.about().looks_at_each_neighbour
    }
}

impl SolverRun {
    fn post(&self, drafts: &mut Drafts, recorder: &Recorder, board: &Arc<Board>) {
        let frontier = self.solver.algorithm.about().frontier;
        drafts.post(|| recorder.clone().finish(board, Box::new(self.clone()), frontier));
    }

    fn ending(&self, report: &Report, has_route: bool) -> String {
        let (from, to) = (self.query.from(), self.query.to());
        let visited = count(report.visited, "cell");
        match (&report.outcome, has_route) {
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
        Some(way) => format!("The route is traced back {way} to {}.", moment.point()),
    }
}
