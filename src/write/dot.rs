//! The maze as a Graphviz graph, with the route in colour. No text from the user goes into it.

use std::io::{self, Write};

use crate::maze::{Cell, Maze, Moves};
use crate::search::Solver;

const HIGHLIGHT: &str = "#e69f00";

pub(crate) fn dot(
    out: &mut impl Write,
    maze: &Maze,
    solver: Option<Solver>,
    route: &[Cell],
) -> io::Result<()> {
    let (grid, solver) =
        (maze.grid(), solver.map_or("mms".to_owned(), |solver| solver.to_string()));
    // Each cell's place on the route, from 1.
    let mut places = vec![0_u32; grid.size().area()];
    route.iter().zip(1..).for_each(|(cell, place)| places[cell.index()] = place);
    let length = if grid.moves() != Moves::Four { 1.2 } else { 0.9 };
    // Five characters fill a node at 10 points.
    let font = (56 / grid.size().last().to_string().len()).min(10);
    writeln!(
        out,
        "graph \"{solver}\" {{\n  layout=neato;\n  inputscale={:.2};\n  node [shape=circle, fixedsize=true, fontsize={font}];",
        1.0 / length
    )?;

    let (mut line, mut digits) = (String::new(), itoa::Buffer::new());
    let mut coordinates = |line: &mut String, cell: Cell, between: &str| {
        let point = grid.point(cell);
        line.extend(["\"", digits.format(point.x), between]);
        line.push_str(digits.format(point.y));
    };
    let mut name = String::new();
    for cell in grid.size().cells().filter(|&cell| grid.tile(cell).is_floor()) {
        name.clear();
        name.push_str("  ");
        coordinates(&mut name, cell, ",");
        name.push('"');
        line.clone_from(&name);
        line.push_str(" [pos=");
        coordinates(&mut line, cell, ",-");
        line.push_str("!\"");
        if maze.is_end(cell) {
            line.push_str(if maze.start() == Some(cell) {
                ", label=\"S\""
            } else {
                ", label=\"G\""
            });
        }
        if grid.tile(cell).is_terrain() {
            line.extend([", xlabel=\"", &grid.tile(cell).weight().to_string(), "\""]);
        }
        let place = places[cell.index()];
        if place > 0 {
            line.extend([", style=filled, fillcolor=\"", HIGHLIGHT, "\""]);
        }
        line.push_str("];\n");
        for (_, next) in grid.neighbours(cell).filter(|&(_, next)| next > cell) {
            line.extend([&name, " -- "]);
            coordinates(&mut line, next, ",");
            line.push('"');
            if place > 0 && places[next.index()] > 0 && place.abs_diff(places[next.index()]) == 1 {
                line.extend([" [penwidth=4, color=\"", HIGHLIGHT, "\"]"]);
            }
            line.push_str(";\n");
        }
        out.write_all(line.as_bytes())?;
    }
    writeln!(out, "}}")
}
