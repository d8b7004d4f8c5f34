//! Every search against the `pathfinding` crate.

use meiro::maze::{Grid, Maze, Moves, Point, Tile};
use meiro::search::{Algorithm, Distances, Heuristic, Outcome, Report, Search, Solver, solve};
use proptest::prelude::*;

use crate::support::oracle::{ANY, Sketch, Spot, Variety, sketches};
use crate::support::{meiro, seeded};

fn spots(maze: &Maze, report: &Report) -> Option<Vec<Spot>> {
    let points = report.route()?.cells().iter().map(|&cell| maze.grid().point(cell));
    Some(points.map(|point| (point.x as i32, point.y as i32)).collect())
}

/// Greedy is left out of large mazes, where it would spend a million steps in every dead end.
fn check_every_solver(sketch: &Sketch) {
    let (maze, cheapest) = (sketch.maze(), sketch.cheapest());
    let is_quick = |algorithm: &&Algorithm| {
        **algorithm != Algorithm::Greedy || maze.grid().size().area() <= 12
    };
    let solvers = Algorithm::ALL
        .iter()
        .filter(is_quick)
        .flat_map(|&algorithm| [Solver::from(algorithm), Solver::from(algorithm).reversed()]);
    for solver in solvers.filter(|solver| solver.suits(maze.grid()).is_ok()) {
        let report = solve(solver, &maze).unwrap();
        let (Some(route), Some(cheapest)) = (report.route(), cheapest) else {
            let is_stuck =
                solver.algorithm() == Algorithm::WallFollower && report.outcome == Outcome::Stuck;
            assert!(
                is_stuck || cheapest.is_none() && report.outcome == Outcome::NoRoute,
                "{solver}: {report:?}"
            );
            continue;
        };
        let cost = sketch
            .cost_of(&spots(&maze, &report).unwrap())
            .unwrap_or_else(|| panic!("{solver} made an illegal move"));
        assert!((cost - route.cost().value()).abs() < 1e-6, "{solver} miscounted its cost");
        assert!(
            !solver.is_optimal(maze.grid()) || (cost - cheapest).abs() < 1e-6,
            "{solver}: {cost} for {cheapest}"
        );
        assert!(
            solver.algorithm() != Algorithm::Bfs || Some(route.moves()) == sketch.fewest_moves()
        );
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn routes_are_legal_and_as_cheap_as_promised(sketch in sketches(ANY)) {
        check_every_solver(&sketch);
    }

    #[test]
    fn jumps_miss_nothing_in_larger_mazes(sketch in sketches(Variety { terrain: false, side: 24, ..ANY })) {
        check_every_solver(&Sketch { moves: Moves::Eight, ..sketch });
    }

    #[test]
    fn very_many_goals_are_still_searched_optimally(sketch in sketches(Variety { goals: 60, side: 20, ..ANY })) {
        check_every_solver(&sketch);
    }

    #[test]
    fn detours_add_up_to_the_excess(sketch in sketches(Variety { side: 9, ..ANY }), algorithm in prop::sample::select(Algorithm::ALL), is_reversed: bool) {
        let (maze, solver) = (sketch.maze(), Solver::from(if algorithm == Algorithm::Greedy { Algorithm::Dfs } else { algorithm }));
        let report = solve(if is_reversed { solver.reversed() } else { solver }, &maze);
        if let Some(route) = report.as_ref().ok().and_then(Report::route) {
            let detours = route.detours(maze.grid(), &Distances::to_goal(&maze));
            let extra: f64 = detours.iter().map(|detour| detour.extra.value()).sum();
            prop_assert!((extra - (route.cost().value() - sketch.cheapest().unwrap())).abs() < 1e-6);
            prop_assert!(detours.windows(2).all(|pair| pair[0].moves.end < pair[1].moves.start));
        }
    }

    #[test]
    fn a_variant_of_astar_costs_no_more_than_its_estimate_can_be_too_high(sketch in sketches(ANY), tenths in 0..50_u8, h in prop::sample::select(Heuristic::ALL), is_reversed: bool) {
        let (maze, weight) = (sketch.maze(), f64::from(tenths) / 10.0);
        let ending = if is_reversed { ":reverse" } else { "" };
        let cost = |solver: Solver| sketch.cost_of(&spots(&maze, &solve(solver, &maze).unwrap())?);
        let [weighted, both] = [String::new(), format!(":h={}", h.name())].map(|h| format!("astar:weight={weight}{h}{ending}").parse::<Solver>().unwrap());
        prop_assert_eq!(both.to_string().parse(), Ok(both));
        prop_assert_eq!(cost(both).is_some(), sketch.cheapest().is_some());
        if let Some(cheapest) = sketch.cheapest() {
            prop_assert!(cost(weighted).unwrap() <= weight.max(1.0) * cheapest + 1e-6);
            prop_assert!(!both.is_optimal(maze.grid()) || cost(both).unwrap() <= cheapest + 1e-6);
        }
    }

    #[test]
    fn astar_never_settles_more_than_dijkstra(sketch in sketches(ANY)) {
        let [astar, dijkstra] = [Algorithm::AStar, Algorithm::Dijkstra].map(|algorithm| solve(algorithm.into(), &sketch.maze()).unwrap());
        prop_assert!(astar.visited <= dijkstra.visited);
    }

    #[test]
    fn stepping_gives_the_same_report_as_solving(sketch in sketches(ANY), algorithm in prop::sample::select(Algorithm::ALL)) {
        let maze = sketch.maze();
        if let (Ok(mut search), false) = (Search::new(algorithm.into(), &maze), algorithm == Algorithm::Greedy) {
            while !search.is_over() {
                search.step(&mut |_| {});
            }
            prop_assert_eq!(search.finish(), solve(algorithm.into(), &maze).unwrap());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn greedy_and_dfs_give_the_same_route(sketch in sketches(Variety { side: 7, ..ANY })) {
        for names in [["greedy", "dfs"], ["greedy:reverse", "dfs:reverse"]] {
            let [greedy, dfs] = names.map(|name| solve(name.parse().unwrap(), &sketch.maze()).unwrap());
            prop_assert_eq!(greedy.outcome, dfs.outcome);
        }
    }
}

#[test]
fn each_heuristic_is_trusted_only_with_moves_that_it_cannot_overestimate() {
    let mut maze = meiro::read::parse("S.\n.G").unwrap();
    let trusted = [Moves::Four, Moves::Eight, Moves::King].map(|moves| {
        maze.set_moves(moves);
        let astar = |&&h: &&Heuristic| {
            Solver::from(Algorithm::AStar).with_heuristic(h).unwrap().is_optimal(maze.grid())
        };
        Heuristic::ALL.iter().filter(astar).count()
    });
    assert_eq!(trusted, [5, 4, 2]);
    for (solver, remedy) in [
        ("bfs:weight=2", "for astar"),
        ("astar:weight=nan", "from 0 to 100"),
        ("astar:h=crow", "chebyshev"),
    ] {
        meiro(&format!("solve exam --solver {solver}"), "").says(2, &[remedy]);
    }
}

#[test]
fn long_jumps_are_right_and_follow_an_edit() {
    let mut maze = Maze::new(Grid::of_rows(&[[1; 400]; 300]).unwrap());
    maze.set_moves(Moves::Eight);
    maze.set_start(Point::new(0, 0)).unwrap();
    for side in [125, 126, 127, 128, 252, 253, 254, 299] {
        maze.set_goals([Point::new(side + 100, side)]).unwrap();
        let earlier = maze.clone();
        maze.set_tile(Point::new(side - 1, side - 1), Tile::WALL).unwrap();
        for maze in [&earlier, &maze] {
            let [jps, astar] = [Algorithm::Jps, Algorithm::AStar]
                .map(|own| solve(own.into(), maze).unwrap().route().map(|route| route.cost()));
            assert_eq!(jps, astar);
        }
        maze.set_tile(Point::new(side - 1, side - 1), Tile::FLOOR).unwrap();
    }
}

#[test]
fn a_king_passes_between_blocks_but_not_through_a_post() {
    let cost =
        |maze: &str| meiro("solve - --moves king --format json", maze).json()["cost"].clone();
    assert_eq!(cost("S*\n*G"), 1);
    assert_eq!(cost("+---+---+\n| S     |\n+---+   +\n|   | G |\n+---+---+"), 1);
    assert!(cost("+---+---+\n| S |   |\n+---+   +\n|     G |\n+---+---+").is_null());
}

#[test]
fn a_king_crosses_a_matrix_from_corner_to_corner_unless_it_marks_its_ends() {
    for (maze, ends) in [
        ("[[0,0,0],[0,1,0],[0,0,0]]", "[0,0] [2,2]"),
        ("[[0]]", "[0,0] [0,0]"),
        ("[[0], [0], [0]]", "[0,0] [0,2]"),
        ("[[0],[1],[0]]", "null null"),
        ("[[0,1],[1,0]]", "[0,0] [1,1]"),
        ("[[0,0,0],[1,1,0],[1,1,0]]", "[0,0] [2,2]"),
        ("[[0,0,0],[1,1,1],[0,0,0]]", "null null"),
        ("00100\n11100\n00000\n00100\n00000", "null null"),
        ("0,0,2\n3,1,0", "[2,0] [0,1]"),
    ] {
        let path = meiro("solve - --moves king --format json", maze).json()["path"].clone();
        let last = path.as_array().map_or(0, |path| path.len() - 1);
        assert_eq!(format!("{} {}", path[0], path[last]), ends, "{maze}");
    }
    let walled = "[[1,0,0],[1,1,0],[1,1,0]]";
    for maze in [walled, "[[1,1],[1,1]]", "01111\n00111\n11111\n11111\n11111"] {
        meiro("solve - --moves king", maze).says(2, &["one is a wall"]);
    }
    meiro("solve - --moves king", "1011111\n1000001\n1111101")
        .says(2, &["try: --start 1,0 --goal 5,2"]);
    meiro("solve - --moves king --start 1,0", walled).says(0, &["1,1,G"]);
    meiro("solve - --moves king --start 0,0 --format routes", "00\n01").says(0, &["(1,0), 1"]);
}

#[test]
fn a_solver_that_does_not_suit_the_maze_leaves_the_others_their_rows() {
    let ran = meiro("solve swamp --moves 8 --solver jps,astar", "");
    assert!(ran.status == 2 && ran.out.contains("astar") && ran.err.contains("jps"), "{ran:?}");
}

#[test]
fn json_names_the_wrong_turn() {
    let detours = |solver| {
        meiro(&format!("solve exam --solver {solver} --format json"), "").json()["detours"]
            .to_string()
    };
    assert_eq!(
        [detours("greedy"), detours("bfs")],
        [r#"[{"extra":18,"from":[9,1],"to":[10,1]}]"#, "[]"]
    );
}

#[test]
fn astar_goes_straight_across_an_open_room() {
    assert_eq!(meiro("solve open-room --solver astar --format json", "").json()["visited"], 11);
}

#[test]
fn each_built_in_maze_teaches_its_lesson() {
    let result = |maze: &str, solver: &str| {
        meiro(&format!("solve {maze} --solver {solver} --format json"), "").json()
    };
    let cost = |maze, solver| result(maze, solver)["cost"].as_u64().unwrap();
    assert!(cost("swamp", "bfs") > 3 * cost("swamp", "dijkstra"));
    assert!(cost("lure", "best-first") > 3 * cost("lure", "astar") / 2);
    assert!(cost("two-exits", "greedy") > cost("two-exits", "bfs"));
    assert_eq!(
        (&result("island", "wall-follower")["stuck"], &result("island", "bfs")["found"]),
        (&true.into(), &true.into())
    );
    assert_eq!(
        (&result("no-route", "bfs")["stuck"], &result("no-route", "bfs")["found"]),
        (&false.into(), &false.into())
    );
}

#[test]
fn the_wall_follower_solves_every_perfect_maze() {
    for seed in 0..20 {
        let maze = meiro::generate::Recipe::new(
            meiro::generate::Kind::Wilson,
            "21x14".parse().unwrap(),
            seed,
        )
        .generate()
        .unwrap();
        let [follower, bfs] = [Algorithm::WallFollower, Algorithm::Bfs]
            .map(|algorithm| solve(algorithm.into(), &maze).unwrap());
        assert_eq!(follower.outcome, bfs.outcome);
    }
}
