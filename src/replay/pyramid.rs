//! Ever coarser copies of a grid, so that drawing it costs what the screen costs.

use std::ops::Range;

use crate::maze::{Cell, Point, Size};

/// The finest level has blocks of 4x4 cells. Smaller squares are read from the cells themselves.
const FINEST: u32 = 2;

/// A value that stands for a square of cells.
pub(super) trait Summary: Copy {
    /// Stands for no cells at all.
    const NOTHING: Self;
    /// Summarises at most 16 values.
    fn of(values: &[Self]) -> Self;
}

/// The earliest.
impl Summary for super::Tick {
    const NOTHING: Self = Self::MAX;

    #[inline]
    fn of(values: &[Self]) -> Self {
        values.iter().fold(Self::NOTHING, |earliest, &tick| earliest.min(tick))
    }
}

pub(super) struct Pyramid<T> {
    size: Size,
    levels: Vec<(Size, Vec<T>)>,
}

impl<T: Summary> Pyramid<T> {
    /// Rows that are not `is_filled` are taken to be all [`Summary::NOTHING`].
    pub fn new(
        size: Size,
        is_filled: impl Fn(Range<u32>) -> bool,
        value: impl Fn(Cell) -> T,
    ) -> Self {
        let mut levels = vec![coarser::<T, { 1 << FINEST }>(size, is_filled, value)];
        while let Some((size, values)) = levels.last().filter(|(size, _)| size.area() > 1) {
            levels.push(coarser::<T, 2>(*size, |_| true, |cell| values[cell.index()]));
        }
        Self { size, levels }
    }

    /// About the square of `span` cells a side at `corner`. `value` is the one given to `new`.
    #[inline]
    pub fn sample(&self, corner: Point, span: u32, value: impl Fn(Cell) -> T) -> T {
        // Each small span is written out, so that its loops are unrolled.
        match span {
            1 => return self.size.cell(corner).map_or(T::NOTHING, value),
            2 => return summarise(self.size, corner, 2, value),
            3 => return summarise(self.size, corner, 3, value),
            _ => {}
        }
        let nearest = (span + span / 2).ilog2().min(FINEST + self.levels.len() as u32 - 1);
        let (size, values) = &self.levels[(nearest - FINEST) as usize];
        let middle = Point::new((corner.x + span / 2) >> nearest, (corner.y + span / 2) >> nearest);
        size.cell(middle.min(size.last())).map_or(T::NOTHING, |block| values[block.index()])
    }
}

fn coarser<T: Summary, const SPAN: u32>(
    size: Size,
    is_filled: impl Fn(Range<u32>) -> bool,
    value: impl Fn(Cell) -> T,
) -> (Size, Vec<T>) {
    let coarse = Size::unchecked(size.width().div_ceil(SPAN), size.height().div_ceil(SPAN));
    let mut values = Vec::with_capacity(coarse.area());
    for y in (0..coarse.height()).filter(|y| is_filled(y * SPAN..size.height().min((y + 1) * SPAN)))
    {
        values.resize((y * coarse.width()) as usize, T::NOTHING);
        values.extend(
            (0..coarse.width())
                .map(|x| summarise(size, Point::new(x * SPAN, y * SPAN), SPAN, &value)),
        );
    }
    values.resize(coarse.area(), T::NOTHING);
    (coarse, values)
}

#[inline(always)]
fn summarise<T: Summary>(size: Size, corner: Point, span: u32, value: impl Fn(Cell) -> T) -> T {
    let (mut values, mut count) = ([T::NOTHING; 16], 0);
    let mut gather = |width: u32, height: u32| {
        for y in corner.y..corner.y + height {
            for x in corner.x..corner.x + width {
                values[count % 16] = value(Cell(y * size.width() + x));
                count += 1;
            }
        }
        T::of(&values[..count])
    };
    let room = (size.width().saturating_sub(corner.x), size.height().saturating_sub(corner.y));
    // Kept apart so that the usual case, with its constant bounds, is unrolled.
    if room.0 >= span && room.1 >= span {
        gather(span, span)
    } else {
        gather(room.0.min(span), room.1.min(span))
    }
}
