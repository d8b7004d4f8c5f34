//! The top line: which maze, and which part of it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::maze::{Grid, Moves, Walls};
use crate::paint::{View, put_right};
use crate::replay::Window;
use crate::tui::state::{Brush, Editor, MazeFile, Viewport};
use crate::words::printable;

const LONGEST_NAME: usize = 32;

pub(super) struct Header<'a> {
    pub file: &'a MazeFile,
    pub editor: &'a Editor,
    pub viewport: &'a Viewport,
    pub grid: &'a Grid,
    pub view: &'a View,
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { file, editor, viewport, grid, view } = self;
        let theme = &viewport.theme;
        // The end of a path says more than its beginning.
        let name = printable(&file.name);
        let name = name
            .char_indices()
            .nth_back(LONGEST_NAME)
            .map_or(name.clone(), |(cut, _)| format!("...{}", &name[cut..]));
        let moves = if grid.moves() == Moves::Eight { " · diagonals" } else { "" };
        let format = file.format.map_or(String::new(), |format| format!(" · {format}"));
        let mut line = Line::from(vec![
            Span::styled("meiro  ", theme.accent().bold()),
            name.bold(),
            Span::styled(if editor.is_saved() { "" } else { " (unsaved)" }, theme.warning()),
            Span::styled(format!("  {}{format}{moves}", grid.size()), theme.muted()),
        ]);
        if let Some(brush) = editor.brush {
            let brush = match brush {
                Brush::Wall => "wall".to_owned(),
                Brush::Eraser => "eraser".to_owned(),
                Brush::Terrain(weight) => format!("terrain {weight}"),
            };
            line.spans[0] = Span::styled(format!("editing: {brush}  "), theme.warning());
        }

        let Window { first, last, .. } = view.window();
        let extent = (!view.shows_everything()).then(|| format!("{first} to {last}"));
        let scale = (view.zoom.span > 1).then(|| format!("1:{}", view.zoom.span));
        let following = (viewport.is_following && extent.is_some()).then(|| "following".to_owned());
        let hides_walls = grid.walls() == Walls::Thin
            && !view.zoom.shows_all(grid)
            && !view.zoom.has_room_for_graph();
        let hint = hides_walls.then(|| "z shows the walls".to_owned());
        let place =
            [hint, following, extent, scale].into_iter().flatten().collect::<Vec<_>>().join(" · ");
        put_right(buffer, area, line.width(), Span::styled(place, theme.muted()));
        line.render(area, buffer);
    }
}
