//! What a program's mouse does, draws and says, as ticks and steps.

use std::collections::HashMap;
use std::sync::Arc;

use super::program_run::ProgramRun;
use super::recorder::Recorder;
use super::tracks::Tracks;
use super::{Board, Fault, Monitor, Replay, Tick};
use crate::maze::{Cell, Cost, Grid};
use crate::mms::{Colour, Deed, Drawing, Ending, Failure, Happening, Pose, Program, Session, Text};
use crate::search::{Action, Event, Frontier, Report};
use crate::words::printable;

/// Bounds on memory. Past them, faults are only counted, and lines are lost.
const MAX_FAULTS: usize = 1_000;
const MAX_LOG_BYTES: usize = 32 << 20;
const MAX_LINES_IN_TICK: usize = 50;

/// What a program's run has beyond its visits.
#[derive(Clone, Default)]
pub(super) struct Journal {
    /// What the mouse did at each tick, and where that left it.
    pub deeds: Vec<(Deed, Pose)>,
    pub sensed: HashMap<[Cell; 2], Tick>,
    pub walls: Tracks<[Cell; 2], ()>,
    pub colours: Tracks<Cell, Colour>,
    pub texts: Tracks<Cell, Text>,
    /// How many texts there have been of each length.
    pub text_lengths: [u64; 11],
    /// Safe for a terminal.
    pub log: Vec<(Tick, String)>,
    log_bytes: usize,
    pub faults: Vec<Fault>,
    /// Beside each fault, the false wall, or none for a crash.
    pub false_walls: Vec<Option<[Cell; 2]>>,
    pub false_wall_count: u64,
}

#[derive(Clone)]
struct ProgramRecorder {
    recorder: Recorder,
    journal: Journal,
}

impl Replay {
    /// Runs `program` until something ends it, or gives `None` if that is called off.
    pub(super) fn of_program(
        program: &Program,
        board: &Arc<Board>,
        monitor: &Monitor,
    ) -> Result<Option<Self>, Failure> {
        let mut session = Session::start(program, board)?;
        let mut taker = ProgramRecorder {
            recorder: Recorder::new(board.grid(), None),
            journal: Journal::default(),
        };
        let (mut drafts, mut has_news) = (monitor.drafts(), false);
        while !monitor.is_cancelled() {
            let mut take = |happening: Happening| {
                taker.take(board.grid(), happening);
                has_news = true;
            };
            if let Some(ending) = session.advance(&mut take)? {
                return Ok(Some(taker.finish(board, session.report(), Some(ending))));
            }
            if has_news && drafts.is_due() {
                drafts.post(|| taker.clone().finish(board, session.report(), None));
                has_news = false;
            }
        }
        Ok(None)
    }
}

impl ProgramRecorder {
    fn take(&mut self, grid: &Grid, happening: Happening) {
        let Self { recorder, journal } = self;
        let tick = recorder.tape.len();
        match happening {
            Happening::Did(deed, pose, visit) => {
                match visit {
                    Some(visit) => recorder.see(visit),
                    None => recorder.tape.push_idle(),
                }
                journal.deeds.push((deed, pose));
                if deed == Deed::Crash {
                    journal.blame(Fault { tick: tick + 1, point: pose.cell() }, None);
                }
            }
            Happening::EndOfStep => recorder.end_step(0),
            Happening::Sensed(between) => _ = journal.sensed.entry(between).or_insert(tick),
            Happening::Drew(drawing) => journal.draw(grid, tick, drawing),
            Happening::Said(line) => journal.hear(tick, line),
        }
    }

    /// With no ending, it is a draft.
    fn finish(self, board: &Arc<Board>, report: Report, ending: Option<Ending>) -> Replay {
        let Self { mut recorder, journal } = self;
        let cells =
            report.route().filter(|_| ending.is_some()).map_or(&[][..], |route| route.cells());
        for (index, &cell) in cells.iter().enumerate() {
            let via =
                index.checked_sub(1).and_then(|last| board.grid().direction(cells[last], cell));
            recorder.see(Event::new(Action::Route, cell, via, Cost::ZERO));
        }
        if ending.is_some() || recorder.tape.len() > recorder.steps.last_end() {
            recorder.end_step(0);
        }
        recorder.finish(board, Box::new(ProgramRun { journal, report, ending }), Frontier::None)
    }
}

impl Journal {
    fn draw(&mut self, grid: &Grid, tick: Tick, drawing: Drawing) {
        match drawing {
            Drawing::Wall(between @ [one, other], is_set) => {
                // One that it clears and sets again is the same mistake.
                if is_set && grid.direction(one, other).is_some() && !self.walls.has_had(between) {
                    self.false_wall_count += 1;
                    self.blame(Fault { tick, point: grid.point(one) }, Some(between));
                }
                self.walls.set(between, tick, is_set.then_some(()));
            }
            Drawing::Colour(cell, colour) => self.colours.set(cell, tick, colour),
            Drawing::Text(cell, text) => {
                text.inspect(|text| self.text_lengths[text.as_str().len()] += 1);
                self.texts.set(cell, tick, text);
            }
            Drawing::NoColours => self.colours.clear(tick),
            Drawing::NoTexts => self.texts.clear(tick),
        }
    }

    /// Of very many lines at one moment, the last are kept.
    fn hear(&mut self, tick: Tick, line: &str) {
        let size = |line: &String| line.len() + size_of::<(Tick, String)>();
        if let Some(first) =
            self.log.len().checked_sub(MAX_LINES_IN_TICK).filter(|&first| self.log[first].0 == tick)
        {
            self.log_bytes -= size(&self.log.remove(first).1);
        }
        if self.log_bytes < MAX_LOG_BYTES {
            let mut line = printable(&line.replace('\t', "  "));
            self.log_bytes += size(&line);
            if self.log_bytes >= MAX_LOG_BYTES {
                line = "(there is no room to keep any more lines)".to_owned();
            }
            self.log.push((tick, line));
        }
    }

    fn blame(&mut self, fault: Fault, false_wall: Option<[Cell; 2]>) {
        if self.faults.len() < MAX_FAULTS {
            self.faults.push(fault);
            self.false_walls.push(false_wall);
        }
    }
}
