//! Columns for a person to read.

use std::io::{self, Write};

/// The first column is flush left, and the others flush right.
pub(crate) fn table<const N: usize>(
    out: &mut impl Write,
    titles: [&str; N],
    rows: &[[String; N]],
) -> io::Result<()> {
    let titles = titles.map(str::to_owned);
    let lines = || std::iter::once(&titles).chain(rows);
    let widths: [usize; N] =
        std::array::from_fn(|column| lines().map(|row| row[column].len()).max().unwrap_or(0));
    for row in lines() {
        for (column, (text, width)) in row.iter().zip(widths).enumerate() {
            if column == 0 {
                write!(out, "{text:width$}")?
            } else {
                write!(out, "  {text:>width$}")?
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
