//! Pictures of mazes: a square of pixels a cell, or thin walls on a regular pitch.

use std::io::Cursor;

use image::{ImageFormat, ImageReader, Limits, Rgba};

use super::ends::{Ends, block_gaps, require_no_symbols};
use super::lines::border_gaps;
use super::{Document, Options, ReadError, Reading, Symbols};
use crate::maze::{Direction, Grid, Maze, Point, Size, Tile};

const WALL: u8 = b'*';
const FLOOR: u8 = b' ';
/// Dark by its brightness, but a strong colour: red, say.
const VIVID: u8 = b'$';

pub(super) fn read(bytes: &[u8], options: &Options) -> Reading {
    // Text can begin with BMP's two letters, but it has no zero bytes.
    let is_image = |format: &ImageFormat| {
        format.reading_enabled() && (*format != ImageFormat::Bmp || bytes.contains(&0))
    };
    let Some(format) = image::guess_format(bytes).ok().filter(is_image) else { return Ok(None) };
    require_no_symbols(options, "an image")?;
    let pixels = dark_pixels(bytes, format)?;
    if !pixels.ids().contains(&WALL) {
        return Err(ReadError::new(
            "the image has no dark pixels; draw the walls dark on a light background",
        ));
    }
    let pixels = pixels.crop(pixels.ink());
    let edges = edges(&pixels);
    let (mut document, gaps) = match Pitch::of(&pixels, &edges) {
        Some(pitch) => pitch.read(&pixels)?,
        None => read_blocks(&pixels, &edges)?,
    };
    Ends::at_gaps(&gaps, options, &mut document).place(options, &mut document)?;
    Ok(Some(document))
}

fn dark_pixels(bytes: &[u8], format: ImageFormat) -> Result<Symbols, ReadError> {
    let damaged = |error| {
        ReadError::new(format!("the image cannot be decoded ({error}); save it again as a PNG"))
    };
    let reader = || {
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut limits = Limits::default();
        limits.max_alloc = Some(1 << 31);
        reader.limits(limits);
        reader
    };
    let (width, height) = reader().into_dimensions().map_err(damaged)?;
    let size = Size::new(width.into(), height.into())?;
    let ink = |&Rgba(channels): &Rgba<u8>| {
        let [red, green, blue, alpha] = channels.map(u32::from);
        let is_dark = (alpha >= 128) & (2 * red + 7 * green + blue < 1280);
        let dark = if red.max(green).max(blue) >= 160 { VIVID } else { WALL };
        std::hint::select_unpredictable(is_dark, dark, FLOOR)
    };
    let mut inks: Vec<u8> =
        reader().decode().map_err(damaged)?.into_rgba8().pixels().map(ink).collect();
    // A little colour among dark walls is a route or a marker that someone drew on the floor.
    let total = |wanted| memchr::memchr_iter(wanted, &inks).count();
    let vivid = if total(VIVID) > total(WALL) { WALL } else { FLOOR };
    inks.iter_mut().for_each(|ink| *ink = if *ink == VIVID { vivid } else { *ink });
    inks.resize(size.area(), FLOOR);
    Ok(Symbols::of_ascii(size, inks))
}

/// The columns, and the rows, that differ from the one before. Each list ends with the far edge.
fn edges(pixels: &Symbols) -> [Vec<u32>; 2] {
    let size = pixels.size();
    let mut differs = vec![false; size.width() as usize - 1];
    for row in pixels.rows() {
        differs
            .iter_mut()
            .zip(row.iter().zip(&row[1..]))
            .for_each(|(differs, (left, right))| *differs |= left != right);
    }
    let columns = (1..).zip(differs).filter(|&(_, differs)| differs).map(|(x, _)| x);
    let rows = (1..)
        .zip(pixels.rows().zip(pixels.rows().skip(1)))
        .filter(|(_, (above, below))| above != below);
    [columns.chain([size.width()]).collect(), rows.map(|(y, _)| y).chain([size.height()]).collect()]
}

fn read_blocks(
    pixels: &Symbols,
    edges: &[Vec<u32>; 2],
) -> Result<(Document, Vec<Point>), ReadError> {
    fn common_factor(a: u32, b: u32) -> u32 {
        if b == 0 { a } else { common_factor(b, a % b) }
    }
    let scale = edges.iter().flatten().copied().reduce(common_factor).unwrap_or(1);
    let size =
        Size::new((pixels.size().width() / scale).into(), (pixels.size().height() / scale).into())?;
    let samples =
        pixels.rows().step_by(scale as usize).flat_map(|row| row.iter().step_by(scale as usize));
    let grid = Grid::of_blocks(
        size,
        samples.map(|&ink| if ink == WALL { Tile::WALL } else { Tile::FLOOR }).collect(),
    );
    let gaps = block_gaps(&grid);
    Ok((Document::new(Maze::new(grid), "image"), gaps))
}

/// Walls of one thickness that repeat at one distance, with cells wider than they are.
#[derive(Clone, Copy)]
struct Pitch {
    wall: u32,
    period: u32,
}

impl Pitch {
    fn of(pixels: &Symbols, edges: &[Vec<u32>; 2]) -> Option<Self> {
        let wall = edges.iter().map(|edges| edges[0]).min()?;
        let second = edges.iter().flatten().copied().filter(|&edge| edge > wall).min()?;
        let fits = |pitch: &Self| {
            let is_on_lattice = |edge: &u32| [0, wall].contains(&(edge % pitch.period));
            let spans_cells = |side: u32| side % pitch.period == wall && side > 2 * pitch.period;
            spans_cells(pixels.size().width())
                && spans_cells(pixels.size().height())
                && edges.iter().flatten().all(is_on_lattice)
                && pitch.has_empty_cells(pixels)
        };
        (2 * wall + 1..=second).rev().map(|period| Self { wall, period }).find(fits)
    }

    fn has_empty_cells(self, pixels: &Symbols) -> bool {
        let (first, period) = (self.wall as usize, self.period as usize);
        let mut middles = pixels
            .rows()
            .skip(first)
            .step_by(period)
            .flat_map(|row| row.iter().skip(first).step_by(period));
        middles.all(|&ink| ink == FLOOR)
    }

    fn read(self, pixels: &Symbols) -> Result<(Document, Vec<Point>), ReadError> {
        let cells = |side: u32| u64::from(side / self.period);
        let size = Size::new(cells(pixels.size().width()), cells(pixels.size().height()))?;
        let is_open = |cell: Point, side: Direction| {
            let along = |at: u32, delta: i32| {
                at * self.period + [0, self.wall, self.period][(delta + 1) as usize]
            };
            let (dx, dy) = side.delta();
            pixels.get(Point::new(along(cell.x, dx), along(cell.y, dy))) == FLOOR
        };
        let maze = Maze::new(Grid::of_thin_walls(size, is_open));
        Ok((Document::new(maze, "image-lines"), border_gaps(size, is_open)))
    }
}
