//! The labels that a search wrote, in right-aligned columns.

use std::io::{self, Write};

use crate::maze::{Cell, Maze};
use crate::search::Distances;

/// The original program's columns are two wide, even where every label has one digit.
const LEAST_WIDTH: usize = 2;

pub(crate) fn distances(
    out: &mut impl Write,
    maze: &Maze,
    distances: &Distances,
) -> io::Result<()> {
    let (grid, size) = (maze.grid(), maze.grid().size());
    let label = |cell: Cell, text: &mut Vec<u8>| match distances.get(cell) {
        _ if maze.start() == Some(cell) => text.push(b'S'),
        _ if maze.is_goal(cell) => text.push(b'G'),
        None => text.push(if grid.tile(cell).is_floor() { b'.' } else { b'*' }),
        Some(distance) => match distance.whole() {
            Some(whole) => text.extend(itoa::Buffer::new().format(whole).bytes()),
            None => text.extend(distance.to_string().bytes()),
        },
    };
    // The longest label is the greatest whole one or the greatest with decimals.
    let mut greatest = [None; 2];
    for distance in
        size.cells().filter(|&cell| !maze.is_end(cell)).filter_map(|cell| distances.get(cell))
    {
        let greatest = &mut greatest[usize::from(distance.whole().is_some())];
        *greatest = Some(distance).max(*greatest);
    }
    let width = greatest
        .iter()
        .flatten()
        .map(|distance| distance.to_string().len())
        .fold(LEAST_WIDTH, usize::max);

    let (mut line, mut text) = (Vec::new(), Vec::new());
    let mut cells = size.cells();
    for _ in 0..size.height() {
        line.clear();
        line.resize(size.width() as usize * (width + 1), b' ');
        for (column, cell) in line.chunks_exact_mut(width + 1).zip(&mut cells) {
            text.clear();
            label(cell, &mut text);
            column[width - text.len()..width].copy_from_slice(&text);
        }
        line.pop();
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
