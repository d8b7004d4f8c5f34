//! Where in a picture the maze is, without its margin, title or signature.

use super::ink::{FAINT, Ink, PAINT};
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
/// The box round a plot is this many times as wide as its line.
const HAIRLINE: i32 = 150;
/// A line of text is at least this many pixels high, and this many of its strokes. The picture has
/// room for at least this many such lines.
const LOWEST_TEXT: u32 = 6;
const STROKES_HIGH: usize = 3;
const LINES_OF_TEXT: u32 = 8;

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
        let all = bounds_where(ink, without_text(ink), |level| level >= FAINT);
        let tests: [Test; 2] = [has_long_stroke, is_mostly_ink];
        let inside_text = tests.into_iter().filter_map(|test| inset(ink, all, test));
        let closed = [all].into_iter().chain(inside_text).find(|&bounds| is_closed(ink, bounds));
        // With no border, a mark may stand beyond the last wall.
        let with_marks =
            || bounds_where(ink, without_text(ink), |level| level >= FAINT || level == PAINT);
        Self { bounds: closed.unwrap_or_else(with_marks), is_closed: closed.is_some() }
    }

    /// The maze inside this frame, if it is only the hairline box that a plot is drawn in.
    pub fn inside_axes(self, ink: &Ink) -> Option<Self> {
        let side = self.bounds.size().width().min(self.bounds.size().height()) as i32;
        let blank = |edge: Edge| {
            let crosses_only_the_box = |inward: &i32| {
                edge.share(ink, *inward) * f64::from(edge.length) <= f64::from(2 * inward + 2)
            };
            (1..=BLUR + side / HAIRLINE).find(crosses_only_the_box)
        };
        let depth = edges(self.bounds)
            .map(blank)
            .into_iter()
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .max()?
            + 1;
        let within = Bounds {
            first: self.bounds.first.offset((depth, depth)),
            last: self.bounds.last.offset((-depth, -depth)),
        };
        let bounds = bounds_where(
            ink,
            Some(within).filter(|_| self.is_closed && side > 4 * depth)?,
            |level| level >= FAINT,
        );
        let is_clear = bounds.first.x > within.first.x
            && bounds.first.y > within.first.y
            && bounds.last.x < within.last.x
            && bounds.last.y < within.last.y;
        (is_clear && is_closed(ink, bounds)).then_some(Self { bounds, is_closed: true })
    }
}

/// The smallest rectangle around the wanted pixels of another, or that one if it has none.
fn bounds_where(ink: &Ink, within: Bounds, is_wanted: impl Fn(u8) -> bool) -> Bounds {
    let Bounds { first, last } = within;
    let spans = (first.y..=last.y).filter_map(|y| {
        let mut row =
            ink.row(y)[first.x as usize..=last.x as usize].iter().zip(first.x..last.x + 1);
        let (_, left) = row.find(|&(&level, _)| is_wanted(level))?;
        let right = row.rfind(|&(&level, _)| is_wanted(level)).map_or(left, |(_, x)| x);
        Some(Bounds { first: Point::new(left, y), last: Point::new(right, y) })
    });
    spans.reduce(Bounds::union).unwrap_or(within)
}

/// The picture without lines of text at its top and bottom. A line of text is a low band of rows
/// between blank ones, whose strokes are much thinner than it is high.
fn without_text(ink: &Ink) -> Bounds {
    let height = ink.size.height();
    let is_blank = |y: &u32| ink.row(*y).iter().all(|&level| level < FAINT && level != PAINT);
    let text_rows = |rows: &mut dyn Iterator<Item = u32>| {
        let (mut rows, mut passed) = (rows.zip(1..).peekable(), 0);
        loop {
            while rows.next_if(|(y, _)| is_blank(y)).is_some() {}
            let band: Vec<_> = rows
                .by_ref()
                .take_while(|(y, _)| !is_blank(y))
                .take((height / LINES_OF_TEXT) as usize + 1)
                .collect();
            let runs = band.iter().flat_map(|&(y, _)| {
                ink.row(y).chunk_by(|one, next| (*one >= FAINT) == (*next >= FAINT))
            });
            let (pixels, strokes) = runs
                .filter(|run| run[0] >= FAINT)
                .fold((0, 0), |(pixels, strokes), run| (pixels + run.len(), strokes + 1));
            let is_low = (LOWEST_TEXT..=height / LINES_OF_TEXT).contains(&(band.len() as u32));
            match band.last() {
                Some(&(_, count)) if is_low && pixels * STROKES_HIGH < strokes * band.len() => {
                    passed = count
                }
                _ => return passed,
            }
        }
    };
    let (above, below) = (text_rows(&mut (0..height)), text_rows(&mut (0..height).rev()));
    let whole = Bounds::of(ink.size);
    if above + below >= height {
        whole
    } else {
        Bounds { first: Point::new(0, above), last: whole.last.offset((0, -(below as i32))) }
    }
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
    // One solid obstacle in a field has four walls too.
    let Bounds { first, last } = bounds;
    let has_floor =
        |y| ink.row(y)[first.x as usize..=last.x as usize].iter().any(|&level| level < FAINT);
    (first.y..=last.y).any(has_floor)
        && edges(bounds).into_iter().all(|edge| {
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
