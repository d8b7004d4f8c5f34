//! A flat array of cells, each with a byte of open directions, so that searches never test bounds.

mod links;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Direction::{self, Down, Right};
use super::jumps::{JumpTable, KeptTable};
use super::{Blocked, Cell, Cost, Exits, GridError, Moves, Point, Size, Tile};

/// Where a maze keeps its walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walls {
    /// A wall fills a cell.
    Blocks,
    /// A wall lies between two cells, as in a micromouse maze.
    Thin,
}

/// What stands on one side of a cell among thin walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Nothing.
    Open,
    /// A wall.
    Wall,
    /// Nobody has looked, so searches take it for a wall.
    Unseen,
}

impl Side {
    pub(crate) fn open_if(is_open: bool) -> Self {
        if is_open { Self::Open } else { Self::Wall }
    }
}

/// Cells, what they cost, and the openings between them. Every opening works both ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    walls: Walls,
    moves: Moves,
    tiles: Vec<Tile>,
    exits: Vec<Exits>,
    /// What each direction adds to a cell's number.
    strides: [i32; 8],
    terrain_cells: usize,
    water_cells: usize,
    /// The two cells beside each unseen wall, in reading order.
    unseen: BTreeSet<[Cell; 2]>,
    jumps: KeptTable,
}

impl Grid {
    /// A grid of block walls from rows of numbers: 0 is a wall, and 1 to 9 is what floor costs.
    pub fn of_rows(rows: &[impl AsRef<[u8]>]) -> Result<Self, GridError> {
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        if let Some(row) = rows.iter().position(|row| row.as_ref().len() != width) {
            return Err(GridError::Ragged(row));
        }
        let size = Size::new(width as u64, rows.len() as u64)?;
        let tiles = rows.iter().flat_map(AsRef::as_ref).map(|&number| Tile::try_from(number));
        Self::of_blocks(size, tiles.collect::<Result<_, _>>()?)
    }

    /// A grid of block walls from its tiles in reading order.
    pub fn of_blocks(size: Size, tiles: Vec<Tile>) -> Result<Self, GridError> {
        match tiles.len() {
            length if length == size.area() => Ok(Self::of_tiles(size, tiles)),
            length => Err(GridError::Length(size, length)),
        }
    }

    /// As [`Self::of_blocks`], for tiles that were made to fit.
    pub(crate) fn of_tiles(size: Size, tiles: Vec<Tile>) -> Self {
        assert_eq!(tiles.len(), size.area());
        let mut grid = Self::unlinked(size, Walls::Blocks, tiles);
        grid.link(0..size.height());
        grid
    }

    /// A grid of thin walls. `is_open` is asked about the right and lower side of each cell that
    /// has a neighbour there.
    pub fn of_thin_walls(size: Size, mut is_open: impl FnMut(Point, Direction) -> bool) -> Self {
        Self::of_sides(size, |point, way| Side::open_if(is_open(point, way)))
    }

    /// As [`Self::of_thin_walls`], where some walls may be unseen.
    pub(crate) fn of_sides(size: Size, mut side: impl FnMut(Point, Direction) -> Side) -> Self {
        let mut grid = Self::unlinked(size, Walls::Thin, vec![Tile::FLOOR; size.area()]);
        for cell in size.cells() {
            let point = size.point(cell);
            // Written out, so that each is compiled for its own direction.
            if point.x < size.last().x {
                grid.join(cell, Right, side(point, Right));
            }
            if point.y < size.last().y {
                grid.join(cell, Down, side(point, Down));
            }
        }
        grid
    }

    fn unlinked(size: Size, walls: Walls, tiles: Vec<Tile>) -> Self {
        let stride = |direction: Direction| {
            let (dx, dy) = direction.delta();
            dy * size.width() as i32 + dx
        };
        Self {
            size,
            walls,
            moves: Moves::Four,
            exits: vec![Exits::default(); size.area()],
            strides: Direction::ALL.map(stride),
            terrain_cells: count(&tiles, Tile::is_terrain),
            water_cells: count(&tiles, |tile| tile == Tile::WATER),
            unseen: BTreeSet::new(),
            jumps: KeptTable::default(),
            tiles,
        }
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether walls fill cells or lie between them.
    pub fn walls(&self) -> Walls {
        self.walls
    }

    /// Whether diagonals are allowed.
    #[inline]
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// Whether any floor costs more than 1.
    #[inline]
    pub fn has_terrain(&self) -> bool {
        self.terrain_cells > 0
    }

    /// Whether any cell is water.
    pub fn has_water(&self) -> bool {
        self.water_cells > 0
    }

    /// How many thin walls are [`Side::Unseen`].
    pub fn unseen_walls(&self) -> usize {
        self.unseen.len()
    }

    /// Whether every move costs 1, so that the fewest moves are the cheapest.
    pub fn is_uniform(&self) -> bool {
        self.moves != Moves::Eight && !self.has_terrain()
    }

    /// The coordinates of `cell`.
    #[inline]
    pub fn point(&self, cell: Cell) -> Point {
        self.size.point(cell)
    }

    /// The cell at `point`, if it can be stood on.
    pub fn floor(&self, point: Point) -> Result<Cell, Blocked> {
        let cell = self.size.cell(point).ok_or(Blocked::OffGrid(point, self.size))?;
        if self.tile(cell).is_floor() { Ok(cell) } else { Err(Blocked::Wall(point)) }
    }

    /// What `cell` is made of.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell.index()]
    }

    /// The moves that can be made from `cell`.
    #[inline]
    pub fn exits(&self, cell: Cell) -> Exits {
        self.exits[cell.index()]
    }

    /// What stands between `cell` and its neighbour that way. The edge of the grid is a wall.
    pub fn side(&self, cell: Cell, way: Direction) -> Side {
        match self.exits(cell).has(way) {
            false
                if self.unseen.contains(&self.pair(cell, way)) && self.has_neighbour(cell, way) =>
            {
                Side::Unseen
            }
            is_open => Side::open_if(is_open),
        }
    }

    /// The cells one move from `cell`, in the order in which searches try them.
    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        self.exits(cell).iter().map(move |direction| (direction, self.beyond(cell, direction)))
    }

    /// The cells after `cell` in a line that way, as far as a wall.
    pub(crate) fn ray(&self, cell: Cell, way: Direction) -> impl Iterator<Item = Cell> {
        let onward = move |&cell: &Cell| self.exits(cell).has(way).then(|| self.beyond(cell, way));
        std::iter::successors(onward(&cell), onward)
    }

    /// The move from one cell to another, if there is one.
    pub fn direction(&self, from: Cell, to: Cell) -> Option<Direction> {
        self.neighbours(from).find(|&(_, next)| next == to).map(|(direction, _)| direction)
    }

    /// What a move in `direction` that enters `cell` costs.
    #[inline]
    pub fn cost(&self, direction: Direction, cell: Cell) -> Cost {
        // Without terrain, sparing the look-up spares a cache miss.
        let weight = if self.has_terrain() { self.tile(cell).weight() } else { 1 };
        self.plain_cost(direction) * weight.into()
    }

    /// What a move onto plain floor costs.
    #[inline]
    pub(crate) fn plain_cost(&self, direction: Direction) -> Cost {
        self.moves.cost(direction)
    }

    /// The directions of its moves that pass a test. With no branch in the test, that spares the
    /// processor up to eight guesses.
    #[inline(always)]
    pub(crate) fn ways_where(&self, passes: impl Fn(Direction) -> bool) -> Exits {
        let bit = |way: Direction| u8::from(passes(way)) << way as u8;
        let mut ways = Direction::STRAIGHT.map(bit).into_iter().sum::<u8>();
        if self.moves != Moves::Four {
            ways += Direction::STRAIGHT.map(|way| bit(way.veered())).into_iter().sum::<u8>();
        }
        Exits(ways)
    }

    /// What it costs to walk a legal route.
    pub(crate) fn route_cost(&self, route: &[Cell]) -> Cost {
        if self.is_uniform() {
            return Cost::STRAIGHT * route.len().saturating_sub(1) as u32;
        }
        // A move is known by its stride, except in a grid so narrow that two strides are the same.
        if !self.has_terrain() && self.size.width() > 2 {
            let strides = route.windows(2).map(|pair| pair[0].0.abs_diff(pair[1].0));
            // A sum in 32 bits is vectorised more widely than a count is.
            let is_straight = |stride| u32::from((stride == 1) | (stride == self.size.width()));
            let straight = strides.map(is_straight).sum::<u32>();
            return Cost::STRAIGHT * straight
                + Cost::DIAGONAL * (route.len().saturating_sub(1) as u32 - straight);
        }
        let way = |pair: &[Cell]| self.direction(pair[0], pair[1]).expect("a route is legal");
        route.windows(2).map(|pair| self.cost(way(pair), pair[1])).sum()
    }

    /// How many times a legal route changes direction.
    pub(crate) fn route_turns(&self, route: &[Cell]) -> usize {
        // In a grid two cells wide, a level move and a diagonal one can add the same to a cell's number.
        let is_ambiguous = |stride: u32| self.size.width() == 2 && (stride as i32).abs() == 1;
        let strides = route
            .windows(3)
            .map(|three| [1, 2].map(|to| three[to].0.wrapping_sub(three[to - 1].0)));
        strides
            .map(|[before, after]| u32::from((before != after) | is_ambiguous(after)))
            .sum::<u32>() as usize
    }

    /// The cell past one of `cell`'s exits.
    #[inline]
    pub(crate) fn beyond(&self, cell: Cell, exit: Direction) -> Cell {
        Cell(cell.0.wrapping_add_signed(self.strides[exit as usize]))
    }

    /// What a move adds to a cell's number.
    pub(crate) fn stride(&self, way: Direction) -> i32 {
        self.strides[way as usize]
    }

    /// The cell so many moves that way.
    #[inline]
    pub(crate) fn far_beyond(&self, cell: Cell, way: Direction, moves: u32) -> Cell {
        Cell(cell.0.wrapping_add_signed(self.strides[way as usize] * moves as i32))
    }

    /// It is worked out when first asked for, and again after any change.
    pub(crate) fn jumps(&self) -> Arc<JumpTable> {
        self.jumps.get(self)
    }

    /// No route that passes each cell at most once costs more than this many plain moves.
    pub(crate) fn route_cost_limit(&self) -> u64 {
        let way = if self.moves == Moves::Eight { Direction::UpLeft } else { Direction::Up };
        let weight = if self.has_terrain() { Tile::MAX_WEIGHT } else { 1 };
        let dearest_move = Cost::of(way) * u32::from(weight);
        self.size().area() as u64 * dearest_move.0.div_ceil(Cost::STRAIGHT.0)
    }

    pub(crate) fn all_exits(&self) -> &[Exits] {
        &self.exits
    }

    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(crate) fn set_moves(&mut self, moves: Moves) {
        if std::mem::replace(&mut self.moves, moves) != moves {
            self.link(0..self.size.height());
        }
    }

    /// Changes a cell of a grid of blocks.
    pub(crate) fn set_tile(&mut self, cell: Cell, tile: Tile) {
        self.retile(cell, tile);
        self.relink_near(cell);
    }

    /// Changes what a cell is made of, and leaves its openings as they are.
    pub(crate) fn retile(&mut self, cell: Cell, tile: Tile) {
        let old = std::mem::replace(&mut self.tiles[cell.index()], tile);
        self.terrain_cells += usize::from(tile.is_terrain());
        self.terrain_cells -= usize::from(old.is_terrain());
        self.water_cells += usize::from(tile == Tile::WATER);
        self.water_cells -= usize::from(old == Tile::WATER);
    }

    /// Opens or shuts one move both ways, and leaves the diagonals beside it as they are.
    #[inline]
    pub(crate) fn set_move(&mut self, cell: Cell, way: Direction, is_open: bool) {
        self.jumps.forget();
        self.join(cell, way, Side::open_if(is_open));
    }

    /// Changes the thin wall between `cell` and its neighbour that way.
    pub(crate) fn set_side(&mut self, cell: Cell, way: Direction, side: Side) {
        self.unseen.remove(&self.pair(cell, way));
        self.join(cell, way, side);
        self.relink_near(cell);
    }

    /// Closes every opening that does not join two allowed cells. Diagonals between them stay.
    pub(crate) fn confine(&mut self, is_allowed: impl Fn(Cell) -> bool) {
        self.keep_moves(|from, _, to| is_allowed(from) && is_allowed(to));
    }

    /// Forbids every other move. That may leave a side open one way only.
    pub(crate) fn keep_moves(&mut self, is_kept: impl Fn(Cell, Direction, Cell) -> bool) {
        self.jumps.forget();
        for cell in self.size.cells() {
            let kept = self.neighbours(cell).filter(|&(way, next)| is_kept(cell, way, next));
            self.exits[cell.index()] = kept.map(|(way, _)| way).collect();
        }
    }

    #[inline(always)]
    fn join(&mut self, cell: Cell, way: Direction, side: Side) {
        if side == Side::Unseen {
            self.unseen.insert(self.pair(cell, way));
        }
        for (cell, way) in [(cell, way), (self.beyond(cell, way), way.opposite())] {
            self.exits[cell.index()] = self.exits(cell).with(way, side == Side::Open);
        }
    }

    pub(crate) fn has_neighbour(&self, cell: Cell, way: Direction) -> bool {
        self.size.cell(self.point(cell).offset(way.delta())).is_some()
    }

    /// A cell and its neighbour, in reading order.
    pub(crate) fn pair(&self, cell: Cell, way: Direction) -> [Cell; 2] {
        let next = self.beyond(cell, way);
        [cell.min(next), cell.max(next)]
    }
}

/// Counting in bytes lets one instruction count many cells.
fn count(tiles: &[Tile], wanted: impl Fn(Tile) -> bool) -> usize {
    let in_chunk = |tiles: &[Tile]| tiles.iter().map(|&tile| u8::from(wanted(tile))).sum::<u8>();
    tiles.chunks(128).map(in_chunk).map(usize::from).sum()
}
