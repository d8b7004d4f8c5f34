//! Characters to indexed pixels.

use std::convert::Infallible;

use embedded_graphics::mono_font::MonoTextStyle;
use embedded_graphics::mono_font::iso_8859_1::{FONT_8X13, FONT_8X13_BOLD};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Baseline, Text};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};

/// The width and height of a character, in pixels.
pub(super) const CHARACTER: (usize, usize) = (8, 16);
/// The palette index that leaves a pixel as the last frame had it.
pub(super) const UNCHANGED: u8 = 0;
const PAPER: [u8; 3] = [13, 14, 19];
const INK: [u8; 3] = [226, 230, 238];

/// A character's shape: a byte for each row, with the leftmost pixel in the lowest bit.
#[derive(Clone, Copy)]
struct Shape([u8; CHARACTER.1]);

impl OriginDimensions for Shape {
    fn size(&self) -> Size {
        Size::new(CHARACTER.0 as u32, CHARACTER.1 as u32)
    }
}

impl DrawTarget for Shape {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, _) in pixels
            .into_iter()
            .filter(|Pixel(at, _)| (0..8).contains(&at.x) && (0..16).contains(&at.y))
        {
            self.0[y as usize] |= 1 << x;
        }
        Ok(())
    }
}

impl Shape {
    /// The font has no block or box glyphs, and its letters are unreadable at a finer scale.
    fn of(cell: &Cell, fineness: usize) -> Self {
        let rows = |wanted: std::ops::Range<usize>, bits: u8| {
            Self(std::array::from_fn(|y| if wanted.contains(&y) { bits } else { 0 }))
        };
        let mut shape = match cell.symbol() {
            "█" => rows(0..16, 0xff),
            "▀" => rows(0..8, 0xff),
            "▄" => rows(8..16, 0xff),
            "▌" => rows(0..16, 0x0f),
            "▐" => rows(0..16, 0xf0),
            "│" => rows(0..16, 0x18),
            "_" => rows(14..16, 0xff),
            "─" => rows(7..9, 0xff),
            "━" => rows(6..10, 0xff),
            "●" => rows(3..13, 0xff),
            _ => rows(0..0, 0),
        };
        if shape.0 == [0; 16] && cell.symbol() != " " && fineness == 1 {
            let font =
                if cell.modifier.contains(Modifier::BOLD) { &FONT_8X13_BOLD } else { &FONT_8X13 };
            let text = Text::with_baseline(
                cell.symbol(),
                Point::new(0, 2),
                MonoTextStyle::new(font, BinaryColor::On),
                Baseline::Top,
            );
            let Ok(_) = text.draw(&mut shape);
        }
        if cell.modifier.contains(Modifier::UNDERLINED) {
            shape.0[14..].fill(0xff);
        }
        shape
    }
}

pub(super) struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
    /// It only grows, so an index means the same in every frame. The theme has under 256 colours.
    pub palette: Vec<[u8; 3]>,
}

impl Canvas {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![UNCHANGED; width * height], palette: vec![[0; 3]] }
    }

    fn index(&mut self, colour: Color, default: [u8; 3]) -> u8 {
        let rgb =
            if let Color::Rgb(red, green, blue) = colour { [red, green, blue] } else { default };
        let known =
            self.palette.iter().skip(1).position(|&known| known == rgb).map(|index| index + 1);
        known.unwrap_or_else(|| {
            self.palette.truncate(255);
            self.palette.push(rgb);
            self.palette.len() - 1
        }) as u8
    }

    /// Draws the characters of `buffer` that differ from `previous`, `fineness` times smaller than text.
    pub fn draw(
        &mut self,
        buffer: &Buffer,
        previous: Option<&Buffer>,
        corner: Position,
        fineness: usize,
    ) {
        let (width, height) = (CHARACTER.0 / fineness, CHARACTER.1 / fineness);
        for (index, (at, cell)) in buffer.area.positions().zip(&buffer.content).enumerate() {
            if previous.is_some_and(|previous| previous.content[index] == *cell) {
                continue;
            }
            let (colours, shape) =
                ([self.index(cell.bg, PAPER), self.index(cell.fg, INK)], Shape::of(cell, fineness));
            let (left, top) =
                (usize::from(corner.x + at.x) * width, usize::from(corner.y + at.y) * height);
            for y in 0..height {
                let bits = shape.0[(y + 1) * fineness - 1];
                for (x, pixel) in
                    self.pixels[(top + y) * self.width + left..][..width].iter_mut().enumerate()
                {
                    *pixel = colours[usize::from(bits >> ((x + 1) * fineness - 1) & 1)];
                }
            }
        }
    }
}
