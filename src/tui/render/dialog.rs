//! The box in the middle of the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget};

use super::footer::hints;
use super::help;
use crate::read::BUILT_IN;
use crate::search::{Algorithm, Solver};
use crate::tui::app::{App, Dialog};
use crate::words::printable;

type Hints = &'static [(&'static str, &'static str)];

pub(super) fn draw(buffer: &mut Buffer, app: &App, dialog: &Dialog) {
    let screen = buffer.area;
    let room = Size::new(screen.width.saturating_sub(4), screen.height.saturating_sub(2));
    let (title, lines, keys) = contents(app, dialog, room);
    let mut keys = hints(&app.theme, keys.iter().copied());
    keys.spans.insert(0, " ".into());
    keys.push_span(" ");
    let width =
        lines.iter().map(Line::width).fold(keys.width().max(28), usize::max).min(room.width.into())
            as u16;
    let area =
        screen.centered(Constraint::Length(width + 4), Constraint::Length(lines.len() as u16 + 2));
    let frame = Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(app.theme.muted())
        .padding(Padding::horizontal(1));
    // A sliver of what lies behind would only be clutter.
    Clear
        .render(if area.x < 4 { Rect { x: 0, width: screen.width, ..area } } else { area }, buffer);
    let title = Span::styled(format!(" {title} "), app.theme.accent().bold());
    Paragraph::new(lines)
        .block(frame.title(title).title_bottom(keys.centered()))
        .render(area, buffer);
}

fn contents(app: &App, dialog: &Dialog, room: Size) -> (&'static str, Vec<Line<'static>>, Hints) {
    let field = |text: &str| {
        let text = printable(text);
        let shown = text
            .char_indices()
            .nth_back(usize::from(room.width).saturating_sub(2))
            .map_or(0, |(cut, _)| cut);
        Line::from(vec![Span::raw(text[shown..].to_owned()), "_".bold()])
    };
    match dialog {
        Dialog::Help { scroll } => (
            "Keys",
            help::lines(&app.theme, room, *scroll),
            &[
                ("↑↓", "scroll"),
                ("wheel", "zoom"),
                ("drag", "pan"),
                ("click", "inspect"),
                ("esc", "close"),
            ],
        ),
        Dialog::Solvers(row) => {
            let entry = |&algorithm: &Algorithm| {
                let is_shown = |solver| app.panes.iter().any(|pane| pane.solver == Some(solver));
                let solver = Solver::from(algorithm);
                let marks = format!(
                    "[{}{}]",
                    if is_shown(solver) { 'x' } else { ' ' },
                    if is_shown(solver.reversed()) { 'r' } else { ' ' }
                );
                (format!("{marks} {:14}", algorithm.name()), algorithm.summary())
            };
            (
                "Solvers",
                list(app, Algorithm::ALL.iter().map(entry), *row, room),
                &[
                    ("enter", "only this"),
                    ("space", "add, remove"),
                    ("r", "reversed"),
                    ("esc", "close"),
                ],
            )
        }
        Dialog::Mazes(row) => {
            let entries = BUILT_IN.iter().map(|maze| (format!("{:11}", maze.name), maze.lesson));
            (
                "Mazes",
                list(app, entries, *row, room),
                &[("↑↓", "choose"), ("enter", "open"), ("esc", "close")],
            )
        }
        Dialog::GoToStep(digits) => {
            ("Go to step", vec![field(digits)], &[("enter", "go"), ("esc", "cancel")])
        }
        Dialog::SaveAs { path, .. } => (
            "Save as",
            vec![field(path)],
            &[("enter", "save"), ("ctrl-u", "clear"), ("esc", "cancel")],
        ),
        Dialog::Replace { path, question, .. } => {
            let lines = vec![
                Line::from(printable(&path.display().to_string()).bold()),
                Line::from(*question),
            ];
            ("Replace", lines, &[("y", "replace"), ("n", "another name"), ("esc", "cancel")])
        }
        Dialog::Unsaved(_) => (
            "Unsaved edits",
            vec![Line::from("Save your edits to this maze first?")],
            &[("s", "save"), ("d", "discard"), ("esc", "cancel")],
        ),
    }
}

fn list(
    app: &App,
    entries: impl Iterator<Item = (String, &'static str)>,
    chosen: usize,
    room: Size,
) -> Vec<Line<'static>> {
    let line = |(row, (name, summary)): (usize, (String, &'static str))| match row == chosen {
        true => Line::from(vec![
            Span::styled(format!("▶ {name}"), app.theme.accent().bold()),
            Span::raw(summary),
        ]),
        false => Line::from(vec![
            Span::raw(format!("  {name}")),
            Span::styled(summary, app.theme.muted()),
        ]),
    };
    entries
        .enumerate()
        .map(line)
        .skip((chosen + 1).saturating_sub(room.height.max(1).into()))
        .collect()
}
