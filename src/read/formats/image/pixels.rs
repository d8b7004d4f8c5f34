//! Reading a picture a pixel a cell, or a square of them if it was scaled up by a whole factor.

use rayon::prelude::*;

use super::colour::Colours;
use super::frame::Frame;
use super::ink::{DARK, Ink, TRACE};
use super::marks::{self, Marks};
use super::outline::Outline;
use crate::maze::{Grid, Point, Tile};
use crate::read::doubt::{Concern, Doubt};
use crate::read::draft::Draft;
use crate::read::ends::{Custom, touching};
use crate::read::pixel_grid::PixelGrid;
use crate::read::{Bounds, Format, Problem, Unmarked};

/// In pixel art, at least one run of dark in this many is one cell long, and so is one of light.
const RUNS_PER_SINGLE: usize = 25;
/// That is judged from this many rows.
const ROWS_SAMPLED: u32 = 256;
/// An outline with this share of wall is a border, and what is outside it is no part of the maze.
const BORDER_SHARE: f64 = 0.85;
/// A curved border has bumps and notches of up to this share of its width, which are no gaps.
const NOTCH: u32 = 60;

#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// Every edge is at a multiple of this many pixels.
    pub factor: u32,
    /// Whether both walls and corridors are as thin as that, so that no ruling need be sought.
    pub is_pixel_art: bool,
}

/// The border of a maze in pixels.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Rectangle,
    Curved,
    Borderless,
}

/// Without a border, the maze reaches the edge of the picture.
fn extent(ink: &Ink, frame: Frame) -> Bounds {
    if frame.is_closed { frame.bounds } else { Bounds::of(ink.size) }
}

pub(super) fn scale(ink: &Ink, frame: Frame) -> Scale {
    fn common_factor(one: u32, other: u32) -> u32 {
        if other == 0 { one } else { common_factor(other, one % other) }
    }
    let Bounds { first, last } = extent(ink, frame);
    let row = |y| &ink.row(y)[first.x as usize..=last.x as usize];
    let runs = |y| row(y).chunk_by(|one, next| (*one >= DARK) == (*next >= DARK));
    let size = extent(ink, frame).size();
    let mut factor = if ink.is_sharp { common_factor(size.width(), size.height()) } else { 1 };
    for y in first.y..=last.y {
        if factor == 1 {
            break;
        }
        let is_new = y == first.y
            || row(y).iter().zip(row(y - 1)).any(|(one, other)| (*one >= DARK) != (*other >= DARK));
        if is_new {
            factor = runs(y)
                .map(|run| run.len() as u32)
                .chain([y - first.y])
                .fold(factor, common_factor);
        }
    }

    let (mut all, mut single) = ([0; 2], [0; 2]);
    for run in
        (first.y..=last.y).step_by((size.height() / ROWS_SAMPLED) as usize | 1).flat_map(runs)
    {
        all[usize::from(run[0] >= DARK)] += 1;
        single[usize::from(run[0] >= DARK)] += usize::from(run.len() == factor as usize);
    }
    let is_pixel_art =
        ink.is_sharp && (0..2).all(|shade| single[shade] * RUNS_PER_SINGLE >= all[shade].max(1));
    Scale { factor, is_pixel_art }
}

pub(super) fn read(ink: &Ink, frame: Frame, scale: Scale, colours: &Colours) -> Draft {
    let Scale { factor, is_pixel_art } = scale;
    if factor > 1 {
        return squares(ink, extent(ink, frame), factor, colours);
    }
    let pixels = PixelGrid::of_squares(Bounds::of(ink.size), 1);
    let marks = Marks::find(ink, colours, &pixels);
    let reading = |threshold| {
        let (mut draft, shape) = single_pixels(ink, frame, is_pixel_art, threshold);
        // In a square maze whose grid could not be read, a route through pixels is not what is meant.
        let is_round = shape == Shape::Curved && !is_pixel_art;
        marks::place(
            &mut draft,
            &marks,
            &pixels,
            if is_round { f64::INFINITY } else { marks::A_CELL },
        );
        draft
    };
    let mut draft = reading(DARK);
    let mut others = Vec::from_iter(ink.has_flat_grey.then_some((TRACE, Concern::OtherRoute)));
    if !ink.is_sharp {
        others.extend([(TRACE, Concern::FarOff), (u8::MAX - TRACE, Concern::OnlyRoute)]);
    }
    let doubt = |&(threshold, concern)| Doubt {
        other: reading(threshold),
        concern,
        error: Problem::FaintWalls.into(),
    };
    draft.doubts.extend(others.iter().map(doubt));
    draft
}

fn tile(level: u8, threshold: u8) -> Tile {
    if level >= threshold { Tile::WALL } else { Tile::FLOOR }
}

fn squares(ink: &Ink, bounds: Bounds, factor: u32, colours: &Colours) -> Draft {
    let pixels = PixelGrid::of_squares(bounds, factor);
    let size = pixels.size();
    let corner =
        |cell: Point| Point::new(pixels.columns[cell.x as usize], pixels.rows[cell.y as usize]);
    let grid =
        Grid::of_tiles(size, size.points().map(|cell| tile(ink.at(corner(cell)), DARK)).collect());
    let gaps = Custom::block_gaps(&grid);
    let mut draft = Draft { notes: vec![pixels.note()], ..Draft::new(Format::Image, grid, gaps) };
    marks::place(&mut draft, &Marks::find(ink, colours, &pixels), &pixels, marks::A_CELL);
    Draft { pixels: Some(pixels), ..draft }
}

/// The whole picture, so that X,Y are its own pixels. A margin round a border is walled up.
fn single_pixels(ink: &Ink, frame: Frame, is_pixel_art: bool, threshold: u8) -> (Draft, Shape) {
    let size = ink.size;
    let levels = ink.levels().par_iter().with_min_len(1 << 20);
    let mut tiles: Vec<_> = levels.map(|&level| tile(level, threshold)).collect();
    let outline = Outline::of(&tiles, size, frame);
    let is_open = |pixel: Point| size.cell(pixel).is_none_or(|cell| tiles[cell.index()].is_floor());
    let notch = if frame.is_closed || is_pixel_art {
        0
    } else {
        (frame.bounds.size().width() / NOTCH) as i32
    };
    let is_gap = |pixel: &Point| {
        (-notch..=notch)
            .all(|step| is_open(pixel.offset((step, 0))) && is_open(pixel.offset((0, step))))
    };
    let rim = outline.rim();
    let gaps: Vec<_> = rim.iter().copied().filter(is_gap).collect();
    let is_ringed = || {
        gaps.len() as f64 <= (1.0 - BORDER_SHARE) * rim.len() as f64
            && outline.pixels().filter(|&pixel| is_open(pixel)).nth(rim.len()).is_some()
    };
    let shape = if frame.is_closed {
        Shape::Rectangle
    } else if is_ringed() {
        Shape::Curved
    } else {
        Shape::Borderless
    };
    let has_border = shape != Shape::Borderless;

    let mut notes =
        Vec::from_iter((!is_pixel_art).then(|| "read the picture a pixel a cell".to_owned()));
    if has_border && outline.wall_up_outside(&mut tiles) {
        notes.push("took the margin for wall, so that no route goes round the outside".to_owned());
    }
    let grid = Grid::of_tiles(size, tiles);
    let custom =
        match (has_border, is_pixel_art || ink.is_sharp && gaps.len() <= 2 && frame.is_closed) {
            (true, true) => Custom::Gaps(gaps),
            (false, true) => Custom::block_gaps(&grid),
            (true, false) => {
                Custom::Unsure(Unmarked::NoGrid, doors(&gaps, &grid, frame.bounds.centre()))
            }
            (false, false) => Custom::Unsure(Unmarked::NoGrid, Vec::new()),
        };
    (Draft { notes, ..Draft::new(Format::Image, grid, custom) }, shape)
}

/// The middles of the two doors in a border, or of its only door and of the maze.
fn doors(gaps: &[Point], grid: &Grid, centre: Point) -> Vec<Point> {
    let mut doors: Vec<_> = touching(gaps).iter().map(|door| door[door.len() / 2]).collect();
    doors.extend((doors.len() == 1 && grid.floor(centre).is_ok()).then_some(centre));
    if doors.len() == 2 { doors } else { Vec::new() }
}
