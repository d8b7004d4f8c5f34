//! How a program's run ended, and what was amiss in it. All of its text is safe for a terminal.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use super::flipped;
use crate::maze::{Maze, Point};
use crate::search::cheapest_route;
use crate::words::{count, printable};

/// How long a mouse may go without a move or a question.
pub(super) const SILENCE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exit(ExitStatus),
    Limit(u64),
    Silent,
}

#[derive(Clone, Debug)]
pub(crate) struct Debrief {
    pub ending: Ending,
    /// The end of its standard error.
    pub last_words: Vec<String>,
    pub false_walls: u64,
    pub(super) has_given_a_command: bool,
    /// How many of its lines were not commands, and the last of them.
    pub(super) nonsense: Option<(u64, String)>,
}

/// A program that failed before its first command.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) struct CannotStart {
    pub(super) command: String,
    pub(super) cause: String,
    pub(super) last_words: Vec<String>,
}

impl Ending {
    /// Its word in JSON and in tables.
    pub fn name(self) -> &'static str {
        match self {
            Self::Exit(_) => "exit",
            Self::Limit(_) => "limit",
            Self::Silent => "silent",
        }
    }

    /// Whether the program itself failed, as by an exception.
    pub fn is_error(self) -> bool {
        matches!(self, Self::Exit(status) if !status.success())
    }
}

impl Debrief {
    /// What its author should know, beyond the figures.
    pub fn faults(&self) -> Vec<String> {
        let saying =
            self.last_words.last().map(|words| format!(", after saying \"{}\"", words.trim()));
        let is_mute = self.ending == Ending::Silent && !self.has_given_a_command;
        let nonsense = self.nonsense.as_ref().map(|(lines, last)| match lines {
            1 => format!("\"{last}\" is not a command"),
            _ => format!("{lines} lines are not commands, such as \"{last}\""),
        });
        let faults = [
            self.ending
                .is_error()
                .then(|| format!("it {}{}", self.ending, saying.unwrap_or_default())),
            nonsense.or(is_mute.then(|| "a mouse must flush each line that it prints".to_owned())),
            (self.false_walls > 0)
                .then(|| format!("it set {}", count(self.false_walls, "false wall"))),
        ];
        faults.into_iter().flatten().collect()
    }
}

/// What there is about a maze that may explain why a mouse failed in it.
pub(crate) fn excuses(maze: &Maze) -> Vec<&'static str> {
    if cheapest_route(maze).is_none() {
        return vec!["this maze has no route"];
    }
    let (grid, size) = (maze.grid(), maze.grid().size());
    let is_in_corner = maze.start() == size.cell(flipped(Point::default(), size));
    let is_central = |at: u32, side: u32| (2 * at + 1).abs_diff(side) <= 1;
    let mut goals = maze.goals().iter().map(|&goal| grid.point(goal));
    let has_centre =
        goals.any(|goal| is_central(goal.x, size.width()) && is_central(goal.y, size.height()));
    let start =
        (!is_in_corner).then_some("mms always starts at the bottom left, and this maze does not");
    let goal =
        (!has_centre).then_some("mms always has its goal in the centre, and this maze does not");
    start.into_iter().chain(goal).collect()
}

/// It follows the word "it".
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exit(status) => match status.code() {
                Some(0) => f.write_str("exited"),
                Some(code) => write!(f, "exited with status {code}"),
                None => write!(f, "was ended by a {status}"),
            },
            Self::Limit(limit) => write!(f, "was stopped at the limit of {limit} commands"),
            Self::Silent => write!(f, "was stopped after {} seconds of silence", SILENCE.as_secs()),
        }
    }
}

impl fmt::Display for CannotStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the mouse `{}` cannot start: {}", printable(&self.command), self.cause)?;
        self.last_words.iter().try_for_each(|line| write!(f, "\n  {line}"))
    }
}
