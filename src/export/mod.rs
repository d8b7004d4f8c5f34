//! Runs as an animated GIF, or a PNG of the last frame, by the viewer's own pixel painter.

mod gif;
mod poster;

pub(crate) use self::gif::write_gif;
pub(crate) use poster::Poster;

use std::io::{self, Write};

use png::{ColorType, Encoder};

pub(crate) fn write_png(out: impl Write, poster: &Poster) -> io::Result<()> {
    let canvas = poster.draw(poster.length);
    let pixels: Vec<u8> =
        canvas.pixels().iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut encoder = Encoder::new(out, canvas.width() as u32, canvas.height() as u32);
    encoder.set_color(ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(&pixels)?)
}
