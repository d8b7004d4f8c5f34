//! Reading a picture as cells on a ruling, provided that every cell bears the ruling out.

mod axis;
mod blocks;
mod thin;

pub(super) use blocks::doubt_polarity;

use std::ops::Range;

use rayon::prelude::*;

use super::colour::Colours;
use super::frame::Frame;
use super::ink::{DARK, Ink, PAINT};
use super::marks;
use super::ruling::rulings;
use crate::maze::{Direction, Point, Size};
use crate::read::draft::Draft;
use crate::words::count;
use axis::{Axis, Reach, Style};

/// Cells this much wider than high, or higher than wide, are as good as square.
const SQUARE: f64 = 1.15;
/// A picture may have been stretched this much, if it has this many cells each way to show it.
const STRETCHED: f64 = 3.0;
const CELLS_TO_SHOW: usize = 5;
/// Ink within this much of halfway is neither wall nor floor.
const UNCLEAR: u8 = 16;
/// One cell in this many may have a letter or an arrow on its edge.
const CELLS_PER_SMUDGE: usize = 16;
/// So many of those may be unclear.
const MOST_UNCLEAR: usize = 4;
/// A picture that is this dark may have thin, light walls.
const MOSTLY_DARK: f64 = 0.6;

/// What a cell has along its inner edge. What is in its middle, such as a letter, does not count.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fill {
    Light,
    Dark,
    /// Both, and mostly dark or not.
    Smudged(bool),
    /// Both in about equal parts, or a shade between them.
    Unclear,
}

/// A picture, cut into cells.
struct Lattice<'a> {
    ink: &'a Ink,
    columns: &'a Axis,
    rows: &'a Axis,
    size: Size,
    fills: Vec<Fill>,
}

pub(super) fn read(ink: &Ink, frame: Frame, colours: &Colours) -> Option<Draft> {
    read_as(&[Style::Blocks, Style::Thin], ink, frame, colours)
}

/// Light lines on a dark ground, which cannot be corridors between walls so thick.
pub(super) fn read_light_on_dark(ink: &Ink, colours: &Colours) -> Option<Draft> {
    let ink = (ink.dark_share >= MOSTLY_DARK).then(|| ink.inverted())?;
    let mut draft = read_as(&[Style::Thin], &ink, Frame::of(&ink), colours)?;
    draft.notes.push("took the light lines for walls".to_owned());
    Some(draft)
}

fn read_as(
    styles: &[Style],
    ink: &Ink,
    Frame { bounds, is_closed }: Frame,
    colours: &Colours,
) -> Option<Draft> {
    let reach = |first: u32, last: u32, picture: u32| Reach {
        maze: (first.into(), f64::from(last + 1)),
        picture: picture.into(),
        is_closed,
    };
    let reaches = [
        reach(bounds.first.x, bounds.last.x, ink.size.width()),
        reach(bounds.first.y, bounds.last.y, ink.size.height()),
    ];
    let [columns, rows] = rulings(ink, bounds);
    let [columns, rows] = [(columns, reaches[0]), (rows, reaches[1])].map(|(rulings, reach)| {
        rulings.into_iter().flat_map(|ruling| Axis::all(ruling, reach)).collect::<Vec<_>>()
    });
    let pairs = columns.iter().flat_map(|x| rows.iter().map(move |y| (x, y)));
    let mut pairs: Vec<_> = pairs
        .filter(|(x, y)| {
            styles.contains(&x.style) && suit([x, y], [x.subdivides(&columns), y.subdivides(&rows)])
        })
        .collect();
    pairs.sort_by_key(|(x, y)| x.cells.len() * y.cells.len());
    pairs.into_iter().find_map(|(columns, rows)| {
        let lattice = Lattice::of(ink, columns, rows)?;
        let mut draft = match columns.style {
            Style::Blocks => blocks::read(&lattice)?,
            Style::Thin => thin::read(&lattice)?,
        };
        lattice.describe(&mut draft);
        marks::place(&mut draft, ink, colours, [&columns.lines, &rows.lines]);
        blocks::doubt_unclear(&mut draft, &lattice);
        blocks::doubt_polarity(&mut draft);
        Some(draft)
    })
}

/// Whether two axes make cells. One may be finer than its own edges need, to make them square.
fn suit([columns, rows]: [&Axis; 2], subdivide: [bool; 2]) -> bool {
    let stretch = columns.pitch.max(rows.pitch) / columns.pitch.min(rows.pitch);
    let is_shown = columns.cells.len().min(rows.cells.len()) >= CELLS_TO_SHOW;
    columns.style == rows.style
        && match subdivide {
            [true, true] => false,
            [false, false] if is_shown => stretch <= STRETCHED,
            _ => stretch <= SQUARE,
        }
}

impl<'a> Lattice<'a> {
    /// `None` if walls run through the cells.
    fn of(ink: &'a Ink, columns: &'a Axis, rows: &'a Axis) -> Option<Self> {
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
        (lattice.smudges() <= size.area() / CELLS_PER_SMUDGE
            && unclear(&lattice.fills) <= MOST_UNCLEAR)
            .then_some(lattice)
    }

    fn smudges(&self) -> usize {
        self.fills.iter().filter(|fill| matches!(fill, Fill::Smudged(_) | Fill::Unclear)).count()
    }

    /// What is outside the lattice is not dark.
    #[inline]
    fn is_dark(&self, cell: Point) -> bool {
        self.size.cell(cell).is_some_and(|cell| {
            matches!(self.fills[cell.index()], Fill::Dark | Fill::Smudged(true))
        })
    }

    fn is_painted(&self, cell: Point) -> bool {
        let corner = Point::new(
            self.columns.cells[cell.x as usize].start,
            self.rows.cells[cell.y as usize].start,
        );
        self.ink.at(corner) == PAINT
    }

    /// The ink on the left or the upper side of a cell, which may be just past the lattice.
    /// It is the median of the darkest pixel at a few places along it, less any under paint.
    fn seam(&self, cell: Point, side: Direction) -> u8 {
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
        let length = along.end - along.start - 1;
        if length == 0 {
            return darkest(along.start);
        }
        let mut samples =
            [0, 1, 2, 3, 4].map(|quarter| darkest(along.start + length * quarter / 4));
        samples.sort_unstable_by_key(|&level| (level == PAINT, level));
        samples[samples.iter().filter(|&&level| level != PAINT).count().saturating_sub(1) / 2]
    }

    fn describe(&self, draft: &mut Draft) {
        let corner = Point::new(self.columns.lines[0], self.rows.lines[0]);
        draft.notes.push(super::pixels::cells_note(
            self.size,
            [self.columns.pitch, self.rows.pitch],
            corner,
        ));
        if self.smudges() > 0 {
            draft.notes.push(format!("passed over stray ink in {}", count(self.smudges(), "cell")));
        }
        draft.pixel_edges = Some([self.columns, self.rows].map(|axis| axis.lines[1..].to_vec()));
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
        0 => Fill::Smudged(false),
        1 => Fill::Unclear,
        _ => Fill::Smudged(true),
    }
}
