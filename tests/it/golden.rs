//! The outputs of the original Ruby and JavaScript programs.

use crate::support::{golden, meiro};

#[test]
fn pictures_and_distances_match_the_original_programs() {
    let outputs = [
        ("bfs", ""),
        ("distances", "--format distances"),
        ("greedy", "--solver greedy"),
        ("greedy-reverse", "--solver greedy:reverse"),
    ];
    for maze in ["exam", "open-room"] {
        for (output, options) in outputs {
            let ran = meiro(&format!("solve {maze}.txt {options}"), "");
            assert_eq!(
                (ran.status, ran.out),
                (0, golden(&format!("{maze}.{output}.txt"))),
                "{maze} {output}"
            );
        }
    }
}

#[test]
fn the_exam_is_passed_with_no_arguments() {
    assert_eq!(meiro("", golden("exam.txt")).out, golden("exam.bfs.txt"));
}

#[test]
fn routes_are_listed_in_settling_order_without_a_goal() {
    assert_eq!(meiro("solve graph.txt --format routes", "").out, golden("graph.routes.txt"));
}

#[test]
fn the_known_counts_hold() {
    let known = [
        ("exam", "greedy", [78, 87, 10]),
        ("exam", "greedy:reverse", [62, 65, 4]),
        ("open-room", "greedy", [10, 9, 0]),
        ("open-room", "greedy:reverse", [10, 9, 0]),
    ];
    for (maze, solver, counts) in known {
        let result = meiro(&format!("solve {maze} --solver {solver} --format json"), "").json();
        assert_eq!(
            ["moves", "advances", "retreats"].map(|key| result[key].as_u64().unwrap()),
            counts,
            "{maze} {solver}"
        );
    }
    assert_eq!(meiro("solve exam --solver dijkstra --format json", "").json()["moves"], 60);
}

#[test]
fn sixty_more_mazes_match_the_ruby_programs() {
    let cases: Vec<serde_json::Value> = serde_json::from_str(&golden("random.json")).unwrap();
    assert_eq!(cases.len(), 60);
    for case in cases {
        let maze = case["maze"].as_str().unwrap();
        assert_eq!(meiro("solve", maze).out, case["bfs"]);
        for solver in ["greedy", "greedy:reverse"] {
            assert_eq!(
                meiro(&format!("solve --solver {solver}"), maze).out,
                case[solver]["picture"]
            );
            let result = meiro(&format!("solve --solver {solver} --format json"), maze).json();
            assert_eq!(
                (&result["advances"], &result["retreats"]),
                (&case[solver]["advances"], &case[solver]["retreats"])
            );
        }
    }
}

#[test]
fn greedy_loses_patience_in_the_large_trap_and_says_so() {
    let result = meiro("solve trap-6x6.txt --solver greedy --format json", "").json();
    assert_eq!((&result["moves"], &result["remembered_after"]), (&17.into(), &1_000_000.into()));
    assert!(meiro("solve trap-6x6.txt --solver greedy", "").err.contains("remember"));
    assert_eq!(
        meiro("solve trap-4x4.txt --solver greedy --format json", "").json()["advances"],
        2123
    );
}
