//! iTerm2's inline images.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::Rect;

pub(super) fn encode(
    out: &mut Vec<u8>,
    Rect { width, height, .. }: Rect,
    png: &[u8],
) -> io::Result<()> {
    let keys = format!(
        "inline=1;size={};width={width};height={height};preserveAspectRatio=0;doNotMoveCursor=1",
        png.len()
    );
    write!(out, "\x1b]1337;File={keys}:{}\x07", BASE64_STANDARD.encode(png))
}
