//! Lines of words above and below a maze.

use super::{Doubtful, TextBlock, is_blank};
use crate::read::conventions::{END_WORDS, SEPARATORS, WALLS, fold, is_heading, is_marker};
use crate::read::{Numbers, Options};

/// A line that might be a caption, and the lines on either side. `inner` is nearer the maze.
#[derive(Clone, Copy)]
struct Line<'a> {
    outer: Option<&'a str>,
    text: &'a str,
    inner: Option<&'a str>,
}

/// A line is a caption if any of these holds.
const RULES: [fn(Line) -> bool; 4] = [has_words, is_label_set_apart, is_a_rule, is_a_spacer];

/// Only so much of a line, and of a word, is looked at.
const ENOUGH: usize = 200;

/// It has a word that a row of a maze would not spell.
fn has_words(line: Line) -> bool {
    // The bits of each cell's walls can spell "cafe".
    if line.text.trim().bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return false;
    }
    let words = line.text.split(|symbol: char| !symbol.is_alphabetic());
    words.take(ENOUGH).any(|word| {
        let letters = word.matches(char::is_alphabetic).take(ENOUGH).map(fold);
        let mut letters: Vec<_> = letters.filter(|letter| !WALLS.has(letter)).collect();
        letters.sort_unstable();
        letters.dedup();
        let unmarked = letters.iter().filter(|letter| !is_marker(letter)).count();
        let names_an_end = END_WORDS.iter().any(|names| names.has(word));
        unmarked >= 2
            || letters.len() >= 3 + usize::from(!word.contains(char::is_lowercase))
            || names_an_end
    })
}

/// It is a short name such as "Q1" or "Ex. 2", with an empty line between it and the maze.
fn is_label_set_apart(line: Line) -> bool {
    let is_label = |symbol: char| symbol.is_alphanumeric() || " .:#-".contains(symbol);
    line.inner.is_some_and(str::is_empty)
        && line.text.contains(char::is_numeric)
        && line.text.trim_start().starts_with(char::is_alphabetic)
        && line.text.matches(char::is_alphabetic).any(|letter| !is_marker(letter))
        && line.text.len() <= 8
        && line.text.chars().all(is_label)
}

/// It is a row of `=` or `-`, as under a Markdown title, that does not go on into the maze.
fn is_a_rule(line: Line) -> bool {
    let is_all = |stroke: char| {
        line.text.trim().chars().all(|symbol| symbol == stroke)
            && line.inner.is_some_and(|inner| !inner.contains([stroke, '|', '+']))
    };
    let is_placed = line.outer.is_some_and(is_words)
        || line.text.len() >= 3 && line.inner.is_some_and(|inner| !is_blank(inner));
    is_placed && ['=', '-'].into_iter().any(is_all)
}

/// It is a spreadsheet's empty row, next to a title.
fn is_a_spacer(line: Line) -> bool {
    line.outer.is_some_and(is_words) && line.text.trim_matches([',', ';']).is_empty()
}

/// A spreadsheet's row in which one formula failed, say. The error should point at that value.
fn is_row_with_a_word(line: Line) -> bool {
    let values = || line.text.split(SEPARATORS).take(ENOUGH).filter(|value| !is_blank(value));
    line.inner.is_some_and(|inner| shape(inner) == shape(line.text))
        && values().filter(|value| value.trim().parse::<f64>().is_ok()).count()
            > 3 * values().filter(|value| is_words(value)).count()
        && values().any(is_words)
}

pub(super) fn is_words(text: &str) -> bool {
    has_words(Line { outer: None, text, inner: None })
}

/// What the rows of one maze have in common: the number of their values, or of their characters.
fn shape(line: &str) -> (usize, usize) {
    match line.trim().matches(SEPARATORS).count() {
        0 => (0, line.trim_end().chars().count()),
        separators => (separators, 0),
    }
}

/// Moves the captions out of the block's body.
pub(super) fn set_aside(block: &mut TextBlock, options: &Options) {
    let lines = block.lines[block.body.clone()].iter().copied();
    let mut above = count_captions(lines.clone());
    let is_headed = lines.clone().skip(above).find(|line| !is_blank(line)).is_some_and(is_heading);
    let mut below = if is_headed { 0 } else { count_captions(lines.clone().skip(above).rev()) };
    if above + below == 0 {
        return;
    }
    let lines: Vec<_> = lines.collect();
    if let Some(rows) = rows_of_words(&lines).filter(|_| !is_headed) {
        (above, below) = (above.min(rows.start), below.min(lines.len() - rows.end));
    }

    let body = &lines[above..lines.len() - below];
    let mut doubtful = Doubtful {
        above: count_like_rows(lines[..above].iter().rev(), body.first()),
        below: count_like_rows(lines[lines.len() - below..].iter(), body.last()),
    };
    // With walls named, any letter can be floor. A row then needs only some symbol of the maze.
    let is_row = |line: &&str| {
        let mut symbols = line
            .matches(|symbol: char| !symbol.is_whitespace() && !",;".contains(symbol))
            .take(ENOUGH);
        symbols.any(|symbol| !is_marker(symbol) && body.iter().any(|row| row.contains(symbol)))
    };
    if options.wall.is_some() && lines[above - doubtful.above..above].iter().all(is_row) {
        above -= std::mem::take(&mut doubtful.above);
    }
    if options.wall.is_some() && lines[lines.len() - below..][..doubtful.below].iter().all(is_row) {
        below -= std::mem::take(&mut doubtful.below);
    }
    let outside = lines[..above].iter().chain(&lines[lines.len() - below..]);
    block.captions.extend(outside.filter(|line| !is_blank(line)));
    block.narrow(above..lines.len() - below);
    block.doubtful = doubtful;
}

/// How many lines from one edge are captions, or blank lines between them.
fn count_captions<'a>(lines: impl Iterator<Item = &'a str>) -> usize {
    let (mut lines, mut outer, mut count) = (lines.zip(1..).peekable(), None, 0);
    while let Some((text, number)) = lines.next() {
        let line = Line { outer, text, inner: lines.peek().map(|&(inner, _)| inner) };
        outer = Some(text);
        match text {
            // In indented text, an empty line has the indent too, and is no row of floor.
            _ if count + 1 == number && line.outer.map(indent) == Some(text) => count = number,
            _ if is_blank(text) => {}
            _ if is_row_with_a_word(line) => break,
            _ if !is_heading(text) && RULES.iter().any(|holds| holds(line)) => count = number,
            _ => break,
        }
    }
    count
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// The rows of a maze that is written in letters or words: the longest run of lines of one shape,
/// if most of those look like captions.
fn rows_of_words(lines: &[&str]) -> Option<std::ops::Range<usize>> {
    let runs = lines.chunk_by(|one, next| shape(one) == shape(next)).scan(0, |start, run| {
        *start += run.len();
        Some(*start - run.len()..*start)
    });
    let longest = runs.filter(|run| !is_blank(lines[run.start])).max_by_key(|run| run.len())?;
    let wordy = lines[longest.clone()].iter().filter(|line| is_words(line)).count();
    (2 * wordy > longest.len() && longest.len() >= lines.len().clamp(2, 3)).then_some(longest)
}

/// How many `captions`, from the nearest on, could as well be rows like `edge`.
fn count_like_rows<'a>(captions: impl Iterator<Item = &'a &'a str>, edge: Option<&&str>) -> usize {
    let Some(edge) = edge.filter(|edge| !edge.is_empty()) else { return 0 };
    let is_like_a_row = |caption: &&&str| {
        // A spreadsheet pads a title with empty values.
        let values = caption.split(SEPARATORS).filter(|value| !is_blank(value)).count();
        let has_wall = caption.trim_start().matches(|_| true).skip(1).any(|symbol| {
            !symbol.contains(char::is_alphabetic) && WALLS.has(symbol) && edge.contains(symbol)
        });
        let is_header =
            edge.contains([' ', ',']) && Numbers::all(edge).is_some_and(|all| all.len() == 2);
        !is_header
            && (shape(caption) == shape(edge) && (values != 1 || shape(edge).0 == 0) || has_wall)
    };
    captions.take_while(is_like_a_row).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_rule_knows_its_captions() {
        let line = |outer, text, inner| Line { outer, text, inner: Some(inner) };
        for (line, expected) in [
            (line(None, "Level 3", "####"), [true, false, false, false]),
            (line(None, "迷路その一", "####"), [true, false, false, false]),
            (line(None, "Test", "####"), [true, false, false, false]),
            (line(None, "Q1", ""), [false, true, false, false]),
            (line(Some("Level"), "=====", "####"), [false, false, true, false]),
            (line(Some("Level"), "-----", "|S G|"), [false; 4]),
            (line(None, "---", "S#G"), [false, false, true, false]),
            (line(Some("Level,,"), ",,", "S,x,G"), [false, false, false, true]),
            (line(None, "XSXXG", ""), [false; 4]),
            (line(None, "Sooo", "####"), [false; 4]),
        ] {
            assert_eq!(RULES.map(|holds| holds(line)), expected, "{}", line.text);
        }
    }
}
