//! Generated mazes.

use meiro::generate::{Kind, Recipe};
use meiro::maze::{Maze, Size};
use meiro::search::{Algorithm, solve};
use proptest::prelude::*;

use crate::support::{meiro, seeded};

fn recipes() -> impl Strategy<Value = Recipe> {
    let sizes = prop_oneof![9 => (3..40_u64, 4..30_u64), 1 => (200..400_u64, 3..8_u64), 1 => (3..8_u64, 200..400_u64)];
    (prop::sample::select(Kind::ALL), sizes, any::<u64>()).prop_map(
        |(kind, (width, height), seed)| Recipe::new(kind, Size::new(width, height).unwrap(), seed),
    )
}

/// The numbers of floor cells, of those that the start reaches, and of openings.
fn census(maze: &Maze) -> (usize, usize, usize) {
    let grid = maze.grid();
    let floor = || grid.size().cells().filter(|&cell| grid.tile(cell).is_floor());
    let reached = pathfinding::prelude::bfs_reach(maze.start().unwrap(), |&cell| {
        grid.neighbours(cell).map(|(_, next)| next)
    });
    (
        floor().count(),
        reached.count(),
        floor().map(|cell| grid.neighbours(cell).count()).sum::<usize>() / 2,
    )
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn perfect_kinds_are_trees(recipe in recipes()) {
        let (floor, reached, openings) = census(&recipe.generate().unwrap());
        prop_assert_eq!(reached, floor);
        prop_assert!(matches!(recipe.kind, Kind::Caves | Kind::Blank) || openings == floor - 1);
    }

    #[test]
    fn every_maze_is_the_exact_size_closed_and_solvable(recipe in recipes(), loops in 0..=100_u8, terrain in 0..=100_u8) {
        let maze = Recipe { loops, terrain, ..recipe }.generate().unwrap();
        let (grid, size) = (maze.grid(), recipe.size);
        prop_assert_eq!(grid.size(), size);
        for point in size.cells().filter(|&cell| grid.tile(cell).is_floor()).map(|cell| size.point(cell)) {
            prop_assert!((1..size.width() - 1).contains(&point.x) && (1..size.height() - 1).contains(&point.y));
        }
        prop_assert!(solve(Algorithm::Bfs.into(), &maze).unwrap().route().is_some_and(|route| route.moves() > 0));
    }
}

#[test]
fn loops_and_terrain_are_added_when_asked_for() {
    let maze =
        Recipe { loops: 30, terrain: 50, ..Recipe::new(Kind::Prim, "41x41".parse().unwrap(), 1) }
            .generate()
            .unwrap();
    let ((floor, _, openings), grid) = (census(&maze), maze.grid());
    assert!(openings > floor + 50);
    let hilly = grid.size().cells().filter(|&cell| grid.tile(cell).is_terrain()).count();
    assert!((floor * 4 / 10..floor * 6 / 10).contains(&hilly));
}

#[test]
fn a_seed_fixes_the_maze() {
    let kinds = [
        "backtracker",
        "prim",
        "kruskal",
        "wilson",
        "division",
        "caves",
        "eller",
        "hunt-and-kill",
        "prim --loops 20 --terrain 40",
    ];
    insta::assert_snapshot!(
        kinds
            .map(|kind| format!(
                "{kind}\n{}",
                meiro(&format!("generate --size 30x11 --seed 7 --kind {kind}"), "").out
            ))
            .join("\n")
    );
}

#[test]
fn a_chosen_seed_is_reported_and_gives_the_same_maze_again() {
    let first = meiro("generate", "");
    let seed = first.err.split_whitespace().last().unwrap();
    assert_eq!(meiro(&format!("generate --seed {seed}"), "").out, first.out);
    assert_eq!(meiro("", first.out).status, 0);
}

#[test]
fn impossible_sizes_are_refused() {
    meiro("generate --size 3x3", "").says(2, &["at least"]);
    meiro("generate --size 20000x20000", "").says(2, &["limit"]);
    meiro("generate --size 12", "").says(2, &["WIDTHxHEIGHT"]);
}
