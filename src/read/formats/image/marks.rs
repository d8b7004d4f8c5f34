//! Spots of paint, which may be the ends. Green is the start and red the goal.

use super::colour::{Colours, Hue};
use super::ink::{Ink, PAINT};
use crate::maze::{Direction, Point};
use crate::read::draft::Draft;
use crate::read::ends::{Custom, Ends};
use crate::read::pixel_grid::PixelGrid;
use crate::read::{Bounds, Unmarked};

/// A mark is no wider than this many cells. One that is larger, up to this, is only a likely end.
pub(super) const A_CELL: f64 = 1.6;
const A_FEW_CELLS: f64 = 4.5;
/// Where a cell is a pixel, a likely end may instead be this share of the maze.
const SHARE_OF_PIXELS: f64 = 0.15;
/// Paint that is over this many times as long as it is wide is part of a route.
const STROKE: u32 = 3;
/// A mark is solid if one pixel in this many has paint all round it. A letter is not.
const PIXELS_PER_SOLID: usize = 3;
/// Less than this share of a cell is a speck.
const SPECK: f64 = 0.12;

/// All the paint of one hue.
#[derive(Clone, Copy)]
struct Mark {
    hue: Hue,
    bounds: Bounds,
    pixels: usize,
}

/// The paint on a maze and just outside it, in the order of [`Hue`].
pub(super) struct Marks(Vec<Mark>);

impl Marks {
    pub fn find(ink: &Ink, colours: &Colours, grid: &PixelGrid) -> Self {
        let (Bounds { first, last }, reach) = (grid.bounds(), grid.pitch()[0] as u32);
        let near = Bounds {
            first: Point::new(first.x.saturating_sub(reach), first.y.saturating_sub(reach)),
            last: Point::new(last.x + reach, last.y + reach),
        };
        let width = ink.size.width() as usize;
        let painted = memchr::memchr_iter(PAINT, ink.levels())
            .map(|index| Point::new((index % width) as u32, (index / width) as u32));
        // JPEG leaves specks of colour, and one far from a mark would stretch it out of shape.
        let is_solid = |pixel: Point| {
            Direction::STRAIGHT.iter().all(|way| ink.at(pixel.offset(way.delta())) == PAINT)
        };
        let (mut all, mut solid) = ([None; Hue::ALL.len()], [None; Hue::ALL.len()]);
        for pixel in painted.filter(|&pixel| near.contain(pixel)) {
            let Some(hue) = colours.hue_at(pixel) else { continue };
            Mark::add(&mut all[hue as usize], hue, pixel);
            if is_solid(pixel) {
                Mark::add(&mut solid[hue as usize], hue, pixel);
            }
        }
        let choose = |(all, solid): (Option<Mark>, Option<Mark>)| {
            let all = all?;
            Some(
                solid
                    .filter(|solid| !ink.is_sharp && solid.pixels * PIXELS_PER_SOLID >= all.pixels)
                    .unwrap_or(all),
            )
        };
        Self(all.into_iter().zip(solid).filter_map(choose).collect())
    }
}

impl Mark {
    fn add(mark: &mut Option<Self>, hue: Hue, pixel: Point) {
        let own = Bounds { first: pixel, last: pixel };
        let (bounds, pixels) = mark.map_or((own, 0), |mark| (mark.bounds.union(own), mark.pixels));
        *mark = Some(Self { hue, bounds, pixels: pixels + 1 });
    }
}

/// Makes ends of a green and a red mark that are no more than `widest` cells wide. Any other marks
/// are likely ends.
pub(super) fn place(draft: &mut Draft, Marks(marks): &Marks, grid: &PixelGrid, widest: f64) {
    let [pitch, _] = grid.pitch();
    let sides = |mark: &Mark| [mark.bounds.size().width(), mark.bounds.size().height()];
    let span = |mark: &Mark| f64::from(sides(mark)[0].max(sides(mark)[1])) / pitch;
    let largest = if pitch > 1.0 {
        A_FEW_CELLS
    } else {
        A_FEW_CELLS.max(SHARE_OF_PIXELS * f64::from(grid.bounds().size().width()))
    };
    let is_spot = |mark: &&Mark| {
        let [width, height] = sides(mark);
        span(mark) <= largest && width.max(height) <= STROKE * width.min(height)
    };
    let (spots, strokes): (Vec<&Mark>, Vec<_>) =
        marks.iter().filter(|mark| span(mark) >= SPECK).partition(is_spot);
    if !strokes.is_empty() {
        draft.notes.push("took strong colours for floor".to_owned());
    }

    let cell = |mark: &Mark| grid.cell_near(mark.bounds.centre());
    let doors = match &draft.custom {
        Custom::Gaps(gaps) if gaps.len() <= 2 => &gaps[..],
        _ => &[],
    };
    // JPEG gives a mark a fringe of the next hue.
    let surrounds = |other: &Mark, mark: &Mark| {
        other.bounds.contain(mark.bounds.centre()) || cell(other) == cell(mark)
    };
    let is_fringe = |mark: &Mark| {
        spots.iter().any(|other| other.pixels > mark.pixels && surrounds(other, mark))
    };
    let is_placed = |mark: &Mark| {
        draft.grid.floor(cell(mark)).is_ok()
            && (grid.bounds().contain(mark.bounds.centre()) || doors.contains(&cell(mark)))
    };
    let spots: Vec<_> = spots.iter().filter(|mark| !is_fringe(mark) && is_placed(mark)).collect();
    let of_hue = |hue| spots.iter().find(|mark| mark.hue == hue);
    let pair = of_hue(Hue::Green).zip(of_hue(Hue::Red));
    let places: Vec<_> = spots.iter().map(|mark| cell(mark)).collect();
    match pair {
        Some((start, goal)) if span(start).max(span(goal)) <= widest => {
            draft.marked = Ends::between(cell(start), cell(goal))
        }
        Some((start, goal)) => {
            draft.custom = Custom::Unsure(Unmarked::WideMarks, vec![cell(start), cell(goal)])
        }
        None if places.iter().all(|place| doors.contains(place)) => {}
        None => {
            draft.custom = Custom::Unsure(
                Unmarked::OtherMarks,
                [&places[..], if places.len() == 1 { doors } else { &[] }].concat(),
            )
        }
    }
}
