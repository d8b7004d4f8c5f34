//! A maze that meiro saved with a header, because the exam's format was not enough.
//!
//! ```text
//! meiro 2
//! title: Level 3
//! moves: 8
//! under 1,1: 3
//!
//! *****
//! *S G*
//! *****
//! ```

use std::fmt;

use super::grid::Legend;
use super::lines;
use crate::maze::WATER;
use crate::maze::{Moves, Point, Tile, Walls};
use crate::read::cells::{SymbolCounts, Table};
use crate::read::conventions::{SAVED, SIGNATURE};
use crate::read::draft::{Draft, Reading};
use crate::read::ends::Custom;
use crate::read::unwrap::{Rows, is_blank};
use crate::read::{Malformed, Numbers, Options, Problem, ReadError, Split, Symbols};

/// Version 1 had no header.
const VERSION: u32 = 2;

/// A line of the header.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    /// The first line.
    Signature,
    Title(String),
    Moves(Moves),
    /// A goal that the grid cannot show, because the start is there.
    Goal(Point),
    /// What an end stands on.
    Under(Point, Tile),
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Signature => write!(f, "{SIGNATURE} {VERSION}"),
            Self::Title(line) => write!(f, "title: {line}"),
            Self::Moves(moves) => write!(f, "moves: {}", moves.name()),
            Self::Goal(point) => write!(f, "goal: {point}"),
            Self::Under(point, Tile::WATER) => write!(f, "under {point}: {WATER}"),
            Self::Under(point, tile) => write!(f, "under {point}: {}", tile.weight()),
        }
    }
}

impl Entry {
    fn parse(line: &str) -> Option<Self> {
        let (key, value) = line.split_once(':')?;
        Some(match (key.trim(), value.trim()) {
            ("title", line) => Self::Title(line.to_owned()),
            ("moves", name) => Self::Moves(Moves::named(name)?),
            ("goal", point) => Self::Goal(Numbers::point(point)?),
            (key, tile) => {
                let terrain = tile.parse().ok().and_then(|cost| Tile::terrain(cost).ok());
                let tile = terrain.or((tile == WATER).then_some(Tile::WATER))?;
                Self::Under(Numbers::point(key.strip_prefix("under")?)?, tile)
            }
        })
    }

    fn apply(self, draft: &mut Draft) -> Option<()> {
        match self {
            Self::Signature => {}
            Self::Title(line) => draft.title.push(line),
            Self::Moves(moves) => draft.grid.set_moves(moves),
            Self::Goal(point) => draft.marked.goals.push(point),
            Self::Under(point, tile) => {
                let cell =
                    draft.grid.floor(point).ok().filter(|_| draft.grid.walls() == Walls::Blocks)?;
                draft.grid.set_tile(cell, tile);
            }
        }
        Some(())
    }
}

pub(in crate::read) fn read(rows: Rows, options: &Options) -> Reading {
    let version =
        |line: &str| line.trim().strip_prefix(SIGNATURE)?.trim_start().parse::<u32>().ok();
    match rows.all.first().and_then(|line| Some((line, version(line)?))) {
        None => return Ok(None),
        Some((_, VERSION)) => {}
        Some((line, _)) => {
            return Err(rows.error_on(line, Malformed::NewerVersion));
        }
    }
    let length =
        rows.skip(1).all.iter().take_while(|line| line.contains(':') || is_blank(line)).count();
    let mut draft = Draft { custom: Custom::Saved, ..body(rows.skip(1 + length), options)? };
    for line in rows.all[1..][..length].iter().filter(|line| !is_blank(line)) {
        Entry::parse(line)
            .and_then(|entry| entry.apply(&mut draft))
            .ok_or_else(|| rows.error_on(line, Malformed::SavedEntry))?;
    }
    Ok(Some(draft))
}

/// The grid is taken as it stands, with none of the guesses that other people's files need.
fn body(rows: Rows, options: &Options) -> Result<Draft, ReadError> {
    if rows.all.is_empty() {
        return Err(Problem::Empty.into());
    }
    if let Some(drawing) = lines::read(rows, options)? {
        return Ok(drawing);
    }
    let table = Table { rows, split: Split::Characters };
    let whole = Symbols::of(rows, table.split)?;
    let legend = Legend::new(&SAVED, &SymbolCounts::of(&whole), table, options)?;
    Ok(legend.draft(whole.crop(whole.ink()), table.split))
}
