//! Help, pickers and questions. While one is open it takes every key.

use std::path::{Path, PathBuf};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::generate::Kind;
use crate::maze::{Moves, Size};
use crate::read::BUILT_IN;
use crate::search::{Heuristic, Solver};

/// A few loops give the searches something to differ over.
pub const DEFAULT_LOOPS: u8 = 6;
const LOOPS: [u8; 3] = [0, DEFAULT_LOOPS, 25];

#[derive(Clone, Debug)]
pub enum Dialog {
    Help {
        scroll: usize,
        max_scroll: usize,
    },
    Solvers {
        solvers: Vec<Solver>,
        row: usize,
        moves: Moves,
        /// The variant that is being tuned. Any other keeps its row, so that the two can be raced.
        draft: Option<Solver>,
    },
    Mazes {
        row: usize,
    },
    /// The size is `room` until another is typed.
    NewMaze {
        row: usize,
        room: Size,
        size: Input,
        /// A percentage, as in a recipe.
        loops: u8,
    },
    GoToStep(Input),
    SaveAs {
        path: Input,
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
pub enum Departure {
    Quit,
    Tour,
    NewMaze { kind: Kind, size: Size, loops: u8 },
    BuiltIn(usize),
}

/// What a dialog asks for. All but `Refuse` and `Toggle` close it.
pub enum Reply {
    Close,
    /// Stay open, and say why.
    Refuse(&'static str),
    Open(Dialog),
    /// Leave the maze, after asking if that would lose edits.
    Depart(Departure),
    Discard(Departure),
    AskWhereToSave(Departure),
    Save {
        typed: String,
        then: Option<Departure>,
    },
    Overwrite {
        path: PathBuf,
        then: Option<Departure>,
    },
    GoToStep(u32),
    ShowOnly(Solver),
    Toggle(Solver),
}

impl Dialog {
    pub fn save_as(path: &Path, then: Option<Departure>) -> Self {
        Self::SaveAs { path: Input::new(path.display().to_string()), then }
    }

    pub fn answer(&mut self, key: KeyEvent) -> Option<Reply> {
        let is_plain = (key.modifiers - KeyModifiers::SHIFT).is_empty();
        Some(match (&mut *self, if is_plain { key.code } else { KeyCode::Null }) {
            (_, KeyCode::Esc) => Reply::Close,
            (Self::SaveAs { path, then }, KeyCode::Enter) if !path.value().is_empty() => {
                Reply::Save { typed: path.to_string(), then: *then }
            }
            (Self::GoToStep(digits), KeyCode::Enter) if digits.value().is_empty() => Reply::Close,
            (Self::GoToStep(digits), KeyCode::Enter) => {
                Reply::GoToStep(digits.value().parse().unwrap_or(u32::MAX))
            }
            (Self::Replace { path, then, .. }, KeyCode::Char('y')) => {
                Reply::Overwrite { path: path.clone(), then: *then }
            }
            (Self::Replace { path, then, .. }, KeyCode::Char('n')) => {
                Reply::Open(Self::save_as(path, *then))
            }
            (Self::Unsaved(departure), KeyCode::Char('d')) => Reply::Discard(*departure),
            (Self::Unsaved(departure), KeyCode::Char('s')) => Reply::AskWhereToSave(*departure),
            (Self::Replace { .. } | Self::Unsaved(_), _) => return None,
            (Self::GoToStep(_), KeyCode::Char('q')) => Reply::Depart(Departure::Quit),
            (Self::SaveAs { .. } | Self::GoToStep(_), _) => {
                self.edit(to_input_request(&Event::Key(key)));
                return None;
            }
            (_, KeyCode::Char('q')) => Reply::Depart(Departure::Quit),
            (_, KeyCode::Up | KeyCode::Char('k')) => return self.scroll(-1),
            (_, KeyCode::Down | KeyCode::Char('j') | KeyCode::Tab) => return self.scroll(1),
            (Self::NewMaze { row, room, size, loops }, KeyCode::Enter | KeyCode::Char('n')) => {
                let size =
                    if size.value().is_empty() { Ok(*room) } else { size.value().parse::<Size>() };
                let is_usable = |size: &Size| {
                    [size.width(), size.height()].iter().all(|side| (4..=4097).contains(side))
                };
                let departure = size.ok().filter(is_usable).map(|size| Departure::NewMaze {
                    kind: Kind::ALL[*row],
                    size,
                    loops: *loops,
                });
                departure.map_or(
                    Reply::Refuse("Type a size from 4x4 to 4097x4097, such as 21x11."),
                    Reply::Depart,
                )
            }
            (Self::NewMaze { loops, .. }, KeyCode::Char('l')) => {
                *loops = LOOPS.into_iter().find(|more| more > loops).unwrap_or(LOOPS[0]);
                return None;
            }
            (Self::NewMaze { .. }, _) => {
                self.edit(to_input_request(&Event::Key(key)));
                return None;
            }
            (Self::Mazes { row }, KeyCode::Enter) => Reply::Depart(Departure::BuiltIn(*row)),
            (Self::Solvers { solvers, row, .. }, KeyCode::Enter) => Reply::ShowOnly(solvers[*row]),
            (Self::Solvers { solvers, row, draft, .. }, KeyCode::Char(key @ (' ' | 'r'))) => {
                let solver = solvers[*row];
                draft.take_if(|draft| *draft == solver);
                Reply::Toggle(if key == 'r' { solver.reversed() } else { solver })
            }
            (Self::Solvers { solvers, row, moves, draft }, KeyCode::Char(key @ ('w' | 'h'))) => {
                let tuned = if key == 'w' {
                    heavier(solvers[*row])
                } else {
                    other_heuristic(solvers[*row], *moves)
                };
                let Some(tuned) = tuned else {
                    return Some(Reply::Refuse("Only astar has a weight and a choice of h."));
                };
                if draft.take() == Some(solvers[*row]) {
                    solvers.remove(*row);
                } else {
                    *row += 1;
                }
                match solvers.iter().position(|&listed| listed == tuned) {
                    Some(listed) => *row = listed,
                    None => solvers.insert(*row, *draft.insert(tuned)),
                }
                return None;
            }
            (Self::Help { .. }, _)
            | (Self::Mazes { .. }, KeyCode::Char('m'))
            | (Self::Solvers { .. }, KeyCode::Char('a')) => Reply::Close,
            _ => return None,
        })
    }

    /// Types the first line of `text`, and says whether there was a field to take it.
    pub fn paste(&mut self, text: &str) -> bool {
        self.edit(text.lines().take(1).flat_map(str::chars).map(InputRequest::InsertChar))
    }

    fn edit(&mut self, requests: impl IntoIterator<Item = InputRequest>) -> bool {
        let (field, accepts): (_, fn(char) -> bool) = match self {
            Self::SaveAs { path, .. } => (path, |symbol| !symbol.is_control()),
            Self::NewMaze { size, .. } => (size, |symbol| symbol.is_ascii_digit() || symbol == 'x'),
            Self::GoToStep(digits) => (digits, |symbol| symbol.is_ascii_digit()),
            _ => return false,
        };
        let is_accepted =
            |request: &_| !matches!(*request, InputRequest::InsertChar(symbol) if !accepts(symbol));
        // No path is longer, and each request costs as much as the text so far.
        requests
            .into_iter()
            .filter(is_accepted)
            .take(4096)
            .for_each(|request| _ = field.handle(request));
        true
    }

    fn scroll(&mut self, by: isize) -> Option<Reply> {
        let round =
            |row: &mut usize, rows: usize| *row = (*row + rows).wrapping_add_signed(by) % rows;
        match self {
            Self::Help { scroll, max_scroll } => {
                *scroll = scroll.saturating_add_signed(by).min(*max_scroll)
            }
            Self::Solvers { solvers, row, .. } => round(row, solvers.len()),
            Self::NewMaze { row, .. } => round(row, Kind::ALL.len()),
            Self::Mazes { row } => round(row, BUILT_IN.len()),
            _ => {}
        }
        None
    }
}

/// The next weight worth seeing. After the greatest comes 1 again.
fn heavier(solver: Solver) -> Option<Solver> {
    let next =
        [1.2, 1.5, 2.0, 5.0].into_iter().find(|&weight| weight > solver.estimate.weight.value());
    solver.with_weight(next.unwrap_or(1.0)).ok()
}

/// After the last heuristic comes the one that suits the moves, which needs no name.
fn other_heuristic(mut solver: Solver, moves: Moves) -> Option<Solver> {
    let later = solver.estimate.heuristic.take().map_or(0, |own| own as usize + 1);
    match Heuristic::ALL[later..].iter().find(|&&next| next != Heuristic::exact_for(moves)) {
        Some(&next) => solver.with_heuristic(next).ok(),
        None => Some(solver),
    }
}
