//! Pictures of mazes.
//!
//! A picture becomes `ink`, and the maze's `frame` is found in that. Its edges show the `ruling`
//! that it was drawn on, and if every cell fits that ruling, the picture is read as `cells`. Any
//! other picture is read as `pixels`. Coloured `marks` may be the ends.

mod cells;
mod colour;
mod frame;
mod ink;
mod marks;
mod outline;
mod pixels;
mod polarity;
mod ruling;

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

use crate::maze::Size;
use crate::read::draft::Reading;
use crate::read::{Format, Options, Problem, ReadError};
use crate::words::printable;
use colour::Colours;
use frame::Frame;
use ink::Ink;

/// With this share dark, a deep colour for the walls has been taken as one with a black floor.
const NO_FLOOR: f64 = 0.97;

pub(in crate::read) fn read(bytes: &[u8], options: &Options) -> Reading {
    let Some(picture) = decode(bytes)? else { return Ok(None) };
    let (colours, tones) = Colours::separate(picture);
    let ink = Ink::of(tones).ok_or(Problem::NoDarkPixels)?;
    if ink.dark_share > NO_FLOOR && colours.border.is_some() {
        return Err(Problem::LightWalls.into());
    }
    let frame = Frame::of(&ink);
    let scale = pixels::scale(&ink, frame);
    let in_another_hue = || {
        let ink = Ink::of(colours.with_commonest_hue()?)?;
        let mut draft = cells::read(&ink, Frame::of(&ink), &colours, false)?;
        draft.notes.push("took the commonest colour for the walls".to_owned());
        Some(draft)
    };
    let by_ruling = || cells::read(&ink, frame, &colours, scale.factor > 1).or_else(in_another_hue);
    let ruled = if scale.is_pixel_art { None } else { by_ruling() };
    let draft = ruled.unwrap_or_else(|| pixels::read(&ink, frame, scale, &colours));
    if draft.format == Format::Image && draft.pixels.is_some() && polarity::has_light_walls(&draft)
    {
        return Err(Problem::LightWalls.into());
    }
    draft.without_symbols(options).map(Some)
}

/// The picture, the right way up, if the bytes are one.
fn decode(bytes: &[u8]) -> Result<Option<DynamicImage>, ReadError> {
    let Some(format) = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled) else {
        return Ok(None);
    };
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = Limits::default();
    limits.max_alloc = Some(1 << 31);
    reader.limits(limits);
    let damaged = |error: ImageError| Problem::Undecodable(printable(&error.to_string()));
    let mut decoder = match reader.into_decoder() {
        // A maze in text can begin with the two letters of these formats.
        Err(_) if matches!(format, ImageFormat::Bmp | ImageFormat::Pnm) && !bytes.contains(&0) => {
            return Ok(None);
        }
        decoder => decoder.map_err(damaged)?,
    };
    let (width, height) = decoder.dimensions();
    Size::new(width.into(), height.into())?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    Ok(Some(picture))
}
