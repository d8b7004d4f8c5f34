//! Grids of two symbols that may mean the opposite of the convention, as when 0 is the wall.

use super::Legend;
use crate::maze::Tile;
use crate::read::cells::{Symbol, SymbolCounts, Table};
use crate::read::conventions::REVERSIBLE_WALLS;
use crate::read::doubt::Concern;
use crate::read::{Options, Problem, ReadError, Setting};

/// A smaller grid can look either way round by chance.
const LEAST_SIDE: u32 = 4;
const LEAST_AREA: usize = 36;
/// Shares of the cells that the supposed wall may fill.
const MORE_THAN_A_FEW: f64 = 0.2;
const MOSTLY: f64 = 0.6;
const ALL_BUT_A_FEW: f64 = 0.8;

/// The legend with wall and floor swapped, if the grid's shape hints at it.
pub(super) fn of(
    counts: &SymbolCounts,
    legend: &Legend,
    table: Table,
    options: &Options,
) -> Option<(Legend, Concern, ReadError)> {
    let is_ground = |symbol: &&Symbol| {
        !symbol.is_space() && !legend.markers.is_end(symbol.id) && !symbol.is_lone()
    };
    let (walls, floors): (Vec<_>, Vec<_>) =
        counts.iter().filter(is_ground).partition(|symbol| legend.is_wall(symbol.id));
    let (&[wall], &[floor]) = (&walls[..], &floors[..]) else { return None };
    let size = counts.symbols.size();
    let is_reversible = REVERSIBLE_WALLS.has(&wall.name) || legend.sole_floor.is_some();
    if options.wall.is_some() || !is_reversible || size.width().min(size.height()) < LEAST_SIDE {
        return None;
    }

    let (has_doors, is_marked) =
        (counts.border().contains(&wall.id), !legend.markers.start.is_empty());
    let is_often_floor =
        size.area() >= LEAST_AREA && (wall.name == "1" || legend.sole_floor.is_some());
    let share = wall.count as f64 / (wall.count + floor.count) as f64;
    let concern = match (counts.is_framed_by(wall), counts.is_framed_by(floor)) {
        // An open field of what is usually wall, with a few obstacles in it.
        (true, _) if share > ALL_BUT_A_FEW && legend.sole_floor.is_some() => Concern::OnlyRoute,
        // A few obstacles in an open field have floor all round them too.
        (_, true) if share >= MORE_THAN_A_FEW && (!has_doors || !is_marked) => Concern::OtherRoute,
        (_, true) if share >= MORE_THAN_A_FEW => Concern::OnlyRoute,
        (false, false) if is_often_floor && (share > MOSTLY || counts.is_connected(wall)) => {
            Concern::OnlyRoute
        }
        _ => return None,
    };
    let mut reversed = legend.clone();
    reversed.tiles[usize::from(wall.id)] = Tile::FLOOR;
    reversed.tiles[usize::from(floor.id)] = Tile::WALL;
    let error = table.error_at(counts.place(floor), Problem::WallOrFloor(floor.quoted()));
    Some((reversed, concern, error.guessing([vec![Setting::walls([&*floor.name])]])))
}
