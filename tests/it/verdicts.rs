//! Searches as students write them, with and without a bug, on random mazes.

use std::collections::HashMap;
use std::fmt::Write;

use proptest::prelude::*;

use crate::support::oracle::{ANY, Sketch, Spot, UNIT, Variety, sketches};
use crate::support::seeded;
use crate::traces::check;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Order {
    Queue,
    Stack,
    Cheapest,
    /// By g + this many times h.
    Guided(u64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Bug {
    None,
    NeverGoes(i32, i32),
    SkipsFirstRow,
    SkipsFirstColumn,
    SkipsLastRow,
    SwapsWidthAndHeight,
    CountsFromOne,
    IgnoresTerrain,
    NeverImproves,
    StopsAfter(usize),
    MissesTheGoal,
    WalksThroughWalls,
}

/// Each with words from the cause that may be named, if it has one.
const MUTANTS: [(Order, Bug, Option<&str>); 14] = [
    (Order::Cheapest, Bug::NeverGoes(0, -1), Some("never moves up;")),
    (Order::Guided(1), Bug::NeverGoes(-1, 0), Some("never moves left;")),
    (Order::Cheapest, Bug::SkipsFirstRow, Some("first row")),
    (Order::Guided(1), Bug::SkipsFirstColumn, Some("first column")),
    (Order::Cheapest, Bug::SkipsLastRow, Some("last row")),
    (Order::Cheapest, Bug::SwapsWidthAndHeight, Some("width and height")),
    (Order::Cheapest, Bug::CountsFromOne, Some("1 too high")),
    (Order::Stack, Bug::NeverImproves, Some("as a stack does")),
    (Order::Queue, Bug::IgnoresTerrain, Some("as 1")),
    (Order::Guided(1), Bug::NeverImproves, None),
    (Order::Guided(5), Bug::None, None),
    (Order::Cheapest, Bug::StopsAfter(5), None),
    (Order::Cheapest, Bug::MissesTheGoal, None),
    (Order::Cheapest, Bug::WalksThroughWalls, None),
];

/// One search from one end.
struct Half<'a> {
    sketch: &'a Sketch,
    order: Order,
    bug: Bug,
    waiting: Vec<Spot>,
    /// Each cell's distance, and where it was reached from.
    known: HashMap<Spot, (u64, Spot)>,
    visited: Vec<Spot>,
}

impl<'a> Half<'a> {
    fn new(sketch: &'a Sketch, origin: Spot, order: Order, bug: Bug) -> Self {
        let zero = if bug == Bug::CountsFromOne { UNIT } else { 0 };
        let known = HashMap::from([(origin, (zero, origin))]);
        Self { sketch, order, bug, waiting: vec![origin], known, visited: Vec::new() }
    }

    fn allows(&self, from: Spot, (x, y): Spot) -> bool {
        let (width, height) = (self.sketch.rows[0].len() as i32, self.sketch.rows.len() as i32);
        match self.bug {
            Bug::NeverGoes(dx, dy) => (x - from.0, y - from.1) != (dx, dy),
            Bug::SkipsFirstRow => y > 0,
            Bug::SkipsFirstColumn => x > 0,
            Bug::SkipsLastRow => y < height - 1,
            Bug::SwapsWidthAndHeight => x < height && y < width,
            Bug::StopsAfter(visits) => self.visited.len() < visits,
            _ => true,
        }
    }

    fn visit(&mut self, trace: &mut String) -> Option<Spot> {
        let estimate = |(x, y): Spot| {
            let moves =
                self.sketch.goals.iter().map(|goal| goal.0.abs_diff(x).max(goal.1.abs_diff(y)));
            u64::from(moves.min().unwrap()) * UNIT
        };
        let index = (0..self.waiting.len()).min_by_key(|&index| {
            match (self.order, self.waiting[index]) {
                (Order::Queue, _) => index as u64,
                (Order::Stack, _) => u64::MAX - index as u64,
                (Order::Cheapest, spot) => self.known[&spot].0,
                (Order::Guided(weight), spot) => self.known[&spot].0 + weight * estimate(spot),
            }
        })?;
        let spot = self.waiting.remove(index);
        let distance = self.known[&spot].0;
        self.visited.push(spot);
        writeln!(trace, "visit {} {} {:.3}", spot.0, spot.1, distance as f64 / UNIT as f64)
            .unwrap();
        for (next, cost) in self.sketch.successors(spot) {
            let offer = distance + if self.bug == Bug::IgnoresTerrain { UNIT } else { cost };
            let before = self.known.get(&next).map(|&(distance, _)| distance);
            let improves = self.bug != Bug::NeverImproves && !self.visited.contains(&next);
            if self.allows(spot, next) && before.is_none_or(|before| improves && offer < before) {
                self.waiting.extend(before.is_none().then_some(next));
                self.known.insert(next, (offer, spot));
            }
        }
        Some(spot)
    }
}

/// The trace, and the length that the program would report.
fn run(sketch: &Sketch, order: Order, bug: Bug, prints_path: bool) -> (String, Option<f64>) {
    let mut seen = sketch.clone();
    if bug == Bug::WalksThroughWalls {
        seen.rows.iter_mut().flatten().for_each(|cost| *cost = (*cost).max(1));
    }
    let (mut half, mut trace) = (Half::new(&seen, sketch.start, order, bug), String::new());
    while let Some(spot) = half.visit(&mut trace) {
        if sketch.goals.contains(&spot) && bug != Bug::MissesTheGoal {
            let back = |spot: &Spot| Some(half.known[spot].1).filter(|from| from != spot);
            for (x, y) in std::iter::successors(Some(spot), back).filter(|_| prints_path) {
                writeln!(trace, "path {x} {y}").unwrap();
            }
            return (trace, Some(half.known[&spot].0 as f64 / UNIT as f64));
        }
    }
    (trace + "no route\n", None)
}

/// A BFS from each end in turn, until one takes a cell that the other knows of.
fn from_both_ends(sketch: &Sketch) -> String {
    let mut halves = [sketch.start, sketch.goals[0]]
        .map(|end| Half::new(sketch, end, Order::Queue, Bug::IgnoresTerrain));
    let mut trace = String::new();
    while halves[0].visit(&mut trace).is_some_and(|spot| !halves[1].known.contains_key(&spot)) {
        halves.reverse();
    }
    trace
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn wrong_results_are_caught_and_right_programs_never_accused(
        sketch in sketches(Variety { goals: 1, ..ANY }).prop_filter("one cell", Sketch::has_separate_ends),
        prints_path: bool,
    ) {
        let trace = |order, bug| run(&sketch, order, bug, prints_path).0;
        for (trace, expect) in [
            (trace(Order::Cheapest, Bug::None), "cheapest"),
            (trace(Order::Guided(1), Bug::None), "cheapest"),
            (trace(Order::Queue, Bug::IgnoresTerrain), "fewest-moves"),
            (trace(Order::Stack, Bug::NeverImproves), "any-route"),
            (from_both_ends(&sketch), "fewest-moves"),
        ] {
            let ran = check(&sketch, &trace, &["--expect", expect]);
            prop_assert_eq!(ran.status, 0, "{}\n{}", trace, ran.out);
        }
        for (order, bug, cause) in MUTANTS {
            let (trace, length) = run(&sketch, order, bug, prints_path);
            let is_wrong = match (length, sketch.cheapest()) {
                // With diagonals, a whole number may be a rounded one.
                (Some(length), Some(cheapest)) => (length - cheapest).abs() > if length.fract() == 0.0 { 0.51 } else { 0.06 },
                (length, cheapest) => length != cheapest,
            };
            let ran = check(&sketch, &trace, &[]);
            prop_assert!(!is_wrong || ran.status == 1, "{order:?} {bug:?} passes\n{trace}{}", ran.out);
            if let Some((named, cause)) = ran.out.lines().find(|line| line.starts_with("Likely cause")).zip(cause) {
                prop_assert!(named.contains(cause), "{order:?} {bug:?}\n{trace}{}", ran.out);
            }
        }
    }
}

#[test]
fn each_cause_is_named_once_where_it_alone_explains_the_trace() {
    let board = |rows: &str, start, goal| Sketch {
        rows: rows.split(' ').map(|row| row.bytes().map(|cost| cost - b'0').collect()).collect(),
        start,
        goals: vec![goal],
        moves: meiro::maze::Moves::Four,
    };
    let open = "1111111 1111111 1111111 1111111";
    let boards = [
        board(open, (3, 2), (6, 0)),
        board(open, (3, 2), (0, 3)),
        board("1111111 1119111 1119111 1111111", (1, 2), (6, 2)),
    ];
    for (order, bug, cause) in MUTANTS {
        let is_named = |sketch| {
            let ran = check(sketch, &run(sketch, order, bug, true).0, &[]);
            cause.is_none_or(|cause| ran.out.contains(cause) && ran.out.contains("\n1 fault in"))
        };
        assert!(boards.iter().any(is_named), "{order:?} {bug:?}");
    }
}
