//! `meiro check MAZE --trace`, on searches that are right and on ones that are broken.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};

use meiro::maze::Moves;
use proptest::prelude::*;

use crate::support::oracle::{ANY, Sketch, Spot, UNIT, sketches};
use crate::support::{Ran, Scratch, meiro, meiro_with, seeded};

#[derive(Clone, Copy, PartialEq)]
enum Bug {
    None,
    Stack,
    Overwrite,
    Swapped,
    FromOne,
    NoBounds,
}

fn room() -> Sketch {
    let rows = vec![vec![1, 1, 1, 1, 1], vec![1, 0, 1, 1, 1], vec![1, 1, 1, 1, 1]];
    Sketch { rows, start: (0, 1), goals: vec![(4, 2)], moves: Moves::Four }
}

/// The cells that a BFS visits, each with the distance that it believes.
fn bfs(sketch: &Sketch, bug: Bug) -> Vec<(Spot, usize)> {
    let (mut waiting, mut distances) =
        (VecDeque::from([sketch.start]), HashMap::from([(sketch.start, 0)]));
    let mut visits = Vec::new();
    while let Some(spot) = if bug == Bug::Stack { waiting.pop_back() } else { waiting.pop_front() }
    {
        visits.push((spot, distances[&spot]));
        let mut neighbours: Vec<Spot> =
            sketch.successors(spot).into_iter().map(|(next, _)| next).collect();
        neighbours.extend((bug == Bug::NoBounds && spot.0 == 0).then_some((-1, spot.1)));
        for next in neighbours {
            if !distances.contains_key(&next) || bug == Bug::Overwrite && visits.len() < 9 {
                distances.insert(next, distances[&spot] + 1);
                waiting.push_back(next);
            }
        }
    }
    visits
}

fn printed(visits: &[(Spot, usize)], bug: Bug) -> String {
    let line = |&((x, y), distance): &(Spot, usize)| match bug {
        Bug::Swapped => format!("{y} {x} {distance}\n"),
        Bug::FromOne => format!("{} {} {distance}\n", x + 1, y + 1),
        _ => format!("visit {x} {y} {distance}\n"),
    };
    visits.iter().map(line).collect()
}

/// Dijkstra or A* that leaves outdated entries on its heap, and prints them as it takes them off.
fn heap_search(sketch: &Sketch, estimate: impl Fn(Spot) -> u64) -> String {
    let mut heap = BinaryHeap::from([Reverse((0, 0, vec![sketch.start]))]);
    let (mut settled, mut trace) = (HashSet::new(), String::new());
    while let Some(Reverse((_, cost, route))) = heap.pop() {
        let spot = route[route.len() - 1];
        trace += &format!("visit {} {} {:.3}\n", spot.0, spot.1, cost as f64 / UNIT as f64);
        if sketch.goals.contains(&spot) {
            return trace
                + &route.iter().map(|(x, y)| format!("path {x} {y}\n")).collect::<String>();
        }
        for (next, step) in sketch
            .successors(spot)
            .into_iter()
            .filter(|(next, _)| !settled.contains(next) && !settled.contains(&spot))
        {
            trace +=
                &format!("queue {} {} {:.3}\n", next.0, next.1, (cost + step) as f64 / UNIT as f64);
            heap.push(Reverse((
                cost + step + estimate(next),
                cost + step,
                [&route[..], &[next]].concat(),
            )));
        }
        settled.insert(spot);
    }
    trace
}

fn dfs(
    sketch: &Sketch,
    trail: &mut Vec<Spot>,
    seen: &mut HashSet<Spot>,
    trace: &mut String,
) -> bool {
    let (x, y) = trail[trail.len() - 1];
    seen.insert((x, y));
    *trace += &format!("{x} {y}\nstep\n");
    if sketch.goals.contains(&(x, y)) {
        trace.extend(trail.iter().map(|(x, y)| format!("path {x} {y}\n")));
        return true;
    }
    for (next, _) in sketch.successors((x, y)) {
        trail.push(next);
        if !seen.contains(&next) && dfs(sketch, trail, seen, trace) {
            return true;
        }
        trail.pop();
    }
    *trace += &format!("drop {x} {y}\n");
    false
}

pub fn check(sketch: &Sketch, trace: &str, options: &[&str]) -> Ran {
    let scratch = Scratch::new();
    let maze = scratch.file("maze", sketch.text(['#', '.', 'S', 'G'], ""));
    let moves = sketch.moves_option();
    meiro_with(&[&["check", &maze, "--trace", "-", "--moves", moves], options].concat(), trace)
}

#[test]
fn each_bug_is_caught_at_its_first_wrong_line() {
    let truth: HashMap<Spot, usize> = bfs(&room(), Bug::None).into_iter().collect();
    for (bug, words) in [
        (Bug::Stack, "true distance"),
        (Bug::Overwrite, "true distance"),
        (Bug::NoBounds, "off the 5x3 grid"),
    ] {
        let visits = bfs(&room(), bug);
        let first_wrong = 1 + visits
            .iter()
            .position(|(spot, distance)| truth.get(spot) != Some(distance))
            .unwrap();
        let ran = check(&room(), &printed(&visits, bug), &[]);
        let first = ran.out.lines().next().unwrap();
        assert!(
            ran.status == 1
                && first.starts_with(&format!("line {first_wrong}: "))
                && first.contains(words),
            "{ran:?}"
        );
    }
}

#[test]
fn another_notation_is_recognised_and_its_option_named() {
    for (bug, option) in [(Bug::Swapped, "--row-col"), (Bug::FromOne, "--one-based")] {
        let trace = printed(&bfs(&room(), bug), bug);
        check(&room(), &trace, &[]).says(1, &["line ", option]);
        check(&room(), &trace, &[option]).says(0, &["No faults"]);
    }
}

#[test]
fn walls_leaps_and_bad_routes_are_faults() {
    let cases = [
        ("a note\n0 1\n1 1", "line 3: enters 1,1, which is a wall"),
        ("0 1\nqueue 0 3", "line 2: enters 0,3, which is off"),
        ("0 1\n18446744073709551615 1", "which is off"),
        ("0 1\n2 2", "line 2: reaches 2,2, which has no visited neighbour"),
        ("0 1\npath 0 1\npath 0 0\npath 2 0", "line 4: the route has a gap"),
        ("0 1\npath 0 1\npath 0 0", "line 3: the route stops short"),
    ];
    for (trace, finding) in cases {
        check(&room(), trace, &[]).says(1, &[finding]);
    }
    let detour = Sketch { rows: vec![vec![1; 2]; 2], start: (0, 0), goals: vec![(1, 0)], ..room() };
    check(&detour, "0 0 0\npath 0 0\npath 0 1\npath 1 1\npath 1 0", &[])
        .says(1, &["takes 3 moves where 1 suffice"]);
}

#[test]
fn giving_up_is_shown_at_the_first_move_missed_with_its_last_words() {
    check(&room(), "0 1 0\n0 2 1\nTraceback (most recent call last):\nIndexError: \x1b[2J", &[])
        .says(
            1,
            &[
                "line 4: dies, but a route of 5 moves exists",
                "from 0,1 to 0,0",
                "IndexError: \\u{1b}",
            ],
        );
}

#[test]
fn last_words_are_held_to_the_truth() {
    let right = printed(&bfs(&room(), Bug::None), Bug::None);
    for words in
        ["found it in 5", "Path length: 6", "unreachable cells: 0", "None", "took 14 steps"]
    {
        check(&room(), &format!("{right}{words}"), &[]).says(0, &["No faults"]);
    }
    for (words, fault) in [
        ("found it in 6", "says 6"),
        ("KeyError: 1", "dies after"),
        ("No path", "visited both ends"),
    ] {
        check(&room(), &format!("{right}{words}"), &[]).says(1, &[fault, words]);
    }
    check(&room(), "drop 0 1", &[]).says(1, &["stops"]);
}

#[test]
fn findings_are_in_the_traces_own_coordinates() {
    check(&room(), "2 1 0\n3 1 9", &["--row-col", "--one-based"])
        .says(1, &["puts 3,1 at distance 9"]);
    let upside_down: String = bfs(&room(), Bug::None)
        .iter()
        .map(|((x, y), distance)| format!("{x} {} {distance}\n", 2 - y))
        .collect();
    let low = Sketch { start: (0, 2), ..room() };
    let lifted: String = bfs(&low, Bug::None)
        .iter()
        .map(|((x, y), distance)| format!("{x} {} {distance}\n", 2 - y))
        .collect();
    check(&low, &lifted, &[]).says(1, &["from the bottom: use --y-up"]);
    check(&room(), &upside_down, &["--y-up"]).says(0, &["No faults"]);
}

#[test]
fn misprints_waste_and_rounding_are_no_faults() {
    let right = printed(&bfs(&room(), Bug::None), Bug::None);
    check(&room(), &format!("visit None 3\n{right}path length 5"), &[])
        .says(0, &["Line 1 begins like an event, but is not one: \"visit None 3\".\n"]);
    check(&room(), &format!("{right}visit 4 1 6"), &[])
        .says(0, &["marks cells when it takes them"]);
    let open = Sketch {
        rows: vec![vec![1; 3]; 3],
        start: (0, 0),
        goals: vec![(2, 2)],
        moves: Moves::Eight,
    };
    check(&open, "0 0 0\n1 1 1.4\n2 2 3", &[]).says(0, &["No faults"]);
    check(&open, "0 0 0\n1 1 1.5\n2 2 3", &[]).says(1, &["distance 1.5"]);
}

#[test]
fn repeats_are_counted_and_are_no_faults() {
    check(&room(), "0 1\nqueue 0 0\nqueue 0 0\n0 0\n0 1\n0 1", &["--expect", "nothing"])
        .says(0, &["2 visited again, 1 queued again"]);
}

#[test]
fn a_trace_is_read_in_utf16_and_with_any_line_ends() {
    let utf16: Vec<u8> =
        "\u{feff}1 1 0\r\n1 2 1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    meiro("check exam --trace - --expect nothing", utf16).says(0, &["2 events"]);
    meiro("check exam --trace - --expect nothing", "1 1 0\r1 2 1\r1 3 2").says(0, &["3 events"]);
    meiro("check exam --trace -", "hello").says(2, &["no line is an event"]);
}

#[test]
fn a_trace_that_never_stops_is_cut_off() {
    meiro("check exam --trace -", "1 1\n".to_owned() + &"\n".repeat(10_000_001))
        .says(1, &["Stopped reading after line 10000000"]);
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn correct_searches_are_never_accused(sketch in sketches(ANY).prop_filter("one cell", Sketch::has_separate_ends)) {
        let nearest = |(x, y): Spot| sketch.goals.iter().map(|goal| u64::from(goal.0.abs_diff(x).max(goal.1.abs_diff(y))) * UNIT).min().unwrap();
        let is_reachable = |&&goal: &&Spot| Sketch { goals: vec![goal], ..sketch.clone() }.cheapest().is_some();
        let from_goal = Sketch { start: *sketch.goals.iter().find(is_reachable).unwrap_or(&sketch.goals[0]), goals: vec![sketch.start], ..sketch.clone() };
        let mut depth_first = String::new();
        dfs(&sketch, &mut vec![sketch.start], &mut HashSet::new(), &mut depth_first);
        let traces = [
            (printed(&bfs(&sketch, Bug::None), Bug::None), "fewest-moves"),
            (printed(&bfs(&from_goal, Bug::None), Bug::None), "fewest-moves"),
            (heap_search(&sketch, |_| 0), "cheapest"),
            (heap_search(&sketch, nearest), "cheapest"),
            (depth_first, "any-route"),
        ];
        for (trace, expect) in traces {
            let ran = check(&sketch, &trace, &["--expect", expect]);
            prop_assert_eq!(ran.status, 0, "{}\n{}", trace, ran.out);
        }
    }
}
