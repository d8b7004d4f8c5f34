//! One run of a program, from its start to whatever ends it.

use std::collections::VecDeque;
use std::fmt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::process::Process;
use super::protocol::Command;
use super::simulator::Simulator;
use super::{Deed, Failure, Happening, Program};
use crate::maze::Maze;
use crate::search::Report;
use crate::words::{excerpt, printable, reason};

const SILENCE: Duration = Duration::from_secs(10);
/// The longest that a call to [`Session::advance`] waits.
const PATIENCE: Duration = Duration::from_millis(25);
/// This many lines that get no reply count as one command.
const DRAWINGS_TO_A_COMMAND: u64 = 100;
/// The rest of a longer line is dropped.
const LONGEST_LINE: usize = 500;
const LAST_WORDS: usize = 12;

/// Why a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// With the last line of its standard error.
    Exit(ExitStatus, Option<String>),
    Limit(u64),
    /// With a likely cause.
    Silent(Option<String>),
}

/// A program that failed before its first command.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) struct CannotStart {
    command: String,
    cause: String,
    /// The end of its standard error.
    last_words: Vec<String>,
}

pub(crate) struct Session<'a> {
    program: &'a Program,
    process: Process,
    simulator: Simulator<'a>,
    /// Of its standard output, and of its standard error.
    lines: [Lines; 2],
    limit: u64,
    /// In the units of a drawing.
    spent: u64,
    /// When it last did more than ask about the reset button.
    last_heard: Instant,
    has_begun: bool,
    last_words: VecDeque<String>,
    last_nonsense: Option<String>,
}

impl<'a> Session<'a> {
    pub fn start(program: &'a Program, maze: &'a Maze) -> Result<Self, Failure> {
        let simulator = Simulator::new(maze, &program.resets)?;
        let process = Process::spawn(&program.command).map_err(|error| CannotStart {
            command: program.command.clone(),
            cause: format!("there is no shell to run it: {}", reason(&error)),
            last_words: Vec::new(),
        })?;
        Ok(Self {
            program,
            process,
            simulator,
            lines: Default::default(),
            limit: program.limit(maze.grid().size()),
            spent: 0,
            last_heard: Instant::now(),
            has_begun: false,
            last_words: VecDeque::new(),
            last_nonsense: None,
        })
    }

    pub fn report(&self) -> Report {
        self.simulator.report()
    }

    /// Deals with what the program has printed, after waiting a moment if that is nothing.
    pub fn advance(
        &mut self,
        observe: &mut impl FnMut(Happening),
    ) -> Result<Option<Ending>, CannotStart> {
        if self.simulator.steps() == 0 {
            self.simulator.put_down(Deed::Start, observe);
        }
        let [mut output, mut errors] = std::mem::take(&mut self.lines);
        let exit = self.process.receive(PATIENCE, [&mut output.unread, &mut errors.unread]);
        // It waits for the reply to a move, so what it says comes before the move that comes with it.
        errors.take(exit.is_some(), |line| self.hear(line, observe));
        output.take(exit.is_some(), |line| self.obey(line, observe));
        self.lines = [output, errors];
        self.process.flush();

        Ok(match exit {
            _ if self.is_spent() => Some(Ending::Limit(self.limit)),
            Some(status) if !status.success() && !self.has_begun => {
                let (command, last_words) =
                    (self.program.command.clone(), self.last_words.clone().into());
                return Err(CannotStart {
                    command,
                    cause: format!("it {}", exited(status)),
                    last_words,
                });
            }
            Some(status) => Some(Ending::Exit(status, self.last_words.back().cloned())),
            None => (self.last_heard.elapsed() > SILENCE)
                .then(|| Ending::Silent(self.cause_of_silence())),
        })
    }

    fn cause_of_silence(&self) -> Option<String> {
        match &self.last_nonsense {
            Some(line) => Some(format!("its last line, \"{line}\", is not a command")),
            None => {
                (!self.has_begun).then(|| "a mouse must flush each line that it prints".to_owned())
            }
        }
    }

    fn is_spent(&self) -> bool {
        self.spent / DRAWINGS_TO_A_COMMAND >= self.limit
    }

    fn hear(&mut self, line: &str, observe: &mut impl FnMut(Happening)) {
        if !line.trim().is_empty() {
            self.last_words.drain(..(self.last_words.len() + 1).saturating_sub(LAST_WORDS));
            self.last_words.push_back(line.to_owned());
            observe(Happening::Said(line));
        }
    }

    fn obey(&mut self, line: &str, observe: &mut impl FnMut(Happening)) {
        if self.is_spent() {
            return;
        }
        let Some(command) = Command::parse(line) else {
            self.spent += 1;
            if !line.trim().is_empty() {
                let nonsense = self.last_nonsense.insert(excerpt(line));
                observe(Happening::Said(&format!("not a command: {nonsense}")));
            }
            return;
        };
        let steps = self.simulator.steps();
        self.simulator.obey(command, observe).inspect(|reply| self.process.reply(reply));
        // A long move counts once for each cell, so that the limit bounds the replay too.
        let commands = (self.simulator.steps() - steps).max(1);
        self.spent += if command.is_drawing() { 1 } else { commands * DRAWINGS_TO_A_COMMAND };
        (self.has_begun, self.last_nonsense) = (true, None);
        if command != Command::WasReset {
            self.last_heard = Instant::now();
        }
    }
}

/// Bytes that are cut into lines as they arrive.
#[derive(Default)]
struct Lines {
    unread: Vec<u8>,
}

impl Lines {
    /// A last line needs no line break.
    fn take(&mut self, is_all: bool, mut read: impl FnMut(&str)) {
        let whole = match is_all {
            true => self.unread.len(),
            false => memchr::memrchr(b'\n', &self.unread).map_or(0, |last| last + 1),
        };
        for line in self.unread[..whole].split_inclusive(|&byte| byte == b'\n') {
            let line = String::from_utf8_lossy(&line[..line.len().min(LONGEST_LINE)]);
            read(line.trim_end_matches(['\r', '\n']));
        }
        self.unread.drain(..whole);
        self.unread.truncate(LONGEST_LINE);
    }
}

impl Ending {
    /// Whether there is more to say of it than its name.
    pub fn is_surprising(&self) -> bool {
        match self {
            Self::Exit(status, _) => !status.success(),
            Self::Limit(_) => false,
            Self::Silent(cause) => cause.is_some(),
        }
    }

    /// Its word in JSON and in tables.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Exit(..) => "exit",
            Self::Limit(_) => "limit",
            Self::Silent(_) => "silent",
        }
    }
}

/// It follows the word "it", and is safe for a terminal.
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seconds = SILENCE.as_secs();
        match self {
            Self::Exit(status, Some(words)) if !status.success() => {
                write!(f, "{}, after saying \"{}\"", exited(*status), printable(words.trim()))
            }
            Self::Exit(status, _) => f.write_str(&exited(*status)),
            Self::Limit(limit) => write!(f, "was stopped at the limit of {limit} commands"),
            Self::Silent(None) => write!(f, "was stopped after {seconds} seconds of silence"),
            Self::Silent(Some(cause)) => {
                write!(f, "was stopped after {seconds} seconds of silence; {cause}")
            }
        }
    }
}

/// It is printed over several lines, so its text is already safe for a terminal.
impl fmt::Display for CannotStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { command, cause, last_words } = self;
        write!(f, "the mouse `{}` cannot start: {cause}", printable(command))?;
        last_words
            .iter()
            .try_for_each(|line| write!(f, "\n  {}", printable(&line.replace('\t', "  "))))
    }
}

fn exited(status: ExitStatus) -> String {
    match status.code() {
        Some(0) => "exited".to_owned(),
        Some(code) => format!("exited with status {code}"),
        None => format!("was ended by a {status}"),
    }
}
