//! The viewer in a pseudo-terminal.

use std::process::Command;
use std::time::Duration;

use crate::support::pty::{Terminal, drag};
use crate::support::{BINARY, Scratch, meiro, meiro_with};

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

fn viewer(words: &[&str]) -> Terminal {
    let mut terminal = Terminal::run(&[&[BINARY], words].concat(), (80, 24));
    terminal.wait_for("quit");
    terminal
}

/// Runs a script in which `$0` is meiro.
fn shell(script: &str) -> Terminal {
    Terminal::run(&["sh", "-c", script, BINARY], (80, 24))
}

fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    (0..1000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        holds()
    })
}

fn is_restored(screen: &vt100::Screen) -> bool {
    !screen.alternate_screen()
        && !screen.hide_cursor()
        && !screen.bracketed_paste()
        && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
}

#[track_caller]
fn assert_ends_restored(terminal: &mut Terminal, status: u32) {
    assert_eq!(terminal.finish(), status);
    assert!(is_restored(terminal.screen()));
    assert!(format!("{:?}", terminal.master.get_termios().unwrap().local_flags).contains("ICANON"));
}

/// Where the screen has `letter` in bold on a colour, as it has the ends.
fn find_end(terminal: &mut Terminal, letter: &str) -> (u16, u16) {
    let screen = terminal.screen();
    let is_it = |&(x, y): &(u16, u16)| {
        screen.cell(y, x).is_some_and(|cell| {
            cell.contents() == letter && cell.bgcolor() != vt100::Color::Default
        })
    };
    (0..24).flat_map(|y| (0..80).map(move |x| (x, y))).find(is_it).unwrap()
}

#[test]
fn it_plays_at_once_and_to_the_end() {
    let mut terminal = viewer(&["--speed", "400"]);
    terminal.wait_for("60 moves");
    terminal.press("q");
    assert_ends_restored(&mut terminal, 0);
}

#[test]
fn keys_step_seek_and_compare() {
    let mut terminal = viewer(&["exam", "--paused"]);
    for (keys, expected) in [
        (RIGHT.repeat(3), "step 3 "),
        (LEFT.into(), "step 2 "),
        (END.into(), "60 moves"),
        (LEFT.into(), "step 119 "),
        (HOME.into(), "step 0 "),
        (format!("c{END}"), "78 moves (+18)"),
        ("?".into(), "pause or resume"),
    ] {
        terminal.press(&keys);
        terminal.wait_for(expected);
    }
    terminal.press("\x03");
    assert_ends_restored(&mut terminal, 0);
}

#[test]
fn a_paused_viewer_writes_nothing() {
    let mut terminal = viewer(&["--paused"]);
    terminal.listen(Duration::from_millis(100));
    let written = terminal.output.len();
    terminal.listen(Duration::from_millis(700));
    assert_eq!(terminal.output.len(), written);
}

#[test]
fn resizing_keeps_the_run() {
    let mut terminal = viewer(&["--paused"]);
    terminal.press(":42\r");
    terminal.wait_for("step 42 ");
    for (columns, rows) in [(10, 5), (2, 2), (200, 50)] {
        terminal.resize(columns, rows);
        terminal.listen(Duration::from_millis(50));
    }
    terminal.wait_for("10  9   8");
    terminal.wait_for("step 42 ");
}

#[test]
fn keys_work_when_the_maze_is_piped_in() {
    let mut terminal = shell("\"$0\" generate --seed 1 | \"$0\" --paused");
    terminal.wait_for("standard input");
    terminal.press(END);
    terminal.wait_for("the shortest");
}

#[test]
fn a_maze_can_be_typed_at_the_terminal() {
    let mut terminal = Terminal::run(&[BINARY, "-", "--speed", "99"], (80, 24));
    terminal.listen(Duration::from_millis(600));
    terminal.press("S..G\n\x04");
    terminal.wait_for("3 moves");
}

#[test]
fn a_usage_error_quotes_arguments_as_text() {
    let mut terminal = Terminal::run(&[BINARY, "exam", "\x1b]0;title\x07"], (80, 24));
    assert_eq!(terminal.finish(), 2);
    assert!(!terminal.output.contains(&7));
}

#[test]
fn bad_input_is_reported_before_the_terminal_is_touched() {
    let mut terminal = Terminal::run(&[BINARY, "exam", "--start", "0,0"], (80, 24));
    assert_eq!(terminal.finish(), 2);
    assert!(!terminal.output.contains(&0x1b));
}

#[test]
fn slow_input_shows_progress_and_its_error_restores_the_terminal() {
    let mut terminal = shell("(sleep 1; echo '?') | \"$0\"");
    terminal.wait_for("Reading the maze");
    assert_ends_restored(&mut terminal, 2);
    terminal.wait_for("unknown symbol");
}

/// The viewer as a job of a shell, which then runs `after`, and the viewer's process id.
fn job(after: &str) -> (Terminal, String) {
    let scratch = Scratch::new();
    let file = scratch.path("id");
    let mut terminal = shell(&format!(
        "set -m; sh -c 'echo $$ > {file}; exec \"$0\" exam --paused' \"$0\"; {after}"
    ));
    terminal.wait_for("quit");
    (terminal, std::fs::read_to_string(file).unwrap())
}

fn kill(signal: &str, id: &str) {
    Command::new("sh").args(["-c", &format!("kill -{signal} {id}")]).status().unwrap();
}

#[test]
fn a_signal_restores_the_terminal_and_shows_in_the_exit_status() {
    for (signal, status) in [("TERM", 143), ("HUP", 129)] {
        let (mut terminal, id) = job("exit $?");
        kill(signal, &id);
        assert_ends_restored(&mut terminal, status);
    }
}

#[test]
fn a_stopped_viewer_can_be_killed() {
    let (mut terminal, id) = job("echo stopped; read line; bg; wait %1");
    terminal.press("\x1a");
    terminal.wait_for("stopped");
    kill("TERM", &id);
    terminal.press("\n");
    assert_ends_restored(&mut terminal, 143);
}

#[test]
fn keys_work_again_after_sigstop_and_fg() {
    let (mut terminal, id) = job("stty sane; echo stopped; read line; fg");
    kill("STOP", &id);
    terminal.wait_for("stopped");
    terminal.press("\n");
    terminal.wait_until("a new frame", |screen| {
        !screen.contents().contains("stopped") && screen.contents().contains("quit")
    });
    terminal.press("q");
    assert_ends_restored(&mut terminal, 0);
}

#[test]
fn ctrl_z_does_nothing_with_no_shell_to_go_back_to() {
    let mut terminal = viewer(&["--paused"]);
    terminal.press(&format!("\x1a{RIGHT}"));
    terminal.wait_for("step 1 ");
    terminal.press("q");
    assert_ends_restored(&mut terminal, 0);
}

#[test]
fn pasted_text_goes_into_a_field_and_is_no_command() {
    let mut terminal = viewer(&["--paused"]);
    assert!(terminal.screen().bracketed_paste());
    terminal.press("\x1b[200~quit\x1b[201~");
    terminal.wait_for("Pasted text");
    terminal.press(":\x1b[200~12\n\x1b[201~\r");
    terminal.wait_for("step 12 ");
}

#[test]
fn a_terminal_with_no_size_is_taken_for_the_usual_one() {
    shell("stty rows 0 cols 0; \"$0\" exam --paused").wait_for("q quit");
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_fg() {
    let mut terminal = shell("set -m; sleep 2 | \"$0\" exam --paused; echo stopped; read line; fg");
    terminal.wait_for("step 0 ");
    terminal.press(&format!("{RIGHT}\x1a"));
    terminal.wait_for("stopped");
    assert!(is_restored(terminal.screen()));
    terminal.press("\n");
    terminal.wait_for("step 1 ");
    terminal.press("q");
    assert_ends_restored(&mut terminal, 0);
}

#[test]
fn it_exits_when_the_terminal_closes() {
    let pair = portable_pty::native_pty_system().openpty(portable_pty::PtySize::default()).unwrap();
    let mut child = pair
        .slave
        .spawn_command(portable_pty::CommandBuilder::from_argv(vec![
            BINARY.into(),
            "--paused".into(),
        ]))
        .unwrap();
    std::io::Read::read_exact(&mut pair.master.try_clone_reader().unwrap(), &mut [0; 200]).unwrap();
    drop(pair);
    assert!(eventually(|| child.try_wait().unwrap().is_some()));
}

#[test]
fn keys_are_obeyed_while_the_terminal_takes_no_output() {
    let scratch = Scratch::new();
    let pair = portable_pty::native_pty_system()
        .openpty(portable_pty::PtySize { rows: 200, cols: 600, ..Default::default() })
        .unwrap();
    let mut command = portable_pty::CommandBuilder::new(BINARY);
    command.cwd(scratch.path(""));
    let mut child = pair.slave.spawn_command(command).unwrap();
    std::io::Read::read_exact(&mut pair.master.try_clone_reader().unwrap(), &mut [0; 200]).unwrap();
    let mut keys = pair.master.take_writer().unwrap();
    std::io::Write::write_all(&mut keys, b"5\x13\r").unwrap();
    let is_saved = eventually(|| std::fs::exists(scratch.path("maze.txt")).unwrap());
    child.kill().unwrap();
    assert!(is_saved);
}

#[test]
fn colours_follow_the_environment() {
    let cases = [
        ("", "48;2;", "48;5;"),
        ("COLORTERM=", "48;5;2", "48;2;"),
        ("COLORTERM= TERM=xterm", "48;5;7m", "48;5;23"),
        ("STY=1 TERM=screen-256color", "48;5;2", "48;2;"),
        ("NO_COLOR=1", "###", "48;"),
    ];
    for (variables, used, unused) in cases {
        let mut terminal = shell(&format!("{variables} \"$0\" --paused"));
        terminal.wait_for("quit");
        let output = String::from_utf8_lossy(&terminal.output);
        assert!(output.contains(used) && !output.contains(unused), "{variables}");
    }
    let mut terminal = viewer(&["--ascii", "--solver", "greedy,astar"]);
    terminal.press("5vp?");
    terminal.wait_for("Keys");
    assert!(terminal.output.is_ascii());
}

#[test]
fn names_and_notes_are_shown_as_text() {
    let scratch = Scratch::new();
    let (maze, trace) = (
        scratch.file("a\x1b]0;b\x07", "S.G"),
        scratch.file("trace", "0 0\nnote \x1b[5m\u{9b}1m\n"),
    );
    let mut terminal = viewer(&[&maze, "--trace", &trace]);
    terminal.wait_for("\\u{1b}[5m");
    let output = String::from_utf8_lossy(&terminal.output);
    assert!(
        !output.contains("\x1b]0")
            && !output.contains("\x1b[5m")
            && !output.contains(['\x07', '\u{9b}'])
    );
}

#[test]
fn a_trace_plays_while_its_program_is_still_writing() {
    let mut terminal = shell(
        "(echo 1 1 0; echo 1 2 1; echo 1 3 7; exec sleep 60) | \"$0\" exam --trace - --speed 100",
    );
    terminal.wait_for("1 fault");
    terminal.press(&format!("{HOME}b"));
    terminal.wait_for("Fault on line 3");
    terminal.wait_for("Breadth-first search from S");
    terminal.press("q");
    terminal.wait_until("the shell's screen", is_restored);
}

#[test]
fn a_maze_with_no_ends_lets_them_be_placed() {
    let scratch = Scratch::new();
    let mut terminal = viewer(&[&scratch.file("bare", "*****\n*   *\n*****")]);
    terminal.wait_for("Place the start");
    terminal.press(&format!("sllg{END}"));
    terminal.wait_for("2 moves");
}

#[test]
fn edits_by_mouse_are_saved_and_read_back() {
    let scratch = Scratch::new();
    let original = meiro("solve open-room", "").out.replace('$', " ");
    let path = scratch.file("room.txt", &original);
    let mut terminal = viewer(&[&path, "--paused"]);
    let ((x, y), goal) = (find_end(&mut terminal, "S"), find_end(&mut terminal, "G"));
    terminal.press("e");
    // Three columns make a cell: a wall two cells right of S, in one leap of the mouse.
    terminal.press(&drag(&[(x + 6, y - 4), (x + 6, y + 5)]));
    terminal.wait_for("20 moves");
    terminal.press(&drag(&[goal, (goal.0 - 3, goal.1 - 1)]));
    terminal.wait_for("18 moves");
    terminal.press("q");
    terminal.wait_for("Unsaved edits");
    terminal.press("s\r");
    terminal.wait_for("Replace");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), original);
    terminal.press("y");
    assert_ends_restored(&mut terminal, 0);

    assert_eq!(meiro_with(&["solve", &path, "--format", "json"], "").json()["moves"], 18);
    let walls = |text: &str| text.matches('*').count();
    assert_eq!(
        (walls(&std::fs::read_to_string(&path).unwrap()), scratch.count()),
        (walls(&original) + 10, 1)
    );
}

#[test]
fn an_unknown_key_sequence_holds_up_no_resize() {
    let mut terminal = viewer(&["--paused"]);
    terminal.press("\x1b[E");
    terminal.listen(Duration::from_millis(100));
    terminal.resize(100, 40);
    terminal.wait_until("the footer to move", |screen| {
        screen.rows(0, 100).nth(39).unwrap().contains("quit")
    });
}

#[test]
fn a_sequence_that_never_ends_swallows_no_later_key() {
    for opening in ["\x1b]", "\x1bP", "\x1b[?u", "\x1b["] {
        let mut terminal = viewer(&["--paused"]);
        terminal.press(opening);
        terminal.listen(Duration::from_millis(300));
        terminal.press("q");
        assert_ends_restored(&mut terminal, 0);
    }
}

#[test]
fn a_lecture_opens_at_a_step_clicks_on_and_saves_pictures_without_overwriting() {
    let scratch = Scratch::new();
    let kept = scratch.file("exam-step-15.png", "precious");
    let mut terminal = shell(&format!("cd {}; \"$0\" --solver greedy --step 14", scratch.path("")));
    terminal.wait_for("step 14 ");
    terminal.press("\x1b[6~P");
    terminal.wait_for("Saved exam-step-15-2.png.");
    assert_eq!(std::fs::read_to_string(kept).unwrap(), "precious");
    assert!(image::open(scratch.path("exam-step-15-2.png")).is_ok());
    shell("\"$0\" tour").wait_for("lesson 1 of 6");
}

#[test]
fn a_changed_maze_or_trace_is_reloaded_but_never_over_edits() {
    let scratch = Scratch::new();
    let (maze, trace) =
        (scratch.file("maze", "S....\n....G"), scratch.file("trace", "0 0 0\n1 0 7"));
    let mut terminal = viewer(&[&maze, "--trace", &trace, "--step", "2"]);
    terminal.wait_for("!7");
    scratch.file("trace", "0 0 0\nvisit 1 0 1 east\n2 0 2");
    terminal.wait_for("Line 2 visits 1,0 at distance 1");
    scratch.file("maze", "S.....\n.....G");
    terminal.wait_for("6x2");
    terminal.wait_for("step 2 ");
    scratch.file("maze", "S.?!%");
    terminal.wait_for("Not reloaded: ");
    terminal.press("ewjl ");
    terminal.wait_for("(unsaved)");
    scratch.file("maze", "S......G");
    terminal.wait_for("you have unsaved edits");
}

#[test]
fn any_key_leaves_the_screensaver() {
    let mut terminal = Terminal::run(&[BINARY, "screensaver"], (80, 24));
    terminal.wait_for("▀");
    terminal.resize(100, 30);
    terminal.press("x");
    assert_eq!((terminal.finish(), terminal.screen().alternate_screen()), (0, false));
}

#[test]
fn a_watched_maze_is_solved_and_its_seed_is_left_on_the_terminal() {
    let mut terminal = Terminal::run(
        &[BINARY, "generate", "--watch", "--kind", "eller", "--speed", "5000"],
        (80, 24),
    );
    terminal.wait_for("moves, the shortest");
    terminal.press("q");
    terminal.wait_for("meiro generate --kind eller --size 39x17 --seed");
}
