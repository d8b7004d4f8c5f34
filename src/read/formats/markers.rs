//! Which symbols the options name, and which mark the ends.

use crate::maze::ROUTE;
use crate::maze::{End, Point, Tile};
use crate::read::cells::{Markers, Symbol, SymbolCounts, Table};
use crate::read::conventions::{PLAIN, Pair, fold};
use crate::read::ends::Ends;
use crate::read::guess::{Missing, marks_in_drawing};
use crate::read::{Id, Locator, Options, Problem, ReadError, Setting, Split, Symbols};
use crate::words::excerpt;

/// The symbols that by convention are the start, and the goal.
pub(in crate::read) type UsualEnds<'a> = [Vec<&'a Symbol>; 2];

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

    /// The symbols for the start and the goal, by the first pair that the file comes closest to using.
    pub fn usual_ends<'c>(&self, counts: &'c SymbolCounts, pairs: &[Pair]) -> UsualEnds<'c> {
        let found = pairs.iter().map(|pair| pair.map(|marker| self.marks(counts, marker)));
        let [start, mut goal] = found
            .min_by_key(|ends| ends.iter().filter(|end| end.is_empty()).count())
            .unwrap_or_default();
        // Beside its own capital, a small letter is something else, such as an enemy.
        let is_small = |symbol: &Symbol| symbol.name.contains(char::is_lowercase);
        let wants_small = start.first().is_some_and(|start| is_small(start));
        if goal.iter().any(|goal| is_small(goal) == wants_small) {
            goal.retain(|goal| is_small(goal) == wants_small);
        }
        [start, goal]
    }

    /// The markers among thin walls, where any symbol that is not `known` and marks nothing is an error.
    pub fn markers_in_drawing(
        &self,
        counts: &SymbolCounts,
        table: Table,
        is_known: impl Fn(&Symbol) -> bool,
    ) -> Result<Markers, ReadError> {
        if counts.any(|symbol| self.cost(symbol).is_some_and(Tile::is_terrain)) {
            return Err(Problem::NoTerrain.into());
        }
        let usual = self.usual_ends(counts, PLAIN.ends);
        let is_explained = |symbol: &&Symbol| {
            is_known(symbol)
                || self.is_end(symbol)
                || self.cost(symbol).is_some()
                || usual.iter().any(|end| end.contains(symbol))
        };
        let unknown: Vec<_> = counts.iter().filter(|symbol| !is_explained(symbol)).collect();
        let Some(first) = unknown.first() else { return self.markers(counts, usual) };
        let missing = Missing {
            start: usual[0].is_empty() && self.options.start.is_none(),
            goal: usual[1].is_empty() && self.options.goals.is_empty(),
        };
        let error = table.error_at(counts.place(first), Problem::SymbolInDrawing(first.quoted()));
        Err(error.guessing(marks_in_drawing(&unknown, missing)))
    }

    /// The symbols that mark the ends: the `usual` ones, or those that the options name instead.
    pub fn markers(&self, counts: &SymbolCounts, usual: UsualEnds) -> Result<Markers, ReadError> {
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
