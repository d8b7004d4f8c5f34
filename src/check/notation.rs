//! The ways in which programs write coordinates.

use super::route::Spot;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notation {
    pub axes: Axes,
    pub base: Base,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Axes {
    #[default]
    XY,
    RowColumn,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Base {
    #[default]
    Zero,
    One,
}

impl Notation {
    pub fn all() -> impl Iterator<Item = Self> {
        [Base::Zero, Base::One]
            .into_iter()
            .flat_map(|base| [Axes::XY, Axes::RowColumn].map(|axes| Self { axes, base }))
    }

    pub fn spot(self, pair: [i32; 2]) -> Spot {
        let [first, second] = pair.map(|number| number.saturating_sub(self.base as i32));
        if self.axes == Axes::XY { Spot(first, second) } else { Spot(second, first) }
    }

    /// Tells a user whose trace would be right in this notation what to do.
    pub fn advice(self) -> &'static str {
        match (self.axes, self.base) {
            (Axes::XY, Base::Zero) => {
                "It would be right as X Y from 0: leave out --row-col and --one-based."
            }
            (Axes::RowColumn, Base::Zero) => {
                "It would be right with X and Y swapped: use --row-col."
            }
            (Axes::XY, Base::One) => "It would be right counted from 1: use --one-based.",
            (Axes::RowColumn, Base::One) => {
                "It would be right with X and Y swapped and counted from 1: use --row-col --one-based."
            }
        }
    }
}
