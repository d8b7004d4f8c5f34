//! Sampling a run into the frames of a GIF. Each frame holds only what changed.

use std::io::{self, Write};
use std::time::Duration;

use gif::{Encoder, Frame, Repeat};
use rayon::prelude::*;

use super::Poster;
use crate::paint::{Canvas, Indexed, Palette};

/// Delays in a GIF are in hundredths of a second.
const SHORTEST_DELAY: u64 = 5;
const FINAL_PAUSE: u16 = 250;
/// Frames that are drawn and compressed in parallel before any is written.
const BATCH: usize = 8;
/// The index that leaves a pixel as the last frame had it.
const UNCHANGED: u8 = 0;

/// `draw` gives the frame for each step up to `steps`. `progress` is told how many frames are written, and of how many.
pub(crate) fn write_gif(
    out: impl Write,
    poster: &Poster,
    (steps, draw): (u32, impl Fn(u32) -> Canvas + Sync),
    duration: Duration,
    mut progress: impl FnMut(u64, u64),
) -> io::Result<()> {
    let hundredths = duration.as_millis() as u64 / 10;
    let intervals = u64::from(steps).min((hundredths / SHORTEST_DELAY).max(1));
    let share = |frame: u64, whole: u64| (frame * whole).checked_div(intervals).unwrap_or(0);
    let delay = |frame: u64| {
        (share(frame + 1, hundredths) - share(frame, hundredths))
            .clamp(SHORTEST_DELAY, u16::MAX.into()) as u16
    };

    let (palette, (width, height)) = (Palette::of(&poster.theme), poster.size);
    let mut encoder =
        Encoder::new(out, width as u16, height as u16, palette.colours.as_flattened())
            .map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    let mut shown = vec![UNCHANGED; (width * height) as usize];
    for numbers in (0..=intervals).collect::<Vec<_>>().chunks(BATCH) {
        let picture = |&number: &u64| {
            let canvas = draw(share(number, steps.into()) as u32);
            palette.index(&canvas, 0..canvas.width(), 0..canvas.height())
        };
        let pictures: Vec<_> = numbers.par_iter().map(picture).collect();
        let mut frames: Vec<_> = (pictures.into_iter().zip(numbers))
            .map(|(picture, &number)| Frame {
                delay: if number == intervals { FINAL_PAUSE } else { delay(number) },
                ..change(picture, &mut shown)
            })
            .collect();
        frames.par_iter_mut().for_each(Frame::make_lzw_pre_encoded);
        for (frame, number) in frames.iter().zip(numbers) {
            encoder.write_lzw_pre_encoded_frame(frame).map_err(io::Error::other)?;
            progress(number + 1, intervals + 1);
        }
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

/// The rows from the first that differs from `shown` to the last. `shown` becomes the picture.
fn change(Indexed { width, mut pixels }: Indexed, shown: &mut [u8]) -> Frame<'static> {
    let rows = || pixels.chunks_exact(width).zip(shown.chunks_exact(width));
    let top = rows().position(|(new, old)| new != old).unwrap_or(0);
    let bottom = rows().rposition(|(new, old)| new != old).unwrap_or(0) + 1;
    let part = top * width..bottom * width;
    for (new, old) in pixels[part.clone()].iter_mut().zip(&mut shown[part.clone()]) {
        (*new, *old) = (if new == old { UNCHANGED } else { *new }, *new);
    }
    let (top, width, height) = (top as u16, width as u16, (bottom - top) as u16);
    Frame {
        top,
        width,
        height,
        transparent: Some(UNCHANGED),
        buffer: pixels[part].to_vec().into(),
        ..Frame::default()
    }
}
