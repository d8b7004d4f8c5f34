//! A maze's making before its search, and the screens of mice and variants.

use super::*;
use crate::maze::Moves;
use crate::tui::state::Act;

fn making() -> App {
    let opening =
        Opening::of_recipe(Recipe::new(Kind::Backtracker, "21x9".parse().unwrap(), 1), Moves::Four)
            .unwrap();
    open_with(opening, settings("greedy,bfs"), Depth::Monochrome, (80, 24))
}

#[test]
fn the_search_follows_the_making_and_can_be_left_backwards() {
    let mut app = making();
    insta::assert_snapshot!("making", app.keys("4").screen());
    app.keys(" ").advance(Duration::from_secs(60));
    assert_eq!((app.race.act(), app.now(), app.race.pane_count()), (Act::Searching, 0, 2));
    assert!(app.keys("<").screen().contains("The maze is made"));
    assert_eq!((app.keys(">").race.act(), app.now()), (Act::Searching, 0));
}

#[test]
fn one_key_skips_the_making_and_an_edit_ends_it() {
    assert_eq!(making().keys("\n").race.act(), Act::Searching);
    let mut compared = making();
    assert_eq!((compared.keys("4c").race.act(), compared.now()), (Act::Searching, 0));
    assert!(making().keys("$").screen().contains(" moves"));
    assert_eq!(making().keys("D0<").race.act(), Act::Searching);
    assert_eq!(open("exam", "bfs").keys("nn").race.act(), Act::Making);
}

#[test]
fn the_picker_leaves_the_making_only_once_a_solver_is_chosen() {
    let mut app = making();
    let step = app.keys("4").now();
    assert_eq!((app.keys("aa").race.act(), app.now()), (Act::Making, step));
    assert_eq!((app.keys("a\n").race.act(), app.now()), (Act::Searching, 0));
}

#[test]
fn a_new_maze_has_the_loops_that_its_dialog_shows() {
    let mut app = open("exam", "bfs");
    assert!(app.keys("n").screen().contains("loops 6%"));
    assert!(app.keys("\n").screen().contains("--loops 6"));
    assert!(app.keys("nll").screen().contains("no loops"));
    assert!(!app.keys("\n").screen().contains("--loops"));
    assert!(app.keys("n").screen().contains("no loops"));
}

#[test]
fn every_pane_of_a_race_has_its_work_in_the_same_place() {
    for solvers in ["astar,astar:weight=5", "astar,astar:weight=1.5,astar:weight=5,astar:h=zero"] {
        let screen = open("swamp", solvers).keys("$").screen();
        let rows = screen.lines().filter(|row| row.contains("visited") && !row.contains("wall"));
        let counts = Vec::from_iter(rows.map(|row| row.matches("visited").count()));
        assert_eq!(counts, vec![2; solvers.split(',').count() / 2], "{screen}");
    }
    assert!(open("exam", "astar:weight=1.12").screen().contains("0 visited"));
    let screen = open("lure", "astar:weight=2:h=euclidean,bfs,dfs,greedy").keys("$").screen();
    assert!(screen.contains("A* ×2 euclidean  86 visited"), "{screen}");
}

#[test]
fn a_variant_in_the_race_keeps_its_row_in_the_picker() {
    let screen = open("lure", "astar").keys("aw ww").screen();
    assert!(screen.contains("[x ] astar:weight=1.2") && screen.contains("[  ] astar:weight=2"));
    assert!(!screen.contains("weight=1.5"), "{screen}");
}

#[test]
fn a_making_is_stepped_whole_marks_a_spared_wall_and_counts_on_into_the_search() {
    let at = |step| {
        let recipe = Recipe::new(Kind::Kruskal, "11x7".parse().unwrap(), 3);
        let settings = Settings { start: Start::PausedAt(step), ..settings("bfs") };
        let opening = Opening::of_recipe(recipe, Moves::Four).unwrap();
        open_with(opening, settings, Depth::Monochrome, (80, 24))
    };
    let length = at(0).race.focused().unwrap().steps.count();
    for step in 0..length {
        let screen = at(step).keys(".").screen();
        assert_eq!(screen, at(step).keys(">").screen());
        assert_eq!(screen.contains("Leaves"), screen.matches('!').count() == 2, "{screen}");
    }
    let later = at(length + 5);
    assert_eq!((later.race.act(), later.now()), (Act::Searching, 5));
}

#[test]
fn the_costs_of_wrong_turns_never_run_together() {
    for seed in 0..12 {
        let recipe =
            Recipe { terrain: 50, ..Recipe::new(Kind::Caves, "41x21".parse().unwrap(), seed) };
        let opening = Opening::of_recipe(recipe, Moves::Eight).unwrap();
        let mut app =
            open_with(opening, settings("astar:weight=3,best-first"), Depth::Monochrome, (80, 24));
        let screen = app.keys("$").screen();
        let turns = app.race.replays().flat_map(|replay| replay.wrong_turns());
        let costs = Vec::from_iter(turns.map(|turn| turn.detour.extra.to_string()));
        for rest in
            screen.lines().filter(|row| !row.contains("(+")).flat_map(|row| row.split('+').skip(1))
        {
            let figures =
                rest.split(|symbol: char| !symbol.is_ascii_digit() && symbol != '.').next();
            let figures = figures.unwrap().trim_end_matches('.');
            assert!(
                figures.is_empty() || costs.iter().any(|cost| cost == figures),
                "{figures} in\n{screen}"
            );
        }
    }
}

#[test]
fn a_cost_does_not_run_on_into_a_cell_number() {
    let (opening, settings) = (Opening::of_built_in("swamp"), settings("astar:weight=2"));
    let screen = open_with(opening, settings, Depth::TrueColour, (100, 30)).keys("$").screen();
    let costs = screen.lines().skip(3).flat_map(|row| row.split('+').skip(1));
    let digits =
        Vec::from_iter(costs.map(|rest| rest.chars().take_while(char::is_ascii_digit).count()));
    assert!(digits.len() > 4 && digits.iter().all(|&digits| digits == 1), "{screen}");
}

#[test]
fn diagonals_come_back_as_the_kind_that_they_were() {
    let mut app = open("exam", "bfs");
    app.race.maze_mut().set_moves(Moves::King);
    assert_eq!(app.keys("DD").race.board().grid().moves(), Moves::King);
}

#[test]
fn the_mouse_shows_what_it_has_not_sensed() {
    insta::assert_snapshot!("mouse", open("mouse", "floodfill").keys("2").screen());
}

#[test]
fn the_picker_tunes_astar_and_its_pane_says_what_that_cost() {
    let mut app = open("lure", "astar");
    assert!(
        app.keys("awwww\n>").screen().contains("weight 5")
            && app.screen().contains("h can be too high")
    );
    assert!(app.keys("$").screen().contains("An h that was too high cost"));
    assert!(app.keys("aw").screen().contains("astar  "));
    assert!(app.keys("aah").screen().contains("astar:weight=5:h=octile may cost 5 times"));
}
