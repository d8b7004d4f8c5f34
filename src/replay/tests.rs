use std::collections::{BTreeSet, HashMap};

use clap::ValueEnum;

use super::*;
use crate::generate::{Kind, Recipe};
use crate::maze::{Maze, Moves, Size};
use crate::search::{Action, Algorithm, Search, Status};

/// Every solver, both ways, on small mazes of every kind.
fn each_run(mut check: impl FnMut(Solver, &Maze, &Replay)) {
    for seed in 0..36 {
        let recipe = Recipe::new(
            Kind::value_variants()[seed as usize % 6],
            Size::new(7 + seed % 5, 7).unwrap(),
            seed,
        );
        let mut maze = Recipe { loops: 30, terrain: 50 * u8::from(seed % 3 == 1), ..recipe }
            .generate()
            .unwrap();
        maze.set_moves(if seed % 4 < 2 { Moves::Four } else { Moves::Eight });
        for solver in Algorithm::ALL
            .iter()
            .flat_map(|&algorithm| [Solver::from(algorithm), Solver::from(algorithm).reversed()])
        {
            let Ok(Some(replay)) = Replay::record(solver, &maze, &Watch::default()) else {
                continue;
            };
            if replay.steps.count() < 2000 {
                check(solver, &maze, &replay);
            }
        }
    }
}

#[test]
fn seeking_to_a_step_equals_stepping_there() {
    each_run(|solver, maze, replay| {
        let (grid, course) = (maze.grid(), solver.course(maze).unwrap());
        let is_end = |cell| course.is_origin(cell) || course.is_target(cell);
        let mut search = Search::new(solver, maze).unwrap();
        let mut states: HashMap<Cell, (Status, Cost)> = HashMap::new();
        let mut route = Vec::new();
        for step in 1..=replay.steps.count() {
            search.step(maze, &mut |event| {
                let known = states.get(&event.cell).copied();
                let state = match (event.action, known) {
                    (Action::Route, _) => return route.push(event.cell),
                    (Action::Visit, _) => (Status::Visited, event.distance),
                    (Action::Retreat, _) => (Status::Abandoned, event.distance),
                    // The two sides of a bidirectional search each queue cells of their own.
                    (_, Some((Status::Visited, _))) => return,
                    _ => (
                        Status::Queued,
                        known.map_or(event.distance, |(_, other)| other.min(event.distance)),
                    ),
                };
                states.insert(event.cell, state);
            });
            let tick = replay.steps.end(step);
            assert_eq!(replay.steps.containing(tick), step);
            for cell in grid.size().cells().filter(|&cell| !is_end(cell)) {
                let (sought, stepped) = (replay.state(grid, cell, tick), states.get(&cell));
                assert_eq!(
                    sought.map(|state| state.status),
                    stepped.map(|&(status, _)| status),
                    "{solver} at step {step}"
                );
                assert!(sought.zip(stepped).is_none_or(|(state, (_, distance))| {
                    (state.distance.value() - distance.value()).abs() < 1e-3
                }));
            }
            let laid = replay.route_within((Point::default(), grid.size().last()), 1, tick);
            assert_eq!(laid.map(|event| event.cell).collect::<Vec<_>>(), route);
            if let Frontier::Heap(_) = replay.frontier {
                let queued = states
                    .iter()
                    .filter(|&(&cell, &(status, _))| status == Status::Queued && !is_end(cell));
                let listed = replay.frontier_cells(grid, tick, 1).filter(|&cell| !is_end(cell));
                assert_eq!(
                    listed.collect::<BTreeSet<_>>(),
                    queued.map(|(&cell, _)| cell).collect()
                );
            }
        }
        assert!(search.is_over());
        assert_eq!(u64::from(replay.visited(replay.end())), search.finish(maze).visited);
    });
}

#[test]
fn every_moment_is_explained_and_every_way_back_ends_at_an_end() {
    each_run(|solver, maze, replay| {
        let grid = maze.grid();
        for tick in 0..=replay.end() {
            assert!(replay.explain(grid, tick).ends_with('.'), "{solver} at {tick}");
            let head =
                replay.head(grid, tick).filter(|&head| replay.state(grid, head, tick).is_some());
            let origin = head.and_then(|head| replay.way_back(grid, head, tick).take(1000).last());
            assert!(origin.is_none_or(|origin| maze.is_end(origin)), "{solver} at {tick}");
        }
    });
}

#[test]
fn a_position_on_either_clock_gives_back_its_tick() {
    each_run(|_, _, replay| {
        for (clock, tick) in
            (0..=replay.end()).flat_map(|tick| [(Clock::Steps, tick), (Clock::Work, tick)])
        {
            assert_eq!(clock.tick(replay, clock.position(replay, tick)), tick);
        }
    });
}
