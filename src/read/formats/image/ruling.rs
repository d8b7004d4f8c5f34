//! The regular lines that a maze was drawn on, found from where its edges are.
//!
//! Along either axis, walls begin at one phase of some pitch and end at another. The pitch is the
//! frequency at which those edges add up, which blur, noise and a fractional scale do not move.

use std::f64::consts::TAU;

use super::ink::Ink;
use crate::read::Bounds;

/// Steps in ink up to this are noise, and so are edges with under this share of the strongest's.
const NOISE: u8 = 24;
const WEAK_EDGE: f64 = 0.03;
/// The pitch is sought among this many edges, and then refined over the rest.
const FIRST_EDGES: usize = 768;
const LEAST_PITCH: f64 = 2.4;
/// A pitch is worth trying if this share of the edges agree on it, and nearly as many as on any.
const LEAST_AGREEMENT: f64 = 0.5;
const NEARLY_BEST: f64 = 0.8;
const MOST_PITCHES: usize = 24;
/// A peak is one over the edges' span wide. The first search takes this many steps to that width,
/// and refining takes each of these in turn, this many to either side.
const SEARCH_STEPS: f64 = 6.0;
const REFINING_STEPS: [f64; 3] = [8.0, 32.0, 256.0];
const NEARBY: i32 = 6;

/// Dark bands that begin at `start` and at every `pitch` from it. All are in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ruling {
    pub pitch: f64,
    pub start: f64,
    pub width: f64,
}

/// Where ink begins or ends, and how much of it does.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub at: f64,
    pub weight: f64,
    is_rise: bool,
}

/// The upright edges from left to right, and the level ones from top to bottom.
pub(super) fn edges(ink: &Ink, bounds: Bounds) -> [Vec<Edge>; 2] {
    let step = |from: &u8, to: &u8| u32::from(to.saturating_sub(*from).saturating_sub(NOISE));
    let (left, right) = (bounds.first.x as usize, bounds.last.x as usize);
    let rows = || (bounds.first.y..=bounds.last.y).map(|y| &ink.row(y)[left..=right]);

    let (mut rises, mut falls) = (vec![0_u32; right - left], vec![0_u32; right - left]);
    for row in rows() {
        let steps = rises.iter_mut().zip(&mut falls).zip(row.iter().zip(&row[1..]));
        for ((rise, fall), (before, after)) in steps {
            (*rise, *fall) =
                (rise.wrapping_add(step(before, after)), fall.wrapping_add(step(after, before)));
        }
    }
    let total = |from: &[u8], to: &[u8]| {
        from.iter().zip(to).fold(0_u32, |sum, (from, to)| sum.wrapping_add(step(from, to)))
    };
    let down =
        rows().zip(rows().skip(1)).map(|(above, below)| (total(above, below), total(below, above)));
    [
        strong_edges(rises.into_iter().zip(falls).collect(), bounds.first.x),
        strong_edges(down.collect(), bounds.first.y),
    ]
}

/// `steps` has the rise and the fall after each pixel from `first` on.
fn strong_edges(mut steps: Vec<(u32, u32)>, first: u32) -> Vec<Edge> {
    // A border is often thicker than other walls or clipped, so its outer side is off the ruling.
    steps.iter_mut().take(1).for_each(|(rise, _)| *rise = 0);
    steps.iter_mut().rev().take(1).for_each(|(_, fall)| *fall = 0);
    let strongest = steps.iter().map(|&(rise, fall)| rise.max(fall)).max().unwrap_or(0);
    let both = |((rise, fall), at): ((u32, u32), u32)| {
        [(rise, true), (fall, false)].map(|(weight, is_rise)| Edge {
            at: at.into(),
            weight: weight.into(),
            is_rise,
        })
    };
    let edges = steps.into_iter().zip(first + 1..).flat_map(both);
    edges.filter(|edge| edge.weight > WEAK_EDGE * f64::from(strongest)).collect()
}

/// What the rising edges add up to at one frequency, and the falling ones, as complex numbers.
#[derive(Clone, Copy, Default)]
struct Sum([(f64, f64); 2]);

impl Sum {
    fn of(edges: &[Edge], frequency: f64) -> Self {
        let mut sum = Self::default();
        edges.iter().for_each(|edge| sum.add(edge, (TAU * frequency * edge.at).sin_cos()));
        sum
    }

    #[inline]
    fn add(&mut self, edge: &Edge, (sin, cos): (f64, f64)) {
        let (imaginary, real) = &mut self.0[usize::from(!edge.is_rise)];
        (*imaginary, *real) = (*imaginary + edge.weight * sin, *real + edge.weight * cos);
    }

    fn strength(self) -> f64 {
        self.0.iter().map(|(imaginary, real)| (imaginary * imaginary + real * real).sqrt()).sum()
    }
}

/// The rulings that these edges may lie on, the coarsest first.
pub(super) fn rulings(edges: &[Edge]) -> Vec<Ruling> {
    let first = &edges[..edges.len().min(FIRST_EDGES)];
    let step = 1.0 / (SEARCH_STEPS * span(first));
    let spectrum = spectrum(first, step);
    let total: f64 = first.iter().map(|edge| edge.weight).sum();
    let is_peak = |around: &[f64]| around[1] > around[0] && around[1] >= around[2];
    let peaks: Vec<_> = (1..)
        .zip(spectrum.windows(3))
        .filter(|(_, around)| is_peak(around))
        .map(|(index, around)| (index, around[1]))
        .collect();
    let best = peaks.iter().map(|&(_, strength)| strength).fold(0.0, f64::max);
    let likely = peaks
        .into_iter()
        .filter(|&(_, strength)| strength >= (NEARLY_BEST * best).max(LEAST_AGREEMENT * total));
    likely.take(MOST_PITCHES).map(|(index, _)| refined(edges, f64::from(index) * step)).collect()
}

fn span(edges: &[Edge]) -> f64 {
    edges.first().zip(edges.last()).map_or(1.0, |(first, last)| (last.at - first.at).max(1.0))
}

/// The strength at every multiple of `step`. Turning each edge a step at a time spares the sines.
fn spectrum(edges: &[Edge], step: f64) -> Vec<f64> {
    const MOST_FREQUENCIES: usize = 1 << 15;
    let mut sums =
        vec![Sum::default(); ((1.0 / LEAST_PITCH / step) as usize + 2).min(MOST_FREQUENCIES)];
    for edge in edges {
        let ((turn_sin, turn_cos), (mut sin, mut cos)) =
            ((TAU * step * edge.at).sin_cos(), (0.0, 1.0));
        for sum in &mut sums {
            sum.add(edge, (sin, cos));
            (sin, cos) = (sin * turn_cos + cos * turn_sin, cos * turn_cos - sin * turn_sin);
        }
    }
    sums.into_iter().map(Sum::strength).collect()
}

/// Narrows a frequency down over more and more of the edges, so that it never slips by a whole cell.
fn refined(edges: &[Edge], mut frequency: f64) -> Ruling {
    let counts = std::iter::successors(Some(FIRST_EDGES), |&count| {
        (count < edges.len()).then_some(2 * count)
    });
    let rounds = counts
        .map(|count| (&edges[..count.min(edges.len())], REFINING_STEPS[0]))
        .chain(REFINING_STEPS[1..].iter().map(|&steps| (edges, steps)));
    for (edges, fineness) in rounds {
        let nearby =
            (-NEARBY..=NEARBY).map(|steps| frequency + f64::from(steps) / (fineness * span(edges)));
        let strengths = nearby
            .filter(|&nearby| nearby > 0.0)
            .map(|nearby| (Sum::of(edges, nearby).strength(), nearby));
        frequency = strengths
            .max_by(|one, other| one.0.total_cmp(&other.0))
            .map_or(frequency, |(_, best)| best);
    }
    let pitch = 1.0 / frequency;
    let [rise, fall] =
        Sum::of(edges, frequency).0.map(|(imaginary, real)| imaginary.atan2(real) / TAU * pitch);
    Ruling { pitch, start: rise, width: (fall - rise).rem_euclid(pitch) }
}
