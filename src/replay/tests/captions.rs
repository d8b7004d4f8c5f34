//! Every caption against the state that it describes.

use std::collections::BTreeSet;

use super::*;
use crate::maze::Direction;
use crate::search::Distances;

/// A caption's sentence, taken apart.
struct Claim<'a> {
    at: Snapshot<'a>,
    text: &'a str,
    cells: Vec<Cell>,
    numbers: Vec<f64>,
    ways: Vec<Direction>,
}

fn is_close(one: f64, other: f64) -> bool {
    (one - other).abs() < 0.021
}

impl<'a> Claim<'a> {
    fn new(at: Snapshot<'a>, text: &'a str) -> Self {
        let words = || {
            text.split(' ').map(|word| word.trim_matches(|symbol: char| ".,:;()+".contains(symbol)))
        };
        let cell = |(x, y): (&str, &str)| {
            at.grid().size().cell(Point::new(x.parse().ok()?, y.parse().ok()?))
        };
        Self {
            at,
            text,
            cells: words().filter_map(|word| cell(word.split_once(',')?)).collect(),
            numbers: words().flat_map(str::parse).collect(),
            ways: words()
                .filter_map(|word| Direction::ALL.into_iter().find(|way| way.to_string() == word))
                .collect(),
        }
    }

    /// A phrase that marks its kind, and whether it holds.
    fn check(&self, maze: &Maze) -> (&'static str, bool) {
        let Self { at, cells, numbers, ways, .. } = self;
        let (at, grid, query) = (*at, at.grid(), at.replay.run.query().unwrap());
        let (before, to_goal) = (at.replay.at(at.tick.saturating_sub(1)), Distances::to_goal(maze));
        let g = |cell| at.state(cell).unwrap().distance.value();
        let h = |cell| query.estimate(grid, cell).value();
        let status = |at: Snapshot, cell| at.state(cell).map(|state| state.status);
        let waiting = || at.replay.at(at.replay.steps.end(at.step() - 1)).frontier(1);
        let is_least = |rank: &dyn Fn(Cell) -> f64| {
            waiting()
                .filter(|&cell| at.state(cell) == before.state(cell))
                .all(|cell| rank(cell) > rank(cells[0]) - 0.021)
        };
        let crow = |cell| query.squared_distance(grid.point(cell)) as f64;
        let came_from = || grid.beyond(cells[0], ways[0].opposite());
        // What stands to the left, ahead and right of the way that it faced before this move.
        let is_open = |turn| {
            grid.exits(came_from())
                .has(before.head().and_then(|head| head.heading).unwrap_or(ways[0]).turned(turn))
        };
        let is_free = |cell| {
            status(before, cell).is_none()
                || status(before, cell) == Some(Status::Abandoned)
                    && at.replay.code()[4].contains("forget")
        };
        let through = |way: Direction| {
            let next = grid.beyond(cells[0], way);
            (grid.cost(way, next) + to_goal.get(next).unwrap()).value()
        };
        let (route, cheapest) =
            (at.replay.route(), maze.start().and_then(|start| to_goal.get(start)));
        let excess = || (route.unwrap().cost() - cheapest.unwrap()).value();
        let fewest = || {
            crate::search::solve(Algorithm::Dijkstra.into(), maze).unwrap().route().unwrap().moves()
        };
        let visits_in_step = || {
            grid.size()
                .cells()
                .filter(|&cell| at.state(cell).is_some() && g(cell) == numbers[0])
                .count() as f64
        };
        let head = || at.head().unwrap().cell;
        let flood = |cell| {
            at.inspect(cell)
                .iter()
                .find_map(|fact| fact.strip_prefix("flood ")?.parse().ok())
                .unwrap()
        };
        let is_on_route = || route.unwrap().cells().contains(&cells[0]);
        let looks = || grid.direction(cells[0], cells[1]) == Some(ways[0]);
        let offered = || g(cells[0]) + query.cost(grid, cells[0], ways[0], cells[1]).value();

        #[rustfmt::skip]
        let kinds: &[(&str, &dyn Fn() -> bool)] = &[
            ("Wrong turn: from", &|| is_close(numbers[0], through(ways[0])) && is_close(numbers[0], to_goal.get(cells[0]).unwrap().value()) && is_close(numbers[1] - numbers[0], at.wrong_turns().last().unwrap().detour.extra.value())),
            ("was too high cost", &|| is_close(numbers[0], excess()) && through(ways[0]) > through(ways[1])),
            ("may still lead to a cheaper", &|| is_close(numbers[0], route.unwrap().cost().value())),
            ("That one wrong turn", &|| is_close(numbers[0], excess()) && is_on_route() && through(ways[0]) > through(ways[1])),
            ("wrong turns cost", &|| is_close(numbers[1], excess()) && is_on_route() && through(ways[0]) > through(ways[1])),
            ("seems", &|| is_close(numbers[0], flood(head()))),
            ("rises from", &|| is_close(numbers[1], flood(cells[0])) && numbers[0] < numbers[1] + 0.021),
            ("a lowest neighbour", &|| is_close(numbers[0], flood(cells[0])) && head() == cells[0]),
            ("a cheapest way on", &|| is_close(numbers[0], flood(cells[0])) && head() == cells[0]),
            ("It goes to look", &|| numbers[1] < cheapest.unwrap().value() + 0.021 && cheapest.unwrap().value() < numbers[0] + 0.021),
            ("explore on the way home", &|| query.is_target(head())),
            ("along that unseen route", &|| at.state(head()).unwrap().visits == 1),
            ("so it goes home", &|| excess() == 0.0),
            ("ready for its speed run", &|| query.is_origin(head())),
            ("Speed run", &is_on_route),
            ("could beat its speed run", &|| excess() == 0.0),
            ("The speed run begins", &|| query.is_origin(head())),
            ("turn least", &|| is_close(numbers[0], g(cells[0])) && is_least(&g)),
            ("Ready at", &|| at.tick == 0 && self.text.split(' ').nth(4).is_some_and(|verb| verb.trim_end_matches(',').ends_with('s') || ["may", "never"].contains(&verb))),
            ("No route costs less", &|| excess() == 0.0),
            ("is cut off from", &|| cheapest.is_none() && numbers[0] == f64::from(at.visited())),
            ("A route exists, but", &|| cheapest.is_some() && route.is_none()),
            ("cannot tell whether", &|| route.is_none()),
            ("which is blank", &|| looks() && status(before, cells[1]).is_none() && g(cells[1]) == g(cells[0]) + 1.0 && g(cells[1]) == numbers[0]),
            ("already.", &|| looks() && status(at, cells[1]) == Some(Status::Visited) && numbers.iter().all(|&label| label == g(cells[1]))),
            ("which is new", &|| looks() && status(before, cells[1]).is_none() && is_close(numbers[0], offered())),
            ("ranked by h", &|| is_close(numbers[1], query.estimate(at.grid(), cells[1]).value())),
            ("queues it at g", &|| is_close(numbers[1], query.estimate(at.grid(), cells[1]).value()) && is_close(numbers[2], offered() + numbers[1])),
            ("a wall beside it ends", &|| !self.ways[0].is_diagonal() && at.grid().exits(cells[1]).opened_beside(at.grid().exits(at.grid().beyond(cells[1], self.ways[0].opposite())), self.ways[0]).0 != 0),
            ("in line with a turning", &|| self.ways[0].is_diagonal() && status(at, cells[1]) == Some(Status::Queued)),
            ("in line with", &|| self.ways[0].is_diagonal() && query.targets().iter().map(|&target| at.grid().point(target)).any(|target| target.x == at.grid().point(cells[1]).x || target.y == at.grid().point(cells[1]).y) || self.text.contains("turning")),
            ("no new place to turn", &|| at.replay.steps.ticks(at.step()).len() == 1),
            ("it jumps", &|| at.jumps().next() == Some([0, 1].map(|end| at.grid().point(cells[end])))),
            ("new jumps, the last", &|| at.replay.steps.ticks(at.step()).len() as f64 == numbers[0] + 1.0 && at.jumps().next() == Some([0, 1].map(|end| at.grid().point(cells[end])))),
            ("and improves it", &|| looks() && is_close(numbers[0], before.state(cells[1]).unwrap().distance.value()) && is_close(numbers[1], offered()) && numbers[1] <= numbers[0]),
            ("does not beat", &|| looks() && is_close(numbers[0], offered()) && is_close(numbers[1], g(cells[1])) && numbers[0] > numbers[1] - 0.021),
            ("is on its trail", &|| looks() && at.way_back(cells[0]).any(|cell| cell == cells[1])),
            ("is a dead end", &|| looks() && status(at, cells[1]) == Some(Status::Abandoned)),
            ("it has tried from here", &|| looks() && status(at, cells[1]) == Some(Status::Abandoned)),
            ("which has distance²", &|| looks() && numbers[0] == crow(cells[1]) && status(at, cells[1]) != Some(Status::Visited)),
            ("The flood begins", &|| query.origins().iter().all(|&origin| g(origin) == 0.0)),
            ("so the flood stops", &|| query.targets().iter().any(|&target| at.state(target).is_some() && g(target) == numbers[0])),
            ("writes", &|| numbers[2] == visits_in_step()),
            ("The walk downhill begins", &|| numbers[0] == route.unwrap().moves() as f64),
            ("Downhill", &|| g(cells[0]) == numbers[0] && grid.neighbours(came_from()).find(|&(_, cell)| at.state(cell).is_some() && g(cell) == numbers[0]).unwrap().1 == cells[0]),
            ("no route has fewer moves", &|| route.unwrap().moves() <= fewest()),
            ("no waiting cell is cheaper", &|| is_close(numbers[0], g(cells[0])) && is_least(&g)),
            ("no waiting f is lower", &|| is_close(numbers[0], g(cells[0])) && is_close(numbers[1], h(cells[0])) && is_least(&|cell| g(cell) + h(cell))),
            ("with the lowest f", &|| is_close(numbers[0], g(cells[0]) + h(cells[0])) && is_least(&|cell| g(cell) + h(cell))),
            ("looks closer", &|| is_close(numbers[0], h(cells[0])) && is_least(&h)),
            ("the cheapest on its side", &|| at.head().unwrap().cell == cells[0]),
            ("No waiting cell can lead", &|| is_close(numbers[0], cheapest.unwrap().value())),
            ("never weighed the cost", &|| is_close(numbers[0], route.unwrap().cost().value())),
            ("The sides have met", &|| excess() == 0.0),
            ("The route is traced", &|| route.is_some() && (cells.is_empty() || is_on_route())),
            ("Traces the route", &|| route.is_some()),
            ("Sets out from", &|| query.is_origin(at.head().unwrap().cell)),
            ("the only untried way", &|| grid.neighbours(came_from()).all(|(_, cell)| !is_free(cell) || crow(cell) <= crow(cells[0]))),
            ("it ties with", &|| numbers[0] == crow(cells[0]) && numbers[0] == crow(grid.beyond(came_from(), ways[1])) && is_free(grid.beyond(came_from(), ways[1]))),
            ("nearer to", &|| numbers[0] == crow(cells[0]) && numbers[1] == crow(grid.beyond(came_from(), ways[1])) && numbers[0] < numbers[1] && is_free(grid.beyond(came_from(), ways[1]))),
            ("Backs out of", &|| grid.neighbours(cells[0]).all(|(_, cell)| at.state(cell).is_some())),
            ("is next door", &|| route.is_some()),
            ("to its left is open", &|| is_open(3)),
            ("a wall is on its left", &|| !is_open(3) && is_open(0)),
            ("no wall to follow yet", &|| is_open(3) && is_open(0)),
            ("to the left and ahead", &|| !is_open(3) && !is_open(0) && is_open(1)),
            ("a dead end, so", &|| !is_open(3) && !is_open(0) && !is_open(1)),
            ("it has met a wall", &|| !grid.exits(came_from()).has(ways[0].turned(3))),
            ("loops and dead ends cut out", &|| route.is_some_and(|route| BTreeSet::from_iter(route.cells()).len() == route.cells().len())),
        ];
        let (kind, holds) = kinds
            .iter()
            .find(|(phrase, _)| self.text.contains(phrase))
            .unwrap_or_else(|| panic!("no check for: {}", self.text));
        (kind, holds())
    }
}

#[test]
fn every_caption_is_true() {
    let mut kinds = BTreeSet::new();
    each_run(|solver, maze, replay| {
        let steps = (0..=replay.steps.count().min(150)).chain([replay.steps.count()]);
        for at in steps.flat_map(|step| {
            [vec![replay.at(replay.steps.end(step))], Clock::Steps.beats_after(replay, step)]
                .concat()
        }) {
            let caption = at.caption();
            let (own, truth) = caption
                .text
                .split_at(caption.text.find("Wrong turn:").unwrap_or(caption.text.len()));
            for text in [own, truth].into_iter().filter(|text| !text.is_empty()) {
                let (kind, holds) = Claim::new(at, text.trim_end()).check(maze);
                assert!(holds, "{solver} at step {}: {text}\n{maze}", at.step());
                kinds.insert(kind);
            }
            assert!(caption.line.is_none_or(|line| line < replay.code().len()));
        }
    });
    assert!(kinds.len() >= 53, "{}", kinds.len());
}
