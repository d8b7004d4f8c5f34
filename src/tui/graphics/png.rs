//! A strip as a PNG with a palette, which is a third of the work of one in full colour.

use std::io;

use png::{ColorType, Compression, Encoder, Filter};

use crate::paint::{Indexed, Palette};

pub(super) fn encode(strip: &Indexed, palette: &Palette) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, strip.width as u32, strip.height() as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(palette.colours.as_flattened());
    encoder.set_compression(Compression::Fastest);
    // Most rows repeat the one above.
    encoder.set_filter(Filter::Up);
    encoder.write_header()?.write_image_data(&strip.pixels)?;
    Ok(bytes)
}
