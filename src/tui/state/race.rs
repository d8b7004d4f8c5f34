//! The maze, and the runs on it that are shown side by side.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::mpsc::Sender;

use super::Refusal;
use super::job::{Job, Subject};
use crate::check::{Rubric, Task, Trace};
use crate::entrant::Entrant;
use crate::maze::Maze;
use crate::mms::{CannotStart, Failure};
use crate::paint::{Content, Pane};
use crate::replay::{Board, Replay, Snapshot};
use crate::search::{Algorithm, Solver, Unsuited};
use crate::tui::message::Message;

pub const MAX_PANES: usize = 4;

/// A run is recorded when it is first asked for, so a burst of edits is solved only once.
pub struct Race {
    board: Arc<Board>,
    lanes: Vec<Lane>,
    trace: Option<(Arc<Trace>, Rubric)>,
    /// How the maze was made, if that was watched.
    making: Option<Replay>,
    act: Act,
    /// The pane that was clicked last.
    pub focus: usize,
    post: Sender<Message>,
}

/// What is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Making,
    Searching,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    /// Whichever solver gives a cheapest route on the maze as it stands.
    Default,
    Entrant(Entrant),
    Trace,
}

impl Source {
    /// Only the command line can name the user's own, so no key takes them away.
    fn is_users(&self) -> bool {
        matches!(self, Self::Entrant(Entrant::Program(_)) | Self::Trace)
    }
}

impl From<Solver> for Source {
    fn from(solver: Solver) -> Self {
        Self::Entrant(solver.into())
    }
}

struct Lane {
    source: Source,
    job: OnceCell<Job>,
    /// What is shown while a trace that has grown is recorded again.
    earlier: Option<Job>,
}

impl From<Source> for Lane {
    fn from(source: Source) -> Self {
        Self { source, job: OnceCell::new(), earlier: None }
    }
}

impl Race {
    pub fn new(
        board: Board,
        entrants: Vec<Entrant>,
        trace: Option<Rubric>,
        post: Sender<Message>,
    ) -> Self {
        let default = entrants.is_empty().then_some(Source::Default);
        let sources = (trace.map(|_| Source::Trace).into_iter())
            .chain(entrants.into_iter().map(Source::Entrant))
            .chain(default);
        let trace = trace.map(|rubric| (Arc::default(), rubric));
        Self {
            board: Arc::new(board),
            lanes: sources.map(Lane::from).collect(),
            trace,
            making: None,
            act: Act::Searching,
            focus: 0,
            post,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn act(&self) -> Act {
        self.act
    }

    /// Says whether that is a change. Without a making there is only the search.
    pub fn show(&mut self, act: Act) -> bool {
        self.making.is_some() && std::mem::replace(&mut self.act, act) != act
    }

    /// Shows the making of the maze, which must be this one.
    pub fn begin_with(&mut self, making: Replay) {
        (self.making, self.act) = (Some(making), Act::Making);
    }

    /// The maze, for changing. That drops every run.
    pub fn maze_mut(&mut self) -> &mut Maze {
        self.drop_runs();
        Arc::make_mut(&mut self.board).maze_mut()
    }

    /// Takes a newer version of the maze, and keeps the panes.
    pub fn revise_board(&mut self, board: Board) {
        self.drop_runs();
        self.board = Arc::new(board);
    }

    /// A trace says nothing about another maze, so it is closed.
    pub fn replace_board(&mut self, board: Board) {
        self.revise_board(board);
        self.trace = None;
        self.lanes.retain(|lane| lane.source != Source::Trace);
        self.lanes.extend(self.lanes.is_empty().then(|| Source::Default.into()));
    }

    /// Takes more of the trace, if there is any. Finished runs that it has outdated begin again.
    pub fn catch_up(&mut self, grown: Option<Arc<Trace>>) {
        if let Some(((trace, _), grown)) = self.trace.as_mut().zip(grown) {
            *trace = grown;
        }
        for index in 0..self.lanes.len() {
            let wanted = self.subject(&self.lanes[index].source);
            let lane = &mut self.lanes[index];
            lane.job.get_mut().map(Job::catch_up);
            if lane.job.get().is_some_and(|job| job.result().is_some() && job.subject != wanted) {
                lane.earlier = lane.job.take();
            } else if lane.job.get().is_some_and(|job| job.result().is_some()) {
                lane.earlier = None;
            }
        }
    }

    pub fn pane_count(&self) -> usize {
        if self.act == Act::Making { 1 } else { self.lanes.len() }
    }

    /// What each pane shows, given the moment of a run.
    pub fn panes<'a>(&'a self, snapshot: impl Fn(&'a Replay) -> Snapshot<'a>) -> Vec<Pane<'a>> {
        let place = |key, end| {
            format!("Place the {end}: click a cell or move there with h j k l, then press {key}.")
        };
        let content = |job: &'a Job| match job.result() {
            Some(Ok(replay)) => Content::Playing(snapshot(replay)),
            Some(Err(Failure::CannotStart(error))) => Content::Notice(error.to_string()),
            Some(Err(Failure::Unsuited(unsuited))) => Content::Notice(match unsuited {
                Unsuited::NoStart => place('s', "start"),
                Unsuited::NoGoal => place('g', "goal"),
                Unsuited::NeedsDiagonals(_) => format!("{unsuited}; press D, or use astar"),
                Unsuited::Algorithm(_) => unsuited.to_string(),
            }),
            None => Content::Notice("Searching...".to_owned()),
        };
        let searches = self.jobs().map(|job| Pane::new(job.subject.entrant(), content(job)));
        searches
            .chain(self.shown_making().map(|making| Pane::of_making(snapshot(making))))
            .collect()
    }

    pub fn replays(&self) -> impl Iterator<Item = &Replay> {
        self.jobs().filter_map(|job| job.result()?.as_ref().ok()).chain(self.shown_making())
    }

    /// The run that keys about one run apply to.
    pub fn focused(&self) -> Option<&Replay> {
        let clicked = self.jobs().nth(self.focus).and_then(|job| job.result()?.as_ref().ok());
        clicked.or_else(|| self.replays().next())
    }

    /// The first two runs.
    pub fn pair(&self) -> Result<[&Replay; 2], Refusal> {
        let mut replays = self.replays();
        replays
            .next()
            .zip(replays.next())
            .map(Into::into)
            .ok_or("This needs two runs: press c to compare.")
    }

    pub fn solvers(&self) -> impl Iterator<Item = Solver> {
        self.lanes.iter().filter_map(|lane| self.solver(&lane.source))
    }

    /// Whether a pane has nothing to play yet.
    pub fn is_waiting(&self) -> bool {
        self.jobs().any(|job| job.result().is_none())
    }

    pub fn is_growing(&self) -> bool {
        self.jobs().any(Job::is_growing)
    }

    pub fn has_draft(&self) -> bool {
        self.replays().any(Replay::is_draft)
    }

    /// For questions that only a whole run can answer.
    pub fn require_whole(&self) -> Result<(), Refusal> {
        if self.has_draft() {
            Err("That is not known until the run has been recorded.")
        } else {
            Ok(())
        }
    }

    pub fn has_program(&self) -> bool {
        self.lanes.iter().any(|lane| matches!(lane.source, Source::Entrant(Entrant::Program(_))))
    }

    /// The first program that could not start.
    pub fn failure(&self) -> Option<&CannotStart> {
        self.lanes.iter().find_map(|lane| match lane.job.get()?.result()? {
            Err(Failure::CannotStart(error)) => Some(error),
            _ => None,
        })
    }

    /// Puts greedy beside a lone run, or goes back to the last run alone. A program's rival is `floodfill`.
    pub fn toggle_comparison(&mut self) {
        let first = self.lanes.partition_point(|lane| lane.source.is_users());
        let [greedy, mouse] = [Algorithm::Greedy, Algorithm::Floodfill]
            .map(|rival| Source::from(Solver::from(rival)));
        match &self.lanes[first..] {
            [_, ..] if self.has_program() => self.lanes.truncate(first),
            [] if self.has_program() => self.lanes.push(mouse.into()),
            [] => self.lanes.push(greedy.into()),
            [only] if only.source == greedy => self.lanes.push(Source::Default.into()),
            [_] => self.lanes.insert(first, greedy.into()),
            _ => drop(self.lanes.drain(first..self.lanes.len() - 1)),
        }
        self.lanes.truncate(MAX_PANES);
        self.focus = 0;
    }

    /// Adds a pane for `solver`, or takes its pane away.
    pub fn toggle(&mut self, solver: Solver) -> Result<(), Refusal> {
        match self.lanes.iter().position(|lane| self.solver(&lane.source) == Some(solver)) {
            Some(_) if self.lanes.len() == 1 => return Err("One run has to stay."),
            Some(index) => drop(self.lanes.remove(index)),
            None if self.lanes.len() == MAX_PANES => {
                return Err("Four runs are the most: take one away first.");
            }
            None => self.lanes.push(Source::from(solver).into()),
        }
        self.focus = 0;
        Ok(())
    }

    /// For a race that has to be exactly as it is described.
    pub fn dismiss_programs(&mut self) {
        self.lanes.retain(|lane| !lane.source.is_users());
        self.lanes.extend(self.lanes.is_empty().then(|| Source::Default.into()));
    }

    /// Shows no solvers but these.
    pub fn show_only(&mut self, solvers: impl IntoIterator<Item = Solver>) {
        self.lanes.retain(|lane| lane.source.is_users());
        self.lanes.extend(solvers.into_iter().map(|solver| Source::from(solver).into()));
        self.lanes.truncate(MAX_PANES);
        self.focus = 0;
    }

    fn drop_runs(&mut self) {
        self.lanes.iter_mut().for_each(|lane| *lane = lane.source.clone().into());
        (self.making, self.act) = (None, Act::Searching);
    }

    pub fn shown_making(&self) -> Option<&Replay> {
        self.making.as_ref().filter(|_| self.act == Act::Making)
    }

    /// Those that are on show.
    fn jobs(&self) -> impl Iterator<Item = &Job> {
        self.lanes.iter().filter(|_| self.act == Act::Searching).map(|lane| {
            let job = lane
                .job
                .get_or_init(|| Job::start(self.subject(&lane.source), &self.board, &self.post));
            lane.earlier.as_ref().filter(|_| job.result().is_none()).unwrap_or(job)
        })
    }

    fn solver(&self, source: &Source) -> Option<Solver> {
        self.subject(source).solver()
    }

    fn subject(&self, source: &Source) -> Subject {
        let cheapest = Solver::cheapest_for(self.board.grid());
        match (source, &self.trace) {
            (Source::Entrant(entrant), _) => Subject::Entrant(entrant.clone()),
            (_, None) => cheapest.into(),
            (Source::Trace, Some((trace, rubric))) => Subject::Trace(Arc::clone(trace), *rubric),
            (Source::Default, Some((trace, rubric))) => {
                trace.rival(Task { maze: &self.board, rubric: *rubric }).into()
            }
        }
    }
}
