//! The look of every unit in view.

use std::ops::Range;

use super::look::{Look, Role};
use super::shader::Shader;
use super::{Stage, View};
use crate::maze::{Cell, Grid, Point};
use crate::replay::{Mark, Snapshot, Window};

/// Bounds on the work of one frame. Past them the screen has long been full.
const MAX_PREVIEW: usize = 30_000;
const MAX_JUMPS: usize = 2_000;

pub(super) struct Scene<'a> {
    pub grid: &'a Grid,
    columns: Range<u32>,
    rows: Range<u32>,
    span: u32,
    looks: Vec<Look>,
}

impl<'a> Scene<'a> {
    pub fn of(stage: &Stage<'a>, view: &View, pane: usize) -> Self {
        let ((columns, rows), span) = (view.units(), view.zoom.span);
        let shader = Shader::new(stage, pane);
        let mut looks = Vec::with_capacity(columns.len() * rows.len());
        for y in rows.clone() {
            looks
                .extend(columns.clone().map(|x| shader.look(Point::new(x * span, y * span), span)));
        }
        let mut scene = Self { grid: stage.grid(pane), columns, rows, span, looks };
        if let Some(at) = stage.snapshot(pane) {
            scene.mark_run(stage, view.window(), at);
        }
        stage.board.goals_within(view.window()).for_each(|goal| scene.cover(goal, Role::Goal));
        scene.mark(stage.board.start(), Role::Start);
        scene
    }

    #[inline]
    fn index(&self, unit: Point) -> Option<usize> {
        let is_in_view = self.columns.contains(&unit.x) && self.rows.contains(&unit.y);
        is_in_view.then(|| {
            (unit.y - self.rows.start) as usize * self.columns.len()
                + (unit.x - self.columns.start) as usize
        })
    }

    #[inline]
    pub fn get(&self, unit: Point) -> Option<Look> {
        self.index(unit).map(|index| self.looks[index])
    }

    pub fn units(&self) -> impl Iterator<Item = (Point, Look)> {
        let points =
            self.rows.clone().flat_map(|y| self.columns.clone().map(move |x| Point::new(x, y)));
        points.zip(self.looks.iter().copied())
    }

    #[inline]
    fn cover(&mut self, point: Point, role: Role) {
        if let Some(index) = self.index(Point::new(point.x / self.span, point.y / self.span)) {
            self.looks[index].role = self.looks[index].role.max(role);
        }
    }

    fn mark(&mut self, cells: impl IntoIterator<Item = Cell>, role: Role) {
        cells.into_iter().for_each(|cell| self.cover(self.grid.point(cell), role));
    }

    fn mark_run(&mut self, stage: &Stage, window: Window, at: Snapshot) {
        for jump in at.jumps().iter().rev().take(MAX_JUMPS) {
            let (from, to) = (self.grid.point(jump.from), self.grid.point(jump.to));
            if window.overlaps(from.min(to), from.max(to)) {
                let unit = |point: Point| Point::new(point.x / window.span, point.y / window.span);
                for unit in unit(from).line_to(unit(to)) {
                    let passed = self.index(unit).map(|index| &mut self.looks[index]);
                    passed
                        .filter(|look| look.role <= Role::Floor)
                        .into_iter()
                        .for_each(|look| look.role = Role::Jump);
                }
            }
        }
        for (point, mark) in at.marks(window) {
            self.cover(point, mark.into());
        }
        self.mark(at.route(window).map(|event| event.cell), Role::Route);
        if let Some(cell) = stage.preview {
            self.mark(at.way_back(cell).take(MAX_PREVIEW), Role::Preview);
        }
        self.mark(stage.parting.filter(|_| at.is_over()), Role::Parting);
    }
}

impl From<Mark> for Role {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Wave | Mark::Head => Self::Fresh,
            Mark::Waiting => Self::Queued,
            Mark::DeadEnd => Self::Abandoned(0),
            Mark::Jump => Self::Jump,
            Mark::Fault => Self::Fault,
        }
    }
}
