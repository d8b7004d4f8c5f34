//! The core alone: a maze from an array, its route, its waves and its distance map.
//!
//! `cargo run --example route --no-default-features`

use std::error::Error;

use meiro::maze::{Grid, Maze, Point, Tile};
use meiro::search::{Algorithm, Distances, Search, solve};

/// 0 is a wall, and any other number is what the cell costs to enter.
const LEVEL: [[u8; 7]; 4] =
    [[1, 1, 1, 0, 1, 1, 1], [1, 0, 1, 1, 1, 0, 1], [1, 0, 0, 5, 0, 0, 1], [1, 1, 1, 4, 1, 1, 1]];

fn main() -> Result<(), Box<dyn Error>> {
    let mut maze = Maze::new(Grid::of_rows(&LEVEL)?);
    maze.set_start(Point::new(0, 1))?;
    maze.set_goals([Point::new(6, 1)])?;
    print_route(&maze)?;

    println!("With a door shut:");
    maze.set_tile(Point::new(4, 1), Tile::WALL)?;
    print_route(&maze)?;

    let mut search = Search::new(Algorithm::Bfs.into(), &maze)?;
    let sizes: Vec<usize> = search.waves().map(|wave| wave.len()).collect();
    println!("BFS's waves have these sizes: {sizes:?}");

    let furthest = Distances::to_goal(&maze).iter().max_by_key(|&(_, cost)| cost);
    let (cell, cost) = furthest.ok_or("the maze has no goal")?;
    println!("{} is furthest from the goal, at {cost}.", maze.grid().point(cell));
    Ok(())
}

fn print_route(maze: &Maze) -> Result<(), Box<dyn Error>> {
    let report = solve(Algorithm::AStar.into(), maze)?;
    let route = report.route().ok_or("no route")?;
    println!("{}It costs {}.\n", maze.with_route(route.cells()), route.cost());
    Ok(())
}
