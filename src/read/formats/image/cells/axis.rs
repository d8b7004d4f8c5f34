//! One direction of a grid of cells, as ranges of pixels.

use std::ops::Range;

use super::super::ruling::Ruling;

/// Walls and corridors count as equally wide if they differ by this share of the pitch, or by
/// this many pixels. Walls may also be wider, up to this share.
const EQUAL_SHARE: f64 = 0.105;
const EQUAL_PIXELS: f64 = 0.6;
const THICKEST: f64 = 0.72;
/// A line between tiles is no wider than this share of one.
const GRID_LINE: f64 = 0.3;
/// Edges stray from the ruling by up to this share of a cell, or this many pixels.
const STRAY_SHARE: f64 = 0.18;
const STRAY_PIXELS: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Blocks,
    Thin,
}

#[derive(Clone)]
pub(super) struct Axis {
    pub style: Style,
    pub pitch: f64,
    pub line_width: f64,
    /// The pixels that are safely inside each cell.
    pub cells: Vec<Range<u32>>,
    /// The pixels around each line between cells, and around the two outer ones.
    pub seams: Vec<Range<u32>>,
    /// The middle of each of those lines.
    pub lines: Vec<u32>,
}

/// How far the maze reaches along an axis, and how far the picture does.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub maze: (f64, f64),
    pub picture: f64,
    pub is_closed: bool,
}

impl Axis {
    /// Each way to cut the axis into cells on this ruling.
    pub fn all(Ruling { pitch, start, width }: Ruling, reach: Reach) -> Vec<Self> {
        let corridor = pitch - width;
        if corridor - width <= (EQUAL_SHARE * pitch).max(EQUAL_PIXELS) && width <= THICKEST * pitch
        {
            let cut =
                |index: f64| start + (index / 2.0).floor() * pitch + index.rem_euclid(2.0) * width;
            let first = start + (width - pitch / 2.0) / 2.0;
            return Vec::from_iter(Self::new(Style::Blocks, pitch / 2.0, (first, 0.0), reach, cut));
        }
        // The line between tiles is the narrower band, whether that is the dark one or the light.
        let line = if width < corridor { (start, width) } else { (start + width, corridor) };
        let styles =
            [(Style::Blocks, line.1 <= GRID_LINE * pitch), (Style::Thin, width < corridor)];
        let styles = styles.into_iter().filter(|&(_, is_possible)| is_possible);
        styles
            .filter_map(|(style, _)| {
                Self::new(style, pitch, line, reach, |index| line.0 + index * pitch)
            })
            .collect()
    }

    /// `line` is where one line begins and how wide all are. `cut` is where each of the others does.
    fn new(
        style: Style,
        pitch: f64,
        (start, width): (f64, f64),
        reach: Reach,
        cut: impl Fn(f64) -> f64,
    ) -> Option<Self> {
        let index = |at: f64| (at - start - width / 2.0) / pitch;
        let is_on_a_line = |at: f64| {
            (index(at) - index(at).round()).abs() * pitch <= STRAY_SHARE * pitch + width / 2.0
        };
        // With no border, floor at the edge looks like margin, unless it fills whole cells.
        let fills_picture = style == Style::Blocks
            && !reach.is_closed
            && is_on_a_line(0.0)
            && is_on_a_line(reach.picture);
        let (low, high) = if fills_picture { (0.0, reach.picture) } else { reach.maze };
        let inward = if style == Style::Thin { width / 2.0 } else { 0.0 };
        let (first, last) =
            (index(low + inward).round() as i64, index(high - inward).round() as i64);
        let starts: Vec<_> = (first..=last).map(|index| cut(index as f64)).collect();

        let stray = (STRAY_SHARE * (pitch - width)).max(STRAY_PIXELS);
        let pixel = |at: f64| at.round().clamp(low, high) as u32;
        let cell = |pair: &[f64]| {
            let (from, to) = ((pair[0] + width).max(low), pair[1].min(high));
            let inside = pixel(from + stray)..pixel(to - stray);
            let middle = ((from + to) / 2.0) as u32;
            (to > from).then_some(if inside.is_empty() { middle..middle + 1 } else { inside })
        };
        let mut seams: Vec<_> = starts
            .iter()
            .map(|&at| pixel(at - 0.8 * stray)..pixel(at + width + 0.8 * stray))
            .collect();
        seams.first_mut()?.start = low as u32;
        seams.last_mut()?.end = high as u32;
        let lines = starts.iter().map(|&at| pixel(at + width / 2.0)).collect();
        let cells: Vec<_> = starts.windows(2).map(cell).collect::<Option<_>>()?;
        (cells.len() >= 2).then_some(Self { style, pitch, line_width: width, cells, seams, lines })
    }

    /// Whether it only cuts the cells of one of `others` into equal parts.
    pub fn subdivides(&self, others: &[Self]) -> bool {
        others.iter().any(|other| {
            let parts = other.pitch / self.pitch;
            other.cells.len() > 2 && parts > 1.5 && (parts - parts.round()).abs() < 0.02
        })
    }

    /// Whether the pitch is a whole number of pixels, as it is in a picture that was not resized.
    pub fn is_whole(&self) -> bool {
        (self.pitch - self.pitch.round()).abs() * (self.cells.len() as f64) < 0.5
    }
}
