//! One description of a pane, in the maze's own coordinates, for both painters.

use std::cmp::Reverse;

use super::look::{Look, Role};
use super::{Stage, View, shader};
use crate::maze::{Cell, Direction, Grid, Point};
use crate::mms::Pose;
use crate::replay::{Board, Head, Labels, Lattice, Mark, Snapshot, Wall, Window};

/// Bounds on the work of one frame. Past them the screen has long been full.
const MAX_PREVIEW: usize = 30_000;
const MAX_NOTED_TURNS: usize = 5;
const MAX_JUMPS: usize = 2_000;
/// More goals than this are a colour, and not a letter each.
const MAX_PINNED_GOALS: usize = 200;

pub(super) struct Scene<'a> {
    pub grid: &'a Grid,
    pub at: Option<Snapshot<'a>>,
    pub lattice: Lattice,
    /// The fill of each unit, in reading order.
    pub looks: Vec<Look>,
    /// Over the fills. A later role covers an earlier one.
    pub lines: Vec<Line>,
    /// Letters that show at any zoom, in the order of their roles.
    pub pins: Vec<(Point, Role)>,
    pub notes: Vec<Note>,
    pub labels: Labels,
    pub head: Option<Head>,
    /// Set if the head is a mouse.
    pub mouse: Option<Pose>,
    board: &'a Board,
}

/// A line through the middles of cells. A route runs from the start toward the goal.
pub(super) struct Line {
    pub role: Role,
    pub points: Vec<Point>,
}

/// Something to point out at a cell: a wrong turn's cost, or a score that may be empty.
pub(super) struct Note {
    pub point: Point,
    pub role: Role,
    pub text: String,
}

impl<'a> Scene<'a> {
    pub fn of(stage: &Stage<'a>, view: &View, pane: usize) -> Self {
        let (board, at, lattice, window) =
            (stage.board, stage.snapshot(pane), view.lattice(), view.window());
        let (grid, looks) =
            (at.map_or(board.grid(), Snapshot::grid), shader::looks(stage, pane, &lattice));
        let mut scene = Self {
            grid,
            at,
            lattice,
            looks,
            lines: Vec::new(),
            pins: Vec::new(),
            notes: Vec::new(),
            labels: stage.labels,
            head: None,
            mouse: None,
            board,
        };
        if let Some(at) = at {
            scene.add_run(stage, window, at);
        }
        if scene.is_being_made() {
            return scene;
        }
        scene.pins.extend(board.start().map(|start| (grid.point(start), Role::Start)));
        let goals: Vec<_> = board.goals_within(window).collect();
        match goals.len() {
            ..=MAX_PINNED_GOALS => {
                scene.pins.extend(goals.into_iter().map(|goal| (goal, Role::Goal)))
            }
            _ => goals.into_iter().for_each(|goal| scene.cover(goal, Role::Goal)),
        }
        scene.pins.retain(|&(point, _)| window.contains(point));
        scene.pins.sort_by_key(|&(_, role)| (role == Role::Start, role));
        scene
    }

    #[inline]
    pub fn look(&self, unit: Point) -> Option<Look> {
        self.lattice.index(unit).map(|index| self.looks[index])
    }

    /// The thin wall to the left of a cell, or above it. The cell may be just past the grid.
    #[inline]
    pub fn wall(&self, cell: Point, way: Direction) -> Option<Wall> {
        match (self.grid.size().cell(cell), self.at) {
            (Some(cell), Some(at)) => at.wall(cell, way),
            (Some(cell), None) => Wall::of(self.grid.side(cell, way)),
            (None, _) => self.grid.size().cell(cell.offset(way.delta())).map(|_| Wall::Solid),
        }
    }

    /// The cell at `point`, if it is floor or a mouse still takes it to be.
    pub fn floor(&self, point: Point) -> Option<Cell> {
        let is_faint = || self.look(point).is_some_and(|look| look.role == Role::Faint);
        self.grid.size().cell(point).filter(|&cell| self.grid.tile(cell).is_floor() || is_faint())
    }

    /// The label to write on a cell, in at most `columns` characters.
    pub fn number(&self, cell: Cell, columns: usize) -> Option<String> {
        self.at?.label(cell, self.labels, columns)
    }

    /// g, h and f on two lines, for a cell that has room for them.
    pub fn sum(&self, cell: Cell, columns: usize) -> Option<[String; 2]> {
        self.at
            .filter(|_| matches!(self.labels, Labels::Distance | Labels::Total))?
            .sum(cell, columns)
    }

    /// A cost, in a form that cannot be taken for a distance.
    pub fn cost(&self, cell: Cell) -> Option<String> {
        let is_laid = !self.is_being_made();
        (is_laid && self.grid.tile(cell).is_terrain())
            .then(|| format!("×{}", self.grid.tile(cell).weight()))
    }

    /// The file's own symbol for something that stands on the floor.
    pub fn symbol(&self, cell: Cell) -> Option<char> {
        self.board.symbol(cell)
    }

    /// The ends and the terrain come last.
    fn is_being_made(&self) -> bool {
        self.at.is_some_and(|at| at.replay.making().is_some() && !at.is_over())
    }

    fn cover(&mut self, cell: Point, role: Role) {
        self.lattice.indexes_of(cell).for_each(|index| self.looks[index].cover(role));
    }

    /// Only the costliest few have their costs written, as more would hide the maze.
    fn add_wrong_turns(&mut self, at: Snapshot) {
        let (grid, mut turns) = (self.grid, Vec::from_iter(at.wrong_turns()));
        let points =
            |cells: &[Cell]| cells.iter().take(MAX_PREVIEW).map(|&cell| grid.point(cell)).collect();
        turns.sort_by_key(|turn| {
            (at.replay.at(turn.tick).step() != at.step(), Reverse(turn.detour.extra))
        });
        for (rank, turn) in turns.into_iter().enumerate() {
            if let Some(route) = at.replay.route().filter(|_| at.is_over()) {
                self.lines.push(Line {
                    role: Role::Detour,
                    points: points(&route.cells()[turn.detour.moves.start..=turn.detour.moves.end]),
                });
            }
            if rank < MAX_NOTED_TURNS {
                self.lines.push(Line { role: Role::Better, points: points(&turn.better) });
                self.notes.push(Note {
                    point: grid.point(turn.detour.from),
                    role: Role::Detour,
                    text: format!("+{}", turn.detour.extra),
                });
            }
        }
    }

    fn add_run(&mut self, stage: &Stage, window: Window, at: Snapshot) {
        let grid = self.grid;
        for (point, mark) in at.marks(window) {
            match mark {
                Mark::Fault => self.pins.push((point, Role::Fault)),
                Mark::Head if at.spares_a_wall() => self.pins.push((point, Role::Fault)),
                Mark::Waiting => self.cover(point, Role::Queued),
                _ => self.cover(point, Role::Fresh),
            }
        }
        (self.head, self.mouse) = (at.live_head(), at.live_head().and(at.pose()));
        self.add_wrong_turns(at);
        let named =
            at.caption().cells.into_iter().filter(|_| stage.telling != super::Telling::Question);
        self.notes.extend(named.map(|(cell, text)| Note {
            point: grid.point(cell),
            role: Role::Named,
            text,
        }));

        let jumps = at.jumps().take(MAX_JUMPS);
        let jumps = jumps.filter(|&[from, to]| window.overlaps(from.min(to), from.max(to)));
        self.lines.extend(jumps.map(|ends| Line { role: Role::Jump, points: ends.to_vec() }));
        if !shader::fills_route(at, &self.lattice) {
            self.lines.extend(
                at.route(window).into_iter().map(|points| Line { role: Role::Route, points }),
            );
        }
        if let Some(cell) = stage.inspected {
            let mut points: Vec<_> =
                at.way_back(cell).take(MAX_PREVIEW).map(|cell| grid.point(cell)).collect();
            points.reverse();
            self.lines.push(Line { role: Role::Preview, points });
        }
    }
}
