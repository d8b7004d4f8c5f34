mod acts;
mod lessons;
mod view;

use std::sync::{Arc, mpsc};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::*;
use crate::check::Trace;
use crate::generate::{Kind, Recipe};
use crate::maze::{Direction, Grid, Maze, Point};
use crate::paint::{Depth, Detail, Role, View};
use crate::read::{self, BUILT_IN, Options};
use crate::tui::graphics::Protocol;
use crate::tui::keys::BINDINGS;
use crate::tui::probe::Probe;
use crate::tui::widgets;

fn built_in(name: &str) -> Opening {
    let text = BUILT_IN.iter().find(|maze| maze.name == name).unwrap().text;
    Opening::of_document(read::read(text.as_bytes(), &Options::default()).unwrap(), "maze", None)
}

fn generated(size: &str) -> Opening {
    Opening::of_maze(
        Recipe::new(Kind::Kruskal, size.parse().unwrap(), 1).generate().unwrap(),
        "maze",
    )
}

fn settings(solvers: &str) -> Settings {
    let solvers: Vec<_> = solvers.split_terminator(',').map(|name| name.parse().unwrap()).collect();
    Settings { start: Start::PausedAt(0), seed: 1, ..Settings::new(&solvers) }
}

fn open_with(opening: Opening, settings: Settings, depth: Depth, size: (u16, u16)) -> App {
    let abilities = Abilities { depth, background: Some([0; 3]), ..Probe::new(|_| None).abilities };
    App::new(opening, settings, size.into(), abilities, mpsc::channel().0)
}

/// Without colour, the text of a screen says all that it shows.
fn open(maze: &str, solvers: &str) -> App {
    open_with(built_in(maze), settings(solvers), Depth::Monochrome, (80, 24))
}

impl App {
    fn key(&mut self, key: Key) -> Option<Request> {
        self.update(Message::Key(match key {
            Key::Plain(code) => code.into(),
            Key::Shift(code) => KeyEvent::new(code, KeyModifiers::SHIFT),
            Key::Ctrl(symbol) => KeyEvent::new(KeyCode::Char(symbol), KeyModifiers::CONTROL),
        }))
    }

    /// `>`, `<` and `$` stand for right, left and end, and `^` for ctrl-s.
    fn keys(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            self.key(match symbol {
                '>' => Key::Plain(KeyCode::Right),
                '<' => Key::Plain(KeyCode::Left),
                '$' => Key::Plain(KeyCode::End),
                '\n' => Key::Plain(KeyCode::Enter),
                '\t' => Key::Plain(KeyCode::Tab),
                '^' => Key::Ctrl('s'),
                _ => Key::Plain(KeyCode::Char(symbol)),
            });
        }
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) {
        self.update(Message::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers: KeyModifiers::NONE,
        }));
    }

    fn drag(&mut self, from: (u16, u16), to: (u16, u16)) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), from);
        self.mouse(MouseEventKind::Drag(MouseButton::Left), to);
        self.mouse(MouseEventKind::Up(MouseButton::Left), to);
    }

    fn now(&self) -> u32 {
        self.playback.time(&self.race).count
    }

    fn length(&self) -> u32 {
        self.playback.length(&self.race)
    }

    fn view(&self) -> View {
        self.viewport.view(&self.race, 0)
    }

    fn buffer(&self) -> Buffer {
        let mut buffer =
            Buffer::empty(Rect::new(0, 0, self.viewport.size.width, self.viewport.size.height));
        widgets::frame(self, &mut buffer);
        buffer
    }

    fn screen(&self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(self.viewport.size.width.into());
        rows.map(|row| {
            row.iter().map(|cell| cell.symbol()).collect::<String>().trim_end().to_owned() + "\n"
        })
        .collect()
    }

    fn saved_text(&self) -> String {
        let mut text = Vec::new();
        crate::write::maze(&mut text, self.race.board(), &self.file.title).unwrap();
        String::from_utf8(text).unwrap()
    }
}

#[test]
fn screens_look_as_they_should() {
    insta::assert_snapshot!("flood", open("exam", "").keys(":38\n").screen());
    insta::assert_snapshot!("race", open("exam", "greedy,bfs").keys("$").screen());
    insta::assert_snapshot!("overlay", open("exam", "greedy,dijkstra").keys("$o").screen());
    insta::assert_snapshot!("no_route", open("no-route", "").keys("$").screen());
    insta::assert_snapshot!("stuck", open("island", "wall-follower").keys("$").screen());
    insta::assert_snapshot!("thin_walls", open("mouse", "").keys("7").screen());
    insta::assert_snapshot!("jumps", open("lure", "jps").keys("D3").screen());
    insta::assert_snapshot!("graph", open("exam", "dijkstra").keys("3v").screen());
    insta::assert_snapshot!("help", open("exam", "").keys("?").screen());
    let mut wide = open_with(built_in("swamp"), settings("astar"), Depth::TrueColour, (140, 26));
    insta::assert_snapshot!("inspector_and_heap", wide.keys("3jh").screen());
}

#[test]
fn a_run_lasts_ten_seconds_at_any_frame_rate() {
    for (maze, solver, frames) in [("exam", "bfs", 7), ("trap-4x4", "greedy", 600)] {
        let mut app = open(maze, solver);
        app.keys(" ");
        for _ in 0..frames {
            app.advance(Duration::from_secs(5) / frames);
        }
        assert!(app.now().abs_diff(app.length() / 2) <= 1);
        app.advance(Duration::from_millis(5100));
        assert_eq!((app.now(), app.next_change()), (app.length(), None));
        app.keys("r").advance(Duration::from_secs(11));
        assert_eq!(app.now(), 0);
    }
}

#[test]
fn stepping_back_shows_the_same_screens_in_reverse() {
    for (forward, back) in [(">", "<"), (".", ",")] {
        let mut app = open("exam", "greedy,bfs");
        let mut screens = vec![app.screen()];
        while app.now() < app.length() {
            screens.push(app.keys(forward).screen());
        }
        screens.pop();
        screens.iter().rev().for_each(|screen| assert_eq!(&app.keys(back).screen(), screen));
    }
}

#[test]
fn greedy_says_how_the_neighbours_compared() {
    assert!(
        open("open-room", "greedy")
            .keys(">")
            .screen()
            .contains("Goes right to 14,6: nearer to G than down (distance² 53 against 65).")
    );
}

#[test]
fn the_clock_can_be_set_by_mouse_cell_difference_or_work() {
    let mut app = open("exam", "dijkstra,astar");
    let bar = app.viewport.layout(&app.race).transport;
    app.drag((bar.x, bar.y), (bar.right(), bar.y));
    assert_eq!(app.now(), app.length());
    assert!(app.keys("d").screen().contains("They first differ"));

    let mut app = open("exam", "");
    app.viewport.cursor = app.race.board().grid().size().cell(Point::new(14, 5));
    assert_eq!(app.keys("\n").now(), 37);
    let visited = app.playback.focused(&app.race).map(|run| run.visited());
    assert_eq!(Some(app.keys("t").now()), visited);
}

#[test]
fn edits_by_key_are_solved_undone_and_redone() {
    let mut app = open("open-room", "");
    let original = app.saved_text();
    assert!(app.keys("elJJ").screen().contains("12 moves"));
    let walled = app.saved_text();
    assert_eq!(walled.matches('*').count(), original.matches('*').count() + 3);
    assert!(app.keys("l7 ").screen().contains("Dijkstra"));
    assert_eq!(app.keys("u").saved_text(), walled);
    assert_eq!((app.keys("uu").saved_text(), app.editor.is_saved()), (original, true));
    assert_eq!(app.keys("UU").saved_text(), walled);
    assert!(app.keys("nn").screen().contains("Unsaved edits"));
}

#[test]
fn a_drag_along_a_line_draws_every_thin_wall_on_it() {
    let mut app = open_with(built_in("mouse"), settings(""), Depth::TrueColour, (80, 26));
    let area = app.keys("Ce").view().area;
    app.drag((area.x + 1, area.y + 6), (area.right() - 2, area.y + 6));
    assert_eq!(app.saved_text().lines().nth(6), Some("+---+---+---+---+---+---+---+---+"));
    assert_eq!(read::parse(&app.saved_text()).unwrap(), **app.race.board());
}

#[test]
fn a_level_keeps_its_own_symbols_and_costs_are_no_distances() {
    let options = Options { wall: Some("#".to_owned()), ..Options::default() };
    let document = read::read(b"#######\n#S.D.G#\n#M.7..#\n#######", &options).unwrap();
    let screen = open_with(
        Opening::of_document(document, "level", None),
        settings(""),
        Depth::TrueColour,
        (80, 24),
    )
    .screen();
    assert!([" D ", " M ", "×7"].iter().all(|text| screen.contains(text)), "{screen}");
}

#[test]
fn a_field_can_be_edited_in_its_middle() {
    assert!(open("exam", "").keys("^<<<<-2").screen().contains("maze-2.txt"));
}

#[test]
fn a_failed_save_keeps_the_edits() {
    let mut app = open("exam", "");
    app.keys("ej ^").key(Key::Ctrl('u'));
    assert!(app.keys("/no/such/folder/maze\n").screen().contains("Not saved"));
    assert!(!app.editor.is_saved());
}

#[test]
fn a_new_maze_fills_the_screen() {
    let mut app = open("exam", "");
    let area = app.keys("nn").view().area;
    assert!(area.width >= 78 && area.height >= 15);
}

#[test]
fn a_trace_does_not_outlive_its_maze() {
    let settings = Settings { trace: Some(Rubric::default()), ..settings("") };
    let mut app = open_with(built_in("exam"), settings, Depth::Monochrome, (80, 24));
    assert!(app.screen().contains("your trace"));
    assert!(!app.keys("nn").screen().contains("your trace"));
}

#[test]
fn no_keys_mouse_events_or_sizes_break_it() {
    use MouseEventKind::{Down, Drag, ScrollDown, ScrollUp, Up};
    let bound = BINDINGS.iter().flat_map(|binding| binding.keys);
    let keys: Vec<Key> = bound
        .filter(|(_, action)| ![Command::Save, Command::Photograph].contains(action))
        .map(|&(key, _)| key)
        .collect();
    let kinds = [MouseButton::Left, MouseButton::Right].into_iter().flat_map(|button| {
        [Down(button), Drag(button), Drag(button), Up(button), ScrollUp, ScrollDown]
    });
    let kinds: Vec<_> = kinds.collect();
    for seed in 0..48 {
        let random = &mut rand_pcg::Pcg32::seed_from_u64(seed);
        let document = if seed % 8 == 7 {
            generated("150x9")
        } else {
            built_in(BUILT_IN.choose(random).unwrap().name)
        };
        let depth = *[Depth::TrueColour, Depth::Sixteen, Depth::Monochrome].choose(random).unwrap();
        let trace = (seed % 4 == 0).then(Rubric::default);
        let mut app = open_with(document, Settings { trace, ..settings("") }, depth, (80, 24));
        if seed % 3 == 0 {
            let abilities = Abilities {
                depth: Depth::TrueColour,
                protocol: Some(Protocol::Kitty),
                character: Some((5, 9)),
                ..Probe::new(|_| None).abilities
            };
            app.viewport.appearance.learn(abilities);
        }
        let mut lines = Trace::default();
        lines.feed(b"1 1 0\nnote\nqueue 1 2\nstep\n-4 99\n0 0 3\ndrop 1 1\npath 1 1\npath 5 5\n");
        app.update(Message::Trace(Arc::new(lines)));
        for _ in 0..250 {
            let most = *[3, 12, 130].choose(random).unwrap();
            let at = (
                random.random_range(0..=app.viewport.size.width),
                random.random_range(0..=app.viewport.size.height),
            );
            match random.random_range(0..20) {
                0 => drop(app.update(Message::Resize(Size::new(
                    random.random_range(1..=most),
                    random.random_range(1..=most / 2),
                )))),
                1 => _ = app.advance(Duration::from_millis(random.random_range(0..3000))),
                2..8 => app.mouse(*kinds.choose(random).unwrap(), at),
                _ => drop(app.key(*keys.choose(random).unwrap())),
            }
            // This test must write no file.
            app.dialog.take_if(|dialog| matches!(dialog, Dialog::SaveAs { .. }));
            let (screen, Size { width, height }) = (app.screen(), app.viewport.size);
            let has_room = width >= 40 && height >= 6 && app.dialog.is_none();
            assert!(
                !has_room
                    || screen.contains(&format!("step {}", app.now()))
                        && (screen.contains("q quit") || app.notice.is_some()),
                "{screen}"
            );
            let saved = read::read(app.saved_text().as_bytes(), &Options::default());
            assert_eq!(saved.unwrap().maze, **app.race.board());
        }
    }
}

#[test]
fn the_inspector_lists_a_cells_states() {
    let rubric = Rubric { expect: crate::check::Expect::Nothing, ..Rubric::default() };
    let settings = Settings { trace: Some(rubric), ..settings("") };
    let mut app = open_with(built_in("exam"), settings, Depth::TrueColour, (200, 50));
    let trace = Trace::read(&b"visit 1 1 0 east\nvisit 1 1 1000 south\n"[..]).unwrap();
    app.update(Message::Trace(Arc::new(trace)));
    app.keys("$").viewport.cursor = app.race.board().start();
    assert!(app.screen().contains("east at 0 · south at 1000"), "{}", app.screen());
    assert!(app.screen().contains("not judged"));
}
