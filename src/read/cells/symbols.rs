//! A rectangle of symbols at one byte each.

use rayon::prelude::*;

use crate::maze::{Grid, Point, Size, Tile};
use crate::read::conventions::fold;

/// A symbol of one [`Symbols`]. ASCII stands for itself.
pub(crate) type Id = u8;

/// Fills out a row that is shorter than the longest.
pub(crate) const PADDING: Id = 0;
const FIRST_OTHER: Id = 128;

/// A symbol is a character, or a longer value from between separators.
#[derive(Clone, Debug)]
pub(crate) struct Symbols {
    size: Size,
    ids: Vec<Id>,
    /// The text of every id, as far as they are taken.
    texts: Vec<String>,
}

/// Two corners of a rectangle, both inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub first: Point,
    pub last: Point,
}

impl Bounds {
    pub fn of(size: Size) -> Self {
        Self { first: Point::default(), last: size.last() }
    }

    pub fn union(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }

    pub fn size(self) -> Size {
        Size::unchecked(self.last.x - self.first.x + 1, self.last.y - self.first.y + 1)
    }

    pub fn centre(self) -> Point {
        Point::new(self.first.x.midpoint(self.last.x), self.first.y.midpoint(self.last.y))
    }

    pub fn contain(self, point: Point) -> bool {
        point.max(self.first).min(self.last) == point
    }
}

impl Symbols {
    pub fn of_ascii(size: Size, ids: Vec<Id>) -> Self {
        let text = |id: Id| char::from(if id == PADDING { b' ' } else { id }).to_string();
        Self { size, ids, texts: (0..FIRST_OTHER).map(text).collect() }
    }

    /// The id of `text`, unless it is new and all are taken.
    pub fn intern(&mut self, text: &str) -> Option<Id> {
        let known = self.texts.iter().rposition(|known| known == text);
        let id = Id::try_from(known.unwrap_or(self.texts.len())).ok()?;
        self.texts.extend(known.is_none().then(|| text.to_owned()));
        Some(id)
    }

    /// The same symbols, in another rectangle of ids.
    pub(super) fn with_ids(self, size: Size, ids: Vec<Id>) -> Self {
        Self { size, ids, ..self }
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

    /// The symbol as the file has it. Padding is a space.
    pub fn written(&self, id: Id) -> &str {
        self.texts.get(usize::from(id)).map_or(" ", String::as_str)
    }

    /// Something for each id, worked out from its folded text.
    pub fn table<T>(&self, of: impl Fn(&str) -> T) -> [T; 256] {
        std::array::from_fn(|id| of(&fold(self.written(id as Id))))
    }

    pub fn is_space(&self, id: Id) -> bool {
        self.written(id).chars().all(char::is_whitespace)
    }

    /// Padding, outside the rectangle.
    pub fn get(&self, point: Point) -> Id {
        self.size.cell(point).map_or(PADDING, |cell| self.ids[cell.index()])
    }

    /// The symbol at `point`, as the file has it.
    pub fn at(&self, point: Point) -> &str {
        self.written(self.get(point))
    }

    pub fn is_blank(&self, row: &[Id]) -> bool {
        row.iter().all(|&id| self.is_space(id))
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
        Grid::of_tiles(self.size, ids.map(|&id| tiles[usize::from(id)]).collect())
    }

    /// The ids that occur, padding aside, in the order in which they first do, and how often.
    pub fn counts(&self) -> Vec<(Id, usize)> {
        const COMMON: usize = 8;
        let (mut counts, mut present) = ([0; 256], Vec::<Id>::new());
        for chunk in self.ids.chunks(1 << 12) {
            // Counting a few known symbols is much quicker than looking at each one.
            let mut known = [0; COMMON];
            for (count, &id) in known.iter_mut().zip(&present) {
                *count = memchr::memchr_iter(id, chunk).count();
            }
            if known.iter().sum::<usize>() == chunk.len() {
                present.iter().zip(known).for_each(|(&id, count)| counts[usize::from(id)] += count);
                continue;
            }
            for &id in chunk {
                present.extend((counts[usize::from(id)] == 0).then_some(id));
                counts[usize::from(id)] += 1;
            }
        }
        present
            .into_iter()
            .filter(|&id| id != PADDING)
            .map(|id| (id, counts[usize::from(id)]))
            .collect()
    }

    /// Where `id` stands, in reading order.
    pub fn find(&self, id: Id) -> impl Iterator<Item = Point> {
        let width = self.size.width() as usize;
        memchr::memchr_iter(id, &self.ids)
            .map(move |index| Point::new((index % width) as u32, (index / width) as u32))
    }

    /// The smallest rectangle around all that is not white space.
    pub fn ink(&self) -> Bounds {
        let is_ink = self.table(|symbol| !symbol.trim().is_empty());
        self.bounds_of(&is_ink).unwrap_or(self.bounds())
    }

    /// The smallest rectangle around the ids that are wanted, if there are any.
    pub fn bounds_of(&self, is_wanted: &[bool; 256]) -> Option<Bounds> {
        let is_ink = |id: &Id| is_wanted[usize::from(*id)];
        let spans = self.rows().zip(0..).filter_map(|(row, y)| {
            let (left, right) = (row.iter().position(is_ink)?, row.iter().rposition(is_ink)?);
            Some(Bounds { first: Point::new(left as u32, y), last: Point::new(right as u32, y) })
        });
        spans.reduce(Bounds::union)
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::of(self.size)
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
        let width = bounds.last.x - bounds.first.x + 1;
        let size = Size::unchecked(width, (ids.len() / width as usize) as u32);
        ids.resize(size.area(), PADDING);
        Self { size, ids, texts: self.texts.clone() }
    }
}
