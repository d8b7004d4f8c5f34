//! How the maze is looked at: the screen, the camera and the cursor.

use ratatui::layout::{Position, Size};

use super::{Act, Appearance, PlayDirection, Race, Refusal};
use crate::maze::{Cell, Direction, Point};
use crate::paint::{Arrangement, Camera, Choice, Detail, Ladder, Medium, Tint, View, Zoom};
use crate::replay::{Labels, Mark, Snapshot};
use crate::tui::layout::{Chrome, Layout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZoomTo {
    Nearer,
    Further,
}

pub struct Viewport {
    pub size: Size,
    pub appearance: Appearance,
    pub tint: Tint,
    pub labels: Labels,
    pub code: Choice,
    /// The bars that it would like around the panes.
    pub chrome: Chrome,
    pub cursor: Option<Cell>,
    pub is_following: bool,
    is_graph: bool,
    camera: Camera,
    panel: Choice,
}

fn middle(point: Point) -> (f64, f64) {
    (f64::from(point.x) + 0.5, f64::from(point.y) + 0.5)
}

/// Where a run is working, or will begin.
fn action(run: Option<Snapshot>) -> Option<Cell> {
    Some(run?.replay.at(run?.tick.max(1)).head()?.cell)
}

impl Viewport {
    pub fn new(size: Size, appearance: Appearance) -> Self {
        Self {
            size,
            appearance,
            is_graph: false,
            tint: Tint::Distance,
            labels: Labels::Distance,
            code: Choice::WhereItFits,
            chrome: Chrome::Full,
            cursor: None,
            is_following: false,
            camera: Camera::default(),
            panel: Choice::WhereItFits,
        }
    }

    pub fn layout(&self, race: &Race) -> Layout {
        let has_code = race.act() == Act::Making
            || race.has_program()
            || race.solvers().any(|solver| !solver.algorithm().about().code.is_empty());
        let (ladder, code) = (self.ladder(race), if has_code { self.code } else { Choice::Hidden });
        Layout::new(self.size, self.chrome, self.panel, |area| {
            Arrangement::new(area, race.pane_count(), ladder, self.camera, code)
        })
    }

    pub fn view(&self, race: &Race, pane: usize) -> View {
        self.layout(race).panes.panes[pane].view
    }

    pub fn picked(&self) -> Result<Cell, Refusal> {
        self.cursor.ok_or("Pick a cell first: click it, or use h j k l.")
    }

    pub fn fit(&mut self) {
        (self.camera, self.is_following) = (Camera::default(), false);
    }

    /// If the panel would cost the maze its numbers or its walls, the maze scrolls instead.
    pub fn toggle_panel(&mut self, race: &Race, run: Option<Snapshot>) {
        let before = self.layout(race);
        self.panel = if before.panel.is_some() { Choice::Hidden } else { Choice::Shown };
        if self.view(race, 0).detail < before.panes.panes[0].view.detail {
            self.zoom_and_follow(race, run, Some(before.panes.fit.0));
        }
    }

    pub fn toggle_code(&mut self, race: &Race) {
        let is_whole =
            self.layout(race).panes.panes[0].code_rows >= 5 && self.code != Choice::Hidden;
        self.code =
            if is_whole || self.code == Choice::Shown { Choice::Hidden } else { Choice::Shown };
    }

    /// The graph needs room for its edges, so it may zoom in.
    pub fn toggle_graph(&mut self, race: &Race, run: Option<Snapshot>) {
        (self.is_graph, self.camera.zoom) = (!self.is_graph, None);
        if self.is_graph && self.view(race, 0).detail == Detail::Overview {
            self.zoom_and_follow(race, run, self.ladder(race).for_walls());
        }
    }

    /// From an overview, it zooms in until the walls show.
    pub fn toggle_following(&mut self, race: &Race, run: Option<Snapshot>) {
        self.is_following = !self.is_following;
        if self.view(race, 0).detail == Detail::Overview {
            self.zoom_and_follow(race, run, self.ladder(race).for_walls());
        }
    }

    fn zoom_and_follow(&mut self, race: &Race, run: Option<Snapshot>, zoom: Option<Zoom>) {
        self.zoom(race, run, ZoomTo::Nearer);
        (self.camera.zoom, self.is_following) =
            (zoom.map(|zoom| (self.ladder(race).medium, zoom)), true);
    }

    /// Zooms in on the cursor or else on the action, since the middle of a maze is seldom of interest.
    pub fn zoom(&mut self, race: &Race, run: Option<Snapshot>, to: ZoomTo) {
        let view = self.view(race, 0);
        let subject = self.cursor.or_else(|| action(run).filter(|_| view.shows_everything()));
        let subject =
            subject.filter(|_| to == ZoomTo::Nearer).map(|cell| race.board().grid().point(cell));
        // Near an edge the view is not centred on what was aimed at, and closer in it can be.
        let aim = if to == ZoomTo::Nearer && !view.shows_everything() {
            self.camera.centre
        } else {
            view.centre()
        };
        self.camera =
            Camera { centre: subject.map_or(aim, middle), zoom: self.next_zoom(race, to) };
    }

    /// Zooms so that what is under the pointer stays there.
    pub fn zoom_at(&mut self, race: &Race, pane: usize, pointer: Position, to: ZoomTo) {
        let held = self.view(race, pane).locate(pointer);
        self.camera = Camera { zoom: self.next_zoom(race, to), centre: held };
        let view = self.view(race, pane);
        let (centre, under) = (view.centre(), view.locate(pointer));
        self.camera.centre = (centre.0 + held.0 - under.0, centre.1 + held.1 - under.1);
    }

    pub fn pan(&mut self, race: &Race, direction: Direction) {
        let (area, (dx, dy)) = (self.view(race, 0).area, direction.delta());
        self.scroll(
            race,
            dx * i32::from(area.width.div_ceil(4)),
            dy * i32::from(area.height.div_ceil(4)),
        );
    }

    /// Moves the view by so many characters.
    pub fn scroll(&mut self, race: &Race, columns: i32, rows: i32) {
        let view = self.view(race, 0);
        let ((x, y), (across, down)) = (view.centre(), view.scale());
        self.camera.centre = (x + f64::from(columns) * across, y + f64::from(rows) * down);
        self.is_following = false;
    }

    /// Keeps the run's work in view. While it is paused, that is the cell that the caption is about.
    pub fn follow(&mut self, race: &Race, run: Snapshot, playing: Option<PlayDirection>) {
        let is_any_work_enough = playing.is_some() || run.replay.shows(Mark::Wave);
        let is_in_view = || is_any_work_enough && run.spreads_within(self.view(race, 0).window());
        if let Some(cell) = action(Some(run)).filter(|_| !is_in_view()) {
            let point = run.grid().point(cell);
            let jump = run.jumps().next().filter(|&[from, _]| playing.is_none() && from == point);
            let is_hidden = |&[_, end]: &[Point; 2]| !self.view(race, 0).window().contains(end);
            if let Some([from, to]) = jump.filter(is_hidden).map(|ends| ends.map(middle)) {
                self.camera.centre = (from.0.midpoint(to.0), from.1.midpoint(to.1));
            }
            self.bring_into_view(race, point);
        }
    }

    /// Centres the view on `point` if that is outside it or near its edge.
    pub fn bring_into_view(&mut self, race: &Race, point: Point) {
        let view = self.view(race, 0);
        let ((x, y), (across, down), wanted) = (view.centre(), view.scale(), middle(point));
        let keep = |centre: f64, wanted: f64, extent: f64| {
            if (wanted - centre).abs() > 0.38 * extent { wanted } else { centre }
        };
        self.camera.centre = (
            keep(x, wanted.0, across * f64::from(view.area.width)),
            keep(y, wanted.1, down * f64::from(view.area.height)),
        );
    }

    /// The first press only shows the cursor.
    pub fn move_cursor(&mut self, race: &Race, run: Option<Snapshot>, direction: Direction) {
        let (size, stride) =
            (race.board().grid().size(), self.view(race, 0).zoom.stride.ceil() as i32);
        let Some(cursor) = self.cursor else { return self.show_cursor(race, run) };
        let (Point { x, y }, (dx, dy)) = (size.point(cursor), direction.delta());
        let point =
            Point::new(x.saturating_add_signed(dx * stride), y.saturating_add_signed(dy * stride));
        self.put_cursor(race, point.min(size.last()));
    }

    pub fn put_cursor(&mut self, race: &Race, point: Point) {
        if let Some(cell) = race.board().grid().size().cell(point) {
            (self.cursor, self.is_following) = (Some(cell), false);
            self.bring_into_view(race, point);
        }
    }

    /// Puts the cursor in view: where it is, where the action is, or in the middle.
    pub fn show_cursor(&mut self, race: &Race, run: Option<Snapshot>) {
        let (view, size) = (self.view(race, 0), race.board().grid().size());
        let subject = self.cursor.or_else(|| action(run)).map(|cell| size.point(cell));
        let shown = subject.filter(|&point| view.window().contains(point));
        self.cursor = size.cell(shown.unwrap_or(view.cell_near(view.centre())));
    }

    fn ladder(&self, race: &Race) -> Ladder {
        // A picture on the last row would scroll the screen, and only a tiny one has a pane there.
        let medium = match self.size.height {
            _ if self.is_graph && race.act() == Act::Searching => Medium::Graph,
            ..8 => self.appearance.character_medium(),
            _ => self.appearance.medium(),
        };
        Ladder::new(race.board().grid(), medium)
    }

    /// `None` fits the whole maze.
    fn next_zoom(&self, race: &Race, to: ZoomTo) -> Option<(Medium, Zoom)> {
        let arrangement = self.layout(race).panes;
        let (ladder, zoom) = (self.ladder(race), arrangement.panes[0].view.zoom);
        let next = if to == ZoomTo::Nearer { ladder.nearer(zoom) } else { ladder.further(zoom) };
        (next.magnification() > arrangement.fit.0.magnification()).then_some((ladder.medium, next))
    }
}
