//! The camera and the cursor.

use ratatui::layout::Position;

use super::App;
use crate::maze::{Cell, Direction, Point};
use crate::paint::{Projection, View, Zoom};
use crate::search::{Action, Frontier};
use crate::tui::layout::Layout;

fn middle(point: Point) -> (f64, f64) {
    (f64::from(point.x) + 0.5, f64::from(point.y) + 0.5)
}

impl App {
    pub(super) fn view(&self, pane: usize) -> View {
        let panes = Layout::of(self).panes.panes;
        panes[pane.min(panes.len() - 1)].view
    }

    fn next_zoom(&self, nearer: bool) -> Option<Zoom> {
        let arrangement = Layout::of(self).panes;
        let (ladder, zoom) = (self.ladder(), arrangement.panes[0].view.zoom);
        let next = if nearer { ladder.nearer(zoom) } else { ladder.further(zoom) };
        (next.magnification() > arrangement.fit.magnification()).then_some(next)
    }

    /// Zooms in on the cursor or else on the action, since the middle of a maze is seldom of interest.
    pub(super) fn zoom_by_key(&mut self, nearer: bool) {
        let view = self.view(0);
        let subject = self.cursor.or_else(|| self.action().filter(|_| view.shows_everything()));
        self.camera.centre = subject
            .filter(|_| nearer)
            .map_or(view.centre(), |cell| middle(self.maze.grid().point(cell)));
        self.camera.zoom = self.next_zoom(nearer);
    }

    /// Zooms so that what is under the pointer stays there.
    pub(super) fn zoom_at(&mut self, pane: usize, pointer: Position, nearer: bool) {
        let held = self.view(pane).locate(pointer);
        (self.camera.zoom, self.camera.centre) = (self.next_zoom(nearer), held);
        let view = self.view(pane);
        let (centre, under) = (view.centre(), view.locate(pointer));
        self.camera.centre = (centre.0 + held.0 - under.0, centre.1 + held.1 - under.1);
    }

    pub(super) fn pan(&mut self, direction: Direction) {
        let (area, (dx, dy)) = (self.view(0).area, direction.delta());
        self.scroll(
            dx * i32::from(area.width.div_ceil(4)),
            dy * i32::from(area.height.div_ceil(4)),
        );
    }

    /// Moves the view by so many characters.
    pub(super) fn scroll(&mut self, columns: i32, rows: i32) {
        let view = self.view(0);
        let ((x, y), (across, down)) = (view.centre(), view.scale());
        self.camera.centre = (x + f64::from(columns) * across, y + f64::from(rows) * down);
        self.is_following = false;
    }

    pub(super) fn project(&mut self, projection: Projection) {
        (self.projection, self.camera.zoom) = (projection, None);
        while projection == Projection::Graph
            && !self.view(0).zoom.has_room_for_graph()
            && self.next_zoom(true).is_some()
        {
            self.zoom_by_key(true);
            self.is_following = self.cursor.is_none();
        }
    }

    pub(super) fn toggle_following(&mut self) {
        self.is_following = !self.is_following;
        self.tell(if self.is_following {
            "Following the action whenever zoomed in."
        } else {
            "No longer following."
        });
    }

    /// Where the focused run is working, or will begin.
    fn action(&self) -> Option<Cell> {
        let replay = self.focused()?;
        replay.head(self.maze.grid(), self.tick(replay).max(1))
    }

    pub(super) fn follow(&mut self) {
        let Some(replay) = self.focused() else { return };
        let (grid, view) = (self.maze.grid(), self.view(0));
        // A wide frontier is busy in many places at once: stay while any of them is in view.

        let mut frontier = replay.frontier_cells(grid, self.tick(replay), 1).take(20_000);
        let is_wide = replay.frontier != Frontier::Stack
            && replay.event(self.tick(replay)).is_some_and(|event| event.action != Action::Route);
        let stays = is_wide && frontier.any(|cell| view.shows(grid.point(cell)));
        drop(frontier);
        if let Some(cell) = self.action().filter(|_| !stays) {
            self.bring_into_view(self.maze.grid().point(cell));
        }
    }

    /// Centres the view on `point` if that is outside it or near its edge.
    pub(super) fn bring_into_view(&mut self, point: Point) {
        let view = self.view(0);
        let ((x, y), (across, down), wanted) = (view.centre(), view.scale(), middle(point));
        let keep = |centre: f64, wanted: f64, extent: f64| {
            if (wanted - centre).abs() > 0.38 * extent { wanted } else { centre }
        };
        self.camera.centre = (
            keep(x, wanted.0, across * f64::from(view.area.width)),
            keep(y, wanted.1, down * f64::from(view.area.height)),
        );
    }

    /// The first press only shows the cursor, where the action is.
    pub(super) fn move_cursor(&mut self, direction: Direction) {
        let (size, stride) = (self.maze.grid().size(), self.view(0).zoom.span as i32);
        let Some(cursor) = self.cursor else { return self.show_cursor() };
        let (from, (dx, dy)) = (size.point(cursor), direction.delta());
        let point = Point::new(
            from.x.saturating_add_signed(dx * stride),
            from.y.saturating_add_signed(dy * stride),
        )
        .min(size.last());
        (self.cursor, self.is_following) = (size.cell(point), false);
        self.bring_into_view(point);
    }

    pub(super) fn show_cursor(&mut self) {
        let (view, size) = (self.view(0), self.maze.grid().size());

        let subject = self.cursor.or_else(|| self.action()).map(|cell| size.point(cell));
        self.cursor = size.cell(
            subject.filter(|&point| view.shows(point)).unwrap_or(view.cell_near(view.centre())),
        );
    }
}
