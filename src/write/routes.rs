//! The cost from the start to every cell that it reaches, in settling order.

use std::io::{self, Write};

use crate::maze::{Cell, End, Grid};
use crate::search::{Action, Algorithm, explore};

pub(crate) fn routes(out: &mut impl Write, grid: &Grid, start: Cell) -> io::Result<()> {
    let from = format!("({}) - (", grid.point(start));
    let mut written = Ok(());
    let mut line = String::new();
    explore(Algorithm::Dijkstra, grid, End::Start, &[start], &mut |event| {
        if event.action != Action::Visit || event.cell == start || written.is_err() {
            return;
        }
        let (point, mut digits) = (grid.point(event.cell), itoa::Buffer::new());
        line.clone_from(&from);
        for (number, after) in [(point.x, ","), (point.y, "), ")] {
            line.extend([digits.format(number), after]);
        }
        match event.distance.whole() {
            Some(whole) => line.push_str(digits.format(whole)),
            None => line.push_str(&event.distance.to_string()),
        }
        line.push('\n');
        written = out.write_all(line.as_bytes());
    });
    written
}
