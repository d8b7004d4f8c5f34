//! A mouse in a maze: what each command does, and what it is told.

use std::collections::HashSet;

use super::pose::Ahead;
use super::protocol::{Measure, Reply, Request, Scope};
use super::{Drawing, Pose, flipped};
use crate::maze::{Cell, Cost, Direction, End, Maze, Point};
use crate::search::{Event, Outcome, Report, Route, Scorecard, Unsuited};

/// Turns belong to the step of the move that follows them, unless there are this many in a row.
const TURNS_IN_STEP: u32 = 8;

/// What a simulator tells its observer.
pub(crate) enum Happening<'a> {
    /// With the visit that it made, if it came into a cell.
    Did(Deed, Pose, Option<Event>),
    EndOfStep,
    /// It has looked between these cells.
    Sensed([Cell; 2]),
    Drew(Drawing<Cell, [Cell; 2]>),
    SetFalseWall([Cell; 2]),
    /// A line of its standard error, or a complaint about one of its standard output. It is
    /// safe for a terminal.
    Said(&'a str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Start,
    /// By so many eighths clockwise.
    Turn(u8),
    Drive,
    Crash,
    Reset,
}

pub(super) struct Simulator<'a> {
    maze: &'a Maze,
    start: Cell,
    pose: Pose,
    /// The cell that it last drove in.
    cell: Cell,
    /// One more than each cell's moves from the start, by the way that it first came, or 0.
    depths: Vec<u32>,
    visited: u64,
    steps: u64,
    turns_in_step: u32,
    scorecard: Scorecard,
    /// The cells of the run that is under way, and of the best.
    run: Vec<Cell>,
    best_run: Vec<Cell>,
    /// The steps after which the reset button is still to be pressed.
    resets: Vec<u64>,
    false_walls: HashSet<[Cell; 2]>,
}

impl<'a> Simulator<'a> {
    pub fn new(maze: &'a Maze, resets: &[u64]) -> Result<Self, Unsuited> {
        let start = maze.start().ok_or(Unsuited::NoStart)?;
        maze.goals().first().ok_or(Unsuited::NoGoal)?;
        Ok(Self {
            maze,
            start,
            pose: Pose::in_cell(maze.grid().point(start), Direction::Up),
            cell: start,
            depths: vec![0; maze.grid().size().area()],
            visited: 0,
            steps: 0,
            turns_in_step: 0,
            scorecard: Scorecard::default(),
            run: vec![start],
            best_run: Vec::new(),
            resets: resets.to_vec(),
            false_walls: HashSet::new(),
        })
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Puts the mouse on the start, facing up.
    pub fn put_down(&mut self, deed: Deed, observe: &mut impl FnMut(Happening)) {
        self.pose = Pose::in_cell(self.maze.grid().point(self.start), Direction::Up);
        let visit = self.enter(self.start, None);
        self.end_step(deed, Some(visit), observe);
    }

    pub fn answer(&mut self, request: Request, observe: &mut impl FnMut(Happening)) -> Reply {
        let size = self.maze.grid().size();
        match request {
            Request::MazeWidth => Reply::Number(Some(size.width().into())),
            Request::MazeHeight => Reply::Number(Some(size.height().into())),
            Request::Wall { turn, reach } => {
                Reply::Truth(self.clearance(self.pose.turned(turn), reach, observe) < reach)
            }
            Request::Move(half_steps) => self.drive(half_steps, observe),
            Request::Turn(eighths) => self.turn(eighths, observe),
            Request::WasReset => Reply::Truth(self.resets.iter().any(|&step| step <= self.steps)),
            Request::AckReset => {
                self.resets.retain(|&step| step > self.steps);
                self.scorecard.reset();
                self.put_down(Deed::Reset, observe);
                Reply::Ack
            }
            Request::Score => Reply::Number(Some(self.scorecard.driving().score())),
            Request::Stat(scope, measure) => Reply::Number(self.stat(scope, measure)),
        }
    }

    pub fn draw(
        &mut self,
        drawing: Drawing<Point, (Point, Direction)>,
        observe: &mut impl FnMut(Happening),
    ) {
        let Some(drawing) = self.locate(drawing) else { return };
        observe(Happening::Drew(drawing));
        // One that it clears and sets again is the same mistake.
        if let Drawing::SetWall(between @ [one, other]) = drawing
            && self.maze.grid().direction(one, other).is_some()
            && self.false_walls.insert(between)
        {
            observe(Happening::SetFalseWall(between));
        }
    }

    pub fn false_walls(&self) -> u64 {
        self.false_walls.len() as u64
    }

    /// Turns that no move has followed are a step of their own.
    pub fn stop(&mut self, observe: &mut impl FnMut(Happening)) {
        if std::mem::take(&mut self.turns_in_step) > 0 {
            self.steps += 1;
            observe(Happening::EndOfStep);
        }
    }

    /// The last step shows the best run, or only says that it is over.
    pub fn report(&self) -> Report {
        let outcome = match self.best_run.is_empty() {
            true => Outcome::Stuck,
            false => Outcome::Found(Route::from_either_end(self.best_run.clone(), self.maze)),
        };
        let driving = Some(self.scorecard.driving());
        Report {
            outcome,
            steps: self.steps + 1,
            visited: self.visited,
            backtracking: None,
            driving,
        }
    }

    /// How many half steps are free in front of `pose`, up to `reach`.
    fn clearance(&self, mut pose: Pose, reach: i64, observe: &mut impl FnMut(Happening)) -> i64 {
        let grid = self.maze.grid();
        for free in 0..reach {
            let ahead = pose.ahead(grid);
            if let Ahead::Side(cell, way) = ahead {
                self.between(cell, way)
                    .into_iter()
                    .for_each(|cells| observe(Happening::Sensed(cells)));
            }
            if ahead.crossing(grid).is_none() {
                return free;
            }
            pose = pose.forward();
        }
        reach
    }

    /// It drives as far as it can, a cell to a step.
    fn drive(&mut self, asked: i64, observe: &mut impl FnMut(Happening)) -> Reply {
        let free = self.clearance(self.pose, asked, observe);
        if free > 0 {
            let from = self.place(self.counted_cell());
            if from == Some(End::Start) {
                self.run.truncate(1);
            }
            self.scorecard.drive(from, asked as u64, free as u64);
            let stride = if self.pose.heading.is_diagonal() { 1 } else { 2 };
            for driven in (0..free).step_by(stride as usize) {
                let visit = (0..stride.min(free - driven))
                    .fold(None, |visit, _| self.half_step().or(visit));
                self.end_step(Deed::Drive, visit, observe);
            }
            self.come_to_rest();
        }
        if free > 0 && free == asked {
            return Reply::Ack;
        }
        self.scorecard.crashes += 1;
        self.end_step(Deed::Crash, None, observe);
        Reply::Crash
    }

    /// Gives its visit, if it comes into another cell.
    fn half_step(&mut self) -> Option<Event> {
        let grid = self.maze.grid();
        let cell = self.pose.ahead(grid).crossing(grid)?;
        self.pose = self.pose.forward();
        if self.scorecard.is_running() && self.run.last() != Some(&cell) {
            self.run.push(cell);
        }
        (cell != self.cell).then(|| self.enter(cell, grid.direction(self.cell, cell)))
    }

    fn turn(&mut self, eighths: u32, observe: &mut impl FnMut(Happening)) -> Reply {
        (self.pose, self.turns_in_step) = (self.pose.turned(eighths), self.turns_in_step + 1);
        self.scorecard.turn();
        match self.turns_in_step {
            TURNS_IN_STEP => self.end_step(Deed::Turn(eighths as u8), None, observe),
            _ => observe(Happening::Did(Deed::Turn(eighths as u8), self.pose, None)),
        }
        self.come_to_rest();
        Reply::Ack
    }

    /// Only where it stops counts: a mouse can drive through a goal.
    fn come_to_rest(&mut self) {
        let cell = self.counted_cell();
        if self.scorecard.stop_at(self.place(cell)) {
            self.best_run.clone_from(&self.run);
            self.best_run.extend(Some(cell).filter(|goal| self.run.last() != Some(goal)));
        }
    }

    fn place(&self, cell: Cell) -> Option<End> {
        if self.maze.is_goal(cell) {
            Some(End::Goal)
        } else {
            (cell == self.start).then_some(End::Start)
        }
    }

    fn counted_cell(&self) -> Cell {
        self.maze.grid().size().cell(self.pose.cell()).expect("the edge of a maze is a wall")
    }

    fn enter(&mut self, cell: Cell, via: Option<Direction>) -> Event {
        let before = std::mem::replace(&mut self.cell, cell);
        if self.depths[cell.index()] == 0 {
            self.depths[cell.index()] = self.depths[before.index()] + 1;
            self.visited += 1;
        }
        Event::visit(cell, via, Cost::STRAIGHT * (self.depths[cell.index()] - 1))
    }

    fn end_step(&mut self, deed: Deed, visit: Option<Event>, observe: &mut impl FnMut(Happening)) {
        (self.steps, self.turns_in_step) = (self.steps + 1, 0);
        observe(Happening::Did(deed, self.pose, visit));
        observe(Happening::EndOfStep);
    }

    fn stat(&self, scope: Scope, measure: Measure) -> Option<f64> {
        let tally = match scope {
            Scope::Total => self.scorecard.total,
            Scope::BestRun => self.scorecard.best?,
            Scope::CurrentRun => self.scorecard.current,
        };
        Some(match measure {
            Measure::Distance => tally.distance as f64,
            Measure::EffectiveDistance => tally.effective_distance,
            Measure::Turns => tally.turns as f64,
        })
    }

    /// What is drawn outside the maze, or on its edge, is passed over.
    fn locate(
        &self,
        drawing: Drawing<Point, (Point, Direction)>,
    ) -> Option<Drawing<Cell, [Cell; 2]>> {
        let size = self.maze.grid().size();
        let cell = |point| size.cell(flipped(point, size));
        Some(match drawing {
            Drawing::SetWall((point, way)) => Drawing::SetWall(self.between(cell(point)?, way)?),
            Drawing::ClearWall((point, way)) => {
                Drawing::ClearWall(self.between(cell(point)?, way)?)
            }
            Drawing::Colour(point, colour) => Drawing::Colour(cell(point)?, colour),
            Drawing::Text(point, text) => Drawing::Text(cell(point)?, text),
            Drawing::ClearColours => Drawing::ClearColours,
            Drawing::ClearTexts => Drawing::ClearTexts,
        })
    }

    fn between(&self, cell: Cell, way: Direction) -> Option<[Cell; 2]> {
        let grid = self.maze.grid();
        grid.has_neighbour(cell, way).then(|| grid.pair(cell, way))
    }
}
