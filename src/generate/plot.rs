//! The tiles of a maze in the making.

use rand::RngExt;

use super::Random;
use crate::maze::{Cell, Direction, Grid, Maze, Point, Size, Tile};

pub(super) const START: Point = Point::new(1, 1);

/// A grid of tiles. Perfect mazes join its rooms: the cells whose coordinates are both odd.
pub(super) struct Plot {
    pub size: Size,
    pub tiles: Vec<Tile>,
    /// The number of rooms across and down.
    pub rooms: Point,
}

impl Plot {
    /// Solid wall, if there is room inside its border for two cells.
    pub fn walled(size: Size) -> Option<Self> {
        let inside = size.width().saturating_sub(2) * size.height().saturating_sub(2);
        let rooms = Point::new(size.last().x / 2, size.last().y / 2);
        (inside >= 2).then(|| Self { size, tiles: vec![Tile::WALL; size.area()], rooms })
    }

    pub fn index(&self, point: Point) -> usize {
        point.y as usize * self.size.width() as usize + point.x as usize
    }

    pub fn is_floor(&self, point: Point) -> bool {
        self.tiles[self.index(point)].is_floor()
    }

    pub fn set(&mut self, point: Point, tile: Tile) {
        let index = self.index(point);
        self.tiles[index] = tile;
    }

    /// The cells inside the border.
    pub fn inside(&self) -> impl Iterator<Item = Point> + use<> {
        let last = self.size.last();
        (1..last.y).flat_map(move |y| (1..last.x).map(move |x| Point::new(x, y)))
    }

    pub fn all_rooms(&self) -> impl Iterator<Item = Point> + use<> {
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

    /// Opens a room, the next one that way, and the wall between them.
    pub fn join(&mut self, room: Point, way: Direction) {
        let door = room.offset(way.delta());
        [room, door, door.offset(way.delta())]
            .into_iter()
            .for_each(|point| self.set(point, Tile::FLOOR));
    }

    /// An even side has a spare column or row. Stubs into it use the space and make no loop.
    pub fn fill_out_even_sides(&mut self) {
        let last = self.size.last();
        for room in self.all_rooms() {
            self.set(room, Tile::FLOOR);
            if room.x + 2 == last.x {
                self.set(Point::new(room.x + 1, room.y), Tile::FLOOR);
            }
            if room.y + 2 == last.y {
                self.set(Point::new(room.x, room.y + 1), Tile::FLOOR);
            }
        }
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
