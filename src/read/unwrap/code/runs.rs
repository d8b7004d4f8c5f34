//! Literals of one kind that follow each other, and so could be the rows of a maze.

use super::super::captions::is_words;
use super::super::rows::{is_blank, lines, offset};
use super::tokens::{Glue, Token, Tokens};
use crate::read::{Numbers, Split};

/// Brackets that are nested deeper than this are not a program's.
const MAX_DEPTH: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Strings,
    Lists,
}

pub(super) struct Run<'a> {
    pub kind: Kind,
    /// Each is a string's contents, or a list's.
    pub rows: Vec<&'a str>,
    /// Whether a row is repeated or joined to another, as in `"#" * 7`.
    pub is_computed: bool,
}

/// The kinds of glue between two literals.
#[derive(Clone, Copy, Default)]
struct Gap(u8);

impl Gap {
    fn has(self, glue: Glue) -> bool {
        self.0 & 1 << glue as u8 != 0
    }

    /// A word or a number with no comma beside it begins another statement.
    fn parts_runs(self) -> bool {
        self.has(Glue::Assign)
            || (self.has(Glue::Word) || self.has(Glue::Digit)) && !self.has(Glue::Comma)
    }

    fn computes(self) -> bool {
        !self.has(Glue::Assign)
            && (self.has(Glue::Times) || self.has(Glue::Plus) && !self.has(Glue::LineEnd))
    }
}

enum Value<'a> {
    Text(&'a str),
    /// What is between a pair of brackets with no others inside, and the strings in that.
    List(&'a str, Vec<&'a str>),
}

/// What is inside one pair of brackets, or outside all of them.
#[derive(Default)]
struct Level<'a> {
    start: usize,
    /// Each literal, and what came before it.
    values: Vec<(Gap, Value<'a>)>,
    /// What has come since the last.
    gap: Gap,
    /// Whether it holds more than plain values.
    is_nested: bool,
}

/// Every run in a text, unless that cannot be code.
pub(super) fn runs(text: &str) -> Option<Vec<Run<'_>>> {
    let (mut level, mut outer, mut runs) = (Level::default(), Vec::new(), Vec::new());
    for token in Tokens::of(text) {
        match token {
            Token::Glue(glue) => {
                level.gap.0 |= 1 << glue as u8;
                level.is_nested |= glue == Glue::Assign;
            }
            Token::Text(_) if outer.is_empty() && level.is_in_csv() => return None,
            Token::Text(inside) => level.push(Value::Text(inside)),
            Token::LongText(inside) => runs.push(Run::of_strings(rows_of_long_string(inside))),
            Token::Open(_) if outer.len() == MAX_DEPTH => return None,
            Token::Open(start) => {
                outer.push(std::mem::replace(&mut level, Level { start, ..Level::default() }))
            }
            Token::Close(end) => {
                let Some(parent) = outer.pop() else { continue };
                let inner = std::mem::replace(&mut level, parent);
                let inside = text[inner.start..end].trim().trim_end_matches(',');
                level.take_in(inner, inside, &mut runs);
            }
        }
    }
    outer.into_iter().chain([level]).for_each(|level| level.into_runs(&mut runs));
    Some(join_statements(text, runs))
}

/// Joins single rows that are written alike on one line after another, as by `rows.add("S.G")`.
fn join_statements<'a>(text: &'a str, runs: Vec<Run<'a>>) -> Vec<Run<'a>> {
    let (mut single, mut runs): (Vec<_>, Vec<_>) =
        runs.into_iter().partition(|run| run.rows.len() == 1);
    single.sort_by_key(|run| offset(text, run.rows[0]));
    // What stands before a row on its line, as its words and signs and as its numbers.
    let lead = |at: usize| {
        let lead = text[..at].rsplit(['\n', '\r']).next().unwrap_or("");
        let numbers = lead
            .split(|symbol: char| !symbol.is_numeric())
            .filter_map(|number| number.parse().ok());
        (
            lead.replace(|symbol: char| " \t'\"".contains(symbol) || symbol.is_numeric(), ""),
            numbers.collect::<Vec<u32>>(),
        )
    };
    let is_statement = |line: &&str| !is_blank(line) && !line.trim_start().starts_with(['#', '/']);
    let follows = |one: &Run, next: &Run| {
        let [from, to] = [one, next].map(|run| offset(text, run.rows[0]));
        // Words on one line after another are keys or messages.
        one.kind == next.kind
            && !is_words(one.rows[0])
            && lines(&text[from..to]).skip(1).filter(is_statement).count() == 1
            && {
                let [(words, index), (next_words, next_index)] = [from, to].map(lead);
                words == next_words && index <= next_index
            }
    };
    runs.extend(single.chunk_by(follows).map(|joined| Run {
        kind: joined[0].kind,
        rows: joined.iter().map(|run| run.rows[0]).collect(),
        is_computed: joined.iter().any(|run| run.is_computed),
    }));
    runs
}

impl<'a> Level<'a> {
    fn push(&mut self, value: Value<'a>) {
        self.values.push((std::mem::take(&mut self.gap), value));
    }

    /// Whether a string here would be one more quoted value on a line of them.
    fn is_in_csv(&self) -> bool {
        let is_separator =
            [Glue::LineEnd, Glue::Word, Glue::Plus].iter().all(|&glue| !self.gap.has(glue));
        matches!(self.values.last(), Some((_, Value::Text(_)))) && is_separator && !self.is_nested
    }

    /// Whether this is inside brackets, and at their beginning or just after a list and a comma.
    fn awaits_a_row(&self) -> bool {
        let is_bare =
            [Glue::Word, Glue::Digit, Glue::Assign].iter().all(|&glue| !self.gap.has(glue));
        self.start > 0 && is_bare && (self.values.is_empty() || self.gap.has(Glue::Comma))
    }

    /// Takes in a pair of brackets that has just closed.
    fn take_in(&mut self, inner: Self, inside: &'a str, runs: &mut Vec<Run<'a>>) {
        let is_computed = inner.values.iter().any(|(gap, _)| gap.computes())
            || !inner.values.is_empty() && inner.gap.computes();
        if inner.is_nested || is_computed {
            inner.into_runs(runs);
            self.gap.0 |= 1 << Glue::Assign as u8;
            self.is_nested = true;
            return;
        }
        let strings: Vec<_> = inner.values.iter().filter_map(|(_, value)| value.text()).collect();
        match strings[..] {
            _ if has_values(inside) => self.push(Value::List(inside, strings)),
            // Such as each row of `[[0], [1]]`. After a word or another pair it would be an index.
            [] if self.awaits_a_row() && Numbers::all(inside).is_some_and(|all| all.len() == 1) => {
                self.push(Value::List(inside, strings))
            }
            // Such as `list("S.G")`.
            [only] => self.push(Value::Text(only)),
            // Such as the brackets of `new int[]` or `.toCharArray()`.
            _ => return,
        }
        self.is_nested = true;
    }

    fn into_runs(self, runs: &mut Vec<Run<'a>>) {
        let follows = |(_, one): &(Gap, Value), (gap, next): &(Gap, Value)| {
            one.text().is_some() == next.text().is_some() && !gap.parts_runs()
        };
        let mut end = 0;
        for values in self.values.chunk_by(follows) {
            end += values.len();
            let after = self.values.get(end).map_or(self.gap, |&(gap, _)| gap);
            let is_computed = values.iter().map(|&(gap, _)| gap).chain([after]).any(Gap::computes);
            runs.push(Run { is_computed, ..Run::of(values) });
        }
    }
}

impl<'a> Value<'a> {
    fn text(&self) -> Option<&'a str> {
        if let Self::Text(text) = *self { Some(text) } else { None }
    }
}

impl<'a> Run<'a> {
    fn of(values: &[(Gap, Value<'a>)]) -> Self {
        let lists = |rows| Self { kind: Kind::Lists, rows, is_computed: false };
        let contents =
            values.iter().map(|&(_, Value::Text(inside) | Value::List(inside, _))| inside);
        match values {
            [(_, Value::Text(_)), ..] => {
                Self::of_strings(contents.flat_map(split_at_escapes).collect())
            }
            // Strings of one character are the cells of a row, unless each has a line of its own.
            [(_, Value::List(inside, strings))]
                if strings.iter().any(|row| row.chars().nth(1).is_some())
                    || lines(inside).count() == strings.len() =>
            {
                Self::of_strings(strings.iter().copied().flat_map(split_at_escapes).collect())
            }
            [(_, Value::List(inside, _))] if has_values(inside) => lists(rows_of_flat_list(inside)),
            _ => lists(contents.collect()),
        }
    }

    fn of_strings(rows: Vec<&'a str>) -> Self {
        Self { kind: Kind::Strings, rows, is_computed: false }
    }
}

fn split_at_escapes(text: &str) -> impl Iterator<Item = &str> {
    text.strip_suffix("\\n").unwrap_or(text).split("\\n")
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
