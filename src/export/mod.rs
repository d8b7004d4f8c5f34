//! The viewer's own painting as pixels: an animated GIF, or a PNG of the last frame.

mod gif;
mod raster;
mod shot;

pub(crate) use self::gif::write_gif;
pub(crate) use shot::Film;

use std::io::{self, Write};

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

pub(crate) fn write_png(out: impl Write, film: &Film) -> io::Result<()> {
    let mut canvas = film.blank_canvas();
    film.develop(&mut canvas, &film.shoot(film.length), None);
    let pixels: Vec<u8> =
        canvas.pixels.iter().flat_map(|&index| canvas.palette[usize::from(index)]).collect();
    let encoder = PngEncoder::new(out);
    encoder
        .write_image(&pixels, canvas.width as u32, canvas.height as u32, ExtendedColorType::Rgb8)
        .map_err(io::Error::other)
}
