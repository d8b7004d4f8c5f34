//! The viewer's state. It changes only through [`App::update`] and [`App::advance`].

mod actions;
mod choosing;
mod dialog;
mod editing;
mod looking;
mod mouse;
mod saving;
mod seeking;
#[cfg(test)]
mod tests;

pub(super) use dialog::Dialog;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

use ratatui::layout::Size;

use super::editor::{Brush, History};
use super::inbox::Message;
use super::keys::{self, Group, Key};
use super::panes::{Pane, Panes};
use super::playback::{Heading, Playback};
use crate::maze::{Cell, Maze};
use crate::paint::{Camera, Content, Ground, Ladder, Projection, Run, Stage, Theme, Tint};
use crate::read::{Document, Format, Notation};
use crate::replay::{Clock, Position, Replay, Tick, parting};
use crate::search::{Solver, Unsuited};
use mouse::Drag;

/// How often the count of a recording's progress is redrawn.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(80);

/// A maze to show, and where it came from.
pub(crate) struct Opening {
    pub document: Document,
    pub name: String,
    pub path: Option<PathBuf>,
}

impl Opening {
    /// What the reader assumed or passed over, each under the maze's name.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.document.notes.iter().map(|note| format!("{}: {note}", self.name))
    }
}

/// How the viewer starts.
pub(crate) struct Settings {
    pub solvers: Vec<Solver>,
    /// How to read the trace, if there is one.
    pub trace: Option<Notation>,
    pub is_paused: bool,
    pub speed: Option<f64>,
    pub theme: Theme,
    /// The seed of the first maze that the viewer generates.
    pub seed: u64,
}

/// What only the event loop can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Request {
    Quit,
    /// Quit with no answer about the edits, which are then kept.
    Interrupt,
    Suspend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Watching,
    Editing(Brush),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PanelChoice {
    WhereItFits,
    Shown,
    Hidden,
}

/// Where the maze came from.
pub(super) struct Origin {
    pub name: String,
    /// `None` for a maze that was generated.
    pub format: Option<Format>,
    pub title: Vec<String>,
    path: Option<PathBuf>,
}

pub(super) struct App {
    pub maze: Arc<Maze>,
    pub origin: Origin,
    pub history: History,
    pub panes: Panes,
    pub playback: Playback,
    pub clock: Clock,
    pub mode: Mode,
    pub dialog: Option<Dialog>,
    /// Shown until the next key.
    pub notice: Option<String>,
    pub size: Size,
    pub theme: Theme,
    pub camera: Camera,
    pub is_following: bool,
    pub panel: PanelChoice,
    pub cursor: Option<Cell>,
    projection: Projection,
    tint: Tint,
    /// The pane that was clicked last.
    focus: usize,
    drag: Option<Drag>,
    seed: u64,
    /// What is derived from the maze and its runs. `None` when an edit has outdated it.
    ground: Option<Ground>,
    parting: Option<Cell>,
    /// Set while the clock should stay at the end of runs that are being recorded anew.
    sticks_to_end: bool,
}

impl App {
    pub fn new(opening: Opening, settings: Settings, size: Size, post: Sender<Message>) -> Self {
        let Opening { document, name, path } = opening;
        let mut app = Self {
            origin: Origin { name, format: Some(document.format), title: document.title, path },
            notice: Some(document.notes.join("; ")).filter(|notes| !notes.is_empty()),
            maze: Arc::new(document.maze),
            history: History::default(),
            panes: Panes::new(&settings.solvers, settings.trace, post),
            playback: Playback::new(
                (!settings.is_paused).then_some(Heading::Forward),
                settings.speed,
            ),
            clock: Clock::Steps,
            mode: Mode::Watching,
            dialog: None,
            size,
            theme: settings.theme,
            camera: Camera::default(),
            is_following: false,
            panel: PanelChoice::WhereItFits,
            cursor: None,
            projection: Projection::Map,
            tint: Tint::Distance,
            focus: 0,
            drag: None,
            seed: settings.seed,
            ground: None,
            parting: None,
            sticks_to_end: false,
        };
        if app.maze.start().is_none() {
            app.cursor =
                app.maze.grid().size().cells().find(|&cell| app.maze.grid().tile(cell).is_floor());
        }
        app.settle();
        app
    }

    /// Takes one message. Call [`Self::settle`] before drawing.
    pub fn update(&mut self, message: Message) -> Option<Request> {
        match message {
            Message::Key(event) => {
                self.settle();
                return self.press(Key::of(event)?);
            }
            Message::Mouse(event) if self.dialog.is_none() => self.point(event),
            Message::Paste(text) => self.paste(&text),
            Message::Resize(size) => self.size = size,
            Message::Recorded(recording) => {
                self.panes.receive(*recording);
                self.compare_routes();
            }
            Message::Trace(trace) => self.panes.set_trace(trace),
            _ => {}
        }
        None
    }

    fn press(&mut self, key: Key) -> Option<Request> {
        (self.notice, self.drag) = (None, None);
        self.history.end_stroke();
        if let Some(dialog) = self.dialog.take() {
            return self.answer(dialog, key);
        }
        let while_editing =
            keys::action(key, |group| group == Group::Edit).filter(|_| self.mode != Mode::Watching);
        self.act(while_editing.or_else(|| keys::action(key, |group| group != Group::Edit))?)
    }

    /// Brings up to date all that depends on the maze. A burst of edits is solved only once.
    pub fn settle(&mut self) {
        if self.panes.record(&self.maze) {
            self.compare_routes();
        }
        self.ground.get_or_insert_with(|| Ground::of(self.maze.grid()));
        if self.panes.is_waiting() {
            return;
        }
        let end = Position::at(self.length());
        if std::mem::take(&mut self.sticks_to_end) || self.playback.position > end {
            self.playback.position = end;
        }
        let has_run_out = self
            .playback
            .heading
            .is_some_and(|heading| !self.playback.can_move(heading, end.count));
        if has_run_out && !self.panes.is_trace_growing() && self.panes.replays().next().is_some() {
            self.playback.heading = None;
        }
        if self.is_following {
            self.follow();
        }
    }

    /// Lets time pass, and says whether there is anything new to draw.
    pub fn advance(&mut self, elapsed: Duration) -> bool {
        let is_held = self.panes.is_waiting() || self.dialog.is_some();
        let has_moved = !is_held && self.playback.advance(elapsed, self.length());
        has_moved || self.panes.is_waiting()
    }

    /// How long until there is something new to draw, if nothing else happens.
    pub fn next_change(&self) -> Option<Duration> {
        match self.panes.is_waiting() {
            true => Some(PROGRESS_INTERVAL),
            false => self.playback.next_move(self.length()).filter(|_| self.dialog.is_none()),
        }
    }

    /// The length of the longest run, on the current clock.
    pub fn length(&self) -> u32 {
        self.panes.replays().map(|replay| self.clock.length(replay)).max().unwrap_or(0)
    }

    pub fn tick(&self, replay: &Replay) -> Tick {
        self.clock.tick(replay, self.playback.position)
    }

    pub fn ladder(&self) -> Ladder {
        Ladder::new(self.maze.grid(), &self.theme, self.projection)
    }

    /// What to paint, unless an edit has yet to be settled.
    pub fn stage(&self) -> Option<Stage<'_>> {
        Some(Stage {
            maze: &self.maze,
            ground: self.ground.as_ref()?,
            theme: &self.theme,
            runs: self
                .panes
                .iter()
                .map(|pane| Run { name: pane.name(), content: self.content(pane) })
                .collect(),
            projection: self.projection,
            tint: self.tint,
            cursor: self.cursor,
            preview: self.cursor.filter(|_| self.mode == Mode::Watching),
            parting: self.parting.filter(|_| self.tint == Tint::Difference),
        })
    }

    fn content<'a>(&self, pane: &'a Pane) -> Content<'a> {
        let place = |key, end| {
            format!("Place the {end}: click a cell or move there with h j k l, then press {key}.")
        };
        Content::Notice(match &pane.replay {
            Some(Ok(replay)) => return Content::Playing(replay, self.tick(replay)),
            Some(Err(Unsuited::NoStart)) => place('s', "start"),
            Some(Err(Unsuited::NoGoal)) => place('g', "goal"),
            Some(Err(unsuited)) => unsuited.to_string().replace("add --moves 8", "press D"),
            None => format!(
                "Searching... {} cells so far.",
                pane.job.as_ref().map_or(0, |job| job.events())
            ),
        })
    }

    /// The first two runs.
    fn pair(&self) -> Option<[&Replay; 2]> {
        let mut replays = self.panes.replays();
        Some([replays.next()?, replays.next()?])
    }

    fn compare_routes(&mut self) {
        self.parting = self.pair().and_then(parting).filter(|&cell| !self.maze.is_end(cell));
    }

    /// The run that keys about one run apply to.
    fn focused(&self) -> Option<&Replay> {
        self.panes
            .iter()
            .nth(self.focus)
            .and_then(Pane::ready)
            .or_else(|| self.panes.replays().next())
    }

    /// Plays from the beginning.
    fn restart(&mut self) {
        self.sticks_to_end = false;
        self.playback = Playback::new(Some(Heading::Forward), self.playback.chosen_speed);
    }

    pub fn tell(&mut self, notice: impl Into<String>) {
        self.notice = Some(notice.into());
    }
}

/// The second of two values if `value` is the first, and otherwise the first.
fn toggled<T: PartialEq>(value: T, [one, other]: [T; 2]) -> T {
    if value == one { other } else { one }
}
