//! Mazes as people write, save and paste them.

use meiro::maze::{Direction, Grid, Maze, Moves, Point, Size};
use meiro::read::{Options, Problem, parse, read};
use meiro::search::{Algorithm, solve};
use proptest::prelude::*;

use crate::support::oracle::{ANY, PLAIN, Sketch, Variety, point, sketches};
use crate::support::{meiro, meiro_with, seeded};

const ROOM: &str = "*******\n*S*   *\n* * * *\n*   *G*\n*******\n";
const LINES: &str = "+--+--+--+\n|S |     |\n+  +  +  +\n|     | G|\n+--+--+--+\n";

fn maze(bytes: impl AsRef<[u8]>) -> Maze {
    read(bytes.as_ref(), &Options::default())
        .unwrap_or_else(|error| panic!("{error} in {:?}", String::from_utf8_lossy(bytes.as_ref())))
        .maze
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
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
        ("top = 'S.#.G'\nlow = '..#..'", &["line 2", "second maze"]),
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

/// A maze of thin walls, with the ends of a micromouse.
pub fn thin_mazes(sides: std::ops::RangeInclusive<u64>) -> impl Strategy<Value = Maze> {
    (sides.clone(), sides, prop::collection::vec(any::<bool>(), 64)).prop_map(
        |(width, height, coins)| {
            let size = Size::new(width, height).unwrap();
            let mut coins = coins.into_iter().cycle();
            let mut maze = Maze::new(Grid::of_thin_walls(size, |_, _| coins.next().unwrap()));
            let middle = |side: u32| [(side - 1) / 2, side / 2];
            maze.set_start(Point::new(0, size.height() - 1)).unwrap();
            maze.set_goals(
                middle(size.width())
                    .into_iter()
                    .flat_map(|x| middle(size.height()).map(|y| Point::new(x, y))),
            )
            .unwrap();
            maze
        },
    )
}

/// Each cell's walls to the north, east, south and west, column by column from the bottom left.
fn wall_lists(maze: &Maze) -> impl Iterator<Item = (u32, u32, [u8; 4])> {
    let (grid, size) = (maze.grid(), maze.grid().size());
    (0..size.width()).flat_map(move |x| {
        (0..size.height()).map(move |y| {
            let exits = grid.exits(size.cell(Point::new(x, size.height() - 1 - y)).unwrap());
            (x, y, Direction::STRAIGHT.map(|side| u8::from(!exits.has(side))))
        })
    })
}

fn line_drawing(maze: &Maze, pitch: usize) -> String {
    let (grid, size) = (maze.grid(), maze.grid().size());
    let row = |y, side, open: String, closed: String| -> String {
        let is_open =
            |x| size.cell(Point::new(x, y)).is_some_and(|cell| grid.exits(cell).has(side));
        (0..size.width()).map(|x| if is_open(x) { &open[..] } else { &closed[..] }).collect()
    };
    let (blank, dashes) = (" ".repeat(pitch - 1), "-".repeat(pitch - 1));
    let posts = |y| row(y, Direction::Up, format!("+{blank}"), format!("+{dashes}")) + "+\n";
    let cells = |y| row(y, Direction::Left, format!(" {blank}"), format!("|{blank}")) + "|\n";
    (0..size.height()).map(|y| posts(y) + &cells(y)).collect::<String>() + &posts(size.height())
}

fn flat(variety: Variety) -> impl Strategy<Value = Sketch> {
    sketches(Variety { diagonals: false, ..variety })
        .prop_filter("the ends share a cell", Sketch::has_separate_ends)
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn character_grids_read_back(sketch in flat(ANY), symbols in prop::sample::select(&[['*', '.', 'S', 'G'], ['#', '.', 'a', 'b'], ['■', '□', 'Ｓ', 'Ｅ']][..])) {
        prop_assert_eq!(maze(sketch.text(symbols, "")), sketch.maze());
    }

    #[test]
    fn contest_inputs_read_back(sketch in flat(PLAIN), floor in prop::sample::select(&['.', ' '][..])) {
        let header = format!("{} {}\n", sketch.rows.len(), sketch.rows[0].len());
        prop_assert_eq!(maze(header + &sketch.text(['#', floor, 'S', 'G'], "")), sketch.maze());
    }

    #[test]
    fn borderless_mazes_of_spaces_read_back_or_are_refused(sketch in flat(PLAIN)) {
        match read(sketch.text(['*', ' ', 'S', 'G'], "").as_bytes(), &Options::default()) {
            Ok(document) => {
                let report = meiro::search::solve("bfs".parse().unwrap(), &document.maze).unwrap();
                prop_assert_eq!(report.route().map(|route| route.moves()), sketch.fewest_moves());
            }
            Err(error) => prop_assert!(error.to_string().contains("spaces around"), "{error}"),
        }
    }

    #[test]
    fn matrices_read_back(sketch in flat(PLAIN), separator in prop::sample::select(&["", ",", ", ", ";", "\t", " "][..])) {
        let text = sketch.text(['1', '0', '2', '3'], separator);
        // Over three rows, a first row of 3 and 2 is a header.
        prop_assume!(text.contains('0') && (sketch.rows.len(), sketch.rows[0].len()) != (4, 2));
        match read(text.as_bytes(), &Options::default()) {
            Ok(document) => prop_assert_eq!(document.maze, sketch.maze()),
            // Its 1s can happen to be corridors, in a frame of 0s or where the 0s give no route.
            Err(error) => prop_assert_eq!(error.problem(), &Problem::WallOrFloor("0".into()), "{}", text),
        }
    }

    #[test]
    fn pacman_layouts_read_back(sketch in flat(Variety { goals: 4, ..PLAIN })) {
        let wall = vec![0; sketch.rows[0].len() + 2];
        let rows = sketch.rows.iter().map(|row| [&[0], &row[..], &[0]].concat());
        let inside = |(x, y)| (x + 1, y + 1);
        let rows = [wall.clone()].into_iter().chain(rows).chain([wall]).collect();
        let walled = Sketch { rows, start: inside(sketch.start), goals: sketch.goals.into_iter().map(inside).collect(), ..sketch };
        prop_assert_eq!(maze(walled.text(['%', ' ', 'P', '.'], "")), walled.maze());
    }

    #[test]
    fn moving_ai_maps_read_back(sketch in flat(PLAIN)) {
        let header = format!("type octile\nheight {}\nwidth {}\nmap\n", sketch.rows.len(), sketch.rows[0].len());
        let mut map = maze(header + &sketch.text(['T', '.', 'G', 'S'], ""));
        map.set_start(point(sketch.start)).unwrap();
        map.set_goals([point(sketch.goals[0])]).unwrap();
        prop_assert_eq!(map, Sketch { moves: Moves::Eight, ..sketch }.maze());
    }

    #[test]
    fn line_drawings_and_wall_lists_read_back(original in thin_mazes(2..=9), pitch in 2..=4_usize) {
        prop_assert_eq!(&maze(line_drawing(&original, pitch)), &original);
        let numbers = wall_lists(&original).map(|(x, y, [n, e, s, w])| format!("{x} {y} {n} {e} {s} {w}\n"));
        if original.grid().size().area() >= 9 {
            prop_assert_eq!(&maze(numbers.collect::<String>()), &original);
        }
    }

    #[test]
    fn binary_micromouse_mazes_read_back(original in thin_mazes(16..=16)) {
        let bytes = wall_lists(&original).map(|(.., [n, e, s, w])| n | e << 1 | s << 2 | w << 3);
        prop_assert_eq!(maze(bytes.collect::<Vec<_>>()), original);
    }
}

fn quotes(text: &str) -> usize {
    text.matches(['"', '\'']).count()
}

/// A way to wrap a maze's lines, as people do when they save, paste or program one.
type Wrapping = fn(String) -> String;

const WRAPPINGS: &[Wrapping] = &[
    |text| each_line(&text, |line| format!(" {line}")),
    |text| each_line(&text, |line| format!("    {line}")),
    |text| each_line(&text, |line| format!("\t{line}")),
    |text| format!("Maze\n{text}"),
    |text| format!("Level 12\n\n{text}\nGood luck\n"),
    |text| format!("```\n{text}```\n"),
    |text| each_line(&text, |line| format!("\"{line}\"")),
    |text| format!("maze = [\n{}]\n", each_line(&text, |line| format!("  '{line}',"))),
    |text| {
        format!(
            "String[] m = {{{}}};\n",
            text.lines().map(|line| format!("\"{line}\"")).collect::<Vec<_>>().join(", ")
        )
    },
    |text| format!("import sys\n\nMAZE = \"\"\"\n{text}\"\"\"\nprint(solve(MAZE, 0))\n"),
];

proptest! {
    #![proptest_config(seeded(8000))]

    #[test]
    fn a_wrapped_maze_gives_the_true_answer_or_a_refusal(
        sketch in flat(Variety { terrain: true, ..PLAIN }),
        floor in prop::sample::select(&[' ', '.'][..]),
        wrappings in prop::collection::vec(prop::sample::select(WRAPPINGS), 0..4),
    ) {
        let text = wrappings.iter().fold(sketch.text(['#', floor, 'S', 'G'], ""), |text, wrap| {
            // Quotes inside quotes would have to be escaped.
            Some(wrap(text.clone())).filter(|wrapped| !text.contains(['"', '\'']) || quotes(wrapped) == quotes(&text)).unwrap_or(text)
        });
        match parse(&text) {
            Ok(maze) => {
                let report = solve(Algorithm::Dijkstra.into(), &maze).unwrap();
                prop_assert_eq!(report.route().map(|route| route.cost().value()), sketch.cheapest(), "{}", text);
            }
            // A maze that draws its floor leaves no doubt, unless a title is as wide as it is.
            Err(error) => prop_assert!(
                !text.contains('.') || wrappings.len() > 1 || matches!(error.problem(), Problem::RowOrCaption(_)),
                "{error} in\n{text}"
            ),
        }
    }
}

proptest! {
    #![proptest_config(seeded(20_000))]

    #[test]
    fn damaged_input_gives_a_sound_maze_or_a_printable_error(
        seed in prop::sample::select(&[ROOM, LINES, "3 4\n2 2\n2 3\n####\n#..#\n####", "x = [[2,0],\n[1,3]]", "type octile\nheight 1\nwidth 2\nmap\n..", "meiro 2\nunder 0,0: 3\n\nS.G", " _ _\n|  _|\n|_ _|", "┌─┬─┐\n│ ╶─┤\n└───┘", ",0,1\n0,S,0\n1,1,G", "m = \"\"\"S.\n.G\"\"\"", "a93\naaa\nc6a", ""][..]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3_usize, "[-+|*#SG0-3 .,\"\n\r\t■　ab\\[]{0,3}|\\PC"), 0..6),
    ) {
        let mut text: Vec<char> = seed.chars().collect();
        for (at, removed, inserted) in edits {
            let at = at.index(text.len() + 1);
            text.splice(at..(at + removed).min(text.len()), inserted.chars());
        }
        match read(String::from_iter(text).as_bytes(), &Options::default()) {
            Ok(document) => prop_assert!(document.maze.start().is_none_or(|start| document.maze.grid().tile(start).is_floor())),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
