//! A maze that was copied from its first symbol on, so that its first row alone has no indent.

use super::TextBlock;

/// A smaller maze with spaces for floor can have this shape by chance.
const LEAST_SIDE: usize = 4;

pub(super) fn level_with_first_row(block: &mut TextBlock) {
    let [first, others @ ..] = &mut block.lines[block.body.clone()] else { return };
    let Some(indent) = others.first().and_then(|row| row.strip_suffix(row.trim_start())) else {
        return;
    };
    let width = |row: &str| row.trim_end().chars().count();
    let is_level =
        |row: &str| row.strip_prefix(indent).is_some_and(|row| width(row) == width(first));
    if matches!(indent, "" | " ")
        || first.starts_with(char::is_whitespace)
        || width(first).min(others.len() + 1) < LEAST_SIDE
        || !others.iter().all(|row| is_level(row))
    {
        return;
    }
    others.iter_mut().for_each(|row| *row = &row[indent.len()..]);
    block.notes.push("passed over an indent that the first row lacks".to_owned());
}
