//! Mazes in pictures.

use std::io::Cursor;

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use meiro::maze::{Direction, Point};
use meiro::read::{Options, read};
use proptest::prelude::*;

use crate::formats::thin_mazes;
use crate::support::{meiro, seeded};

const MAZE: [&str; 5] = ["* *****", "*   * *", "*** * *", "*     *", "***** *"];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

fn encoded(image: RgbaImage, format: ImageFormat) -> Vec<u8> {
    let image = DynamicImage::from(image);
    let mut bytes = Cursor::new(Vec::new());
    if format == ImageFormat::Jpeg { image.into_rgb8().into() } else { image }
        .write_to(&mut bytes, format)
        .unwrap();
    bytes.into_inner()
}

fn blocks(scale: u32, margin: u32, wall: [u8; 4], floor: [u8; 4]) -> RgbaImage {
    RgbaImage::from_fn(7 * scale + 2 * margin, 5 * scale + 2 * margin, |x, y| {
        let [x, y] = [x, y].map(|at| (at.wrapping_sub(margin) / scale) as usize);
        Rgba(if MAZE.get(y).and_then(|row| row.as_bytes().get(x)) == Some(&b'*') {
            wall
        } else {
            floor
        })
    })
}

#[test]
fn blocks_are_read_at_any_scale_margin_and_colour() {
    let mut scribbled = blocks(4, 0, BLACK, WHITE);
    (4..16).for_each(|x| scribbled.put_pixel(x, 6, Rgba([255, 0, 0, 255])));
    let images = [
        (blocks(1, 0, BLACK, WHITE), ImageFormat::Png),
        (blocks(5, 7, BLACK, WHITE), ImageFormat::Bmp),
        (blocks(3, 2, BLACK, [0; 4]), ImageFormat::Png),
        (blocks(2, 1, [0, 0, 255, 255], WHITE), ImageFormat::Gif),
        (blocks(10, 3, BLACK, WHITE), ImageFormat::Jpeg),
        (scribbled, ImageFormat::Png),
    ];
    for (image, format) in images {
        assert_eq!(
            meiro("solve", encoded(image, format)).out,
            "*S*****\n*$$$* *\n***$* *\n*  $$$*\n*****G*\n",
            "{format:?}"
        );
    }
}

#[test]
fn images_that_cannot_be_used_say_why() {
    let png = encoded(blocks(1, 0, BLACK, WHITE), ImageFormat::Png);
    meiro("solve", &png[..png.len() / 2]).says(2, &["cannot be decoded"]);
    meiro("solve --start S", png).says(2, &["X,Y"]);
    meiro("solve", encoded(blocks(1, 0, WHITE, WHITE), ImageFormat::Png))
        .says(2, &["no dark pixels"]);
    let mut claims_much = encoded(blocks(1, 0, BLACK, WHITE), ImageFormat::Gif);
    claims_much[6..10].fill(0xff);
    meiro("solve", claims_much).says(2, &["65535x65535", "limit"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn thin_walls_on_a_pitch_are_read_as_cells(maze in thin_mazes(4..=8), wall in 1..=3_u32, pitch in 8..=16_u32) {
        let (grid, size) = (maze.grid(), maze.grid().size());
        let image = RgbaImage::from_fn(size.width() * pitch + wall, size.height() * pitch + wall, |x, y| {
            let cell = Point::new(x / pitch, y / pitch);
            let is_open = |side| size.cell(cell).is_some_and(|cell| grid.exits(cell).has(side));
            let is_gap = cell == Point::new(1, 0) || cell == Point::new(2, size.height());
            let is_floor = match (x % pitch < wall, y % pitch < wall) {
                (true, true) => false,
                (true, false) => is_open(Direction::Left),
                (false, true) => is_open(Direction::Up) || is_gap,
                (false, false) => true,
            };
            Rgba(if is_floor { WHITE } else { BLACK })
        });
        let found = read(&encoded(image, ImageFormat::Png), &Options::default()).unwrap().maze;
        prop_assert_eq!(found.grid(), grid);
        prop_assert_eq!(found.start(), size.cell(Point::new(1, 0)));
        prop_assert_eq!(found.goals().first().copied(), size.cell(Point::new(2, size.height() - 1)));
    }
}
