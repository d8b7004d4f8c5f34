//! kitty's graphics protocol.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use ratatui::layout::Rect;

/// Deletes every picture, and frees its data.
pub const KITTY_DELETE: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";

/// Sending an id again replaces its picture. `q=2` stops the terminal from answering.
pub(super) fn encode(out: &mut Vec<u8>, id: usize, area: Rect, png: &[u8]) -> io::Result<()> {
    let mut keys = format!("a=T,f=100,i={id},p=1,c={},r={},C=1,", area.width, area.height);
    // 3072 bytes make 4096 of base64, the most that one command may carry.
    let mut chunks = png.chunks(3072).peekable();
    while let Some(chunk) = chunks.next() {
        let (keys, more) = (std::mem::take(&mut keys), u8::from(chunks.peek().is_some()));
        write!(out, "\x1b_G{keys}q=2,m={more};{}\x1b\\", BASE64_STANDARD.encode(chunk))?;
    }
    Ok(())
}
