//! Brackets, quotes and comments, which are alike in most languages.

const LONG_QUOTES: [&str; 3] = ["\"\"\"", "'''", "`"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A bracket, and where what it holds begins.
    Open(usize),
    /// A bracket, and where what it holds ends.
    Close(usize),
    /// What is between quotes on one line.
    Text(&'a str),
    /// What is between quotes that may span lines.
    LongText(&'a str),
    Glue(Glue),
}

/// Anything else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Glue {
    Comma,
    LineEnd,
    /// `=` or `:`, which ends one value and names another.
    Assign,
    Plus,
    Times,
    Digit,
    Word,
}

pub(super) struct Tokens<'a> {
    text: &'a str,
    at: usize,
    /// Where the last `*/` is. A comment that opens after it is none, and need not be searched.
    last_comment_end: usize,
}

impl<'a> Tokens<'a> {
    pub fn of(text: &'a str) -> Self {
        let last_comment_end = memchr::memmem::rfind(text.as_bytes(), b"*/").unwrap_or(0);
        Self { text, at: 0, last_comment_end }
    }

    /// The token that begins here, if it is not blank or a comment, and its length.
    fn first(&self) -> (Option<Token<'a>>, usize) {
        let (at, rest) = (self.at, &self.text.as_bytes()[self.at..]);
        let glue = |glue| (Some(Token::Glue(glue)), 1);
        match rest {
            [b'"' | b'\'' | b'`', ..] => {
                self.string().map_or((None, 1), |(token, length)| (Some(token), length))
            }
            // Java prints a list of characters with no quotes, and # may be one of them.
            [b'#', b',' | b']', ..] => glue(Glue::Word),
            [b'#', ..] | [b'/', b'/', ..] => {
                (None, memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()))
            }
            [b'/', b'*', after @ ..] if at < self.last_comment_end => {
                (None, memchr::memmem::find(after, b"*/").map_or(2, |end| end + 4))
            }
            [b'[' | b'{' | b'(', ..] => (Some(Token::Open(at + 1)), 1),
            [b']' | b'}' | b')', ..] => (Some(Token::Close(at)), 1),
            [b'\\', b'"' | b'\'', ..] => (None, 2),
            [b' ' | b'\t' | b';' | b'\\', ..] => (None, 1),
            [b'=' | b':', ..] => glue(Glue::Assign),
            [b',', ..] => glue(Glue::Comma),
            [b'\n' | b'\r', ..] => glue(Glue::LineEnd),
            [b'+', ..] => glue(Glue::Plus),
            [b'*', ..] => glue(Glue::Times),
            [b'0'..=b'9', ..] => glue(Glue::Digit),
            _ => glue(Glue::Word),
        }
    }

    fn string(&self) -> Option<(Token<'a>, usize)> {
        let (before, rest) = self.text.split_at(self.at);
        let ends_its_line = rest[1..].trim_start_matches('\\').starts_with(['\n', '\r']);
        let long = LONG_QUOTES.into_iter().find(|quote| rest.starts_with(quote));
        if let Some(quote) = long.or((ends_its_line && rest.starts_with('"')).then_some("\"")) {
            let (inside, _) = rest[quote.len()..].split_once(quote)?;
            return Some((Token::LongText(inside), inside.len() + 2 * quote.len()));
        }
        // An apostrophe in a word opens nothing, but one after a prefix such as r or b does.
        if before.chars().rev().take_while(|letter| letter.is_alphabetic()).nth(1).is_some() {
            return None;
        }
        let (mut end, bytes) = (1, rest.as_bytes());
        loop {
            match *bytes.get(end)? {
                b'\n' | b'\r' => return None,
                b'\\' => end += 2,
                byte if byte == bytes[0] => return Some((Token::Text(&rest[1..end]), end + 1)),
                _ => end += 1,
            }
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        while self.at < self.text.len() {
            let (token, length) = self.first();
            self.at += length;
            if token.is_some() {
                return token;
            }
        }
        None
    }
}
