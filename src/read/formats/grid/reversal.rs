//! Grids of two symbols that may mean the opposite of the convention, as when 0 is the wall.

use super::Legend;
use crate::maze::Tile;
use crate::read::cells::{Border, Symbol, SymbolCounts, Table};
use crate::read::conventions::REVERSIBLE_WALLS;
use crate::read::doubt::Concern;
use crate::read::{Options, Problem, ReadError, Setting};

/// A smaller grid with no frame can look either way round by chance.
const LEAST_AREA: usize = 20;
/// Shares of the cells that the supposed wall may fill.
const MORE_THAN_A_FEW: f64 = 0.3;
const MOSTLY: f64 = 0.6;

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
    let is_floor_a_guess = legend.sole_floor.is_some();
    if options.wall.is_some() || !REVERSIBLE_WALLS.has(&wall.name) && !is_floor_a_guess {
        return None;
    }

    let border = Border::of(counts);
    let share = border.share_inside(wall);
    let is_often_floor = border.size.area() >= LEAST_AREA && (wall.name == "1" || is_floor_a_guess);
    // A maze that marks its ends needs no doors, so wall on its border is an obstacle in a field.
    let has_odd_doors = border.count(wall) > 0 && !legend.markers.start.is_empty();
    let concern = match (border.is_made_of(wall), border.is_made_of(floor)) {
        (true, _) if is_floor_a_guess && share > MOSTLY => Concern::OnlyRoute,
        (false, true) if share >= MORE_THAN_A_FEW && !has_odd_doors => Concern::OtherRoute,
        (false, _)
            if is_often_floor
                && (wall.count as f64 > MOSTLY * border.size.area() as f64
                    || counts.is_connected(wall)) =>
        {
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
