//! One run of a program, from its start to whatever ends it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::debrief::SILENCE;
use super::lines::take_lines;
use super::process::{Printed, Process};
use super::protocol::Command;
use super::simulator::Simulator;
use super::{CannotStart, Debrief, Deed, Ending, Failure, Happening, Program};
use crate::maze::Maze;
use crate::search::Report;
use crate::words::{excerpt, printable, reason};

/// The longest that a call to [`Session::advance`] waits.
const PATIENCE: Duration = Duration::from_millis(25);
/// This many lines that get no reply count as one command.
const LINES_TO_A_COMMAND: u64 = 100;
const LAST_WORDS: usize = 12;

pub(crate) struct Session<'a> {
    program: &'a Program,
    process: Process,
    simulator: Simulator<'a>,
    unread: Printed,
    limit: u64,
    /// In lines that get no reply.
    spent: u64,
    /// Since its last move or question, and when that was last added to.
    silence: (Duration, Instant),
    has_given_a_command: bool,
    last_words: VecDeque<String>,
    nonsense: Option<(u64, String)>,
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
            unread: Printed::default(),
            limit: program.limit(maze.grid().size()),
            spent: 0,
            silence: (Duration::ZERO, Instant::now()),
            has_given_a_command: false,
            last_words: VecDeque::new(),
            nonsense: None,
        })
    }

    pub fn report(&self) -> Report {
        self.simulator.report()
    }

    /// Deals with what the program has printed, after waiting a moment if that is nothing.
    pub fn advance(
        &mut self,
        observe: &mut impl FnMut(Happening),
    ) -> Result<Option<Debrief>, CannotStart> {
        if self.simulator.steps() == 0 {
            self.simulator.put_down(Deed::Start, observe);
        }
        let mut unread = std::mem::take(&mut self.unread);
        let exit = self.process.receive(PATIENCE, &mut unread);
        // A long gap means that meiro itself was stopped, which is not the mouse's silence.
        let (now, (silence, since)) = (Instant::now(), self.silence);
        self.silence = (silence + (now - since).min(SILENCE / 10), now);
        // It waits for the reply to a move, so what it says comes before the move that comes with it.
        take_lines(&mut unread.errors, exit.is_some(), |line| self.hear(line, observe));
        take_lines(&mut unread.output, exit.is_some(), |line| self.obey(line, observe));
        self.unread = unread;
        self.process.flush();

        let ending = match exit {
            _ if self.is_spent() => Ending::Limit(self.limit),
            Some(status) => Ending::Exit(status),
            None if self.silence.0 > SILENCE => Ending::Silent,
            None => return Ok(None),
        };
        self.simulator.stop(observe);
        let (last_words, has_given_a_command) =
            (self.last_words.drain(..).collect(), self.has_given_a_command);
        if ending.is_error() && !has_given_a_command {
            let command = self.program.command.clone();
            return Err(CannotStart { command, cause: format!("it {ending}"), last_words });
        }
        let (false_walls, nonsense) = (self.simulator.false_walls(), self.nonsense.take());
        Ok(Some(Debrief { ending, last_words, false_walls, has_given_a_command, nonsense }))
    }

    fn is_spent(&self) -> bool {
        self.spent / LINES_TO_A_COMMAND >= self.limit
    }

    fn hear(&mut self, line: &str, observe: &mut impl FnMut(Happening)) {
        if !line.trim().is_empty() {
            let line = printable(&line.replace('\t', "  "));
            observe(Happening::Said(&line));
            self.last_words.drain(..(self.last_words.len() + 1).saturating_sub(LAST_WORDS));
            self.last_words.push_back(line);
        }
    }

    fn obey(&mut self, line: &str, observe: &mut impl FnMut(Happening)) {
        if self.is_spent() {
            return;
        }
        let command = Command::parse(line);
        self.has_given_a_command |= command.is_some();
        self.spent += match command {
            Some(Command::Ask(request)) => {
                let steps = self.simulator.steps();
                self.process.reply(self.simulator.answer(request, observe));
                if request.is_work() {
                    self.silence.0 = Duration::ZERO;
                }
                // A long move counts once for each cell, so that the limit bounds the replay too.
                (self.simulator.steps() - steps).max(1) * LINES_TO_A_COMMAND
            }
            Some(Command::Draw(drawing)) => {
                self.simulator.draw(drawing, observe);
                1
            }
            None if line.trim().is_empty() => 1,
            None => {
                let (lines, last) = self.nonsense.get_or_insert_default();
                (*lines, *last) = (*lines + 1, excerpt(line));
                observe(Happening::Said(&format!("not a command: {last}")));
                1
            }
        };
    }
}
