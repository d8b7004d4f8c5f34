//! BFS's queue, as the latest wave and the one that grows from it.

use crate::maze::Cell;

pub struct Waves {
    latest: Vec<Cell>,
    next: Vec<Cell>,
    /// How many cells of `latest` are in use. The rest is spare room.
    len: usize,
}

/// A wave being filled.
pub struct NextWave<'a> {
    room: &'a mut [Cell],
    len: usize,
    /// Written only at the end, so that `len` can stay in a register.
    final_len: &'a mut usize,
}

impl Waves {
    pub fn new(first: &[Cell]) -> Self {
        Self { latest: first.to_vec(), next: Vec::new(), len: first.len() }
    }

    /// Gives the latest wave, and an empty one to follow it with room for `ways` neighbours each.
    #[inline(always)]
    pub fn advance(&mut self, ways: usize) -> (&[Cell], NextWave<'_>) {
        std::mem::swap(&mut self.latest, &mut self.next);
        let len = self.len;
        if self.latest.len() < ways * len {
            self.latest.resize(2 * ways * len, Cell(0));
        }
        (&self.next[..len], NextWave { room: &mut self.latest, len: 0, final_len: &mut self.len })
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }
}

impl NextWave<'_> {
    /// Makes it the latest wave, and gives its length.
    #[inline(always)]
    pub fn close(self) -> usize {
        *self.final_len = self.len;
        self.len
    }

    /// Whether a neighbour is new is a coin toss, so writing it either way beats a branch.
    #[inline(always)]
    pub fn push_if(&mut self, is_wanted: bool, cell: Cell) {
        self.room[self.len] = cell;
        self.len += usize::from(is_wanted);
    }
}
