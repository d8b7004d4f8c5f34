//! BFS and Dijkstra through the library.

use meiro::maze::Maze;
use meiro::search::{Algorithm, Report, solve};

use crate::mazes::{Shape, maze};
use crate::peers::Flat;
use crate::timing::{best, geometric_mean, heading};

fn run(algorithm: Algorithm, maze: &Maze) -> Report {
    solve(algorithm.into(), maze).unwrap()
}

/// Prints a row, and gives its three ratios.
fn compare(shape: Shape, width: u32, height: u32) -> [f64; 3] {
    let maze = maze(shape, width, height);
    let flat = Flat::of(&maze);
    let moves = run(Algorithm::Bfs, &maze).route().map(|route| route.cells().len());
    assert_eq!(moves, flat.bare_bfs().map(|route| route.len()));
    let [bfs, dijkstra] =
        [Algorithm::Bfs, Algorithm::Dijkstra].map(|algorithm| best(|| run(algorithm, &maze)));
    let ratios = [
        best(|| flat.bfs()) / bfs,
        bfs / best(|| flat.bare_bfs()),
        best(|| flat.dijkstra()) / dijkstra,
    ];
    println!(
        "| {shape:?} {width}x{height} | {bfs:.2} | {:.1} | {:.2} | {dijkstra:.2} | {:.1} |",
        ratios[0], ratios[1], ratios[2]
    );
    ratios
}

pub fn beside_peers() {
    heading(&[
        "Maze",
        "BFS, ms",
        "times as fast as `pathfinding`",
        "share of the bare loop's time",
        "Dijkstra, ms",
        "times as fast as `pathfinding`",
    ]);
    let cases = [Shape::Perfect, Shape::Random, Shape::Open]
        .into_iter()
        .flat_map(|shape| [513, 1025, 2049, 4097].map(|side| (shape, side)));
    let rows: Vec<_> = cases.map(|(shape, side)| compare(shape, side, side)).collect();
    let [bfs, bare, dijkstra] =
        [0, 1, 2].map(|column| geometric_mean(rows.iter().map(|row| row[column])));
    println!("| **Geometric mean** | | **{bfs:.1}** | **{bare:.2}** | | **{dijkstra:.1}** |");
    let others = [
        (Shape::Perfect, 33, 33),
        (Shape::Corridor, 2049, 2049),
        (Shape::Terrain, 2049, 2049),
        (Shape::Sealed, 2049, 2049),
        (Shape::Open, 200_001, 21),
        (Shape::Open, 21, 200_001),
    ];
    for (shape, width, height) in others {
        compare(shape, width, height);
    }
}

pub fn scaling() {
    heading(&[
        "Maze",
        "BFS at 1M cells, ns a cell",
        "at 100M",
        "growth",
        "bare loop at 1M",
        "at 100M",
        "growth",
    ]);
    for shape in [Shape::Perfect, Shape::Random, Shape::Open] {
        let [[small, bare_small], [large, bare_large]] = [1001, 10_001].map(|side| {
            let maze = maze(shape, side, side);
            let flat = Flat::of(&maze);
            [best(|| run(Algorithm::Bfs, &maze)), best(|| flat.bare_bfs())]
                .map(|time| time * 1e6 / f64::from(side * side))
        });
        println!(
            "| {shape:?} | {small:.2} | {large:.2} | {:.2} | {bare_small:.2} | {bare_large:.2} | {:.2} |",
            large / small,
            bare_large / bare_small
        );
    }
}
