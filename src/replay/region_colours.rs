//! The regions of a maze in the making, each with a colour that tells it from the others.

use crate::maze::{Cell, Direction, Point, Size};

/// With more regions than this, some share a colour.
pub(crate) const REGION_COLOURS: usize = 13;

pub(super) struct RegionColours {
    size: Size,
    /// For each cell that is dug, its place in `regions`.
    owners: Vec<Option<usize>>,
    regions: Vec<Region>,
    /// How many cells have each colour.
    areas: [usize; REGION_COLOURS],
}

struct Region {
    colour: u8,
    /// None are left once it has joined another.
    cells: Vec<Cell>,
}

impl RegionColours {
    pub fn new(size: Size) -> Self {
        let owners = vec![None; size.area()];
        Self { size, owners, regions: Vec::new(), areas: [0; REGION_COLOURS] }
    }

    /// The cell joins the largest region beside it and brings the others in. Gives that region's
    /// colour, and the cells that take it.
    pub fn dig(&mut self, cell: Cell) -> (u8, Vec<Cell>) {
        let point = self.size.point(cell);
        let mut meeting = Vec::from_iter(self.around(point, 1));
        meeting.sort_by_key(|&region| (self.regions[region].cells.len(), region));
        meeting.dedup();
        let largest = meeting.pop().unwrap_or_else(|| self.found(point));
        let mut joining = vec![cell];
        for region in meeting {
            let Region { colour, cells } = &mut self.regions[region];
            self.areas[usize::from(*colour)] -= cells.len();
            joining.extend(std::mem::take(cells));
        }
        joining.iter().for_each(|cell| self.owners[cell.index()] = Some(largest));
        let Region { colour, cells } = &mut self.regions[largest];
        cells.extend(&joining);
        self.areas[usize::from(*colour)] += joining.len();
        (*colour, joining)
    }

    /// A new region takes the rarest colour that no room next to it has.
    fn found(&mut self, room: Point) -> usize {
        let taken = Vec::from_iter(self.around(room, 2).map(|region| self.regions[region].colour));
        let colour = (0..REGION_COLOURS as u8)
            .min_by_key(|colour| (taken.contains(colour), self.areas[usize::from(*colour)]))
            .unwrap_or_default();
        self.regions.push(Region { colour, cells: Vec::new() });
        self.regions.len() - 1
    }

    /// The regions of the cells that are so far from `point` in a straight line.
    fn around(&self, point: Point, distance: usize) -> impl Iterator<Item = usize> {
        Direction::STRAIGHT.into_iter().filter_map(move |way| {
            let there = (0..distance).fold(point, |point, _| point.offset(way.delta()));
            self.owners[self.size.cell(there)?.index()]
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn regions_differ_while_there_are_colours_and_the_larger_keeps_its_own() {
        let size = Size::new(61, 3).unwrap();
        let mut regions = RegionColours::new(size);
        let mut dig = |x| regions.dig(size.cell(Point::new(x, 1)).unwrap());
        let colours = Vec::from_iter((0..REGION_COLOURS as u32).map(|room| dig(2 * room + 1).0));
        assert_eq!(colours, Vec::from_iter(0..REGION_COLOURS as u8));
        let (kept, _) = dig(2);
        let (colour, joining) = dig(4);
        assert_eq!((colour, joining.len()), (kept, 2));
        let mut next = [kept, dig(41).0, dig(51).0];
        next.sort_unstable();
        assert_eq!(next, [0, 1, 2], "the two that were freed are used again");
    }
}
