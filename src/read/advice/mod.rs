//! Finding options with which a refused file reads.
//!
//! Guesses come with a refusal, or from `ends` and `reversal`. Each is tried, and if that is refused
//! too, so are the guesses that follow. Advice is given only once the file has been read with it.

mod ends;
mod reversal;

use std::collections::VecDeque;

use super::cells::{Border, Layout, SymbolCounts};
use super::conventions::{LIKELY_WALLS, SOLID_WALLS};
use super::ends::Custom;
use super::options::Guess;
use super::{Document, Format, Locator, Options, Problem, ReadError, Setting, read};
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
    let (mut guesses, mut routeless) =
        (VecDeque::from(guesses_after(refusal, bytes, options)), None);
    for _ in 0..tries {
        let mut untried = std::iter::from_fn(|| guesses.pop_front());
        let Some((options, settings)) =
            untried.find_map(|guess| Some((options.with(&guess)?, guess)))
        else {
            break;
        };
        let next = match read(bytes, &options) {
            Ok(document) if document.require_ends().is_err() => ends::likely_ends(&document),
            Ok(document) => {
                let route = cheapest_route(&document.maze);
                let advice =
                    Advice { meaning: meaning(&document, &settings, route.is_some()), settings };
                match route {
                    Some(route) if route.moves() > 0 => return Some(advice),
                    None if is_likely_without_a_route(&document, &advice.settings) => {
                        _ = routeless.get_or_insert(advice)
                    }
                    _ => {}
                }
                continue;
            }
            Err(refusal) => refusal.guesses,
        };
        // A guess at the walls is followed up first. Any of several encodings may be right.
        let followed = next.into_iter().map(|more| [settings.clone(), more].concat());
        match settings[..] {
            [Setting::Encoding(_)] => guesses.extend(followed),
            _ => followed.rev().for_each(|guess| guesses.push_front(guess)),
        }
    }
    routeless
}

/// A guess that leaves no route is likelier a misreading, unless the cells were sure already, or its
/// walls are the usual ones or frame the maze.
fn is_likely_without_a_route(document: &Document, settings: &[Setting]) -> bool {
    let Some(layout) = &document.layout else {
        return !matches!(document.custom, Custom::Unsure(..));
    };
    let guesses_walls = settings.iter().any(|setting| matches!(setting, Setting::Wall(_)));
    let is_usual = || {
        let counts = SymbolCounts::of(&layout.symbols);
        let (border, (_, walls)) =
            (Border::of(&counts), counts.floor_and_walls(document.maze.grid()));
        walls.iter().any(|wall| {
            SOLID_WALLS.has(&wall.name)
                || wall.digit().is_none() && LIKELY_WALLS.has(&wall.name)
                || border.is_made_of(wall)
        })
    };
    !guesses_walls || layout.pitch.is_some() || is_usual()
}

fn guesses_after(refusal: &ReadError, bytes: &[u8], options: &Options) -> Vec<Guess> {
    let given: Vec<_> =
        options.start.iter().chain(&options.goals).filter_map(Locator::point).collect();
    match refusal.problem() {
        Problem::NoEnds(_) | Problem::NoEnd(_) => {
            read(bytes, options).map(|document| ends::likely_ends(&document)).unwrap_or_default()
        }
        Problem::Blocked(..) if given.len() >= 2 => {
            let unposed =
                read(bytes, &Options { start: None, goals: Vec::new(), ..options.clone() });
            Vec::from_iter(unposed.ok().and_then(|document| reversal::freeing(&document, &given)))
        }
        _ => refusal.guesses.clone(),
    }
}

fn meaning(document: &Document, settings: &[Setting], has_route: bool) -> String {
    let (maze, grid) = (&document.maze, document.maze.grid());
    let mut facts = Vec::new();
    for setting in settings {
        if let Setting::Encoding(encoding) = setting {
            facts.push(format!("the text is {}", encoding.name()));
        }
    }
    let is_about_symbols =
        |setting: &Setting| matches!(setting, Setting::Wall(_) | Setting::Cost(_));
    let blocks = document.layout.as_ref().and_then(Layout::if_blocks);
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
    let start = maze.start().map_or("nowhere".to_owned(), place);
    let route = if has_route { "the route goes" } else { "there is no route" };
    facts.push(format!("{route} from {start} to {goal} in a {} maze", grid.size()));
    if matches!(document.format, Format::Image | Format::ImageLines) {
        facts.extend(document.notes.first().cloned());
    }
    facts.join("; ")
}
