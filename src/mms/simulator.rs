//! A mouse in a maze: what each command does, and what it is told.

use std::borrow::Cow;

use super::pose::Ahead;
use super::protocol::{Command, Measure, Scope};
use super::{Colour, Pose, Text, flipped};
use crate::maze::{Cell, Cost, Direction, Maze};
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
    Drew(Drawing),
    /// A line of its standard error, or a complaint about one of its standard output.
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

pub(crate) enum Drawing {
    /// Between these cells, or not.
    Wall([Cell; 2], bool),
    Colour(Cell, Option<Colour>),
    Text(Cell, Option<Text>),
    NoColours,
    NoTexts,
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

    /// Gives the reply, if the command has one.
    pub fn obey(
        &mut self,
        command: Command,
        observe: &mut impl FnMut(Happening),
    ) -> Option<Cow<'static, str>> {
        let (size, truth) = (self.maze.grid().size(), |holds| if holds { "true" } else { "false" });
        Some(match command {
            Command::MazeWidth => size.width().to_string().into(),
            Command::MazeHeight => size.height().to_string().into(),
            Command::Wall { turn, reach } => {
                truth(self.clearance(self.pose.turned(turn), reach, observe) < reach).into()
            }
            Command::Move(half_steps) => self.drive(half_steps, observe).into(),
            Command::Turn(eighths) => self.turn(eighths, observe).into(),
            Command::WasReset => truth(self.resets.iter().any(|&step| step <= self.steps)).into(),
            Command::AckReset => {
                self.resets.retain(|&step| step > self.steps);
                self.scorecard.reset();
                self.put_down(Deed::Reset, observe);
                "ack".into()
            }
            Command::Score => six_figures(self.scorecard.driving().score()).into(),
            Command::Stat(scope, measure) => {
                self.stat(scope, measure).map_or("-1".into(), |stat| six_figures(stat).into())
            }
            drawing => {
                self.locate(drawing)
                    .into_iter()
                    .for_each(|drawing| observe(Happening::Drew(drawing)));
                return None;
            }
        })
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
    fn drive(&mut self, asked: i64, observe: &mut impl FnMut(Happening)) -> &'static str {
        let free = self.clearance(self.pose, asked, observe);
        if free > 0 {
            if self.counted_cell() == self.start {
                self.scorecard.begin_run();
                self.run.truncate(1);
            }
            self.scorecard.drive(asked as u64, free as u64);
            let stride = if self.pose.heading.is_diagonal() { 1 } else { 2 };
            for driven in (0..free).step_by(stride as usize) {
                let visit = (0..stride.min(free - driven))
                    .fold(None, |visit, _| self.half_step().or(visit));
                self.end_step(Deed::Drive, visit, observe);
            }
            self.come_to_rest();
        }
        if free > 0 && free == asked {
            return "ack";
        }
        self.scorecard.crashes += 1;
        self.end_step(Deed::Crash, None, observe);
        "crash"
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

    fn turn(&mut self, eighths: u32, observe: &mut impl FnMut(Happening)) -> &'static str {
        (self.pose, self.turns_in_step) = (self.pose.turned(eighths), self.turns_in_step + 1);
        self.scorecard.turn();
        match self.turns_in_step {
            TURNS_IN_STEP => self.end_step(Deed::Turn(eighths as u8), None, observe),
            _ => observe(Happening::Did(Deed::Turn(eighths as u8), self.pose, None)),
        }
        self.come_to_rest();
        "ack"
    }

    /// Only where it stops counts: a mouse can drive through a goal.
    fn come_to_rest(&mut self) {
        let cell = self.counted_cell();
        if self.maze.is_goal(cell) && self.scorecard.finish_run() {
            self.best_run.clone_from(&self.run);
            self.best_run.extend(Some(cell).filter(|goal| self.run.last() != Some(goal)));
        } else if cell == self.start {
            self.scorecard.abandon_run();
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
    fn locate(&self, drawing: Command) -> Option<Drawing> {
        let size = self.maze.grid().size();
        let cell = |point| size.cell(flipped(point, size));
        Some(match drawing {
            Command::SetWall(point, way, is_set) => {
                Drawing::Wall(self.between(cell(point)?, way)?, is_set)
            }
            Command::SetColour(point, colour) => Drawing::Colour(cell(point)?, colour),
            Command::SetText(point, text) => Drawing::Text(cell(point)?, text),
            Command::ClearColours => Drawing::NoColours,
            Command::ClearTexts => Drawing::NoTexts,
            _ => return None,
        })
    }

    fn between(&self, cell: Cell, way: Direction) -> Option<[Cell; 2]> {
        let grid = self.maze.grid();
        grid.has_neighbour(cell, way).then(|| grid.pair(cell, way))
    }
}

/// As mms prints a number, but never with an exponent.
fn six_figures(number: f64) -> String {
    format!("{number:.5e}").parse().unwrap_or(number).to_string()
}
