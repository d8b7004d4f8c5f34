//! Nothing that the user has is lost: not edits, not the input, and not what a file was.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::process::Command;

use crate::support::pty::Terminal;
use crate::support::{BINARY, Scratch, meiro, meiro_with};

/// The viewer on the open room, with its state in `scratch`.
fn viewer(scratch: &Scratch) -> Terminal {
    let state = format!("XDG_STATE_HOME={}", scratch.path(""));
    let mut terminal = Terminal::run(&["env", &state, BINARY, "open-room", "--paused"], (160, 30));
    terminal.wait_for("quit");
    terminal
}

fn kept(scratch: &Scratch) -> Vec<String> {
    let files = fs::read_dir(scratch.path("meiro")).into_iter().flatten();
    let paths = files.map(|file| file.unwrap().path().display().to_string());
    paths.filter(|path| path.ends_with(".txt")).collect()
}

#[test]
fn edits_outlive_a_signal_and_the_next_start_says_where_they_are() {
    for signal in ["-TERM", "-HUP", "-USR1"] {
        let scratch = Scratch::new();
        let mut terminal = viewer(&scratch);
        terminal.press("elJJ");
        terminal.wait_for("12 moves");
        let kill = format!("kill {signal} {}", terminal.child.process_id().unwrap());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        terminal.finish();
        let [path] = &kept(&scratch)[..] else { panic!("no one file was kept") };
        terminal.wait_for(path);
        assert_eq!(meiro_with(&["solve", path, "--format", "json"], "").json()["moves"], 12);

        viewer(&scratch).wait_for(path);
        assert!(!viewer(&scratch).screen().contents().contains("unsaved"));
    }
}

#[test]
fn edits_that_the_user_discards_are_not_kept() {
    let scratch = Scratch::new();
    let mut terminal = viewer(&scratch);
    terminal.press("elJJqd");
    assert_eq!((terminal.finish(), kept(&scratch)), (0, Vec::new()));
}

#[test]
fn edits_are_kept_after_ctrl_c_twice_and_while_the_viewer_is_stopped() {
    let scratch = Scratch::new();
    let mut terminal = viewer(&scratch);
    terminal.press("elJJ\x03\x03");
    terminal.finish();
    assert_eq!(kept(&scratch).len(), 1);

    let scratch = Scratch::new();
    let script = "set -m; XDG_STATE_HOME=$1 \"$0\" open-room; echo stopped; read line; fg";
    let mut terminal = Terminal::run(&["sh", "-c", script, BINARY, &scratch.path("")], (160, 30));
    terminal.wait_for("quit");
    terminal.press("elJJ\x1a");
    terminal.wait_for("stopped");
    assert_eq!(kept(&scratch).len(), 1);
    terminal.press("\n");
    terminal.wait_for("quit");
    assert_eq!(kept(&scratch).len(), 0);
}

#[test]
fn saving_offers_the_files_own_name_only_if_nothing_in_it_would_be_lost() {
    let saved = "*****\n*S G*\n*****\n";
    for (name, text, offered) in [
        (
            "solver.py",
            "import sys\nmaze = ['#####', '#S G#', '#####']\nprint(maze)\n",
            "solver.txt",
        ),
        ("sheet.csv", "X,X,X,X,X\nX,S,,G,X\nX,X,X,X,X\n", "sheet.txt"),
        ("level.txt", "#####\n#S G#\n#####\n", "level.edited.txt"),
        ("own.txt", "*****\r\n*S G*\r\n*****", "own.txt"),
    ] {
        let scratch = Scratch::new();
        let path = scratch.file(name, text);
        let mut terminal = Terminal::run(&[BINARY, &path], (160, 30));
        terminal.wait_for("quit");
        terminal.press(if name == offered { "\x13\ry" } else { "\x13\r" });
        terminal.wait_for("Saved");
        assert_eq!(fs::read_to_string(scratch.path(offered)).unwrap(), saved);
        assert!(name == offered || fs::read_to_string(&path).unwrap() == text);
    }
}

#[test]
fn replacing_a_file_says_if_its_ends_would_move() {
    let scratch = Scratch::new();
    let path = scratch.file("maze.txt", "*****\n*S G*\n*****\n");
    let mut terminal = Terminal::run(&[BINARY, &path, "--goal", "2,1"], (160, 30));
    terminal.wait_for("quit");
    terminal.press("\x13\r");
    terminal.wait_for("move its start and goals");
}

#[test]
fn a_recording_never_replaces_its_own_maze() {
    let scratch = Scratch::new();
    let picture = include_bytes!("../cases/read/title-above.png");
    let (path, link) = (scratch.file("maze.png", picture), scratch.path("link.png"));
    fs::hard_link(&path, &link).unwrap();
    for maze in ["-", &path, &link] {
        meiro_with(&["record", maze, "-o", &path], *picture).says(2, &["the maze itself"]);
        assert_eq!(fs::read(&path).unwrap(), picture);
    }
}

#[test]
fn a_file_that_is_replaced_keeps_its_links_owner_and_permissions() {
    let scratch = Scratch::new();
    let record = |path: &str| meiro(&format!("record exam -o {path}"), "");
    let (link, target) = (scratch.path("link.png"), scratch.path("target.png"));
    symlink("target.png", &link).unwrap();
    assert!(record(&link).status == 0 && fs::symlink_metadata(&link).unwrap().is_symlink());

    // Only root may give a file away. Anyone else checks that it stays their own.
    chown(&target, Some(4321), Some(4321)).ok();
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    let identity =
        || fs::metadata(&target).map(|file| (file.uid(), file.gid(), file.mode())).unwrap();
    let before = identity();
    assert_eq!((record(&link).status, identity()), (0, before));

    let other_name = scratch.path("other.png");
    fs::write(&target, "old").unwrap();
    fs::hard_link(&target, &other_name).unwrap();
    record(&target);
    assert!(fs::read(other_name).unwrap().starts_with(b"\x89PNG"));

    fs::create_dir(scratch.path("folder.png")).unwrap();
    record(&scratch.path("folder.png")).says(2, &["it is a folder"]);
}
