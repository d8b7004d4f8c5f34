//! Turning rows of text into [`Symbols`]. The commonest kinds of row each have a quick way.

use super::split::is_joiner;
use super::{Id, PADDING, Split, Symbols};
use crate::maze::{Size, SizeError};
use crate::read::conventions::fold;
use crate::read::unwrap::Rows;
use crate::read::{Foreign, ReadError};

impl Symbols {
    pub(in crate::read) fn of(rows: Rows, split: Split) -> Result<Self, ReadError> {
        gather(rows, split, Size::new)
    }

    /// As [`Self::of`], for text that may spend two columns and two rows on each cell.
    pub fn of_drawing(rows: Rows, split: Split) -> Result<Self, ReadError> {
        gather(rows, split, |width, height| {
            Size::new(width.div_ceil(2), height.div_ceil(2))
                .map(|_| Size::unchecked(width as u32, height as u32))
        })
    }
}

/// Checks the size before padding, so that rows which would pad out too far cost little.
fn gather(
    rows: Rows,
    split: Split,
    checked: impl Fn(u64, u64) -> Result<Size, SizeError>,
) -> Result<Symbols, ReadError> {
    let mut gatherer = Gatherer {
        symbols: Symbols::of_ascii(Size::unchecked(1, 1), Vec::new()),
        ids: Vec::with_capacity(rows.all.iter().map(|row| row.len()).sum()),
        values: Vec::new(),
        characters: [('\0', PADDING); 256],
    };
    let (mut lengths, mut size) = (Vec::new(), Size::unchecked(1, 1));
    for row in rows.all {
        let before = gatherer.ids.len();
        gatherer.push(row, split).ok_or_else(|| rows.error_on(row, Foreign::Words))?;
        let length = gatherer.ids.len() - before;
        lengths.push(length);
        size = checked((length as u64).max(size.width().into()), rows.all.len() as u64)
            .map_err(|error| rows.error_on(row, error))?;
    }
    let Gatherer { symbols, mut ids, .. } = gatherer;
    if ids.len() < size.area() {
        let ragged = std::mem::replace(&mut ids, vec![PADDING; size.area()]);
        let mut rest = &ragged[..];
        for (row, length) in ids.chunks_exact_mut(size.width() as usize).zip(lengths) {
            row[..length].copy_from_slice(&rest[..length]);
            rest = &rest[length..];
        }
    }
    Ok(symbols.with_ids(size, ids))
}

/// Its methods give `None` if the ids run out.
struct Gatherer<'a> {
    symbols: Symbols,
    ids: Vec<Id>,
    /// The id of each value so far that is longer than a byte.
    values: Vec<(&'a str, Id)>,
    /// The id of the latest character with each low byte.
    characters: [(char, Id); 256],
}

impl<'a> Gatherer<'a> {
    fn push(&mut self, row: &'a str, split: Split) -> Option<()> {
        let before = self.ids.len();
        match split {
            Split::Characters if row.is_ascii() => self.ids.extend_from_slice(row.as_bytes()),
            Split::Characters if self.push_characters(row).is_some() => {}
            Split::Fields(separator) if has_one_byte_a_field(row.as_bytes(), separator as u8) => {
                self.ids.extend(row.bytes().step_by(2));
            }
            _ => {
                self.ids.truncate(before);
                for cell in split.cells(row) {
                    let id = self.id_of(cell)?;
                    self.ids.push(id);
                }
            }
        }
        Some(())
    }

    /// Gives up at a character that is only part of a cell.
    fn push_characters(&mut self, row: &str) -> Option<()> {
        for character in row.chars() {
            let cached = &mut self.characters[character as usize % 256];
            if cached.0 != character {
                let text = Some(character).filter(|&own| !is_joiner(own))?.to_string();
                *cached = (character, self.symbols.intern(&text)?);
            }
            self.ids.push(cached.1);
        }
        Some(())
    }

    fn id_of(&mut self, cell: &'a str) -> Option<Id> {
        match (
            cell.as_bytes(),
            self.values.iter().find(|(value, _)| cell.len() > 1 && *value == cell),
        ) {
            ([], _) => Some(b' '),
            (&[byte], _) => Some(byte),
            (_, Some(&(_, id))) => Some(id),
            _ if self.values.len() > usize::from(Id::MAX) => None,
            _ => {
                // Spreadsheets and NumPy write 1 as 1.0 or 1.000e+00.
                let is_number = cell.parse::<f64>().is_ok();
                let id =
                    self.symbols.intern(&if is_number { fold(cell) } else { cell.to_owned() })?;
                self.values.push((cell, id));
                Some(id)
            }
        }
    }
}

/// Whether a row is like `0,1,0`, which needs no splitting.
fn has_one_byte_a_field(row: &[u8], separator: u8) -> bool {
    let is_value =
        |byte: u8| byte.is_ascii_graphic() & (byte != separator) & (byte != b'"') & (byte != b'\'');
    let pairs = row.chunks_exact(2);
    matches!(*pairs.remainder(), [last] if is_value(last))
        && pairs.fold(true, |all, pair| all & is_value(pair[0]) & (pair[1] == separator))
}
