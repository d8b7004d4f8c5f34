//! The `\uXXXX` that JSON writers put in place of blocks and emoji.

use std::borrow::Cow;

const ESCAPE_LENGTH: usize = "\\u2588".len();

/// The text with each such escape as its character, if the text has quotes.
pub(in crate::read) fn unescape(text: Cow<'_, str>) -> Cow<'_, str> {
    if memchr::memmem::find(text.as_bytes(), b"\\u").is_none() || !text.contains(['"', '\'']) {
        return text;
    }
    let (mut plain, mut rest) = (String::new(), &*text);
    while let Some(start) = rest.find("\\u") {
        let (before, from) = rest.split_at(start);
        // An emoji takes two escapes.
        let decoded = |length| {
            let symbol: char =
                serde_json::from_str(&format!("\"{}\"", from.get(..length)?)).ok()?;
            (!symbol.is_control()).then(|| (symbol, &from[length..]))
        };
        let (symbol, after) = decoded(ESCAPE_LENGTH)
            .or_else(|| decoded(2 * ESCAPE_LENGTH))
            .unwrap_or(('\\', &from[1..]));
        plain.push_str(before);
        plain.push(symbol);
        rest = after;
    }
    Cow::Owned(plain + rest)
}
