mod captions;

use std::collections::{BTreeSet, HashMap};

use super::*;
use crate::generate::{Kind, Recipe};
use crate::maze::{Grid, Maze, Moves, Point, Size, Tile};
use crate::search::{Action, Algorithm, Search, Solver, Status};

/// Every solver, both ways, on small mazes of every kind.
fn each_run(mut check: impl FnMut(Solver, &Maze, &Replay)) {
    for seed in 0..60 {
        let recipe = Recipe::new(
            Kind::ALL[seed as usize % Kind::ALL.len()],
            Size::new(7 + seed % 5, 7).unwrap(),
            seed,
        );
        let mut maze = Recipe { loops: 30, terrain: 50 * u8::from(seed % 3 == 1), ..recipe }
            .generate()
            .unwrap();
        // Some have a start in the open, and some a wall across them.
        if seed >= 36 {
            maze.set_start(Point::new(3, 3)).ok();
            (0..7)
                .take(if seed % 2 == 0 { 7 } else { 2 })
                .for_each(|y| _ = maze.set_tile(Point::new(4, y), Tile::WALL));
        }
        maze.set_moves(
            [Moves::Four, Moves::Four, Moves::Eight, Moves::Eight, Moves::King][seed as usize % 5],
        );
        let board = Arc::new(Board::new(maze, Vec::new()));
        for solver in Algorithm::ALL
            .iter()
            .flat_map(|&algorithm| [Solver::from(algorithm), Solver::from(algorithm).reversed()])
            .chain("astar:weight=3".parse())
        {
            let Ok(Some(replay)) = Replay::of_solver(solver, &board, &Monitor::default()) else {
                continue;
            };
            if replay.steps.count() < 2000 {
                check(solver, &board, &replay);
            }
        }
    }
}

fn whole(grid: &Grid, span: u32) -> Window {
    Window { first: Point::default(), last: grid.size().last(), span }
}

#[test]
fn seeking_to_a_step_equals_stepping_there() {
    each_run(|solver, maze, replay| {
        let (grid, is_end) = (maze.grid(), |cell| maze.is_end(cell));
        let mut search = Search::new(solver, maze).unwrap();
        let mut states: HashMap<Cell, (Status, Cost)> = HashMap::new();
        let mut route = Vec::new();
        for step in 1..=replay.steps.count() {
            search.step(&mut |event| {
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
                let (sought, stepped) = (replay.at(tick).state(cell), states.get(&cell));
                assert_eq!(
                    sought.map(|state| state.status),
                    stepped.map(|&(status, _)| status),
                    "{solver} at step {step}"
                );
                assert!(sought.zip(stepped).is_none_or(|(state, (_, distance))| {
                    (state.distance.value() - distance.value()).abs() < 1e-3
                }));
            }
            let laid = replay.at(tick).route_cells(whole(grid, 1));
            assert_eq!(
                laid.map(|(_, point, _)| grid.floor(point).unwrap()).collect::<Vec<_>>(),
                route
            );
            if let Frontier::Heap(_) = replay.frontier {
                let queued = states
                    .iter()
                    .filter(|&(&cell, &(status, _))| status == Status::Queued && !is_end(cell));
                let listed = replay.at(tick).frontier(1).filter(|&cell| !is_end(cell));
                assert_eq!(
                    listed.collect::<BTreeSet<_>>(),
                    queued.map(|(&cell, _)| cell).collect()
                );
            }
        }
        assert!(search.is_over());
        assert_eq!(u64::from(replay.at(replay.end()).visited()), search.finish().visited);
    });
}

#[test]
fn every_moment_is_explained_and_every_way_back_ends_at_an_end() {
    each_run(|solver, maze, replay| {
        for tick in 0..=replay.end() {
            let at = replay.at(tick);
            assert!(at.caption().text.ends_with('.'), "{solver} at {tick}");
            let origin = at.head().and_then(|head| at.way_back(head.cell).take(1000).last());
            assert!(origin.is_none_or(|origin| maze.is_end(origin)), "{solver} at {tick}");
        }
    });
}

#[test]
fn a_time_on_either_clock_gives_back_its_tick() {
    each_run(|_, _, replay| {
        for (clock, tick) in
            (0..=replay.end()).flat_map(|tick| [(Clock::Steps, tick), (Clock::Work, tick)])
        {
            // The origins of a flood are one beat.
            let is_origin = replay.tape.get(tick).is_some_and(|event| event.via.is_none());
            assert!(clock.snapshot(replay, clock.time(replay, tick)).tick == tick || is_origin);
        }
    });
}

#[test]
fn a_watched_generator_ends_in_the_maze_that_a_plain_one_makes() {
    for (seed, &kind) in (0..300).zip(Kind::ALL.iter().cycle()) {
        let size = Size::new(4 + seed % 23, 3 + seed % 13).unwrap();
        let recipe = Recipe {
            loops: (seed % 4 * 10) as u8,
            terrain: (seed % 2 * 40) as u8,
            ..Recipe::new(kind, size, seed)
        };
        let (making, maze) = (Replay::of_recipe(recipe).unwrap(), recipe.generate().unwrap());
        assert_eq!(Maze::clone(making.board()), maze);
        let grounds = Vec::from_iter(size.cells().map(|cell| making.at(making.end()).ground(cell)));
        for (cell, ground) in size.cells().zip(&grounds) {
            assert_eq!(*ground != Ground::Rock, maze.grid().tile(cell).is_floor(), "{recipe:?}");
            assert_ne!(*ground, Ground::InHand);
        }
        let first = grounds[size.width() as usize + 1];
        assert!(
            !kind.joins_regions()
                || grounds.iter().all(|&ground| ground == Ground::Rock || ground == first)
        );
        for caption in
            (0..=making.steps.count()).map(|step| making.at(making.steps.end(step)).caption())
        {
            assert!(
                caption.text.ends_with('.')
                    && caption.line.is_none_or(|line| line < making.code().len())
            );
        }
    }
}

#[test]
fn a_making_lights_each_line_that_does_something() {
    for kind in [Kind::Eller, Kind::HuntAndKill] {
        let making = Replay::of_recipe(Recipe::new(kind, Size::new(31, 21).unwrap(), 3)).unwrap();
        let captions = Vec::from_iter(
            (1..making.steps.count()).map(|step| making.at(making.steps.end(step)).caption()),
        );
        let is_lit = |line| captions.iter().any(|caption| caption.line == Some(line));
        assert!((1..making.code().len()).all(is_lit), "{kind:?}");
        let refuses = captions.iter().any(|caption| caption.text.contains("joined already"));
        assert_eq!(refuses, kind == Kind::Eller);
    }
}

#[test]
fn a_draft_is_the_beginning_of_its_run_and_is_never_over() {
    let maze = Recipe::new(Kind::Kruskal, Size::new(701, 701).unwrap(), 1).generate().unwrap();
    let (board, (post, drafts)) =
        (Arc::new(Board::new(maze, Vec::new())), std::sync::mpsc::channel());
    let monitor = Monitor::taking_drafts(move |draft| post.send(draft).unwrap());
    for algorithm in [Algorithm::Dijkstra, Algorithm::Dfs] {
        let whole = Replay::of_solver(algorithm.into(), &board, &monitor).unwrap().unwrap();
        let draft: Replay = drafts.try_recv().unwrap();
        let (own, same) = (draft.at(draft.end()), whole.at(draft.end()));
        assert!(
            !own.is_over()
                && board.grid().size().cells().all(|cell| own.state(cell) == same.state(cell))
        );
    }
}

#[test]
fn a_window_gets_every_lone_goal_and_few_of_a_crowd() {
    let mut board = Board::new(Maze::new(Grid::of_rows(&[[1; 500]; 500]).unwrap()), Vec::new());
    let (crowd, lone) = (Size::new(400, 400).unwrap(), Point::new(497, 3));
    board.maze_mut().set_goals(crowd.points().chain([lone])).unwrap();
    let overview: Vec<_> = board.goals_within(whole(board.grid(), 20)).collect();
    assert!(overview.contains(&lone) && overview.len() < 4 * 20 * 20);
    let corner = Window { first: Point::new(398, 398), last: Point::new(420, 420), span: 1 };
    assert_eq!(board.goals_within(corner).count(), 4);
    board.maze_mut().set_goals([lone]).unwrap();
    assert_eq!(board.goals_within(corner).count(), 0);
}

#[test]
fn a_cell_is_reached_by_the_first_jump_that_passes_it() {
    let mut passed = 0;
    each_run(|_, maze, replay| {
        let mut first = HashMap::new();
        for tick in 1..=replay.end() {
            let over = replay
                .tape
                .jump_at(tick)
                .into_iter()
                .flat_map(|[from, to]| from.line_to(to).filter(move |&point| point != to));
            over.for_each(|point| {
                _ = first.entry(maze.grid().floor(point).unwrap()).or_insert(tick)
            });
        }
        for cell in maze.grid().size().cells() {
            assert_eq!(replay.jumped_over(cell), first.get(&cell).copied());
            let end = replay.at(replay.end());
            if first.contains_key(&cell) && end.state(cell).is_none() {
                assert!(end.inspect(cell)[0].starts_with("jumped over at step"));
                passed += 1;
            }
        }
    });
    assert!(passed > 100);
}

#[test]
fn every_large_cell_of_an_a_star_has_its_f_and_no_sum_looks_wrong() {
    each_run(|solver, maze, replay| {
        let end = replay.at(replay.end());
        let cells = maze.grid().size().cells().filter(|&cell| end.state(cell).is_some());
        for cell in cells.filter(|_| solver.algorithm() == Algorithm::AStar) {
            let [first, second] = end.sum(cell, 9).unwrap();
            if let Some(((g, h), f)) = first.split_once('+').zip(second.strip_prefix('=')) {
                let [g, h, f] = [g, h, f].map(|number| number.parse::<f64>().unwrap());
                assert!((g + h - f).abs() < 1e-9);
            }
        }
    });
}

#[test]
fn a_slow_search_is_drafted_again_and_again() {
    use std::ops::ControlFlow::Continue;

    use crate::search::{About, Machine, Query, Step};

    struct Dawdler;

    impl Machine for Dawdler {
        const ABOUT: About = About::new("dawdler", "waits where it is");

        fn start(_: &Grid, _: &Query) -> Self {
            Self
        }

        fn step(&mut self, _: &Grid, query: &Query, observe: &mut impl FnMut(Event)) -> Step {
            std::thread::sleep(std::time::Duration::from_millis(1));
            observe(Event::visit(query.origins()[0], None, Cost::ZERO));
            Continue(())
        }

        fn frontier_len(&self) -> usize {
            0
        }

        fn visited(&self) -> u64 {
            1
        }
    }

    let board = Arc::new(Board::new(crate::read::parse("S.G").unwrap(), Vec::new()));
    let (post, drafts) = std::sync::mpsc::channel();
    let monitor = Monitor::taking_drafts(move |draft| post.send(draft.end()).unwrap());
    let lengths = std::thread::scope(|scope| {
        scope.spawn(|| Replay::of_solver(Algorithm::of::<Dawdler>().into(), &board, &monitor));
        let lengths = [(); 3].map(|()| drafts.recv_timeout(std::time::Duration::from_secs(30)));
        monitor.cancel();
        lengths
    });
    assert!(lengths.map(Result::unwrap).is_sorted_by(|earlier, later| earlier < later));
}
