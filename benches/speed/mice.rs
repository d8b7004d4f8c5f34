//! `floodfill`, and the pace at which a program's commands are answered.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use meiro::generate::{Kind, Recipe};
use meiro::maze::{Grid, Maze, Point, Size};

use crate::BINARY;
use crate::mazes::saved;
use crate::timing::{best, heading};

const COMMANDS: usize = 100_000;

/// A contest's kind of maze, with thin walls and the goal in the centre.
fn contest_maze(kind: Kind, side: u32, loops: u8, seed: u64) -> Maze {
    let size = |side: u32| Size::new(side.into(), side.into()).unwrap();
    let blocks =
        Recipe { loops, ..Recipe::new(kind, size(2 * side + 1), seed) }.generate().unwrap();
    let mut maze = Maze::new(Grid::of_thin_walls(size(side), |at, way| {
        let (dx, dy) = way.delta();
        blocks.grid().floor(Point::new(2 * at.x + 1 + dx as u32, 2 * at.y + 1 + dy as u32)).is_ok()
    }));
    maze.set_start(Point::new(0, side - 1))
        .and(maze.set_goals([Point::new(side / 2, side / 2)]))
        .unwrap();
    maze
}

fn solve(mazes: &[Maze], options: &[&str]) -> f64 {
    let files: Vec<_> = mazes.iter().map(|maze| saved(maze.to_string())).collect();
    best(|| {
        let output = Command::new(BINARY).arg("solve").args(&files).args(options).output().unwrap();
        assert!(output.status.code() < Some(2));
    })
}

/// The mouse that is timed: it turns on the spot, and waits for each reply.
pub fn spin() {
    let mut replies = std::io::stdin().lines();
    for command in ["wallFront", "turnLeft"].iter().cycle().take(COMMANDS) {
        println!("{command}");
        replies.next().unwrap().unwrap();
    }
}

/// Answers the same mouse without looking at what it says.
fn bare_loop(mouse: &str) {
    let mut child = Command::new("sh")
        .args(["-c", mouse])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut output, mut line) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()), Vec::new());
    while output.read_until(b'\n', &mut line).unwrap() > 0 {
        input.write_all(b"ack\n").unwrap();
        line.clear();
    }
    child.wait().unwrap();
}

pub fn run() {
    heading(&["Work", "ms"]);
    let floodfill = |name: &str, mazes: &[Maze]| {
        println!(
            "| `floodfill`, {name} | {:.0} |",
            solve(mazes, &["--solver", "floodfill", "--format", "json"])
        );
    };
    floodfill(
        "500 mazes of 16x16",
        &Vec::from_iter((0..500).map(|seed| contest_maze(Kind::Backtracker, 16, 10, seed))),
    );
    for (kind, loops) in [(Kind::Backtracker, 0), (Kind::Kruskal, 10)] {
        let blocks = Recipe { loops, ..Recipe::new(kind, "257x257".parse().unwrap(), 2) }
            .generate()
            .unwrap();
        floodfill(&format!("257x257 blocks, {} with {loops}% loops", kind.name()), &[blocks]);
        floodfill("the same kind with thin walls", &[contest_maze(kind, 257, loops, 2)]);
    }

    let mouse = format!("'{}' --spin", std::env::current_exe().unwrap().display());
    let own = solve(
        &[contest_maze(Kind::Backtracker, 16, 10, 0)],
        &["--mms", &mouse, "--max-commands", "1000000"],
    );
    let bare = best(|| bare_loop(&mouse));
    println!(
        "| `--mms`, {COMMANDS} commands | {own:.0} |\n| A bare loop on the same pipes | {bare:.0} |"
    );
}
