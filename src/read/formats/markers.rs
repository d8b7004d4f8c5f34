//! Which symbols the options name, and which mark the ends.

use crate::maze::{End, Point, Tile};
use crate::read::cells::{Markers, Symbol, SymbolCounts};
use crate::read::conventions::{Pair, ROUTE, fold};
use crate::read::ends::Ends;
use crate::read::{Id, Locator, Options, Problem, ReadError, Setting, Split, Symbols};
use crate::words::excerpt;

/// The options, with their symbols folded and parted as this file needs.
pub(in crate::read) struct Named<'a> {
    pub options: &'a Options,
    pub walls: Option<Vec<String>>,
    costs: Vec<(String, Tile)>,
    start: Option<String>,
    goals: Vec<String>,
}

impl<'a> Named<'a> {
    pub fn new(options: &'a Options, counts: &SymbolCounts) -> Self {
        let characters = |text: &str| Split::Characters.cells(text).map(fold).collect::<Vec<_>>();
        let value = |text: &str| match fold(text.trim()) {
            value if counts.get(&value).is_some() || value.parse::<f64>().is_ok() => vec![value],
            _ => characters(text),
        };
        let walls = |list: &String| match counts.any(Symbol::is_long) {
            true => list.split(',').flat_map(value).collect(),
            false => characters(list),
        };
        let symbol = |end: &Locator| end.symbol().map(|symbol| fold(&symbol));
        Self {
            options,
            walls: options.wall.as_ref().map(walls),
            costs: options.costs.iter().map(|cost| (fold(&cost.symbol), cost.tile)).collect(),
            start: options.start.as_ref().and_then(symbol),
            goals: options.goals.iter().filter_map(symbol).collect(),
        }
    }

    pub fn is_wall(&self, symbol: &Symbol) -> bool {
        self.walls.iter().flatten().any(|wall| *wall == symbol.name)
    }

    pub fn is_end(&self, symbol: &Symbol) -> bool {
        self.start.iter().chain(&self.goals).any(|end| *end == symbol.name)
    }

    /// Of two costs for one symbol, the later holds.
    pub fn cost(&self, symbol: &Symbol) -> Option<Tile> {
        self.costs.iter().rfind(|(name, _)| *name == symbol.name).map(|&(_, tile)| tile)
    }

    /// The symbols that are `marker` in some case, and that no option has taken for anything else.
    pub fn marks<'c>(&self, counts: &'c SymbolCounts, marker: &str) -> Vec<&'c Symbol> {
        let is_free = |symbol: &Symbol| {
            !self.is_wall(symbol) && !self.is_end(symbol) && self.cost(symbol).is_none()
        };
        counts
            .iter()
            .filter(|symbol| symbol.name.eq_ignore_ascii_case(marker) && is_free(symbol))
            .collect()
    }

    /// The first of the pairs that the file comes closest to using.
    pub fn closest(&self, counts: &SymbolCounts, pairs: &[Pair]) -> Option<Pair> {
        let missing = |pair: &Pair| {
            pair.iter().filter(|marker| self.marks(counts, marker).is_empty()).count()
        };
        pairs.iter().copied().min_by_key(missing)
    }

    /// The symbols that mark the ends: the `usual` ones, or those that the options name instead.
    pub fn markers(
        &self,
        counts: &SymbolCounts,
        usual: [Vec<&Symbol>; 2],
    ) -> Result<Markers, ReadError> {
        let Options { start, goals, .. } = self.options;
        let mut stale: Vec<_> = self.marks(counts, ROUTE).iter().map(|symbol| symbol.id).collect();
        let mut choose = |end, given: &[Locator], usual: Vec<&Symbol>| {
            // Where the user must name symbols, a letter may as well be a monster as an end.
            let is_moved = self.walls.is_none() && given.iter().all(|end| end.point().is_some());
            if given.is_empty() {
                return Ok(usual.iter().map(|symbol| symbol.id).collect());
            }
            let letters = usual.iter().filter(|symbol| is_moved && symbol.name != ".");
            stale.extend(letters.map(|symbol| symbol.id));
            let mut ids = Vec::new();
            for name in given.iter().filter_map(Locator::symbol).map(|name| fold(&name)) {
                counts.get(&name).ok_or_else(|| Problem::NoSuchMark(end, excerpt(&name)))?;
                ids.extend(
                    counts.iter().filter(|symbol| symbol.name == name).map(|symbol| symbol.id),
                );
            }
            Ok::<_, Problem>(ids)
        };
        let [usual_start, usual_goal] = usual;
        let start = choose(End::Start, start.as_slice(), usual_start)?;
        let goal = choose(End::Goal, goals, usual_goal)?;
        Ok(Markers { start, goal, stale })
    }
}

impl Markers {
    /// `locate` makes an error about a place among the symbols.
    pub(super) fn require_one_start(
        &self,
        symbols: &Symbols,
        locate: impl Fn(Point, Problem) -> ReadError,
    ) -> Result<(), ReadError> {
        let mut starts: Vec<_> =
            self.start.iter().flat_map(|&id| symbols.find(id).take(2)).collect();
        starts.sort_by_key(|point| (point.y, point.x));
        let [first, second, ..] = starts[..] else { return Ok(()) };
        Err(locate(second, Problem::SecondStart)
            .guessing([vec![Setting::Start(Locator::At(first))]]))
    }

    /// Where the markers stand among the symbols.
    pub(super) fn ends(&self, symbols: &Symbols) -> Ends {
        let find = |ids: &[Id]| ids.iter().flat_map(|&id| symbols.find(id)).collect::<Vec<_>>();
        Ends { start: find(&self.start).pop(), goals: find(&self.goal) }
    }
}

/// What to say about the marks of an earlier answer, if the file has any.
pub(in crate::read) fn route_note(counts: &SymbolCounts, named: &Named) -> Option<String> {
    let has_route = !named.marks(counts, ROUTE).is_empty();
    has_route.then(|| format!("took '{ROUTE}' for an earlier route, and rubbed it out"))
}
