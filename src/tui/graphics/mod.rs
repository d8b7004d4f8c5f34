//! Pictures in the terminal. Each is cut into strips, and only the strips that have changed are sent.

mod iterm2;
mod kitty;
mod png;
mod sixel;

use std::io::{self};

use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::layout::Rect;

use crate::paint::{Canvas, Indexed, Palette, Rgb, Theme};
pub(super) use kitty::KITTY_DELETE;

/// xterm forgets its oldest picture when it has more than sixteen.
const MAX_STRIPS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protocol {
    Kitty,
    Sixel,
    Iterm2,
}

/// The pictures of one frame.
pub(super) struct Pictures<'a> {
    pub protocol: Protocol,
    pub theme: &'a Theme,
    pub canvases: Vec<(Rect, Canvas)>,
    /// Where text stands in front of them.
    pub covered: Rect,
    /// The largest that the terminal takes, in pixels.
    pub max: (u32, u32),
}

/// What the terminal is showing.
#[derive(Default)]
pub(super) struct Gallery {
    strips: Vec<(Rect, Option<Indexed>)>,
    /// With the paper that it was made for. A theme's other colours follow from that.
    palette: Option<(Rgb, Palette)>,
    protocol: Option<Protocol>,
}

impl Gallery {
    /// Whether the pictures on screen are in the wrong places for these, so that it must be cleared.
    pub fn is_outdated(&self, pictures: Option<&Pictures>) -> bool {
        let places = pictures.into_iter().flat_map(Pictures::strips).map(|(area, _)| area);
        !places.eq(self.strips.iter().map(|&(area, _)| area))
            || pictures.is_some_and(|pictures| {
                self.palette.as_ref().is_none_or(|(paper, _)| *paper != pictures.theme.paper)
            })
    }

    /// Forgets them. Gives what removes any that clearing the screen would leave.
    pub fn clear(&mut self) -> &'static str {
        self.strips.clear();
        if self.protocol.take() == Some(Protocol::Kitty) { KITTY_DELETE } else { "" }
    }

    pub fn show(&mut self, out: &mut Vec<u8>, pictures: &Pictures) -> io::Result<()> {
        self.protocol = Some(pictures.protocol);
        self.palette.take_if(|(paper, _)| *paper != pictures.theme.paper);
        let (_, palette) =
            self.palette.get_or_insert_with(|| (pictures.theme.paper, Palette::of(pictures.theme)));
        for (number, (area, (whole, canvas))) in pictures.strips().into_iter().enumerate() {
            let (across, down) = (
                canvas.width() / usize::from(whole.width),
                canvas.height() / usize::from(whole.height),
            );
            let pixels = |first: u16, end: u16, corner: u16, each: usize| {
                usize::from(first - corner) * each..usize::from(end - corner) * each
            };
            let strip = palette.index(
                canvas,
                pixels(area.x, area.right(), whole.x, across),
                pixels(area.y, area.bottom(), whole.y, down),
            );
            self.strips.resize(self.strips.len().max(number + 1), (area, None));
            if self.strips[number].1.as_ref() != Some(&strip) {
                queue!(out, MoveTo(area.x, area.y))?;
                match pictures.protocol {
                    Protocol::Kitty => {
                        kitty::encode(out, number + 1, area, &png::encode(&strip, palette)?)?
                    }
                    Protocol::Iterm2 => iterm2::encode(out, area, &png::encode(&strip, palette)?)?,
                    Protocol::Sixel => sixel::encode(out, &strip, palette)?,
                }
                self.strips[number].1 = Some(strip);
            }
        }
        Ok(())
    }
}

impl Pictures<'_> {
    /// Each strip's place, and the picture that it is cut from. None is under the text in front.
    fn strips(&self) -> Vec<(Rect, &(Rect, Canvas))> {
        let mut strips = Vec::new();
        for picture @ (whole, canvas) in self.canvases.iter().filter(|(whole, _)| !whole.is_empty())
        {
            let fitting = |max: u32, pixels: usize, characters: u16| {
                (u64::from(max) * u64::from(characters) / pixels as u64).clamp(1, characters.into())
                    as u16
            };
            let (width, max_height) = (
                fitting(self.max.0, canvas.width(), whole.width),
                fitting(self.max.1, canvas.height(), whole.height),
            );
            let count = MAX_STRIPS / self.canvases.len() / usize::from(whole.width.div_ceil(width));
            let height = whole
                .height
                .div_ceil(if self.covered.is_empty() { count.max(1) as u16 } else { 1 })
                .min(max_height);
            for part in around(*whole, self.covered) {
                let corners = (part.y..part.bottom()).step_by(height.into()).flat_map(|y| {
                    (part.x..part.right()).step_by(width.into()).map(move |x| (x, y))
                });
                strips
                    .extend(corners.map(|(x, y)| {
                        (Rect::new(x, y, width, height).intersection(part), picture)
                    }));
            }
        }
        strips
    }
}

/// The parts of `whole` above, below, left and right of `hole`.
fn around(whole: Rect, hole: Rect) -> [Rect; 4] {
    let hole =
        if whole.intersects(hole) { whole.intersection(hole) } else { Rect { height: 0, ..whole } };
    [
        Rect { height: hole.y - whole.y, ..whole },
        Rect { y: hole.bottom(), height: whole.bottom() - hole.bottom(), ..whole },
        Rect { x: whole.x, width: hole.x - whole.x, ..hole },
        Rect { x: hole.right(), width: whole.right() - hole.right(), ..hole },
    ]
}
