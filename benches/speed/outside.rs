//! The fastest peers that we know of, which Cargo cannot fetch.
//!
//! `MEIRO_MKPATH` names mkpath's `jps` example, built for release, and `MEIRO_MAPS` a folder of
//! Moving AI files. `MEIRO_PYTHON` names a Python that has pyastar2d.

use std::path::Path;
use std::process::{Command, Stdio};

use meiro::maze::{Grid, Maze, Moves, Point};
use meiro::search::{Algorithm, solve};

use crate::BINARY;
use crate::mazes::{Shape, file, maze, saved};
use crate::timing::{best, geometric_mean, heading};

const MAPS: [&str; 6] =
    ["16room_000", "AR0011SR", "Berlin_0_1024", "brc000d", "maze512-8-0", "random512-10-0"];

/// Prints the least time of the search alone, in milliseconds.
const PYASTAR: &str = "
import sys, timeit, numpy, pyastar2d
rows = numpy.array([list(row) for row in open(sys.argv[1], 'rb').read().splitlines()])
weights = numpy.where(rows == ord('*'), numpy.inf, 1).astype(numpy.float32)
goal = tuple(side - 2 for side in rows.shape)
print(1e3 * min(timeit.repeat(lambda: pyastar2d.astar_path(weights, (1, 1), goal), number=1, repeat=5)))";

pub fn run() {
    if let (Ok(mkpath), Ok(maps)) = (std::env::var("MEIRO_MKPATH"), std::env::var("MEIRO_MAPS")) {
        beside_mkpath(&mkpath, Path::new(&maps));
    }
    if let Ok(python) = std::env::var("MEIRO_PYTHON") {
        beside_pyastar(&python);
    }
    many_goals();
}

fn beside_mkpath(mkpath: &str, maps: &Path) {
    heading(&["Map", "`scenarios --solver jps`, ms", "times as fast as mkpath"]);
    let ratios = MAPS.map(|name| {
        // mkpath takes the path in each row as it stands.
        let rows = std::fs::read_to_string(maps.join(format!("{name}.map.scen"))).unwrap();
        let scenarios =
            saved(rows.replace(rows.split_whitespace().nth(3).unwrap(), &format!("{name}.map")));
        let time = |program: &str, before: &[&str]| {
            let mut command = Command::new(program);
            command.args(before).arg(&scenarios).current_dir(maps).env("RAYON_NUM_THREADS", "1");
            best(|| {
                assert!(
                    command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success()
                )
            })
        };
        let own = time(BINARY, &["scenarios", "--solver", "jps"]);
        let ratio = time(mkpath, &[]) / own;
        println!("| {name} | {own:.0} | {ratio:.1} |");
        ratio
    });
    println!("| **Geometric mean** | | **{:.1}** |\n", geometric_mean(ratios.into_iter()));
}

fn beside_pyastar(python: &str) {
    heading(&["Maze, 2049x2049", "A*, ms", "times as fast as pyastar2d"]);
    for shape in [Shape::Perfect, Shape::Random] {
        let maze = maze(shape, 2049, 2049);
        let file = file(&maze);
        let output =
            Command::new(python).args(["-c", PYASTAR]).arg(file.as_os_str()).output().unwrap();
        let peer: f64 = String::from_utf8_lossy(&output.stdout).trim().parse().unwrap();
        let own = best(|| solve(Algorithm::AStar.into(), &maze));
        println!("| {shape:?} | {own:.1} | {:.1} |", peer / own);
    }
    println!();
}

/// An open room where every tenth cell is a goal, and the start is walled in.
fn many_goals() {
    heading(&["`jps:reverse`, cells", "ms", "ns a cell"]);
    for side in [316_u32, 1000, 3162] {
        let is_wall = |x, y| u8::from((x, y) != (0, 0) && x < 2 && y < 2);
        let rows =
            Vec::from_iter((0..side).map(|y| Vec::from_iter((0..side).map(|x| 1 - is_wall(x, y)))));
        let mut maze = Maze::new(Grid::of_rows(&rows).unwrap());
        let goals =
            (2 * side..side * side).step_by(10).map(|cell| Point::new(cell % side, cell / side));
        maze.set_start(Point::new(0, 0)).and(maze.set_goals(goals)).unwrap();
        let time = best(|| {
            // Setting the moves afresh drops the jumps, so that each run pays for them.
            [Moves::Four, Moves::Eight].into_iter().for_each(|moves| maze.set_moves(moves));
            solve("jps:reverse".parse().unwrap(), &maze)
        });
        println!("| {} | {time:.1} | {:.0} |", side * side, 1e6 * time / f64::from(side * side));
    }
}
