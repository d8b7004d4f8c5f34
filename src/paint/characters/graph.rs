//! Cells as nodes and openings as edges, with the search tree in heavy lines.

use ratatui::buffer::Buffer;
use ratatui::style::Style;

use super::Painter;
use crate::maze::Direction::{self, Down, DownLeft, DownRight, Right};
use crate::maze::{Cell, Exits, Point};
use crate::paint::look::{Look, Role};
use crate::search::Status;

/// By the set of straight directions that meet there.
const LIGHT_JOINTS: [char; 16] =
    ['·', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'];
const HEAVY_JOINTS: [char; 16] =
    ['●', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];

impl Painter<'_> {
    pub(super) fn graph(&self, buffer: &mut Buffer) {
        let Self { theme, view, scene, .. } = self;
        let grid = scene.grid;
        buffer.set_style(view.area, Style::new().bg(theme.fill(Role::Wall)));
        let mut draw = |column, row, symbol, style: Style| {
            self.cell(buffer, column, row).map(|cell| cell.set_char(symbol).set_style(style));
        };
        let link = |cell: Cell| {
            let state = scene.at.and_then(|at| at.state(cell));
            state.filter(|state| state.status != Status::Abandoned).and_then(|state| state.via)
        };
        let stroke =
            |look: Option<Look>| Style::new().fg(theme.fill(look.unwrap_or(Role::Floor.into())));
        let (across, down) = (i64::from(view.zoom.width / 2), i64::from(view.zoom.height / 2));
        let node = |point: Point| {
            let (columns, row) = self.label_place(point);
            (columns.start + (across - 1) / 2, row)
        };
        let nodes = || {
            scene
                .lattice
                .units()
                .filter_map(|point| Some((point, grid.floor(point).ok()?, self.top_look(point)?)))
        };
        // A branch of the tree takes the plainer look of its two ends.
        let branch = |cell: Cell, look: Look, way: Direction| {
            let other = self.top_look(grid.point(cell).offset(way.delta()))?;
            let is_linked =
                link(cell) == Some(way.opposite()) || link(grid.beyond(cell, way)) == Some(way);
            let is_route = [look, other].iter().all(|end| {
                matches!(end.role, Role::Route | Role::Detour | Role::Start | Role::Goal)
            });
            let plainer = if look.role < other.role { look } else { other };
            (is_linked || is_route && matches!(plainer.role, Role::Route | Role::Detour))
                .then_some(plainer)
        };

        for (point, cell, look) in nodes() {
            let (column, row) = node(point);
            for way in grid.exits(cell).iter() {
                let branch = branch(cell, look, way);
                let heavy = usize::from(branch.is_some());
                match way {
                    Right => (1..across).for_each(|along| {
                        draw(column + along, row, ['─', '━'][heavy], stroke(branch))
                    }),
                    Down => (1..down).for_each(|along| {
                        draw(column, row + along, ['│', '┃'][heavy], stroke(branch))
                    }),
                    // Every diagonal together would be a blur, so only the tree's are drawn.
                    DownRight | DownLeft if branch.is_some() => {
                        let (sign, slash) = if way == DownRight { (1, '╲') } else { (-1, '╱') };
                        (1..down).for_each(|along| {
                            draw(
                                column + sign * along * across / down,
                                row + along,
                                slash,
                                stroke(branch),
                            )
                        });
                    }
                    _ => {}
                }
            }
        }
        for (point, cell, look) in nodes() {
            let (column, row) = node(point);
            let text = || {
                scene
                    .number(cell, across as usize - 1)
                    .or_else(|| scene.cost(cell))
                    .filter(|_| down > 1)
            };
            if let Some(label) = look.role.letter().map(String::from).or_else(text) {
                let first = column - (label.chars().count() as i64 - 1) / 2;
                (first..)
                    .zip(label.chars())
                    .for_each(|(column, symbol)| draw(column, row, symbol, theme.style(look)));
                continue;
            }
            let exits = grid.exits(cell).straight();
            let branches: Exits =
                exits.iter().filter(|&way| branch(cell, look, way).is_some()).collect();
            let seen = Some(look).filter(|look| look.role > Role::Floor);
            let symbol = match look.role {
                Role::Floor | Role::Water if down > 1 => '○',
                Role::Floor | Role::Water => LIGHT_JOINTS[usize::from(exits.0)],
                Role::Visited if down == 1 => HEAVY_JOINTS[usize::from(branches.0)],
                _ if theme.uses_glyphs() => look.glyph(),
                Role::Abandoned | Role::Queued | Role::Fresh => '●',
                _ if down > 1 => '●',
                _ => HEAVY_JOINTS[usize::from(branches.0)],
            };
            draw(column, row, symbol, stroke(seen));
        }
    }
}
