//! The box in the middle of the screen.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{
    Block, BorderType, Clear, List, ListState, Padding, StatefulWidget, Widget,
};
use tui_input::Input;

use super::footer::hints;
use super::help::Help;
use crate::generate::Kind;
use crate::paint::Theme;
use crate::read::BUILT_IN;
use crate::search::{Algorithm, Solver};
use crate::tui::state::{Dialog, Race};
use crate::words::printable;

/// The columns that the frame, the marks and the longest summary take in the list of solvers.
const BESIDE_SOLVERS: usize = 59;

pub(super) struct DialogBox<'a> {
    pub dialog: &'a Dialog,
    pub race: &'a Race,
    pub theme: &'a Theme,
    /// Set to the part of the screen that it hides.
    pub covered: &'a mut Rect,
}

impl Widget for DialogBox<'_> {
    fn render(mut self, screen: Rect, buffer: &mut Buffer) {
        let race = self.race;
        match self.dialog {
            Dialog::Help { scroll, .. } => {
                let help = Help::new(self.theme, screen.width.saturating_sub(4), *scroll);
                let area = self.frame(help.size(), screen, buffer);
                help.render(area, buffer);
            }
            &Dialog::Solvers { ref solvers, row, moves, .. } => {
                let mark = |solver, mark| {
                    if race.solvers().any(|shown| shown == solver) { mark } else { ' ' }
                };
                // A variant's long name is out of line, where the others would be cut short for it.
                let names = solvers.iter().map(|solver| solver.to_string().len());
                let room = usize::from(screen.width).saturating_sub(BESIDE_SOLVERS);
                let width = names.filter(|&length| length <= room).fold(13, usize::max);
                let entry = |&solver: &Solver| {
                    let (own, reversed) = (mark(solver, 'x'), mark(solver.reversed(), 'r'));
                    (format!("[{own}{reversed}] {solver:width$} "), solver.summary(moves))
                };
                self.list(solvers.iter().map(entry), row, screen, buffer);
            }
            Dialog::Mazes { row } => {
                let entries =
                    BUILT_IN.iter().map(|maze| (format!("{:11}", maze.name), maze.lesson));
                self.list(entries, *row, screen, buffer);
            }
            Dialog::NewMaze { row, room, size, loops } => {
                let size =
                    if size.value().is_empty() { room.to_string() } else { format!("{size}_") };
                let settings = [
                    (String::new(), ""),
                    (format!("size {size} "), "Type another, as WxH"),
                    match loops {
                        0 => ("no loops".to_owned(), "No wall is knocked through afterwards"),
                        _ => (format!("loops {loops}%"), "Walls knocked through, for more routes"),
                    },
                ];
                let kinds = Kind::ALL.iter().map(|kind| (kind.name().to_owned(), kind.summary()));
                let entries =
                    kinds.chain(settings).map(|(name, about)| (format!("{name:15}"), about));
                self.list(entries, *row, screen, buffer);
            }
            Dialog::GoToStep(input) | Dialog::SaveAs { path: input, .. } => {
                self.field(input, screen, buffer)
            }
            Dialog::Replace { path, question, .. } => {
                self.text(
                    vec![
                        printable(&path.display().to_string()).bold().into(),
                        Line::from(*question),
                    ],
                    screen,
                    buffer,
                );
            }
            Dialog::Unsaved(_) => self.text("Save your edits to this maze first?", screen, buffer),
        }
    }
}

impl DialogBox<'_> {
    fn title_and_keys(&self) -> (&'static str, &'static [(&'static str, &'static str)]) {
        const CLOSE: (&str, &str) = ("esc", "close");
        const CANCEL: (&str, &str) = ("esc", "cancel");
        match self.dialog {
            Dialog::Help { .. } => (
                "Keys",
                &[
                    ("↑↓", "scroll"),
                    ("wheel", "zoom"),
                    ("drag", "pan"),
                    ("click", "inspect"),
                    CLOSE,
                ],
            ),
            Dialog::Solvers { solvers, row, .. }
                if solvers[*row].algorithm() == Algorithm::AStar =>
            {
                (
                    "Solvers",
                    &[
                        ("enter", "only this"),
                        ("space", "tick"),
                        ("r", "reversed"),
                        ("w", "weight"),
                        ("h", "heuristic"),
                    ],
                )
            }
            Dialog::Solvers { .. } => {
                ("Solvers", &[("enter", "only this"), ("space", "tick"), ("r", "reversed"), CLOSE])
            }
            Dialog::Mazes { .. } => ("Mazes", &[("↑↓", "choose"), ("enter", "open"), CLOSE]),
            Dialog::NewMaze { .. } => {
                ("New maze", &[("↑↓", "choose"), ("l", "loops"), ("enter", "make it"), CLOSE])
            }
            Dialog::GoToStep(_) => ("Go to step", &[("enter", "go"), CANCEL]),
            Dialog::SaveAs { .. } => ("Save as", &[("enter", "save"), ("ctrl-u", "clear"), CANCEL]),
            Dialog::Replace { .. } => {
                ("Replace", &[("y", "replace"), ("n", "another name"), CANCEL])
            }
            Dialog::Unsaved(_) => ("Unsaved edits", &[("s", "save"), ("d", "discard"), CANCEL]),
        }
    }

    /// Draws a box for contents of this size, and gives the room that they get.
    fn frame(&mut self, contents: Size, screen: Rect, buffer: &mut Buffer) -> Rect {
        let (title, keys) = self.title_and_keys();
        let first = |count| hints(self.theme, keys.iter().copied().take(count));
        let fits = |line: &Line| line.width() + 4 <= screen.width.into();
        let keys = (1..=keys.len()).rev().map(first).find(fits).unwrap_or_default();
        let keys = Line::from_iter([" ".into()].into_iter().chain(keys).chain([" ".into()]));
        let width = contents.width.max(keys.width() as u16).max(28).saturating_add(4);
        let area =
            screen.centered(Constraint::Length(width), Constraint::Length(contents.height + 2));
        // A sliver of what lies behind would only be clutter.
        *self.covered = if area.x < 4 { Rect { x: 0, width: screen.width, ..area } } else { area };
        Clear.render(*self.covered, buffer);
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.muted())
            .padding(Padding::horizontal(1))
            .title(Span::styled(format!(" {title} "), self.theme.accent().bold()))
            .title_bottom(keys.centered());
        (&block).render(area, buffer);
        block.inner(area)
    }

    fn text<'t>(&mut self, text: impl Into<Text<'t>>, screen: Rect, buffer: &mut Buffer) {
        let text = text.into();
        let area = self.frame(Size::new(text.width() as u16, text.height() as u16), screen, buffer);
        text.render(area, buffer);
    }

    fn field(&mut self, input: &Input, screen: Rect, buffer: &mut Buffer) {
        let cursor = input
            .value()
            .char_indices()
            .nth(input.cursor())
            .map_or(input.value().len(), |(at, _)| at);
        let (before, after) = input.value().split_at(cursor);
        let (before, after) = (Span::raw(printable(before)), Span::raw(printable(after) + " "));
        let area =
            self.frame(Size::new((before.width() + after.width()) as u16, 1), screen, buffer);
        let column = (before.width() as u16).min(area.width.saturating_sub(1));
        Line::from(before).right_aligned().render(Rect { width: column, ..area }, buffer);
        let rest = Rect { x: area.x + column, width: area.width - column, ..area };
        after.render(rest, buffer);
        buffer.set_style(Rect { width: rest.width.min(1), ..rest }, Style::new().reversed());
    }

    fn list(
        &mut self,
        entries: impl Iterator<Item = (String, impl Into<Cow<'static, str>>)>,
        row: usize,
        screen: Rect,
        buffer: &mut Buffer,
    ) {
        let lines: Vec<_> = entries
            .map(|(name, summary)| {
                Line::from(vec![name.into(), Span::styled(summary, self.theme.muted())])
            })
            .collect();
        let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16 + 2;
        let area = self.frame(Size::new(width, lines.len() as u16), screen, buffer);
        let list =
            List::new(lines).highlight_symbol("▶ ").highlight_style(self.theme.accent().bold());
        StatefulWidget::render(
            list,
            area,
            buffer,
            &mut ListState::default().with_selected(Some(row)),
        );
    }
}
