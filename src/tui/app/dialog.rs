//! Help, pickers and questions. While one is open it takes every key.

use std::path::PathBuf;

use crossterm::event::KeyCode;

use super::{App, Request};
use crate::read::BUILT_IN;
use crate::search::{Algorithm, Solver};
use crate::tui::keys::{BINDINGS, Key};
use crate::tui::panes::Source;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Dialog {
    Help {
        scroll: usize,
    },
    /// With the highlighted row.
    Solvers(usize),
    Mazes(usize),
    GoToStep(String),
    SaveAs {
        path: String,
        then: Option<Departure>,
    },
    Replace {
        path: PathBuf,
        question: &'static str,
        then: Option<Departure>,
    },
    Unsaved(Departure),
}

/// What would lose the edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Departure {
    Quit,
    NewMaze,
    BuiltIn(usize),
}

/// The row of a list that a key moves to, if it is a key that moves.
fn moved(row: usize, rows: usize, code: KeyCode) -> Option<usize> {
    match code {
        KeyCode::Up | KeyCode::Char('k') => Some((row + rows - 1) % rows),
        KeyCode::Down | KeyCode::Char('j') | KeyCode::Tab => Some((row + 1) % rows),
        _ => None,
    }
}

fn typed(mut text: String, key: Key, accepts: impl Fn(char) -> bool) -> String {
    match key {
        Key::Plain(KeyCode::Char(symbol)) if accepts(symbol) => text.push(symbol),
        Key::Plain(KeyCode::Backspace) | Key::Ctrl('h') => drop(text.pop()),
        Key::Ctrl('u') => text.clear(),
        _ => {}
    }
    text
}

impl App {
    pub(super) fn solver_picker(&self) -> Dialog {
        let shown = self.panes.iter().find_map(|pane| pane.solver).map(Solver::algorithm);
        Dialog::Solvers(
            Algorithm::ALL.iter().position(|&algorithm| Some(algorithm) == shown).unwrap_or(0),
        )
    }

    pub(super) fn maze_picker(&self) -> Dialog {
        Dialog::Mazes(BUILT_IN.iter().position(|maze| maze.name == self.origin.name).unwrap_or(0))
    }

    /// Pasted text goes into a field, and is never taken for commands.
    pub(super) fn paste(&mut self, text: &str) {
        let symbols = text.lines().next().unwrap_or_default().chars();
        match &mut self.dialog {
            Some(Dialog::SaveAs { path, .. }) => {
                path.extend(symbols.filter(|symbol| !symbol.is_control()))
            }
            Some(Dialog::GoToStep(digits)) => digits.extend(symbols.filter(char::is_ascii_digit)),
            _ => self.tell("Pasted text was passed over. To open a maze, save it or pipe it in."),
        }
    }

    /// Gives a key to a dialog, which stays open only if it is put back.
    pub(super) fn answer(&mut self, dialog: Dialog, key: Key) -> Option<Request> {
        let code = if let Key::Plain(code) = key { code } else { KeyCode::Null };
        self.dialog = match (dialog, code) {
            (Dialog::Unsaved(Departure::Quit), _) if key == Key::Ctrl('c') => {
                return Some(Request::Interrupt);
            }
            _ if key == Key::Ctrl('c') => return self.depart(Departure::Quit),
            (dialog, _) if key == Key::Ctrl('z') => {
                self.dialog = Some(dialog);
                return Some(Request::Suspend);
            }
            (_, KeyCode::Esc) => None,

            (Dialog::SaveAs { path, then }, KeyCode::Enter) if !path.is_empty() => {
                return self.save_or_ask(&path, then);
            }
            (Dialog::SaveAs { path, then }, _) => {
                Some(Dialog::SaveAs { path: typed(path, key, |_| true), then })
            }
            (Dialog::Replace { path, then, .. }, KeyCode::Char('y')) => {
                return self.save(path, then);
            }
            (Dialog::Replace { path, then, .. }, KeyCode::Char('n')) => {
                Some(Dialog::SaveAs { path: path.display().to_string(), then })
            }
            (Dialog::Unsaved(departure), KeyCode::Char('d')) => return self.go(departure),
            (Dialog::Unsaved(departure), KeyCode::Char('s')) => {
                self.ask_where_to_save(Some(departure));
                return None;
            }
            (question @ (Dialog::Replace { .. } | Dialog::Unsaved(_)), _) => Some(question),

            (_, KeyCode::Char('q')) => return self.depart(Departure::Quit),
            (Dialog::Help { scroll }, KeyCode::Up | KeyCode::Char('k')) => {
                Some(Dialog::Help { scroll: scroll.saturating_sub(1) })
            }
            (Dialog::Help { scroll }, KeyCode::Down | KeyCode::Char('j')) => {
                Some(Dialog::Help { scroll: (scroll + 1).min(BINDINGS.len()) })
            }
            (Dialog::Help { .. }, _) => None,
            (Dialog::GoToStep(digits), KeyCode::Enter) => {
                if !digits.is_empty() {
                    self.seek_to_step(digits.parse().unwrap_or(u32::MAX));
                }
                None
            }
            (Dialog::GoToStep(digits), _) => {
                Some(Dialog::GoToStep(typed(digits, key, |symbol| symbol.is_ascii_digit())))
            }
            (Dialog::Mazes(row), KeyCode::Enter) => return self.depart(Departure::BuiltIn(row)),
            (Dialog::Mazes(_), KeyCode::Char('m')) | (Dialog::Solvers(_), KeyCode::Char('a')) => {
                None
            }
            (Dialog::Mazes(row), _) => {
                Some(Dialog::Mazes(moved(row, BUILT_IN.len(), code).unwrap_or(row)))
            }
            (Dialog::Solvers(row), _) => self.pick_solver(row, code),
        };
        None
    }

    fn pick_solver(&mut self, row: usize, code: KeyCode) -> Option<Dialog> {
        let solver = Solver::from(Algorithm::ALL[row]);
        match code {
            KeyCode::Enter => {
                let trace =
                    self.panes.sources().into_iter().filter(|&source| source == Source::Trace);
                self.show(&trace.chain([Source::Solver(solver)]).collect::<Vec<_>>());
                return None;
            }
            KeyCode::Char(' ') => self.toggle_solver(solver),
            KeyCode::Char('r') => self.toggle_solver(solver.reversed()),
            _ => {}
        }
        Some(Dialog::Solvers(moved(row, Algorithm::ALL.len(), code).unwrap_or(row)))
    }

    /// Leaves the maze, after asking if that would lose edits.
    pub(super) fn depart(&mut self, departure: Departure) -> Option<Request> {
        if self.history.is_saved() {
            return self.go(departure);
        }
        self.dialog = Some(Dialog::Unsaved(departure));
        None
    }

    pub(super) fn go(&mut self, departure: Departure) -> Option<Request> {
        match departure {
            Departure::Quit => return Some(Request::Quit),
            Departure::NewMaze => self.generate(),
            Departure::BuiltIn(row) => self.open_built_in(&BUILT_IN[row]),
        }
        None
    }
}
