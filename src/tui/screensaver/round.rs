//! One maze: it is made, raced, held and faded out.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Size as Room;

use super::colour::{Flame, Light, PALETTES};
use super::field::{Field, Matter};
use super::scale::{Grain, Scale};
use crate::generate::{Kind, Recipe};
use crate::maze::{Maze, Point};
use crate::paint::Depth;
use crate::replay::{Board, Ground, Monitor, REGION_COLOURS, Replay, Tick};
use crate::search::{Action, Event, Route, Solver};

/// `bfs` floods from the goal, so every race has a search from each end.
const RACES: [&[&str]; 6] = [
    &["bfs", "astar"],
    &["bfs", "dfs", "astar"],
    &["dijkstra", "dfs:reverse"],
    &["astar", "best-first:reverse", "dfs"],
    &["bidirectional", "best-first"],
    &["dijkstra", "astar:reverse", "dfs"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Making,
    Racing,
    Tracing,
    Holding,
    Fading,
}

impl Phase {
    /// In order, with their seconds.
    const ALL: [(Self, f32); 5] = [
        (Self::Making, 7.0),
        (Self::Racing, 11.0),
        (Self::Tracing, 3.0),
        (Self::Holding, 5.0),
        (Self::Fading, 1.5),
    ];
}

pub(super) struct Racer {
    pub solver: Solver,
    pub flame: Flame,
    replay: Replay,
    /// The tick at which it has found its route, and the one that has been played.
    found: Tick,
    played: Tick,
}

pub(super) struct Round {
    pub number: u64,
    pub kind: Kind,
    pub scale: Scale,
    flame: Flame,
    making: Replay,
    made: Tick,
    pub racers: Vec<Racer>,
    pub field: Field,
    seconds: f32,
}

impl Round {
    pub fn new(number: u64, room: Room, depth: Depth) -> Self {
        let random = &mut rand_pcg::Pcg32::seed_from_u64(number);
        let kinds = Vec::from_iter(Kind::ALL.iter().copied().filter(|&kind| kind != Kind::Blank));
        let (kind, (flame, flames)) =
            (kinds[number as usize % kinds.len()], PALETTES[number as usize % PALETTES.len()]);
        let grain = match depth {
            Depth::Monochrome => Grain::Coarse,
            _ if kind == Kind::Caves || random.random() => Grain::Fine,
            _ => Grain::Wide,
        };
        let scale = Scale::fitting(room, grain);
        let recipe =
            Recipe { loops: random.random_range(4..14), ..Recipe::new(kind, scale.size, number) };
        let making = Replay::of_recipe(recipe).expect("a scale has room for a maze");
        let board = Arc::new(Board::new(with_ends_across(making.board()), Vec::new()));
        let names = RACES.choose(random).expect("there are races");
        let racer = |(name, flame): (&&str, Flame)| {
            let solver: Solver = name.parse().expect("the races are tested");
            let replay = Replay::record(&solver.into(), &board, &Monitor::default()).ok()??;
            let found = replay.end().saturating_sub(replay.route()?.cells().len() as Tick);
            Some(Racer { solver, flame, replay, found, played: 0 })
        };
        let racers = names.iter().zip(flames).filter_map(racer).collect();
        Self {
            number,
            kind,
            field: Field::dark(scale.size),
            scale,
            flame,
            making,
            made: 0,
            racers,
            seconds: 0.0,
        }
    }

    /// How much of its light is left.
    pub fn brightness(&self) -> f32 {
        match self.phase() {
            Some((Phase::Fading, share)) => (1.0 - share).powi(2),
            _ => 1.0,
        }
    }

    pub fn is_racing(&self) -> bool {
        self.phase().is_none_or(|(phase, _)| phase != Phase::Making)
    }

    /// Breaks when the round is over.
    pub fn advance(&mut self, elapsed: Duration) -> ControlFlow<()> {
        let seconds = elapsed.as_secs_f32();
        self.seconds += seconds;
        self.field.cool(seconds);
        let Some((phase, share)) = self.phase() else { return Break(()) };
        // What a phase has left undone is caught up with in the next.
        self.make(if phase == Phase::Making { share } else { 1.0 });
        match phase {
            Phase::Making => {}
            Phase::Racing => self.race(share),
            Phase::Tracing => {
                self.race(1.0);
                self.field.dim(seconds * 0.25);
                self.trace(share);
            }
            Phase::Holding | Phase::Fading => self.pulse(seconds),
        }
        if phase != Phase::Making {
            self.mark_ends();
        }
        Continue(())
    }

    /// The present phase, and how much of it has passed.
    fn phase(&self) -> Option<(Phase, f32)> {
        let mut seconds = self.seconds;
        Phase::ALL.into_iter().find_map(|(phase, length)| {
            seconds -= length;
            (seconds < 0.0).then_some((phase, 1.0 + seconds / length))
        })
    }

    fn make(&mut self, share: f32) {
        let steps = &self.making.steps;
        let until = steps.end((eased(share) * steps.count() as f32).ceil() as u32);
        let flame = self.flame;
        let dug = |tint: f32| {
            (Matter::Floor, Light::SLATE.mix(flame.at(0.0), 0.1 + 0.3 * tint), flame.at(0.9) * 0.8)
        };
        for (cell, ground) in (self.made + 1..=until).filter_map(|tick| self.making.change(tick)) {
            let (matter, steady, glow) = match ground {
                Ground::Rock => (Matter::Rock, Light::default(), self.flame.at(0.8) * 0.25),
                Ground::InHand => (Matter::Searched, self.flame.at(0.5), self.flame.at(1.4) * 0.6),
                Ground::Dug(share) => dug(f32::from(share) / 255.0),
                Ground::Region(colour) => dug(f32::from(colour) / REGION_COLOURS as f32),
            };
            self.field.paint(cell, matter, steady);
            self.field.flash(cell, glow);
        }
        self.made = self.made.max(until);
    }

    /// Each does the same work in a second, so the one that looks least is home first.
    fn race(&mut self, share: f32) {
        let longest = self.racers.iter().map(|racer| racer.found).max().unwrap_or(0);
        for racer in &mut self.racers {
            let until = ((share.powf(1.4) * longest as f32).ceil() as Tick).min(racer.found);
            for Event { action, cell, distance, .. } in
                (racer.played + 1..=until).filter_map(|tick| racer.replay.event(tick))
            {
                // Its colour warms with distance, in ripples.
                let far = f32::from(racer.replay.share_of_reach(distance)) / 255.0;
                let ripple = 0.14 + 0.3 * far + 0.14 * (distance.value() as f32 / 5.0).cos();
                let (heat, glow) =
                    if action == Action::Retreat { (0.0, 0.12) } else { (ripple, 0.8) };
                self.field.paint(cell, Matter::Searched, racer.flame.at(heat));
                self.field.flash(cell, racer.flame.at(1.25) * glow);
            }
            racer.played = racer.played.max(until);
        }
    }

    /// Draws the routes out from the start, the shortest on top.
    fn trace(&mut self, share: f32) {
        let mut routes = Vec::from_iter(
            self.racers
                .iter()
                .filter_map(|racer| Some((racer.replay.route()?.cells(), racer.flame))),
        );
        routes.sort_by_key(|(cells, _)| std::cmp::Reverse(cells.len()));
        for (rank, (cells, flame)) in routes.iter().enumerate() {
            let drawn = &cells[..((eased((share * 1.1).min(1.0)) * cells.len() as f32) as usize)
                .min(cells.len())];
            let (matter, colour) = match rank + 1 == routes.len() {
                true => (Matter::Route, flame.at(1.45)),
                false => (Matter::Searched, flame.at(0.85)),
            };
            drawn.iter().for_each(|&cell| self.field.paint(cell, matter, colour));
            drawn.iter().rev().take(3).for_each(|&cell| self.field.flash(cell, Light::WHITE));
        }
    }

    /// Sparks run along the shortest route.
    fn pulse(&mut self, seconds: f32) {
        const CELLS_A_SECOND: f32 = 45.0;
        const APART: usize = 70;
        let routes = self
            .racers
            .iter()
            .filter_map(|racer| Some((racer.replay.route()?.cells(), racer.flame)));
        let Some((cells, flame)) = routes.rev().min_by_key(|(cells, _)| cells.len()) else {
            return;
        };
        let [from, to] =
            [self.seconds - seconds, self.seconds].map(|time| (time * CELLS_A_SECOND) as usize);
        for &cell in (from..=to).flat_map(|place| cells.iter().skip(place % APART).step_by(APART)) {
            self.field.flash(cell, flame.at(1.0));
        }
    }

    fn mark_ends(&mut self) {
        let Some(board) = self.racers.first().map(|racer| racer.replay.board()) else { return };
        for &end in board.start().iter().chain(board.goals()) {
            self.field.flash(end, Light::WHITE * (1.6 + 0.6 * (self.seconds * 4.0).sin()));
        }
    }
}

impl Racer {
    /// Once it has found one.
    pub fn route(&self) -> Option<&Route> {
        self.replay.route().filter(|_| self.played == self.found)
    }
}

/// Slow at each end.
fn eased(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// From left of the middle to right of it, so that the searches spread all round. Rooms are preferred to doors.
fn with_ends_across(maze: &Maze) -> Maze {
    let (mut maze, grid, size) = (maze.clone(), maze.grid(), maze.grid().size());
    let floor_near = |eighths: u32| {
        let wanted = Point::new(size.width() * eighths / 8, size.height() / 2);
        let apart =
            |at: Point| (at.x & at.y & 1 == 0, at.x.abs_diff(wanted.x) + at.y.abs_diff(wanted.y));
        size.cells()
            .filter(|&cell| grid.tile(cell).is_floor())
            .min_by_key(|&cell| apart(grid.point(cell)))
    };
    maze.restore_ends(floor_near(1), Vec::from_iter(floor_near(7)));
    maze
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;

    use super::super::display::Display;
    use super::*;

    #[test]
    fn every_round_is_made_raced_and_ended_on_any_screen() {
        let rooms = [(80, 24), (1, 1), (0, 0), (7, 60), (200, 50), (400, 3)]
            .map(|(width, height)| Room::new(width, height));
        let depths = [
            Depth::TrueColour,
            Depth::Indexed,
            Depth::Sixteen,
            Depth::Monochrome,
            Depth::TrueColour,
        ];
        for (number, (&room, &depth)) in
            (0..48).zip(rooms.iter().cycle().zip(depths.iter().cycle()))
        {
            let (mut round, mut display) =
                (Round::new(number + number / 24, room, depth), Display::new(depth));
            let mut buffer = Buffer::empty(Rect::new(0, 0, room.width, room.height));
            while round.advance(Duration::from_secs(2)).is_continue() {
                display.draw(&round, &mut buffer);
            }
            assert!(
                round.racers.len() >= 2 && round.racers.iter().all(|racer| racer.route().is_some())
            );
        }
    }
}
