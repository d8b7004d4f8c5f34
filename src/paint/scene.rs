//! The look of every unit in view.

use std::ops::Range;

use super::look::{Look, Role};
use super::shader::{Shader, block_look, cell_look};
use super::{Stage, View};
use crate::maze::{Cell, Grid, Point};
use crate::replay::{Replay, Tick};
use crate::search::Frontier;

/// Bounds on the work of one frame. Past them the screen has long been full.
const MAX_FRONTIER: usize = 30_000;
const MAX_PREVIEW: usize = 30_000;
const MAX_JUMPS: usize = 2_000;

pub(super) struct Scene {
    columns: Range<u32>,
    rows: Range<u32>,
    span: u32,
    looks: Vec<Look>,
}

impl Scene {
    pub fn of(stage: &Stage, view: &View, pane: usize) -> Self {
        let (grid, span) = (stage.maze.grid(), view.zoom.span);
        let (columns, rows) = view.units();
        let run = stage.runs.get(pane).and_then(|run| run.playing());
        let shader = run.map(|(replay, tick)| Shader::new(stage, pane, replay, tick));
        let mut looks = Vec::with_capacity(columns.len() * rows.len());
        for y in rows.clone() {
            looks.extend(columns.clone().map(|x| match span {
                1 => cell_look(grid, Point::new(x, y), shader.as_ref()),
                _ => block_look(stage, Point::new(x * span, y * span), span, shader.as_ref()),
            }));
        }
        let mut scene = Self { columns, rows, span, looks };
        if let Some((replay, tick)) = run {
            scene.mark_run(stage, view, replay, tick);
        }
        scene.mark(grid, stage.maze.goals().iter().copied(), Role::Goal);
        scene.mark(grid, stage.maze.start(), Role::Start);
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

    fn mark(&mut self, grid: &Grid, cells: impl IntoIterator<Item = Cell>, role: Role) {
        cells.into_iter().for_each(|cell| self.cover(grid.point(cell), role));
    }

    /// What must stay visible at any zoom is drawn from lists, not looked up cell by cell.
    fn mark_run(&mut self, stage: &Stage, view: &View, replay: &Replay, tick: Tick) {
        let grid = stage.maze.grid();
        let (first, last) = view.corners();
        for jump in replay.jumps(tick).iter().rev().take(MAX_JUMPS) {
            let (from, to) = (grid.point(jump.from), grid.point(jump.to));
            let (low, high) = (from.min(to), from.max(to));
            if low.min(last) == low && high.max(first) == high {
                let unit = |point: Point| Point::new(point.x / self.span, point.y / self.span);
                for unit in unit(from).line_to(unit(to)) {
                    let passed = self
                        .index(unit)
                        .map(|index| &mut self.looks[index])
                        .filter(|look| look.role <= Role::Floor);
                    passed.into_iter().for_each(|look| look.role = Role::Jump);
                }
            }
        }
        // In an overview, many cells of a large frontier share each unit, so a sample will do.
        let stride = (replay.frontier_size(tick) / 3000).clamp(1, self.span);
        let frontier = replay.frontier_cells(grid, tick, stride).take(MAX_FRONTIER);
        match replay.frontier {
            Frontier::Wave => self.mark(grid, frontier, Role::Fresh),
            Frontier::Heap(_) | Frontier::Unknown if self.span > 1 => {
                self.mark(grid, frontier, Role::Queued)
            }
            _ => {}
        }
        // Where a trace or a walker stopped short is worth seeing.
        let is_over = tick == replay.end()
            && (replay.route().is_some()
                || !matches!(replay.frontier, Frontier::Unknown | Frontier::None));
        self.mark(grid, replay.head(grid, tick).filter(|_| !is_over), Role::Fresh);
        let route = replay.route_within((first, last), self.span.div_ceil(2), tick);
        self.mark(grid, route.map(|event| event.cell), Role::Route);
        if let Some(cell) = stage.preview {
            self.mark(grid, replay.way_back(grid, cell, tick).take(MAX_PREVIEW), Role::Preview);
        }
        self.mark(grid, stage.parting.filter(|_| tick == replay.end()), Role::Parting);
        let faults = replay.outside().into_iter().flat_map(|outside| outside.faults());

        for (_, fault) in faults.take_while(|&(at, _)| at <= tick) {
            self.cover(fault.spot.nearest_within(grid.size()), Role::Fault);
        }
    }
}
