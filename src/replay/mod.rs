//! A recorded run. Any cell's state at any moment is a look-up, so a frame is a pure function of a
//! [`Snapshot`], and seeking costs the same as stepping.
//!
//! Outside this module, a replay is only ever a search or a maze's making.

mod beat;
mod board;
mod clock;
mod compare;
mod counters;
mod extent;
mod flood_run;
mod frontier;
mod history;
mod inspect;
mod journal;
mod labels;
mod lattice;
mod lifetime;
mod making;
mod making_recorder;
mod monitor;
mod mouse;
mod nesting;
mod packed;
mod program_recorder;
mod program_run;
mod pyramid;
mod recorder;
mod region_colours;
mod route_index;
mod row;
mod run;
mod snapshot;
mod solver_run;
mod steps;
mod tallies;
mod tape;
#[cfg(test)]
mod tests;
mod trace_recorder;
mod trace_run;
mod tracks;
mod verdict;
mod waiting;
mod wrong_turn;

pub(crate) use board::{Board, Patch};
pub(crate) use clock::{Clock, Time};
pub(crate) use compare::first_difference;
pub(crate) use history::State;
pub(crate) use labels::Labels;
pub(crate) use lattice::{Lattice, Window};
pub(crate) use lifetime::Lifetime;
pub(crate) use making::{Ground, MAX_WATCHED, MakingRun};
pub(crate) use monitor::Monitor;
pub(crate) use mouse::Wall;
pub(crate) use region_colours::REGION_COLOURS;
pub(crate) use run::Fault;
pub(crate) use snapshot::{Head, Mark, Snapshot};
pub(crate) use tape::Tick;
pub(crate) use verdict::{Mood, Verdict};

use std::sync::Arc;

use crate::entrant::Entrant;
use crate::maze::{Cell, Cost, Direction, Point};
use crate::mms::Failure;
use crate::search::{Event, Frontier, Route, Side};
use counters::{Counter, Samples};
use history::{History, NEVER};
use lattice::Memo;
use nesting::Nesting;
use pyramid::Pyramid;
use route_index::RouteIndex;
use run::Run;
use steps::Steps;
use tape::Tape;
use waiting::Waiting;
use wrong_turn::{WrongTurn, WrongTurns};

pub(crate) struct Replay {
    pub steps: Steps,
    /// The size of the frontier along the run.
    pub frontier_sizes: Samples,
    /// The greatest distance in the run, which fixes the gradient once and for all.
    pub reach: Cost,
    board: Arc<Board>,
    run: Box<dyn Run>,
    frontier: Frontier,
    tape: Tape,
    history: History,
    /// The first visit to each block of cells.
    overview: Pyramid<Tick>,
    lifetimes: Memo<Lifetime>,
    waiting: Waiting,
    wrong_turns: WrongTurns,
    route: RouteIndex,
    first_visits: Counter,
    advances: Counter,
    retreats: Counter,
}

impl Replay {
    /// Runs `entrant` to its end, or gives `None` if that is called off.
    pub fn record(
        entrant: &Entrant,
        board: &Arc<Board>,
        monitor: &Monitor,
    ) -> Result<Option<Self>, Failure> {
        match entrant {
            Entrant::Solver(solver) => Ok(Self::of_solver(*solver, board, monitor)?),
            Entrant::Program(program) => Self::of_program(program, board, monitor),
        }
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    /// Set if it is a generator's run.
    pub fn making(&self) -> Option<&MakingRun> {
        self.run.making()
    }

    /// What happened at a tick, if anything did on the grid.
    pub fn event(&self, tick: Tick) -> Option<Event> {
        self.tape.get(tick)
    }

    /// Whether it is only the beginning of a run that is still being recorded.
    pub fn is_draft(&self) -> bool {
        self.run.is_draft()
    }

    pub fn at(&self, tick: Tick) -> Snapshot<'_> {
        Snapshot { replay: self, tick, glance: None }
    }

    /// The tick at which the run is over.
    pub fn end(&self) -> Tick {
        self.tape.len()
    }

    /// The final route, from start to goal.
    pub fn route(&self) -> Option<&Route> {
        self.run.route()
    }

    /// What it did wrong, earliest first.
    pub fn faults(&self) -> &[Fault] {
        self.run.faults()
    }

    /// The costliest detours of its route, in the order in which it made them.
    pub fn wrong_turns(&self) -> &[WrongTurn] {
        &self.wrong_turns.marked
    }

    /// Its pseudocode, if it has any.
    pub fn code(&self) -> Vec<String> {
        self.run.code()
    }

    /// Whether the distances are the run's own, and so worth printing.
    pub fn has_distances(&self) -> bool {
        self.run.has_distances()
    }

    /// Whether a legend should explain this mark.
    pub fn shows(&self, mark: Mark) -> bool {
        match mark {
            Mark::Wave => self.frontier == Frontier::Wave,
            Mark::Head => self.frontier != Frontier::Wave,
            Mark::Mouse => self.run.mouse().is_some(),
            Mark::Paint => self.run.mouse().is_some_and(|mouse| mouse.has_colours()),
            Mark::Waiting => matches!(self.frontier, Frontier::Heap(_) | Frontier::Queue),
            Mark::DeadEnd => {
                self.frontier == Frontier::Stack || self.retreats().up_to(self.end()) > 0
            }
            Mark::FarSide => self.tape.get(2).is_some_and(|event| event.side == Side::Far),
            Mark::Jump => self.tape.has_jumps(),
            Mark::Fault => !self.faults().is_empty(),
        }
    }

    /// When the run first visits `cell` or, failing that, queues it or jumps over it.
    pub fn reached_at(&self, cell: Cell) -> Option<Tick> {
        self.first_visit(cell)
            .or_else(|| self.history.first_queued(self.board.grid(), cell))
            .or_else(|| self.jumped_over(cell))
    }

    /// The first jump to pass `cell`. It landed somewhere in a straight line from there.
    fn jumped_over(&self, cell: Cell) -> Option<Tick> {
        let grid = self.board.grid();
        let passing = |way: Direction| {
            let landings = grid.ray(cell, way).zip(1..);
            landings.flat_map(move |(landing, moves)| {
                let is_longer = move |[from, to]: [Point; 2]| from.moves_to(to) > moves;
                self.history.ticks(landing).iter().copied().filter(move |&tick| {
                    self.tape.jump_at(tick).is_some_and(is_longer)
                        && self.tape.get(tick).is_some_and(|jump| jump.via == Some(way))
                })
            })
        };
        Direction::ALL.into_iter().filter(|_| self.tape.has_jumps()).flat_map(passing).min()
    }

    fn retreats(&self) -> &Counter {
        self.tape.nesting().map_or(&self.retreats, Nesting::retreats)
    }

    fn first_visit(&self, cell: Cell) -> Option<Tick> {
        Some(self.history.first_visit(cell)).filter(|&tick| tick != NEVER)
    }
}
