//! The one list of algorithms. It drives `--solver`, the picker and the property tests.

use std::fmt;
use std::ops::ControlFlow::Break;

use super::custom::{Custom, DynMachine};
use super::machine::{Counts, Definition};
use super::{About, Driving, Ending, Event, Machine, Query, Step};
use super::{
    astar, best_first, bfs, bidirectional, dfs, dijkstra, floodfill, greedy, jps, straightest,
    wall_follower,
};
use crate::maze::Grid;

/// Writes [`Algorithm`], and an enum of machines. A trait object would cost a call for each event.
macro_rules! algorithms {
    ($($(#[$doc:meta])* $name:ident: $machine:ty,)*) => {
        /// A way to search.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Algorithm {
            $($(#[$doc])* $name,)*
            /// One of your own, from [`Algorithm::of`].
            Custom(Custom),
        }

        impl Algorithm {
            /// Every built-in algorithm.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub(crate) fn definition(self) -> Definition {
                match self {
                    $(Self::$name => Definition::of::<$machine>(),)*
                    Self::Custom(custom) => *custom.definition,
                }
            }
        }

        pub(super) enum AnyMachine { $($name(Box<$machine>),)* Custom(Box<dyn DynMachine>) }

        impl AnyMachine {
            pub fn start(algorithm: Algorithm, grid: &Grid, query: &Query) -> Self {
                match algorithm {
                    $(Algorithm::$name => Self::$name(Box::new(<$machine>::start(grid, query))),)*
                    Algorithm::Custom(custom) => Self::Custom((custom.start)(grid, query)),
                }
            }

            pub fn step(&mut self, grid: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> Step {
                match self {
                    $(Self::$name(machine) => Machine::step(&mut **machine, grid, query, observe),)*
                    Self::Custom(machine) => machine.step(grid, query, observe),
                }
            }

            /// Steps to the end, and gives the number of steps.
            pub fn run(&mut self, grid: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> (Ending, u64) {
                match self {
                    $(Self::$name(machine) => run(&mut **machine, grid, query, observe, Machine::step),)*
                    Self::Custom(_) => run(self, grid, query, observe, Self::step),
                }
            }

            pub fn driving(&self) -> Option<Driving> {
                match self {
                    $(Self::$name(machine) => Machine::driving(&**machine),)*
                    Self::Custom(machine) => machine.driving(),
                }
            }

            #[inline]
            pub fn counts(&self) -> Counts {
                match self {
                    $(Self::$name(machine) => Counts::of(&**machine),)*
                    Self::Custom(machine) => machine.counts(),
                }
            }
        }
    };
}

algorithms! {
    /// Floods from the goal in waves, then walks downhill from the start.
    Bfs: bfs::Bfs,
    /// Heads for the goal, backs out of dead ends, and forgets them for a million steps.
    Greedy: greedy::Greedy,
    /// `Greedy` that remembers its dead ends from the first step.
    Dfs: dfs::Dfs,
    /// Settles the cheapest cell first.
    Dijkstra: dijkstra::Dijkstra,
    /// Settles the cell with the least cost so far plus estimate to go.
    AStar: astar::AStar,
    /// Settles the cell that looks closest to the goal.
    BestFirst: best_first::BestFirst,
    /// `Dijkstra` from both ends at once.
    Bidirectional: bidirectional::Bidirectional,
    /// Jump point search: `AStar` that leaps along straight lines.
    Jps: jps::Jps,
    /// Keeps its left hand on the wall.
    WallFollower: wall_follower::WallFollower,
    /// Finds, among the cheapest routes, one with the fewest turns.
    Straightest: straightest::Straightest,
    /// A micromouse: it discovers the walls as it drives, and then runs a cheapest route.
    Floodfill: floodfill::Floodfill,
}

/// Kept out of line, so that each machine's loop has the registers to itself.
#[inline(never)]
fn run<M, O>(
    machine: &mut M,
    grid: &Grid,
    query: &Query,
    observe: &mut O,
    step: impl Fn(&mut M, &Grid, &Query, &mut O) -> Step,
) -> (Ending, u64) {
    let mut steps = 0;
    loop {
        steps += 1;
        if let Break(ending) = step(machine, grid, query, observe) {
            return (ending, steps);
        }
    }
}

impl Algorithm {
    /// Your own search, to solve, step and watch as the built-in ones are.
    ///
    /// # Panics
    ///
    /// Running it panics if it reports a move through a wall, or a route that is not one.
    pub const fn of<M: Machine + Send + 'static>() -> Self {
        Self::Custom(Custom::of::<M>())
    }

    pub(crate) fn is_custom(self) -> bool {
        matches!(self, Self::Custom(_))
    }

    pub(crate) fn about(self) -> About {
        self.definition().about
    }

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        self.about().name
    }

    /// Every name, as a list for a message.
    pub(crate) fn names() -> String {
        Self::ALL.iter().map(|algorithm| algorithm.name()).collect::<Vec<_>>().join(", ")
    }

    /// What it does, in a few words.
    pub fn summary(self) -> &'static str {
        self.about().summary
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
