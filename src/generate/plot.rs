//! The tiles of a maze in the making.

use rand::RngExt;

use super::Random;
use super::stroke::{Observer, Remark, Stroke};
use crate::maze::{Cell, Direction, Exits, Grid, Maze, Point, Size, Tile};

pub(super) const START: Point = Point::new(1, 1);

const STUBS: Remark =
    Remark { line: None, words: "An even side has a row or column to spare, so stubs fill it." };
const LOOPS: Remark =
    Remark { line: None, words: "Knocks through at {at}, so that there is more than one way." };

/// A grid of tiles. Perfect mazes join its rooms: the cells whose coordinates are both odd.
pub(super) struct Plot<O> {
    pub size: Size,
    tiles: Vec<Tile>,
    observe: O,
    /// The number of rooms across and down.
    pub rooms: Point,
}

impl<O: Observer> Plot<O> {
    /// Solid wall, if there is room inside its border for two cells.
    pub fn walled(size: Size, observe: O) -> Option<Self> {
        let inside = size.width().saturating_sub(2) * size.height().saturating_sub(2);
        let rooms = Point::new(size.last().x / 2, size.last().y / 2);
        (inside >= 2).then(|| Self { size, tiles: vec![Tile::WALL; size.area()], observe, rooms })
    }

    fn index(&self, point: Point) -> usize {
        point.y as usize * self.size.width() as usize + point.x as usize
    }

    pub fn is_floor(&self, point: Point) -> bool {
        self.tiles[self.index(point)].is_floor()
    }

    pub fn set(&mut self, point: Point, tile: Tile) {
        let index = self.index(point);
        match (std::mem::replace(&mut self.tiles[index], tile).is_floor(), tile.is_floor()) {
            (false, true) => self.tell(Stroke::Dig(point)),
            (true, false) => self.tell(Stroke::Fill(point)),
            _ => {}
        }
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    #[inline(always)]
    pub fn tell(&mut self, stroke: Stroke) {
        (self.observe)(stroke);
    }

    #[inline(always)]
    pub fn step(&mut self, remark: &'static Remark, at: Point) {
        self.tell(Stroke::Step(remark, at));
    }

    /// Decides each cell inside the border by its index, a row to a step.
    pub fn sweep(&mut self, remark: &'static Remark, mut is_floor: impl FnMut(usize) -> bool) {
        let last = self.size.last();
        for y in 1..last.y {
            for point in (1..last.x).map(|x| Point::new(x, y)) {
                self.set(point, if is_floor(self.index(point)) { Tile::FLOOR } else { Tile::WALL });
            }
            self.step(remark, Point::new(1, y));
        }
    }

    /// The cells inside the border.
    pub fn inside(&self) -> impl Iterator<Item = Point> + use<O> {
        let last = self.size.last();
        (1..last.y).flat_map(move |y| (1..last.x).map(move |x| Point::new(x, y)))
    }

    pub fn all_rooms(&self) -> impl Iterator<Item = Point> + use<O> {
        let rooms = self.rooms;
        (0..rooms.y).flat_map(move |y| (0..rooms.x).map(move |x| Point::new(2 * x + 1, 2 * y + 1)))
    }

    /// A number for each room, from 0.
    pub fn room_number(&self, room: Point) -> usize {
        (room.y / 2 * self.rooms.x + room.x / 2) as usize
    }

    pub fn random_room(&self, random: &mut Random) -> Point {
        Point::new(
            2 * random.random_range(0..self.rooms.x) + 1,
            2 * random.random_range(0..self.rooms.y) + 1,
        )
    }

    pub fn next_room(&self, room: Point, way: Direction) -> Option<Point> {
        let next = room.offset(way.delta()).offset(way.delta());
        (next.x < 2 * self.rooms.x && next.y < 2 * self.rooms.y).then_some(next)
    }

    /// Opens a room, the next one that way, and the wall between them, which it gives.
    pub fn join(&mut self, room: Point, way: Direction) -> Point {
        let door = room.offset(way.delta());
        [room, door, door.offset(way.delta())]
            .into_iter()
            .for_each(|point| self.set(point, Tile::FLOOR));
        door
    }

    /// A random way to a neighbouring room that `wanted` accepts, and that room.
    pub fn pick(
        &self,
        room: Point,
        random: &mut Random,
        wanted: impl Fn(Point) -> bool,
    ) -> Option<(Direction, Point)> {
        let leads_on = |&way: &Direction| self.next_room(room, way).is_some_and(&wanted);
        let ways: Exits = Direction::STRAIGHT.into_iter().filter(leads_on).collect();
        let way = ways.iter().nth(random.random_range(0..ways.0.count_ones().max(1)) as usize)?;
        Some((way, self.next_room(room, way)?))
    }

    /// An even side has a spare column or row. Stubs into it use the space and make no loop.
    pub fn fill_out_even_sides(&mut self) {
        let (last, mut latest) = (self.size.last(), None);
        for room in self.all_rooms() {
            self.set(room, Tile::FLOOR);
            let right = (room.x + 2 == last.x).then(|| Point::new(room.x + 1, room.y));
            let below = (room.y + 2 == last.y).then(|| Point::new(room.x, room.y + 1));
            for stub in [right, below].into_iter().flatten() {
                self.set(stub, Tile::FLOOR);
                latest = Some(stub);
            }
        }
        latest.into_iter().for_each(|stub| self.step(&STUBS, stub));
    }

    pub fn add_loops(&mut self, percent: u8, random: &mut Random) {
        if percent == 0 {
            return;
        }
        for point in self.inside().filter(|point| (point.x + point.y) % 2 == 1) {
            let [up, right, down, left] =
                Direction::STRAIGHT.map(|way| self.is_floor(point.offset(way.delta())));
            let parts_corridors = up == down && left == right && up != left;
            if parts_corridors && !self.is_floor(point) && random.random_range(0..100) < percent {
                self.set(point, Tile::FLOOR);
                self.step(&LOOPS, point);
            }
        }
    }

    /// The start is the first floor cell and the goal is the last. Both are plain floor.
    pub fn into_maze(mut self) -> Maze {
        let last = self.tiles.iter().rposition(|tile| tile.is_floor());
        let goal = Cell(last.expect("every generator lays floor") as u32);
        [START, self.size.point(goal)].into_iter().for_each(|end| self.set(end, Tile::FLOOR));
        let mut maze = Maze::new(Grid::of_tiles(self.size, self.tiles));
        maze.restore_ends(self.size.cell(START), vec![goal]);
        maze
    }
}
