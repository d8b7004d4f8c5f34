//! Column numbers above a maze and row numbers beside it, as pandas and people add them.

use super::{TextBlock, is_blank};

const SEPARATORS: [char; 4] = [',', ';', '\t', ' '];
/// Fewer single digits than this could count up by chance, as floor, wall, start and goal.
const SURE_COUNT: usize = 5;

/// A line whose values count up.
#[derive(Debug, PartialEq, Eq)]
enum Count {
    /// It has a name or a number that no cell has: `c0,c1,c2`, `A,B,C,D`, or 1 to 12.
    Headings,
    /// It is this many single digits, from this one.
    Digits { from: usize, length: usize },
}

pub(super) fn set_aside(block: &mut TextBlock) {
    let Some(top) = block.rows().all.iter().position(|row| !is_blank(row)) else { return };
    let rows = &block.rows().all[top..];
    let under_ruler = count(rows[0]).and_then(|count| {
        let numbered = without_row_numbers(&rows[1..], 2);
        (numbered.is_some() || count.is_ruler_for(&rows[1..])).then_some(numbered)
    });
    let has_ruler = under_ruler.is_some();
    let unnumbered = under_ruler.unwrap_or_else(|| without_row_numbers(rows, SURE_COUNT));
    let first = top + usize::from(has_ruler);
    let passed_over = match (has_ruler, unnumbered.is_some()) {
        (false, false) => return,
        (true, false) => "a row of column numbers",
        (false, true) => "a column of row numbers",
        (true, true) => "the numbers of the rows and columns",
    };
    if let Some(unnumbered) = unnumbered {
        let rows: Vec<_> = (block.body.start + first..).zip(unnumbered).collect();
        rows.into_iter().for_each(|(index, cut)| block.lines[index] = &block.lines[index][cut..]);
    }
    block.notes.push(format!("passed over {passed_over}"));
    block.narrow(first..block.body.len());
}

fn count(line: &str) -> Option<Count> {
    let values = || {
        let values = line.split(SEPARATORS).map(|value| value.trim_matches('"'));
        values.filter(|value| !value.is_empty())
    };
    let counts_up = |numbers: &mut dyn Iterator<Item = Option<usize>>, modulus: usize| {
        let from = numbers.next()??;
        let is_next =
            |length, number| (number == Some((from + length) % modulus)).then_some(length + 1);
        let mut length = 1;
        for number in numbers {
            length = is_next(length, number)?;
        }
        (from <= 1 && length >= 2).then_some((from, length))
    };
    let number = |value: &str| {
        value.trim_start_matches(|c: char| c.is_alphabetic() || c == '_').parse().ok()
    };
    let letter =
        |value: &str| value.parse::<char>().ok()?.to_digit(36)?.checked_sub(10).map(|n| n as usize);
    let digit = |digit: char| digit.to_digit(10).map(|digit| digit as usize);

    if counts_up(&mut values().map(letter), 26)
        .is_some_and(|(from, length)| from == 0 && length >= 4)
    {
        return Some(Count::Headings);
    }
    let (from, length) = counts_up(&mut values().map(number), usize::MAX)
        .or_else(|| counts_up(&mut line.trim().chars().map(digit), 10))?;
    let is_headings = values().nth(1).is_some() && values().any(|value| value.len() > 1);
    Some(if is_headings { Count::Headings } else { Count::Digits { from, length } })
}

impl Count {
    /// Whether it is a ruler for these rows, and not one more of them.
    fn is_ruler_for(&self, rows: &[&str]) -> bool {
        let has = |digits: &[char]| rows.iter().any(|row| row.contains(digits));
        let has_costs = || has(&['4', '5', '6', '7', '8', '9']);
        match *self {
            _ if rows.is_empty() => false,
            Self::Headings => true,
            Self::Digits { length: ..3, .. } => false,
            // The 2 in it is the start, if the rows have a goal and no start of their own.
            Self::Digits { from: 0, length: 3 } => !has_costs() && (has(&['2']) || !has(&['3'])),
            Self::Digits { from: 0, .. } => !has_costs(),
            Self::Digits { length, .. } => {
                length >= SURE_COUNT && !has_costs() && !has(&['2', '3'])
            }
        }
    }
}

/// How many bytes to cut from each row, if at least `fewest` begin with their own numbers.
fn without_row_numbers(rows: &[&str], fewest: usize) -> Option<Vec<usize>> {
    let cut = |number: usize, row: &str| {
        let rest = row.trim_start().trim_start_matches('"').strip_prefix(&number.to_string())?;
        let rest = rest.trim_start_matches('"').strip_prefix([',', ';', '\t', ' ', ':', '|'])?;
        // A number and just one value after it are likelier an edge of a graph.
        (rest.trim().len() > 2).then_some(row.len() - rest.len())
    };
    let from = |first: usize| {
        (first..).zip(rows).map(|(number, row)| cut(number, row)).collect::<Option<Vec<_>>>()
    };
    // From 1, a short column is as likely to be costs.
    let is_long = |fewest| rows.len() >= fewest;
    from(0).filter(|_| is_long(fewest)).or_else(|| from(1).filter(|_| is_long(fewest * 2)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_that_counts_up_is_a_ruler_unless_it_could_be_a_row() {
        for (line, below, is_ruler) in [
            ("0,1,2,3", "0,0,1,0", true),
            ("0,1,2", "0,0,1", true),
            ("0,1,2", "0,0,3", false),
            ("1 2 3 4 5", "0 0 1 0 0", true),
            ("1,2,3,4,5", "5,2,9,1,1", false),
            ("012345678901", "#S........G#", true),
            ("c0,c1", "S,G", true),
            ("A,B,C,D", "S,0,0,G", true),
            ("0,1,0,1", "0,0,1,0", false),
        ] {
            let found = count(line).is_some_and(|count| count.is_ruler_for(&[below]));
            assert_eq!(found, is_ruler, "{line} over {below}");
        }
    }
}
