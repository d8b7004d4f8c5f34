//! Runs as a PNG or an animated GIF, by the viewer's own pixel painter.

#[cfg(feature = "cli")]
mod gif;
mod poster;

#[cfg(feature = "cli")]
pub(crate) use self::gif::write_gif;
pub(crate) use poster::{Order, Poster};

use std::io::{self, Write};

use png::{ColorType, Encoder};

use crate::paint::Canvas;

pub(crate) fn write_png(out: impl Write, canvas: &Canvas) -> io::Result<()> {
    let pixels: Vec<u8> =
        canvas.pixels().iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut encoder = Encoder::new(out, canvas.width() as u32, canvas.height() as u32);
    encoder.set_color(ColorType::Rgb);
    Ok(encoder.write_header()?.write_image_data(&pixels)?)
}
