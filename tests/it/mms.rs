//! Each command of the mms protocol, and each way for a mouse to end, through a real child process.

use std::time::{Duration, Instant};

use crate::support::pty::Terminal;
use crate::support::{BINARY, Ran, Scratch, meiro_with};

/// The mouse starts at the bottom left, and mms's 2,2 is the goal.
const MAZE: &str = "\
+---+---+---+---+
|           |   |
+   +---+   +   +
|   |     G |   |
+   +   +---+   +
|               |
+   +---+---+   +
| S |           |
+---+---+---+---+
";

const FOLLOWER: &str = r#"
ask() { echo "$1"; read -r reply; }
while :; do
    ask wallLeft; [ "$reply" = false ] && ask turnLeft
    while ask wallFront; [ "$reply" = true ]; do ask turnRight; done
    ask moveForward
done"#;

/// A script that gives these commands, parted by commas. Each reply goes to `log`.
fn script(commands: &str, log: &str) -> String {
    let line = |command: &str| match command {
        _ if command.starts_with("echo") => command.to_owned(),
        _ if ["set", "clear", "bad"].iter().any(|verb| command.starts_with(verb)) => {
            format!("echo '{command}'")
        }
        _ => format!("echo '{command}'; read -r reply; printf '%s ' \"$reply\" >> {log}"),
    };
    Vec::from_iter(commands.split(", ").map(line)).join("\n")
}

fn solve(mouse: &str, options: &[&str]) -> Ran {
    meiro_with(&[&["solve", "-", "--mms", mouse], options].concat(), MAZE)
}

/// The replies, and the JSON.
fn talk(commands: &str, options: &[&str]) -> (String, serde_json::Value) {
    let scratch = Scratch::new();
    let log = scratch.file("log", "");
    let json = solve(&script(commands, &log), &[options, &["--format", "json"]].concat()).json();
    (std::fs::read_to_string(log).unwrap().trim_end().to_owned(), json)
}

fn watch(scratch: &Scratch, mouse: &str, options: &[&str]) -> Terminal {
    let (maze, mouse) =
        (scratch.file("maze.txt", MAZE), format!("sh {}", scratch.file("mouse.sh", mouse)));
    Terminal::run(&[&[BINARY, &maze, "--paused", "--mms", &mouse], options].concat(), (120, 40))
}

#[test]
fn each_question_and_move_gets_the_reply_that_mms_gives() {
    #[rustfmt::skip]
    let cases = [
        ("mazeWidth, mazeHeight, wasReset", "4 4 false"),
        ("wallFront, wallRight, wallBack, wallLeft", "false true true true"),
        ("wallFront 6, wallFront 7, wallFront 0, wallFront x", "false true false false"),
        ("moveForward, wallRight, wallRight 6, wallRight 7, wallBack 2, wallBack 3", "ack false false true false true"),
        ("turnRight, wallLeft, turnLeft90, turnLeft, wallRight, turnRight90, wallFront", "ack false ack ack false ack false"),
        ("moveForward , moveForward 2, moveForward", "ack ack crash"),
        ("moveForward 0, moveForward -1, moveForwardHalf x", "crash crash crash"),
        // From the middle of a cell, every diagonal meets a post. So does going along a wall.
        ("wallFrontRight, wallBackLeft, turnRight45, moveForwardHalf", "true true ack crash"),
        ("moveForwardHalf, wallLeft, wallFrontRight, wallFrontLeft, wallBackRight, wallBackLeft", "ack true false true true true"),
        ("moveForwardHalf, turnRight45, moveForwardHalf 2, turnLeft45, wallFront 2", "ack ack ack ack true"),
        ("bad, badly 1, setWall 9 9 n, setColor 0 0 ?, clearAllText, clearAllColor, mazeWidth", "4"),
    ];
    for (commands, replies) in cases {
        assert_eq!(talk(commands, &[]).0, replies, "{commands}");
    }
}

#[test]
fn statistics_count_half_steps_as_the_source_of_mms_does() {
    let stats = |scope| {
        ["distance", "effective-distance", "turns"]
            .map(|measure| format!("getStat {scope}-{measure}"))
            .join(", ")
    };
    let (all, run) = (
        ["total", "current-run", "best-run"].map(stats).join(", ") + ", getStat score",
        "moveForward 3, turnRight, moveForward 2, turnRight, moveForward",
    );
    assert_eq!(talk(&all, &[]).0, "0 0 0 0 0 0 -1 -1 -1 2000");
    let (replies, json) = talk(&format!("{run}, turnLeft, {all}"), &[]);
    assert_eq!(replies, "ack ack ack ack ack ack 12 9 3 12 9 2 12 9 2 12.2");
    assert_eq!(
        json["mouse"].to_string(),
        r#"{"crashes":0,"distance":6,"ended":"exit","false_walls":0,"notes":[],"score":12.2,"turns":3}"#
    );
    assert_eq!(json["path"].to_string(), "[[0,3],[0,2],[0,1],[0,0],[1,0],[2,0],[2,1]]");
}

#[test]
fn a_long_move_goes_as_far_as_the_wall_and_is_charged_in_full() {
    let (replies, json) = talk("moveForward 9, wallFront, getStat total-distance", &[]);
    assert_eq!(replies, "crash true 18");
    assert_eq!(
        [&json["mouse"]["distance"], &json["mouse"]["crashes"], &json["mouse"]["score"]],
        [3, 1, 2000]
    );
    assert_eq!(json["found"], false);
}

#[test]
fn a_better_run_along_a_diagonal_replaces_the_first() {
    let slow = "moveForward, moveForward, moveForward, turnRight, moveForward, moveForward, turnRight, moveForward";
    let (there, back) = (
        "moveForwardHalf, turnRight45, moveForwardHalf 3",
        "turnRight, moveForward, turnLeft, moveForward, turnRight, moveForward, turnLeft, moveForward",
    );
    let (_, json) = talk(&format!("{slow}, {back}, turnLeft, turnLeft, {there}"), &[]);
    assert_eq!(json["path"].to_string(), "[[0,3],[0,2],[1,2],[1,1],[2,1]]");
}

#[test]
fn a_reset_is_pressed_when_asked_for_and_costs_fifteen() {
    let commands = "wasReset, moveForward, wasReset, ackReset, wasReset, wallBack, moveForward, getStat current-run-effective-distance";
    assert_eq!(talk(commands, &["--reset-at", "2"]).0, "false ack true ack false true ack 17");
}

#[test]
fn a_mouse_that_never_stops_is_stopped_whatever_it_prints() {
    let json = solve(FOLLOWER, &["--format", "json", "--max-commands", "300"]).json();
    assert_eq!(
        [&json["found"], &json["mouse"]["ended"]],
        [&serde_json::json!(true), &"limit".into()]
    );
    for flood in ["yes wallFront", "yes setText 0 0 x", "yes nonsense"] {
        let ran = solve(flood, &[]);
        assert!(ran.status == 1 && ran.err.contains("limit of 10000 commands"), "{ran:?}");
    }
}

#[test]
fn a_silent_mouse_is_stopped_and_told_why() {
    let ran =
        solve("echo moveforward; while :; do echo wasReset; echo clearAllText; sleep 1; done", &[]);
    assert!(
        ran.status == 1
            && ran.err.contains("10 seconds of silence")
            && ran.err.contains("\"moveforward\" is not a command"),
        "{ran:?}"
    );
}

#[test]
fn a_mouse_that_cannot_start_is_an_error_in_its_own_words() {
    let mouse = "printf 'no \\033[2Jmodule\\n' >&2; exit 3";
    solve(mouse, &[]).says(2, &["cannot start: it exited with status 3\n  no \\u{1b}[2Jmodule"]);
    meiro_with(&["solve", "exam", "mouse", "--mms", "no-such-mouse"], "").says(2, &["not found"]);
    let mut terminal = watch(&Scratch::new(), "exit 3", &[]);
    assert_eq!(terminal.finish(), 2);
}

#[test]
fn a_batch_puts_failures_first_and_says_what_went_wrong() {
    let scratch = Scratch::new();
    let (maze, mouse) =
        (scratch.file("maze.txt", MAZE), format!("sh {}", scratch.file("mouse.sh", FOLLOWER)));
    let ran =
        meiro_with(&["solve", &maze, "no-route", "--mms", &mouse, "--max-commands", "200"], "");
    ran.says(1, &["mean score", "this maze has no route"]);
    assert!(ran.out.lines().nth(1).unwrap().starts_with("no-route"));
    assert!(ran.out.lines().last().unwrap().contains(" 2       1 "), "{ran:?}");
}

#[test]
fn a_mouse_that_arrives_still_has_its_faults_told() {
    let commands = "setWall 0 0 n, setColor 0 0 red, moveForward 3, turnRight, moveForward 2, turnRight, moveForward, turnLeft, echo boom >&2; exit 7";
    let (_, json) = talk(commands, &[]);
    assert_eq!((&json["found"], &json["mouse"]["false_walls"]), (&true.into(), &1.into()));
    assert_eq!(json["mouse"]["notes"][0], "it exited with status 7, after saying \"boom\"");
    assert_eq!(json["mouse"]["notes"][1], "\"setColor 0 0 red\" is not a command");

    let scratch = Scratch::new();
    let mut terminal = watch(&scratch, "echo turnLeft; read reply; exit 3", &[]);
    terminal.press("\x1b[F");
    terminal.wait_for("exited with status 3");
    terminal.press("T");
    terminal.wait_until("the tour alone", |screen| {
        screen.contents().contains("lesson 1") && !screen.contents().contains("mouse.sh")
    });
}

#[test]
fn drawings_and_standard_error_show_at_their_moment() {
    let scratch = Scratch::new();
    let commands = "echo first >&2, setText 3 0 one, setText 1 0 gone, setColor 3 0 G, setColor 2 0 r, moveForward, \
        echo second >&2, setText 3 0 a b, clearText 1 0, clearColor 2 0, setWall 0 1 e, moveForward, \
        clearWall 0 1 e, clearAllText, clearAllColor, bad, moveForward 2";
    let mut terminal = watch(&scratch, &script(commands, "/dev/null"), &["--solver", "floodfill"]);
    let painted = |screen: &vt100::Screen, [red, green, blue]: [u8; 3]| {
        let is_painted = |row, column| {
            screen.cell(row, column).unwrap().bgcolor() == vt100::Color::Rgb(red, green, blue)
        };
        (0..34).any(|row| (0..60).any(|column| is_painted(row, column)))
    };
    let (green, red) = ([84, 160, 96], [255, 116, 100]);
    terminal.press("\x1b[F");
    terminal.wait_for("1 crash · 1 false wall");
    terminal.wait_for("not a command: bad");
    terminal.press("\x1b[H\x1b[C");
    terminal.wait_until("step 1", |screen| {
        let text = screen.contents();
        ["│ first", "one", "gone"].iter().all(|word| text.contains(word))
            && !text.contains("second")
            && painted(screen, green)
            && painted(screen, red)
    });
    terminal.press("b");
    terminal.wait_until("the false wall", |screen| {
        let text = screen.contents();
        ["│ second", "a b", "It sets a wall"].iter().all(|word| text.contains(word))
            && !text.contains("gone")
            && painted(screen, green)
            && !painted(screen, red)
    });
    terminal.press("\x1b[C");
    terminal.wait_until("a clean maze", |screen| {
        !screen.contents().contains("a b") && !painted(screen, green)
    });
    terminal.press("b");
    terminal.wait_for("It crashes");
}

#[test]
fn a_mouse_that_is_stopped_for_reading_the_terminal_is_ended_too() {
    let scratch = Scratch::new();
    let mut terminal = watch(&scratch, "echo moveForward; read -r password < /dev/tty", &[]);
    terminal.wait_for("step 0 of 2+");
    terminal.press("q");
    assert!(terminal.child.wait().unwrap().success());
}

#[test]
fn a_mouse_that_exits_leaves_no_grandchild() {
    let scratch = Scratch::new();
    let (pipe, began) = (scratch.path("pipe"), Instant::now());
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mouse = format!(
        "exec 3> {pipe}; bash -mc 'sleep 60 & echo wallLeft; wait' < /dev/null & read -r reply"
    );
    std::thread::scope(|scope| {
        scope.spawn(|| meiro_with(&["solve", "mouse", "--format", "table", "--mms", &mouse], ""));
        std::fs::read_to_string(&pipe).unwrap();
    });
    assert!(began.elapsed() < Duration::from_secs(50));
}

#[test]
fn a_slow_mouse_is_shown_as_it_goes_and_nothing_outlives_meiro() {
    for is_killed in [false, true] {
        let scratch = Scratch::new();
        let (pipe, began) = (scratch.path("pipe"), Instant::now());
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        // Job control gives each child of that inner shell a process group of its own.
        let mouse = format!(
            "trap '' TERM HUP INT; exec 3> {pipe}; sleep 60 & bash -mc 'sleep 60 & echo moveForward; sleep 60'; :"
        );
        let mut terminal = watch(&scratch, &mouse, &[]);
        let pipe = std::fs::File::open(pipe).unwrap();
        terminal.wait_for("step 0 of 2+");
        terminal.press("d");
        terminal.wait_for("not known until");
        let meiro =
            terminal.child.process_id().and_then(|id| rustix::process::Pid::from_raw(id as i32));
        match is_killed {
            true => rustix::process::kill_process(meiro.unwrap(), rustix::process::Signal::KILL)
                .unwrap(),
            false => terminal.press("q"),
        }
        // The pipe closes when the last process that holds it has gone.
        std::io::read_to_string(pipe).unwrap();
        assert!(began.elapsed() < Duration::from_secs(50));
    }
}
