//! Which rooms are connected: a disjoint-set forest.

/// What is said of a wall inside one region.
pub(super) const WOULD_LOOP: &str =
    "Leaves {at}: its two sides are joined already, so it would make a loop.";

pub(super) struct Regions(Vec<u32>);

impl Regions {
    /// Each room is a region of its own.
    pub fn new(rooms: u32) -> Self {
        Self((0..rooms).collect())
    }

    /// The lowest room in the region of `room`.
    pub fn leader(&mut self, mut room: usize) -> usize {
        while self.0[room] as usize != room {
            self.0[room] = self.0[self.0[room] as usize];
            room = self.0[room] as usize;
        }
        room
    }

    /// Says whether they were apart.
    pub fn merge(&mut self, one: usize, other: usize) -> bool {
        let [one, other] = [one, other].map(|room| self.leader(room));
        self.0[one.max(other)] = one.min(other) as u32;
        one != other
    }
}
