//! What meiro is measured against: the `pathfinding` crate, used as well as it can be, and a bare loop.

use std::io::Write;

use meiro::maze::Maze;

/// Integer costs for a straight and a diagonal move, in nearly the ratio of 1 to √2.
pub const STRAIGHT: u32 = 5741;
const DIAGONAL: u32 = 8119;

/// A grid of weights inside a wall, so that no move needs a bounds test. A node is an index.
pub struct Flat {
    pub weights: Vec<u8>,
    pub width: u32,
    pub start: u32,
    pub goal: u32,
}

impl Flat {
    /// Adds a border, which a Moving AI map lacks.
    pub fn of(maze: &Maze) -> Self {
        let (grid, size) = (maze.grid(), maze.grid().size());
        let width = size.width() + 2;
        let index = |cell| (size.point(cell).y + 1) * width + size.point(cell).x + 1;
        let mut weights = vec![0; (width * (size.height() + 2)) as usize];
        size.cells().for_each(|cell| weights[index(cell) as usize] = grid.tile(cell).weight());
        Self {
            weights,
            width,
            start: maze.start().map_or(0, index),
            goal: maze.goals().first().copied().map_or(0, index),
        }
    }

    fn weight(&self, node: u32) -> u32 {
        self.weights[node as usize].into()
    }

    fn neighbours(&self, node: u32) -> impl Iterator<Item = u32> {
        [node - self.width, node + 1, node + self.width, node - 1]
            .into_iter()
            .filter(|&next| self.weight(next) > 0)
    }

    fn with_diagonals(&self, node: u32) -> impl Iterator<Item = (u32, u32)> {
        let (up, down) = (node - self.width, node + self.width);
        let corners = [
            (up + 1, up, node + 1),
            (down + 1, down, node + 1),
            (down - 1, down, node - 1),
            (up - 1, up, node - 1),
        ];
        let clear = corners.into_iter().filter(|&(next, one, other)| {
            self.weight(next) * self.weight(one) * self.weight(other) > 0
        });
        self.neighbours(node)
            .map(|next| (next, STRAIGHT))
            .chain(clear.map(|(next, ..)| (next, DIAGONAL)))
    }

    /// From the goal, as meiro's does, so that both cover the same cells.
    pub fn bfs(&self) -> Option<Vec<u32>> {
        pathfinding::prelude::bfs(
            &self.goal,
            |&node| self.neighbours(node),
            |&node| node == self.start,
        )
    }

    pub fn dijkstra(&self) -> Option<(Vec<u32>, u32)> {
        let successors = |&node: &u32| self.neighbours(node).map(|next| (next, self.weight(next)));
        pathfinding::prelude::dijkstra(&self.start, successors, |&node| node == self.goal)
    }

    pub fn octile_dijkstra(&self) -> Option<u32> {
        pathfinding::prelude::dijkstra(
            &self.start,
            |&node| self.with_diagonals(node),
            |&node| node == self.goal,
        )
        .map(|(_, cost)| cost)
    }

    pub fn octile_astar(&self) -> Option<u32> {
        let (x, y) = (self.goal % self.width, self.goal / self.width);
        let estimate = |node: &u32| {
            let (dx, dy) = ((node % self.width).abs_diff(x), (node / self.width).abs_diff(y));
            dx.min(dy) * DIAGONAL + dx.abs_diff(dy) * STRAIGHT
        };
        pathfinding::prelude::astar(
            &self.start,
            |&node| self.with_diagonals(node),
            estimate,
            |&node| node == self.goal,
        )
        .map(|(_, cost)| cost)
    }

    /// The loop that a contest programmer would write: a distance array, a queue and a walk back.
    pub fn bare_bfs(&self) -> Option<Vec<u32>> {
        let mut labels = vec![0_u32; self.weights.len()];
        let mut queue = std::collections::VecDeque::from([self.goal]);
        labels[self.goal as usize] = 1;
        while let Some(node) = queue.pop_front().filter(|&node| node != self.start) {
            for next in [node - self.width, node + 1, node + self.width, node - 1] {
                if self.weights[next as usize] != 0 && labels[next as usize] == 0 {
                    labels[next as usize] = labels[node as usize] + 1;
                    queue.push_back(next);
                }
            }
        }
        let downhill = |&node: &u32| {
            self.neighbours(node).find(|&next| labels[next as usize] + 1 == labels[node as usize])
        };
        (labels[self.start as usize] > 0)
            .then(|| std::iter::successors(Some(self.start), downhill).collect())
    }
}

/// A whole program on `pathfinding`: reads a maze with a closed border, and prints its route as JSON.
pub fn solve_file(solver: &str, path: &str) {
    let text = std::fs::read(path).unwrap();
    let find = |symbol| memchr::memchr(symbol, &text).unwrap() as u32;
    let weight = |&symbol: &u8| {
        if symbol.is_ascii_digit() {
            symbol - b'0'
        } else {
            u8::from(symbol != b'*' && symbol != b'\n')
        }
    };
    let flat = Flat {
        weights: text.iter().map(weight).collect(),
        width: find(b'\n') + 1,
        start: find(b'S'),
        goal: find(b'G'),
    };
    let route = if solver == "bfs" { flat.bfs() } else { flat.dijkstra().map(|(route, _)| route) };
    let path: Vec<_> =
        route.unwrap().into_iter().map(|node| (node % flat.width, node / flat.width)).collect();
    let mut out = std::io::BufWriter::new(std::io::stdout().lock());
    write!(out, "{{\"moves\":{},\"path\":", path.len() - 1).unwrap();
    serde_json::to_writer(&mut out, &path).unwrap();
    writeln!(out, "}}").unwrap();
}
