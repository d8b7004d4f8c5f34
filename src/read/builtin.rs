//! The mazes in `mazes/`, built into the binary.

pub(crate) struct BuiltIn {
    pub name: &'static str,
    pub lesson: &'static str,
    pub text: &'static str,
}

macro_rules! built_in {
    ($($name:literal: $lesson:literal,)*) => {
        &[$(BuiltIn { name: $name, lesson: $lesson, text: include_str!(concat!("../../mazes/", $name, ".txt")) },)*]
    };
}

/// The first is the default.
pub(crate) const BUILT_IN: &[BuiltIn] = built_in! {
    "exam": "greedy takes a long way round",
    "open-room": "bfs floods it all; greedy just walks",
    "trap-4x4": "greedy tries every path in a dead end",
    "no-route": "the flood shows what is cut off",
    "swamp": "bfs wades in; dijkstra goes round",
    "lure": "best-first is fooled; astar is not",
    "island": "wall-follower circles for ever",
    "two-exits": "the goal that looks nearer is not",
    "mouse": "a micromouse flood, with thin walls",
};
