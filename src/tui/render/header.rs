//! The top line: which maze, and which part of it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::maze::{Moves, Walls};
use crate::paint::{View, put, put_right};
use crate::read::Format;
use crate::tui::app::{App, Mode};
use crate::tui::editor::Brush;
use crate::words::printable;

const LONGEST_NAME: usize = 32;

pub(super) fn draw(buffer: &mut Buffer, area: Rect, app: &App, view: &View) {
    let (theme, grid) = (&app.theme, app.maze.grid());
    // The end of a path says more than its beginning.
    let name = printable(&app.origin.name);
    let name = name
        .char_indices()
        .nth_back(LONGEST_NAME)
        .map_or(name.clone(), |(cut, _)| format!("...{}", &name[cut..]));
    let moves = if grid.moves() == Moves::Eight { " · diagonals" } else { "" };
    let format = app.origin.format.map_or("generated", Format::name);
    let mut line = Line::from(vec![
        Span::styled("meiro  ", theme.accent().bold()),
        name.bold(),
        Span::styled(if app.history.is_saved() { "" } else { " (unsaved)" }, theme.warning()),
        Span::styled(format!("  {} · {}{moves}", grid.size(), format), theme.muted()),
    ]);
    if let Mode::Editing(brush) = app.mode {
        let brush = match brush {
            Brush::Wall => "wall".to_owned(),
            Brush::Eraser => "eraser".to_owned(),
            Brush::Terrain(weight) => format!("terrain {weight}"),
        };
        line.spans[0] = Span::styled(format!("editing: {brush}  "), theme.warning());
    }

    let (first, last) = view.corners();
    let extent = (!view.shows_everything()).then(|| format!("{first} to {last}"));
    let scale = (view.zoom.span > 1).then(|| format!("1:{}", view.zoom.span));
    let following = (app.is_following && extent.is_some()).then(|| "following".to_owned());
    let hides_walls = grid.walls() == Walls::Thin
        && !view.zoom.shows_all(grid)
        && !view.zoom.has_room_for_graph();
    let hint = hides_walls.then(|| "z shows the walls".to_owned());
    let place =
        [hint, following, extent, scale].into_iter().flatten().collect::<Vec<_>>().join(" · ");
    put_right(buffer, area, line.width(), Span::styled(place, theme.muted()));
    put(buffer, area, line);
}
