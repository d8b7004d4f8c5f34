//! The viewer's pictures, decoded from the bytes that a terminal would get.

use std::collections::HashMap;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use image::{Rgb, RgbImage, imageops};

use crate::support::BINARY;
use crate::support::pty::{Terminal, drag};

const KITTY: [&str; 2] = [
    "\x1b]11;rgb:ffff/ffff/ffff\x1b\\\x1bP>|kitty(0.26.5)\x1b\\\x1b[?62;c",
    "\x1b_Gi=31;OK\x1b\\\x1b[6;18;8t\x1b[?62;c",
];
const DELETE: &str = "\x1b_Ga=d,d=A";

fn viewer(words: &str) -> Terminal {
    let mut terminal = Terminal::run(
        &["sh", "-c", &words.replace("meiro", "exec \"$0\" --paused"), BINARY],
        (80, 24),
    );
    terminal.wait_for("step 0");
    terminal
}

fn settled_output(terminal: &mut Terminal) -> String {
    while terminal.receive(std::time::Instant::now() + Duration::from_millis(400)) {}
    String::from_utf8_lossy(&terminal.output).into_owned()
}

/// What a terminal of 80x24 characters, each 8x18 pixels, shows of the pictures.
fn window(output: &str) -> RgbImage {
    let (mut window, mut cursor, mut chunks) = (RgbImage::new(640, 432), (0, 0), String::new());
    let png = |text: &str| {
        image::load_from_memory(&BASE64_STANDARD.decode(text).unwrap()).unwrap().into_rgb8()
    };
    for sequence in output.split('\x1b') {
        let mut picture = None;
        if sequence.starts_with("[2J") {
            window = RgbImage::new(640, 432);
        } else if let Some((keys, data)) = sequence
            .strip_prefix("_G")
            .and_then(|rest| rest.split_once(';'))
            .filter(|(keys, _)| !keys.contains("a=q"))
        {
            assert!(data.len() <= 4096 && keys.contains("q=2"));
            chunks += data;
            picture = keys.contains("m=0").then(|| png(&std::mem::take(&mut chunks)));
        } else if let Some(file) = sequence.strip_prefix("]1337;File=") {
            picture = Some(png(file.split([':', '\x07']).nth(1).unwrap()));
        } else if let Some(data) = sequence.strip_prefix("P0;1q") {
            picture = Some(sixel(data));
        } else if let Some((row, column)) =
            sequence.strip_prefix('[').and_then(|rest| rest.split_once('H')?.0.split_once(';'))
        {
            cursor = column.parse::<i64>().ok().zip(row.parse::<i64>().ok()).unwrap_or(cursor);
        }
        picture.inspect(|picture| {
            imageops::replace(&mut window, picture, 8 * (cursor.0 - 1), 18 * (cursor.1 - 1))
        });
    }
    window
}

fn sixel(data: &str) -> RgbImage {
    let (mut picture, mut colours) = (RgbImage::default(), HashMap::new());
    let (mut x, mut y, mut colour, mut times, mut rest) = (0, 0, 0, 1, data);
    while let Some(command) = rest.bytes().next() {
        let after =
            rest[1..].trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == ';');
        let numbers: Vec<u32> =
            rest[1..rest.len() - after.len()].split(';').flat_map(str::parse).collect();
        match (command, &numbers[..]) {
            (b'"', &[1, 1, width, height]) => picture = RgbImage::new(width, height),
            (b'#', &[index]) => colour = index,
            (b'#', &[index, 2, red, green, blue]) => {
                _ = colours.insert(
                    index,
                    Rgb([red, green, blue].map(|percent| (percent * 255 / 100) as u8)),
                )
            }
            (b'!', &[count]) => times = count,
            (b'$', []) => x = 0,
            (b'-', []) => (x, y) = (0, y + 6),
            (b'?'..=b'~', []) => {
                for row in (0..6).filter(|row| (command - b'?') >> row & 1 == 1) {
                    (x..x + times).for_each(|x| picture.put_pixel(x, y + row, colours[&colour]));
                }
                (x, times) = (x + times, 1);
            }
            _ => panic!("no sixel command: {}", &rest[..9]),
        }
        rest = after;
    }
    picture
}

#[test]
fn every_protocol_carries_the_same_picture_of_the_maze() {
    let [kitty, iterm2, sixel] = ["kitty", "iterm2", "sixel"].map(|protocol| {
        let mut terminal = viewer(&format!("meiro exam --graphics {protocol} --theme light"));
        terminal.press("3");
        terminal.wait_for("step 36");
        terminal.press("\x1b[F");
        terminal.wait_for("60 moves");
        window(&settled_output(&mut terminal))
    });
    assert!(kitty == iterm2);
    assert!(kitty.iter().zip(sixel.iter()).all(|(one, other)| one.abs_diff(*other) <= 2));

    // The walls' own box is the maze and a pixel of margin, so it gives the size of a cell.
    let walls: Vec<_> =
        kitty.enumerate_pixels().filter(|(.., pixel)| pixel.0 == [40, 44, 56]).collect();
    let (&(left, top, _), &(right, bottom, _)) = (walls.first().unwrap(), walls.last().unwrap());
    let side = (right - left) / 26;
    assert_eq!((bottom - top) / 13, side);
    let answer = crate::support::meiro("solve exam", "").out;
    for (row, y) in answer.lines().zip(0..) {
        for (symbol, x) in row.chars().zip(0..) {
            let colours =
                |inset| kitty[(left + 1 + x * side + inset, top + 1 + y * side + side / 4)].0;
            assert_eq!(colours(side / 2) == [40, 44, 56], symbol == '*', "{x},{y}");
            assert!(
                symbol != '$' || (0..side).any(|inset| colours(inset) == [255, 208, 70]),
                "{x},{y}"
            );
        }
    }
}

#[test]
fn a_terminal_that_never_answers_gets_characters_and_no_question_that_it_could_print() {
    let mut terminal = viewer("meiro exam");
    terminal.press("\x1b[F");
    terminal.wait_for("→50");
    terminal.press("Gq");
    assert_eq!(terminal.finish(), 0);
    assert!(!settled_output(&mut terminal).contains("\x1b_"));
}

#[test]
fn a_late_answer_in_pieces_turns_on_pixels_and_is_not_taken_for_keys() {
    let mut terminal = viewer("echo 'S..G' | meiro");
    terminal.press("\x1b[C");
    terminal.wait_for("step 1");
    for answer in KITTY {
        let (first, rest) = answer.split_at(if answer == KITTY[0] { 2 } else { 1 });
        for piece in [first, rest] {
            terminal.press(piece);
            terminal.listen(Duration::from_millis(100));
        }
    }
    let output = settled_output(&mut terminal);
    assert!(
        window(&output).pixels().any(|pixel| pixel.0 == [238, 240, 245]),
        "the light theme's floor"
    );
    assert!(
        terminal.screen().contents().contains("step 1 ")
            && terminal.screen().contents().contains("paused")
    );
}

#[test]
fn clicks_dialogs_and_the_switch_work_among_pictures_and_pausing_sends_nothing() {
    let mut terminal = viewer("meiro exam --graphics kitty");
    terminal.press(&drag(&[(40, 8)]));
    terminal.wait_for(",4] not reached");
    let whole = window(&settled_output(&mut terminal));
    let sent = terminal.output.len();
    assert_eq!(
        settled_output(&mut terminal).len(),
        String::from_utf8_lossy(&terminal.output[..sent]).len()
    );
    terminal.press("m");
    terminal.wait_for("Mazes");
    assert_eq!(window(&settled_output(&mut terminal))[(320, 200)].0, [0; 3]);
    terminal.press("m");
    assert!(window(&settled_output(&mut terminal)) == whole);
    terminal.press("G");
    assert!(window(&settled_output(&mut terminal)).iter().all(|&channel| channel == 0));
}

#[test]
fn no_picture_is_left_behind() {
    let leave: [fn(&mut Terminal); 3] = [
        |terminal| terminal.press("q"),
        |terminal| terminal.resize(30, 6),
        |terminal| {
            let id = terminal.child.process_id().unwrap().to_string();
            std::process::Command::new("sh").args(["-c", "kill $0", &id]).status().unwrap();
        },
    ];
    for leave in leave {
        let mut terminal = viewer("meiro exam --graphics kitty");
        settled_output(&mut terminal);
        leave(&mut terminal);
        let output = settled_output(&mut terminal);
        assert!(output.rfind(DELETE) > output.rfind("a=T"));
    }
}
