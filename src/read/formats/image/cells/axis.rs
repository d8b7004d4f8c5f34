//! One direction of a grid of cells, as ranges of pixels, and how well the picture shows it.

use std::ops::Range;

use super::super::ruling::{Edge, Ruling};

/// Walls and corridors count as equally wide if they differ by this share of the pitch, or by
/// this many pixels. Walls may also be wider, up to this share.
const EQUAL_SHARE: f64 = 0.105;
const EQUAL_PIXELS: f64 = 0.6;
const THICKEST: f64 = 0.72;
/// A line between tiles is no wider than this share of one.
const GRID_LINE: f64 = 0.3;
/// An edge drawn by hand strays from the ruling by up to this share of a cell, or this many pixels.
const STRAY_SHARE: f64 = 0.18;
const STRAY_PIXELS: f64 = 0.7;
/// A line is looked for over this share of that distance, so that it and a cell share no pixel.
const SEAM_REACH: f64 = 0.8;
/// Edges on this many lines, which are this share of them all, are no chance.
const MANY_LINES: usize = 5;
const MOST_LINES: f64 = 0.75;
/// Fewer are no chance only if this share of the edges is within this many pixels of a line, and
/// most lines have one or the lines are this many pixels apart.
const ALL_EDGES: f64 = 0.95;
const BLUR_PIXELS: f64 = 1.6;
const LARGE_PITCH: f64 = 12.0;
/// Two pitches are in a whole ratio if they miss one by less than this.
const WHOLE_RATIO: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Blocks,
    Thin,
}

/// Why an axis is to be believed. A few large shapes fit some ruling or other by chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Evidence {
    None,
    /// Its edges are few, but each is right on a line.
    Exact,
    /// Nearly every one of many lines has an edge.
    Dense,
}

pub(super) struct Axis {
    pub style: Style,
    pub evidence: Evidence,
    pub pitch: f64,
    pub line_width: f64,
    /// The pixels that are safely inside each cell.
    pub cells: Vec<Range<u32>>,
    /// The pixels around each line between cells, and around the two outer ones.
    pub seams: Vec<Range<u32>>,
    /// The middle of each of those lines.
    pub lines: Vec<u32>,
}

/// What is known of an axis before it is ruled.
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    pub low: f64,
    pub high: f64,
    pub edges: &'a [Edge],
}

/// Lines of one width. Every other one may be early or late, where walls are wider than corridors.
#[derive(Clone, Copy)]
struct Lines {
    start: f64,
    pitch: f64,
    width: f64,
    odd_shift: f64,
}

impl Lines {
    fn start_of(self, index: i64) -> f64 {
        self.start + index as f64 * self.pitch + (index & 1) as f64 * self.odd_shift
    }

    /// The line whose middle is nearest.
    fn nearest(self, at: f64) -> i64 {
        ((at - self.start - (self.width + self.odd_shift) / 2.0) / self.pitch).round() as i64
    }

    /// How far a place is from the nearest line.
    fn miss(self, at: f64) -> f64 {
        let start = self.start_of(self.nearest(at));
        (start - at).max(at - start - self.width).max(0.0)
    }
}

impl Axis {
    /// Each way to cut the axis into cells on this ruling.
    pub fn all(Ruling { pitch, start, width }: Ruling, span: Span) -> Vec<Self> {
        let corridor = pitch - width;
        if corridor - width <= (EQUAL_SHARE * pitch).max(EQUAL_PIXELS) && width <= THICKEST * pitch
        {
            let halves =
                Lines { start, pitch: pitch / 2.0, width: 0.0, odd_shift: width - pitch / 2.0 };
            return Vec::from_iter(Self::new(Style::Blocks, halves, span));
        }
        // The line between tiles is the narrower band, whether that is the dark one or the light.
        let (start, narrower) =
            if width < corridor { (start, width) } else { (start + width, corridor) };
        let lines = Lines { start, pitch, width: narrower, odd_shift: 0.0 };
        let styles =
            [(Style::Blocks, narrower <= GRID_LINE * pitch), (Style::Thin, width < corridor)];
        let possible = styles.into_iter().filter(|&(_, is_possible)| is_possible);
        possible.filter_map(|(style, _)| Self::new(style, lines, span)).collect()
    }

    fn new(style: Style, ruled: Lines, span: Span) -> Option<Self> {
        let (Lines { pitch, width, .. }, Span { low, high, .. }) = (ruled, span);
        let inward = if style == Style::Thin { width / 2.0 } else { 0.0 };
        let indices = ruled.nearest(low + inward)..=ruled.nearest(high - inward);
        let starts: Vec<_> = indices.clone().map(|index| ruled.start_of(index)).collect();

        let stray = (STRAY_SHARE * (pitch - width)).max(STRAY_PIXELS);
        let pixel = |at: f64| at.round().clamp(low, high) as u32;
        let cell = |pair: &[f64]| {
            let (from, to) = ((pair[0] + width).max(low), pair[1].min(high));
            let (inside, middle) =
                (pixel(from + stray)..pixel(to - stray), from.midpoint(to) as u32);
            (to > from).then_some(if inside.is_empty() { middle..middle + 1 } else { inside })
        };
        let cells: Vec<_> = starts.windows(2).map(cell).collect::<Option<_>>()?;
        let seam =
            |&at: &f64| pixel(at - SEAM_REACH * stray)..pixel(at + width + SEAM_REACH * stray);
        let mut seams: Vec<_> = starts.iter().map(seam).collect();
        seams.first_mut()?.start = low as u32;
        seams.last_mut()?.end = high as u32;
        let lines = starts.iter().map(|&at| pixel(at + width / 2.0)).collect();

        let mut hit: Vec<_> = span
            .edges
            .iter()
            .filter(|edge| ruled.miss(edge.at) <= stray)
            .map(|edge| ruled.nearest(edge.at))
            .collect();
        hit.dedup();
        let inner =
            hit.iter().filter(|&index| index > indices.start() && index < indices.end()).count();
        let weight = |within: f64| {
            span.edges
                .iter()
                .filter(|edge| ruled.miss(edge.at) <= within)
                .map(|edge| edge.weight)
                .sum::<f64>()
        };
        let has_most = inner as f64 >= MOST_LINES * cells.len().checked_sub(1)? as f64;
        let is_exact = (has_most || pitch >= LARGE_PITCH)
            && weight(BLUR_PIXELS) >= ALL_EDGES * weight(f64::INFINITY);
        let evidence = match style {
            _ if has_most && inner >= MANY_LINES => Evidence::Dense,
            Style::Blocks if is_exact && (has_most || width <= BLUR_PIXELS) => Evidence::Exact,
            Style::Thin if has_most && is_exact => Evidence::Exact,
            _ => Evidence::None,
        };
        (cells.len() >= 2).then_some(Self {
            style,
            evidence,
            pitch,
            line_width: width,
            cells,
            seams,
            lines,
        })
    }

    /// Whether it only cuts the cells of one of `others` into equal parts.
    pub fn subdivides(&self, others: &[Self]) -> bool {
        others.iter().any(|other| {
            let parts = other.pitch / self.pitch;
            other.evidence >= self.evidence.max(Evidence::Exact)
                && parts.round() > 1.0
                && (parts - parts.round()).abs() < WHOLE_RATIO
        })
    }

    /// Whether the pitch is a whole number of pixels, as it is in a picture that was not resized.
    pub fn is_whole(&self) -> bool {
        (self.pitch - self.pitch.round()).abs() * (self.cells.len() as f64) < 0.5
    }

    /// Whether its cells end where the span does, with no part of one left over.
    pub fn fills(&self, span: Span) -> bool {
        let offset =
            |at: f64| ((at - f64::from(self.lines[1])) / self.pitch + 0.5).rem_euclid(1.0) - 0.5;
        let is_on_a_line =
            |&at: &f64| offset(at).abs() * self.pitch <= BLUR_PIXELS + self.line_width;
        [span.low, span.high].iter().all(is_on_a_line)
    }
}
