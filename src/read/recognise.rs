//! Which format a file is in: the first in these tables that takes it.

use super::cells::{Layout, SymbolCounts};
use super::doubt::{Concern, Doubt};
use super::draft::{Draft, Reading};
use super::formats::{
    boxes, grid, lines, micromouse, moving_ai, saved, underscores, wall_bits, wall_table,
};
use super::unwrap::{Header, Rows, TextBlock};
use super::{Options, Problem, ReadError, Setting};
use crate::words::excerpt;

const BINARY_FORMATS: &[fn(&[u8], &Options) -> Reading] = &[
    #[cfg(feature = "pictures")]
    super::formats::image::read,
    micromouse::read_maz,
];

/// Formats whose numbers would be taken for a header, or that have one of their own.
const HEADED_FORMATS: &[fn(Rows, &Options) -> Reading] =
    &[saved::read, moving_ai::read, micromouse::read_num, wall_table::read];

/// Whatever none of these takes is a grid of symbols.
const THIN_FORMATS: &[fn(Rows, &Options) -> Reading] =
    &[boxes::read, lines::read, underscores::read, wall_bits::read];

pub(super) fn binary(bytes: &[u8], options: &Options) -> Reading {
    BINARY_FORMATS.iter().find_map(|read| read(bytes, options).transpose()).transpose()
}

pub(super) fn text(text: &str, options: &Options) -> Result<Draft, ReadError> {
    let mut block = TextBlock::unwrap(text, options)?;
    let mut draft = match first_of(HEADED_FORMATS, block.rows().tight(), options) {
        Some(reading) => reading?,
        None => unheaded(&mut block, options)?,
    };
    draft.title.splice(..0, block.title());
    draft.notes.splice(..0, block.notes());
    Ok(draft)
}

fn unheaded(block: &mut TextBlock, options: &Options) -> Result<Draft, ReadError> {
    let header = block.take_numbers()?;
    let mut draft = first_of(THIN_FORMATS, block.rows().tight(), options)
        .unwrap_or_else(|| grid::read(block.rows(), &header, options))?;
    draft.stated = block.stated_ends();
    header.apply(&mut draft)?;
    require_stated_wall(block, &draft, options)?;
    draft.doubts.extend(captions_as_rows(block, &header, &draft, options));
    Ok(draft)
}

fn first_of(
    formats: &[fn(Rows, &Options) -> Reading],
    rows: Rows,
    options: &Options,
) -> Option<Result<Draft, ReadError>> {
    formats.iter().find_map(|read| read(rows, options).transpose())
}

/// Fails if a legend beside the maze gives, for its walls, a symbol that was read as floor.
fn require_stated_wall(
    block: &TextBlock,
    draft: &Draft,
    options: &Options,
) -> Result<(), ReadError> {
    let layout =
        draft.layout.as_ref().and_then(Layout::if_blocks).filter(|_| options.wall.is_none());
    let Some((layout, stated)) = layout.zip(block.stated_wall()) else { return Ok(()) };
    let counts = SymbolCounts::of(&layout.symbols);
    match counts.floor_and_walls(&draft.grid).0.iter().find(|floor| floor.name == stated) {
        Some(floor) => Err(ReadError::from(Problem::StatedWall(floor.quoted()))
            .guessing([vec![Setting::walls([&*stated])]])),
        None => Ok(()),
    }
}

/// The reading in which the captions that fit the maze are rows of it, and their letters floor.
fn captions_as_rows(
    block: &TextBlock,
    header: &Header,
    draft: &Draft,
    options: &Options,
) -> Option<Doubt> {
    let (rows, caption) = block.with_doubtful_captions()?;
    let counts = SymbolCounts::of(&draft.layout.as_ref()?.if_blocks()?.symbols);
    let walls =
        Setting::walls(counts.floor_and_walls(&draft.grid).1.iter().map(|wall| &*wall.name));
    let lenient = options.with(std::slice::from_ref(&walls)).unwrap_or_else(|| options.clone());
    let other = grid::read(rows, header, &lenient).ok()?;
    let letter = caption.matches(char::is_alphabetic).find(|letter| !block.rows().contain(letter));
    let letter = letter.unwrap_or(caption);
    let error = rows.error_at(letter, Problem::RowOrCaption(excerpt(letter)));
    Some(Doubt { other, concern: Concern::Differs, error: error.guessing([vec![walls]]) })
}
