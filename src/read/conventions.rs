//! What symbols mean in the mazes that people write. Symbols here are folded: see [`fold`].

use unicode_normalization::UnicodeNormalization;

/// A file uses one of these.
pub(super) const WALLS: &str = "*#%█■Xx@";
/// Floor that an editor cannot strip. Spaces are floor too.
pub(super) const VISIBLE_FLOOR: &str = ".□·・";
/// What an answer draws on its route. It is floor when read again.
pub(super) const ROUTE: char = '$';
/// Start and goal, in either case.
pub(super) const MARKERS: [[char; 2]; 5] =
    [['S', 'G'], ['A', 'B'], ['S', 'E'], ['S', 'F'], ['S', 'T']];
/// In a matrix of 0 and 1, one of each marks the start and the goal.
pub(super) const MATRIX_MARKERS: [char; 2] = ['2', '3'];

pub(super) const PACMAN_WALL: char = '%';
pub(super) const PACMAN_MARKERS: [char; 2] = ['P', '.'];
/// Ghosts and capsules stand on floor.
pub(super) const PACMAN_FLOOR: &str = "Go";

pub(super) const POSTS: &str = "+o┌┐└┘├┤┬┴┼╷╵╴╶";
pub(super) const LEVEL_WALLS: &str = "-─";
pub(super) const UPRIGHT_WALLS: &str = "|│";
/// In a wall's place: a wall that the mouse has not seen yet.
pub(super) const UNSEEN_WALL: char = '.';

pub(super) const MOVING_AI_FLOOR: &str = ".GS";
/// Water is here because it cannot be entered from land.
pub(super) const MOVING_AI_WALLS: &str = "@OTW";

/// The plain form of a symbol: `S` for `Ｓ`, and a space for a no-break or full-width one.
pub(crate) fn fold(symbol: char) -> char {
    if symbol.is_ascii() {
        return symbol;
    }
    let mut folded = std::iter::once(symbol).nfkc();
    folded.next().filter(|_| folded.next().is_none()).unwrap_or(symbol)
}

pub(super) fn is_marker(symbol: char) -> bool {
    MARKERS.as_flattened().contains(&symbol.to_ascii_uppercase())
}
