//! Telling paint from walls. A strong colour is a route or a mark, unless the border has it.

use image::{DynamicImage, GrayImage, Rgb, RgbImage};
use rayon::prelude::*;

use crate::maze::Point;

/// The tone that stands for paint. No other pixel is given it.
pub(super) const PAINTED: u8 = 254;
/// A colour is strong if its channels differ this much, and the brightest is this bright.
const CHROMA: u8 = 70;
const BRIGHTNESS: u8 = 100;
/// JPEG leaves a thin wall only this much of its colour, and keeps it darker than this.
const THIN_CHROMA: u8 = 30;
const LIGHT: u8 = 180;
/// Walls take at least one pixel in this many.
const PIXELS_PER_WALL: usize = 40;
/// A mark in the walls' hue has at most one of this many of its pixels, judged from so many in all.
const WALLS_PER_MARK: usize = 30;
const SAMPLES: usize = 1 << 16;
/// The border's colour is taken at this many places on each side.
const PROBES: u32 = 32;
/// It is within this many pixels of where the border begins.
const GRID_LINE: usize = 8;

/// In the order in which two marks are likelier the start and the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
    Green,
    Cyan,
    Blue,
    Yellow,
    Magenta,
    Red,
}

impl Hue {
    pub const ALL: [Self; 6] =
        [Self::Green, Self::Cyan, Self::Blue, Self::Yellow, Self::Magenta, Self::Red];

    /// JPEG mixes a wall's colour with that of a green or red mark beside it.
    fn bleeds_into(self, other: Self) -> bool {
        self == other || self == Self::Blue && matches!(other, Self::Cyan | Self::Magenta)
    }

    /// `None` for a colour that is not strong.
    #[inline]
    fn of(pixel: [u8; 3]) -> Option<Self> {
        Self::with_chroma(pixel, CHROMA)
    }

    #[inline]
    fn with_chroma([red, green, blue]: [u8; 3], chroma: u8) -> Option<Self> {
        let (max, min) = (red.max(green).max(blue), red.min(green).min(blue));
        if max - min < chroma || max < BRIGHTNESS {
            return None;
        }
        let between =
            |from: u8, to: u8| 60 * (i32::from(to) - i32::from(from)) / i32::from(max - min);
        let degrees = match max {
            _ if max == red => between(blue, green).rem_euclid(360),
            _ if max == green => 120 + between(red, blue),
            _ => 240 + between(green, red),
        };
        Some(match degrees {
            22..75 => Self::Yellow,
            75..170 => Self::Green,
            170..200 => Self::Cyan,
            200..270 => Self::Blue,
            270..335 => Self::Magenta,
            _ => Self::Red,
        })
    }
}

/// A picture's colours, if it has any.
pub(super) struct Colours {
    pixels: Option<RgbImage>,
    pub border: Option<Hue>,
}

impl Colours {
    /// The colours, and the tones with the border's hue as the walls'.
    pub fn separate(picture: DynamicImage) -> (Self, GrayImage) {
        if !picture.color().has_color() && !picture.color().has_alpha() {
            let mut tones = picture.into_luma8();
            tones.iter_mut().for_each(|tone| *tone = unpainted(*tone));
            return (Self { pixels: None, border: None }, tones);
        }
        let colours = on_white(picture);
        let border = border_hue(&colours);
        let tones = tones(&colours, border);
        (Self { pixels: Some(colours), border }, tones)
    }

    /// The tones with the commonest hue as the walls', for a maze whose border does not have it.
    pub fn with_commonest_hue(&self) -> Option<GrayImage> {
        let colours = self.pixels.as_ref()?;
        let mut counts = [0; Hue::ALL.len()];
        colours
            .pixels()
            .filter_map(|pixel| Hue::of(pixel.0))
            .for_each(|hue| counts[hue as usize] += 1);
        let commonest = Hue::ALL.into_iter().max_by_key(|&hue| counts[hue as usize])?;
        let is_plentiful = counts[commonest as usize] * PIXELS_PER_WALL > colours.pixels().len();
        (is_plentiful && Some(commonest) != self.border).then(|| tones(colours, Some(commonest)))
    }

    pub fn hue_at(&self, pixel: Point) -> Option<Hue> {
        Hue::of(self.pixels.as_ref()?.get_pixel_checked(pixel.x, pixel.y)?.0)
    }
}

/// How light each pixel is. A strong colour other than the walls' has the tone [`PAINTED`].
fn tones(colours: &RgbImage, wall: Option<Hue>) -> GrayImage {
    let too_vivid = wall.map_or(u8::MAX, |wall| usual_chroma(colours, wall).saturating_add(CHROMA));
    let tone = |pixel: [u8; 3]| match (Hue::of(pixel), wall) {
        (Some(_), Some(_)) if chroma(pixel) > too_vivid => PAINTED,
        (Some(hue), _) if !wall.is_some_and(|wall| wall.bleeds_into(hue)) => PAINTED,
        (_, Some(wall))
            if Hue::with_chroma(pixel, THIN_CHROMA).is_none_or(|hue| wall.bleeds_into(hue)) =>
        {
            unpainted(luma(pixel))
        }
        // By its brightest channel, the pale edge of a red mark is as light as the floor.
        _ => unpainted(pixel[0].max(pixel[1]).max(pixel[2])),
    };
    let mut tones = GrayImage::new(colours.width(), colours.height());
    let pixels = tones.par_iter_mut().zip(colours.par_chunks_exact(3)).with_min_len(1 << 18);
    pixels.for_each(|(own, pixel)| *own = tone([pixel[0], pixel[1], pixel[2]]));
    tones
}

/// The chroma that nearly all the pixels of a hue stay within. A red mark on brick goes far past it.
fn usual_chroma(colours: &RgbImage, hue: Hue) -> u8 {
    let samples =
        colours.pixels().step_by((colours.pixels().len() / SAMPLES) | 1).map(|pixel| pixel.0);
    let mut chromas: Vec<_> = samples
        .filter(|&pixel| Hue::with_chroma(pixel, THIN_CHROMA) == Some(hue))
        .map(chroma)
        .collect();
    chromas.sort_unstable();
    chromas.iter().nth_back(chromas.len() / WALLS_PER_MARK).map_or(u8::MAX, |&chroma| chroma)
}

fn chroma([red, green, blue]: [u8; 3]) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

fn unpainted(tone: u8) -> u8 {
    if tone == PAINTED { u8::MAX } else { tone }
}

fn luma(pixel: [u8; 3]) -> u8 {
    let [red, green, blue] = pixel.map(u32::from);
    ((2 * red + 7 * green + blue) / 10) as u8
}

/// What is transparent is floor.
fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|channel| (255 - (255 - channel) * alpha / 255) as u8))
    })
}

/// The hue of most of what is met first from outside, if that has one.
fn border_hue(colours: &RgbImage) -> Option<Hue> {
    let (width, height) = colours.dimensions();
    let first_met = |pixels: &mut dyn Iterator<Item = (u32, u32)>| {
        let is_light = |&pixel: &[u8; 3]| luma(pixel) >= LIGHT && Hue::of(pixel).is_none();
        let pixels = pixels.map(|(x, y)| colours.get_pixel(x, y).0).skip_while(is_light);
        // A tile may have a black line round it.
        let mut wall = pixels.take(GRID_LINE).take_while(|pixel| !is_light(pixel)).peekable();
        wall.peek().is_some().then(|| wall.find_map(|pixel| Hue::with_chroma(pixel, THIN_CHROMA)))
    };
    let probes = (0..PROBES).flat_map(|probe| {
        let [x, y] = [width, height]
            .map(|side| (u64::from(side) * u64::from(probe) / u64::from(PROBES)) as u32);
        let (row, column) = ((0..width).map(move |x| (x, y)), (0..height).map(move |y| (x, y)));
        [
            first_met(&mut row.clone()),
            first_met(&mut row.rev()),
            first_met(&mut column.clone()),
            first_met(&mut column.rev()),
        ]
    });
    let met: Vec<_> = probes.flatten().collect();
    Hue::ALL
        .into_iter()
        .find(|&hue| 2 * met.iter().filter(|&&own| own == Some(hue)).count() > met.len())
}
