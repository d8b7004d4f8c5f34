//! Pictures in the terminal. Each is cut into strips, and only the strips that have changed are sent.

mod png;
mod sixel;

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::layout::Rect;

use crate::paint::{Canvas, Indexed, Palette, Theme};

/// xterm forgets its oldest picture when it has more than sixteen.
const MAX_STRIPS: usize = 12;
/// Deletes every picture, and frees its data.
pub(super) const KITTY_DELETE: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";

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
    /// With the paper of the theme that it was made for, which tells that theme from any other.
    palette: Option<(crate::paint::Rgb, Palette)>,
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
                        kitty(out, number + 1, area, &png::encode(&strip, palette)?)?
                    }
                    Protocol::Iterm2 => iterm2(out, area, &png::encode(&strip, palette)?)?,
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

/// Sending an id again replaces its picture. `q=2` stops the terminal from answering.
fn kitty(out: &mut Vec<u8>, id: usize, area: Rect, png: &[u8]) -> io::Result<()> {
    let mut keys = format!("a=T,f=100,i={id},p=1,c={},r={},C=1,", area.width, area.height);
    // 3072 bytes make 4096 of base64, the most that one command may carry.
    let mut chunks = png.chunks(3072).peekable();
    while let Some(chunk) = chunks.next() {
        let (keys, more) = (std::mem::take(&mut keys), u8::from(chunks.peek().is_some()));
        write!(out, "\x1b_G{keys}q=2,m={more};{}\x1b\\", BASE64_STANDARD.encode(chunk))?;
    }
    Ok(())
}

fn iterm2(out: &mut Vec<u8>, Rect { width, height, .. }: Rect, png: &[u8]) -> io::Result<()> {
    let keys = format!(
        "inline=1;size={};width={width};height={height};preserveAspectRatio=0;doNotMoveCursor=1",
        png.len()
    );
    write!(out, "\x1b]1337;File={keys}:{}\x07", BASE64_STANDARD.encode(png))
}
