//! The viewer's state as a whole. It changes only through [`App::update`] and [`App::advance`].

mod acts;
mod commands;
mod departures;
mod photograph;
#[cfg(test)]
mod tests;
mod touring;

use std::sync::mpsc::Sender;
use std::time::Duration;

use crossterm::event::{KeyEvent, MouseEvent, MouseEventKind};
use ratatui::layout::Size;

use super::keys::{self, Command, Key};
use super::message::{Exit, Message};
use super::probe::Abilities;
use super::state::{
    Appearance, DEFAULT_LOOPS, Departure, Dialog, Editor, Gesture, MazeFile, Mouse, Opening,
    PlayDirection, Playback, Race, Refusal, Tour, Viewport, Wishes,
};
use crate::check::Rubric;
use crate::entrant::Entrant;
use crate::generate::fresh_seed;
use crate::maze::Moves;
use crate::paint::{Stage, Telling};
use crate::replay::{Labels, Time};
use crate::search::{Algorithm, Solver};

/// How the viewer starts.
pub(crate) struct Settings {
    /// Any programs come first.
    pub entrants: Vec<Entrant>,
    /// How to read the trace, if there is one.
    pub trace: Option<Rubric>,
    pub start: Start,
    pub labels: Labels,
    pub speed: Option<f64>,
    pub wishes: Wishes,
    /// The seed of the first maze that the viewer generates.
    pub seed: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Start {
    Playing,
    PausedAt(u32),
    Tour,
}

impl Settings {
    pub fn new(solvers: &[Solver]) -> Self {
        Self {
            entrants: solvers.iter().map(|&solver| solver.into()).collect(),
            trace: None,
            start: Start::Playing,
            labels: Labels::Distance,
            speed: None,
            wishes: Wishes::default(),
            seed: fresh_seed(),
        }
    }
}

/// What only the event loop can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Exit(Exit),
    Suspend,
}

/// What comes of a command: perhaps a request, or why it did nothing.
type Response = Result<Option<Request>, Refusal>;

pub(super) struct App {
    pub race: Race,
    pub playback: Playback,
    pub viewport: Viewport,
    pub editor: Editor,
    pub file: MazeFile,
    pub dialog: Option<Dialog>,
    pub tour: Option<Tour>,
    /// Shown until the next key.
    pub notice: Option<String>,
    mouse: Mouse,
    /// What the picker offers.
    menu: Vec<Solver>,
    /// The kind that a key turns on, which is the kind that it last turned off.
    diagonals: Moves,
    /// For the next new maze.
    seed: u64,
    loops: u8,
}

impl App {
    pub fn new(
        Opening { board, file, notes, making }: Opening,
        settings: Settings,
        size: Size,
        abilities: Abilities,
        post: Sender<Message>,
    ) -> Self {
        let mut viewport = Viewport::new(size, Appearance::new(settings.wishes, abilities));
        if board.start().is_none() {
            viewport.cursor =
                board.grid().size().cells().find(|&cell| board.grid().tile(cell).is_floor());
        }
        let mut menu =
            Vec::from_iter(Algorithm::ALL.iter().map(|&algorithm| Solver::from(algorithm)));
        for solver in settings.entrants.iter().filter_map(Entrant::solver) {
            menu.extend(Some(solver.algorithm().into()).filter(|own| !menu.contains(own)));
        }
        viewport.labels = settings.labels;
        let mut app = Self {
            race: Race::new(board, settings.entrants, settings.trace, post),
            playback: Playback::new(
                (settings.start == Start::Playing).then_some(PlayDirection::Forward),
                settings.speed,
            ),
            viewport,
            editor: Editor::default(),
            file,
            dialog: None,
            tour: None,
            // A making's only note is its command, which would hide the legend and is told on leaving.
            notice: Some(notes.join("; ")).filter(|notes| !notes.is_empty() && making.is_none()),
            mouse: Mouse::Idle,
            menu,
            diagonals: Moves::Eight,
            seed: settings.seed,
            loops: DEFAULT_LOOPS,
        };
        making.into_iter().for_each(|making| app.race.begin_with(making));
        match settings.start {
            Start::Playing => {}
            Start::PausedAt(step) => app.open_at(step),
            Start::Tour => app.visit(Tour::default()),
        }
        app
    }

    pub fn update(&mut self, message: Message) -> Option<Request> {
        let mut response = Ok(None);
        match message {
            Message::Key(event) => response = self.on_key(event),
            Message::Mouse(event) if self.dialog.is_none() => self.on_mouse(event),
            Message::Paste(text) => response = self.on_paste(&text),
            Message::Resize(size) => self.viewport.size = size,
            Message::Maze(reloaded) => self.reload(*reloaded),
            Message::Ready => self.race.catch_up(None),
            Message::Trace(trace) => self.race.catch_up(Some(trace)),
            _ => {}
        }
        self.follow();
        response.unwrap_or_else(|refusal| self.tell(refusal))
    }

    /// Lets time pass, and says whether there is anything new to draw.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let is_waiting = self.race.is_waiting();
        let has_moved =
            !is_waiting && self.dialog.is_none() && self.playback.advance(elapsed, &self.race);
        if has_moved {
            self.play_on_to_the_search();
            self.follow();
        }
        has_moved
    }

    /// How long until there is something new to draw, if nothing else happens.
    pub fn next_change(&self) -> Option<Duration> {
        self.playback
            .next_move(&self.race)
            .filter(|_| !self.race.is_waiting() && self.dialog.is_none())
    }

    pub fn stage(&self) -> Stage<'_> {
        let Viewport { appearance, tint, cursor, labels, .. } = &self.viewport;
        Stage {
            board: self.race.board(),
            theme: appearance.theme(),
            panes: self.race.panes(|replay| self.playback.snapshot(replay)),
            tint: *tint,
            cursor: *cursor,
            // In the tour, it would give away the answer.
            inspected: cursor.filter(|_| self.editor.brush.is_none() && self.tour.is_none()),
            labels: *labels,
            telling: self.tour.map_or(Telling::Everything, |tour| tour.stop().telling),
        }
    }

    pub fn tell(&mut self, notice: impl Into<String>) -> Option<Request> {
        self.notice = Some(notice.into());
        None
    }

    fn follow(&mut self) {
        // An editor looks at the brush, and asking for the run would solve every move of a drag.
        if self.viewport.is_following
            && self.editor.brush.is_none()
            && let Some(run) = self.playback.working(&self.race)
        {
            self.viewport.follow(&self.race, run, self.playback.way(&self.race));
        }
    }

    fn on_key(&mut self, event: KeyEvent) -> Response {
        (self.notice, self.mouse) = (None, Mouse::Idle);
        self.editor.end_stroke();
        let key = Key::of(event);
        match (&mut self.dialog, key) {
            (Some(Dialog::Unsaved(Departure::Quit)), Some(Key::Ctrl('c'))) => {
                Ok(Some(Request::Exit(Exit::Abandoned)))
            }
            (_, Some(Key::Ctrl('c'))) => self.on_command(Command::Quit),
            (_, Some(Key::Ctrl('z'))) => self.on_command(Command::Suspend),
            (Some(dialog), _) => {
                dialog.answer(event).map_or(Ok(None), |reply| self.on_reply(reply))
            }
            (None, Some(key)) if self.tour.is_some() => self.on_tour_key(key),
            (None, _) => {
                let command = key.and_then(|key| keys::command(key, self.editor.brush.is_some()));
                command.map_or(Ok(None), |command| self.on_command(command))
            }
        }
    }

    fn on_paste(&mut self, text: &str) -> Response {
        let is_taken = self.dialog.as_mut().is_some_and(|dialog| dialog.paste(text));
        is_taken
            .then_some(None)
            .ok_or("Pasted text was passed over. To open a maze, save it or pipe it in.")
    }

    fn on_mouse(&mut self, event: MouseEvent) {
        if let MouseEventKind::Down(_) = event.kind {
            self.editor.end_stroke();
            self.notice = None;
        }
        let (layout, size) = (self.viewport.layout(&self.race), self.race.board().grid().size());
        match self.mouse.take(event, &layout, self.race.board(), self.editor.brush) {
            Some(Gesture::Zoom { pane, at, to }) => self.viewport.zoom_at(&self.race, pane, at, to),
            Some(Gesture::Scroll(columns, rows)) => self.viewport.scroll(&self.race, columns, rows),
            Some(Gesture::Scrub(_)) if self.tour.is_some() => {}
            Some(Gesture::Scrub(column)) => {
                let (_, timeline) =
                    layout.split_transport(self.playback.clock, self.playback.length(&self.race));
                self.playback.seek(Time::at(timeline.count_at(column)));
            }
            Some(Gesture::Click { pane, cell }) => {
                (self.viewport.cursor, self.race.focus) = (size.cell(cell), pane)
            }
            Some(Gesture::Edit { changes, cursor }) => {
                self.viewport.cursor = size.cell(cursor).or(self.viewport.cursor);
                self.edit(changes);
            }
            None => {}
        }
    }
}
