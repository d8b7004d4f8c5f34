//! The runs on screen, and recording them without holding up the keys.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::thread;

use super::inbox::Message;
use crate::check::{Progress, Trace};
use crate::maze::{End, Maze};
use crate::read::Notation;
use crate::replay::{Replay, Watch};
use crate::search::{Solver, Unsuited};

pub(crate) const MAX_PANES: usize = 4;
/// Up to this many cells or lines, a run is recorded within a frame, and needs no thread.
const QUICK: usize = 300_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Source {
    /// Whichever solver gives a cheapest route on the maze as it stands.
    Default,
    Solver(Solver),
    Trace,
}

pub(super) struct Pane {
    pub source: Source,
    /// What the source came to when it was last recorded. A trace has none.
    pub solver: Option<Solver>,
    /// `None` until the first recording is done.
    pub replay: Option<Result<Replay, Unsuited>>,
    /// The recording that is under way.
    pub job: Option<Arc<Watch>>,
}

/// What a thread sends back.
pub(super) struct Recording {
    job: Arc<Watch>,
    replay: Result<Replay, Unsuited>,
}

pub(super) struct Panes {
    list: Vec<Pane>,
    trace: Option<(Arc<Trace>, Notation)>,
    post: Sender<Message>,
}

impl Pane {
    fn new(source: Source) -> Self {
        Self { source, solver: None, replay: None, job: None }
    }

    pub fn name(&self) -> String {
        self.solver.map_or("your trace".to_owned(), |solver| solver.to_string())
    }

    pub fn ready(&self) -> Option<&Replay> {
        self.replay.as_ref()?.as_ref().ok()
    }
}

impl Drop for Pane {
    fn drop(&mut self) {
        self.job.iter().for_each(|job| job.cancel());
    }
}

impl Panes {
    pub fn new(solvers: &[Solver], trace: Option<Notation>, post: Sender<Message>) -> Self {
        let default = solvers.is_empty().then_some(Source::Default);
        let sources = trace
            .map(|_| Source::Trace)
            .into_iter()
            .chain(solvers.iter().map(|&solver| Source::Solver(solver)))
            .chain(default);
        Self {
            list: sources.map(Pane::new).collect(),
            trace: trace.map(|notation| (Arc::default(), notation)),
            post,
        }
    }

    pub fn iter(&self) -> std::slice::Iter<'_, Pane> {
        self.list.iter()
    }

    pub fn replays(&self) -> impl Iterator<Item = &Replay> {
        self.list.iter().filter_map(Pane::ready)
    }

    pub fn sources(&self) -> Vec<Source> {
        self.list.iter().map(|pane| pane.source).collect()
    }

    /// Whether a pane has nothing to play yet.
    pub fn is_waiting(&self) -> bool {
        self.list.iter().any(|pane| pane.replay.is_none())
    }

    pub fn is_trace_growing(&self) -> bool {
        let is_shown_growing = |replay: &Replay| {
            replay.outside().is_some_and(|outside| outside.trace.progress == Progress::Reading)
        };
        self.replays().any(is_shown_growing)
    }

    /// Shows these sources, keeping the runs of those that are already shown.
    pub fn show(&mut self, sources: &[Source]) {
        let mut old = std::mem::take(&mut self.list);
        let mut pane = |&source| {
            old.iter()
                .position(|pane| pane.source == source)
                .map_or_else(|| Pane::new(source), |index| old.swap_remove(index))
        };
        self.list = sources.iter().take(MAX_PANES).map(&mut pane).collect();
    }

    /// Drops every run, because the maze has changed.
    pub fn forget(&mut self) {
        self.list = self.sources().into_iter().map(Pane::new).collect();
    }

    /// A trace says nothing about another maze.
    pub fn close_trace(&mut self) {
        self.trace = None;
        self.list.retain(|pane| pane.source != Source::Trace);
        if self.list.is_empty() {
            self.list.push(Pane::new(Source::Default));
        }
    }

    pub fn set_trace(&mut self, trace: Arc<Trace>) {
        if let Some((current, _)) = &mut self.trace {
            *current = trace;
        }
    }

    pub fn receive(&mut self, Recording { job, replay }: Recording) {
        if let Some(pane) = self
            .list
            .iter_mut()
            .find(|pane| pane.job.as_ref().is_some_and(|own| Arc::ptr_eq(own, &job)))
        {
            (pane.job, pane.replay) = (None, Some(replay));
        }
    }

    /// Records whatever is missing or out of date, and says whether anything was.
    pub fn record(&mut self, maze: &Arc<Maze>) -> bool {
        let (default, mut recorded) = (self.default_solver(maze), false);
        for pane in self.list.iter_mut().filter(|pane| pane.job.is_none()) {
            let solver = match pane.source {
                Source::Default => Some(default),
                Source::Solver(solver) => Some(solver),
                Source::Trace => None,
            };
            let trace = self.trace.clone().filter(|_| solver.is_none());
            let shown_trace = pane.ready().and_then(Replay::outside).map(|outside| &outside.trace);
            let is_behind = shown_trace
                .zip(trace.as_ref())
                .is_some_and(|(shown, (trace, _))| !Arc::ptr_eq(shown, trace));
            if pane.replay.is_some() && pane.solver == solver && !is_behind {
                continue;
            }
            (pane.solver, recorded) = (solver, true);
            let size = maze.grid().size().area()
                + trace.as_ref().map_or(0, |(trace, _)| trace.lines.len());
            let (job, maze) = (Arc::<Watch>::default(), Arc::clone(maze));
            let record = move |job: &Watch| match (solver, trace) {
                (Some(solver), _) => Replay::record(solver, &maze, job).transpose(),
                (None, trace) => {
                    trace.map(|(trace, notation)| Ok(Replay::of_trace(trace, &maze, notation)))
                }
            };
            if size <= QUICK {
                pane.replay = record(&job);
                continue;
            }
            pane.job = Some(Arc::clone(&job));
            let post = self.post.clone();
            thread::spawn(move || {
                record(&job)
                    .map(|replay| post.send(Message::Recorded(Box::new(Recording { job, replay }))))
            });
        }
        recorded
    }

    /// Beside a trace, it runs from the same end.
    fn default_solver(&self, maze: &Maze) -> Solver {
        let solver = Solver::cheapest_for(maze.grid());
        let Some((trace, notation)) = &self.trace else { return solver };
        let origin =
            trace.origin(*notation).and_then(|(_, spot)| maze.grid().size().cell(spot.point()));
        Solver {
            from: if origin.is_some_and(|origin| maze.is_goal(origin)) {
                End::Goal
            } else {
                End::Start
            },
            ..solver
        }
    }
}
