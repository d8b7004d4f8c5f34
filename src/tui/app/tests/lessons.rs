//! Explaining: wrong turns, the code, labels and the tour.

use super::*;
use crate::search::{Frontier, solve};
use crate::tui::lessons::LESSONS;

#[test]
fn the_exam_explains_its_eighteen_moves_at_80x24() {
    let mut app = open("exam", "greedy,bfs");
    assert!(app.keys("$").screen().contains("At 9,1 the route goes right where down"));
    insta::assert_snapshot!("wrong_turn", app.keys("d").screen());
    assert_eq!(app.now(), 15);
}

#[test]
fn a_fine_step_lights_the_line_for_each_neighbour() {
    let mut app = open("exam", "dijkstra");
    assert!(app.keys(">.").screen().contains("▶ settle the cheapest"));
    assert!(
        app.keys(".").screen().contains("▶   for each neighbour")
            && app.screen().contains("settled already")
    );
    assert!(
        app.keys(".").screen().contains("▶     if cheaper")
            && app.screen().contains("queues it at 2")
    );
}

#[test]
fn labels_cycle_and_large_cells_show_the_sum() {
    let mut app = open("open-room", "astar");
    app.keys(">");
    for meaning in [
        "h, guess to G",
        "f = g + h",
        "order of visit",
        "reached from",
        "no labels",
        "moves from S",
    ] {
        assert!(app.keys("\t").screen().contains(meaning), "{meaning}");
    }
    assert!(app.keys("zz").screen().contains("1+11") && app.screen().contains("=12"));
}

#[test]
fn a_built_in_maze_brings_its_own_race_and_moves() {
    let mut app = open("exam", "");
    for maze in BUILT_IN {
        app.keys("Dm").dialog = Some(Dialog::Mazes {
            row: BUILT_IN.iter().position(|own| own.name == maze.name).unwrap(),
        });
        let solvers: Vec<_> =
            app.keys("\n").race.solvers().map(|solver| solver.to_string()).collect();
        assert_eq!(
            (solvers.join(","), app.race.board().grid().moves()),
            (maze.solvers.to_owned(), crate::maze::Moves::Four)
        );
    }
}

#[test]
fn the_new_maze_dialog_gives_an_empty_board_of_a_chosen_size() {
    let mut app = open("exam", "");
    assert!(app.keys("nk2x2\n").screen().contains("Type a size"));
    app.key(Key::Ctrl('u'));
    assert_eq!(app.keys("5x4\n").saved_text(), "*****\n*S  *\n*  G*\n*****\n");
    assert!(app.editor.brush.is_some());
}

/// Goes through by keys alone, and answers each question rightly.
#[test]
fn the_tour_fits_80x24_and_its_figures_are_the_searches_own() {
    let mut app = open("exam", "");
    app.keys("T");
    for (lesson, number) in LESSONS.iter().zip(1..) {
        assert!(lesson.stops.iter().any(|stop| stop.is_question()));
        let mut screens = String::new();
        for (index, stop) in lesson.stops.iter().enumerate() {
            app.advance(Duration::from_secs(5));
            let (screen, text) = (app.screen(), app.tour.unwrap().text(&app.race));
            assert!(
                !text.contains('{')
                    && screen.contains(text.rsplit(' ').next().unwrap())
                    && app.view().area.height >= 8,
                "{screen}"
            );
            assert_eq!(
                screen.contains("Correct!"),
                index > 0 && lesson.stops[index - 1].is_question(),
                "{screen}"
            );
            for (solver, suffix) in
                app.race.solvers().zip(["", "2"]).filter(|_| stop.step == u32::MAX)
            {
                let report = solve(solver, app.race.board()).unwrap();
                let route = report.route().unwrap();
                for (name, figure) in [
                    ("moves", route.moves() as f64),
                    ("cost", route.cost().value()),
                    ("visited", report.visited as f64),
                    ("steps", report.steps as f64),
                ] {
                    assert!(
                        !stop.text.contains(&format!("{{{name}{suffix}}}"))
                            || text.split([' ', ',', '.']).any(|word| word == figure.to_string())
                    );
                }
            }
            screens += &screen;
            if stop.is_question() {
                answer(&mut app, stop.step);
                assert_eq!(lesson.stops[index + 1].step, stop.step + 1);
            }
            app.keys("\n");
        }
        insta::assert_snapshot!(format!("lesson_{number}"), screens);
    }
    assert!(app.tour.is_none());
}

/// Moves the cursor to the next cell, which must be the only right one.
fn answer(app: &mut App, step: u32) {
    let (replay, grid) = (app.race.focused().unwrap(), app.race.board().grid());
    let [now, next] = [step, step + 1].map(|step| replay.at(replay.steps.end(step)));
    let rank = |row: &(_, String)| row.1.rsplit('=').next().unwrap().to_owned();
    let is_heap = matches!(
        app.race.solvers().next().unwrap().algorithm().about().frontier,
        Frontier::Heap(_)
    );
    let rows = now.listing(2).unwrap().rows;
    assert!(
        next.visited() <= now.visited() + 1 && (!is_heap || rank(&rows[0]) != rank(&rows[1])),
        "a tie at step {step}"
    );
    let (from, to) =
        (grid.point(app.viewport.cursor.unwrap()), grid.point(next.head().unwrap().cell));
    let keys = [
        ("<", from.x.saturating_sub(to.x)),
        (">", to.x.saturating_sub(from.x)),
        ("k", from.y.saturating_sub(to.y)),
        ("j", to.y.saturating_sub(from.y)),
    ];
    app.keys(&keys.map(|(key, times)| key.repeat(times as usize)).concat());
}

#[test]
fn a_question_gives_nothing_away_and_a_wrong_pick_is_put_right() {
    let mut app = open("exam", "");
    app.keys("T");
    while !app.screen().contains("come to a fork") {
        app.key(Key::Plain(KeyCode::PageDown));
    }
    assert!(!app.screen().contains("+18") && !app.screen().contains("218"), "{}", app.screen());
    assert!(app.keys(" ").screen().contains("with the arrows first"));
    app.keys("j\n").advance(Duration::from_secs(5));
    assert!(app.screen().contains("No, it is 1 right and 1 up from your pick."));
}

#[test]
fn four_panes_at_80x24_still_name_the_wrong_turn() {
    let screen = open("exam", "greedy,bfs,dfs,best-first").keys("$").screen();
    assert!(screen.contains("Wrong turn at 9,1 costs +18."), "{screen}");
}
