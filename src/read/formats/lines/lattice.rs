//! The posts and walls of a line drawing, and the pitch that they stand at.

use std::ops::RangeInclusive;

use crate::maze::{Direction, Point, Side, Size};
use crate::maze::{ROUTE, UNSEEN_WALL};
use crate::read::cells::Table;
use crate::read::conventions::{ARROWS, LEVEL_WALLS, POSTS, UPRIGHT_WALLS, is_box_drawing};
use crate::read::ends::Custom;
use crate::read::{Bounds, Id, Malformed, Problem, ReadError, Symbols};
use crate::words::excerpt;

/// The columns, and the rows, from one post to the next.
const PITCHES: [RangeInclusive<u32>; 2] = [2..=6, 2..=4];
/// With more than this share of its rows out of line, it is a grid that has `+-|` for blocks.
const SHARE_OF_SLIPS: usize = 3;
const CORNERS: usize = 4;
/// The symbols that meiro draws a single cell with.
const ONE_CELL: usize = 15;

/// What a symbol does in a line drawing. The later ones close a side more surely.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stroke {
    Blank,
    Letter,
    Dot,
    Post,
    Level,
    Upright,
}

impl Stroke {
    pub fn of(symbol: &str) -> Self {
        match symbol {
            _ if LEVEL_WALLS.has(symbol) => Self::Level,
            _ if UPRIGHT_WALLS.has(symbol) => Self::Upright,
            _ if POSTS.has(symbol) || is_box_drawing(symbol) => Self::Post,
            UNSEEN_WALL => Self::Dot,
            " " | "\t" | ROUTE => Self::Blank,
            _ => Self::Letter,
        }
    }

    fn is_wall(self) -> bool {
        self > Self::Dot
    }
}

/// A drawing whose strokes are all where its pitch puts them.
pub(super) struct Lattice {
    pub symbols: Symbols,
    strokes: [Stroke; 256],
    pub pitch: Point,
    /// The column of the file at which it begins, and the line of the file for each of its rows.
    left: u32,
    lines: Vec<u32>,
}

impl Lattice {
    pub fn of(
        whole: &Symbols,
        mut strokes: [Stroke; 256],
        table: Table,
    ) -> Result<Option<Self>, ReadError> {
        let Some(walls) = whole.bounds_of(&strokes.map(Stroke::is_wall)) else { return Ok(None) };
        let left = walls.first.x;
        let is_post = |id: &&Id| strokes[usize::from(**id)] == Stroke::Post;
        let posts = whole.ids().iter().filter(is_post).take(CORNERS + 1).count();
        let has_posts = posts > 0;
        if posts <= CORNERS && is_plain_box(whole, &strokes, walls) {
            return Ok(None);
        }
        // Where there are posts, every row has one or a side wall, so an empty line is an accident.
        let is_kept = |row: &[Id]| !has_posts || !whole.is_blank(row);
        let rows = whole.rows().zip(0..=walls.last.y).skip(walls.first.y as usize);
        let within = |row: &'_ [Id]| is_kept(&row[left as usize..=walls.last.x as usize]);
        let lines: Vec<_> = rows.filter(|(row, _)| within(row)).map(|(_, y)| y).collect();
        let symbols = whole.crop_rows(walls, is_kept);

        let last = symbols.size().last();
        let [columns, rows] = PITCHES;
        let pitches = rows.rev().flat_map(|y| columns.clone().rev().map(move |x| Point::new(x, y)));
        let slips = |pitch| slips(&symbols, &strokes, pitch);
        let spans = |pitch: &Point| {
            // Tall cells show only in a row of posts between two of them.
            last.x > 0
                && (last.y > pitch.y || last.y == 2)
                && last.x.is_multiple_of(pitch.x)
                && last.y.is_multiple_of(pitch.y)
        };
        let Some(pitch) =
            pitches.clone().filter(spans).find(|&pitch| slips(pitch).next().is_none())
        else {
            let locate = |spot: Point, problem| {
                table.error_at(Point::new(spot.x + left, lines[spot.y as usize]), problem)
            };
            let closest = pitches
                .map(|pitch| (slips(pitch).count(), slips(pitch).next()))
                .min_by_key(|&(count, _)| count);
            return match closest {
                Some((slips, Some(spot)))
                    if slips == 1 || slips * SHARE_OF_SLIPS <= lines.len() =>
                {
                    Err(locate(spot, Problem::OutOfLine(excerpt(symbols.at(spot)))))
                }
                Some((_, None)) if has_posts => {
                    Err(locate(Point::new(0, last.y), Malformed::Unfinished.into()))
                }
                _ => Ok(None),
            };
        };
        // Dots that also stand in cells are a route or the floor, and not unseen walls.
        if symbols
            .find(b'.')
            .any(|dot| !dot.x.is_multiple_of(pitch.x) && !dot.y.is_multiple_of(pitch.y))
        {
            strokes[usize::from(b'.')] = Stroke::Blank;
        }
        Ok(Some(Self { symbols, strokes, pitch, left, lines }))
    }

    pub fn size(&self) -> Result<Size, ReadError> {
        let last = self.symbols.size().last();
        Ok(Size::new((last.x / self.pitch.x).into(), (last.y / self.pitch.y).into())?)
    }

    /// The place in the drawing that is nearest to one in the file.
    pub fn cropped(&self, spot: Point) -> Point {
        Point::new(
            spot.x.saturating_sub(self.left),
            self.lines.partition_point(|&y| y < spot.y) as u32,
        )
    }

    pub fn cell_near(&self, spot: Point, size: Size) -> Point {
        Point::new(spot.x / self.pitch.x, spot.y / self.pitch.y).min(size.last())
    }

    pub fn is_on_border(&self, spot: Point) -> bool {
        let last = self.symbols.size().last();
        spot.x < self.pitch.x
            || spot.y < self.pitch.y
            || spot.x + self.pitch.x > last.x
            || spot.y + self.pitch.y > last.y
    }

    /// The symbols on one side of a cell.
    #[inline]
    fn along(&self, cell: Point, way: Direction) -> impl Iterator<Item = Id> {
        let (Point { x: across, y: down }, (dx, dy)) = (self.pitch, way.delta());
        let post =
            Point::new((cell.x + u32::from(dx > 0)) * across, (cell.y + u32::from(dy > 0)) * down);
        let width = self.symbols.size().width() as usize;
        let (post, ids) = (post.y as usize * width + post.x as usize, self.symbols.ids());
        let (step, length) = if dx == 0 { (1, across) } else { (width, down) };
        (1..length as usize).map(move |along| ids[post + along * step])
    }

    #[inline]
    pub fn side(&self, cell: Point, way: Direction) -> Side {
        // Taking the greatest leaves no branch for a random maze to mispredict.
        match self.along(cell, way).map(|id| self.strokes[usize::from(id)]).max() {
            Some(Stroke::Dot) => Side::Unseen,
            stroke => Side::open_if(stroke < Some(Stroke::Dot)),
        }
    }

    /// The gaps, with one that an arrow leaves by as the last, or a micromouse's ends if it has none.
    pub fn custom(&self, size: Size) -> Custom {
        let is_exit = |cell: Point| {
            let points_out = |&way: &Direction| {
                size.cell(cell.offset(way.delta())).is_none()
                    && self
                        .along(cell, way)
                        .any(|id| ARROWS[way as usize].has(self.symbols.written(id)))
            };
            Direction::STRAIGHT.iter().any(points_out)
        };
        match Custom::thin_gaps(size, |cell, way| self.side(cell, way) == Side::Open) {
            Custom::Gaps(mut gaps) if !gaps.is_empty() => {
                gaps.sort_by_key(|&gap| is_exit(gap));
                Custom::Gaps(gaps)
            }
            _ => Custom::Micromouse,
        }
    }
}

/// Whether a drawing with no posts but its corners may as well be a frame round a grid of characters.
fn is_plain_box(whole: &Symbols, strokes: &[Stroke; 256], walls: Bounds) -> bool {
    let count =
        |stroke| whole.ids().iter().filter(|&&id| strokes[usize::from(id)] == stroke).count();
    let top = whole.rows().nth(walls.first.y as usize).unwrap_or_default();
    let top_walls =
        top.split(|&id| strokes[usize::from(id)] != Stroke::Level).filter(|wall| !wall.is_empty());
    let is_one_cell = walls.size().area() <= ONE_CELL && count(Stroke::Letter) <= 1;
    !is_one_cell && (top_walls.count() < 2 || count(Stroke::Upright) == 0)
}

/// The first stroke in each row that is not where the pitch puts it. Some drawings leave out a post
/// in the middle of a long wall, so no one row need show the pitch.
fn slips(symbols: &Symbols, strokes: &[Stroke; 256], pitch: Point) -> impl Iterator<Item = Point> {
    use Stroke::{Letter, Level, Post, Upright};
    let bits =
        |strokes: &[Stroke]| strokes.iter().fold(0_u8, |bits, &stroke| bits | 1 << stroke as u8);
    // For each column, a bit for each kind of stroke that may not stand in it.
    let barred = |at_post: &[Stroke], between: &[Stroke]| -> Vec<u8> {
        let cell = (0..pitch.x).map(|x| bits(if x == 0 { at_post } else { between }));
        cell.cycle().take(symbols.size().width() as usize).collect()
    };
    let post_row = barred(&[Letter], &[Post, Upright]);
    let cell_row = barred(&[Post, Level], &[Post, Upright, Level]);
    let bit = strokes.map(|stroke| bits(&[stroke]));
    symbols.rows().zip(0_u32..).filter_map(move |(row, y)| {
        let barred = if y.is_multiple_of(pitch.y) { &post_row } else { &cell_row };
        let x =
            row.iter().zip(barred).position(|(&id, barred)| bit[usize::from(id)] & barred != 0)?;
        Some(Point::new(x as u32, y))
    })
}
