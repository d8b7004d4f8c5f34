//! Line drawings, in which walls lie between cells: `+---+` and `|`.

use std::ops::RangeInclusive;

use super::boxes::has_arm;
use super::markers::{Named, route_note};
use crate::maze::{Direction, Grid, Point, Side, Size, Tile};
use crate::read::cells::{Layout, Symbol, SymbolCounts, Table};
use crate::read::conventions::{
    ARROWS, LEVEL_WALLS, PLAIN, POSTS, ROUTE, UNSEEN_WALL, UPRIGHT_WALLS,
};
use crate::read::draft::{Draft, Reading};
use crate::read::ends::Custom;
use crate::read::unwrap::Rows;
use crate::read::{Format, Id, Options, Problem, ReadError, Split, Symbols, advice};
use crate::words::{count, excerpt};

/// The columns, and the rows, from one post to the next.
const PITCHES: [RangeInclusive<u32>; 2] = [2..=6, 2..=4];
/// With more than this share of its rows out of line, it is a grid that has `+-|` for blocks.
const SHARE_OF_SLIPS: usize = 3;

/// What a symbol does in a line drawing. The later ones close a side more surely.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stroke {
    Blank,
    Letter,
    Dot,
    Post,
    Level,
    Upright,
}

impl Stroke {
    fn of(symbol: &str) -> Self {
        match symbol {
            _ if LEVEL_WALLS.has(symbol) => Self::Level,
            _ if UPRIGHT_WALLS.has(symbol) => Self::Upright,
            _ if POSTS.has(symbol)
                || Direction::STRAIGHT.iter().any(|&way| has_arm(symbol, way)) =>
            {
                Self::Post
            }
            UNSEEN_WALL => Self::Dot,
            " " | "\t" | ROUTE => Self::Blank,
            _ => Self::Letter,
        }
    }

    fn is_wall(self) -> bool {
        self > Self::Dot
    }
}

pub(in crate::read) fn read(rows: Rows, options: &Options) -> Reading {
    if options.wall.is_some() || !looks_drawn(rows) {
        return Ok(None);
    }
    let table = Table { rows, split: Split::Characters };
    let whole = Symbols::of_drawing(rows, table.split)?;
    let counts = SymbolCounts::of(&whole);
    let named = Named::new(options, &counts);
    let mut strokes = whole.table(Stroke::of);
    for symbol in
        counts.iter().filter(|symbol| named.is_end(symbol) || named.cost(symbol).is_some())
    {
        strokes[usize::from(symbol.id)] = Stroke::Letter;
    }
    let Some(lattice) = Lattice::of(&whole, strokes, table)? else { return Ok(None) };
    if counts.any(|symbol| named.cost(symbol).is_some_and(Tile::is_terrain)) {
        return Err(Problem::NoTerrain.into());
    }

    let usual = named
        .closest(&counts, PLAIN.ends)
        .map(|pair| pair.map(|marker| named.marks(&counts, marker)));
    let usual = usual.unwrap_or_default();
    let is_unknown = |symbol: &Symbol| {
        strokes[usize::from(symbol.id)] == Stroke::Letter
            && !named.is_end(symbol)
            && named.cost(symbol).is_none()
            && !usual.iter().flatten().any(|end| end.id == symbol.id)
            && lattice
                .symbols
                .find(symbol.id)
                .any(|spot| !(is_arrow(&symbol.name) && lattice.is_on_border(spot)))
    };
    if let Some(symbol) = counts.iter().find(|symbol| is_unknown(symbol)) {
        let error = table.error_at(counts.place(symbol), Problem::SymbolInDrawing(symbol.quoted()));
        return Err(error.guessing(advice::likely_marks(&counts, is_unknown)));
    }
    // Words beside the drawing are labels, and their letters mark nothing.
    let is_label = |symbol: &Symbol| {
        lattice.symbols.find(symbol.id).next().is_none() && !is_arrow(&symbol.name)
    };
    let is_marker = |symbol: &Symbol| {
        named.is_end(symbol) || usual.iter().flatten().any(|end| end.id == symbol.id)
    };
    let has_labels =
        counts.any(|symbol| !symbol.is_space() && is_label(symbol) && !is_marker(symbol));
    let marked_in = if has_labels { &lattice.symbols } else { &whole };
    let mut markers = named.markers(&counts, usual.clone())?;
    markers.require_one_start(marked_in, |point, problem| table.error_at(point, problem))?;

    let size = lattice.size()?;
    let grid = Grid::of_sides(size, |cell, way| lattice.side(cell, way));
    let mut notes = Vec::from_iter(route_note(&counts, &named));
    if grid.unseen_walls() > 0 {
        notes.push(format!(
            "{} not yet seen ('{UNSEEN_WALL}') counted as closed",
            count(grid.unseen_walls(), "wall")
        ));
    }
    notes.extend(has_labels.then(|| "passed over the text beside the drawing".to_owned()));
    // A letter in a gap of the border, or just outside it, marks the cell inside.
    let cell =
        |spot| lattice.cell_near(if has_labels { spot } else { lattice.cropped(spot) }, size);
    let marked = markers.ends(marked_in).map(cell);
    let custom = lattice.custom(size);
    for ids in [&mut markers.start, &mut markers.goal] {
        ids.retain(|&id| lattice.symbols.find(id).next().is_some());
    }
    let layout = Layout { markers, ..Layout::plain(lattice.symbols, Some(lattice.pitch)) };
    Ok(Some(Draft {
        marked,
        notes,
        layout: Some(layout),
        ..Draft::new(Format::Lines, grid, custom)
    }))
}

/// Whether the first row, or the next under an arrow or a label, is a top wall.
fn looks_drawn(rows: Rows) -> bool {
    let is_top = |row: &str| {
        let strokes: Vec<_> =
            Split::Characters.cells(row.trim()).take(200).map(Stroke::of).collect();
        let letters = strokes.iter().filter(|&&stroke| stroke == Stroke::Letter).count();
        strokes.contains(&Stroke::Level) && 2 * letters < strokes.len()
    };
    let has_upright =
        |row: &str| Split::Characters.cells(row).take(200).any(|symbol| UPRIGHT_WALLS.has(symbol));
    let has_posts = || rows.filled().next().is_some_and(|top| top.trim_start().starts_with('+'));
    rows.filled().take(3).any(is_top) && (rows.filled().take(6).any(has_upright) || has_posts())
}

fn is_arrow(symbol: &str) -> bool {
    ARROWS.iter().any(|arrows| arrows.has(symbol))
}

/// A drawing whose strokes are all where its pitch puts them.
struct Lattice {
    symbols: Symbols,
    strokes: [Stroke; 256],
    pitch: Point,
    /// The column of the file at which it begins, and the line of the file for each of its rows.
    left: u32,
    lines: Vec<u32>,
}

impl Lattice {
    fn of(
        whole: &Symbols,
        mut strokes: [Stroke; 256],
        table: Table,
    ) -> Result<Option<Self>, ReadError> {
        let Some(walls) = whole.bounds_of(&strokes.map(Stroke::is_wall)) else { return Ok(None) };
        let left = walls.first.x;
        // Where there are posts, every row has one or a side wall, so an empty line is an accident.
        let has_posts =
            whole.rows().take(4).flatten().any(|&id| strokes[usize::from(id)] == Stroke::Post);
        let is_kept = |row: &[Id]| !has_posts || !whole.is_blank(row);
        let rows = whole.rows().zip(0..=walls.last.y).skip(walls.first.y as usize);
        let within = |row: &'_ [Id]| is_kept(&row[left as usize..=walls.last.x as usize]);
        let lines: Vec<_> = rows.filter(|(row, _)| within(row)).map(|(_, y)| y).collect();
        let symbols = whole.crop_rows(walls, is_kept);

        let last = symbols.size().last();
        let [columns, rows] = PITCHES;
        let pitches = rows.rev().flat_map(|y| columns.clone().rev().map(move |x| Point::new(x, y)));
        let slips = |pitch| {
            symbols.rows().zip(0..).filter_map(move |(row, y)| slip(&strokes, pitch, row, y))
        };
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
                    let fault =
                        "the drawing stops before its bottom wall or its right one; finish it";
                    Err(locate(Point::new(0, last.y), Problem::Malformed(fault.to_owned())))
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

    fn size(&self) -> Result<Size, ReadError> {
        let last = self.symbols.size().last();
        Ok(Size::new((last.x / self.pitch.x).into(), (last.y / self.pitch.y).into())?)
    }

    /// The place in the drawing that is nearest to one in the file.
    fn cropped(&self, spot: Point) -> Point {
        Point::new(
            spot.x.saturating_sub(self.left),
            self.lines.partition_point(|&y| y < spot.y) as u32,
        )
    }

    fn cell_near(&self, spot: Point, size: Size) -> Point {
        Point::new(spot.x / self.pitch.x, spot.y / self.pitch.y).min(size.last())
    }

    fn is_on_border(&self, spot: Point) -> bool {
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
    fn side(&self, cell: Point, way: Direction) -> Side {
        // Taking the greatest leaves no branch for a random maze to mispredict.
        match self.along(cell, way).map(|id| self.strokes[usize::from(id)]).max() {
            Some(Stroke::Dot) => Side::Unseen,
            stroke => Side::open_if(stroke < Some(Stroke::Dot)),
        }
    }

    /// The gaps, with one that an arrow leaves by as the last, or a micromouse's ends if it has none.
    fn custom(&self, size: Size) -> Custom {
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

/// The first stroke in a row that is not where the pitch puts it. Some drawings leave out a post
/// in the middle of a long wall, so no one row need show the pitch.
fn slip(strokes: &[Stroke; 256], pitch: Point, row: &[Id], y: u32) -> Option<Point> {
    let is_post_row = y.is_multiple_of(pitch.y);
    // A bit for each kind of stroke that may not stand at a post's column, and between two.
    let bits =
        |strokes: &[Stroke]| strokes.iter().fold(0_u8, |bits, &stroke| bits | 1 << stroke as u8);
    let (at_post, between) = match is_post_row {
        true => (bits(&[Stroke::Letter]), bits(&[Stroke::Post, Stroke::Upright])),
        false => (
            bits(&[Stroke::Post, Stroke::Level]),
            bits(&[Stroke::Post, Stroke::Upright, Stroke::Level]),
        ),
    };
    let mut symbols = row.iter().zip((0..pitch.x).cycle());
    let x = symbols.position(|(&id, phase)| {
        (if phase == 0 { at_post } else { between }) >> strokes[usize::from(id)] as u8 & 1 == 1
    })?;
    Some(Point::new(x as u32, y))
}
