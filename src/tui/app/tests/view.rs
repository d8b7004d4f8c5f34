//! Fitting, zooming and following.

use super::*;

#[test]
fn an_overview_keeps_the_ends_the_wave_and_the_route() {
    let mut app = open_with(generated("501x501"), settings(""), Depth::TrueColour, (80, 24));
    for (keys, role) in
        [("2", Role::Fresh), ("$", Role::Route), ("", Role::Start), ("", Role::Goal)]
    {
        let (buffer, colour) =
            (app.keys(keys).buffer(), app.viewport.appearance.theme().fill(role));
        assert!(
            app.view().area.positions().any(|at| [buffer[at].fg, buffer[at].bg].contains(&colour)),
            "{role:?}"
        );
    }
}

#[test]
fn the_wheel_keeps_the_cell_under_the_pointer_and_a_drag_carries_it() {
    let mut app = open_with(generated("401x401"), settings(""), Depth::TrueColour, (80, 40));
    let under = |app: &App, (x, y)| app.view().locate((x, y).into());
    (0..4).for_each(|_| app.mouse(MouseEventKind::ScrollUp, (45, 15)));
    let held = under(&app, (45, 15));
    (0..4).for_each(|_| app.mouse(MouseEventKind::ScrollUp, (45, 15)));
    app.drag((45, 15), (30, 20));
    let now = under(&app, (30, 20));
    assert!(
        app.view().zoom.stride == 1.0
            && (now.0 - held.0).abs() < 3.0
            && (now.1 - held.1).abs() < 3.0,
        "{held:?} {now:?}"
    );
}

#[test]
fn a_contest_final_shows_every_wall_at_120x36() {
    let grid = Grid::of_thin_walls("32x32".parse().unwrap(), |Point { x, y }, way| {
        (x * x + 5 * y + way as u32) % 3 != 1
    });
    let mut maze = Maze::new(grid.clone());
    maze.set_start(Point::new(0, 31)).and_then(|()| maze.set_goals([Point::new(9, 9)])).unwrap();
    let mut app =
        open_with(Opening::of_maze(maze, "final"), settings(""), Depth::TrueColour, (120, 36));
    let (buffer, area, wall) =
        (app.keys("$").buffer(), app.view().area, app.viewport.appearance.theme().fill(Role::Wall));
    // A wall is always a character's background, and a cell is the lower right of two characters.
    for cell in grid.size().cells() {
        let Point { x, y } = grid.point(cell);
        let [left, own] =
            [0, 1].map(|half| &buffer[(area.x + 2 * x as u16 + half, area.y + y as u16)]);
        let is_walled = |way| !grid.exits(cell).has(way);
        assert_eq!(
            (left.bg == wall && left.symbol() == " ", own.bg == wall),
            (is_walled(Direction::Left), is_walled(Direction::Up)),
            "{x},{y}"
        );
    }
}

#[test]
fn walls_that_cannot_be_shown_are_one_key_away() {
    let mut app = open_with(generated("301x151"), settings(""), Depth::TrueColour, (80, 24));
    assert!(
        app.keys("3").screen().contains("Too large to show every wall: F zooms in and follows.")
    );
    assert!(!app.keys("F").screen().contains("Too large") && app.screen().contains("following"));
    assert!(app.view().detail >= Detail::Walls);
}

#[test]
fn the_maze_gets_the_room_before_any_panel() {
    assert_eq!(
        open_with(built_in("swamp"), settings("bfs,dijkstra,astar"), Depth::TrueColour, (80, 24))
            .view()
            .area
            .as_size(),
        Size::new(26, 13)
    );
    let mut app = open("exam", "dijkstra");
    assert!(app.keys("3p").screen().contains("heap: ") && app.view().detail == Detail::Numbers);
    assert!(!app.keys("$").screen().contains("heap: 0"));
}

#[test]
fn following_passes_to_a_run_that_is_still_at_work() {
    let mut maze = Recipe::new(Kind::Blank, "301x151".parse().unwrap(), 1).generate().unwrap();
    maze.set_moves(crate::maze::Moves::Eight);
    let opening = Opening::of_maze(maze, "maze");
    let mut app = open_with(opening, settings("jps,dijkstra"), Depth::TrueColour, (80, 24));
    for keys in ["3F", "7"] {
        let window = app.keys(keys).view().window();
        let [jps, dijkstra] = app.race.pair().unwrap().map(|replay| app.playback.snapshot(replay));
        let head = dijkstra.grid().point(dijkstra.head().unwrap().cell);
        assert!(jps.is_over() && (window.contains(head) || dijkstra.spreads_within(window)));
    }
}

#[test]
fn following_leaves_the_cells_that_a_star_has_left_waiting() {
    let maze = Recipe::new(Kind::Blank, "301x151".parse().unwrap(), 1).generate().unwrap();
    let mut app =
        open_with(Opening::of_maze(maze, "maze"), settings("astar"), Depth::TrueColour, (80, 24));
    for keys in ["F", "2", "4"] {
        let window = app.keys(keys).view().window();
        let run = app.playback.focused(&app.race).unwrap();
        assert!(run.head().is_none_or(|head| window.contains(run.grid().point(head.cell))));
    }
}

#[test]
fn following_shows_the_cell_of_each_step() {
    let mut maze = Recipe::new(Kind::Caves, "301x151".parse().unwrap(), 1).generate().unwrap();
    maze.set_moves(crate::maze::Moves::Eight);
    for solver in ["jps", "astar", "dijkstra"] {
        let opening = Opening::of_maze(maze.clone(), "maze");
        let mut app = open_with(opening, settings(solver), Depth::TrueColour, (80, 24));
        app.keys("F3");
        for _ in 0..30 {
            let window = app.keys(">").view().window();
            let run = app.playback.focused(&app.race).unwrap();
            assert!(window.contains(run.grid().point(run.head().unwrap().cell)), "{solver}");
            let head = run.grid().point(run.head().unwrap().cell);
            let is_short = |&[from, to]: &[Point; 2]| from == head && from.moves_to(to) <= 10;
            assert!(run.jumps().next().filter(is_short).is_none_or(|[_, to]| window.contains(to)));
        }
    }
}

#[test]
fn zooming_in_keeps_to_work_that_is_near_an_edge() {
    let mut app = open_with(generated("301x151"), settings("dfs"), Depth::TrueColour, (80, 24));
    let window = app.keys(">>>zzzzzz").view().window();
    let run = app.playback.focused(&app.race).unwrap();
    assert!(window.contains(run.grid().point(run.head().unwrap().cell)));
}
