//! The one list of algorithms. It drives `--solver`, the picker and the property tests.

use super::machine::{About, Ending, Machine, Moment, Step, Tally};
use super::{Course, Event, bfs, bidirectional, greedy, jps, ranked, wall_follower};
use crate::maze::Grid;

/// Machines are generic over their observer, so they cannot be trait objects. This writes the
/// enum and the matches that stand in for one.
macro_rules! algorithms {
    ($($(#[$doc:meta])* $name:ident: $machine:ty,)*) => {
        /// The searches that meiro knows.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Algorithm { $($(#[$doc])* $name,)* }

        impl Algorithm {
            /// Every algorithm.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub(crate) fn about(self) -> About {
                match self { $(Self::$name => <$machine>::ABOUT,)* }
            }

            pub(super) fn objection(self, grid: &Grid) -> Option<&'static str> {
                match self { $(Self::$name => <$machine>::objection(grid),)* }
            }

            pub(crate) fn explain(self, moment: &Moment) -> String {
                match self { $(Self::$name => <$machine>::explain(moment),)* }
            }
        }

        pub(super) enum AnyMachine { $($name(Box<$machine>),)* }

        impl AnyMachine {
            pub fn start(algorithm: Algorithm, grid: &Grid, course: Course) -> Self {
                match algorithm {
                    $(Algorithm::$name => Self::$name(Box::new(<$machine>::start(grid, course))),)*
                }
            }

            pub fn step(&mut self, grid: &Grid, observe: &mut impl FnMut(Event)) -> Step {
                match self { $(Self::$name(machine) => machine.step(grid, observe),)* }
            }

            pub fn run(&mut self, grid: &Grid, steps: &mut u64, observe: &mut impl FnMut(Event)) -> Ending {
                match self { $(Self::$name(machine) => machine.run(grid, steps, observe),)* }
            }

            pub fn frontier_len(&self) -> usize {
                match self { $(Self::$name(machine) => machine.frontier_len(),)* }
            }

            pub fn tally(&self) -> Tally {
                match self { $(Self::$name(machine) => machine.tally(),)* }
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
    Dfs: greedy::Dfs,
    /// Settles the cheapest cell first.
    Dijkstra: ranked::Ranked<ranked::Dijkstra>,
    /// Settles the cell with the least cost so far plus estimate to go.
    AStar: ranked::Ranked<ranked::AStar>,
    /// Settles the cell that looks closest to the goal.
    BestFirst: ranked::Ranked<ranked::BestFirst>,
    /// `Dijkstra` from both ends at once.
    Bidirectional: bidirectional::Bidirectional,
    /// Jump point search: `AStar` that leaps along straight lines.
    Jps: ranked::Ranked<jps::Jps>,
    /// Keeps its left hand on the wall.
    WallFollower: wall_follower::WallFollower,
}

impl Algorithm {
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
