//! The guess that wall and floor are the other way round.

use crate::maze::Point;
use crate::read::cells::{Border, SymbolCounts};
use crate::read::conventions::VISIBLE_FLOOR;
use crate::read::options::Guess;
use crate::read::{Document, Setting};

/// Corridors fill at least this share of a maze's inside.
const CORRIDOR_SHARE: f64 = 0.3;

/// The floor as the wall, if that frees these cells, or if the floor frames corridors of wall.
pub(super) fn freeing(document: &Document, cells: &[Point]) -> Option<Guess> {
    let symbols = &document.layout.as_ref()?.if_blocks()?.symbols;
    let counts = SymbolCounts::of(symbols);
    let (floors, walls) = counts.floor_and_walls(document.maze.grid());
    let (&[wall], Some(floor)) = (&walls[..], floors.into_iter().max_by_key(|floor| floor.count))
    else {
        return None;
    };
    let border = Border::of(&counts);
    let is_reversible =
        !floor.is_space() && !VISIBLE_FLOOR.has(&floor.name) && !border.is_made_of(wall);
    let are_on_walls = cells.iter().all(|&cell| symbols.get(cell) == wall.id);
    let frames_corridors = || {
        border.is_made_of(floor)
            && border.share_inside(wall) >= CORRIDOR_SHARE
            && counts.is_connected(wall)
    };
    (is_reversible && (are_on_walls || frames_corridors()))
        .then(|| vec![Setting::walls([&*floor.name])])
}
