//! A scene in characters: the numbers in its cells, and a glyph for each state where colour will not do.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use super::fills::has_wall;
use super::look::{Look, Role};
use super::scene::Scene;
use super::{Stage, View};
use crate::maze::{Direction, Point};

pub(super) fn paint(buffer: &mut Buffer, stage: &Stage, view: &View, scene: &Scene) {
    let (grid, theme, zoom) = (stage.maze.grid(), stage.theme, view.zoom);
    let (columns, rows) = view.slots();
    for (row, y) in view.area.rows().zip(rows.iter().step_by(2)) {
        for (at, x) in row.positions().zip(columns.iter().step_by(2)) {
            let point = Point::new(x.unit, y.unit.wrapping_sub(zoom.is_ruled().into()));
            let wall =
                |side, glyph| (if has_wall(grid, point, side) { glyph } else { ' ' }, Style::new());
            let (glyph, style) =
                match (x.offset < zoom.wall.0, y.offset < zoom.wall.1 && !zoom.is_ruled()) {
                    (true, true) => ('+', Style::new()),
                    (true, false) => wall(Direction::Left, '|'),
                    (false, true) => wall(Direction::Up, '-'),
                    (false, false) => scene.get(point).map_or((' ', Style::new()), |look| {
                        (glyph(stage, view, look), theme.style(look))
                    }),
                };
            if let Some(cell) = buffer.cell_mut(at) {
                cell.set_char(glyph).set_style(style);
            }
        }
    }
    paint_labels(buffer, stage, view, scene);
    if zoom.is_ruled() {
        paint_rules(buffer, stage, view);
    }
}

fn glyph(stage: &Stage, view: &View, look: Look) -> char {
    match look.role {
        Role::Floor if look.weight > 1 && view.zoom.label_room() == 0 => {
            char::from(b'0' + look.weight)
        }
        // A number says "visited" well enough, and a letter needs no copies of itself.
        Role::Visited(_) | Role::Parting | Role::Fault | Role::Start | Role::Goal
            if look.label(view.zoom.label_room()).is_some() =>
        {
            ' '
        }
        Role::Floor if look.weight > 1 => '^',
        role => stage.theme.glyph(role),
    }
}

pub(super) fn paint_labels(buffer: &mut Buffer, stage: &Stage, view: &View, scene: &Scene) {
    let room = view.zoom.label_room();
    for (unit, look) in scene.units().filter(|(_, look)| room > 0 || look.role >= Role::Parting) {
        let (columns, row) = view.label_place(unit);
        let width = columns.end - columns.start;
        // In glyphs, a cell that is more than visited keeps a column for saying so.
        let keeps_glyph = stage.theme.uses_glyphs() && !matches!(look.role, Role::Visited(_));
        let Some(label) =
            look.label(if keeps_glyph { room.min(width.max(1) as usize - 1) } else { room })
        else {
            continue;
        };
        // Numbers line up on their last digit until there is room to centre them.
        let spare = (width - label.len() as i64).max(0);
        let is_flush = width == 3 && look.role < Role::Parting && view.zoom.wall == (0, 0);
        let first = columns.start
            + if is_flush {
                spare
            } else {
                (spare + i64::from(label.len() > 1 || keeps_glyph)) / 2
            };
        let style = stage.theme.style(look);
        let style = if look.role >= Role::Parting { style.bold() } else { style };
        for (column, symbol) in (first..).zip(label.chars()) {
            if let Some(cell) = view.on_screen(column, row).and_then(|at| buffer.cell_mut(at)) {
                cell.set_char(symbol).set_style(style);
            }
        }
    }
}

/// Thin walls with one row of text to a cell: a bar for an upright one, an underline for a level one.
pub(super) fn paint_rules(buffer: &mut Buffer, stage: &Stage, view: &View) {
    let grid = stage.maze.grid();
    let (columns, rows) = view.slots();
    for (row, y) in view.area.rows().zip(rows.iter().step_by(2)) {
        for (at, x) in row.positions().zip(columns.iter().step_by(2)) {
            let (Some(cell), below) = (buffer.cell_mut(at), Point::new(x.unit, y.unit)) else {
                continue;
            };
            let is_edge = x.offset < view.zoom.wall.0;
            let rule = match is_edge {
                true if has_wall(grid, below.offset((0, -1)), Direction::Left) => "│",
                true if has_wall(grid, below, Direction::Up)
                    && has_wall(grid, below.offset((-1, 0)), Direction::Up) =>
                {
                    "_"
                }
                false if has_wall(grid, below, Direction::Up) => "_",
                _ => continue,
            };
            if is_edge || cell.symbol() == " " {
                cell.set_symbol(rule);
                if cell.fg == Color::Reset && cell.bg != Color::Reset {
                    cell.set_fg(stage.theme.rule_on(cell.bg));
                }
            }
            cell.modifier.set(Modifier::UNDERLINED, rule == "_" && cell.symbol() != "_");
        }
    }
}

/// Brackets around the cell, placed so that they hide no number.
pub(super) fn paint_cursor(buffer: &mut Buffer, stage: &Stage, view: &View, point: Point) {
    let span = view.zoom.span;
    let (columns, row) = view.label_place(Point::new(point.x / span, point.y / span));
    let is_free = |column| {
        let symbol = view.on_screen(column, row).map(|at| buffer[at].symbol());
        columns.end - columns.start >= 3
            && symbol.is_some_and(|symbol| !symbol.starts_with(char::is_alphanumeric))
    };
    let left = columns.start - i64::from(!is_free(columns.start));
    let right = (columns.end - i64::from(is_free(columns.end - 1))).max(columns.start + 1);
    let style = stage.theme.swatch(Role::Fresh).bold();
    for (column, bracket) in [(left, '['), (right, ']')] {
        if let Some(at) = view.on_screen(column, row) {
            buffer[at].set_char(bracket).set_style(style);
        }
    }
}
