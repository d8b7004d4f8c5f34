//! Hills of costly floor, from smooth noise. Integers only, so that every platform agrees.

use rand::RngExt;

use super::Random;
use super::plot::Plot;
use super::stroke::Observer;
use crate::maze::{Point, Tile};

/// Cells between one random height and the next.
const SPACING: u32 = 8;

pub(super) fn spread(plot: &mut Plot<impl Observer>, percent: u8, random: &mut Random) {
    if percent == 0 {
        return;
    }
    let columns = plot.size.width() / SPACING + 2;
    let peaks: Vec<u8> =
        (0..columns * (plot.size.height() / SPACING + 2)).map(|_| random.random::<u8>()).collect();
    let height = |point: Point| {
        let blend =
            |low: u32, high: u32, at: u32| low * (SPACING - at % SPACING) + high * (at % SPACING);
        let along = |row: u32| {
            let left = (row * columns + point.x / SPACING) as usize;
            blend(peaks[left].into(), peaks[left + 1].into(), point.x)
        };
        (blend(along(point.y / SPACING), along(point.y / SPACING + 1), point.y) / SPACING.pow(2))
            as usize
    };

    // Ranking the heights gives the asked-for share, with the weights 2 to 9 in equal parts.
    let mut counts = [0_u64; 256];
    plot.inside().for_each(|point| counts[height(point)] += 1);
    let hilly = counts.iter().sum::<u64>() * u64::from(percent.min(100)) / 100;
    let (mut tiles, mut higher) = ([Tile::FLOOR; 256], 0);
    for (tile, count) in tiles.iter_mut().zip(counts).rev() {
        if higher < hilly {
            *tile =
                Tile::terrain((9 - higher * 8 / hilly) as u8).expect("the weight is from 2 to 9");
        }
        higher += count;
    }
    for point in plot.inside() {
        if plot.is_floor(point) {
            plot.set(point, tiles[height(point)]);
        }
    }
}
