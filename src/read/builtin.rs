//! The mazes in `mazes/`, built into the binary.

pub(crate) struct BuiltIn {
    pub name: &'static str,
    pub lesson: &'static str,
    /// The race that shows the lesson.
    pub solvers: &'static str,
    pub text: &'static str,
}

macro_rules! built_in {
    ($($name:literal: $solvers:literal, $lesson:literal,)*) => {
        &[$(BuiltIn { name: $name, lesson: $lesson, solvers: $solvers, text: include_str!(concat!("../../mazes/", $name, ".txt")) },)*]
    };
}

/// The first is the default.
pub(crate) const BUILT_IN: &[BuiltIn] = built_in! {
    "exam": "greedy,bfs", "greedy takes a long way round",
    "open-room": "greedy,bfs", "bfs floods it all; greedy just walks",
    "trap-4x4": "greedy,dfs", "greedy tries every path in a dead end",
    "no-route": "bfs", "the flood shows what is cut off",
    "swamp": "bfs,dijkstra", "bfs wades in; dijkstra goes round",
    "lure": "best-first,astar", "best-first is fooled; astar is not",
    "island": "wall-follower,bfs", "wall-follower circles for ever",
    "two-exits": "greedy,bfs", "the goal that looks nearer is not",
    "mouse": "floodfill,bfs", "a micromouse must find the walls",
};
