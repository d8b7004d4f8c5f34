//! What is written in the cells.

use super::Snapshot;
use crate::maze::{Cell, Cost, End, Moves};
use crate::search::{Frontier, Query, Rank, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Labels {
    #[default]
    Distance,
    /// h
    Estimate,
    /// f = g + h
    Total,
    /// The order of first visits.
    Order,
    /// An arrow to where each cell was reached from.
    Parent,
    None,
}

impl Labels {
    pub fn next(self) -> Self {
        match self {
            Self::Distance => Self::Estimate,
            Self::Estimate => Self::Total,
            Self::Total => Self::Order,
            Self::Order => Self::Parent,
            Self::Parent => Self::None,
            Self::None => Self::Distance,
        }
    }
}

impl Snapshot<'_> {
    /// A cell's label, if it has one that fits in so many characters.
    pub fn label(self, cell: Cell, labels: Labels, columns: usize) -> Option<String> {
        if let Some(mouse) = self.mouse().filter(|_| labels == Labels::Distance) {
            return mouse.text(self, cell, columns);
        }
        let state = || self.state(cell).filter(|state| state.status != Status::Abandoned);
        let g = || Some(state().filter(|_| self.replay.has_distances())?.distance);
        let h = || Some(self.replay.run.query()?.estimate(self.grid(), cell));
        let number = match labels {
            Labels::Distance => g()?,
            Labels::Estimate => h()?,
            Labels::Total => g()? + h()?,
            Labels::Order => {
                Cost::STRAIGHT
                    * self
                        .replay
                        .first_visits
                        .up_to(self.replay.first_visit(cell).filter(|&tick| tick <= self.tick)?)
            }
            Labels::Parent => return Some(state()?.via?.opposite().arrow().into()),
            Labels::None => return None,
        };
        fitted(number, columns)
    }

    /// "g+h" and "=f", for a search that ranks by them, in at most so many characters each.
    /// Where the sum would be long, they are only g and f.
    pub fn sum(self, cell: Cell, columns: usize) -> Option<[String; 2]> {
        let (g, h) = (
            self.state(cell)
                .filter(|_| self.replay.frontier == Frontier::Heap(Rank::Total))?
                .distance,
            self.estimate(cell)?,
        );
        let f = g + h;
        // With diagonals, only a few sums would fit less room, and the cells would be a patchwork.
        let has_room = self.grid().moves() != Moves::Eight || columns >= "11.1+11.1".len();
        let sum = has_room.then(|| [format!("{g:.1}+{h:.1}"), format!("{}{f:.1}", equals(g, h))]);
        let named = [" ", ""].map(|gap| [format!("g{gap}{g:.1}"), format!("f{gap}{f:.1}")]);
        let fits = |lines: &[String; 2]| lines.iter().all(|line| line.chars().count() <= columns);
        sum.into_iter().chain(named).find(fits)
    }

    /// Whether the run ranks its cells by an estimate.
    pub(super) fn is_led(self) -> bool {
        matches!(self.replay.frontier, Frontier::Heap(Rank::Estimate | Rank::Total))
    }

    /// The estimate from `cell`, if the run is led by one.
    pub(super) fn estimate(self, cell: Cell) -> Option<Cost> {
        Some(self.replay.run.query().filter(|_| self.is_led())?.estimate(self.grid(), cell))
    }

    /// The digits that the run's greatest label can have before any decimals, if it has labels.
    pub fn label_digits(self, labels: Labels) -> Option<usize> {
        let (replay, size) = (self.replay, self.grid().size());
        let (reach, across) = (replay.reach.value(), f64::from(size.width() + size.height()));
        let across = across * replay.run.query().and_then(Query::overshoot).unwrap_or(1.0);
        let greatest = match labels {
            Labels::Distance if self.mouse().is_some() => return self.mouse()?.text_length(),
            Labels::Distance => replay.has_distances().then_some(reach)?,
            Labels::Estimate => replay.run.query().map(|_| across)?,
            Labels::Total => replay.run.query().map(|_| reach + across)?,
            Labels::Order => replay.at(replay.end()).visited().into(),
            Labels::Parent => 0.0,
            Labels::None => return None,
        };
        Some(format!("{greatest:.0}").len())
    }

    /// What the labels count.
    pub fn meaning(self, labels: Labels) -> Option<String> {
        let unit = if self.grid().is_uniform() || self.replay.frontier == Frontier::Wave {
            "moves"
        } else {
            "cost"
        };
        self.label_digits(labels)?;
        Some(match (labels, self.replay.run.query()) {
            (Labels::Distance, _) if self.mouse().is_some() => self.mouse()?.meaning(self),
            (Labels::Order, _) => "numbers: order of visit".to_owned(),
            (Labels::Parent, _) => "arrows: reached from".to_owned(),
            (_, None) => "numbers: your distances".to_owned(),
            (Labels::Estimate, Some(query)) => format!("numbers: h, guess to {}", query.to()),
            (Labels::Total, _) => "numbers: f = g + h".to_owned(),
            _ if self.replay.shows(super::Mark::FarSide) => format!("numbers: {unit} to own end"),
            (_, Some(query)) => format!(
                "numbers: {}{unit} {}",
                if self.replay.frontier == Frontier::Heap(Rank::Total) { "g is " } else { "" },
                if query.from() == End::Start { "from S" } else { "to G" }
            ),
        })
    }
}

/// A number in at most so many characters, with a decimal if it has one and there is room.
pub(super) fn fitted(number: Cost, columns: usize) -> Option<String> {
    // One digit alone would show only the first few cells' numbers, which looks like a fault.
    let mut texts =
        (0..2).rev().filter(|_| columns >= 2).map(|decimals| format!("{number:.decimals$}"));
    texts.find(|text| text.len() <= columns)
}

/// The sign for a sum whose numbers are each rounded to one decimal, and so may not add up.
pub(super) fn equals(g: Cost, h: Cost) -> char {
    let tenths = |cost: Cost| (10.0 * cost.value()).round();
    if tenths(g) + tenths(h) == tenths(g + h) { '=' } else { '≈' }
}
