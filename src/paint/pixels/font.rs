//! Text on a canvas, in DejaVu Sans Mono.

use std::collections::HashMap;
use std::sync::LazyLock;

use ab_glyph::{Font, FontRef};

use super::canvas::{Canvas, Place};
use crate::paint::scheme::Rgb;

static FACES: LazyLock<[FontRef; 2]> = LazyLock::new(|| {
    [dejavu::sans_mono::regular(), dejavu::sans_mono::bold()]
        .map(|bytes| FontRef::try_from_slice(bytes).expect("the font is built in"))
});

/// Which part of a text stands at its place.
#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    Left,
    Middle,
    Right,
}

/// A face at one size. It keeps the glyphs that it has drawn.
pub(crate) struct Pen {
    size: f64,
    face: &'static FontRef<'static>,
    /// Each pixel's place from the left of the baseline, and how much of it is covered.
    glyphs: HashMap<char, Vec<(i16, i16, u8)>>,
}

impl Pen {
    /// A character's width, and a digit's height, as shares of the size.
    pub const ADVANCE: f64 = 0.602;
    const DIGIT: f64 = 0.73;

    pub fn regular(size: f64) -> Self {
        Self { size, face: &FACES[0], glyphs: HashMap::new() }
    }

    pub fn bold(size: f64) -> Self {
        Self { face: &FACES[1], ..Self::regular(size) }
    }

    /// Characters stand on whole pixels, which keeps them sharp.
    pub fn width(&self, text: &str) -> f64 {
        (self.size * Self::ADVANCE).round() * text.chars().count() as f64
    }

    /// The middle of the digits' height is at `y`.
    pub fn write(
        &mut self,
        canvas: &mut Canvas,
        text: &str,
        (x, y): Place,
        anchor: Anchor,
        colour: Rgb,
    ) {
        let before = self.width(text)
            * match anchor {
                Anchor::Left => 0.0,
                Anchor::Middle => 0.5,
                Anchor::Right => 1.0,
            };
        let (left, baseline) = (
            (x - before).round() as i64,
            (y + (self.size * Self::DIGIT).round() / 2.0).round() as i64,
        );
        for (symbol, left) in text.chars().zip((left..).step_by(self.width(" ").max(1.0) as usize))
        {
            let dots = self
                .glyphs
                .entry(symbol)
                .or_insert_with(|| rasterise(self.face, symbol, self.size));
            dots.iter().for_each(|&(x, y, cover)| {
                canvas.blend(left + i64::from(x), baseline + i64::from(y), colour, cover)
            });
        }
    }
}

fn rasterise(face: &FontRef, symbol: char, size: f64) -> Vec<(i16, i16, u8)> {
    // The library's scale is a line's height, and `size` is an em.
    let scale = size as f32 * face.height_unscaled() / face.units_per_em().unwrap_or(2048.0);
    let mut dots = Vec::new();
    if let Some(outline) = face.outline_glyph(face.glyph_id(symbol).with_scale(scale)) {
        let corner = outline.px_bounds().min;
        // The curve makes up for blending without gamma, which thins small text.
        outline.draw(|x, y, cover| {
            dots.push((
                corner.x as i16 + x as i16,
                corner.y as i16 + y as i16,
                (cover.powf(0.8) * 255.0) as u8,
            ))
        });
    }
    dots.retain(|&(.., cover)| cover > 8);
    dots
}
