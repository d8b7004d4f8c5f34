//! Each format, from bytes in memory to a maze, at one million and at sixteen million cells.

use std::fmt::Write;
use std::io::Cursor;
use std::path::Path;
use std::process::Command;

use image::{GrayImage, ImageFormat, Luma};
use meiro::maze::Point;
use meiro::read::{Options, read};

use crate::mazes::{Shape, maze, saved, text};
use crate::timing::{heading, once};

/// Whether a cell of a thin-walled maze has a wall above it, or to its left. The pattern repeats.
fn has_wall(x: u32, y: u32, side: u32, is_above: bool) -> bool {
    let along = if is_above { y } else { x };
    along == 0
        || along == side
        || (x.wrapping_mul(0x9e37_79b9) ^ y.wrapping_mul(0x85eb_ca6b)) >> 20 & 1
            == u32::from(is_above)
}

fn png(side: u32, is_wall: impl Fn(u32, u32) -> bool) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    GrayImage::from_fn(side, side, |x, y| Luma([if is_wall(x, y) { 0 } else { 255 }]))
        .write_to(&mut bytes, ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

fn file(format: &str, side: u32) -> Vec<u8> {
    let maze = maze(Shape::Random, side, side);
    let mut lines = String::new();
    match format {
        "characters" => text(&maze, ['*', ' ', 'S', 'G'], ""),
        "full-width" => text(&maze, ['■', '　', 'Ｓ', 'Ｇ'], ""),
        "contest" => format!("{side} {side}\n") + &text(&maze, ['#', '.', 'A', 'B'], ""),
        "pacman" => text(&maze, ['%', ' ', 'P', '.'], ""),
        "digits" => text(&maze, ['9', '1', '1', '1'], ""),
        "CSV" => text(&maze, ['1', '0', '2', '3'], ","),
        "moving-ai" => {
            format!("type octile\nheight {side}\nwidth {side}\nmap\n")
                + &text(&maze, ['@', '.', '.', '.'], "")
        }
        "lines" => {
            for y in 0..=side {
                lines.extend(
                    (0..side)
                        .map(|x| if has_wall(x, y, side, true) { "+-" } else { "+ " })
                        .chain(["+\n"]),
                );
                lines.extend(
                    (0..side)
                        .map(|x| if has_wall(x, y, side, false) { "| " } else { "  " })
                        .chain(["|\n"])
                        .filter(|_| y < side),
                );
            }
            lines
        }
        "micromouse-num" => {
            for (x, y) in (0..side).flat_map(|x| (0..side).map(move |y| (x, y))) {
                let [south, north, west, east] =
                    [(x, y, true), (x, y + 1, true), (x, y, false), (x + 1, y, false)]
                        .map(|(x, y, level)| u8::from(has_wall(x, y, side, level)));
                writeln!(lines, "{x} {y} {north} {east} {south} {west}").unwrap();
            }
            lines
        }
        "image" => return png(side, |x, y| maze.grid().floor(Point::new(x, y)).is_err()),
        _ => {
            return png(3 * side + 1, |x, y| {
                (x % 3 == 0 || y % 3 == 0)
                    && (x % 3 == y % 3 || has_wall(x / 3, y / 3, side, y % 3 == 0))
            });
        }
    }
    .into_bytes()
}

/// A process that has just freed memory gets it back far faster than a user's, which never had any.
fn in_new_process(path: &Path) -> f64 {
    let output =
        Command::new(std::env::current_exe().unwrap()).arg("--read").arg(path).output().unwrap();
    String::from_utf8(output.stdout).unwrap().parse().unwrap()
}

pub fn time_file(path: &str) {
    let bytes = std::fs::read(path).unwrap();
    let (time, document) = once(|| read(&bytes, &Options::default()).unwrap());
    assert!([1025, 4097].contains(&document.maze.grid().size().width()));
    print!("{time}");
}

pub fn run() {
    heading(&["Format", "1025x1025, ns a cell", "4097x4097, ns a cell", "4097x4097, ms"]);
    for format in [
        "characters",
        "full-width",
        "contest",
        "pacman",
        "digits",
        "CSV",
        "moving-ai",
        "lines",
        "micromouse-num",
        "image",
        "image-lines",
    ] {
        let [small, large] = [1025, 4097].map(|side| {
            let file = saved(file(format, side));
            let time = (0..5).map(|_| in_new_process(&file)).fold(f64::MAX, f64::min);
            (time * 1e6 / f64::from(side * side), time)
        });
        println!("| {format} | {:.1} | {:.1} | {:.0} |", small.0, large.0, large.1);
    }
}
