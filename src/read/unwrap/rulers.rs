//! Column numbers above a maze and row numbers beside it, as pandas and people add them.

use super::TextBlock;

const SEPARATORS: [char; 5] = [',', ';', '\t', ' ', '|'];
const AFTER_A_NUMBER: [&str; 4] = [" |", ". ", ") ", ":"];
/// Fewer single digits than this could count up by chance, as floor, wall, start and goal.
const SURE_COUNT: usize = 5;
/// So could fewer letters than this, as markers.
const SURE_LETTERS: usize = 4;
/// Rows with this many different digits above 3 are costs, which can count up too.
const COSTS: usize = 3;

/// A line whose values count up.
struct Ruler {
    from: usize,
    length: usize,
    /// Whether it has a value that no cell has: `c0,c1,c2`, `A,B,C,D`, or 1 to 12.
    has_headings: bool,
}

pub(super) fn set_aside(block: &mut TextBlock) {
    let top = block.first_filled();
    let [heading, below @ ..] = &block.lines[top..block.body.end] else { return };
    let first_row = below.iter().position(|row| !is_unfilled(row)).unwrap_or(0);
    let under_ruler = Ruler::of(heading).and_then(|ruler| {
        let cuts =
            row_numbers(below, 2).filter(|cuts| ruler.spans(&below[first_row][cuts[first_row]..]));
        (cuts.is_some() || ruler.is_no_row_above(below)).then_some(cuts)
    });
    let first = top + usize::from(under_ruler.is_some());
    let (passed_over, cuts) = match under_ruler {
        Some(Some(cuts)) => ("the numbers of the rows and columns", cuts),
        Some(None) => ("a row of column numbers", Vec::new()),
        None => match row_numbers(&block.lines[top..block.body.end], SURE_COUNT) {
            Some(cuts) => ("a column of row numbers", cuts),
            None => return,
        },
    };
    block.lines[first..].iter_mut().zip(cuts).for_each(|(line, cut)| *line = &line[cut..]);
    block.notes.push(format!("passed over {passed_over}"));
    block.narrow(first - block.body.start..block.body.len());
}

fn is_unfilled(line: &str) -> bool {
    values(line).next().is_none()
}

fn values(line: &str) -> impl Iterator<Item = &str> {
    line.split(SEPARATORS).map(|value| value.trim_matches('"')).filter(|value| !value.is_empty())
}

impl Ruler {
    fn of(line: &str) -> Option<Self> {
        let number = |value: &str| {
            value
                .trim_start_matches(|c: char| c.is_alphabetic() || c == '_')
                .trim_end_matches(".0")
                .parse()
                .ok()
        };
        let letter =
            |value: &str| Some(value.parse::<char>().ok()?.to_digit(36)?.checked_sub(10)? as usize);
        let digit = |digit: char| Some(digit.to_digit(10)? as usize);
        let has_long_value =
            values(line).nth(1).is_some() && values(line).any(|value| value.len() > 1);
        let lettered = Self::counting(values(line).map(letter), 26, true)
            .filter(|own| own.from == 0 && own.length >= SURE_LETTERS);
        (lettered.or_else(|| Self::counting(values(line).map(number), usize::MAX, has_long_value)))
            .or_else(|| Self::counting(line.trim().chars().map(digit), 10, false))
    }

    /// The numbers begin again after `modulus`.
    fn counting(
        mut numbers: impl Iterator<Item = Option<usize>>,
        modulus: usize,
        has_headings: bool,
    ) -> Option<Self> {
        let from = numbers.next()?.filter(|&from| from <= 1)?;
        let length = numbers.try_fold(1, |length, number| {
            (number? == (from + length) % modulus).then_some(length + 1)
        })?;
        (length >= 2).then_some(Self { from, length, has_headings })
    }

    /// Whether it has a value for each cell of a row.
    fn spans(&self, row: &str) -> bool {
        let separator =
            SEPARATORS.into_iter().find(|&separator| separator != ' ' && row.contains(separator));
        match separator {
            Some(separator) => [row, row.trim_end().trim_end_matches(separator)]
                .iter()
                .any(|row| row.split(separator).count() == self.length),
            None => [values(row).count(), row.chars().count()].contains(&self.length),
        }
    }

    fn is_no_row_above(&self, rows: &[&str]) -> bool {
        let has = |digit: char| rows.iter().any(|row| row.contains(digit));
        match (self.from, self.length) {
            _ if rows.is_empty() => false,
            _ if self.has_headings => true,
            (_, ..3) => false,
            _ if ('4'..='9').filter(|&digit| has(digit)).count() >= COSTS => false,
            // The 2 in it is the start, if the rows have a goal and no start of their own.
            (0, 3) => has('2') || !has('3'),
            (0, _) => true,
            (_, length) => length >= SURE_COUNT && !('2'..='9').any(has),
        }
    }
}

/// How many bytes to cut from each row, if they begin with their own numbers and are not too few.
fn row_numbers(rows: &[&str], fewest: usize) -> Option<Vec<usize>> {
    let cut = |next: &mut usize, row: &&str| {
        if is_unfilled(row) {
            return Some(row.len());
        }
        let number = std::mem::replace(next, *next + 1);
        let rest = row.trim_start().trim_start_matches('"').strip_prefix(&number.to_string())?;
        let rest = rest.trim_start_matches('"');
        let rest = (AFTER_A_NUMBER.iter().find_map(|mark| rest.strip_prefix(mark)))
            .or(rest.strip_prefix(SEPARATORS))?;
        // A number with just one more after it is likelier an edge of a graph.
        rest.trim()
            .parse::<u8>()
            .map_or(true, |_| rest.trim().len() > 2)
            .then_some(row.len() - rest.len())
    };
    let from = |first: usize, fewest| {
        let mut next = first;
        let cuts = rows.iter().map(|row| cut(&mut next, row)).collect::<Option<Vec<_>>>()?;
        (next - first >= fewest).then_some(cuts)
    };
    // From 1, a short column is as likely to be costs, unless the cells after it are not parted or
    // have no digits.
    let is_unparted =
        |row: &&str| values(row).nth(1).is_some_and(|next| next.chars().count() >= SURE_LETTERS);
    let has_one_number =
        |row: &&str| values(row).skip(1).all(|cell| !cell.contains(char::is_numeric));
    let is_no_cell = || rows.iter().all(is_unparted) || rows.iter().all(has_one_number);
    // That takes a look at every cell, so it waits until the rows are seen to be numbered.
    let from_one = |_| from(1, if is_no_cell() { 3 } else { 2 * fewest });
    from(0, fewest).or_else(|| from(1, 0).and_then(from_one))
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
            ("1,2,3,4,5", "5,2,9,7,1", false),
            ("012345678901", "#S........G#", true),
            ("c0,c1", "S,G", true),
            ("A,B,C,D", "S,0,0,G", true),
            ("0,1,2,3,4", "1,2,1,9,1", true),
            ("0,1,0,1", "0,0,1,0", false),
        ] {
            let found = Ruler::of(line).is_some_and(|ruler| ruler.is_no_row_above(&[below]));
            assert_eq!(found, is_ruler, "{line} over {below}");
        }
    }
}
