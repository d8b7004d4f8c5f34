//! Sampling a run into the frames of a GIF. Each frame holds only what changed.

use std::io::{self, Write};
use std::time::Duration;

use gif::{Encoder, Frame, Repeat};
use rayon::prelude::*;

use super::Film;
use super::raster::{Canvas, UNCHANGED};

/// Delays in a GIF are in hundredths of a second.
const SHORTEST_DELAY: u64 = 5;
const FINAL_PAUSE: u16 = 250;
/// Frames that are drawn and compressed in parallel before any is written.
const BATCH: usize = 16;

/// `progress` is told how many frames are written, and of how many.
pub(crate) fn write_gif(
    out: impl Write,
    film: &Film,
    duration: Duration,
    mut progress: impl FnMut(u64, u64),
) -> io::Result<()> {
    let hundredths = duration.as_millis() as u64 / 10;
    let intervals = u64::from(film.length).min((hundredths / SHORTEST_DELAY).max(1));
    let share = |frame: u64, whole: u64| (frame * whole).checked_div(intervals).unwrap_or(0);
    let delay = |frame: u64| {
        (share(frame + 1, hundredths) - share(frame, hundredths))
            .clamp(SHORTEST_DELAY, u16::MAX.into()) as u16
    };

    let mut canvas = film.blank_canvas();
    let mut encoder = Encoder::new(out, canvas.width as u16, canvas.height as u16, &[])
        .map_err(io::Error::other)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    let mut previous = None;
    for numbers in (0..=intervals).collect::<Vec<_>>().chunks(BATCH) {
        let shots: Vec<_> = numbers
            .par_iter()
            .map(|&number| film.shoot(share(number, film.length.into()) as u32))
            .collect();
        let mut frames = Vec::new();
        for (shot, &number) in shots.into_iter().zip(numbers) {
            canvas.pixels.fill(UNCHANGED);
            film.develop(&mut canvas, &shot, previous.as_ref());
            frames.push(Frame {
                delay: if number == intervals { FINAL_PAUSE } else { delay(number) },
                ..changed_part(&canvas)
            });
            previous = Some(shot);
        }
        frames.par_iter_mut().for_each(Frame::make_lzw_pre_encoded);
        for (frame, number) in frames.iter().zip(numbers) {
            encoder.write_lzw_pre_encoded_frame(frame).map_err(io::Error::other)?;
            progress(number + 1, intervals + 1);
        }
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}

/// The rows from the first that changed to the last.
fn changed_part(canvas: &Canvas) -> Frame<'static> {
    let rows = || canvas.pixels.chunks_exact(canvas.width);
    let has_change =
        |row: &[u8]| row.iter().fold(UNCHANGED, |any, &pixel| any | pixel) != UNCHANGED;
    let (top, bottom) =
        (rows().position(has_change).unwrap_or(0), rows().rposition(has_change).unwrap_or(0));
    Frame {
        top: top as u16,
        width: canvas.width as u16,
        height: (bottom + 1 - top) as u16,
        transparent: Some(UNCHANGED),
        palette: Some(canvas.palette.concat()),
        buffer: canvas.pixels[top * canvas.width..(bottom + 1) * canvas.width].to_vec().into(),
        ..Frame::default()
    }
}
