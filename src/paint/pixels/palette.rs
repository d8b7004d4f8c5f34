//! Pixels as indexes into 256 colours, which every protocol and GIF can carry in a byte each.

use std::ops::Range;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::Canvas;
use crate::paint::look::{Look, OPEN, Role};
use crate::paint::scheme::{Rgb, mix};
use crate::paint::{Ink, Theme};

/// A theme's colours, and the blends between them that smooth edges and text make.
pub(crate) struct Palette {
    /// The first is never used, so that it can mean "transparent".
    pub colours: Vec<Rgb>,
    /// The index for each colour of six bits a channel, or 0 until it is first met.
    nearest: Vec<AtomicU8>,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Indexed {
    pub width: usize,
    pub pixels: Vec<u8>,
}

impl Palette {
    pub fn of(theme: &Theme) -> Self {
        let mut palette = Self {
            colours: vec![[0; 3]],
            nearest: (0..1 << 18).map(|_| AtomicU8::new(0)).collect(),
        };
        let plain = || {
            Look::all()
                .filter(|look| look.open == OPEN && (look.weight == 1 || look.role == Role::Floor))
        };
        let blends = |from: Rgb, to: Rgb, parts: u8| {
            (1..parts).map(move |part| mix(from, to, f64::from(part) / f64::from(parts)))
        };
        let inks = Ink::ALL.map(|ink| theme.rgb_of(ink));
        // Each kind is added only where no colour so far is within its distance.
        palette.add(
            1,
            [theme.paper, theme.rgb_on(Role::Wall), theme.rgb_on(Role::Route)]
                .into_iter()
                .chain(inks),
        );
        palette.add(
            1,
            plain()
                .filter(|look| look.role.shades() == 1 || look.role == Role::Visited)
                .map(|look| theme.rgb(look)),
        );
        palette.add(12, plain().map(|look| theme.rgb(look)));
        palette.add(5, plain().map(|look| mix(theme.rgb(look), theme.rgb(Role::Wall), 0.12)));
        palette.add(10, blends(theme.rgb(Role::Route), theme.rgb_on(Role::Route), 8));
        palette.add(
            16,
            [Role::Detour, Role::Named]
                .into_iter()
                .flat_map(|role| blends(theme.rgb(role), theme.rgb_on(role), 5)),
        );
        palette.add(10, inks[..2].iter().flat_map(|&ink| blends(theme.paper, ink, 8)));
        let visited = || {
            Look::all().filter(|look| {
                matches!(
                    look.role,
                    Role::Floor | Role::Visited | Role::VisitedFar | Role::Abandoned
                )
            })
        };
        palette.add(16, visited().filter(|look| look.weight == 1).map(|look| theme.rgb(look)));
        palette.add(16, visited().filter(|look| look.open == OPEN).map(|look| theme.rgb(look)));
        for distance in [36, 24, 16] {
            palette.add(
                distance,
                plain().flat_map(|look| blends(theme.rgb(look), theme.rgb_on(look), 6)),
            );
            palette.add(distance, inks.iter().flat_map(|&ink| blends(theme.paper, ink, 4)));
        }
        palette
    }

    /// The part of `canvas` in these columns and rows.
    pub fn index(&self, canvas: &Canvas, columns: Range<usize>, rows: Range<usize>) -> Indexed {
        let (width, mut above) = (columns.len(), &[][..]);
        let mut pixels = Vec::with_capacity(width * rows.len());
        for row in canvas
            .pixels()
            .chunks(canvas.width())
            .take(rows.end)
            .skip(rows.start)
            .map(|row| &row[columns.clone()])
        {
            if std::mem::replace(&mut above, row) == row {
                pixels.extend_from_within(pixels.len() - width..);
            } else {
                pixels.extend(row.iter().map(|&pixel| self.nearest(pixel)));
            }
        }
        Indexed { width, pixels }
    }

    fn add(&mut self, min_distance: u32, colours: impl Iterator<Item = Rgb>) {
        for colour in colours {
            if self.colours.len() < 256
                && self.colours[1..]
                    .iter()
                    .all(|&own| distance(own, colour) >= 3 * min_distance.pow(2))
            {
                let bin = self.nearest[bin(colour)].get_mut();
                *bin = if *bin == 0 { self.colours.len() as u8 } else { *bin };
                self.colours.push(colour);
            }
        }
    }

    #[inline]
    fn nearest(&self, [red, green, blue, _]: [u8; 4]) -> u8 {
        match self.nearest[bin([red, green, blue])].load(Relaxed) {
            0 => self.search([red, green, blue]),
            index => index,
        }
    }

    #[cold]
    fn search(&self, colour: Rgb) -> u8 {
        let middle = colour.map(|channel| channel & !3 | 2);
        let index = (1..self.colours.len())
            .min_by_key(|&index| distance(self.colours[index], middle))
            .unwrap_or(1);
        self.nearest[bin(colour)].store(index as u8, Relaxed);
        index as u8
    }
}

impl Indexed {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }
}

#[inline]
fn bin([red, green, blue]: Rgb) -> usize {
    usize::from(red >> 2) << 12 | usize::from(green >> 2) << 6 | usize::from(blue >> 2)
}

/// Squared, and weighted as the eye weighs the channels.
fn distance(one: Rgb, other: Rgb) -> u32 {
    [3, 4, 2]
        .into_iter()
        .zip(one.into_iter().zip(other))
        .map(|(weight, (one, other))| weight * u32::from(one.abs_diff(other)).pow(2))
        .sum()
}
