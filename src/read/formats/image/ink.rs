//! How much like a wall each pixel is, whatever the picture's own shades of wall and floor.

use std::ops::Range;

use image::GrayImage;
use rayon::prelude::*;

use super::colour::PAINTED;
use crate::maze::{Point, Size};

/// Floor is 0 and a wall is 255. Paint is floor too, but can be told from it.
pub(super) const PAINT: u8 = 1;
/// This much is more than the noise of JPEG.
pub(super) const TRACE: u8 = 48;
/// A thin wall keeps this much when the picture is shrunk.
pub(super) const FAINT: u8 = 96;
/// This much is more wall than floor.
pub(super) const DARK: u8 = 128;

/// Wall and floor differ by at least this many of 255 tones.
const LEAST_CONTRAST: usize = 32;
/// Smoothing and compression leave more tones than this.
const FLAT_TONES: usize = 16;

pub(super) struct Ink {
    pub size: Size,
    levels: Vec<u8>,
    /// Whether hardly any pixel is between wall and floor, as in a picture that was never resized.
    pub is_sharp: bool,
    /// Whether a tone between wall and floor was drawn on purpose, and not by smoothing.
    pub has_flat_grey: bool,
    /// The share of the pixels that are dark.
    pub dark_share: f64,
}

impl Ink {
    /// `None` if the picture is all one tone.
    pub fn of(tones: GrayImage) -> Option<Self> {
        let size = Size::unchecked(tones.width(), tones.height());
        let histogram = histogram(&tones);
        let [wall, floor] = main_tones(histogram)?;
        let level: [u8; 256] = std::array::from_fn(|tone| match tone as u8 {
            PAINTED => PAINT,
            _ => match (floor.saturating_sub(tone) * 255 / (floor - wall)).min(255) as u8 {
                PAINT => 0,
                level => level,
            },
        });
        let pixels = |levels: Range<u8>| {
            (0..256)
                .filter(|&tone| levels.contains(&level[tone]))
                .map(|tone| histogram[tone])
                .sum::<usize>()
        };
        let (light, between) = (pixels(0..DARK), pixels(64..192));
        let dark = size.area() - light;
        let mut levels = tones.into_raw();
        levels
            .par_chunks_mut(1 << 20)
            .for_each(|chunk| chunk.iter_mut().for_each(|own| *own = level[usize::from(*own)]));
        Some(Self {
            size,
            levels,
            is_sharp: 100 * between <= dark,
            has_flat_grey: pixels(TRACE..DARK) > 0
                && histogram.iter().filter(|&&count| count > 0).count() <= FLAT_TONES,
            dark_share: dark as f64 / size.area() as f64,
        })
    }

    /// Light for dark, with paint as it was.
    pub fn inverted(&self) -> Self {
        let levels =
            self.levels.iter().map(|&level| if level == PAINT { PAINT } else { !level & !PAINT });
        Self { levels: levels.collect(), dark_share: 1.0 - self.dark_share, ..*self }
    }

    pub fn row(&self, y: u32) -> &[u8] {
        &self.levels[y as usize * self.size.width() as usize..][..self.size.width() as usize]
    }

    /// Floor, outside the picture.
    #[inline]
    pub fn at(&self, pixel: Point) -> u8 {
        self.size.cell(pixel).map_or(0, |cell| self.levels[cell.index()])
    }

    pub fn levels(&self) -> &[u8] {
        &self.levels
    }
}

fn histogram(tones: &[u8]) -> [usize; 256] {
    // Four counts of each tone keep a run of one tone from waiting on a single counter.
    let count = |chunk: &[u8]| {
        let mut counts = [[0_u32; 256]; 4];
        for (index, &tone) in chunk.iter().enumerate() {
            counts[index % 4][usize::from(tone)] += 1;
        }
        std::array::from_fn(|tone| counts.iter().map(|counts| counts[tone] as usize).sum())
    };
    let add = |one: [usize; 256], other: [usize; 256]| {
        std::array::from_fn(|tone| one[tone] + other[tone])
    };
    tones.par_chunks(1 << 20).map(count).reduce(|| [0; 256], add)
}

/// The tones of wall and floor: the medians of the two classes that Otsu's method finds.
fn main_tones(mut histogram: [usize; 256]) -> Option<[usize; 2]> {
    // Paint shows the floor's tone only where it is most of the floor.
    let painted = std::mem::take(&mut histogram[usize::from(PAINTED)]);
    if painted > histogram[128..].iter().sum() {
        histogram[255] += painted;
    }
    let weigh = |tones: Range<usize>| tones.map(|tone| histogram[tone] as f64).sum::<f64>();
    let mean = |tones: Range<usize>| {
        tones.clone().map(|tone| (tone * histogram[tone]) as f64).sum::<f64>() / weigh(tones)
    };
    let spread = |&split: &usize| {
        (weigh(0..split) * weigh(split..256) * (mean(split..256) - mean(0..split)).powi(2)) as u128
    };
    let split = (1..256).max_by_key(spread)?;
    let median = |tones: Range<usize>| {
        tones.clone().find(|&tone| 2.0 * weigh(tones.start..tone + 1) > weigh(tones.clone()))
    };
    let (wall, floor) = (median(0..split)?, median(split..256)?);
    (floor - wall >= LEAST_CONTRAST).then_some([wall, floor])
}
