//! Line drawings, in which walls lie between cells: `+---+` and `|`.

use super::census::Census;
use super::conventions::{LEVEL_WALLS, POSTS, ROUTE, UNSEEN_WALL, UPRIGHT_WALLS};
use super::ends::Ends;
use super::symbols::Id;
use super::{Document, Drawing, Options, ReadError, Reading, Sheet, Symbols};
use crate::maze::{Direction, Grid, Maze, Point, Size};
use crate::words::{count, printable};

const PITCHES: std::ops::RangeInclusive<u32> = 2..=6;

/// What a symbol does in a line drawing.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    Post,
    Level,
    Upright,
    Unseen,
    Blank,
    Letter,
}

impl Stroke {
    fn of(symbol: char, options: &Options) -> Self {
        match symbol {
            _ if options.is_end(symbol) => Self::Letter,
            _ if POSTS.contains(symbol) => Self::Post,
            _ if LEVEL_WALLS.contains(symbol) => Self::Level,
            _ if UPRIGHT_WALLS.contains(symbol) => Self::Upright,
            UNSEEN_WALL => Self::Unseen,
            ' ' | ROUTE => Self::Blank,
            _ => Self::Letter,
        }
    }
}

struct Lattice {
    symbols: Symbols,
    strokes: [Stroke; 256],
    pitch: u32,
}

pub(super) fn read(sheet: Sheet, options: &Options) -> Reading {
    let top = sheet.rows().next().map_or("", |row| row.text.trim());
    let is_drawn = top.starts_with(|symbol| POSTS.contains(symbol))
        && sheet.body.contains(|symbol| LEVEL_WALLS.contains(symbol));
    if !is_drawn || options.wall.is_some() {
        return Ok(None);
    }
    let whole = Symbols::of_drawing(sheet)?;
    let ink = whole.ink();
    let locate = |point: Point, message: String| {
        let kept = whole.rows().zip(0..).filter(|(row, _)| !whole.is_blank(row)).map(|(_, y)| y);
        let y = kept.take(point.y as usize + 1).last().unwrap_or(0);
        sheet.error_at(Point::new(point.x + ink.first.x, y), message)
    };
    // Every row of a drawing has posts or a side wall, so an empty line is an accident.
    let symbols = whole.crop_rows(ink, |row| !whole.is_blank(row));
    let lattice =
        Lattice::of(symbols, options).map_err(|(point, message)| locate(point, message))?;

    let census = Census::of(&lattice.symbols);
    let pair = census.letter_pair(options);
    let markers = census.markers(Some(pair), options, locate)?;
    let is_end =
        |symbol: char| options.is_end(symbol) || pair.contains(&symbol.to_ascii_uppercase());
    let is_unknown = |symbol| Stroke::of(symbol, options) == Stroke::Letter && !is_end(symbol);
    if let Some((point, symbol)) = census.first(is_unknown) {
        let message = format!(
            "unknown symbol '{symbol}' in a line drawing; remove it, or name it with --start or --goal if it marks an end"
        );
        return Err(locate(point, message));
    }

    let size = lattice.size()?;
    let mut unseen = 0_u64;
    let grid = Grid::of_thin_walls(size, |cell, side| {
        let wall = lattice.wall(cell, side);
        unseen += u64::from(wall == Stroke::Unseen);
        wall == Stroke::Blank
    });
    let mut document = Document::new(Maze::new(grid), "lines");
    if unseen > 0 {
        document
            .notes
            .push(format!("{} not yet seen ('.') counted as closed", count(unseen, "wall")));
    }
    let marked = Ends::marked(&lattice.symbols, &markers);
    // A letter in a gap of the border marks the cell inside it.
    let cell = |spot: Point| Point::new(spot.x / lattice.pitch, spot.y / 2).min(size.last());
    let marked =
        Ends { start: marked.start.map(cell), goals: marked.goals.into_iter().map(cell).collect() };
    let gaps = border_gaps(size, |cell, side| lattice.wall(cell, side) == Stroke::Blank);
    marked.or_thin_custom(&gaps, options, &mut document).place(options, &mut document)?;
    document.drawing =
        Some(Drawing::of_lines(lattice.symbols, lattice.pitch).showing(&document.maze, &markers));
    Ok(Some(document))
}

/// The cells inside the first few gaps of a thin border.
pub(super) fn border_gaps(size: Size, is_open: impl Fn(Point, Direction) -> bool) -> Vec<Point> {
    let sides =
        size.border().flat_map(|cell| Direction::STRAIGHT.map(|side| (size.point(cell), side)));
    let outer = sides.filter(|(cell, side)| size.cell(cell.offset(side.delta())).is_none());
    outer.filter(|&(cell, side)| is_open(cell, side)).map(|(cell, _)| cell).take(3).collect()
}

impl Lattice {
    /// Finds the pitch, and checks that every stroke is where the pitch puts it.
    fn of(symbols: Symbols, options: &Options) -> Result<Self, (Point, String)> {
        let strokes = symbols.folded().map(|symbol| Stroke::of(symbol, options));
        let stroke = |id: &Id| strokes[usize::from(*id)];
        // Some drawings leave out a post in the middle of a long wall, so no one row need show the pitch.
        let fits = |pitch: u32, (row, y): (&[Id], u32)| {
            let misplaced =
                row.iter().zip((0..pitch).cycle()).position(|(id, phase)| match stroke(id) {
                    Stroke::Post => phase != 0 || y % 2 == 1,
                    Stroke::Upright => phase != 0,
                    Stroke::Level => y % 2 == 1,
                    Stroke::Letter => phase == 0 && y % 2 == 0,
                    Stroke::Unseen | Stroke::Blank => false,
                });
            misplaced.map(|x| Point::new(x as u32, y))
        };
        let first_misfit = |pitch| symbols.rows().zip(0..).find_map(|row| fits(pitch, row));
        let last = symbols.size().last();
        if let Some(pitch) = PITCHES
            .rev()
            .find(|&pitch| last.x.is_multiple_of(pitch) && first_misfit(pitch).is_none())
        {
            if last.y % 2 == 1 || last.y == 0 || last.x == 0 {
                return Err((
                    Point::new(0, last.y),
                    "the drawing stops before its bottom wall; finish it with a row of posts"
                        .to_owned(),
                ));
            }
            return Ok(Self { symbols, strokes, pitch });
        }
        let furthest = PITCHES
            .map(|pitch| first_misfit(pitch).unwrap_or(last))
            .max_by_key(|point| (point.y, point.x));
        let point = furthest.unwrap_or(last);
        let symbol = printable(&symbols.at(point).to_string());
        let remedy = "line it up, or give --wall '+-|' if each character is a cell";
        Err((point, format!("'{symbol}' is out of line with the posts of this drawing; {remedy}")))
    }

    fn size(&self) -> Result<Size, ReadError> {
        let last = self.symbols.size().last();
        Ok(Size::new((last.x / self.pitch).into(), (last.y / 2).into())?)
    }

    /// What stands on one side of a cell: `Blank` is open, and `Unseen` is not known to be.
    fn wall(&self, cell: Point, side: Direction) -> Stroke {
        let (left, middle) = (cell.x * self.pitch, cell.y * 2 + 1);
        let (columns, y) = match side {
            Direction::Up => (left + 1..left + self.pitch, middle - 1),
            Direction::Down => (left + 1..left + self.pitch, middle + 1),
            Direction::Left => (left..left + 1, middle),
            _ => (left + self.pitch..left + self.pitch + 1, middle),
        };
        let mut strokes =
            columns.map(|x| self.strokes[usize::from(self.symbols.get(Point::new(x, y)))]);
        strokes
            .find(|stroke| !matches!(stroke, Stroke::Blank | Stroke::Letter))
            .unwrap_or(Stroke::Blank)
    }
}
