//! A small file of each kind that people were found to have, and mazes that earlier releases saved.

use crate::support::{Ran, meiro_with};

fn run(command: &str, file: &str, options: &str) -> Ran {
    let path = format!("../cases/{file}");
    let words: Vec<_> = [command, &path].into_iter().chain(options.split_whitespace()).collect();
    meiro_with(&words, "")
}

#[test]
fn each_kind_of_file_gives_its_cost() {
    for (file, options, cost) in [
        ("arrows-in-gaps.txt", "", 15),
        ("cell-flags.csv", "--start 0,0 --goal 4,3", 15),
        ("clipped-border.png", "", 24),
        ("column-numbers.csv", "--start 0,0 --goal 3,0", 7),
        ("compact-box.txt", "--start 0,0 --goal 4,3", 15),
        ("dark-grid-lines.png", "", 10),
        ("emoji.txt", "", 30),
        ("green-red-marks.png", "", 15),
        ("grey.pgm", "", 10),
        ("header-with-symbols.txt", "--wall * --start 1 --goal 2", 32),
        ("hex-walls.txt", "--start 0,0 --goal 4,3", 15),
        ("lake.map", "--start 1,1 --goal 3,1", 4),
        ("letter-floor.txt", "", 30),
        ("light-grid-lines.png", "", 32),
        ("list-inside-call.txt", "", 30),
        ("no-posts.txt", "", 15),
        ("numbered-ghost.lay", "", 4),
        ("one-line-list.txt", "", 30),
        ("p-and-e.ber", "", 30),
        ("pandas-index.csv", "", 30),
        ("pond.txt", "--wall # --start @ --goal > --cost ~=5", 6),
        ("quoted-cells.txt", "", 4),
        ("resized-thick-walls.jpg", "", 34),
        ("rings-with-margin.png", "--start 100,24 --goal 92,92", 394),
        ("shift-jis.txt", "--encoding cp932", 2),
        ("shrunk-faint-walls.jpg", "", 64),
        ("small.num", "--start 0,0 --goal 1,0", 5),
        ("tile-ids.csv", "--wall 12 --start 0,0 --goal 3,0", 7),
        ("title-above.png", "", 24),
        ("triple-quoted.txt", "", 6),
        ("two-line-header.txt", "", 30),
        ("twos-and-threes.csv", "--start 0,0 --goal 3,0", 4),
        ("underscores.txt", "", 15),
        ("width-first-header.txt", "", 30),
    ] {
        let ran = run("solve", &format!("read/{file}"), &format!("--format json {options}"));
        assert_eq!(ran.json()["cost"], cost, "{file}");
    }
}

#[test]
fn a_file_with_two_readings_is_refused_with_its_cause() {
    for (file, cause) in [
        ("bad-symbol.csv", "line 1, column 9: unknown symbol '?'"),
        ("column-numbers.csv", "no start or goal"),
        ("indented-open.txt", "floor or padding"),
        ("indented-sealed.txt", "floor or padding"),
        ("row-like-a-caption.txt", "line 3, column 3: this line, with 'k' in it"),
    ] {
        run("solve", &format!("read/{file}"), "").says(2, &[cause]);
    }
}

#[test]
fn a_kind_that_is_not_read_is_named_and_no_option_is_offered() {
    for (file, kind) in
        [("rows-in-object.json", "JSON"), ("wall-flags.json", "JSON"), ("tiled.tmj", "Tiled")]
    {
        let ran = run("solve", &format!("read/{file}"), "");
        ran.says(2, &[kind]);
        assert!(!ran.err.contains("--"), "{ran:?}");
    }
}

#[test]
fn a_picture_is_turned_as_its_exif_says() {
    assert_eq!(run("solve", "read/rotated.jpg", "--format json").json()["width"], 9);
}

#[test]
fn water_is_not_entered_from_land() {
    assert_eq!(run("solve", "read/lake.map", "--start 0,0 --goal 1,1").status, 1);
}

#[test]
fn the_picture_keeps_the_symbols_that_are_off_the_route() {
    let monsters = |ends| run("solve", "read/monsters.txt", &format!("--wall # {ends}")).out;
    assert_eq!(monsters("--start @ --goal >"), "######\n#@$$>#\n#.S..#\n######\n");
    assert_eq!(monsters("--start 3,2 --goal 4,2"), "######\n#@.G>#\n#.SSG#\n######\n");
}

#[test]
fn every_command_says_what_was_assumed() {
    let scratch = crate::support::Scratch::new();
    let record = format!("-o {}", scratch.path("dots.png"));
    for (command, options) in [("solve", ""), ("check", "R"), ("record", &*record)] {
        let ran = run(command, "read/eat-every-dot.txt", options);
        assert!(ran.status == 0 && ran.err.contains("nearest"), "{ran:?}");
    }
}

#[test]
fn meiros_own_answer_passes_whatever_the_mazes_encoding() {
    let (maze, encoding) = ("../cases/read/shift-jis.txt", "--encoding=shift_jis");
    let answer = meiro_with(&["solve", maze, encoding], "").out;
    meiro_with(&["check", maze, "-", encoding], answer).says(0, &["Right"]);
}

#[test]
fn mazes_saved_in_format_1_still_open() {
    for (file, moves, cost) in
        [("blocks", 60, 60), ("terrain", 31, 31), ("goals", 24, 26), ("lines", 20, 20)]
    {
        let result = run("solve", &format!("saved-v1/{file}.txt"), "--format json").json();
        assert_eq!((&result["moves"], &result["cost"]), (&moves.into(), &cost.into()), "{file}");
    }
}
