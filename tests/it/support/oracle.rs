//! Random mazes, with rules and answers that owe nothing to meiro.

use std::cmp::Ordering;

use meiro::maze::{Grid, Maze, Moves, Point};
use proptest::prelude::*;

pub type Spot = (i32, i32);

/// Costs are in billionths, for the sake of `pathfinding`'s integers.
pub const UNIT: u64 = 1_000_000_000;
const ROOT_TWO: u64 = 1_414_213_562;

#[derive(Clone, Debug)]
pub struct Sketch {
    /// Rows of weights, with 0 for a wall.
    pub rows: Vec<Vec<u8>>,
    pub start: Spot,
    pub goals: Vec<Spot>,
    pub moves: Moves,
}

/// What a [`Sketch`] may have.
#[derive(Clone, Copy)]
pub struct Variety {
    pub terrain: bool,
    pub diagonals: bool,
    pub goals: usize,
    pub side: usize,
}

pub const PLAIN: Variety = Variety { terrain: false, diagonals: false, goals: 1, side: 9 };
pub const ANY: Variety = Variety { terrain: true, diagonals: true, goals: 3, side: 12 };

pub fn sketches(variety: Variety) -> impl Strategy<Value = Sketch> {
    let shape = (1..=variety.side, 1..=variety.side, 0..45_u8, any::<[bool; 3]>());
    shape.prop_flat_map(move |(width, height, walls, [terrain, diagonals, is_king])| {
        let weight = (0..100_u8, 1..=9_u8).prop_map(move |(roll, weight)| match roll.cmp(&walls) {
            Ordering::Less => 0,
            _ if terrain && variety.terrain && roll % 2 == 0 => weight,
            _ => 1,
        });
        let spot = (0..width as i32, 0..height as i32);
        let rows = prop::collection::vec(prop::collection::vec(weight, width), height);
        (rows, spot.clone(), prop::collection::vec(spot, 1..=variety.goals)).prop_map(
            move |(mut rows, start, goals)| {
                goals.iter().chain([&start]).for_each(|&(x, y)| rows[y as usize][x as usize] = 1);
                Sketch {
                    rows,
                    start,
                    goals,
                    moves: match (diagonals && variety.diagonals, is_king) {
                        (false, _) => Moves::Four,
                        (true, false) => Moves::Eight,
                        (true, true) => Moves::King,
                    },
                }
            },
        )
    })
}

pub fn point((x, y): Spot) -> Point {
    Point::new(x as u32, y as u32)
}

impl Sketch {
    pub fn maze(&self) -> Maze {
        let mut maze = Maze::new(Grid::of_rows(&self.rows).unwrap());
        maze.set_start(point(self.start)).unwrap();
        maze.set_goals(self.goals.iter().copied().map(point)).unwrap();
        maze.set_moves(self.moves);
        maze
    }

    pub fn weight(&self, (x, y): Spot) -> u64 {
        self.rows
            .get(y as usize)
            .and_then(|row| row.get(x as usize))
            .map_or(0, |&weight| weight.into())
    }

    pub fn successors(&self, (x, y): Spot) -> Vec<(Spot, u64)> {
        let deltas = [(-1, 0), (0, 1), (1, 0), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)];
        let allowed = deltas.into_iter().take(if self.moves == Moves::Four { 4 } else { 8 });
        let is_clear = |&(dx, dy): &Spot| {
            [(x + dx, y + dy), (x + dx, y), (x, y + dy)]
                .into_iter()
                .take(if self.moves == Moves::King { 1 } else { 3 })
                .all(|spot| self.weight(spot) > 0)
        };
        let arrive = |(dx, dy): Spot| {
            (
                (x + dx, y + dy),
                self.weight((x + dx, y + dy))
                    * if dx * dy == 0 || self.moves == Moves::King { UNIT } else { ROOT_TWO },
            )
        };
        allowed.filter(is_clear).map(arrive).collect()
    }

    pub fn cheapest(&self) -> Option<f64> {
        let found = pathfinding::prelude::dijkstra(
            &self.start,
            |&spot| self.successors(spot),
            |spot| self.goals.contains(spot),
        );
        found.map(|(_, cost)| cost as f64 / UNIT as f64)
    }

    pub fn fewest_moves(&self) -> Option<usize> {
        let neighbours = |&spot: &Spot| self.successors(spot).into_iter().map(|(next, _)| next);
        pathfinding::prelude::bfs(&self.start, neighbours, |spot| self.goals.contains(spot))
            .map(|route| route.len() - 1)
    }

    /// What a route costs, if it is legal.
    pub fn cost_of(&self, route: &[Spot]) -> Option<f64> {
        let step = |pair: &[Spot]| {
            self.successors(pair[0])
                .into_iter()
                .find(|&(next, _)| next == pair[1])
                .map(|(_, cost)| cost)
        };
        let cost = route.windows(2).map(step).sum::<Option<u64>>()?;
        (route.first() == Some(&self.start) && self.goals.contains(route.last()?))
            .then_some(cost as f64 / UNIT as f64)
    }

    /// The maze as text, with these symbols for wall, floor, start and goal.
    pub fn text(&self, [wall, floor, start, goal]: [char; 4], separator: &str) -> String {
        let symbol = |spot: Spot| match self.weight(spot) {
            _ if spot == self.start => start,
            _ if self.goals.contains(&spot) => goal,
            0 => wall,
            1 => floor,
            weight => char::from(b'0' + weight as u8),
        };
        let row = |y| {
            (0..self.rows[0].len() as i32)
                .map(|x| symbol((x, y)).to_string())
                .collect::<Vec<_>>()
                .join(separator)
                + "\n"
        };
        (0..self.rows.len() as i32).map(row).collect()
    }

    pub fn moves_option(&self) -> &'static str {
        match self.moves {
            Moves::Four => "4",
            Moves::Eight => "8",
            _ => "king",
        }
    }

    pub fn has_separate_ends(&self) -> bool {
        !self.goals.contains(&self.start)
    }
}
