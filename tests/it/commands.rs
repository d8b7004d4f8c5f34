//! The command line: results, statuses and messages.

use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::{BINARY, Scratch, meiro, meiro_with};

#[test]
fn bad_input_names_the_place_and_the_remedy() {
    let cases: [(&str, &str, &[&str]); 14] = [
        ("", "****\n* G*\n****", &["standard input", "no start", "--start"]),
        ("", "****\n*S *\n****", &["no goal", "--goal"]),
        ("", "*****\n*S S*\n*G***", &["line 2, column 4", "second start"]),
        ("", "*****\n*S?G*\n*****", &["line 2, column 3", "'?'", "--wall"]),
        ("exam --start 0,0", "", &["exam", "0,0 is a wall", "--start"]),
        ("exam --goal 26,1", "", &["off the 26x13 grid", "--goal"]),
        ("exam --goal -1,2", "", &["counted from 0"]),
        ("exam --goal z", "", &["no cell is marked 'z'"]),
        ("", "", &["no maze"]),
        ("missing.txt", "", &["missing.txt", "no such file", "exam"]),
        (".", "", &["folder"]),
        ("exam --solver bogo", "", &["dijkstra", ":reverse"]),
        ("exam --solver jps", "", &["--moves 8", "astar"]),
        ("swamp --solver jps --moves 8", "", &["terrain", "astar"]),
    ];
    for (words, input, phrases) in cases {
        let ran = meiro(&format!("solve {words}"), input);
        ran.says(2, phrases);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn no_route_is_a_result() {
    let ran = meiro("solve --format json", "S*G");
    assert_eq!(ran.status, 1);
    assert_eq!(
        ["found", "moves", "cost", "path"].map(|key| ran.json()[key].clone()),
        [json!(false), json!(null), json!(null), json!(null)]
    );
    meiro("solve", "S*G").says(1, &["S*G\n"]);
}

#[test]
fn every_solver_handles_touching_ends_and_no_border() {
    for algorithm in meiro::search::Algorithm::ALL {
        let path = |options: &str| {
            meiro(
                &format!("solve --moves 8 --format json --solver {} {options}", algorithm.name()),
                "SG",
            )
            .json()["path"]
                .clone()
        };
        assert_eq!(path(""), json!([[0, 0], [1, 0]]));
        assert_eq!(path("--goal 0,0"), json!([[0, 0]]));
    }
}

#[test]
fn the_default_solver_is_always_a_cheapest_one() {
    let result = |options: &str, maze: &str| {
        let result = meiro(&format!("solve --format json {options}"), maze).json();
        (result["solver"].as_str().unwrap().to_owned(), result["cost"].as_f64().unwrap())
    };
    assert_eq!(result("", "S.G\n..."), ("bfs".to_owned(), 2.0));
    assert_eq!(result("", "S9G\n..."), ("dijkstra".to_owned(), 4.0));
    assert!((result("--moves 8", "S.\n.G").1 - std::f64::consts::SQRT_2).abs() < 1e-9);
    assert_eq!(result("--moves 8", "S*\n.G").1, 2.0);
    assert_eq!(result("--goal 2,0 --goal 0,1", "S.G\n...").1, 1.0);
}

#[test]
fn several_solvers_give_a_table_or_a_line_each() {
    meiro("solve exam --solver greedy,bfs", "")
        .says(0, &["solver  cost  moves  visited", "greedy    78     78       89"]);
    assert_eq!(
        meiro("solve exam --solver greedy,bfs,astar --format json", "").out.lines().count(),
        3
    );
}

#[test]
fn moved_ends_are_drawn_where_they_are() {
    assert_eq!(meiro("solve --start 4,0", "S.G..").out, "..G$S\n");
    assert_eq!(meiro("solve", "S$$G\n....").out, "S$$G\n....\n");
    assert_eq!(meiro("solve", "S.G\n$$$").out, "S$G\n...\n");
}

#[test]
fn dot_has_a_node_for_each_cell_and_an_edge_for_each_opening() {
    insta::assert_snapshot!(meiro("solve --format dot", "S3\n.G").out);
}

#[test]
fn a_file_wins_over_a_built_in_name() {
    let scratch = Scratch::new();
    scratch.file("exam", "S.G");
    let output = Command::new(BINARY)
        .args(["solve", "exam"])
        .current_dir(scratch.path(""))
        .output()
        .unwrap();
    assert_eq!(output.stdout, b"S$G\n");
}

#[test]
fn with_no_input_at_all_the_exam_is_used() {
    let output = Command::new(BINARY).stdin(Stdio::null()).output().unwrap();
    assert_eq!(output.stdout, crate::support::golden("exam.bfs.txt").as_bytes());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = Command::new(BINARY)
        .args(["generate", "--size", "999x999", "--seed", "1"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn users_text_never_reaches_the_terminal_as_control_codes() {
    let runs = [
        meiro_with(&["solve", "\x1b[2Jgone"], ""),
        meiro("solve", "S\x1bG"),
        meiro("solve --wall *", "S.\x1bG\n\u{9b}..."),
        meiro("solve --format json", "Title \x1b]0;x\x07\nS.G"),
    ];
    for ran in runs {
        assert!(!format!("{}{}", ran.out, ran.err).contains(['\x1b', '\x07', '\u{9b}']), "{ran:?}");
    }
}

#[test]
fn scenarios_are_compared_and_their_rows_opened() {
    let scratch = Scratch::new();
    scratch.file("a.map", "type octile\nheight 3\nwidth 4\nmap\n..@.\n..@.\n..T.\n");
    scratch.file("b b.map", "type octile\nheight 1\nwidth 2\nmap\n..\n");
    let rows = "version 1\n0\tmaps/a.map\t4\t3\t0\t0\t1\t2\t2.41421\n0 b b.map 2 1 0 0 1 0 1\n0\ta.map\t4\t3\t0\t0\t3\t0\t0\n";
    let right = scratch.file("right.scen", rows);
    meiro_with(&["scenarios", &right, "--solver", "jps,bidirectional"], "")
        .says(0, &["jps               3      3       0"]);
    meiro_with(&["scenarios", &scratch.file("old.scen", "0 a.map 0 0 1 0 1\n")], "")
        .says(0, &["astar"]);
    assert_eq!(
        meiro_with(&["solve", &right, "--row", "1", "--format", "json"], "").json()["moves"],
        2
    );

    let wrong =
        scratch.file("wrong.scen", format!("{rows}0 a.map 4 3 0 0 1 0 5\n0 a.map 4 3 2 0 1 0 1\n"));
    meiro_with(&["scenarios", &wrong], "").says(
        1,
        &["row 4 (line 5), 0,0 to 1,0: published 5, astar found 1", "row 5", "2,0 is a wall"],
    );
    meiro_with(&["scenarios", &scratch.file("lost.scen", "version 1\n0 c.map 1 1 0 0 0 0 0")], "")
        .says(2, &["c.map", "--map"]);
    meiro_with(&["scenarios", &scratch.file("size.scen", "version 1\n0 a.map 9 9 0 0 0 0 0")], "")
        .says(2, &["line 2", "9x9"]);
    meiro_with(&["solve", &right], "").says(2, &["--row"]);
}

#[test]
fn help_and_the_man_page_come_from_one_definition() {
    insta::assert_snapshot!(meiro("--help", "").out);
    meiro("man", "").says(0, &[".TH meiro", "\\-\\-solver"]);
}

/// What bash offers for the last word of `line`, in a folder that holds `maze1.txt`.
#[cfg(unix)]
#[test]
fn completions_offer_files_commands_and_solvers_where_each_belongs() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("maze1.txt"), "").unwrap();
    let script = r#"PATH=${0%/*}:$PATH; eval "$(meiro completions bash)"
        COMP_LINE="meiro $*"; COMP_POINT=${#COMP_LINE}; last=${!#}; _meiro meiro "${last##*[:=]}"
        IFS=' '; echo "${COMPREPLY[*]}""#;
    for (line, offered) in [
        ("ma", &["man", "maze1.txt"][..]),
        ("solve m", &["maze1.txt", "mouse"]),
        ("solve --solver b", &["best-first", "bfs", "bidirectional"]),
        ("--solver bfs,a", &["bfs,astar"]),
        ("--solver greedy:r", &["reverse"]),
        ("--solver=as", &["astar"]),
        ("generate --kind w", &["wilson"]),
    ] {
        let mut bash = std::process::Command::new("bash");
        bash.args(["-c", script, crate::support::BINARY])
            .args(line.split(' '))
            .current_dir(&folder);
        let output = String::from_utf8(bash.output().unwrap().stdout).unwrap();
        let mut words: Vec<_> = output.split_whitespace().collect();
        words.sort_unstable();
        assert_eq!(words, offered, "{line}");
    }
}

#[test]
fn dot_labels_shrink_to_fit_their_nodes() {
    let font = |side: usize| {
        let maze = meiro(&format!("generate --size {side}x{side} --seed 1"), "").out;
        meiro("solve --format dot", maze).out.split("fontsize=").nth(1).unwrap()[..2].to_owned()
    };
    assert_eq!([font(99), font(103)], ["10", "8]"]);
}

#[test]
fn a_search_that_promises_no_optimum_gets_a_summary_and_a_row_each() {
    let scratch = Scratch::new();
    scratch.file("a.map", "type octile\nheight 3\nwidth 5\nmap\n.....\n..@..\n..@@.\n");
    let file = scratch
        .file("a.scen", "version 1\n0 a.map 5 3 0 2 4 2 6.82842712\n0 a.map 5 3 0 0 1 0 1\n");
    let ran = meiro_with(&["scenarios", &file, "--solver", "wall-follower,astar"], "");
    ran.says(0, &["longer", "1.086", "1.172"]);
    assert_eq!(ran.out.lines().count(), 3);
    meiro_with(&["scenarios", &file, "--solver", "wall-follower", "--format", "csv"], "").says(
        0,
        &[
            "file,row,solver,verdict,found,cost,published,ratio,visited,time_ms\n",
            "a.scen,1,wall-follower,longer,true,8,6.82842712,1.171573,9,",
        ],
    );
    meiro_with(&["scenarios", &file, "--format", "json"], "")
        .says(0, &[r#"a.scen","row":2,"solver":"astar","verdict":"match""#]);

    let other = scratch.file("b.scen", "version 1\n0 a.map 5 3 0 0 1 0 7\n");
    let both = meiro_with(&["scenarios", &file, &other], "");
    both.says(1, &["b.scen: row 1 (line 2)"]);
    let total = Vec::from_iter(both.out.lines().last().unwrap().split_whitespace().take(5));
    assert_eq!(total, ["all", "astar", "3", "2", "1"]);
}
