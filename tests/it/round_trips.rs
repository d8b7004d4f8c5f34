//! Random mazes, written in each format and read back.

use meiro::maze::{Direction, Grid, Maze, Moves, Point, Size};
use meiro::read::{Options, Problem, parse, read};
use meiro::search::{Algorithm, solve};
use proptest::prelude::*;

use crate::formats::{LINES, ROOM, each_line, maze};
use crate::support::oracle::{ANY, PLAIN, Sketch, Variety, point, sketches};
use crate::support::seeded;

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
        let plain = sketch.text(['#', floor, 'S', 'G'], "");
        // A first row such as "5 3" can also be a true header for the others.
        let first = Vec::from_iter(plain.lines().take(1).flat_map(str::split_whitespace));
        prop_assume!(first.len() != 2 || first.iter().any(|word| word.parse::<u32>().is_err()));
        let text = wrappings.iter().fold(plain, |text, wrap| {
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

#[test]
fn an_indented_empty_line_beside_a_caption_is_no_row() {
    let text = "Level 12\n\n2 3\nS#G\n\nGood luck\n";
    assert!(parse(text).is_err() && parse(&each_line(text, |line| format!("  {line}"))).is_err());
}
