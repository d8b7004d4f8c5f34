//! Opaque pixels to draw on. Whatever falls outside them is clipped.

use std::ops::Range;

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use crate::paint::scheme::Rgb;

/// Pixels across, and down.
pub(crate) type Area = (Range<i64>, Range<i64>);
pub(crate) type Place = (f64, f64);

pub(crate) struct Canvas(Pixmap);

impl Canvas {
    pub fn new(width: u32, height: u32) -> Self {
        Self(Pixmap::new(width.max(1), height.max(1)).expect("a screen is not that large"))
    }

    pub fn width(&self) -> usize {
        self.0.width() as usize
    }

    pub fn height(&self) -> usize {
        self.0.height() as usize
    }

    pub fn bounds(&self) -> Area {
        (0..self.width() as i64, 0..self.height() as i64)
    }

    /// Red, green, blue and 255, in reading order.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.0.data().as_chunks().0
    }

    #[inline]
    fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        self.0.data_mut().as_chunks_mut().0
    }

    #[inline]
    pub fn fill(&mut self, across: Range<i64>, down: Range<i64>, colour: Rgb) {
        let (width, across) = (self.width(), clip(across, self.width()));
        for y in clip(down, self.height()) {
            self.pixels_mut()[y * width..][across.clone()].fill(opaque(colour));
        }
    }

    /// Fills what is in `outer` and not in `inner`.
    pub fn fill_around(&mut self, outer: &Area, inner: &Area, colour: Rgb) {
        self.fill(outer.0.clone(), outer.1.start..inner.1.start, colour);
        self.fill(outer.0.clone(), inner.1.end..outer.1.end, colour);
        self.fill(outer.0.start..inner.0.start, outer.1.clone(), colour);
        self.fill(inner.0.end..outer.0.end, outer.1.clone(), colour);
    }

    /// A row of squares from `left`, one for each item.
    #[inline]
    pub fn fill_squares<T: Copy>(
        &mut self,
        left: i64,
        down: Range<i64>,
        side: i64,
        items: &[T],
        colour: impl Fn(T) -> Rgb,
    ) {
        let (width, down) = (self.width(), clip(down, self.height()));
        let across = clip(left..left + side * items.len() as i64, width);
        let Some(first) = down.clone().next().filter(|_| !across.is_empty()).map(|y| y * width)
        else {
            return;
        };
        let row = &mut self.pixels_mut()[first..][..width];
        if side == 1 {
            let items = &items[(across.start as i64 - left) as usize..];
            row[across.clone()]
                .iter_mut()
                .zip(items)
                .for_each(|(pixel, &item)| *pixel = opaque(colour(item)));
        } else {
            for (&item, x) in items.iter().zip((left..).step_by(side as usize)) {
                row[clip(x..x + side, width)].fill(opaque(colour(item)));
            }
        }
        for y in down.skip(1) {
            self.pixels_mut()
                .copy_within(first + across.start..first + across.end, y * width + across.start);
        }
    }

    /// Lays `colour` over one pixel, as far as `cover` out of 255.
    #[inline]
    pub fn blend(&mut self, x: i64, y: i64, colour: Rgb, cover: u8) {
        let (width, (across, down)) = (self.width(), self.bounds());
        if cover > 0 && across.contains(&x) && down.contains(&y) {
            let (pixel, cover) =
                (&mut self.pixels_mut()[y as usize * width + x as usize], u32::from(cover));
            for (under, over) in pixel.iter_mut().zip(colour) {
                *under = ((u32::from(*under) * (255 - cover) + u32::from(over) * cover + 127) / 255)
                    as u8;
            }
        }
    }

    /// Smooth lines through points, with round ends and corners.
    pub fn stroke<L: AsRef<[Place]>>(
        &mut self,
        lines: impl IntoIterator<Item = L>,
        width: f64,
        colour: Rgb,
    ) {
        let stroke = Stroke {
            width: width as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        path(lines).inspect(|path| {
            self.0.stroke_path(path, &paint(colour), &stroke, Transform::identity(), None)
        });
    }

    pub fn triangles(&mut self, triangles: impl IntoIterator<Item = [Place; 3]>, colour: Rgb) {
        if let Some(path) = path(triangles) {
            self.0.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        }
    }

    pub fn disc(&mut self, (x, y): Place, radius: f64, colour: Rgb) {
        if let Some(circle) = PathBuilder::from_circle(x as f32, y as f32, radius as f32) {
            self.0.fill_path(
                &circle,
                &paint(colour),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }

    /// Copies another canvas, which must fit, with its corner here.
    pub fn paste(&mut self, left: usize, top: usize, other: &Self) {
        let width = self.width();
        for (row, y) in other.pixels().chunks(other.width()).zip(top..) {
            self.pixels_mut()[y * width + left..][..row.len()].copy_from_slice(row);
        }
    }
}

#[inline]
fn opaque([red, green, blue]: Rgb) -> [u8; 4] {
    [red, green, blue, 255]
}

#[inline]
fn clip(range: Range<i64>, limit: usize) -> Range<usize> {
    let start = range.start.clamp(0, limit as i64);
    start as usize..range.end.clamp(start, limit as i64) as usize
}

fn paint([red, green, blue]: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

fn path<L: AsRef<[Place]>>(lines: impl IntoIterator<Item = L>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for line in lines {
        let mut points = line.as_ref().iter().map(|&(x, y)| (x as f32, y as f32));
        points.next().inspect(|&(x, y)| path.move_to(x, y));
        points.for_each(|(x, y)| path.line_to(x, y));
    }
    path.finish()
}
