//! Finding options with which a refused file reads.
//!
//! A refusal comes with guesses, from `walls` and `ends`. Each is tried, and if that is refused
//! too, so are the guesses of that refusal. Advice is given only once the file has been read with it.

mod ends;
mod walls;

pub(super) use ends::{likely_ends, likely_marks};
pub(super) use walls::{foreign, likely_walls, walls_as_read, walls_to_free};

use std::collections::VecDeque;

use super::cells::SymbolCounts;
use super::{Document, Format, Options, ReadError, Setting, read};
use crate::maze::{Cell, Tile};
use crate::search::cheapest_route;
use crate::words::{count, listed};

/// How often a file may be read again: fewer times if it is large, so that a refusal stays quick.
const TRIES: std::ops::RangeInclusive<usize> = 3..=24;
const BYTES_TO_TRY: usize = 1 << 26;

pub(crate) struct Advice {
    /// The options to add.
    pub settings: Vec<Setting>,
    /// How the file reads with them, in words.
    pub meaning: String,
}

/// The likeliest advice that gives a route, or failing that the likeliest of all.
pub(crate) fn advise(bytes: &[u8], options: &Options, refusal: &ReadError) -> Option<Advice> {
    let tries = (BYTES_TO_TRY / bytes.len().max(1)).clamp(*TRIES.start(), *TRIES.end());
    let (mut guesses, mut routeless) = (VecDeque::from(refusal.guesses.clone()), None);
    for _ in 0..tries {
        let mut allowed = std::iter::from_fn(|| guesses.pop_front());
        let Some((options, settings)) =
            allowed.find_map(|guess| Some((options.with(&guess)?, guess)))
        else {
            break;
        };
        match read(bytes, &options).and_then(|document| document.require_ends().map(|()| document))
        {
            Ok(document)
                if document.maze.start().is_some_and(|start| document.maze.is_goal(start)) => {}
            Ok(document) => {
                let advice = Advice { meaning: meaning(&document, &settings), settings };
                if cheapest_route(&document.maze).is_some() {
                    return Some(advice);
                }
                routeless.get_or_insert(advice);
            }
            Err(next) => {
                // A guess at the walls is followed up first. Any of several encodings may be right.
                let followed =
                    next.guesses.into_iter().map(|more| [settings.clone(), more].concat());
                match settings[..] {
                    [Setting::Encoding(_)] => guesses.extend(followed),
                    _ => followed.rev().for_each(|guess| guesses.push_front(guess)),
                }
            }
        }
    }
    routeless
}

fn meaning(document: &Document, settings: &[Setting]) -> String {
    let (maze, grid) = (&document.maze, document.maze.grid());
    let mut facts = Vec::new();
    for setting in settings {
        if let Setting::Encoding(encoding) = setting {
            facts.push(format!("the text is {}", encoding.name()));
        }
    }
    let is_about_symbols =
        |setting: &Setting| matches!(setting, Setting::Wall(_) | Setting::Cost(_));
    let blocks = document.layout.as_ref().filter(|layout| layout.pitch.is_none());
    if let Some(layout) = blocks.filter(|_| settings.iter().any(is_about_symbols)) {
        let counts = SymbolCounts::of(&layout.symbols);
        let quoted = |is_wanted: fn(Tile) -> bool| {
            let tile = |point| grid.size().cell(point).map(|cell| grid.tile(cell));
            let symbols = counts.iter().filter(|symbol| {
                !layout.markers.is_end(symbol.id)
                    && tile(counts.place(symbol)).is_some_and(is_wanted)
            });
            symbols
                .map(|symbol| {
                    if symbol.is_space() {
                        "space".to_owned()
                    } else {
                        format!("'{}'", symbol.quoted())
                    }
                })
                .collect::<Vec<_>>()
        };
        for (symbols, one, several) in [
            (quoted(|tile| !tile.is_floor()), "is the wall", "are walls"),
            (quoted(|tile| tile.is_floor() && !tile.is_terrain()), "is floor", "are floor"),
            (quoted(Tile::is_terrain), "is a cost", "are costs"),
        ] {
            let verb = if symbols.len() == 1 { one } else { several };
            facts.extend((!symbols.is_empty()).then(|| format!("{} {verb}", listed(&symbols))));
        }
    }
    let place = |cell: Cell| grid.point(cell).to_string();
    let goal = match *maze.goals() {
        [only] => place(only),
        ref several => format!("the nearest of {}", count(several.len(), "goal")),
    };
    let start = maze.start().map(place).unwrap_or_default();
    facts.push(format!("the route goes from {start} to {goal} in a {} maze", grid.size()));
    if matches!(document.format, Format::Image | Format::ImageLines) {
        facts.extend(document.notes.first().cloned());
    }
    facts.join("; ")
}
