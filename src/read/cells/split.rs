//! How a row parts into cells: by character, or at a separator as in CSV.

use unicode_segmentation::UnicodeSegmentation;

use crate::read::conventions::{
    LIKELY_FLOOR, LIKELY_WALLS, SEPARATORS, VISIBLE_FLOOR, WALLS, fold, is_marker,
    is_variation_selector,
};
use crate::read::unwrap::Rows;

/// With more symbols than this, every other column is not blank by chance.
const SURELY_SPACED: usize = 9;
const QUOTES: [char; 2] = ['"', '\''];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    Characters,
    /// Every other character, from the first or the second, with a space between.
    Alternate(usize),
    /// Values of any length, perhaps quoted. A space stands for any run of white space.
    Fields(char),
}

impl Split {
    pub(crate) fn of(rows: Rows) -> Self {
        let Some(samples) = rows.samples() else { return Self::Characters };
        // A grid may use a comma as a symbol, but then other symbols touch each other.
        let parts_most = |&separator: &char| {
            let parted = samples.map(|row| is_parted_by(separator, row));
            parted[0] && (parted[1] || parted[2])
        };
        (SEPARATORS.into_iter().find(parts_most))
            .or_else(|| is_barred(rows, samples).then_some('|'))
            .or_else(|| is_spaced(rows, samples).then_some(' '))
            .map(Self::Fields)
            .or_else(|| alternate(rows))
            .unwrap_or(Self::Characters)
    }

    /// As far as one row can tell.
    pub(in crate::read) fn of_row(row: &str) -> Self {
        let mut separators = SEPARATORS.into_iter().chain(['|', ' ']);
        separators
            .find(|&separator| is_parted_by(separator, row))
            .map_or(Self::Characters, Self::Fields)
    }

    /// For what stands between a list's brackets.
    pub(in crate::read) fn of_list(inside: &str) -> Self {
        Self::Fields(if inside.contains(',') { ',' } else { ' ' })
    }

    pub(crate) fn separator(self) -> Option<char> {
        match self {
            Self::Characters => None,
            Self::Alternate(_) => Some(' '),
            Self::Fields(separator) => Some(separator),
        }
    }

    /// The row's cells, as slices of it. An empty value is an empty slice.
    pub(in crate::read) fn cells(self, row: &str) -> impl Iterator<Item = &str> {
        let mut rest = Some(row).filter(|row| !row.is_empty());
        if let Self::Alternate(1) = self {
            rest = rest.and_then(first_character).map(|(_, rest)| rest);
        }
        std::iter::from_fn(move || {
            let (cell, after) = match self {
                Self::Characters => {
                    first_character(rest?).map(|(cell, rest)| (cell, Some(rest)))?
                }
                Self::Alternate(_) => first_character(rest?)
                    .map(|(cell, rest)| (cell, first_character(rest).map(|(_, rest)| rest)))?,
                Self::Fields(separator) => first_field(rest?, separator)?,
            };
            rest = after;
            Some(cell)
        })
    }
}

/// Whether a character is part of the one before it: a joiner, a selector or a skin tone.
pub(super) fn is_joiner(character: char) -> bool {
    is_variation_selector(character) || matches!(character, '\u{200d}' | '🏻'..='🏿')
}

/// What a reader sees as one character, which for an emoji may be several.
#[inline]
fn first_character(text: &str) -> Option<(&str, &str)> {
    let mut rest = text.chars();
    let first = rest.next()?;
    // Finding a grapheme is slow, so it is done only where there is one to find.
    let is_joined = rest.next().is_some_and(is_joiner);
    Some(text.split_at(if is_joined {
        text.graphemes(true).next()?.len()
    } else {
        first.len_utf8()
    }))
}

#[inline]
fn separates(separator: char, symbol: char) -> bool {
    symbol == separator || separator == ' ' && symbol.is_whitespace()
}

/// The first value, and what follows its separator if it has one.
fn first_field(text: &str, separator: char) -> Option<(&str, Option<&str>)> {
    let text = text
        .trim_start_matches(|c: char| c.is_whitespace() && (separator == ' ' || c != separator));
    if text.is_empty() && separator == ' ' {
        return None;
    }
    let quote = text.chars().next().filter(|first| QUOTES.contains(first));
    let quoted = quote.and_then(|quote| text[1..].split_once(quote));
    let searched = quoted.map_or(text, |(_, after)| after);
    let (bare, rest) = searched.split_once(|symbol| separates(separator, symbol)).unzip();
    let bare = bare.unwrap_or(searched).trim_end();
    Some(match quoted {
        Some((value, _)) if bare.is_empty() => (value, rest),
        _ => (&text[..text.len() - searched.len() + bare.len()], rest),
    })
}

fn is_parted_by(separator: char, row: &str) -> bool {
    let row = if separator == '\t' { row.trim_matches(' ') } else { row.trim() };
    // Between spaces, any other word is likelier a run of symbols.
    let is_word = |value: &str| match separator {
        ' ' => {
            [WALLS, VISIBLE_FLOOR, LIKELY_WALLS, LIKELY_FLOOR].iter().any(|set| set.has(value))
                || is_marker(value)
        }
        _ => value.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_'),
    };
    let is_value = |value: &str| {
        first_character(value).is_none_or(|(_, rest)| rest.is_empty())
            || value.parse::<f64>().is_ok()
            || is_word(value)
    };
    let is_all_values =
        || row.starts_with(QUOTES) || Split::Fields(separator).cells(row).all(is_value);
    // A tab before a row is an indent, unless another follows its first value.
    let has_separator = row.trim_start().contains(|symbol| separates(separator, symbol))
        || separator == '\t' && row.trim().is_empty();
    has_separator && is_all_values()
}

/// Bars part the cells of a Markdown table, where every row has as many.
fn is_barred(rows: Rows, samples: [&str; 3]) -> bool {
    let bars = |row: &str| row.matches('|').count();
    samples.iter().all(|row| is_parted_by('|', row))
        && rows.filled().all(|row| bars(row) == bars(samples[0]))
}

/// Spaces part the cells when they cannot be floor, because the floor is written out.
fn is_spaced(rows: Rows, samples: [&str; 3]) -> bool {
    let words = |row| Split::Fields(' ').cells(row);
    let is_digit = |word: &str| word.len() == 1 && word.contains(char::is_numeric);
    if !samples.iter().all(|row| is_parted_by(' ', row)) {
        return false;
    }
    // A run such as 111 is a wall of several cells.
    let is_run = |word: &str| {
        let first = word.chars().next().unwrap_or(' ');
        word.chars().count() > 2 && word.chars().all(|symbol| symbol == first) && first != '9'
    };
    if words(samples[0]).any(is_run) {
        return false;
    }
    let columns = words(samples[0]).count();
    let mut ground = rows.filled().flat_map(words).filter(|word| !is_marker(&fold(word)));
    let first = ground.next();
    let has_two_kinds = ground.any(|word| Some(word) != first);
    let is_matrix =
        has_two_kinds && samples.iter().all(|row| words(row).all(is_digit)) && rows.contain("0");
    // Walls and costs alone could have spaces for floor, but hardly in every other column.
    let is_floor = |word: &str| {
        !WALLS.has(&fold(word))
            && !is_marker(&fold(word))
            && !matches!(word.as_bytes(), [b'2'..=b'9'])
    };
    let has_floor = || {
        rows.filled().flat_map(words).any(is_floor) || rows.filled().flat_map(words).all(is_digit)
    };
    let is_large = columns >= 3 && rows.all.len() >= 3;
    // One digit alone is a wall, if two spaces stand together.
    let is_all_written = || {
        has_two_kinds || first != Some("1") || rows.filled().all(|row| !row.trim().contains("  "))
    };
    let is_even =
        || rows.filled().all(|row| words(row).count() == columns && is_parted_by(' ', row));
    is_matrix || (has_two_kinds && is_large || has_floor()) && is_all_written() && is_even()
}

/// A maze whose floor is spaces, printed with a space between its cells too.
fn alternate(rows: Rows) -> Option<Split> {
    let top = rows.filled().next()?;
    let mut symbols = rows.filled().flat_map(str::split_whitespace);
    let first = top.chars().take_while(|symbol| symbol.is_whitespace()).count() % 2;
    let is_spaced = |row: &str| row.chars().skip(1 - first).step_by(2).all(char::is_whitespace);
    (rows.filled().all(is_spaced)
        && rows.filled().any(|row| row.split_whitespace().nth(2).is_some())
        && rows.tight().all.len() >= 3
        && symbols.nth(SURELY_SPACED).is_some())
    .then_some(Split::Alternate(first))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_part_into_their_cells() {
        let cases: [(_, _, &[&str]); 6] = [
            (Split::Characters, "#⬛\u{fe0f}🚶🏽 ", &["#", "⬛\u{fe0f}", "🚶🏽", " "]),
            (Split::Alternate(1), " #   S", &["#", " ", "S"]),
            (Split::Fields(','), " -1, \",\" ,' ',,", &["-1", ",", " ", "", ""]),
            (Split::Fields('\t'), "\t1\t 0", &["", "1", "0"]),
            (Split::Fields(' '), "  10  ' '\n 3 ", &["10", " ", "3"]),
            (Split::Fields(';'), "';a\"b", &["'", "a\"b"]),
        ];
        for (split, row, cells) in cases {
            assert_eq!(split.cells(row).collect::<Vec<_>>(), cells, "{row}");
        }
    }
}
