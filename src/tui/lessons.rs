//! The tour's lessons.
//!
//! No figure is written here. `{moves}`, `{cost}`, `{visited}`, `{steps}` and `{extra}` are filled in
//! from the first pane at that step, and `{moves2}` and the like from the second.

use crate::paint::Telling;
use crate::replay::Labels::{self, Distance, Estimate, Total};

pub(super) struct Lesson {
    pub title: &'static str,
    /// The name of a built-in maze.
    pub maze: &'static str,
    pub stops: &'static [Stop],
}

pub(super) struct Stop {
    pub solvers: &'static str,
    pub step: u32,
    pub labels: Labels,
    pub text: &'static str,
    /// A question asks for the cell of the next step, and the next stop is then that step.
    pub telling: Telling,
}

impl Stop {
    pub fn is_question(&self) -> bool {
        self.telling == Telling::Question
    }
}

const END: u32 = u32::MAX;

const fn say(solvers: &'static str, step: u32, labels: Labels, text: &'static str) -> Stop {
    Stop { solvers, step, labels, text, telling: Telling::Lesson }
}

const fn ask(solvers: &'static str, step: u32, labels: Labels, text: &'static str) -> Stop {
    Stop { telling: Telling::Question, ..say(solvers, step, labels, text) }
}

#[rustfmt::skip]
pub(super) const LESSONS: &[Lesson] = &[
    Lesson { title: "How BFS floods", maze: "exam", stops: &[
        say("bfs", 0, Distance, "The task is a shortest route from S to G, by moves up, down, left and right. Breadth-first search, or BFS, begins at G and floods the maze like water."),
        say("bfs", 3, Distance, "Each step is one wave, which numbers the blank cells next to the last wave. So a cell's number is how many moves it is from G."),
        ask("bfs", 29, Distance, "The flood has filled the bottom of the maze, and its last wave is a single cell. Which cell does the next wave number?"),
        say("bfs", 30, Distance, "A wave reaches only the blank neighbours of the one before, so no cell gets its number late."),
        say("bfs", 60, Distance, "Wave {steps} touches S, so S is {steps} moves from G and no route can be shorter. The numbers now show the way: always step to a lower one."),
        say("bfs", END, Distance, "That walk downhill takes {moves} moves. To be sure of it, BFS had to visit {visited} cells."),
    ]},
    Lesson { title: "Why greedy fails", maze: "exam", stops: &[
        say("greedy", 0, Distance, "Greedy search has no map of distances. It walks from S, and at each fork takes the way that is nearest to G as the crow flies."),
        ask("greedy", 14, Distance, "It has come to a fork, and can go right or down. Walls play no part in its choice. Which cell does it take?"),
        say("greedy", 15, Distance, "Right looks nearer to G. But that corridor runs on past G before it turns back, and the marked way down was shorter."),
        say("greedy,bfs", END, Distance, "Greedy arrives in {moves} moves where {moves2} suffice, all for that one choice. It did visit fewer cells: {visited} against {visited2}. Being sure costs work."),
    ]},
    Lesson { title: "What forgetting costs", maze: "trap-4x4", stops: &[
        say("greedy", 4, Distance, "The room looks like the way to G, but it has no exit. When greedy is stuck it backs out, and forgets that it was ever in that cell."),
        ask("greedy", 20, Distance, "It has backed out of the red cells, and forgotten them. It never crosses its own numbered trail. Which cell does it take next?"),
        say("greedy", 21, Distance, "It was in that cell a few steps ago, and backed out. Having forgotten, it tries it again, and so every path through the room."),
        say("greedy,dfs", END, Distance, "Depth-first search, or DFS, is the same but remembers its dead ends. It finds the same route in {steps2} steps, where forgetting takes {steps}."),
    ]},
    Lesson { title: "Terrain and Dijkstra", maze: "swamp", stops: &[
        say("bfs", 0, Distance, "Now the ground matters. A move onto plain floor costs 1, and a move into the swamp costs what the cell says."),
        say("bfs", END, Distance, "BFS counts only moves, so it wades straight through: {moves} moves, but a cost of {cost}."),
        ask("dijkstra", 54, Distance, "Dijkstra's algorithm numbers cells by their cost from S. Those at the edge are waiting, and it always settles the cheapest of them. Which is that?"),
        say("dijkstra", 55, Distance, "Once a cell is the cheapest that waits, no other way to it can be cheaper, so its number is final."),
        say("dijkstra,bfs", END, Distance, "Dijkstra goes round. That takes more moves, {moves} against {moves2}, but costs {cost} against {cost2}."),
    ]},
    Lesson { title: "A*: a guess that is never too high", maze: "swamp", stops: &[
        say("astar", 0, Estimate, "Dijkstra spreads every way, as it has no idea where G is. A* adds a guess, h: the moves to G if there were no walls and no swamp."),
        ask("astar", 3, Total, "These numbers are f = g + h: the cost so far, plus the guess. A* settles the waiting cell, at the edge, with the least f. Which is that?"),
        say("astar", 4, Total, "Toward G, h falls as g rises, so f stays low. Away from G, both rise."),
        say("astar,dijkstra", END, Distance, "Both routes cost {cost}, because a guess that is never too high cannot hide a cheaper one. But A* visited {visited} cells, and Dijkstra {visited2}."),
    ]},
    Lesson { title: "A lure", maze: "lure", stops: &[
        ask("best-first", 1, Estimate, "Best-first search trusts the guess alone, and ignores the cost so far. The numbers are h. Which of the waiting cells does it take?"),
        say("best-first", 2, Estimate, "It takes the bait. That way looks nearer to G at every turn, so it never goes back to the other."),
        say("best-first,astar", END, Distance, "It takes {moves} moves, {extra} too many. A* also counts the moves so far, and finds the {moves2}. That ends the tour: press e afterwards to draw a lure of your own."),
    ]},
];
