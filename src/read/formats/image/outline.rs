//! The outline of a maze in pixels, whatever its shape.

use std::ops::Range;

use super::frame::Frame;
use crate::maze::{Direction, Point, Size, Tile};
use crate::read::Bounds;

/// What lies between a maze's outermost walls: in each row, and in each column.
pub(super) struct Outline {
    size: Size,
    rows: Vec<Range<u32>>,
    columns: Vec<Range<u32>>,
}

impl Outline {
    pub fn of(tiles: &[Tile], size: Size, Frame { bounds, is_closed }: Frame) -> Self {
        let mut outline = Self {
            size,
            rows: vec![0..0; size.height() as usize],
            columns: vec![0..0; size.width() as usize],
        };
        let Bounds { first, last } = bounds;
        if is_closed {
            outline.rows[first.y as usize..=last.y as usize].fill(first.x..last.x + 1);
            return outline;
        }
        let widen = |span: &mut Range<u32>, at: u32| {
            *span = if span.end == 0 { at } else { span.start }..at + 1
        };
        for (row, y) in tiles.chunks(size.width() as usize).zip(0..) {
            for (_, x) in row.iter().zip(0..).filter(|(tile, _)| !tile.is_floor()) {
                widen(&mut outline.rows[y as usize], x);
                widen(&mut outline.columns[x as usize], y);
            }
        }
        outline
    }

    #[inline]
    fn holds(&self, pixel: Point) -> bool {
        self.size.cell(pixel).is_some()
            && (self.rows[pixel.y as usize].contains(&pixel.x)
                || self.columns[pixel.x as usize].contains(&pixel.y))
    }

    pub fn pixels(&self) -> impl Iterator<Item = Point> {
        self.size.points().filter(|&pixel| self.holds(pixel))
    }

    /// The pixels inside that touch the outside, in reading order.
    pub fn rim(&self) -> Vec<Point> {
        let touches_outside = |pixel: &Point| {
            Direction::STRAIGHT.iter().any(|way| !self.holds(pixel.offset(way.delta())))
        };
        let mut rim = Vec::new();
        for y in 0..self.size.height() {
            // What is inside this row and both of its neighbours cannot be on the rim.
            let span = |y: u32| self.rows.get(y as usize).cloned().unwrap_or(0..0);
            let spans = [y.wrapping_sub(1), y, y + 1].map(span);
            let from =
                spans.iter().map(|span| span.start + 1).max().unwrap_or(0).min(self.size.width());
            let to =
                spans.iter().map(|span| span.end.saturating_sub(1)).min().unwrap_or(0).max(from);
            let pixels = (0..from).chain(to..self.size.width()).map(|x| Point::new(x, y));
            rim.extend(pixels.filter(|&pixel| self.holds(pixel)).filter(touches_outside));
        }
        rim
    }

    /// Says whether there was any outside.
    pub fn wall_up_outside(&self, tiles: &mut [Tile]) -> bool {
        let mut has_outside = false;
        for ((row, span), y) in
            tiles.chunks_mut(self.size.width() as usize).zip(&self.rows).zip(0..)
        {
            for x in (0..span.start)
                .chain(span.end..self.size.width())
                .filter(|&x| !self.holds(Point::new(x, y)))
            {
                (row[x as usize], has_outside) = (Tile::WALL, true);
            }
        }
        has_outside
    }
}
