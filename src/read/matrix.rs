//! Grids with a separator between their cells: CSV, TSV and spaced matrices.

use super::sheet::Row;
use super::{ReadError, Sheet};
use crate::maze::{MAX_CELLS, SizeError};
use crate::words::excerpt;

/// The separator and the text with one symbol a cell, on the same lines, if the sheet has a separator.
pub(crate) fn condense(sheet: Sheet) -> Result<Option<(char, String)>, ReadError> {
    let Some(separator) = separator(sheet) else {
        return Ok(every_other_column(sheet).map(|text| (' ', text)));
    };
    let mut plain = Vec::with_capacity(sheet.body.len() + 1);
    for row in sheet.rows() {
        if separator == ' ' {
            row.text.split_whitespace().for_each(|word| plain.extend(word.bytes().chain([b' '])));
        } else {
            // Python quotes its strings with apostrophes.
            plain.extend(
                row.text
                    .bytes()
                    .filter(|&byte| byte != b' ')
                    .map(|byte| if byte == b'\'' { b'"' } else { byte }),
            );
        }
        // One more field keeps an empty line from being skipped, so line numbers stay true.
        plain.extend([separator as u8, b'\n']);
    }

    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(&plain[..]);
    let (mut text, mut record) = (String::with_capacity(plain.len() / 2), csv::StringRecord::new());
    for line in sheet.first_line.. {
        if !reader
            .read_record(&mut record)
            .map_err(|error| ReadError::on_line(line, error.to_string()))?
        {
            break;
        }
        for (index, field) in record.iter().enumerate() {
            let not_a_cell = || {
                let message = format!(
                    "value {} is \"{}\"; write each cell as one digit or symbol",
                    index + 1,
                    excerpt(field)
                );
                ReadError::on_line(line, message)
            };
            text.push(symbol(field).ok_or_else(not_a_cell)?);
        }
        text.pop();
        text.push('\n');
        if text.len() as u64 > 3 * MAX_CELLS {
            return Err(SizeError::TooLarge(
                record.len() as u64,
                (line - sheet.first_line + 1) as u64,
            )
            .into());
        }
    }
    Ok(Some((separator, text)))
}

fn symbol(field: &str) -> Option<char> {
    match field.as_bytes() {
        &[byte] => Some(byte.into()),
        _ if field.trim().is_empty() => Some(' '),
        _ => field.trim().parse().ok().or_else(|| {
            // Spreadsheets and NumPy write 1 as 1.0 or 1.000e+00.
            let number: f64 = field.trim().parse().ok()?;
            char::from_digit(number as u32, 10).filter(|_| number.fract() == 0.0 && number >= 0.0)
        }),
    }
}

fn separator(sheet: Sheet) -> Option<char> {
    let first = sheet.tight().rows().next()?.text.trim();
    // A grid may use a comma or semicolon as a symbol, but then other symbols touch each other.
    let separates = |&separator: &char| {
        let mut fields = first.split(separator).map(|field| field.trim().trim_matches(['"', '\'']));
        first.contains(separator)
            && fields.all(|field| symbol(field).is_some() || field.parse::<f64>().is_ok())
    };
    [',', ';', '\t'].into_iter().find(separates).or_else(|| is_spaced(sheet, first).then_some(' '))
}

/// Spaces part the cells when they cannot be floor, because the floor is written out.
fn is_spaced(sheet: Sheet, first: &str) -> bool {
    let mut words = sheet.rows().flat_map(|row| row.text.split_whitespace());
    let is_number = |word: &str| word.parse::<f64>().is_ok();
    if !first.contains(char::is_whitespace) {
        return false;
    }
    if first.split_whitespace().all(is_number) && sheet.body.contains('0') {
        return true;
    }
    let mut floor_is_written = false;
    let mut only_digits = true;
    let all_single = words.all(|word| {
        let Ok(symbol) = word.parse::<char>() else { return false };
        floor_is_written |= matches!(symbol, '0' | '1' | '.');
        only_digits &= symbol.is_ascii_digit();
        true
    });
    let columns = first.split_whitespace().count();
    let is_even = || {
        sheet.tight().rows().all(|row| [0, columns].contains(&row.text.split_whitespace().count()))
    };
    all_single && (sheet.body.contains('0') || (floor_is_written || only_digits) && is_even())
}

/// A maze whose floor is spaces, printed with a space between its cells too.
fn every_other_column(sheet: Sheet) -> Option<String> {
    let rows = sheet.tight().rows();
    let indent = rows
        .clone()
        .next()
        .filter(|top| top.text.split_whitespace().nth(3).is_some())?
        .text
        .chars()
        .take_while(|symbol| symbol.is_whitespace())
        .count()
        % 2;
    let is_spaced =
        |row: Row| row.text.chars().skip(1 - indent).step_by(2).all(char::is_whitespace);
    let cells =
        |row: Row| row.text.chars().skip(indent).step_by(2).chain(['\n']).collect::<String>();
    (rows.clone().all(is_spaced) && rows.count() >= 3).then(|| sheet.rows().map(cells).collect())
}
