//! Dijkstra, A* and jump point search with diagonals, on many queries to one map.
//!
//! `MEIRO_MAPS` names a folder of Moving AI `NAME.map` and `NAME.map.scen` files. Without it, the
//! maps and queries are generated.

use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use meiro::generate::{Kind, Recipe};
use meiro::maze::{Maze, Moves, Point};
use meiro::search::{Algorithm, solve};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::mazes::{Shape, maze};
use crate::peers::{Flat, STRAIGHT};
use crate::timing::{best, geometric_mean, heading};

const QUERIES: usize = 100;

type Set = (String, Maze, Vec<[Point; 2]>);

fn published(folder: &str) -> Vec<Set> {
    let mut files: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.to_string_lossy().ends_with(".map.scen"));
    files.sort();
    let set = |file: std::path::PathBuf| {
        let map = file.with_extension("");
        let maze =
            meiro::read::read(&std::fs::read(&map).unwrap(), &meiro::read::Options::default())
                .unwrap()
                .maze;
        let query = |row: &str| {
            let numbers: Vec<u32> =
                row.split_whitespace().skip(4).take(4).flat_map(str::parse).collect();
            let ends = [Point::new(numbers[0], numbers[1]), Point::new(numbers[2], numbers[3])];
            ends.iter().all(|&end| maze.grid().floor(end).is_ok()).then_some(ends)
        };
        let all: Vec<_> = std::fs::read_to_string(&file)
            .unwrap()
            .lines()
            .skip(1)
            .filter(|row| !row.is_empty())
            .filter_map(query)
            .collect();
        let queries = all.iter().copied().step_by(all.len().div_ceil(QUERIES)).collect();
        (map.file_stem().unwrap().to_string_lossy().into_owned(), maze, queries)
    };
    // The peers know nothing of water.
    files.into_iter().map(set).filter(|(_, maze, _)| !maze.grid().has_water()).collect()
}

fn generated() -> Vec<Set> {
    let recipe = |kind, loops| {
        Recipe { loops, ..Recipe::new(kind, "513x513".parse().unwrap(), 1) }.generate().unwrap()
    };
    let maps = [
        ("caves", recipe(Kind::Caves, 0)),
        ("loops", recipe(Kind::Kruskal, 20)),
        ("random", maze(Shape::Random, 513, 513)),
    ];
    let random = &mut rand_pcg::Pcg32::seed_from_u64(1);
    let set = |(name, maze): (&str, Maze)| {
        let grid = maze.grid();
        let floor: Vec<_> =
            grid.size().cells().filter(|&cell| grid.tile(cell).is_floor()).collect();
        let queries = (0..QUERIES)
            .map(|_| [(); 2].map(|()| grid.point(*floor.choose(random).unwrap())))
            .collect();
        (name.to_owned(), maze, queries)
    };
    maps.map(set).into()
}

/// Prints a row, and gives its ratios.
fn compare((name, mut maze, queries): Set) -> [f64; 3] {
    maze.set_moves(Moves::Eight);
    let (mut flat, size) = (Flat::of(&maze), maze.grid().size());
    let mut jumper = PathingGrid::new(size.width() as usize, size.height() as usize, false);
    let theirs = |point: Point| grid_util::Point::new(point.x as i32, point.y as i32);
    for cell in size.cells().filter(|&cell| !maze.grid().tile(cell).is_floor()) {
        jumper.set(theirs(size.point(cell)).x, theirs(size.point(cell)).y, true);
    }
    jumper.generate_components();

    let mut own = |algorithm: Algorithm, [start, goal]: [Point; 2]| {
        maze.set_start(start).and_then(|()| maze.set_goals([goal])).unwrap();
        solve(algorithm.into(), &maze).unwrap().route().map_or(0.0, |route| route.cost().value())
    };
    let mut peer = |search: fn(&Flat) -> Option<u32>, ends: [Point; 2]| {
        [flat.start, flat.goal] = ends.map(|end| (end.y + 1) * flat.width + end.x + 1);
        f64::from(search(&flat).unwrap_or(0)) / f64::from(STRAIGHT)
    };
    assert!(
        queries
            .iter()
            .all(|&ends| (own(Algorithm::Jps, ends) - peer(Flat::octile_astar, ends)).abs() < 0.01)
    );
    let mean = |search: &mut dyn FnMut([Point; 2]) -> f64| {
        best(|| queries.iter().map(|&ends| search(ends)).sum::<f64>()) / queries.len() as f64
    };
    let times = [Algorithm::Dijkstra, Algorithm::AStar, Algorithm::Jps]
        .map(|algorithm| mean(&mut |ends| own(algorithm, ends)));
    let peers = [
        mean(&mut |ends| peer(Flat::octile_dijkstra, ends)),
        mean(&mut |ends| peer(Flat::octile_astar, ends)),
        mean(&mut |[start, goal]| {
            jumper
                .get_path_single_goal(theirs(start), theirs(goal), false)
                .map_or(0.0, |path| path.len() as f64)
        }),
    ];
    let ratios = [0, 1, 2].map(|index| peers[index] / times[index]);
    println!(
        "| {name} |{}",
        [0, 1, 2].map(|index| format!(" {:.3} | {:.1} |", times[index], ratios[index])).concat()
    );
    ratios
}

pub fn run() {
    heading(&[
        "Map",
        "Dijkstra, ms a query",
        "times as fast as `pathfinding`",
        "A*, ms",
        "times",
        "`jps`, ms",
        "times as fast as `grid_pathfinding`",
    ]);
    let rows: Vec<_> = std::env::var("MEIRO_MAPS")
        .map_or_else(|_| generated(), |folder| published(&folder))
        .into_iter()
        .map(compare)
        .collect();
    let [dijkstra, astar, jps] =
        [0, 1, 2].map(|column| geometric_mean(rows.iter().map(|row| row[column])));
    println!("| **Geometric mean** | | **{dijkstra:.1}** | | **{astar:.1}** | | **{jps:.1}** |");
}
