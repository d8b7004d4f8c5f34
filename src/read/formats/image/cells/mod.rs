//! Reading a picture as cells on a ruling, provided that every cell bears the ruling out.

mod axis;
mod blocks;
mod lattice;
mod thin;

use super::colour::Colours;
use super::frame::Frame;
use super::ink::Ink;
use super::marks::{self, Marks};
use super::ruling::{edges, rulings};
use crate::maze::Direction::Right;
use crate::maze::Grid;
use crate::read::Problem;
use crate::read::doubt::{Concern, Doubt};
use crate::read::draft::Draft;
use crate::read::pixel_grid::PixelGrid;
use crate::words::count;
use axis::{Axis, Evidence, Span, Style};
use lattice::Lattice;

/// Cells may be this much wider than high, or higher than wide: with dense evidence on both axes,
/// and otherwise.
const STRETCHED: f64 = 3.0;
const SQUARE: f64 = 1.03;
/// A picture that is this dark may have thin, light walls.
const MOSTLY_DARK: f64 = 0.6;

/// A maze, and the other grids that its few unclear cells or sides allow.
struct Cells {
    draft: Draft,
    others: Vec<Grid>,
}

/// `is_scaled` says that the picture is an exact enlargement, which tells its cells better than a few
/// edges could.
pub(super) fn read(ink: &Ink, frame: Frame, colours: &Colours, is_scaled: bool) -> Option<Draft> {
    let is_worth_trying =
        |style, evidence| !is_scaled || style == Style::Thin || evidence == Evidence::Dense;
    let in_frame = |frame| read_if(is_worth_trying, ink, frame, colours);
    read_light_on_dark(ink, colours)
        .or_else(|| in_frame(frame.inside_axes(ink)?))
        .or_else(|| in_frame(frame))
}

/// Light lines on a dark ground, which cannot be corridors between walls so thick.
fn read_light_on_dark(ink: &Ink, colours: &Colours) -> Option<Draft> {
    let ink = (ink.dark_share >= MOSTLY_DARK).then(|| ink.inverted())?;
    let mut draft = read_if(|style, _| style == Style::Thin, &ink, Frame::of(&ink), colours)?;
    draft.notes.push("took the light lines for walls".to_owned());
    // Dark blocks on a coloured floor leave no lines at all.
    let grid = &draft.grid;
    let has_wall_on_the_right =
        |cell| grid.point(cell).x < grid.size().last().x && !grid.exits(cell).has(Right);
    grid.size().cells().any(has_wall_on_the_right).then_some(draft)
}

/// The coarsest lattice that the picture bears out.
fn read_if(
    is_wanted: impl Fn(Style, Evidence) -> bool,
    ink: &Ink,
    frame: Frame,
    colours: &Colours,
) -> Option<Draft> {
    let (first, last) = (frame.bounds.first, frame.bounds.last);
    let [upright, level] = edges(ink, frame.bounds);
    let rulings = [rulings(&upright), rulings(&level)];
    let spans = |[left, top, right, bottom]: [u32; 4]| {
        [(left, right, &upright), (top, bottom, &level)].map(|(low, high, edges)| Span {
            low: low.into(),
            high: high.into(),
            edges,
        })
    };
    let read_within = |spans: [Span; 2], must_fill: bool| {
        let [columns, rows] = [0, 1].map(|axis| {
            rulings[axis]
                .iter()
                .flat_map(|&ruling| Axis::all(ruling, spans[axis]))
                .collect::<Vec<_>>()
        });
        let pairs = columns.iter().flat_map(|x| rows.iter().map(move |y| (x, y)));
        let is_likely = |&(x, y): &(&Axis, &Axis)| {
            let fills = x.style == Style::Blocks && x.fills(spans[0]) && y.fills(spans[1]);
            (fills || !must_fill)
                && is_wanted(x.style, x.evidence.min(y.evidence))
                && suit([x, y], [x.subdivides(&columns), y.subdivides(&rows)])
        };
        let mut pairs: Vec<_> = pairs.filter(is_likely).collect();
        pairs.sort_by_key(|(x, y)| x.cells.len() * y.cells.len());
        pairs
            .into_iter()
            .find_map(|(columns, rows)| draft(&Lattice::of(ink, columns, rows)?, colours))
    };
    let tight = read_within(spans([first.x, first.y, last.x + 1, last.y + 1]), false);
    if frame.is_closed
        || tight.as_ref().is_some_and(|draft| draft.custom.doors(draft.grid.size()).is_some())
    {
        return tight;
    }
    // With no border, floor at the edge looks like margin, unless it fills whole cells.
    read_within(spans([0, 0, ink.size.width(), ink.size.height()]), true).or(tight)
}

/// Whether two axes make cells. One may be finer than its own edges need, to make them square.
fn suit([columns, rows]: [&Axis; 2], subdivide: [bool; 2]) -> bool {
    let stretch = columns.pitch.max(rows.pitch) / columns.pitch.min(rows.pitch);
    let evidence = [columns.evidence, rows.evidence];
    columns.style == rows.style
        && match (subdivide, evidence) {
            ([true, true], _) => false,
            ([false, false], [Evidence::Dense, Evidence::Dense]) => stretch <= STRETCHED,
            (
                _,
                [Evidence::None, Evidence::None | Evidence::Exact]
                | [Evidence::Exact, Evidence::None],
            ) => false,
            _ => stretch <= SQUARE,
        }
}

fn draft(lattice: &Lattice, colours: &Colours) -> Option<Draft> {
    let Lattice { ink, columns, rows, .. } = *lattice;
    let Cells { mut draft, others } = match columns.style {
        Style::Blocks => blocks::read(lattice)?,
        Style::Thin => thin::read(lattice)?,
    };
    let pixels = PixelGrid { columns: columns.lines.clone(), rows: rows.lines.clone() };
    draft.notes.push(pixels.note());
    if lattice.smudges() > 0 {
        draft.notes.push(format!("passed over stray ink in {}", count(lattice.smudges(), "cell")));
    }
    marks::place(&mut draft, &Marks::find(ink, colours, &pixels), &pixels, marks::A_CELL);
    for grid in others {
        let other = draft.with_grid(grid);
        draft.doubts.push(Doubt {
            other,
            concern: Concern::Differs,
            error: Problem::FaintWalls.into(),
        });
    }
    draft.doubts.extend(blocks::paint_as_walls(lattice, &draft));
    Some(Draft { pixels: Some(pixels), ..draft })
}
