//! `meiro check MAZE ANSWER`

use proptest::prelude::*;

use crate::support::oracle::{ANY, Sketch, Variety, sketches};
use crate::support::{Ran, Scratch, golden, meiro, meiro_with, seeded};

const MAZE: &str = "******\n*S   *\n* ** *\n*   G*\n******\n";

fn check(maze: &str, answer: &str, options: &[&str]) -> Ran {
    meiro_with(&[&["check", &Scratch::new().file("maze", maze), "-"], options].concat(), answer)
}

#[test]
fn any_shortest_route_is_right() {
    meiro("check exam.txt exam.answer.txt", "").says(0, &["Right: 60 moves"]);
    meiro("check exam -", golden("exam.bfs.txt").replace('\n', "\r\n")).says(0, &["Right"]);
    meiro("check exam -", meiro("solve exam --format json", "").out).says(0, &["Right"]);
    for answer in [
        "RRRDD",
        "YES\n5\nddrrr\n",
        "1,1 2,1 3,1 4,1 4,2 4,3",
        "[(4, 3), (4, 2), (4, 1), (3, 1), (2, 1), (1, 1)]",
        "1 2\n1 3\n2 3\n3 3\n4 3\n",
    ] {
        check(MAZE, answer, &[]).says(0, &["Right: 5 moves"]);
    }
    meiro_with(&["check", &Scratch::new().file("maze", MAZE), "RRRDD"], "").says(0, &["Right"]);
}

#[test]
fn moves_are_read_as_people_write_them() {
    for answer in [
        "EEESS",
        "→→→↓↓",
        ">>>vv",
        "R3 D2",
        "3R2D",
        "right 3, down 2",
        "5",
        "5 moves",
        "RRRDD\n5",
        "YES 5 RRRDD",
        "Ned\nID: 2041\nAnswer: RRRDD",
        "Path: [(2, 1), (3, 1), (4, 1), (4, 2), (4, 3)]",
        "Exercise 3\nRRRDD",
        "6\n1 1\n2 1\n3 1\n4 1\n4 2\n4 3",
    ] {
        check(MAZE, answer, &[]).says(0, &["Right"]);
    }
    check("S..\n..G", "SE E", &["--moves", "8"]).says(0, &["Right: 2 moves"]);
    check(MAZE, "YES\n999\nRRRDD", &[]).says(1, &["says 999, but its route has 5 moves"]);
    check(MAZE, "Length: 9\nRRRDD", &[]).says(1, &["says 9"]);
    check(MAZE, "UUUU\n5 steps", &[]).says(1, &["wall"]);
    check(MAZE, "4", &[]).says(1, &["says 4, but the best route has 5 moves"]);
    for answer in [
        "I ran out of time",
        "bash: solve: command not found",
        "UUUU\n5 steps\nx",
        "NO\n5",
        "R9 3 D2",
        "",
        "R99999999999",
        "******\n*Sooo*\n* **o*\n*   G*\n******",
    ] {
        check(MAZE, answer, &[]).says(2, &[]);
    }
}

#[test]
fn an_answer_is_held_to_what_is_expected() {
    check("S9G\n...", "RR", &[]).says(1, &["--expect fewest-moves"]);
    check("S9G\n...", "RR", &["--expect", "fewest-moves"]).says(0, &["Right"]);
    check("S9G\n...", "DRRU", &["--expect", "fewest-moves"])
        .says(1, &["4 moves where 2 suffice", "--expect cheapest"]);
    check("S9G\n...", "DURR", &["--expect", "any-route"]).says(0, &["Right"]);
    check("S9G\n...", "D", &["--expect", "any-route"]).says(1, &["stops short"]);
}

#[test]
fn a_class_is_marked_in_one_table_and_names_stay_text() {
    let scratch = Scratch::new();
    let maze = scratch.file("maze", MAZE);
    let [ann, bo] =
        [("ann", "RRRDD"), ("bo, \"b\"", "RR")].map(|(name, text)| scratch.file(name, text));
    let class =
        |format| meiro_with(&["check", &maze, &ann, &bo, &maze, "=1+cmd", "--format", format], "");
    class("table").says(1, &["right       5 moves", "1 right, 1 wrong, 1 unreadable."]);
    class("csv").says(
        1,
        &[
            "file,verdict,moves,cost,reason\n",
            "ann,right,5,5,",
            "bo, \"\"b\"\"\",wrong,,,",
            "\n'=1+cmd,unreadable",
        ],
    );
    class("json").says(1, &[r#""verdict":"right","moves":5,"cost":5,"#]);
}

#[test]
fn a_longer_route_is_measured_against_the_shortest() {
    meiro("check exam exam.greedy.txt", "").says(1, &["takes 78 moves where 60 suffice", "<- !"]);
    check("S..\n...\nG..", "S$$\n$$$\nG..", &[]).says(1, &["takes 6 moves where 2 suffice"]);
    check("S9G\n...", "RR", &[]).says(1, &["costs 10 where 4 suffices"]);
}

#[test]
fn each_kind_of_wrong_answer_is_named_and_pointed_at() {
    let cases = [
        ("******\n*S$  *\n* $* *\n* $$G*\n******", "goes through a wall at 2,2"),
        ("******\n*S$ $*\n* **$*\n*   G*\n******", "has a gap between 2,1 and 4,1"),
        ("******\n*S$$$*\n* **$*\n* $ G*\n******", "has a stray mark at 2,3"),
        ("******\n*S$$$*\n*  *$*\n*   G*\n******", "changed the maze at 2,2"),
        ("******\n*$$$$*\n* **$*\n*   G*\n******", "changed the maze at 1,1"),
        ("******\n*S$$$*\n* **$*\n*   G*", "changed the maze at 0,4"),
        ("******\n*S$$ *\n* ** *\n*   G*\n******", "stops short at 3,1"),
        ("RD", "goes through a wall at 2,2"),
        ("RRR", "stops short at 4,1"),
        ("RRRDDL", "goes past the goal"),
        ("1,1 2,1 4,1", "has a gap"),
        ("1,1 -1,1", "goes off the grid at -1,1"),
        ("3,3 4,3", "begins at 3,3"),
    ];
    for (answer, verdict) in cases {
        check(MAZE, answer, &[]).says(1, &[verdict, "<- !"]);
    }
    check("+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+", "R", &[])
        .says(1, &["through a wall between 0,0 and 1,0"]);
    check("S*\n.G", "0,0 1,1", &["--moves", "8"]).says(1, &["cuts the corner"]);
}

#[test]
fn saying_that_there_is_no_route_is_right_only_if_there_is_none() {
    check("S*G", "NO", &[]).says(0, &["no route"]);
    check("S*G", "S*G", &[]).says(0, &["no route"]);
    check(MAZE, "NO", &[]).says(1, &["one of 5 moves exists"]);
}

#[test]
fn coordinates_in_another_notation_are_recognised() {
    let rows_first = "1,1 1,2 1,3 1,4 2,4 3,4";
    check(MAZE, rows_first, &[]).says(1, &["--row-col"]);
    check(MAZE, rows_first, &["--row-col"]).says(0, &["Right"]);
}

#[test]
fn answers_to_other_formats_are_marked_in_their_symbols() {
    for maze in [
        "2 3\nA.#\n..B",
        "2,0,1\n1,0,3",
        "+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+",
        "* *\n* *\n* *",
        "Ｓ　Ｇ",
        "191\n111",
    ] {
        check(maze, &meiro("solve", maze).out, &[]).says(0, &["Right"]);
    }
    let letters = "6 2\nooXooo\noSooFX\n0 0";
    check(letters, &meiro("solve", letters).out, &[]).says(0, &["Right"]);
    check("2 3\nA.#\n..B", "2 3\nA$#\n.$B", &[]).says(0, &["Right"]);
    check("* *\n* *\n* *", "*$*\n*$*\n*$*", &[]).says(0, &["Right"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_picture_is_right_just_when_its_route_is_cheapest(sketch in sketches(Variety { goals: 1, side: 8, ..ANY }).prop_filter("one cell", Sketch::has_separate_ends)) {
        let maze = sketch.text(['*', '.', 'S', 'G'], "");
        let moves = sketch.moves_option();
        for solver in ["astar:reverse", "dfs"] {
            let solve = |format| meiro(&format!("solve --solver {solver} --moves {moves} --format {format}"), &*maze);
            let excess = solve("json").json()["cost"].as_f64().zip(sketch.cheapest()).map_or(0.0, |(cost, cheapest)| cost - cheapest);
            let ran = check(&maze, &solve("picture").out, &["--moves", moves]);
            // With diagonals, the same marks can be walked in a cheaper order.
            prop_assert!((ran.status == 0) == (excess < 1e-6) || moves == "8" && ran.status == 0, "{solver}: {ran:?}");
        }
    }
}
