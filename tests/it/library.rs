//! The library, as another crate uses it.

use std::ops::ControlFlow::{Break, Continue};

use meiro::maze::{
    Direction, EditError, Grid, GridError, Maze, Point, Side, Size, SizeError, Tile,
};
use meiro::search::{
    About, Action, Algorithm, Distances, Ending, Event, Machine, Query, Search, Solver, Step, solve,
};
use proptest::prelude::*;

use crate::support::oracle::{ANY, sketches};
use crate::support::{meiro, seeded};

#[path = "../../examples/own_search.rs"]
#[expect(dead_code, reason = "its `main` is for a terminal")]
mod own_search;

fn own() -> Solver {
    Algorithm::of::<own_search::StackSearch>().into()
}

/// Jumps straight to the goal if `CHEATS`, and otherwise paces on the spot for ever.
struct Broken<const CHEATS: bool>;

impl<const CHEATS: bool> Machine for Broken<CHEATS> {
    const ABOUT: About = About::new("broken", "goes wrong");

    fn start(_: &Grid, _: &Query) -> Self {
        Self
    }

    fn step(&mut self, _: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> Step {
        observe(Event::visit(query.origins()[0], None, meiro::maze::Cost::ZERO));
        if CHEATS {
            Break(Ending::Found([query.origins(), query.targets()].concat()))
        } else {
            Continue(())
        }
    }

    fn frontier_len(&self) -> usize {
        0
    }

    fn visited(&self) -> u64 {
        1
    }
}

#[test]
fn a_wrong_length_or_cost_is_an_error() {
    let size = Size::new(2, 2).unwrap();
    assert_eq!(Grid::of_blocks(size, vec![Tile::FLOOR; 3]), Err(GridError::Length(size, 3)));
    assert_eq!(Grid::of_rows(&[vec![1, 1], vec![1]]), Err(GridError::Ragged(1)));
    assert_eq!(Grid::of_rows(&[[1, 10]]), Err(GridError::Cost(10)));
    assert_eq!(Grid::of_rows(&[[0; 0]]), Err(GridError::Size(SizeError::Empty)));
    assert_eq!(Tile::terrain(0), Err(GridError::Cost(0)));
}

#[test]
fn a_wall_can_be_changed_unless_that_would_break_the_maze() {
    let moves = |maze: &Maze| {
        solve(Algorithm::Bfs.into(), maze).unwrap().route().map(|route| route.moves())
    };
    let (mut blocks, at) = (meiro::read::parse("S.G\n...").unwrap(), Point::new);
    assert_eq!((blocks.set_tile(at(1, 0), Tile::WALL), moves(&blocks)), (Ok(()), Some(4)));
    assert_eq!(blocks.set_tile(at(0, 0), Tile::WALL), Err(EditError::End(at(0, 0))));
    assert!(matches!(blocks.set_tile(at(3, 0), Tile::WALL), Err(EditError::OffGrid(..))));
    assert_eq!(blocks.set_side(at(0, 0), Direction::Down, Side::Wall), Err(EditError::Blocks));

    let mut thin = meiro::read::parse("+-+-+\n|S G|\n+ + +\n|   |\n+-+-+").unwrap();
    assert_eq!(
        (thin.set_side(at(1, 0), Direction::Left, Side::Wall), moves(&thin)),
        (Ok(()), Some(3))
    );
    for way in [Direction::Up, Direction::DownRight] {
        assert_eq!(thin.set_side(at(0, 0), way, Side::Open), Err(EditError::NoSuchSide));
    }
    assert_eq!(thin.set_tile(at(0, 1), Tile::WALL), Err(EditError::ThinWalls));
}

#[test]
fn a_maze_prints_its_route_as_the_command_does() {
    let maze = meiro::read::parse(include_str!("../../mazes/exam.txt")).unwrap();
    let report = solve(Algorithm::Bfs.into(), &maze).unwrap();
    assert_eq!(
        maze.with_route(report.route().unwrap().cells()).to_string(),
        meiro("solve exam", "").out
    );
}

#[test]
fn waves_come_one_at_a_time() {
    let maze = meiro::read::parse("S..\n...\n..G").unwrap();
    let mut search = Search::new(Algorithm::Bfs.into(), &maze).unwrap();
    assert_eq!(search.waves().map(|wave| wave.len()).collect::<Vec<_>>(), [3, 3, 2, 1]);
    assert_eq!(search.finish().steps, 8);
}

#[test]
#[should_panic(expected = "broken gives a route that goes from 0,0 to 2,0, which is no move")]
fn a_route_that_is_not_one_is_never_reported() {
    solve(Algorithm::of::<Broken<true>>().into(), &meiro::read::parse("S*G").unwrap()).ok();
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_distance_map_agrees_with_the_oracle_from_both_ends(sketch in sketches(ANY)) {
        let maze = sketch.maze();
        let (forward, back) = (Distances::from_start(&maze), Distances::to_goal(&maze));
        let to_nearest = maze.goals().iter().filter_map(|&goal| forward.get(goal)).min();
        prop_assert_eq!(to_nearest, back.get(maze.start().unwrap()));
        prop_assert!((to_nearest.map_or(-1.0, |cost| cost.value()) - sketch.cheapest().unwrap_or(-1.0)).abs() < 1e-6);
    }

    #[test]
    fn a_search_from_another_crate_runs_both_ways_and_has_its_route_laid(sketch in sketches(ANY)) {
        let maze = sketch.maze();
        for solver in [own(), own().reversed()] {
            let mut search = Search::new(solver, &maze).unwrap();
            let laid = search.events().filter(|event| event.action == Action::Route).count();
            let report = search.finish();
            prop_assert_eq!(report.route().is_some(), sketch.cheapest().is_some());
            prop_assert_eq!(laid.saturating_sub(1), report.route().map_or(0, |route| route.moves()));
            prop_assert_eq!(report, solve(solver, &maze).unwrap());
        }
    }
}

/// It runs itself again in a pseudo-terminal, as the program that calls `watch`.
#[cfg(unix)]
#[test]
fn a_program_watches_its_own_searches_and_then_has_its_terminal_back() {
    if std::env::var_os("MEIRO_TEST_HOST").is_some() {
        let maze = meiro::read::parse("S..\n.*.\n..G").unwrap();
        for solvers in
            [[own(), Algorithm::Bfs.into()], [Algorithm::of::<Broken<false>>().into(), own()]]
        {
            meiro::watch(&maze, &solvers).unwrap();
            println!("Type:");
            println!("Got {}", std::io::stdin().lines().next().unwrap().unwrap());
        }
        return;
    }
    let tests = std::env::current_exe().unwrap();
    let words =
        ["env", "MEIRO_TEST_HOST=1", tests.to_str().unwrap(), "--nocapture", "a_program_watches"];
    let mut terminal = crate::support::pty::Terminal::run(&words, (100, 30));
    for (keys, expected) in [
        ("", "0 visited"),
        ("\x1b[H\x1b[C\x1b[C", "It visits 0,1 at distance 1."),
        ("a", "takes the newest cell first"),
        ("a\x1b[F", "The route is traced back to S."),
        ("q", "Type:"),
        ("one\n", "quit"),
        ("\x1b[F", "stuck"),
        ("q", "Got one"),
        ("two\n", "Got two"),
    ] {
        terminal.press(keys);
        terminal.wait_for(expected);
    }
    assert_eq!(terminal.finish(), 0);
}
