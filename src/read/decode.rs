//! Getting bytes, and turning them into text.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Encoding, IBM866, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::unwrap::place;
use super::{Problem, ReadError, Setting};

const MAX_INPUT: u64 = 1 << 30;
/// What a refusal may advise. IBM866 has the blocks and boxes of DOS's code page 437.
const ADVISED: [&Encoding; 5] = [UTF_16LE, UTF_16BE, SHIFT_JIS, IBM866, WINDOWS_1252];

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
    let guesses = ADVISED.map(|encoding| vec![Setting::Encoding(encoding)]);
    Err(Problem::NotText(used.name()).on_line(place(&text, &text[offset..]).0).guessing(guesses))
}

/// The encoding with a name that web browsers know, or a Windows code page such as `cp932`.
pub(crate) fn encoding_named(name: &str) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(name.as_bytes()).or_else(|| {
        let number = name.to_ascii_lowercase().strip_prefix("cp")?.parse().ok()?;
        codepage::to_encoding_no_replacement(number)
    })
}
