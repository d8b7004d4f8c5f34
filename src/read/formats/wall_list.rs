//! Mazes that list the four walls of every cell, and so give each inner wall twice.

use crate::maze::{Direction, Exits, Grid, Point, Size};
use crate::read::Format;
use crate::read::draft::Draft;
use crate::read::ends::Custom;

pub(super) struct WallList {
    pub size: Size,
    /// In reading order, with a bit for each wall in the order of [`Direction`].
    pub walls: Vec<u8>,
}

impl WallList {
    fn has_wall(&self, at: Point, way: Direction) -> bool {
        self.size.cell(at).is_some_and(|cell| Exits(self.walls[cell.index()]).has(way))
    }

    /// Two neighbours that disagree about the wall between them.
    pub fn dispute(&self) -> Option<[Point; 2]> {
        let (size, width) = (self.size, self.size.width() as usize);
        let differs = |(walls, next): (&u8, &u8), way: Direction| {
            Exits(*walls).has(way) != Exits(*next).has(way.opposite())
        };
        let across = self.walls.chunks(width).zip(0..).find_map(|(row, y)| {
            let x = row.iter().zip(&row[1..]).position(|pair| differs(pair, Direction::Right))?;
            Some([Point::new(x as u32, y), Point::new(x as u32 + 1, y)])
        });
        across.or_else(|| {
            let mut pairs = size.cells().zip(self.walls.iter().zip(&self.walls[width..]));
            let upper = size.point(pairs.find(|&(_, pair)| differs(pair, Direction::Down))?.0);
            Some([upper, upper.offset(Direction::Down.delta())])
        })
    }

    pub fn gaps(&self) -> Custom {
        Custom::thin_gaps(self.size, |at, way| !self.has_wall(at, way))
    }

    /// The list, or its opposite if the bits are openings, provided that it is a maze: neighbours
    /// agree, and the border is closed but for a way in and a way out.
    pub fn if_sound(mut self) -> Option<Self> {
        let is_closed = |list: &Self| matches!(list.gaps(), Custom::Gaps(gaps) if gaps.len() <= 2);
        if self.dispute().is_some() {
            return None;
        }
        if !is_closed(&self) {
            self.walls.iter_mut().for_each(|walls| *walls = !*walls);
        }
        is_closed(&self).then_some(self)
    }

    pub fn draft(&self, format: Format, custom: Custom) -> Draft {
        Draft::new(
            format,
            Grid::of_thin_walls(self.size, |at, way| !self.has_wall(at, way)),
            custom,
        )
    }
}
