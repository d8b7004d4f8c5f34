//! The release binary, through a pseudo-terminal of 200x50.

use std::time::{Duration, Instant};

use meiro::generate::{Kind, Recipe};

use crate::BINARY;
use crate::commands::{long_trace, memory};
use crate::mazes::{Shape, file, maze};
use crate::pty::{Terminal, drag};
use crate::timing::heading;

const CELLS: f64 = 4097.0 * 4097.0;

fn milliseconds(from: Instant, to: Instant) -> f64 {
    to.saturating_duration_since(from).as_secs_f64() * 1e3
}

/// The viewer, with the times to its first frame and to the first that shows `ready`.
fn launch(words: &[&str], ready: &str) -> (Terminal, f64, f64) {
    let began = Instant::now();
    let mut terminal = Terminal::run(&[&[BINARY], words].concat(), (200, 50));
    terminal.wait_for(ready);
    terminal.wait_for("quit");
    let shown = Instant::now();
    terminal.listen(Duration::from_millis(20));
    let first = milliseconds(began, terminal.frames[0]);
    (terminal, first, milliseconds(began, shown))
}

/// The time from each key to the end of its frame, sorted. A key that changes nothing is left out.
fn latencies(terminal: &mut Terminal, keys: impl IntoIterator<Item = String>) -> Vec<f64> {
    let mut times = Vec::new();
    for key in keys {
        let (frames, pressed) = (terminal.frames.len(), Instant::now());
        terminal.press(&key);
        while terminal.frames.len() == frames
            && terminal.receive(pressed + Duration::from_millis(200))
        {}
        times.extend(terminal.frames.get(frames).map(|&frame| milliseconds(pressed, frame)));
        terminal.listen(Duration::from_millis(3));
    }
    times.sort_by(f64::total_cmp);
    times
}

fn spread(times: &[f64]) -> String {
    format!("median {:.2} ms, worst {:.2} ms", times[times.len() / 2], times[times.len() - 1])
}

/// Frames a second, bytes, and the percentage of a core, over three seconds.
fn load(terminal: &mut Terminal) -> (f64, usize, f64) {
    let threads = format!("/proc/{}/task", terminal.child.process_id().unwrap());
    let nanoseconds = || -> f64 {
        let statistics = std::fs::read_dir(&threads)
            .unwrap()
            .flat_map(|thread| std::fs::read_to_string(thread?.path().join("schedstat")));
        statistics.map(|line| line.split(' ').next().unwrap().parse::<f64>().unwrap()).sum()
    };
    terminal.listen(Duration::from_millis(200));
    let before = (terminal.frames.len(), terminal.output.len(), nanoseconds());
    terminal.listen(Duration::from_secs(3));
    (
        (terminal.frames.len() - before.0) as f64 / 3.0,
        terminal.output.len() - before.1,
        (nanoseconds() - before.2) / 3e7,
    )
}

pub fn run() {
    heading(&["Measure", "Result"]);
    let mut launches: Vec<f64> =
        (0..15).map(|_| launch(&["exam", "--paused"], "step 0").1).collect();
    launches.sort_by(f64::total_cmp);
    println!("| Launch to first frame, exam | {} |", spread(&launches));
    let mut exam = launch(&["exam", "--paused"], "step 0").0;
    println!(
        "| Key to frame, exam | {} |",
        spread(&latencies(&mut exam, vec!["\x1b[C".to_owned(); 120]))
    );
    let (_, bytes, busy) = load(&mut exam);
    println!("| Paused | {bytes} bytes, {busy:.3}% of a core |");
    let (frames, _, busy) =
        load(&mut launch(&["trap-4x4", "--solver", "greedy", "--speed", "900"], "step").0);
    println!(
        "| Playing `greedy` in the trap at 900 steps a second | {frames:.0} frames a second, {busy:.1}% of a core |"
    );

    let mut screensaver = Terminal::run(&[BINARY, "screensaver"], (200, 50));
    let loads = [(); 9].map(|()| load(&mut screensaver).2);
    let (mean, most) = (loads.iter().sum::<f64>() / 9.0, loads.into_iter().fold(0.0, f64::max));
    println!(
        "| A round of the screensaver | {mean:.1}% of a core, and {most:.1}% in its busiest three seconds |"
    );
    drop(screensaver);
    let making = launch(
        &["generate", "--watch", "--kind", "wilson", "--seed", "1", "--size", "547x547"],
        "step",
    )
    .1;
    println!("| Launch to the making of a 547x547 maze by `wilson` | {making:.0} ms |");

    let medium = file(&maze(Shape::Open, 513, 513));
    let mut editor = launch(&[medium.to_str().unwrap(), "--paused"], "visited").0;
    latencies(&mut editor, ["e".to_owned()]);
    println!(
        "| An edit solved and drawn, open 513x513 | {} |",
        spread(&latencies(&mut editor, (0..40).map(|row| drag(&[(60 + row, 10 + row / 2)]))))
    );
    let [room, trace] = long_trace();
    let loaded = launch(
        &[room.to_str().unwrap(), "--trace", trace.to_str().unwrap(), "--paused"],
        "of 5000000",
    )
    .2;
    println!("| Launch to a five-million-line trace, loaded | {loaded:.0} ms |\n");

    heading(&[
        "4097x4097: maze, search, moves",
        "First frame, ms",
        "Playable, ms",
        "All recorded, ms",
        "Seek, pan or zoom",
        "Playing",
        "Peak memory, bytes a cell",
    ]);
    for (shape, solver, moves) in [
        (Shape::Perfect, "bfs", "4"),
        (Shape::Open, "bfs", "4"),
        (Shape::Terrain, "bfs", "4"),
        (Shape::Terrain, "dijkstra", "4"),
        (Shape::Open, "bidirectional", "8"),
        (Shape::Open, "straightest", "8"),
        (Shape::Random, "astar", "4"),
        (Shape::Sealed, "astar", "8"),
        (Shape::Sealed, "best-first", "8"),
        (Shape::Random, "jps", "8"),
        (Shape::Terrain, "dfs", "4"),
        (Shape::Sealed, "greedy", "4"),
        (Shape::Perfect, "wall-follower", "4"),
        (Shape::Open, "floodfill", "4"),
    ] {
        let large = file(&maze(shape, 4097, 4097));
        let began = Instant::now();
        let (mut terminal, first, ready) = launch(
            &[large.to_str().unwrap(), "--solver", solver, "--moves", moves, "--paused"],
            "visited",
        );
        terminal.wait_until("the whole run", |screen| !screen.contents().contains("searching..."));
        let recorded = milliseconds(began, Instant::now());
        let keys = "1234".to_owned() + &"z3L7J4".repeat(13) + &"Z".repeat(13) + "0";
        let seeks = spread(&latencies(&mut terminal, keys.chars().map(String::from)));
        terminal.press("2 ");
        let (frames, _, busy) = load(&mut terminal);
        let peak = memory(terminal.child.process_id().unwrap(), "VmHWM:").unwrap() / CELLS;
        println!(
            "| {shape:?}, `{solver}`, {moves} | {first:.0} | {ready:.0} | {recorded:.0} | {seeks} | {frames:.0} frames a second, {busy:.1}% of a core | {peak:.1} |"
        );
    }
}

/// The same terminal is 1600x900 pixels.
pub fn pixels() {
    heading(&[
        "Maze",
        "Protocol",
        "Playing",
        "A frame, kB",
        "Step",
        "Seek",
        "Pan or zoom",
        "Paused, bytes",
    ]);
    let backtracker =
        |size: &str| Recipe::new(Kind::Backtracker, size.parse().unwrap(), 1).generate().unwrap();
    let cases = [
        ("The exam", meiro::read::parse(include_str!("../../mazes/exam.txt")).unwrap(), "bfs"),
        ("Perfect 301x151", maze(Shape::Perfect, 301, 151), "bfs"),
        ("Random 1501x751", maze(Shape::Random, 1501, 751), "astar"),
        ("Perfect 4097x4097", maze(Shape::Perfect, 4097, 4097), "bfs"),
        ("Winding 4097x2049", backtracker("4097x2049"), "bfs"),
        ("Open 4097x2049", maze(Shape::Open, 4097, 2049), "bfs"),
        ("Terrain 4097x4097", maze(Shape::Terrain, 4097, 4097), "dijkstra"),
    ];
    for (name, maze, solver) in cases {
        let file = file(&maze);
        for protocol in ["kitty", "sixel"] {
            let words =
                [file.to_str().unwrap(), "--solver", solver, "--graphics", protocol, "--paused"];
            let terminal = &mut launch(&words, "visited").0;
            terminal
                .wait_until("the whole run", |screen| !screen.contents().contains("searching..."));
            let mut press = |keys: &[&str]| {
                spread(&latencies(terminal, keys.iter().map(|&key| key.to_owned())))
            };
            let seeks = press(&["9", "1", "8", "2", "7", "0", "5", "3", "\x1b[F", "4"]);
            let steps = press(&["\x1b[C"; 40]);
            let moves = press(&"zzLJzzKHzzzLJf".split_inclusive(|_| true).collect::<Vec<_>>());
            let paused = load(terminal).1;
            terminal.press("3 ");
            let (frames, bytes, busy) = load(terminal);
            let size = bytes as f64 / frames / 3e3;
            println!(
                "| {name}, `{solver}` | {protocol} | {frames:.0} frames a second, {busy:.0}% of a core | {size:.0} | {steps} | {seeks} | {moves} | {paused} |"
            );
        }
    }
}
