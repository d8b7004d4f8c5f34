//! What a notation for coordinates means for an answer or a trace.

use super::route::Spot;
use crate::read::{Axes, Base, Notation};

impl Notation {
    pub fn spot(self, pair: [i32; 2]) -> Spot {
        let (x, y) = self.xy(pair);
        Spot(x, y)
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
