//! A maze as a file that reads back as the same problem.

use std::io::{self, Write};

use crate::maze::{Maze, Moves, Tile, Walls};
use crate::read::{self, Entry, Format, Options};
use crate::words::printable;

/// The format that a saved maze is drawn in.
pub(crate) fn saved_format(maze: &Maze) -> Format {
    if maze.grid().walls() == Walls::Thin { Format::Lines } else { Format::Characters }
}

/// The title and the grid, under a header if they would not read back the same without one.
pub(crate) fn maze(out: &mut impl Write, maze: &Maze, title: &[String]) -> io::Result<()> {
    let title: Vec<_> = title.iter().map(|line| printable(line)).collect();
    let mut plain = Vec::new();
    if !title.is_empty() {
        writeln!(plain, "{}\n", title.join("\n"))?;
    }
    let title_length = plain.len();
    write!(plain, "{maze}")?;
    if read::read(&plain, &Options::default()).is_ok_and(|document| {
        document.maze == *maze && document.title == title && !document.has_lost_an_end()
    }) {
        return out.write_all(&plain);
    }

    let (grid, start) = (maze.grid(), maze.start());
    let moves = Some(grid.moves()).filter(|&moves| moves != Moves::Four).map(Entry::Moves);
    let hidden_goal =
        start.filter(|&start| maze.is_goal(start)).map(|goal| Entry::Goal(grid.point(goal)));
    let ends =
        start.into_iter().chain(maze.goals().iter().copied().filter(|&goal| Some(goal) != start));
    let covered = ends
        .filter(|&end| grid.tile(end) != Tile::FLOOR)
        .map(|end| Entry::Under(grid.point(end), grid.tile(end)));
    let mut entries = [Entry::Signature]
        .into_iter()
        .chain(title.into_iter().map(Entry::Title))
        .chain(moves)
        .chain(hidden_goal)
        .chain(covered);
    entries.try_for_each(|entry| writeln!(out, "{entry}"))?;
    writeln!(out)?;
    out.write_all(&plain[title_length..])
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use rand_pcg::Pcg32;

    use super::*;
    use crate::maze::{Grid, Side, Size};

    fn saved(maze: &Maze, title: &[String]) -> String {
        let mut text = Vec::new();
        super::maze(&mut text, maze, title).unwrap();
        String::from_utf8(text).unwrap()
    }

    /// Anything that reading and editing can make: any tile under an end, and any end missing.
    fn any_maze(random: &mut Pcg32) -> Maze {
        let size = Size::new(random.random_range(1..9), random.random_range(1..9)).unwrap();
        let mut tiles = vec![
            Tile::FLOOR,
            Tile::WALL,
            Tile::WATER,
            Tile::terrain(2).unwrap(),
            Tile::terrain(3).unwrap(),
        ];
        tiles.retain(|_| random.random_bool(0.6));
        let mut maze = Maze::new(match random.random_bool(0.7) {
            true => Grid::of_tiles(
                size,
                size.cells().map(|_| *tiles.choose(random).unwrap_or(&Tile::FLOOR)).collect(),
            ),
            false => Grid::of_sides(size, |_, _| {
                *[Side::Open, Side::Wall, Side::Unseen].choose(random).unwrap()
            }),
        });
        let floor: Vec<_> = size
            .cells()
            .filter(|&cell| maze.grid().tile(cell).is_floor())
            .map(|cell| size.point(cell))
            .collect();
        if let Some(&start) = floor.choose(random).filter(|_| random.random_bool(0.9)) {
            maze.set_start(start).unwrap();
        }
        let goals = *[0, 1, 1, 1, 3, 40].choose(random).unwrap();
        maze.set_goals((0..goals).filter_map(|_| floor.choose(random).copied())).unwrap();
        maze.set_moves(*Moves::ALL.choose(random).unwrap());
        maze
    }

    #[test]
    fn any_maze_reads_back_the_same() {
        let titles: [&[&str]; 4] = [&[], &["Level 3"], &["3 3", "[\"S.G\"]"], &["moves: 8", "```"]];
        for seed in 0..10_000 {
            let random = &mut Pcg32::seed_from_u64(seed);
            let maze = any_maze(random);
            let title: Vec<_> =
                titles.choose(random).unwrap().iter().map(|&line| line.to_owned()).collect();
            let text = saved(&maze, &title);
            let document = read::read(text.as_bytes(), &Options::default());
            let document = document.unwrap_or_else(|error| panic!("{error} in\n{text}"));
            assert!(
                document.maze == maze && document.title == title && !document.has_lost_an_end(),
                "{text}"
            );
        }
    }

    #[test]
    fn there_is_a_header_only_where_the_exams_format_is_not_enough() {
        for (file, expected) in [
            ("#####\n#A3B#\n#####", "*****\n*S3G*\n*****\n"),
            ("Level 3\nS..\n#.G", "Level 3\n\nS..\n*.G\n"),
            ("+-+-+\n|S.G|\n+-+-+", "+---+---+\n| S . G |\n+---+---+\n"),
            ("31\n16", "meiro 2\nunder 0,0: 3\nunder 1,1: 6\n\nS.\n.G\n"),
            ("type octile\nheight 1\nwidth 2\nmap\n.W", "meiro 2\nmoves: 8\n\n.~\n"),
        ] {
            let document = read::read(file.as_bytes(), &Options::default()).unwrap();
            assert_eq!(saved(&document.maze, &document.title), expected);
        }
    }
}
