//! `floodfill` and `straightest`, against searches that owe nothing to meiro.

use std::collections::HashSet;

use meiro::maze::{Grid, Maze, Moves, Point, Size};
use meiro::search::{Action, Algorithm, Event, Search, Solver, solve};
use pathfinding::prelude::{dijkstra, dijkstra_all};
use proptest::prelude::*;

use crate::support::oracle::{ANY, PLAIN, Sketch, Spot, Variety, point, sketches};
use crate::support::{Scratch, meiro, seeded};

fn events(maze: &Maze) -> Vec<Event> {
    Search::new(Algorithm::Floodfill.into(), maze).unwrap().events().collect()
}

fn spot(maze: &Maze, event: &Event) -> Spot {
    let Point { x, y } = maze.grid().point(event.cell);
    (x as i32, y as i32)
}

/// The cells that the mouse can have sensed.
fn in_sight(sketch: &Sketch, visited: &[Spot]) -> HashSet<Spot> {
    let is_near = |&(dx, dy): &Spot| dx * dy == 0 || sketch.moves != Moves::Four;
    let around = || (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (dx, dy))).filter(is_near);
    visited.iter().flat_map(|&(x, y)| around().map(move |(dx, dy)| (x + dx, y + dy))).collect()
}

/// The sketch with every cell that is out of sight set to `weight`.
fn beyond_sight(sketch: &Sketch, seen: &HashSet<Spot>, weight: impl Fn(Spot) -> u8) -> Sketch {
    let mut other = sketch.clone();
    for (row, y) in other.rows.iter_mut().zip(0..) {
        let unseen = row
            .iter_mut()
            .zip(0..)
            .filter(|&(_, x)| !seen.contains(&(x, y)) && !sketch.goals.contains(&(x, y)));
        unseen.for_each(|(own, x)| *own = weight((x, y)));
    }
    other
}

/// Dijkstra over cell and heading, with a turn as a sliver of a move.
fn fewest_turns(sketch: &Sketch) -> Option<usize> {
    let successors = |&(at, heading): &(Spot, Option<Spot>)| {
        Vec::from_iter(sketch.successors(at).into_iter().map(|(next, cost)| {
            let way = Some((next.0 - at.0, next.1 - at.1));
            ((next, way), 1000 * cost + u64::from(heading.is_some() && heading != way))
        }))
    };
    let (_, cost) =
        dijkstra(&(sketch.start, None), successors, |(at, _)| sketch.goals.contains(at))?;
    Some(cost as usize % 1000)
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn straightest_has_the_fewest_turns_of_any_cheapest_route(sketch in sketches(ANY)) {
        let solver = Solver::from(Algorithm::Straightest);
        for solver in [solver, solver.reversed()] {
            let turns = solve(solver, &sketch.maze()).unwrap().route().map(|route| route.turns());
            prop_assert_eq!(turns, fewest_turns(&sketch));
        }
    }

    #[test]
    fn the_mouse_never_passes_a_wall(sketch in sketches(ANY)) {
        let maze = sketch.maze();
        let mut walk: Vec<_> = events(&maze).iter().map(|event| spot(&maze, event)).collect();
        walk.dedup();
        prop_assert!(walk.first().is_none_or(|&first| first == sketch.start));
        prop_assert!(walk.windows(2).all(|pair| sketch.successors(pair[0]).iter().any(|&(next, _)| next == pair[1])));
    }

    #[test]
    fn what_the_mouse_has_not_sensed_makes_no_difference(sketch in sketches(ANY), moves in 1..40_usize, noise: u64) {
        let maze = sketch.maze();
        let own = events(&maze);
        let visited: Vec<_> = own.iter().take(moves).map(|event| spot(&maze, event)).collect();
        let other = beyond_sight(&sketch, &in_sight(&sketch, &visited), |(x, y)| (noise >> ((7 * x + 3 * y) % 62) & 3) as u8);
        let cells = |events: &[Event]| Vec::from_iter(events.iter().take(moves + 1).map(|event| event.cell));
        prop_assert!(own.is_empty() || cells(&own) == cells(&events(&other.maze())));
    }

    #[test]
    fn on_its_way_out_the_mouse_follows_a_flood_made_afresh(sketch in sketches(Variety { side: 14, goals: 3, ..PLAIN })) {
        let maze = sketch.maze();
        let walk: Vec<_> = events(&maze).iter().map(|event| spot(&maze, event)).collect();
        let mut heading = (0, -1);
        for end in (1..walk.len()).take_while(|&end| !sketch.goals.contains(&walk[end - 1])) {
            let (hoped, here) = (beyond_sight(&sketch, &in_sight(&sketch, &walk[..end]), |_| 1), walk[end - 1]);
            let number = |start| Sketch { start, ..hoped.clone() }.fewest_moves().unwrap();
            let ways = [(0, -1), (1, 0), (0, 1), (-1, 0)].into_iter().filter(|way| hoped.weight((here.0 + way.0, here.1 + way.1)) > 0);
            heading = ways.min_by_key(|way| (number((here.0 + way.0, here.1 + way.1)), -way.0 * heading.0 - way.1 * heading.1)).unwrap();
            prop_assert_eq!(walk[end], (here.0 + heading.0, here.1 + heading.1));
        }
    }

    #[test]
    fn among_thin_walls_the_speed_run_is_shortest(side in 2..14_u32, walls in prop::collection::vec(prop::bool::weighted(0.3), 400), goal in (0..14, 0..14)) {
        let is_wall = |(x, y): Spot, is_level: bool| walls[(2 * (y * 14 + x) + i32::from(is_level)) as usize];
        let size = Size::new(side.into(), side.into()).unwrap();
        let mut maze = Maze::new(Grid::of_thin_walls(size, |at, way| !is_wall((at.x as i32, at.y as i32), way.delta().1 == 1)));
        let goal = (goal.0 % side as i32, goal.1 % side as i32);
        maze.set_start(point((0, 0))).and(maze.set_goals([point(goal)])).unwrap();
        let distances = dijkstra_all(&(0, 0), |&(x, y): &Spot| {
            let sides = [((x + 1, y), (x, y), false), ((x, y + 1), (x, y), true), ((x - 1, y), (x - 1, y), false), ((x, y - 1), (x, y - 1), true)];
            let open = sides.into_iter().filter(|&(next, wall, is_level)| size.cell(point(next)).is_some() && !is_wall(wall, is_level));
            Vec::from_iter(open.map(|(next, ..)| (next, 1)))
        });
        let shortest = distances.get(&goal).map(|&(_, moves)| moves).or((goal == (0, 0)).then_some(0));
        prop_assert_eq!(solve(Algorithm::Floodfill.into(), &maze).unwrap().route().map(|route| route.moves()), shortest);
        let run = events(&maze).into_iter().filter(|event| event.action == Action::Route).count();
        prop_assert_eq!(run.saturating_sub(1), shortest.unwrap_or(0));
    }
}

#[test]
fn the_mouse_is_scored_as_mms_would() {
    // Out and back a cell at a time for 6 each, with two turns at each end, and 4 for the speed run.
    let json = meiro("solve - --solver floodfill --format json", "G*\n.*\n.*\nS*").json();
    assert_eq!(
        json["mouse"].to_string(),
        r#"{"crashes":0,"distance":9,"ended":"exit","false_walls":0,"notes":[],"score":6,"turns":4}"#
    );
    assert_eq!((&json["moves"], &json["turns"]), (&3.into(), &0.into()));
}

#[test]
fn whole_labels_what_the_search_never_reached() {
    let distances =
        |options| meiro(&format!("solve - --format distances {options}"), "..S.G\n****.").out;
    assert_eq!(distances(""), " .  .  S  1  G\n *  *  *  *  1\n");
    assert_eq!(distances("--whole"), " 4  3  S  1  G\n *  *  *  *  1\n");
    assert_eq!(distances("--whole --solver floodfill"), distances("--whole"));
    assert_eq!(distances("--whole --solver astar"), " 2  1  S  1  G\n *  *  *  *  3\n");
}

#[test]
fn several_mazes_are_ranked_with_the_worst_first() {
    let ran = meiro("solve open-room exam no-route --solver greedy", "");
    ran.says(
        1,
        &[
            "solver  mazes  solved  cheapest  mean ratio  mean visited",
            "greedy      3       2         1        1.15",
        ],
    );
    let names: Vec<_> = ran.out.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(names, ["maze", "no-route", "exam", "open-room", "", "solver", "greedy"]);
}

#[test]
fn a_batch_keeps_its_order_in_csv_and_json_and_outlives_a_bad_file() {
    let scratch = Scratch::new();
    let (good, bad) = (scratch.file("good.txt", "S.G"), scratch.file("bad.txt", "S.."));
    let ran = meiro(&format!("solve {good} {bad} exam --format csv --solver greedy"), "");
    ran.says(2, &["bad.txt"]);
    let rows: Vec<_> =
        ran.out.lines().map(|line| Vec::from_iter(line.split(',').take(7)).join(",")).collect();
    assert_eq!(
        rows,
        [
            "file,solver,found,moves,cost,ratio,turns",
            &format!("{good},greedy,true,2,2,1,0"),
            "exam,greedy,true,78,78,1.3,17"
        ]
    );
    let ran = meiro("solve swamp exam --format json", "");
    let files = ran
        .out
        .lines()
        .map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()["file"].clone());
    assert_eq!(Vec::from_iter(files), ["swamp", "exam"]);
}
