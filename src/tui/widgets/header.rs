//! The top line: which maze, and which part of it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::maze::{Grid, Moves};
use crate::paint::{Ink, View};
use crate::read::Format;
use crate::replay::Window;
use crate::tui::lessons::LESSONS;
use crate::tui::state::{Brush, Editor, MazeFile, Tour, Viewport};
use crate::words::printable;

const LONGEST_NAME: usize = 32;

pub(super) struct Header<'a> {
    pub file: &'a MazeFile,
    pub editor: &'a Editor,
    pub viewport: &'a Viewport,
    pub grid: &'a Grid,
    pub view: &'a View,
    pub tour: Option<Tour>,
}

impl Widget for Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { file, editor, viewport, grid, view, tour } = self;
        let theme = viewport.appearance.theme();
        // The end of a path says more than its beginning.
        let name = printable(&file.name);
        let name = name
            .char_indices()
            .nth_back(LONGEST_NAME)
            .map_or(name.clone(), |(cut, _)| format!("...{}", &name[cut..]));
        let moves = match grid.moves() {
            Moves::Four => "",
            Moves::Eight => " · diagonals",
            Moves::King => " · king's moves",
        };
        let format = file
            .format
            .filter(|&format| format != Format::Characters)
            .map_or(String::new(), |format| format!(" · {format}"));
        let mut line = Line::from(vec![
            Span::styled("meiro  ", theme.accent().bold()),
            name.bold(),
            Span::styled(
                if editor.is_saved() { "" } else { " (unsaved)" },
                theme.ink(Ink::Warning),
            ),
            Span::styled(format!("  {}{format}{moves}", grid.size()), theme.muted()),
        ]);
        if let Some((number, lesson)) = tour.map(Tour::lesson) {
            line.spans.splice(
                1..,
                [
                    lesson.title.bold(),
                    Span::styled(format!("  lesson {number} of {}", LESSONS.len()), theme.muted()),
                ],
            );
        }
        if let Some(brush) = editor.brush {
            let brush = match brush {
                Brush::Wall => "wall".to_owned(),
                Brush::Eraser => "eraser".to_owned(),
                Brush::Terrain(weight) => format!("terrain {weight}"),
            };
            line.spans[0] = Span::styled(format!("editing: {brush}  "), theme.ink(Ink::Warning));
        }

        let Window { first, last, .. } = view.window();
        let extent = (!view.shows_everything()).then(|| format!("{first} to {last}"));
        let scale = (view.zoom.stride > 1.0)
            .then(|| format!("1:{}", (view.zoom.stride * 10.0).round() / 10.0));
        let following = (viewport.is_following && extent.is_some()).then(|| "following".to_owned());
        let place =
            [following, extent, scale].into_iter().flatten().collect::<Vec<_>>().join(" · ");
        if line.width() + 2 + place.len() <= area.width.into() {
            Line::styled(place, theme.muted()).right_aligned().render(area, buffer);
        }
        line.render(area, buffer);
    }
}
