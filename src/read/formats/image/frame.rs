//! Where in a picture the maze is, without its margin, title or signature.

use super::ink::{FAINT, Ink};
use crate::maze::Point;
use crate::read::Bounds;

/// A border has a stroke that is longer than any in a letter: this share of the maze's shorter side.
const LONG_STROKE: f64 = 0.25;
/// No line of text is this much ink, across the whole picture.
const TILED_SHARE: f64 = 0.55;
/// A side is a wall if this share of it is ink, and what is just outside it has under this share.
const WALL_SHARE: f64 = 0.6;
const OUTSIDE_SHARE: f64 = 0.06;
/// The edge of a resized wall fades over this many pixels.
const BLUR: i32 = 3;

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub bounds: Bounds,
    /// Whether it has a wall on all four sides.
    pub is_closed: bool,
}

/// One side of a rectangle: its first pixel, the step along it, and the step inward.
#[derive(Clone, Copy)]
struct Edge {
    from: Point,
    along: (i32, i32),
    inward: (i32, i32),
    length: u32,
    /// How far it is to the opposite side.
    depth: u32,
}

impl Frame {
    pub fn of(ink: &Ink) -> Self {
        let all = ink_bounds(ink);
        let tests: [Test; 2] = [has_long_stroke, is_mostly_ink];
        let inside_text = tests.into_iter().filter_map(|test| inset(ink, all, test));
        let closed = [all].into_iter().chain(inside_text).find(|&bounds| is_closed(ink, bounds));
        Self { bounds: closed.unwrap_or(all), is_closed: closed.is_some() }
    }
}

fn ink_bounds(ink: &Ink) -> Bounds {
    let spans = (0..ink.size.height()).filter_map(|y| {
        let is_ink = |&level: &u8| level >= FAINT;
        let (left, right) =
            (ink.row(y).iter().position(is_ink)?, ink.row(y).iter().rposition(is_ink)?);
        Some(Bounds { first: Point::new(left as u32, y), last: Point::new(right as u32, y) })
    });
    spans.reduce(Bounds::union).unwrap_or(Bounds::of(ink.size))
}

/// The top, bottom, left and right.
fn edges(bounds: Bounds) -> [Edge; 4] {
    let (Bounds { first, last }, width, height) =
        (bounds, bounds.size().width(), bounds.size().height());
    let level = |from, inward| Edge { from, along: (1, 0), inward, length: width, depth: height };
    let upright = |from, inward| Edge { from, along: (0, 1), inward, length: height, depth: width };
    [
        level(first, (0, 1)),
        level(Point::new(first.x, last.y), (0, -1)),
        upright(first, (1, 0)),
        upright(Point::new(last.x, first.y), (-1, 0)),
    ]
}

impl Edge {
    /// Whether each pixel is ink, on the line that is so far inward.
    fn line(self, ink: &Ink, inward: i32) -> impl Iterator<Item = bool> {
        let from = self.from.offset((self.inward.0 * inward, self.inward.1 * inward));
        (0..self.length as i32).map(move |step| {
            ink.at(from.offset((self.along.0 * step, self.along.1 * step))) >= FAINT
        })
    }

    fn share(self, ink: &Ink, inward: i32) -> f64 {
        self.line(ink, inward).filter(|&is_ink| is_ink).count() as f64 / f64::from(self.length)
    }
}

fn is_closed(ink: &Ink, bounds: Bounds) -> bool {
    edges(bounds).into_iter().all(|edge| {
        // A small picture has no blur, and its second line is already the maze.
        let blur = BLUR.min(edge.depth as i32 / 32 + 1);
        (0..blur).any(|inward| edge.share(ink, inward) >= WALL_SHARE)
            && edge.share(ink, -blur) < OUTSIDE_SHARE
    })
}

/// Whether the line that is so far inward from an edge is a border, and not part of some text.
type Test = fn(&Ink, Edge, i32) -> bool;

fn has_long_stroke(ink: &Ink, edge: Edge, inward: i32) -> bool {
    let long = (LONG_STROKE * f64::from(edge.length.min(edge.depth))) as u32;
    let mut runs = edge.line(ink, inward).scan(0, |run, is_ink| {
        *run = if is_ink { *run + 1 } else { 0 };
        Some(*run)
    });
    runs.any(|run| run > long)
}

/// A border of tiles is broken by the lines between them.
fn is_mostly_ink(ink: &Ink, edge: Edge, inward: i32) -> bool {
    edge.share(ink, inward) >= TILED_SHARE
}

/// The rectangle of the first lines from each side that pass the test.
fn inset(ink: &Ink, all: Bounds, test: Test) -> Option<Bounds> {
    let depth = |edge: Edge| (0..edge.depth as i32 / 2).find(|&inward| test(ink, edge, inward));
    let [top, bottom, left, right] = edges(all);
    let (top, bottom, left, right) = (depth(top)?, depth(bottom)?, depth(left)?, depth(right)?);
    Some(Bounds { first: all.first.offset((left, top)), last: all.last.offset((-right, -bottom)) })
}
