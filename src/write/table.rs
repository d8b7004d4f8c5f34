//! Columns for a person to read, and text that a spreadsheet leaves alone.

use std::io::{self, Write};

use textwrap::core::display_width;

use crate::words::printable;

/// A column with numbers is flush right. The first, and any of words alone, are flush left.
pub(crate) fn table<Row: AsRef<[String]>>(
    out: &mut impl Write,
    titles: &[&str],
    rows: impl IntoIterator<Item = Row>,
) -> io::Result<()> {
    let mut lines = vec![Vec::from_iter(titles.iter().map(|&title| title.to_owned()))];
    lines.extend(
        rows.into_iter().map(|row| row.as_ref().iter().map(|text| printable(text)).collect()),
    );
    let shape = |column: usize| {
        let texts = || lines.iter().map(|line| &line[column]);
        let is_numeric = column > 0
            && texts().any(|text| text.starts_with(|first: char| first.is_ascii_digit()));
        (texts().map(|text| display_width(text)).max().unwrap_or(0), is_numeric)
    };
    let shapes = Vec::from_iter((0..titles.len()).map(shape));
    for line in &lines {
        let padded = line.iter().zip(&shapes).map(|(text, &(width, is_numeric))| {
            let gap = " ".repeat(width - display_width(text));
            if is_numeric { gap + text } else { format!("{text}{gap}") }
        });
        writeln!(out, "{}", Vec::from_iter(padded).join("  ").trim_end())?;
    }
    Ok(())
}

/// A spreadsheet takes a field for a formula or a number unless it begins as a word or a path does.
pub(crate) fn as_text(field: &str) -> String {
    let is_safe = field.chars().next().is_none_or(char::is_alphabetic)
        || ["/", "./", "../"].iter().any(|root| field.starts_with(root));
    format!("{}{}", if is_safe { "" } else { "'" }, printable(field))
}
