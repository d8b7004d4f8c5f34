//! A rectangle of characters at one byte each.

use rayon::prelude::*;

use super::{ReadError, Sheet, fold};
use crate::maze::{Grid, Point, Size, SizeError, Tile};

/// A symbol of one [`Symbols`]. ASCII stands for itself.
pub(crate) type Id = u8;

/// Fills out a row that is shorter than the longest.
pub(super) const PADDING: Id = 0;

#[derive(Clone, Debug)]
pub(crate) struct Symbols {
    size: Size,
    ids: Vec<Id>,
    /// The characters that the ids from 128 up stand for.
    beyond_ascii: Vec<char>,
}

/// Two corners of a rectangle, both inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub first: Point,
    pub last: Point,
}

impl Symbols {
    /// Measures the sheet before allocating, so that one that is too large is refused cheaply.
    pub fn of(sheet: Sheet) -> Result<Self, ReadError> {
        Self::measured(sheet, Size::new)
    }

    /// As [`Self::of`], for text that spends at least two columns and two rows on each cell.
    pub fn of_drawing(sheet: Sheet) -> Result<Self, ReadError> {
        Self::measured(sheet, |width, height| {
            Size::new(width.div_ceil(2), height.div_ceil(2))
                .map(|_| Size::unchecked(width as u32, height as u32))
        })
    }

    fn measured(
        sheet: Sheet,

        size: impl Fn(u64, u64) -> Result<Size, SizeError>,
    ) -> Result<Self, ReadError> {
        let (mut width, mut height) = (1, 0);
        for row in sheet.rows() {
            if row.text.len() > width {
                width = width.max(row.text.chars().count());
            }
            height += 1;
            size(width as u64, height)
                .map_err(|error| ReadError::on_line(row.line, error.to_string()))?;
        }
        let mut symbols =
            Self::of_ascii(size(width as u64, height)?, vec![PADDING; width * height as usize]);
        for (row, start) in sheet.rows().zip((0..).step_by(width)) {
            if row.text.is_ascii() {
                symbols.ids[start..][..row.text.len()].copy_from_slice(row.text.as_bytes());
                continue;
            }
            for (x, symbol) in row.text.chars().enumerate() {
                let too_many = || {
                    ReadError::on_line(
                        row.line,
                        "too many different symbols for a maze; check the --encoding",
                    )
                };
                symbols.ids[start + x] = symbols.intern(symbol).ok_or_else(too_many)?;
            }
        }
        Ok(symbols)
    }

    pub fn of_ascii(size: Size, ids: Vec<Id>) -> Self {
        Self { size, ids, beyond_ascii: Vec::new() }
    }

    /// The id of `symbol`, unless all are taken.
    pub fn intern(&mut self, symbol: char) -> Option<Id> {
        if symbol.is_ascii() {
            return Some(symbol as Id);
        }
        let index =
            self.beyond_ascii.iter().position(|&known| known == symbol).unwrap_or_else(|| {
                self.beyond_ascii.push(symbol);
                self.beyond_ascii.len() - 1
            });
        Id::try_from(128 + index).ok()
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn ids(&self) -> &[Id] {
        &self.ids
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, Id> {
        self.ids.chunks_exact(self.size.width() as usize)
    }

    /// The character as the file has it. Padding is a space.
    pub fn written(&self, id: Id) -> char {
        match id.checked_sub(128) {
            Some(index) => self.beyond_ascii.get(usize::from(index)).copied().unwrap_or(' '),
            None if id == PADDING => ' ',
            None => id.into(),
        }
    }

    /// The plain form of every id's character, to look up by id.
    pub fn folded(&self) -> [char; 256] {
        std::array::from_fn(|id| fold(self.written(id as Id)))
    }

    /// Padding, outside the rectangle.
    pub fn get(&self, point: Point) -> Id {
        self.size.cell(point).map_or(PADDING, |cell| self.ids[cell.index()])
    }

    /// The character at `point`, as the file has it.
    pub fn at(&self, point: Point) -> char {
        self.written(self.get(point))
    }

    pub fn is_blank(&self, row: &[Id]) -> bool {
        row.iter().all(|&id| self.written(id).is_whitespace())
    }

    pub fn set(&mut self, point: Point, id: Id) {
        if let Some(cell) = self.size.cell(point) {
            self.ids[cell.index()] = id;
        }
    }

    /// A grid of blocks, given the tile of each id.
    pub fn grid(&self, tiles: &[Tile; 256]) -> Grid {
        // Most of the time goes on first touching fresh memory, which cores can share.
        let ids = self.ids.par_iter().with_min_len(1 << 20);
        Grid::of_blocks(self.size, ids.map(|&id| tiles[usize::from(id)]).collect())
    }

    /// The ids that occur, padding aside.
    pub fn distinct(&self) -> Vec<Id> {
        let (mut seen, mut present) = ([false; 256], Vec::new());
        for chunk in self.ids.chunks(1 << 12) {
            // Counting a few known symbols is much quicker than looking at each one.
            let known: usize =
                present.iter().take(8).map(|&id| memchr::memchr_iter(id, chunk).count()).sum();
            if known < chunk.len() {
                present.extend(
                    chunk
                        .iter()
                        .filter(|&&id| !std::mem::replace(&mut seen[usize::from(id)], true)),
                );
            }
        }
        present.retain(|&id| id != PADDING);
        present
    }

    /// Where `id` stands, in reading order.
    pub fn find(&self, id: Id) -> impl Iterator<Item = Point> {
        let width = self.size.width() as usize;
        memchr::memchr_iter(id, &self.ids)
            .map(move |index| Point::new((index % width) as u32, (index / width) as u32))
    }

    /// The smallest rectangle around all that is not white space.
    pub fn ink(&self) -> Bounds {
        let folded = self.folded();
        let is_ink = |id: &Id| !folded[usize::from(*id)].is_whitespace();
        let spans = self.rows().zip(0..).filter_map(|(row, y)| {
            let (left, right) = (row.iter().position(is_ink)?, row.iter().rposition(is_ink)?);
            Some(Bounds { first: Point::new(left as u32, y), last: Point::new(right as u32, y) })
        });
        let union =
            spans.reduce(|a, b| Bounds { first: a.first.min(b.first), last: a.last.max(b.last) });
        union.unwrap_or(self.bounds())
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { first: Point::default(), last: self.size.last() }
    }

    pub fn crop(&self, bounds: Bounds) -> Self {
        self.crop_rows(bounds, |_| true)
    }

    /// The part within `bounds`, with only the rows that `keep` accepts.
    pub fn crop_rows(&self, bounds: Bounds, keep: impl Fn(&[Id]) -> bool) -> Self {
        let columns = bounds.first.x as usize..=bounds.last.x as usize;
        let rows = self.rows().take(bounds.last.y as usize + 1).skip(bounds.first.y as usize);
        let mut ids = Vec::new();
        rows.map(|row| &row[columns.clone()])
            .filter(|row| keep(row))
            .for_each(|row| ids.extend_from_slice(row));
        let width = u64::from(bounds.last.x - bounds.first.x + 1);
        match Size::new(width, ids.len() as u64 / width) {
            Ok(size) => Self { size, ids, beyond_ascii: self.beyond_ascii.clone() },
            Err(_) => self.clone(),
        }
    }
}
