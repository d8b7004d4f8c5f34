//! What a program's mouse does, draws and says, as ticks and steps.

use std::sync::Arc;

use super::journal::Journal;
use super::program_run::ProgramRun;
use super::recorder::Recorder;
use super::{Board, Fault, Monitor, Replay};
use crate::maze::{Cost, Grid};
use crate::mms::{Debrief, Deed, Failure, Happening, Program, Session};
use crate::search::{Action, Event, Frontier, Report};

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
        let mut taker =
            ProgramRecorder { recorder: Recorder::new(board.grid()), journal: Journal::default() };
        let (mut drafts, mut has_news) = (monitor.drafts(), false);
        while !monitor.is_cancelled() {
            let mut take = |happening: Happening| {
                taker.take(board.grid(), happening);
                has_news = true;
            };
            if let Some(debrief) = session.advance(&mut take)? {
                return Ok(Some(taker.finish(board, session.report(), Some(debrief))));
            }
            if let Some(drafts) = drafts.as_mut().filter(|drafts| has_news && drafts.is_due()) {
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
                    journal.blame(Fault { tick: tick + 1, point: pose.cell(), false_wall: None });
                }
            }
            Happening::EndOfStep => recorder.end_step(0),
            Happening::Sensed(between) => _ = journal.sensed.entry(between).or_insert(tick),
            Happening::Drew(drawing) => journal.draw(tick, drawing),
            Happening::SetFalseWall(between) => journal.blame(Fault {
                tick,
                point: grid.point(between[0]),
                false_wall: Some(between),
            }),
            Happening::Said(line) => journal.hear(tick, line),
        }
    }

    /// With no debrief, it is a draft.
    fn finish(self, board: &Arc<Board>, report: Report, debrief: Option<Debrief>) -> Replay {
        let Self { mut recorder, journal } = self;
        let cells =
            report.route().filter(|_| debrief.is_some()).map_or(&[][..], |route| route.cells());
        for (index, &cell) in cells.iter().enumerate() {
            let via =
                index.checked_sub(1).and_then(|last| board.grid().direction(cells[last], cell));
            recorder.see(Event::new(Action::Route, cell, via, Cost::ZERO));
        }
        if debrief.is_some() || recorder.tape.len() > recorder.steps.last_end() {
            recorder.end_step(0);
        }
        recorder.finish(board, Box::new(ProgramRun { journal, report, debrief }), Frontier::None)
    }
}
