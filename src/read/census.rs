//! Which symbols a file uses, and which of them mark its ends.

use super::conventions::{MARKERS, ROUTE, fold};
use super::symbols::Id;
use super::{Locator, Options, ReadError, Symbols};
use crate::maze::Point;
use crate::words::printable;

/// The symbols that occur in a file. Its questions are asked of their folded forms.
pub(super) struct Census<'a> {
    pub symbols: &'a Symbols,
    present: Vec<(Id, char)>,
}

/// The symbols that mark the ends, with the options taken into account.
#[derive(Clone, Debug, Default)]
pub(super) struct Markers {
    pub start: Vec<Id>,
    pub goal: Vec<Id>,
    /// Markers that an option has overruled, and the marks of an earlier answer.
    pub stale: Vec<Id>,
}

impl Markers {
    pub fn is_end(&self, id: Id) -> bool {
        self.start.contains(&id) || self.goal.contains(&id)
    }
}

impl<'a> Census<'a> {
    pub fn of(symbols: &'a Symbols) -> Self {
        let with_form = |id| (id, fold(symbols.written(id)));
        Self { symbols, present: symbols.distinct().into_iter().map(with_form).collect() }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, char)> {
        self.present.iter().copied()
    }

    pub fn any(&self, wanted: impl Fn(char) -> bool) -> bool {
        self.iter().any(|(_, symbol)| wanted(symbol))
    }

    pub fn has(&self, symbol: char) -> bool {
        self.any(|present| present == symbol)
    }

    pub fn has_one(&self, symbol: char) -> bool {
        self.first_two(&self.ids(|present| present == symbol)).len() == 1
    }

    pub fn ids(&self, wanted: impl Fn(char) -> bool) -> Vec<Id> {
        self.iter().filter(|&(_, symbol)| wanted(symbol)).map(|(id, _)| id).collect()
    }

    /// The first two places of any of `ids`, in reading order.
    fn first_two(&self, ids: &[Id]) -> Vec<Point> {
        let mut points: Vec<_> = ids.iter().flat_map(|&id| self.symbols.find(id).take(2)).collect();
        points.sort_by_key(|point| (point.y, point.x));
        points.truncate(2);
        points
    }

    /// Where a wanted symbol stands first, and how to quote it.
    pub fn first(&self, wanted: impl Fn(char) -> bool) -> Option<(Point, String)> {
        let point = *self.first_two(&self.ids(wanted)).first()?;
        Some((point, printable(&self.symbols.at(point).to_string())))
    }

    /// The first conventional pair of letters among those that the file comes closest to using.
    pub fn letter_pair(&self, options: &Options) -> [char; 2] {
        let is_missing = |&&letter: &&char| {
            !self.any(|symbol| symbol.to_ascii_uppercase() == letter && !options.is_wall(symbol))
        };
        let closest = MARKERS.into_iter().min_by_key(|pair| pair.iter().filter(is_missing).count());
        closest.unwrap_or(MARKERS[0])
    }

    /// Finds the symbols of `pair`, or those that the options name in their place.
    /// `locate` makes an error about a point of the symbols.
    pub fn markers(
        &self,
        pair: Option<[char; 2]>,
        options: &Options,
        locate: impl Fn(Point, String) -> ReadError,
    ) -> Result<Markers, ReadError> {
        let unclaimed = |usual: char| {
            let is_free = |symbol| !options.is_wall(symbol) && !options.is_end(symbol);
            self.ids(|symbol| symbol.to_ascii_uppercase() == usual && is_free(symbol))
        };
        let [mut start, mut goal] = pair.map(|pair| pair.map(unclaimed)).unwrap_or_default();
        let mut stale = unclaimed(ROUTE);
        if options.start.is_some() {
            stale.append(&mut start);
            start = self.named(options.start.as_slice(), "--start")?;
        }
        if !options.goals.is_empty() {
            stale.append(&mut goal);
            goal = self.named(&options.goals, "--goal")?;
        }
        if let [_, second] = self.first_two(&start)[..] {
            let message = "a second start; remove one, or choose with --start X,Y";
            return Err(locate(second, message.to_owned()));
        }
        Ok(Markers { start, goal, stale })
    }

    /// The symbols that an option names.
    fn named(&self, locators: &[Locator], option: &str) -> Result<Vec<Id>, ReadError> {
        let mut ids = Vec::new();
        for &locator in locators {
            let Locator::Symbol(named) = locator else { continue };
            if !self.has(fold(named)) {
                let named = printable(&named.to_string());
                let remedy = format!("give {option} a symbol in the file, or X,Y");
                return Err(ReadError::new(format!("no cell is marked '{named}'; {remedy}")));
            }
            ids.extend(self.ids(|symbol| symbol == fold(named)));
        }
        Ok(ids)
    }
}
