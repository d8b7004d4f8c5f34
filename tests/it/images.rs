//! Mazes in pictures.

use std::io::Cursor;

use image::imageops::FilterType;
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use meiro::generate::{Kind, Recipe};
use meiro::maze::{Direction, Moves, Point, Size};
use meiro::read::{Options, read};
use meiro::search::{Algorithm, solve};
use proptest::{prop_assert_eq, proptest};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;

use crate::round_trips::thin_mazes;
use crate::support::oracle::{Sketch, point};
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
        (blocks(6, 2, BLACK, WHITE), ImageFormat::WebP),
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
fn a_bright_mark_is_told_from_dull_walls_of_its_hue() {
    let mut picture = blocks(20, 0, [178, 34, 34, 255], WHITE);
    for (left, colour) in [(26, [0, 160, 0, 255]), (106, [255, 0, 0, 255])] {
        (0..64).for_each(|at| picture.put_pixel(left + at % 8, 66 + at / 8, Rgba(colour)));
    }
    let result = meiro("solve --format json", encoded(picture, ImageFormat::Png)).json();
    assert_eq!((&result["path"][0], &result["moves"]), (&[1, 3].into(), &4.into()));
}

#[test]
fn blue_walls_on_black_are_not_taken_for_solid_wall() {
    let mut picture = blocks(20, 0, [0, 0, 255, 255], BLACK);
    (0..64).for_each(|at| picture.put_pixel(26 + at % 8, 66 + at / 8, Rgba([255, 0, 0, 255])));
    meiro("solve", encoded(picture, ImageFormat::Png)).says(2, &["invert"]);
}

#[test]
fn marks_that_both_stand_in_dark_corridors_are_not_a_maze_with_no_route() {
    let rows = [b"S..#...", b".#.#.#.", b".#...#.", b".#####.", b"...#..G"];
    let picture = RgbaImage::from_fn(70, 50, |x, y| {
        Rgba(match rows[y as usize / 10][x as usize / 10] {
            b'S' => [0, 200, 0, 255],
            b'G' => [255, 0, 0, 255],
            b'#' => WHITE,
            _ => BLACK,
        })
    });
    meiro("solve", encoded(picture, ImageFormat::Png)).says(2, &["invert"]);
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

#[test]
fn at_a_pixel_a_cell_coordinates_are_the_files_own_and_the_margin_is_no_way_round() {
    let picture = encoded(blocks(1, 3, BLACK, WHITE), ImageFormat::Png);
    let result = meiro("solve --format json", &*picture).json();
    assert_eq!((&result["width"], &result["path"][0]), (&13.into(), &serde_json::json!([4, 3])));
    assert_eq!(meiro("solve --format json --start 4,3 --goal 8,4", &*picture).json()["moves"], 9);
}

#[test]
fn pixels_that_are_given_for_cells_are_translated() {
    meiro("solve --start 15,25", encoded(blocks(10, 0, BLACK, WHITE), ImageFormat::Png))
        .says(2, &["7x5 cells", "in the cell 1,2"]);
}

#[test]
fn a_faint_wall_off_any_grid_is_refused_if_the_answer_depends_on_it() {
    let picture = RgbaImage::from_fn(60, 60, |x, y| {
        let radius = (f64::from(x) - 30.0).hypot(f64::from(y) - 30.0);
        Rgba(match radius as u32 {
            25..28 => BLACK,
            12..14 => [170, 170, 170, 255],
            _ => WHITE,
        })
    });
    let picture = encoded(picture, ImageFormat::Png);
    meiro("solve --start 30,30 --goal 30,10", &*picture).says(2, &["too faint"]);
    assert_eq!(
        meiro("solve --format json --start 30,30 --goal 32,30", &*picture).json()["moves"],
        2
    );
}

#[test]
fn a_grey_obstacle_is_refused_if_it_lengthens_the_route_at_all() {
    let picture = RgbaImage::from_fn(60, 9, |x, y| {
        Rgba(match (x, y) {
            (_, 0) => BLACK,
            (30, 4) => [195, 195, 195, 255],
            _ => WHITE,
        })
    });
    let picture = encoded(picture, ImageFormat::Png);
    meiro("solve --start 0,4 --goal 59,4", &*picture).says(2, &["too faint"]);
    assert_eq!(meiro("solve --format json --start 0,5 --goal 59,5", &*picture).json()["moves"], 59);
}

#[test]
fn a_maze_in_text_may_begin_as_a_picture_does() {
    assert_eq!(meiro("solve --format json", "P1\n01\nE1").json()["moves"], 2);
}

/// How a maze of 2n+1 blocks a side is drawn.
#[derive(Clone, Copy, Debug)]
enum Style {
    Blocks,
    /// With walls so many pixels thick.
    Thin(u32),
    /// With a line of this grey round each block.
    Tiles(u8),
}

/// A perfect maze with a gap at the top left and the bottom right, and the moves between them.
fn drawn(random: &mut Pcg32) -> (RgbaImage, usize) {
    let [width, height] = [0; 2].map(|_| 2 * random.random_range(4..14) + 1);
    let kind = *[Kind::Backtracker, Kind::Prim, Kind::Kruskal].choose(random).unwrap();
    let maze =
        Recipe::new(kind, Size::new(width, height).unwrap(), random.random()).generate().unwrap();
    let (width, height) = (width as i32, height as i32);
    let gaps = [(1, 0), (width - 2, height - 1)];
    let is_floor = |spot| gaps.contains(&spot) || maze.grid().floor(point(spot)).is_ok();
    let rows =
        (0..height).map(|y| (0..width).map(|x| u8::from(is_floor((x, y)))).collect()).collect();
    let moves = Sketch { rows, start: gaps[0], goals: vec![gaps[1]], moves: Moves::Four }
        .fewest_moves()
        .unwrap();

    let thin = Style::Thin(random.random_range(2..=4));
    let style =
        *[Style::Blocks, thin, thin, Style::Tiles(0), Style::Tiles(200)].choose(random).unwrap();
    let (pitch, margin) = (random.random_range(12..=20), *[0, 4, 15].choose(random).unwrap());
    let wall = *[BLACK, [70, 70, 70, 255], [20, 30, 140, 255]].choose(random).unwrap();
    let (block, extent): (&dyn Fn(u32) -> u32, &dyn Fn(i32) -> u32) = match style {
        Style::Thin(thickness) => {
            (&move |at| at / pitch * 2 + u32::from(at % pitch >= thickness), &move |blocks| {
                blocks as u32 / 2 * pitch + thickness
            })
        }
        _ => (&|at| at / pitch, &|blocks| blocks as u32 * pitch),
    };
    let picture =
        RgbaImage::from_fn(extent(width) + 2 * margin, extent(height) + 2 * margin, |x, y| {
            let (x, y) = (x.wrapping_sub(margin), y.wrapping_sub(margin));
            Rgba(match style {
                _ if x >= extent(width) || y >= extent(height) => WHITE,
                Style::Tiles(grey) if x % pitch == 0 || y % pitch == 0 => [grey, grey, grey, 255],
                _ if is_floor((block(x) as i32, block(y) as i32)) => WHITE,
                _ => wall,
            })
        });
    // Among thin walls a move is two blocks, and the ends are the cells inside the gaps.
    (picture, if matches!(style, Style::Thin(_)) { moves / 2 - 1 } else { moves })
}

#[test]
fn a_resized_picture_gives_the_true_answer_or_a_refusal_and_is_nearly_always_read() {
    const PICTURES: u64 = 200;
    let is_read = |seed: u64| {
        let random = &mut Pcg32::seed_from_u64(seed);
        let (picture, moves) = drawn(random);
        let scale = random.random_range(0.6..1.8);
        let [width, height] =
            [picture.width(), picture.height()].map(|side| (f64::from(side) * scale) as u32);
        let filter = *[FilterType::Nearest, FilterType::Triangle, FilterType::Lanczos3]
            .choose(random)
            .unwrap();
        let format = *[ImageFormat::Png, ImageFormat::Jpeg].choose(random).unwrap();
        let bytes = encoded(
            DynamicImage::from(picture).resize_exact(width, height, filter).into_rgba8(),
            format,
        );
        let document = read(&bytes, &Options::default())
            .ok()
            .filter(|document| document.require_ends().is_ok());
        document.is_some_and(|document| {
            let report = solve(Algorithm::Bfs.into(), &document.maze).unwrap();
            assert_eq!(report.route().map(|route| route.moves()), Some(moves), "seed {seed}");
            true
        })
    };
    let read = (0..PICTURES).into_par_iter().filter(|&seed| is_read(seed)).count() as u64;
    println!("{read} of {PICTURES} pictures were read");
    assert!(100 * read >= 95 * PICTURES);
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
