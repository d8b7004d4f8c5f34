//! A generator's strokes to ticks and steps.

use super::making::{Ground, MakingRun};
use super::recorder::Recorder;
use super::region_colours::RegionColours;
use crate::generate::{Kind, Remark, Stroke};
use crate::maze::{Cell, Direction, Grid, Point, Size, Tile};

const ERASES: Remark = Remark {
    line: Some(2),
    words: "The walk meets itself at {at}, so the loop since then is erased.",
};

pub(super) struct MakingRecorder {
    size: Size,
    pub recorder: Recorder,
    pub run: MakingRun,
    /// For each cell, its colour unless it is rock.
    colours: Vec<Option<u32>>,
    dug: u32,
    is_in_hand: Vec<bool>,
    /// A random walk's rooms and doors, and whether its last move erased a loop.
    walk: (Vec<Point>, bool),
    regions: Option<RegionColours>,
}

impl MakingRecorder {
    pub fn new(kind: Kind, size: Size) -> Self {
        let area = size.area();
        Self {
            size,
            recorder: Recorder::new(&Grid::of_tiles(size, vec![Tile::WALL; area])),
            run: MakingRun { kind, remarks: Vec::new(), has_cells_in_hand: false },
            colours: vec![None; area],
            dug: 0,
            is_in_hand: vec![false; area],
            walk: (Vec::new(), false),
            regions: kind.joins_regions().then(|| RegionColours::new(size)),
        }
    }

    pub fn take(&mut self, stroke: Stroke) {
        match stroke {
            Stroke::Dig(point) => self.dig(point),
            Stroke::Fill(point) => self.colour(self.cell(point), None),
            Stroke::Mark(point) => self.hold(point, true),
            Stroke::Unmark(point) => self.hold(point, false),
            Stroke::Wander(room, way) => self.wander(room, way),
            Stroke::Step(remark, point) => {
                let remark = if std::mem::take(&mut self.walk.1) { &ERASES } else { remark };
                self.run.remarks.push((remark, self.cell(point)));
                self.recorder.end_step(0);
            }
        }
    }

    /// A cell is coloured by its region, or else by when it was dug.
    fn dig(&mut self, point: Point) {
        let cell = self.cell(point);
        self.dug += 1;
        self.walk.0.clear();
        match self.regions.as_mut().map(|regions| regions.dig(cell)) {
            Some((colour, cells)) => {
                cells.into_iter().for_each(|cell| self.colour(cell, Some(colour.into())))
            }
            None => self.colour(cell, Some(self.dug)),
        }
    }

    fn wander(&mut self, room: Point, way: Direction) {
        let door = room.offset(way.delta());
        let next = door.offset(way.delta());
        self.walk.1 = self.is_in_hand[self.cell(next).index()];
        if self.walk.1 {
            while let Some(looped) = self.walk.0.pop_if(|last| *last != next) {
                self.hold(looped, false);
            }
            return;
        }
        for point in [room, door, next] {
            if self.colours[self.cell(point).index()].is_none()
                && self.walk.0.last() != Some(&point)
            {
                self.walk.0.push(point);
                self.hold(point, true);
            }
        }
    }

    fn colour(&mut self, cell: Cell, colour: Option<u32>) {
        (self.colours[cell.index()], self.is_in_hand[cell.index()]) = (colour, false);
        self.record(cell);
    }

    fn hold(&mut self, point: Point, is_in_hand: bool) {
        let cell = self.cell(point);
        if std::mem::replace(&mut self.is_in_hand[cell.index()], is_in_hand) != is_in_hand {
            self.run.has_cells_in_hand = true;
            self.record(cell);
        }
    }

    fn record(&mut self, cell: Cell) {
        self.recorder.see(Ground::event(
            cell,
            self.colours[cell.index()],
            self.is_in_hand[cell.index()],
        ));
    }

    fn cell(&self, point: Point) -> Cell {
        self.size.cell(point).expect("a generator stays on its plot")
    }
}
