//! `meiro record`, decoded again.

use std::fs::File;
use std::io::BufReader;
use std::time::Duration;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, Frame, RgbaImage};

use crate::support::{Scratch, meiro};

const ROUTE: [u8; 4] = [255, 208, 70, 255];

fn frames(path: &str) -> Vec<Frame> {
    GifDecoder::new(BufReader::new(File::open(path).unwrap()))
        .unwrap()
        .into_frames()
        .collect_frames()
        .unwrap()
}

fn route_pixels(image: &RgbaImage) -> usize {
    image.pixels().filter(|pixel| pixel.0 == ROUTE).count()
}

#[test]
fn a_gif_has_a_frame_a_step_and_ends_on_the_png() {
    let scratch = Scratch::new();
    let (gif, png) = (scratch.path("race.gif"), scratch.path("race.PNG"));
    for path in [&gif, &png] {
        assert_eq!(meiro(&format!("record exam --solver greedy,bfs -o {path}"), "").status, 0);
    }
    let frames = frames(&gif);
    assert_eq!(frames.len(), 121);
    // The GIF has 256 colours, so it is only close to the PNG.
    let png = image::open(png).unwrap().into_rgba8();
    assert_eq!(png.dimensions(), frames[120].buffer().dimensions());
    let errors: Vec<_> = png
        .iter()
        .zip(frames[120].buffer().iter())
        .map(|(one, other)| one.abs_diff(*other))
        .collect();
    assert!(errors.iter().filter(|&&error| error > 24).count() < errors.len() / 1000);
    assert!(route_pixels(frames[120].buffer()) > 20 * route_pixels(frames[0].buffer()));
    assert_eq!(
        frames[..120].iter().map(|frame| Duration::from(frame.delay())).sum::<Duration>(),
        Duration::from_secs(10)
    );
    assert!(std::fs::metadata(gif).unwrap().len() < 500_000);
}

#[test]
fn a_long_run_on_a_large_maze_is_sampled_and_scaled() {
    let scratch = Scratch::new();
    let gif = scratch.path("large.gif");
    let maze = meiro("generate --size 1501x701 --seed 1", "").out;
    assert_eq!(meiro(&format!("record --solver dijkstra --duration 0.5 -o {gif}"), maze).status, 0);
    let frames = frames(&gif);
    assert_eq!(frames.len(), 11);
    assert!(frames[10].buffer().width() <= 1400 && route_pixels(frames[10].buffer()) > 2000);
}

#[test]
fn a_picture_has_the_chosen_size_and_theme_and_square_cells() {
    let scratch = Scratch::new();
    let png = scratch.path("light.png");
    assert_eq!(
        meiro(&format!("record --size 777x333 --theme light -o {png}"), "S**\n*.*\n**G").status,
        1
    );
    let picture = image::open(png).unwrap().into_rgb8();
    assert_eq!((picture.dimensions(), picture[(0, 0)].0), ((777, 333), [255; 3]));
    let is_floor = |x, y| picture[(x, y)].0 == [238, 240, 245];
    let width = (0..777).filter(|&x| is_floor(x, 150)).count();
    assert!(width > 40 && width == (0..280).filter(|&y| is_floor(388, y)).count(), "{width}");
}

#[test]
fn a_slide_is_any_step_with_any_labels_of_a_solver_or_a_trace() {
    let scratch = Scratch::new();
    let (png, trace) = (scratch.path("slide.png"), scratch.file("trace", "1 1\n1 2\n0 2\n"));
    let slide = |words: &str, status| {
        assert_eq!(meiro(&format!("record exam {words} -o {png}"), "").status, status, "{words}");
        image::open(&png).unwrap().into_rgba8()
    };
    let slides = ["--step 0", "--step 70", "--step 70 --labels arrows", "--step 70 --code"]
        .map(|words| slide(words, 0));
    assert!(slides.windows(2).all(|pair| pair[0] != pair[1]) && slides[1] != slides[3]);
    assert!(route_pixels(&slides[1]) > 5 * route_pixels(&slides[0]));
    assert!(slide(&format!("--trace {trace}"), 1) != slide("", 0));
    meiro(&format!("record exam --step 121 -o {png}"), "").says(2, &["from 0 to 120"]);
}

#[test]
fn odd_mazes_are_recorded_too() {
    let scratch = Scratch::new();
    let tall = format!("S\n{}G", ".\n".repeat(3000));
    for (words, maze, status) in [
        ("- --goal 0,0", "SG", 0),
        ("-", &tall, 0),
        ("mouse --solver bfs,dfs,astar", "", 0),
        ("no-route", "", 1),
    ] {
        assert_eq!(
            meiro(&format!("record {words} --duration 0.2 -o {}", scratch.path("odd.gif")), maze)
                .status,
            status
        );
        assert!(!frames(&scratch.path("odd.gif")).is_empty());
    }
}

#[test]
fn a_failure_leaves_no_file_and_spoils_none() {
    let scratch = Scratch::new();
    let kept = scratch.file("kept.gif", "precious");
    meiro(&format!("record exam --solver jps -o {kept}"), "").says(2, &["--moves 8"]);
    meiro(&format!("record exam -o {}", scratch.path("no/such.gif")), "").says(2, &["such.gif"]);
    meiro(&format!("record exam -o {}", scratch.path("film.mp4")), "").says(2, &[".gif", ".png"]);
    assert_eq!(
        (scratch.count(), std::fs::read_to_string(kept).unwrap()),
        (1, "precious".to_owned())
    );
}

#[test]
fn a_making_is_filmed_and_then_its_race() {
    let scratch = Scratch::new();
    let record = |name: &str, options: &str| {
        meiro(
            &format!(
                "record --kind prim --cells 11x7 --seed 1 -o {} {options}",
                scratch.path(name)
            ),
            "",
        )
        .says(0, &[]);
        std::fs::read(scratch.path(name)).unwrap()
    };
    assert_ne!(record("half.png", "--step 7"), record("made.png", ""));
    for step in ["--step 0", "--step 7"] {
        let hilly = record("hilly.png", &format!("{step} --terrain 90"));
        assert!(hilly == record("flat.png", step), "terrain shows before it is laid, at {step}");
    }
    assert!(record("both.gif", "--solver greedy,bfs").len() > record("making.gif", "").len());
    meiro("record --kind prim --cells 999x999 -o large.gif", "").says(2, &["too large to watch"]);
}
