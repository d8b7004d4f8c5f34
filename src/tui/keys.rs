//! The one table of keys. It drives dispatch, the footer and the help screen.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::editor::Brush;
use super::playback::Heading::{self, Backward, Forward};
use crate::maze::Direction::{self, Down, Left, Right, Up};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    PlayOrPause,
    Step(Heading),
    FineStep(Heading),
    Rewind,
    SkipToEnd,
    Faster,
    Slower,
    TurnRound,
    Tenth(u8),
    AskForStep,
    ZoomIn,
    ZoomOut,
    Fit,
    Pan(Direction),
    Follow,
    Graph,
    Panel,
    Cursor(Direction),
    SeekToCursor,
    StartHere,
    GoalHere,
    Dismiss,
    Compare,
    Overlay,
    FirstDifference,
    SwitchClock,
    NextFault,
    PickSolvers,
    PickMaze,
    NewMaze,
    Diagonals,
    Edit,
    Choose(Brush),
    Paint,
    PaintToward(Direction),
    Undo,
    Redo,
    Save,
    Help,
    Suspend,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Plain(KeyCode),
    Shift(KeyCode),
    Ctrl(char),
}

/// Where a binding stands in the help. While editing, the keys of `Edit` come before all others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Group {
    Play,
    Look,
    Inspect,
    Compare,
    Choose,
    Edit,
}

pub(super) struct Binding {
    pub group: Group,
    pub label: &'static str,
    pub help: &'static str,
    /// Its word in the footer, and how soon it is dropped from a narrow one.
    pub footer: Option<(&'static str, u8)>,
    pub keys: &'static [(Key, Action)],
}

const fn key(symbol: char) -> Key {
    Key::Plain(KeyCode::Char(symbol))
}

const fn bind(
    group: Group,
    label: &'static str,
    help: &'static str,
    keys: &'static [(Key, Action)],
) -> Binding {
    Binding { group, label, help, footer: None, keys }
}

impl Binding {
    const fn in_footer(self, word: &'static str, rank: u8) -> Self {
        Self { footer: Some((word, rank)), ..self }
    }
}

use Action as A;
use Group::{Choose, Compare, Edit, Inspect, Look, Play};
use Key::{Ctrl, Plain, Shift};

#[rustfmt::skip]
pub(super) const BINDINGS: &[Binding] = &[
    bind(Play, "space", "pause or resume", &[(key(' '), A::PlayOrPause)]).in_footer("pause", 2),
    bind(Play, "← →", "step back, forward", &[(Plain(KeyCode::Left), A::Step(Backward)), (Plain(KeyCode::Right), A::Step(Forward))]).in_footer("step", 3),
    bind(Play, ", .", "step by one cell", &[(key(','), A::FineStep(Backward)), (key('.'), A::FineStep(Forward))]),
    bind(Play, "home end", "first, last step", &[(Plain(KeyCode::Home), A::Rewind), (Plain(KeyCode::End), A::SkipToEnd)]),
    bind(Play, "+ -", "faster, slower", &[(key('+'), A::Faster), (key('='), A::Faster), (key('-'), A::Slower)]).in_footer("speed", 7),
    bind(Play, "r", "play the other way", &[(key('r'), A::TurnRound)]),
    bind(Play, "0-9", "jump by tenths", &[
        (key('0'), A::Tenth(0)), (key('1'), A::Tenth(1)), (key('2'), A::Tenth(2)), (key('3'), A::Tenth(3)), (key('4'), A::Tenth(4)),
        (key('5'), A::Tenth(5)), (key('6'), A::Tenth(6)), (key('7'), A::Tenth(7)), (key('8'), A::Tenth(8)), (key('9'), A::Tenth(9)),
    ]),
    bind(Play, ":", "go to a step by number", &[(key(':'), A::AskForStep)]),
    bind(Look, "z Z", "zoom in, out", &[(key('z'), A::ZoomIn), (key('Z'), A::ZoomOut)]).in_footer("zoom", 9),
    bind(Look, "H J K L", "pan (or shift-arrows)", &[
        (key('H'), A::Pan(Left)), (key('J'), A::Pan(Down)), (key('K'), A::Pan(Up)), (key('L'), A::Pan(Right)),
        (Shift(KeyCode::Left), A::Pan(Left)), (Shift(KeyCode::Down), A::Pan(Down)), (Shift(KeyCode::Up), A::Pan(Up)), (Shift(KeyCode::Right), A::Pan(Right)),
    ]),
    bind(Look, "f F", "fit, follow the action", &[(key('f'), A::Fit), (key('F'), A::Follow)]),
    bind(Look, "v", "graph view", &[(key('v'), A::Graph)]),
    bind(Look, "p", "queue, heap or stack", &[(key('p'), A::Panel)]),
    bind(Inspect, "h j k l", "move the cursor", &[
        (key('h'), A::Cursor(Left)), (key('j'), A::Cursor(Down)), (key('k'), A::Cursor(Up)), (key('l'), A::Cursor(Right)),
        (Plain(KeyCode::Down), A::Cursor(Down)), (Plain(KeyCode::Up), A::Cursor(Up)),
    ]).in_footer("inspect", 8),
    bind(Inspect, "enter", "go to when it is reached", &[(Plain(KeyCode::Enter), A::SeekToCursor)]),
    bind(Inspect, "s g", "make it the start, goal", &[(key('s'), A::StartHere), (key('g'), A::GoalHere)]),
    bind(Inspect, "esc", "hide the cursor", &[(Plain(KeyCode::Esc), A::Dismiss)]),
    bind(Compare, "c", "compare with greedy", &[(key('c'), A::Compare)]).in_footer("compare", 4),
    bind(Compare, "o", "overlay the differences", &[(key('o'), A::Overlay)]),
    bind(Compare, "d", "go to first difference", &[(key('d'), A::FirstDifference)]),
    bind(Compare, "t", "clock: steps or work", &[(key('t'), A::SwitchClock)]),
    bind(Compare, "b", "next fault in a trace", &[(key('b'), A::NextFault)]),
    bind(Choose, "a", "pick solvers", &[(key('a'), A::PickSolvers)]).in_footer("solver", 5),
    bind(Choose, "m", "pick a built-in maze", &[(key('m'), A::PickMaze)]).in_footer("maze", 6),
    bind(Choose, "n", "make a new maze", &[(key('n'), A::NewMaze)]).in_footer("new", 10),
    bind(Choose, "D", "diagonals on or off", &[(key('D'), A::Diagonals)]),
    bind(Choose, "e", "edit, or stop editing", &[(key('e'), A::Edit)]).in_footer("edit", 11),
    bind(Choose, "u U", "undo, redo", &[(key('u'), A::Undo), (key('U'), A::Redo), (Ctrl('r'), A::Redo)]),
    bind(Choose, "ctrl-s", "save the maze", &[(Ctrl('s'), A::Save)]),
    bind(Choose, "ctrl-z", "suspend", &[(Ctrl('z'), A::Suspend)]),
    bind(Choose, "?", "help", &[(key('?'), A::Help)]).in_footer("help", 0),
    bind(Choose, "q", "quit (or ctrl-c)", &[(key('q'), A::Quit), (Ctrl('c'), A::Quit)]).in_footer("quit", 1),
    bind(Edit, "w x", "brush: wall, eraser", &[(key('w'), A::Choose(Brush::Wall)), (key('x'), A::Choose(Brush::Eraser))]).in_footer("wall, erase", 2),
    bind(Edit, "1-9", "brush: terrain", &[
        (key('1'), A::Choose(Brush::Terrain(1))), (key('2'), A::Choose(Brush::Terrain(2))), (key('3'), A::Choose(Brush::Terrain(3))),
        (key('4'), A::Choose(Brush::Terrain(4))), (key('5'), A::Choose(Brush::Terrain(5))), (key('6'), A::Choose(Brush::Terrain(6))),
        (key('7'), A::Choose(Brush::Terrain(7))), (key('8'), A::Choose(Brush::Terrain(8))), (key('9'), A::Choose(Brush::Terrain(9))),
    ]).in_footer("terrain", 6),
    bind(Edit, "arrows", "move the cursor", &[(Plain(KeyCode::Left), A::Cursor(Left)), (Plain(KeyCode::Right), A::Cursor(Right))]),
    bind(Edit, "space", "paint at the cursor", &[(key(' '), A::Paint), (Plain(KeyCode::Enter), A::Paint)]).in_footer("paint", 3),
    bind(Edit, "H J K L", "paint on, or that side", &[
        (key('H'), A::PaintToward(Left)), (key('J'), A::PaintToward(Down)), (key('K'), A::PaintToward(Up)), (key('L'), A::PaintToward(Right)),
    ]).in_footer("paint on", 7),
    bind(Edit, "ctrl-s", "save the maze", &[(Ctrl('s'), A::Save)]).in_footer("save", 4),
    bind(Edit, "esc", "stop editing", &[(Plain(KeyCode::Esc), A::Edit)]).in_footer("done", 5),
];

impl Key {
    pub fn of(event: KeyEvent) -> Option<Self> {
        match event.code {
            // Windows reports AltGr as Ctrl and Alt, with the character that it types.
            KeyCode::Char(symbol)
                if event.modifiers.contains(KeyModifiers::CONTROL | KeyModifiers::ALT)
                    && !symbol.is_ascii_alphanumeric()
                    && symbol != ' ' =>
            {
                Some(Plain(event.code))
            }
            _ if event.modifiers.contains(KeyModifiers::ALT) => None,
            KeyCode::Char(symbol) if event.modifiers.contains(KeyModifiers::CONTROL) => {
                Some(Ctrl(symbol))
            }
            KeyCode::Char(_) => Some(Plain(event.code)),
            code if event.modifiers.contains(KeyModifiers::SHIFT) => Some(Shift(code)),
            code => Some(Plain(code)),
        }
    }
}

/// What `key` does among the bindings of the groups that `applies` accepts.
pub(super) fn action(key: Key, applies: impl Fn(Group) -> bool) -> Option<Action> {
    let bound =
        BINDINGS.iter().filter(|binding| applies(binding.group)).flat_map(|binding| binding.keys);
    bound.into_iter().find(|&&(bound, _)| bound == key).map(|&(_, action)| action)
}

pub(super) fn is_quit(event: KeyEvent) -> bool {
    Key::of(event).and_then(|key| action(key, |_| true)) == Some(Action::Quit)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_in_one_mode() {
        for editing in [false, true] {
            let in_mode = BINDINGS.iter().filter(|binding| (binding.group == Edit) == editing);
            let keys: Vec<Key> =
                in_mode.flat_map(|binding| binding.keys).map(|&(key, _)| key).collect();
            for (index, key) in keys.iter().enumerate() {
                assert!(!keys[..index].contains(key), "{key:?} is bound twice");
            }
        }
    }

    #[test]
    fn the_manual_lists_every_binding_as_the_help_does() {
        let manual = include_str!("../../docs/keys.md");
        let rows: Vec<&str> = manual.lines().filter(|line| line.starts_with("| `")).collect();
        let expected: Vec<String> = BINDINGS
            .iter()
            .map(|binding| format!("| `{}` | {} |", binding.label, binding.help))
            .collect();
        assert_eq!(rows, expected);
    }

    #[test]
    fn a_character_typed_with_altgr_is_plain() {
        let typed = |symbol| {
            Key::of(KeyEvent::new(KeyCode::Char(symbol), KeyModifiers::CONTROL | KeyModifiers::ALT))
        };
        assert_eq!([typed('\\'), typed('q')], [Some(Plain(KeyCode::Char('\\'))), None]);
    }
}
