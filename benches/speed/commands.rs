//! Whole processes, from launch to exit.

use std::fmt::Write as _;
use std::io::Read;
use std::process::{Command, Stdio};

use meiro::search::{Action, Algorithm, Search};

use crate::BINARY;
use crate::mazes::{Shape, file, maze, saved};
use crate::timing::{best, geometric_mean, heading};

fn time(program: &str, words: &[&str]) -> f64 {
    best(|| {
        let status = Command::new(program)
            .args(words)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .unwrap();
        assert!(matches!(status.code(), Some(0 | 1)), "{words:?}");
    })
}

/// A line of a process's status on Linux, in bytes.
pub fn memory(process: u32, line: &str) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.split(line).nth(1)?.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0)
}

/// The peak memory of `solve`, read while it waits for its picture to be taken.
fn peak_memory(path: &str) -> Option<f64> {
    let mut child =
        Command::new(BINARY).args(["solve", path]).stdout(Stdio::piped()).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let peak = memory(child.id(), "VmHWM:");
    child.wait_with_output().unwrap();
    peak
}

pub fn beside_peer() {
    heading(&[
        "Maze, 2049x2049",
        "BFS, ms",
        "times as fast as a program on `pathfinding`",
        "Dijkstra, ms",
        "times",
        "BFS peak memory, bytes a cell",
    ]);
    let peer = std::env::current_exe().unwrap();
    let rows = [Shape::Perfect, Shape::Random, Shape::Open].map(|shape| {
        let file = file(&maze(shape, 2049, 2049));
        let path = file.to_str().unwrap();
        let [bfs, dijkstra] = ["bfs", "dijkstra"].map(|solver| {
            let own = time(BINARY, &["solve", path, "--format", "json", "--solver", solver]);
            (own, time(peer.to_str().unwrap(), &["--peer", solver, path]) / own)
        });
        let peak = peak_memory(path).map_or(f64::NAN, |bytes| bytes / 2049_f64.powi(2));
        println!(
            "| {shape:?} | {:.1} | {:.1} | {:.1} | {:.1} | {peak:.1} |",
            bfs.0, bfs.1, dijkstra.0, dijkstra.1
        );
        [bfs.1, dijkstra.1]
    });
    let [bfs, dijkstra] = [0, 1].map(|column| geometric_mean(rows.iter().map(|row| row[column])));
    println!("| **Geometric mean** | | **{bfs:.1}** | | **{dijkstra:.1}** | |");
}

/// A maze, and the first five million lines of a correct search of it. It stops short, so a cause is sought too.
pub fn long_trace() -> [tempfile::TempPath; 2] {
    let maze = maze(Shape::Open, 1601, 1601);
    let (mut trace, mut lines) = (String::new(), 0);
    Search::new(Algorithm::Dijkstra.into(), &maze).unwrap().finish_observed(&mut |event| {
        lines += 1;
        if lines <= 5_000_000 {
            let (verb, point) = (
                if event.action == Action::Visit { "visit" } else { "queue" },
                maze.grid().point(event.cell),
            );
            writeln!(trace, "{verb} {} {} {}", point.x, point.y, event.distance).unwrap();
        }
    });
    [file(&maze), saved(trace)]
}

pub fn each() {
    heading(&["Command", "ms"]);
    let row = |name: &str, words: &[&str]| println!("| {name} | {:.1} |", time(BINARY, words));
    row("`solve exam`", &["solve", "exam"]);
    row(
        "`solve` the 6x6 trap with `greedy`",
        &["solve", "tests/golden/trap-6x6.txt", "--solver", "greedy"],
    );
    let large = file(&maze(Shape::Perfect, 2049, 2049));
    let large = large.to_str().unwrap();
    for format in ["picture", "distances", "routes", "dot"] {
        row(
            &format!("`solve --format {format}`, perfect 2049x2049"),
            &["solve", large, "--format", format],
        );
    }
    let answer = saved(Command::new(BINARY).args(["solve", large]).output().unwrap().stdout);
    row("`check` that picture", &["check", large, answer.to_str().unwrap()]);
    let [room, trace] = long_trace();
    row(
        "`check --trace`, five million lines",
        &["check", room.to_str().unwrap(), "--trace", trace.to_str().unwrap()],
    );
    for kind in
        ["backtracker", "prim", "kruskal", "wilson", "division", "eller", "hunt-and-kill", "caves"]
    {
        row(
            &format!("`generate --kind {kind}`, 2049x2049"),
            &["generate", "--kind", kind, "--size", "2049x2049", "--seed", "1"],
        );
    }
    let film = tempfile::Builder::new().suffix(".gif").tempfile().unwrap().into_temp_path();
    for solver in ["straightest", "astar:weight=2", "astar:h=euclidean"] {
        row(
            &format!("`solve --solver {solver}`, the same size"),
            &["solve", large, "--solver", solver],
        );
    }
    row("`solve --moves king`, the same size", &["solve", large, "--moves", "king"]);
    for cells in ["39x17", "547x547"] {
        let words = [
            "record",
            "--kind",
            "wilson",
            "--seed",
            "1",
            "--cells",
            cells,
            "-o",
            film.to_str().unwrap(),
        ];
        row(&format!("`record --kind wilson`, {cells}"), &words);
    }
    for (name, maze, solvers) in [
        ("the exam, greedy against BFS", "exam", "greedy,bfs"),
        ("perfect 2049x2049", large, "bfs"),
    ] {
        let time =
            time(BINARY, &["record", maze, "--solver", solvers, "-o", film.to_str().unwrap()]);
        println!("| `record` {name} ({} kB) | {time:.1} |", film.metadata().unwrap().len() / 1000);
    }
}
