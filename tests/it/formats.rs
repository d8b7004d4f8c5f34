//! Mazes as people write, save and paste them.

use meiro::maze::Maze;
use meiro::read::{Options, read};

use crate::support::{meiro, meiro_with};

pub const ROOM: &str = "*******\n*S*   *\n* * * *\n*   *G*\n*******\n";
pub const LINES: &str = "+--+--+--+\n|S |     |\n+  +  +  +\n|     | G|\n+--+--+--+\n";

pub fn maze(bytes: impl AsRef<[u8]>) -> Maze {
    read(bytes.as_ref(), &Options::default())
        .unwrap_or_else(|error| panic!("{error} in {:?}", String::from_utf8_lossy(bytes.as_ref())))
        .maze
}

pub fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

/// The ways in which a file differs from a clean one once it is saved or pasted.
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{feff}{text}"),
        text.trim_end().to_owned(),
        format!("\n\n  \n{text}\n \n\n"),
        format!("Level 3\n\n{text}"),
        format!("迷路その一\n{text}\nSolve it by Friday.\n"),
        format!("```text\n{text}```\n"),
        format!("{text}\x1a"),
        each_line(text, |line| format!("    {line}")),
        each_line(text, |line| format!("\t{line}")),
        each_line(text, |line| format!("{line}   ")),
        text.replacen('\n', " \n", 2),
        each_line(text, |line| format!("\"{line}\"")),
        format!("maze = [\n{}]\n", each_line(text, |line| format!("    '{line}',"))),
        text.replace(' ', "\u{a0}"),
        each_line(text, |line| format!("> {line}")),
    ];
    texts
        .map(String::into_bytes)
        .into_iter()
        .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        .collect()
}

#[test]
fn a_file_as_saved_or_pasted_is_the_same_maze() {
    let gaps = "* ***\n*   *\n*** *\n*    \n*****\n";
    for clean in [
        ROOM,
        LINES,
        gaps,
        "s.#\n..g\n",
        "2 3\ns.#\n..g\n",
        "2,0,1\n1,0,3\n",
        "1 0 1\n1 0 1\n1 0 1\n",
        "139\n111\n",
    ] {
        for saved in as_saved(clean) {
            assert_eq!(maze(&saved), maze(clean), "{:?}", String::from_utf8_lossy(&saved));
        }
    }
}

#[test]
fn empty_lines_in_a_line_drawing_are_accidents() {
    assert_eq!(maze(LINES.replace('\n', "\n\n")), maze(LINES));
    assert_eq!(maze(LINES.replacen('\n', "\r\r\n", 2)), maze(LINES));
}

#[test]
fn each_convention_gives_its_format_and_its_moves() {
    let cases = [
        ("#####\n#A B#\n#####", "characters", 2),
        ("XXXXX\nXs.eX\nXXXXX", "characters", 2),
        ("@@@@@\n@S·T@\n@@@@@", "characters", 2),
        ("■■■■■\n■Ｓ　Ｆ■\n■■■■■", "characters", 2),
        ("█ █\n█ █\n█ █", "characters", 2),
        ("%%%%%%\n%PGo.%\n%%%%%%", "pacman", 3),
        ("3\nS..\n##.\nG..", "contest", 6),
        ("3 4\n2 2\n2 3\n####\n#..#\n####", "contest", 1),
        ("3 3\nS\n** \nG", "contest", 6),
        ("191\n111", "digits", 3),
        ("S01\n10G", "matrix", 3),
        ("2;0;1;\n1;0;3;", "matrix", 3),
        ("2\t0\t1\n1\t0\t3", "matrix", 3),
        ("\"2\",\"0\"\n\"1\",\"3\"", "matrix", 2),
        ("2.0 0.0\n1.0 3.0", "matrix", 2),
        ("grid = [[2, 0, 1],\n        [1, 0, 3]]", "matrix", 3),
        ("2 2\n2 0\n1 3", "matrix", 2),
        ("# # # #\n# S . G\n# # # #", "characters", 2),
        ("+ +-+\n|   |\n+-+ +", "lines", 1),
        (
            "o---o---o---o\n|           |\no   o   o   o\n|   |       |\no   o---o   o\n|           |\no---o---o---o",
            "lines",
            4,
        ),
        ("┌───┬───┐\n│ S │ G │\n├   ┼   ┤\n│       │\n└───┴───┘", "lines", 3),
        ("+-------+\n| S   G |\n+---+---+", "lines", 1),
        ("# # # # #\n# S # G #\n#       #\n# # # # #", "characters", 4),
        ("3 2\nS..\n..G", "contest", 3),
        ("1\n2 3 7\nS..\n..G\n\n3", "contest", 3),
        ("2x3\nS..\n..G", "contest", 3),
        ("0 1\n2 1\n* *\n* *\n* *", "characters", 2),
        ("  0123\n0 #S.#\n1 #.G#", "characters", 2),
        ("wall,start,floor\nwall,wall,goal", "characters", 2),
        ("🧱🐭⬜\u{fe0f}\n🧱🧱🧀", "characters", 2),
        ("11111\n1PCE1\n11111", "so-long", 2),
        ("[['S', 0, 1],\n [1, 0, 'G']]", "matrix", 3),
        ("    +--+--+\nS         |\n    +--+  +\n        G", "lines", 1),
        ("+--+--+\n|S    |\n|     |\n+--+  +\n|G    |\n|     |\n+--+--+", "lines", 3),
        ("+-+-+\n|S..|\n+-+.+\n|G..|\n+-+-+", "lines", 3),
        ("╔═══╦═══╗\n║ S ║ G ║\n║   ╩   ║\n║       ║\n╚═══════╝", "lines", 3),
        ("╷ ┌───┐\n│ ╵ ╷ │\n└───┘ ╵", "boxes", 5),
        (".  .__.__.\n|  |     |\n|_____|  |", "underscores", 5),
        ("a93\naaa\nc6a", "wall-bits", 8),
        ("   _\n| | |\n|_  |\n| | |\n|_  |", "underscores", 4),
        (" _ _ _\n _ _  |\n|  _ _|\n|_ _ _", "underscores", 8),
        ("   _\n|   |\n\n|_  |", "underscores", 2),
        ("╷ ╶───┐\n├───╴ │\n└───╴ ╵", "boxes", 3),
        ("| S | # | G |\n|   |   |   |", "characters", 4),
        ("|   |   |   |\n|---|:-:|---|\n| S | # | G |\n| . | . | . |", "characters", 4),
        (r#"["\u2588S\u2588G", "\u2588   ", "\u2588\u2588\u2588\u2588"]"#, "characters", 4),
        (r#"[["\ud83d\udc2d", "\u2b1c", "\ud83e\uddc0"]]"#, "characters", 2),
        ("My maze\n-----\nS.#.G\n.....", "characters", 6),
        (",0,1,2\n0,S,#,G\n1,,#,\n2,,,", "characters", 6),
        ("0,1,2\n0,0,0\n1,0,3", "matrix", 2),
        ("1 1\n1 3\n4 5\n%%%%%\n%P%.%\n%---%\n%%%%%", "pacman", 4),
        ("1 #####\n2 #S.G#\n3 #####", "characters", 2),
        ("[['■' 'S' '□']\n ['■' '■' 'G']]", "characters", 2),
        ("S  \n** \nG  ", "characters", 6),
        ("S*G\n * \n   ", "characters", 6),
        ("1. #####\n2. #S.G#\n3. #####", "characters", 2),
        ("1,S,.,.\n2,#,#,.\n3,G,.,.", "characters", 6),
        ("/*\n * S#G\n * ...\n */", "characters", 4),
        ("11011\n\t10001\n\t10111\n\t10111", "matrix", 4),
        (",0,1,2,\n0,2,0,1,\n\n1,1,0,3,", "matrix", 3),
        ("2.0E+00,0.0E+00\n1E+00,3E+00", "matrix", 2),
    ];
    for (text, format, moves) in cases {
        let result = meiro("solve --format json", text).json();
        assert_eq!(
            (&result["format"], &result["moves"]),
            (&format.into(), &moves.into()),
            "{text}"
        );
    }
}

#[test]
fn what_is_ambiguous_is_refused_with_its_cause() {
    let cases: &[(&str, &[&str])] = &[
        ("7 7 1\nS#G\n.#.\n...", &["line 1", "header says 7 7 1"]),
        ("2 0 1 0\n0 0 1 0\n1 0 0 3\n0 0 1", &["line 4", "same length"]),
        ("S.#\n...\n#.G\n\nS..\n.#.\n..G", &["line 5", "second maze"]),
        (
            "a = [[2,0,1],[0,0,1],[1,0,3]]\nb = [[2,0,0],[0,1,0],[1,0,3]]",
            &["line 2", "second maze"],
        ),
        ("00000\n02110\n00010\n03110\n00000", &["'0' could be a wall"]),
        ("11111\n12221\n12121\n12321\n11111", &["'1' could be a wall"]),
        ("WWWWWW\nWSGGGW\nWGWWGW\nWGGGGW\nWWWWWW", &["unknown symbol 'W'"]),
        (" _ _ _\n|S|  G|\n|_ _|_|", &["hides whether"]),
        ("0000000\n0S111G0\n0000000", &["'0' could be a wall"]),
        ("00000\n\n0S1G0\n\n01110\n\n00000", &["'0' could be a wall"]),
        ("OOOOO\nOSOGO\nOXXXO\nOOOOO", &["'O' could be a wall"]),
        ("0 = wall, 1 = path\n\nS 1 1\n0 0 1\nG 1 1", &["gives '0' as the wall"]),
        ("#######\n#S.g.G#\n#######", &["unknown symbol 'g'"]),
        ("+-----+\n|S    |\n|     |\n|    G|\n+-----+", &["unknown symbol '+'"]),
        ("meiro 3\n\nS.G", &["newer meiro"]),
        ("meiro 2\nunder 9,9: 3\n\nS.G", &["line 2", "floor cell"]),
        ("■■■■■\n■Ｓ  Ｇ■\n■■■■■", &["line 2", "longer than the walls"]),
        ("#####\n#S*G#\n#####", &["line 2, column 3", "--wall"]),
        ("00000\n0S G0\n00000", &["'0'", "--wall"]),
        ("11111\n1S G1\n11111", &["'1'", "--wall"]),
        ("0,oops,0,0,0\n2,1,0,1,3\n0,0,0,0,0", &["line 1, column 3", "'oops'"]),
        ("top = 'S.#.G'\nlow = '..#..'", &["line 2", "print the grid"]),
        ("S110111\n1010101\n1011101\n1000001\n111011G", &["'0' could be a wall"]),
        ("Level 1,,\n,,\nS,x,G\n,x,\n,x,", &["line 2", "caption"]),
        ("2,0,2\n1,0,3", &["'2'", "--wall"]),
        ("S,10\n1,G", &["line 1", "column 3", "'10'"]),
        ("*****\n*   *\n*****", &["no gaps", "--start"]),
        ("3 3\nS..\n..G", &["line 1", "header"]),
        ("2 51111111\nS #\n G", &["line 1", "header"]),
        ("2 3\n0 1 0\n0 0 0\n1 2 4", &["line 1", "header"]),
        ("S..\n.#\n..G", &["line 2", "same length"]),
        ("*****\n*S*G*\n\n*****", &["line 3", "empty line"]),
        ("   #S  \n ####  \n#####  \n ####  \n   #G  ", &["spaces around"]),
        ("*****\n*S\tG*\n*****", &["line 2, column 3", "\\t"]),
        ("+--+--+\n|S  | G|\n+--+--+", &["line 2", "out of line"]),
        ("+--+--+\n|S  G |", &["bottom wall"]),
        ("type octile-corner\nheight 1\nwidth 1\nmap\n.", &["octile-corner"]),
        ("type octile\nheight 2\nwidth 2\nmap\n..", &["height 2"]),
        (
            "0 0 0 1 1 1\n0 1 0 1 0 1\n0 2 1 0 0 1\n1 0 0 0 1 0\n1 1 0 1 0 1\n1 2 1 1 0 0\n2 0 1 1 1 0\n2 1 1 1 1 1\n2 2 1 1 1 1",
            &["disagree"],
        ),
    ];
    for &(text, phrases) in cases {
        meiro("solve", text).says(2, phrases);
    }
}

#[test]
fn options_settle_what_is_ambiguous() {
    let moves = |words: &[&str], text: &[u8]| {
        meiro_with(&[&["solve", "--format", "json"], words].concat(), text).json()["moves"].clone()
    };
    assert_eq!(moves(&["--wall", "#"], b"#####\n#S*G#\n#####"), 2);
    assert_eq!(moves(&["--wall", "0", "--start", "0,0", "--goal", "2,0"], b"101\n111"), 4);
    assert_eq!(moves(&["--start", "m", "--goal", "c"], b"m01\n10c"), 3);
    assert_eq!(moves(&["--wall", "W"], b"Sooo\nWWWo\nGooo"), 8);
    let japanese = encoding_rs::SHIFT_JIS.encode("■■■■■\n■Ｓ□Ｇ■\n■■■■■").0;
    assert_eq!(moves(&["--encoding", "shift_jis"], &japanese), 2);
    meiro("solve", japanese).says(2, &["--encoding"]);
}

#[test]
fn an_answer_is_drawn_in_the_files_own_symbols() {
    assert_eq!(meiro("solve", "1 3\nA.B").out, "A$B\n");
    assert_eq!(meiro("solve", "2,0,3\n1,1,1").out, "2,$,3\n1,1,1\n");
    assert_eq!(meiro("solve", "Ｓ　Ｇ").out, "Ｓ＄Ｇ\n");
    assert_eq!(
        meiro("solve", LINES).out,
        "+--+--+--+\n|S |$  $ |\n+  +  +  +\n|$  $ | G|\n+--+--+--+\n"
    );
}

#[test]
fn unseen_walls_are_closed_and_reported() {
    let ran = meiro("solve --format json", "+---+---+\n| S . G |\n+---+---+");
    assert!(ran.status == 1 && ran.json()["notes"][0].as_str().unwrap().contains("not yet seen"));
}

#[test]
fn input_past_the_limits_is_refused() {
    let long_then_short = "*".repeat(100_000) + &"\n*".repeat(100_000);
    let claims =
        ["99999 99999\nS.G", "type octile\nheight 99999\nwidth 99999\nmap\n.", &long_then_short];
    for text in claims {
        meiro("solve", text).says(2, &["limit", "16384x16384"]);
    }
    let scratch = crate::support::Scratch::new();
    std::fs::File::create(scratch.path("huge")).unwrap().set_len((1 << 30) + 1).unwrap();
    meiro_with(&["solve", &scratch.path("huge")], "").says(2, &["1 GiB"]);
}

#[test]
fn the_manuals_examples_are_what_it_says() {
    let manual =
        [include_str!("../../docs/formats.md"), include_str!("../../docs/saving.md")].concat();
    let examples: Vec<_> = manual
        .split("```text ")
        .skip(1)
        .filter_map(|block| block.split("```").next()?.split_once('\n'))
        .collect();
    assert!(examples.len() >= 8);
    for (format, text) in examples {
        assert_eq!(read(text.as_bytes(), &Options::default()).unwrap().format, format, "{text}");
    }
}
