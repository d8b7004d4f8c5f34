//! Getting bytes, and turning them into text.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Encoding, UTF_8};

use super::ReadError;

const MAX_INPUT: u64 = 1 << 30;

/// Reads to the end, or fails at the limit. `length` is the size, if that is known.
pub(crate) fn read_limited(source: impl Read, length: u64) -> io::Result<Vec<u8>> {
    let too_long = || io::Error::other("the input is past the limit of 1 GiB; use a smaller file");
    if length > MAX_INPUT {
        return Err(too_long());
    }
    let mut bytes = Vec::with_capacity(length as usize + 1);
    let read = source.take(MAX_INPUT + 1).read_to_end(&mut bytes)?;
    if read as u64 > MAX_INPUT { Err(too_long()) } else { Ok(bytes) }
}

/// A byte-order mark wins over `encoding`, which wins over UTF-8.
pub(crate) fn decode<'a>(
    bytes: &'a [u8],
    encoding: Option<&'static Encoding>,
) -> Result<Cow<'a, str>, ReadError> {
    let (text, used, malformed) = encoding.unwrap_or(UTF_8).decode(bytes);
    let first_bad =
        if malformed { text.find('\u{fffd}') } else { memchr::memchr(0, text.as_bytes()) };
    let Some(offset) = first_bad else { return Ok(text) };
    let message = format!(
        "this is not {} text or a PNG, JPEG, GIF or BMP image; if it is text, name its --encoding, \
         such as shift_jis, windows-1252 or utf-16le",
        used.name()
    );
    let line = 1 + text[..offset].matches('\n').count();
    Err(ReadError::on_line(line, message))
}
