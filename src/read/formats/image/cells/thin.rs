//! Cells of floor, with a wall or none on each line between them.

use rayon::prelude::*;

use super::super::ink::{DARK, TRACE};
use super::lattice::{Fill, Lattice, Seam};
use super::{Axis, Cells};
use crate::maze::{Direction, Grid, Point};
use crate::read::Format;
use crate::read::draft::Draft;
use crate::read::ends::Custom;

/// From the usual opening's ink to the usual wall's, a side is open up to the first of these shares
/// and a wall from the second. One between them is neither, and the picture cannot be read as cells.
const OPEN_SHARE: f64 = 0.25;
const WALL_SHARE: f64 = 0.36;
/// A maze leaves at least half of its sides open, so the side at this share of the way from the
/// lightest to the darkest is open, even when a small maze's border is counted.
const OPEN_RANK: f64 = 0.125;
/// With more than one cell in this many filled in, the walls are blocks.
const CELLS_PER_FILLED: usize = 8;
/// A sharp picture is believed with this many times fewer openings than a blurred one.
const SHARP_LEEWAY: usize = 4;
/// One cell in this many may have a side that is part wall, as where a letter touches it.
const CELLS_PER_BROKEN: usize = 12;
/// A wall thinner than this many pixels can fall between two of them.
const HAIRLINE: f64 = 1.6;
/// A line of this many sides is all but never wholly open in a maze.
const LONG_LINE: u32 = 7;

/// The ink on the left of every cell and above it, with one more column and row for the far sides.
struct Seams {
    width: u32,
    upright: Vec<Seam>,
    level: Vec<Seam>,
}

impl Seams {
    fn of(lattice: &Lattice) -> Self {
        let (width, height) = (lattice.size.width(), lattice.size.height());
        let measure = |columns: u32, rows: u32, side| {
            let mut levels = vec![Seam::default(); columns as usize * rows as usize];
            levels.par_chunks_mut(columns as usize).enumerate().with_min_len(64).for_each(
                |(y, row)| {
                    row.iter_mut().zip(0..).for_each(|(level, x)| {
                        *level = lattice.seam(Point::new(x, y as u32), side)
                    });
                },
            );
            levels
        };
        Self {
            width,
            upright: measure(width + 1, height, Direction::Left),
            level: measure(width, height + 1, Direction::Up),
        }
    }

    #[inline]
    fn at(&self, cell: Point, side: Direction) -> Seam {
        let (x, y, width) = (cell.x as usize, cell.y as usize, self.width as usize);
        match side {
            Direction::Up => self.level[y * width + x],
            Direction::Down => self.level[(y + 1) * width + x],
            Direction::Left => self.upright[y * (width + 1) + x],
            _ => self.upright[y * (width + 1) + x + 1],
        }
    }

    /// The most ink that is an opening and the least that is a wall, if no side is between them.
    fn thresholds(&self) -> Option<[u8; 2]> {
        let mut histogram = [0_usize; 256];
        self.upright
            .iter()
            .chain(&self.level)
            .for_each(|seam| histogram[usize::from(seam.median)] += 1);
        let at_rank = |from: usize, rank: f64| {
            let total: usize = histogram.get(from..)?.iter().sum();
            (from..256).find(|&level| {
                histogram[from..=level].iter().sum::<usize>() as f64 > rank * total as f64
            })
        };
        let open = at_rank(0, OPEN_RANK)?;
        let wall = at_rank(open + usize::from(TRACE), 0.5)?;
        let [clear, solid] =
            [OPEN_SHARE, WALL_SHARE].map(|share| open + (share * (wall - open) as f64) as usize);
        histogram[clear + 1..solid.max(clear + 1)]
            .iter()
            .all(|&count| count == 0)
            .then_some([clear as u8, solid as u8])
    }
}

pub(super) fn read(lattice: &Lattice) -> Option<Cells> {
    let (size, is_sharp) = (lattice.size, lattice.ink.is_sharp);
    if lattice.fills.iter().filter(|&&fill| fill == Fill::Dark).count() * CELLS_PER_FILLED
        > size.area()
    {
        return None;
    }
    let seams = Seams::of(lattice);
    let [clear, solid] = seams.thresholds().or(is_sharp.then_some([DARK - 1, DARK]))?;
    let is_open = |cell: Point, side: Direction| seams.at(cell, side).median <= clear;
    let mut broken = 0;
    let grid = Grid::of_thin_walls(size, |cell, side| {
        let seam = seams.at(cell, side);
        broken += usize::from(seam.min <= clear && seam.max >= solid);
        seam.median <= clear
    });
    // A maze has nearly two ways out of the average cell. Far fewer mean that grid lines were
    // taken for walls.
    let openings: usize = grid.all_exits().iter().map(|exits| exits.0.count_ones() as usize).sum();
    if broken > size.area() / CELLS_PER_BROKEN
        || openings * (if is_sharp { SHARP_LEEWAY } else { 1 }) < size.area()
        || may_have_lost_a_line(lattice, &grid)
    {
        return None;
    }
    let extremes: [&dyn Fn(Seam) -> bool; 2] =
        [&|seam| seam.min <= clear, &|seam| seam.max < solid];
    let extreme = |is_open: &&dyn Fn(Seam) -> bool| {
        Grid::of_thin_walls(size, |cell, side| is_open(seams.at(cell, side)))
    };
    let others = extremes.iter().filter(|_| broken > 0).map(extreme).collect();
    Some(Cells {
        draft: Draft::new(Format::ImageLines, grid, Custom::thin_gaps(size, is_open)),
        others,
    })
}

/// Shrinking a picture without smoothing can drop a whole line of hairline walls.
fn may_have_lost_a_line(lattice: &Lattice, grid: &Grid) -> bool {
    let size = grid.size();
    let is_open = |cell: Point, way| size.cell(cell).is_some_and(|cell| grid.exits(cell).has(way));
    let is_lost = |cells: Vec<Point>, across: Direction, along: Direction| {
        let is_bare_post =
            |&cell: &Point| is_open(cell, along) && is_open(cell.offset(across.delta()), along);
        cells.iter().all(|&cell| is_open(cell, across))
            && (cells.len() >= LONG_LINE as usize || cells.iter().any(is_bare_post))
    };
    let column = |x| (0..size.height()).map(|y| Point::new(x, y)).collect();
    let row = |y| (0..size.width()).map(|x| Point::new(x, y)).collect();
    let is_at_risk = |axis: &Axis| axis.line_width < HAIRLINE && !axis.is_whole();
    is_at_risk(lattice.columns)
        && (0..size.width()).any(|x| is_lost(column(x), Direction::Right, Direction::Down))
        || is_at_risk(lattice.rows)
            && (0..size.height()).any(|y| is_lost(row(y), Direction::Down, Direction::Right))
}
