//! A picture cut into cells, and the ink in each and between them.

use std::ops::Range;

use rayon::prelude::*;

use super::super::ink::{DARK, Ink, PAINT};
use super::axis::{Axis, Evidence};
use crate::maze::{Direction, Point, Size};

/// Ink within this much of halfway is neither wall nor floor.
const UNCLEAR: u8 = 16;
/// One cell in this many may have a letter or an arrow on its edge, and so many may be unclear.
const CELLS_PER_SMUDGE: usize = 16;
const MOST_UNCLEAR: usize = 4;
/// A side is looked at in up to this many places, of which one in so many may be blurred.
const SEAM_SAMPLES: usize = 32;
const SAMPLES_PER_BLURRED: usize = 4;

/// The darkest pixel across one side of a cell, at places along it that are not under paint.
#[derive(Clone, Copy, Default)]
pub(super) struct Seam {
    pub min: u8,
    pub median: u8,
    pub max: u8,
}

/// What a cell has along its inner edge. What is in its middle, such as a letter, does not count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fill {
    Light,
    Dark,
    MostlyLight,
    MostlyDark,
    /// Both in about equal parts, or a shade between them.
    Unclear,
}

/// A picture, cut into cells.
pub(super) struct Lattice<'a> {
    pub ink: &'a Ink,
    pub columns: &'a Axis,
    pub rows: &'a Axis,
    pub size: Size,
    pub fills: Vec<Fill>,
}

impl<'a> Lattice<'a> {
    /// `None` if walls run through the cells.
    pub fn of(ink: &'a Ink, columns: &'a Axis, rows: &'a Axis) -> Option<Self> {
        let size = Size::new(columns.cells.len() as u64, rows.cells.len() as u64).ok()?;
        let unclear = |fills: &[Fill]| fills.iter().filter(|&&fill| fill == Fill::Unclear).count();
        let mut fills = vec![Fill::Light; size.area()];
        let lines = fills.par_chunks_mut(columns.cells.len()).zip(&rows.cells).with_min_len(64);
        lines.try_for_each(|(fills, down)| {
            fills
                .iter_mut()
                .zip(&columns.cells)
                .for_each(|(own, across)| *own = fill(ink, across, down));
            (unclear(fills) <= MOST_UNCLEAR).then_some(())
        })?;
        let lattice = Self { ink, columns, rows, size, fills };
        let allowed = if columns.evidence.min(rows.evidence) == Evidence::Dense {
            size.area() / CELLS_PER_SMUDGE
        } else {
            0
        };
        (lattice.smudges() <= allowed && unclear(&lattice.fills) <= MOST_UNCLEAR).then_some(lattice)
    }

    pub fn smudges(&self) -> usize {
        self.fills
            .iter()
            .filter(|fill| matches!(fill, Fill::MostlyLight | Fill::MostlyDark | Fill::Unclear))
            .count()
    }

    /// What is outside the lattice is not dark.
    #[inline]
    pub fn is_dark(&self, cell: Point) -> bool {
        self.size
            .cell(cell)
            .is_some_and(|cell| matches!(self.fills[cell.index()], Fill::Dark | Fill::MostlyDark))
    }

    pub fn is_painted(&self, cell: Point) -> bool {
        let corner = Point::new(
            self.columns.cells[cell.x as usize].start,
            self.rows.cells[cell.y as usize].start,
        );
        self.ink.at(corner) == PAINT
    }

    /// The ink on the left or the upper side of a cell, which may be just past the lattice.
    pub fn seam(&self, cell: Point, side: Direction) -> Seam {
        let (x, y) = (cell.x as usize, cell.y as usize);
        let is_upright = side == Direction::Left;
        let (across, along) = match is_upright {
            true => (&self.columns.seams[x], &self.rows.cells[y]),
            false => (&self.rows.seams[y], &self.columns.cells[x]),
        };
        let darkest = |along: u32| {
            let pixel = |across| {
                if is_upright { Point::new(across, along) } else { Point::new(along, across) }
            };
            across.clone().map(|across| self.ink.at(pixel(across))).max().unwrap_or(0)
        };
        if along.len() == 1 {
            let only = darkest(along.start);
            return Seam { min: only, median: only, max: only };
        }
        let places = along.clone().step_by(along.len().div_ceil(SEAM_SAMPLES));
        let (mut samples, mut count) = ([0; SEAM_SAMPLES], 0);
        for level in places.map(darkest).filter(|&level| level != PAINT) {
            (samples[count], count) = (level, count + 1);
        }
        let samples = &mut samples[..count.max(1)];
        samples.sort_unstable();
        // In a smoothed picture, the end of a wall reaches a little way along the next side.
        let (last, blurred) = (
            samples.len() - 1,
            if self.ink.is_sharp { 0 } else { samples.len() / SAMPLES_PER_BLURRED },
        );
        Seam { min: samples[blurred], median: samples[last / 2], max: samples[last - blurred] }
    }
}

fn fill(ink: &Ink, across: &Range<u32>, down: &Range<u32>) -> Fill {
    let row = |y| &ink.row(y)[across.start as usize..across.end as usize];
    let sides = down.clone().flat_map(|y| [row(y)[0], row(y)[across.len() - 1]]);
    let edge = row(down.start).iter().chain(row(down.end - 1)).copied().chain(sides);
    let (min, max) =
        edge.clone().fold((u8::MAX, 0), |(min, max), level| (min.min(level), max.max(level)));
    if max < DARK - UNCLEAR {
        return Fill::Light;
    }
    if min > DARK + UNCLEAR {
        return Fill::Dark;
    }
    // A mark can cover part of a wall, but a cell that is mostly paint is floor.
    let bare = edge.clone().filter(|&level| level != PAINT);
    if 3 * bare.clone().count() < edge.count() {
        return Fill::Light;
    }
    let dark = bare.clone().filter(|&level| level >= DARK).count();
    match 3 * dark / bare.count() {
        _ if max - min <= 4 * UNCLEAR => Fill::Unclear,
        0 => Fill::MostlyLight,
        1 => Fill::Unclear,
        _ => Fill::MostlyDark,
    }
}
