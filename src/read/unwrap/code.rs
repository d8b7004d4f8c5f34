//! A maze in a program or in JSON: a list of lists, a list of strings, or one long string.
//!
//! Brackets, quotes and comments are alike in most languages, so one scanner serves them all.

use super::captions::is_words;
use super::rows::offset;
use super::{is_blank, lines};
use crate::read::Split;

/// Brackets that are nested deeper than this are not a program's.
const MAX_DEPTH: usize = 64;
const LONG_QUOTES: [&str; 3] = ["\"\"\"", "'''", "`"];

pub(super) struct Literal<'a> {
    /// Each is a string's contents, or a list's.
    pub rows: Vec<&'a str>,
    /// The text before and after them.
    pub around: [&'a str; 2],
}

/// The maze that `text` holds, if it is code. The error is the first row of a second maze.
pub(super) fn maze_in(text: &str) -> Result<Option<Literal<'_>>, &str> {
    let has =
        |[one, two, three]: [u8; 3]| memchr::memchr3(one, two, three, text.as_bytes()).is_some();
    if !has(*b"[{(") && !has(*b"\"'`") {
        return Ok(None);
    }
    let runs = Scanner::scan(text).unwrap_or_default();
    let mut grids: Vec<_> = runs.into_iter().filter_map(|rows| Grid::of(text, rows)).collect();
    grids.sort_by_key(|grid| std::cmp::Reverse(grid.area()));
    if let [largest, next, ..] = &grids[..]
        && !next.is_small()
        && 4 * next.area() >= largest.area()
    {
        let later = [largest, next].map(|grid| grid.literal.rows[0]);
        return Err(later.into_iter().max_by_key(|row| offset(text, row)).unwrap_or(text));
    }
    Ok(grids.into_iter().next().map(|grid| grid.literal))
}

pub(super) fn is_code(line: &str) -> bool {
    line.contains(['=', '[', ']', '{', '}', '"', '`']) || line.trim_start().starts_with(['\'', '('])
}

/// Whether a line of code has a value in it, and not just `maze = [`.
pub(super) fn says_more_than_a_name(line: &str) -> bool {
    line.split_once(['=', ':']).is_some_and(|(_, value)| value.contains(char::is_numeric))
}

/// A run of literals that could be a maze.
struct Grid<'a> {
    literal: Literal<'a>,
    width: usize,
}

impl<'a> Grid<'a> {
    fn of(text: &'a str, run: Run<'a>) -> Option<Self> {
        let (first, last) = (*run.rows.first()?, *run.rows.last()?);
        let around = [&text[..offset(text, first)], &text[offset(text, last) + last.len()..]];
        let width = match run.kind {
            Kind::Lists => Split::of_list(first).cells(first).count(),
            Kind::Strings => run.rows.iter().map(|row| row.trim().chars().count()).max()?,
        };
        let wordy = || run.rows.iter().filter(|row| is_words(row)).count();
        let is_prose = run.kind == Kind::Strings && 2 * wordy() > run.rows.len();
        // In JSON, a tall and narrow list is of coordinates or of each cell's walls.
        let is_json = around[0].contains("\":");
        let is_records = is_json && width <= 4 && run.rows.len() > 2 * width;
        let grid = Self { literal: Literal { rows: run.rows, around }, width };
        // A plain maze can have coordinates or a quoted name beside it.
        let is_alone = || {
            let mut others = around.iter().flat_map(|code| lines(code));
            let is_wrapping = |line: &str| !line.contains(|c: char| !" \t,;()'".contains(c));
            !is_json && others.all(|line| is_wrapping(line) || is_code(line) || is_words(line))
        };
        (!is_prose && !is_records && width > 0 && (!grid.is_small() || is_alone())).then_some(grid)
    }

    fn area(&self) -> usize {
        self.width * self.literal.rows.len()
    }

    fn is_small(&self) -> bool {
        self.width < 3 || self.literal.rows.len() < 3
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Strings,
    Lists,
}

/// Literals of one kind that follow each other.
struct Run<'a> {
    kind: Kind,
    rows: Vec<&'a str>,
}

/// What has been seen inside one pair of brackets, or outside all of them.
#[derive(Default)]
struct Level<'a> {
    start: usize,
    strings: Vec<&'a str>,
    /// Each list's contents, and the strings in it.
    lists: Vec<(&'a str, Vec<&'a str>)>,
    /// Whether it holds more than plain values.
    is_compound: bool,
    /// What has come since the last literal.
    has_comma: bool,
    has_word: bool,
    has_line_end: bool,
}

struct Scanner<'a> {
    text: &'a str,
    level: Level<'a>,
    outer: Vec<Level<'a>>,
    runs: Vec<Run<'a>>,
}

impl<'a> Scanner<'a> {
    /// Every run of literals, unless the text cannot be code.
    fn scan(text: &'a str) -> Option<Vec<Run<'a>>> {
        let mut scanner =
            Self { text, level: Level::default(), outer: Vec::new(), runs: Vec::new() };
        let mut at = 0;
        while at < text.len() {
            at = scanner.token(at)?;
        }
        scanner.end_runs();
        while let Some(outer) = scanner.outer.pop() {
            scanner.level = outer;
            scanner.end_runs();
        }
        Some(scanner.runs)
    }

    /// Takes the token at `at`, and says where the next begins.
    fn token(&mut self, at: usize) -> Option<usize> {
        let rest = &self.text.as_bytes()[at..];
        let past = |end: &str| {
            memchr::memmem::find(rest, end.as_bytes()).map(|found| at + found + end.len())
        };
        let line_end =
            || memchr::memchr2(b'\n', b'\r', rest).map_or(self.text.len(), |end| at + end);
        match rest {
            [b'"' | b'\'' | b'`', ..] => return self.string(at),
            // Java prints a list of characters with no quotes, and # may be one of them.
            [b'#', b',' | b']', ..] => {}
            [b'#', ..] | [b'/', b'/', ..] => return Some(line_end()),
            [b'/', b'*', ..] => return past("*/").or(Some(at + 1)),
            [b'[' | b'{' | b'(', ..] => {
                let inner = Level { start: at + 1, ..Level::default() };
                self.outer.push(std::mem::replace(&mut self.level, inner));
                return (self.outer.len() < MAX_DEPTH).then_some(at + 1);
            }
            [b']' | b'}' | b')', ..] => self.close(at),
            [b'=' | b':', ..] => {
                self.level.is_compound = true;
                self.end_runs();
            }
            [b',', ..] => self.level.has_comma = true,
            [b'\n' | b'\r', ..] => self.level.has_line_end = true,
            [b' ' | b'\t' | b'+' | b';' | b'\\', ..] => {}
            [b'0'..=b'9', ..] if self.outer.is_empty() => self.end_runs(),
            _ => self.level.has_word = true,
        }
        Some(at + 1)
    }

    fn string(&mut self, at: usize) -> Option<usize> {
        let rest = &self.text[at..];
        let opens_line =
            rest.starts_with('"') && rest[1..].trim_start_matches('\\').starts_with(['\n', '\r']);
        let long = LONG_QUOTES.into_iter().find(|quote| rest.starts_with(quote));
        if let Some(quote) = long.or(opens_line.then_some("\""))
            && let Some((inside, _)) = rest[quote.len()..].split_once(quote)
        {
            self.runs.push(Run { kind: Kind::Strings, rows: rows_of_long_string(inside) });
            return Some(at + inside.len() + 2 * quote.len());
        }
        // An apostrophe in a word opens nothing, but one after a prefix such as r or b does.
        let is_in_word =
            self.text[..at].chars().rev().take_while(|c| c.is_alphabetic()).nth(1).is_some();
        let Some(inside) = quoted(rest).filter(|_| !is_in_word) else { return Some(at + 1) };
        if self.outer.is_empty() && !self.level.strings.is_empty() && !self.level.has_line_end {
            // Bare strings side by side are the values of a CSV file.
            if !self.level.has_word && !self.level.is_compound {
                return None;
            }
            self.end_runs();
        }
        self.add_string(inside);
        Some(at + inside.len() + 2)
    }

    fn add_string(&mut self, inside: &'a str) {
        self.continue_runs();
        let inside = inside.strip_suffix("\\n").unwrap_or(inside);
        self.level.strings.extend(inside.split("\\n"));
    }

    fn close(&mut self, at: usize) {
        let Some(outer) = self.outer.pop() else { return self.end_runs() };
        let inside = self.text[self.level.start..at].trim().trim_end_matches(',');
        if self.level.is_compound {
            self.end_runs();
        }
        let inner = std::mem::replace(&mut self.level, outer);
        let has_values = !inner.is_compound && has_values(inside);
        match inner.strings[..] {
            _ if inner.is_compound => {
                self.level.is_compound = true;
                self.end_runs();
            }
            [only] if !has_values => {
                self.add_string(only);
                self.level.is_compound = true;
            }
            _ if has_values => {
                self.continue_runs();
                self.level.lists.push((inside, inner.strings));
                self.level.is_compound = true;
            }
            // Such as the brackets of `new int[]` or `.toCharArray()`.
            _ => self.level.is_compound |= !self.level.strings.is_empty(),
        }
    }

    /// Before a literal: a word with no comma since the last one begins another statement.
    fn continue_runs(&mut self) {
        if self.level.has_word && !self.level.has_comma {
            self.end_runs();
        }
        (self.level.has_comma, self.level.has_word, self.level.has_line_end) = Default::default();
    }

    fn end_runs(&mut self) {
        let (strings, mut lists) =
            (std::mem::take(&mut self.level.strings), std::mem::take(&mut self.level.lists));
        self.runs.push(Run { kind: Kind::Strings, rows: strings });
        self.runs.push(match &mut lists[..] {
            // Strings of one character are a row's cells, unless each has a line of its own.
            [(inside, strings)]
                if strings.iter().any(|row| row.chars().nth(1).is_some())
                    || lines(inside).count() == strings.len() =>
            {
                Run { kind: Kind::Strings, rows: std::mem::take(strings) }
            }
            [(inside, _)] => Run { kind: Kind::Lists, rows: rows_of_flat_list(inside) },
            _ => Run {
                kind: Kind::Lists,
                rows: lists.into_iter().map(|(inside, _)| inside).collect(),
            },
        });
        let kept = self.runs.len() - 2;
        let new: Vec<_> = self.runs.drain(kept..).filter(|run| !run.rows.is_empty()).collect();
        self.runs.extend(new);
    }
}

/// The contents of the string that `text` begins with, if it closes on the same line.
fn quoted(text: &str) -> Option<&str> {
    let (mut at, bytes) = (1, text.as_bytes());
    loop {
        match *bytes.get(at)? {
            b'\n' | b'\r' => return None,
            b'\\' => at += 2,
            byte if byte == bytes[0] => return Some(&text[1..at]),
            _ => at += 1,
        }
    }
}

/// A first row that shares a line with the opening quotes lacks the indent of the others.
fn rows_of_long_string(inside: &str) -> Vec<&str> {
    let mut rows: Vec<_> = lines(inside.strip_prefix('\\').unwrap_or(inside)).collect();
    rows.pop_if(|last| is_blank(last) && !inside.ends_with(['\n', '\r']));
    if let [first, others @ ..] = &mut rows[..] {
        let width = |row: &str| row.chars().count();
        let excess =
            others.iter().map(|row| width(row)).max().unwrap_or(0).saturating_sub(width(first));
        let has_indent = |row: &&str| row.bytes().take(excess).all(|byte| b" \t".contains(&byte));
        if !first.is_empty() && others.iter().all(has_indent) {
            others.iter_mut().for_each(|row| *row = &row[excess.min(row.len())..]);
        }
    }
    rows
}

/// One list has rows if lines or semicolons part it, as in C and MATLAB.
fn rows_of_flat_list(inside: &str) -> Vec<&str> {
    let rows = inside.split(['\n', '\r', ';']).map(|row| row.trim().trim_end_matches(','));
    let rows: Vec<_> = rows.filter(|row| !row.is_empty()).collect();
    if rows.iter().all(|row| has_values(row)) { rows } else { Vec::new() }
}

/// Whether what is between two brackets is more than one value.
fn has_values(inside: &str) -> bool {
    Split::of_list(inside).cells(inside).nth(1).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_found_in_each_language() {
        let (lists, strings) = (["2, 0, 1", "1, 0, 3"], ["S.#", "#.G"]);
        for (code, rows) in [
            ("[[2, 0, 1], [1, 0, 3]]", lists),
            ("[2, 0, 1]\n[1, 0, 3]", lists),
            (
                "grid = np.array([\n  [2, 0, 1],  # it's the top\n  # [0, 0, 0],\n  [1, 0, 3],\n])",
                lists,
            ),
            ("int[][] m = {\n new int[]{2, 0, 1},\n new int[]{1, 0, 3} };", lists),
            ("let m = vec![vec![2, 0, 1], /* wall */ vec![1, 0, 3]];", lists),
            ("int m[] = {2, 0, 1,\n           1, 0, 3};", lists),
            ("M = [2, 0, 1; 1, 0, 3]", lists),
            ("m = ((2, 0, 1), (1, 0, 3))", lists),
            ("m = ['S.#', '#.G']", strings),
            ("m = [list(\"S.#\"), list(\"#.G\")]", strings),
            ("char[][] m = {\"S.#\".toCharArray(), \"#.G\".toCharArray()};", strings),
            ("String m = \"S.#\\n\" +\n           \"#.G\\n\";", strings),
            ("m = \"S.#\\n#.G\"", strings),
            ("m = \"\"\"S.#\n       #.G\"\"\"", strings),
            ("const m = `S.#\n#.G`;", strings),
            ("\"S.#\"\n\"#.G\"", strings),
        ] {
            assert_eq!(
                maze_in(code).unwrap().map(|found| found.rows),
                Some(rows.to_vec()),
                "{code}"
            );
        }
    }

    #[test]
    fn quotes_and_brackets_beside_a_plain_maze_are_not_code() {
        for text in [
            "\"Level 1\"\n*S G*",
            "S.#\n..G\n(0, 0)\n(2, 1)",
            "\"2\",\"0\"\n\"1\",\"3\"",
            "Bob's\nS.G\nAl's",
        ] {
            assert!(maze_in(text).unwrap().is_none(), "{text}");
        }
    }
}
