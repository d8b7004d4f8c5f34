//! Rows for a person, a spreadsheet or a script.

use std::io::{self, Write};

use serde::Serialize;

use crate::write::as_text;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Sheet {
    Table,
    Csv,
    Json,
}

impl Sheet {
    /// Users' text, in a form that the reader of this sheet takes for text.
    pub fn text(self, text: String) -> String {
        if matches!(self, Self::Csv) { as_text(&text) } else { text }
    }

    /// JSON has a line for each record. A table is whatever `table` writes.
    pub fn write<W: Write>(
        self,
        out: &mut W,
        mut records: impl Iterator<Item = impl Serialize>,
        table: impl FnOnce(&mut W) -> io::Result<()>,
    ) -> io::Result<()> {
        match self {
            Self::Table => table(out),
            Self::Csv => write_csv(out, true, records),
            Self::Json => {
                records.try_for_each(|record| writeln!(out, "{}", serde_json::to_string(&record)?))
            }
        }
    }
}

/// The names of the records' fields come before the first of a file's.
pub(super) fn write_csv(
    out: impl Write,
    is_first: bool,
    records: impl IntoIterator<Item = impl Serialize>,
) -> io::Result<()> {
    let mut sheet = csv::WriterBuilder::new().has_headers(is_first).from_writer(out);
    // The crate's own conversion would hide that a reader has gone away.
    records.into_iter().try_for_each(|record| sheet.serialize(record)).map_err(
        |error| match error.kind() {
            csv::ErrorKind::Io(cause) if cause.kind() == io::ErrorKind::BrokenPipe => {
                cause.kind().into()
            }
            _ => io::Error::from(error),
        },
    )?;
    sheet.flush()
}
