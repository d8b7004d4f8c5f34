//! The mazes that are timed.

use meiro::generate::{Kind, Recipe};
use meiro::maze::{Grid, Maze, Point, Size, Tile};
use rand::{RngExt, SeedableRng};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Perfect,
    /// A quarter of the cells are walls.
    Random,
    Open,
    /// One corridor that winds through every other row.
    Corridor,
    Terrain,
    /// Open, with a wall across the middle.
    Sealed,
}

/// A maze with a closed border, from top left to bottom right.
pub fn maze(shape: Shape, width: u32, height: u32) -> Maze {
    let size = Size::new(width.into(), height.into()).unwrap();
    if shape == Shape::Perfect {
        return Recipe::new(Kind::Kruskal, size, 1).generate().unwrap();
    }
    let (start, goal) = (Point::new(1, 1), Point::new(width - 2, height - 2));
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    let tile = |cell| {
        let Point { x, y } = size.point(cell);
        let from_goal = x.abs_diff(goal.x) + y.abs_diff(goal.y);
        match shape {
            _ if x == 0 || y == 0 || x == width - 1 || y == height - 1 => Tile::WALL,
            Shape::Random if x + y > 12 && from_goal > 12 && random.random_ratio(1, 4) => {
                Tile::WALL
            }
            Shape::Corridor if y % 2 == 0 && x != [1, goal.x][(y / 2 % 2) as usize] => Tile::WALL,
            Shape::Terrain if x + y > 2 && from_goal > 0 => {
                Tile::terrain(random.random_range(1..=9)).unwrap()
            }
            Shape::Sealed if y == height / 2 => Tile::WALL,
            _ => Tile::FLOOR,
        }
    };
    let mut maze = Maze::new(Grid::of_blocks(size, size.cells().map(tile).collect()).unwrap());
    maze.set_start(start).unwrap();
    maze.set_goals([goal]).unwrap();
    maze
}

/// The maze as text, with these symbols for wall, floor, start and goal.
pub fn text(maze: &Maze, [wall, floor, start, goal]: [char; 4], separator: &str) -> String {
    let (grid, mut text) = (maze.grid(), String::new());
    for cell in grid.size().cells() {
        text.push(match grid.tile(cell) {
            _ if maze.start() == Some(cell) => start,
            _ if maze.is_goal(cell) => goal,
            Tile::WALL => wall,
            Tile::FLOOR => floor,
            terrain => char::from(b'0' + terrain.weight()),
        });
        text.push_str(if grid.point(cell).x + 1 == grid.size().width() { "\n" } else { separator });
    }
    text
}

/// Saves the maze in the exam's format, until the result is dropped.
pub fn file(maze: &Maze) -> tempfile::TempPath {
    saved(text(maze, ['*', ' ', 'S', 'G'], ""))
}

pub fn saved(contents: impl AsRef<[u8]>) -> tempfile::TempPath {
    let path = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    std::fs::write(&path, contents).unwrap();
    path
}
