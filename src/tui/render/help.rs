//! Every key, in as many columns as fit.

use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::paint::Theme;
use crate::tui::keys::{BINDINGS, Group};

const COLUMN: usize = 36;

/// The lines of the help, scrolled if they do not all fit in `room`.
pub(super) fn lines(theme: &Theme, room: Size, scroll: usize) -> Vec<Line<'static>> {
    let mut entries: Vec<Line> = Vec::new();
    for group in BINDINGS.chunk_by(|one, next| one.group == next.group) {
        let title = if group[0].group == Group::Edit {
            "While editing".to_owned()
        } else {
            format!("{:?}", group[0].group)
        };
        entries.push(Line::from(format!("{title:COLUMN$}").bold()));
        entries.extend(group.iter().map(|binding| {
            Line::from(vec![
                Span::styled(format!(" {:9}", binding.label), theme.accent().bold()),
                Span::raw(format!("{:26}", binding.help)),
            ])
        }));
    }
    let columns = (usize::from(room.width) / COLUMN).clamp(1, 2);
    let (left, right) = entries.split_at(entries.len().div_ceil(columns));
    let joined = left.iter().enumerate().map(|(row, line)| {
        Line::from_iter(
            line.spans
                .iter()
                .chain(right.get(row).into_iter().flat_map(|line| &line.spans))
                .cloned(),
        )
    });
    joined.skip(scroll.min(left.len().saturating_sub(room.height.into()))).collect()
}
