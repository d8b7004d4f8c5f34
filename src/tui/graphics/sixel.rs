//! DEC's sixel format: bands of six rows, each painted once for every colour that it has.
//!
//! Sixel libraries begin by choosing a palette, which takes longer than a frame and is done already.

use std::io::{self, Write};

use crate::paint::{Indexed, Palette};

pub(super) fn encode(out: &mut Vec<u8>, strip: &Indexed, palette: &Palette) -> io::Result<()> {
    // The 1 leaves unpainted pixels alone, such as those of the last band below the strip.
    write!(out, "\x1bP0;1q\"1;1;{};{}", strip.width, strip.height())?;
    let mut is_defined = [false; 256];
    // For each colour, the columns of the band that have it, and in which of their rows.
    let mut columns: [Vec<(u32, u8)>; 256] = std::array::from_fn(|_| Vec::new());
    for (number, band) in strip.pixels.chunks(6 * strip.width).enumerate() {
        let rows: Vec<_> = band.chunks(strip.width).collect();
        for x in 0..strip.width {
            let mut column = [0; 8];
            rows.iter().zip(&mut column).for_each(|(row, colour)| *colour = row[x]);
            let mut left = (1_u8 << rows.len()) - 1;
            while left != 0 {
                let colour = column[left.trailing_zeros() as usize];
                let bits = (0..6)
                    .fold(0, |bits, row| bits | u8::from(column[row] == colour) << row)
                    & left;
                columns[usize::from(colour)].push((x as u32, bits));
                left &= !bits;
            }
        }
        out.extend((number > 0).then_some(b'-'));
        for (colour, columns) in
            columns.iter_mut().enumerate().filter(|(_, columns)| !columns.is_empty())
        {
            if !std::mem::replace(&mut is_defined[colour], true) {
                let [red, green, blue] =
                    palette.colours[colour].map(|channel| (u32::from(channel) * 100 + 127) / 255);
                write!(out, "#{colour};2;{red};{green};{blue}")?;
            }
            out.push(b'#');
            out.extend(itoa::Buffer::new().format(colour).bytes());
            let mut next = 0;
            for run in columns.chunk_by(|one, other| (one.0 + 1, one.1) == *other) {
                repeat(out, 0, (run[0].0 - next) as usize);
                repeat(out, run[0].1, run.len());
                next = run[0].0 + run.len() as u32;
            }
            out.push(b'$');
            columns.clear();
        }
    }
    write!(out, "\x1b\\")
}

#[inline]
fn repeat(out: &mut Vec<u8>, bits: u8, times: usize) {
    if times > 3 {
        out.push(b'!');
        out.extend_from_slice(itoa::Buffer::new().format(times).as_bytes());
    }
    (0..if times > 3 { 1 } else { times }).for_each(|_| out.push(b'?' + bits));
}
