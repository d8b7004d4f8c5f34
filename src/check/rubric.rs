//! How work is to be read, and what it is held to.

use super::route::Spot;
use crate::maze::{Cell, Maze};
use crate::read::{Axes, Base, Notation};

/// What a program claims of its routes and distances.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Expect {
    #[default]
    Cheapest,
    FewestMoves,
    AnyRoute,
    Nothing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum YAxis {
    #[default]
    Down,
    Up,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rubric {
    pub notation: Notation,
    pub y_axis: YAxis,
    pub expect: Expect,
}

impl Expect {
    /// The other claims that are worth testing, the strictest first.
    pub fn others(self) -> impl Iterator<Item = Self> {
        [Self::Cheapest, Self::FewestMoves, Self::AnyRoute]
            .into_iter()
            .filter(move |&other| other != self)
    }

    pub fn advice(self) -> String {
        let (name, claim) = match self {
            Self::Cheapest => ("cheapest", "the least cost"),
            Self::FewestMoves => ("fewest-moves", "the fewest moves"),
            Self::AnyRoute => ("any-route", "no more than a route"),
            Self::Nothing => ("nothing", "something else"),
        };
        format!("If it is meant to find {claim}, it passes with --expect {name}.")
    }

    pub(super) fn judges_distances(self) -> bool {
        matches!(self, Self::Cheapest | Self::FewestMoves)
    }
}

impl Rubric {
    pub fn expecting(self, expect: Expect) -> Self {
        Self { expect, ..self }
    }

    /// The same claim in each other way of writing coordinates, the commonest first.
    pub fn other_notations(self) -> impl Iterator<Item = Self> {
        let with =
            move |y_axis| Notation::all().map(move |notation| Self { notation, y_axis, ..self });
        [YAxis::Down, YAxis::Up].into_iter().flat_map(with).filter(move |&other| other != self)
    }

    /// Tells a user whose work would be right in this notation what to do.
    pub fn notation_advice(self) -> String {
        let habits = [
            (self.notation.axes == Axes::RowColumn, "with X and Y swapped", "--row-col"),
            (self.notation.base == Base::One, "counted from 1", "--one-based"),
            (self.y_axis == YAxis::Up, "with Y counted from the bottom", "--y-up"),
        ];
        let (words, options): (Vec<_>, Vec<_>) = habits
            .into_iter()
            .filter_map(|(has, words, option)| has.then_some((words, option)))
            .unzip();
        if options.is_empty() {
            return "It would be right as X Y from 0: leave out --row-col, --one-based and --y-up."
                .to_owned();
        }
        format!("It would be right {}: use {}.", words.join(" and "), options.join(" "))
    }
}

/// A maze with both ends, and the rubric for work on it.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a> {
    pub maze: &'a Maze,
    pub rubric: Rubric,
}

impl Task<'_> {
    pub fn under(self, rubric: Rubric) -> Self {
        Self { rubric, ..self }
    }

    pub fn expecting(self, expect: Expect) -> Self {
        self.under(self.rubric.expecting(expect))
    }

    /// Where a pair of numbers, as written, is.
    #[inline]
    pub fn spot(self, pair: [i32; 2]) -> Spot {
        let (x, y) = self.rubric.notation.xy(pair);
        Spot(x, self.flipped(y))
    }

    /// The cell there, be it wall or floor.
    #[inline]
    pub fn cell(self, pair: [i32; 2]) -> Option<Cell> {
        self.maze.grid().size().cell(self.spot(pair).point())
    }

    /// A spot as the work would write it.
    pub fn written(self, Spot(x, y): Spot) -> Spot {
        let Notation { axes, base } = self.rubric.notation;
        let [x, y] = [x, self.flipped(y)].map(|number| number.saturating_add(base as i32));
        if axes == Axes::XY { Spot(x, y) } else { Spot(y, x) }
    }

    #[inline]
    fn flipped(self, y: i32) -> i32 {
        match self.rubric.y_axis {
            YAxis::Down => y,
            YAxis::Up => (self.maze.grid().size().last().y as i32).saturating_sub(y),
        }
    }
}
