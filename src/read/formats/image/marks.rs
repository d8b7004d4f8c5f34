//! Spots of paint, which may be the ends. Green is the start and red the goal.

use super::colour::{Colours, Hue};
use super::ink::{Ink, PAINT};
use crate::maze::Point;
use crate::read::Bounds;
use crate::read::draft::Draft;
use crate::read::ends::{Custom, Ends};

/// A mark is no wider than this many cells. One that is larger, up to this, is only a likely end.
const SURE_CELLS: f64 = 1.6;
const LIKELY_CELLS: f64 = 4.5;
/// Where a cell is a pixel, a likely end may instead be this share of the maze.
const LIKELY_SHARE: f64 = 0.12;
/// Paint that is over this many times as long as it is wide is part of a route.
const STROKE: u32 = 3;
/// Less than this share of a cell is a speck.
const SPECK: f64 = 0.12;

/// All the paint of one hue.
struct Mark {
    hue: Hue,
    bounds: Bounds,
    pixels: usize,
}

impl Mark {
    fn is_stroke(&self) -> bool {
        let (width, height) = (self.bounds.size().width(), self.bounds.size().height());
        width.max(height) > STROKE * width.min(height)
    }
}

/// Makes ends of the marks. `lines` has the pixels at which columns, and rows, of cells meet.
pub(super) fn place(draft: &mut Draft, ink: &Ink, colours: &Colours, lines: [&[u32]; 2]) {
    let [(left, right), (top, bottom)] = lines.map(|lines| (lines[0], lines[lines.len() - 1]));
    let pitch = f64::from(right - left) / f64::from(draft.grid.size().width());
    // A mark may stand just outside a gap.
    let reach = pitch as u32;
    let near = Bounds {
        first: Point::new(left.saturating_sub(reach), top.saturating_sub(reach)),
        last: Point::new(right + reach, bottom + reach),
    };
    let span = |mark: &Mark| {
        f64::from(mark.bounds.size().width().max(mark.bounds.size().height())) / pitch
    };
    let largest = if pitch > 1.0 {
        LIKELY_CELLS
    } else {
        LIKELY_CELLS.max(LIKELY_SHARE * f64::from(right - left))
    };
    let (mut marks, wide): (Vec<_>, Vec<_>) = find(ink, colours, near)
        .into_iter()
        .partition(|mark| span(mark) <= largest && !mark.is_stroke());
    marks.retain(|mark| span(mark) >= SPECK);
    if !wide.is_empty() {
        draft.notes.push("took strong colours for floor".to_owned());
    }

    let cell = |mark: &Mark| {
        let within = |lines: &[u32], at: u32| {
            lines[1..lines.len() - 1].partition_point(|&line| line <= at) as u32
        };
        Point::new(
            within(lines[0], mark.bounds.centre().x),
            within(lines[1], mark.bounds.centre().y),
        )
    };
    // JPEG gives a mark a fringe of the next hue.
    let is_fringe = |mark: &Mark| {
        marks.iter().any(|other| other.pixels > mark.pixels && cell(other) == cell(mark))
    };
    let gaps = if let Custom::Gaps(gaps) = &draft.custom { &gaps[..] } else { &[] };
    let is_placed = |mark: &Mark| {
        let is_inside = (left..right).contains(&mark.bounds.centre().x)
            && (top..bottom).contains(&mark.bounds.centre().y);
        draft.grid.floor(cell(mark)).is_ok()
            && (is_inside || gaps.len() <= 2 && gaps.contains(&cell(mark)))
    };
    let spots = marks.iter().filter(|mark| !is_fringe(mark) && is_placed(mark));
    let spots: Vec<_> = spots.collect();
    let sure = |hue| {
        spots.iter().find(|mark| mark.hue == hue && span(mark) <= SURE_CELLS).map(|mark| cell(mark))
    };
    if let Some((start, goal)) = sure(Hue::Green).zip(sure(Hue::Red)) {
        draft.marked = Ends::between(start, goal);
        return;
    }
    let mut places: Vec<_> = spots.iter().map(|mark| cell(mark)).collect();
    if !places.iter().all(|place| gaps.len() <= 2 && gaps.contains(place)) {
        places.extend(gaps.iter().filter(|_| spots.len() == 1 && gaps.len() <= 2));
        draft.custom = Custom::Unsure(
            "the picture has marks, but not one small green one and one red",
            places,
        );
    }
}

fn find(ink: &Ink, colours: &Colours, within: Bounds) -> Vec<Mark> {
    let mut marks: Vec<Mark> = Vec::new();
    let pixels = memchr::memchr_iter(PAINT, ink.levels()).map(|index| {
        Point::new(
            (index % ink.size.width() as usize) as u32,
            (index / ink.size.width() as usize) as u32,
        )
    });
    for (hue, pixel) in pixels
        .filter(|&pixel| within.contain(pixel))
        .filter_map(|pixel| Some((colours.hue_at(pixel)?, pixel)))
    {
        let bounds = Bounds { first: pixel, last: pixel };
        match marks.iter_mut().find(|mark| mark.hue == hue) {
            Some(mark) => (mark.bounds, mark.pixels) = (mark.bounds.union(bounds), mark.pixels + 1),
            None => marks.push(Mark { hue, bounds, pixels: 1 }),
        }
    }
    marks.sort_by_key(|mark| mark.hue as u8);
    marks
}
