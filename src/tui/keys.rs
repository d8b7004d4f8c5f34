//! The one table of keys. It drives dispatch, the footer and the help screen.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::state::PlayDirection::{self, Backward, Forward};
use super::state::{Brush, Handle, ZoomTo};
use crate::maze::Direction::{self, Down, Left, Right, Up};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    PlayOrPause,
    Step(PlayDirection),
    FineStep(PlayDirection),
    Rewind,
    SkipToEnd,
    Faster,
    Slower,
    TurnRound,
    Tenth(u8),
    AskForStep,
    Zoom(ZoomTo),
    Fit,
    Pan(Direction),
    Follow,
    Graph,
    Graphics,
    Panel,
    Labels,
    Code,
    Photograph,
    Tour,
    Cursor(Direction),
    SeekToCursor,
    PutEnd(Handle),
    HideCursor,
    Compare,
    Overlay,
    NextWrongTurn,
    SwitchClock,
    NextFault,
    PickSolvers,
    PickMaze,
    NewMaze,
    Diagonals,
    Edit,
    Choose(Brush),
    /// At the cursor, or from it in a direction.
    Paint(Option<Direction>),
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
    pub keys: &'static [(Key, Command)],
}

const fn key(symbol: char) -> Key {
    Key::Plain(KeyCode::Char(symbol))
}

const fn bind(
    group: Group,
    label: &'static str,
    help: &'static str,
    keys: &'static [(Key, Command)],
) -> Binding {
    Binding { group, label, help, footer: None, keys }
}

impl Binding {
    const fn in_footer(self, word: &'static str, rank: u8) -> Self {
        Self { footer: Some((word, rank)), ..self }
    }
}

use Command as C;
use Group::{Choose, Compare, Edit, Inspect, Look, Play};
use Key::{Ctrl, Plain, Shift};

#[rustfmt::skip]
pub(super) const BINDINGS: &[Binding] = &[
    bind(Play, "space", "pause or resume", &[(key(' '), C::PlayOrPause)]).in_footer("pause", 2),
    bind(Play, "← →", "step (or page up, down)", &[
        (Plain(KeyCode::Left), C::Step(Backward)), (Plain(KeyCode::Right), C::Step(Forward)),
        (Plain(KeyCode::PageUp), C::Step(Backward)), (Plain(KeyCode::PageDown), C::Step(Forward)),
    ]).in_footer("step", 3),
    bind(Play, ", .", "step by one neighbour", &[(key(','), C::FineStep(Backward)), (key('.'), C::FineStep(Forward))]),
    bind(Play, "home end", "first, last step", &[(Plain(KeyCode::Home), C::Rewind), (Plain(KeyCode::End), C::SkipToEnd)]),
    bind(Play, "+ -", "faster, slower", &[(key('+'), C::Faster), (key('='), C::Faster), (key('-'), C::Slower)]),
    bind(Play, "r", "play the other way", &[(key('r'), C::TurnRound)]),
    bind(Play, "0-9", "jump by tenths", &[
        (key('0'), C::Tenth(0)), (key('1'), C::Tenth(1)), (key('2'), C::Tenth(2)), (key('3'), C::Tenth(3)), (key('4'), C::Tenth(4)),
        (key('5'), C::Tenth(5)), (key('6'), C::Tenth(6)), (key('7'), C::Tenth(7)), (key('8'), C::Tenth(8)), (key('9'), C::Tenth(9)),
    ]),
    bind(Play, ":", "go to a step by number", &[(key(':'), C::AskForStep)]),
    bind(Look, "z Z", "zoom in, out", &[(key('z'), C::Zoom(ZoomTo::Nearer)), (key('Z'), C::Zoom(ZoomTo::Further))]),
    bind(Look, "H J K L", "pan (or shift-arrows)", &[
        (key('H'), C::Pan(Left)), (key('J'), C::Pan(Down)), (key('K'), C::Pan(Up)), (key('L'), C::Pan(Right)),
        (Shift(KeyCode::Left), C::Pan(Left)), (Shift(KeyCode::Down), C::Pan(Down)), (Shift(KeyCode::Up), C::Pan(Up)), (Shift(KeyCode::Right), C::Pan(Right)),
    ]),
    bind(Look, "f F", "fit, zoom in and follow", &[(key('f'), C::Fit), (key('F'), C::Follow)]),
    bind(Look, "tab", "other labels in the cells", &[(Plain(KeyCode::Tab), C::Labels)]),
    bind(Look, "C", "the search's code", &[(key('C'), C::Code)]),
    bind(Look, "v", "graph view", &[(key('v'), C::Graph)]),
    bind(Look, "G", "pixels or characters", &[(key('G'), C::Graphics)]),
    bind(Look, "p", "queue, heap or stack", &[(key('p'), C::Panel)]),
    bind(Inspect, "h j k l", "move the cursor", &[
        (key('h'), C::Cursor(Left)), (key('j'), C::Cursor(Down)), (key('k'), C::Cursor(Up)), (key('l'), C::Cursor(Right)),
        (Plain(KeyCode::Down), C::Cursor(Down)), (Plain(KeyCode::Up), C::Cursor(Up)),
    ]),
    bind(Inspect, "enter", "go to when it is reached", &[(Plain(KeyCode::Enter), C::SeekToCursor)]),
    bind(Inspect, "s g", "make it the start, goal", &[(key('s'), C::PutEnd(Handle::Start)), (key('g'), C::PutEnd(Handle::Goals))]),
    bind(Inspect, "esc", "hide the cursor", &[(Plain(KeyCode::Esc), C::HideCursor)]),
    bind(Compare, "c", "compare with greedy", &[(key('c'), C::Compare)]).in_footer("compare", 4),
    bind(Compare, "o", "overlay the differences", &[(key('o'), C::Overlay)]),
    bind(Compare, "d", "go to the next wrong turn", &[(key('d'), C::NextWrongTurn)]),
    bind(Compare, "t", "clock: steps or work", &[(key('t'), C::SwitchClock)]),
    bind(Compare, "b", "next fault or crash", &[(key('b'), C::NextFault)]),
    bind(Choose, "T", "take the tour", &[(key('T'), C::Tour)]).in_footer("tour", 4),
    bind(Choose, "a", "pick solvers", &[(key('a'), C::PickSolvers)]).in_footer("solver", 5),
    bind(Choose, "m", "pick a built-in maze", &[(key('m'), C::PickMaze)]).in_footer("maze", 6),
    bind(Choose, "n", "make a new maze", &[(key('n'), C::NewMaze)]),
    bind(Choose, "D", "diagonals on or off", &[(key('D'), C::Diagonals)]),
    bind(Choose, "e", "edit, or stop editing", &[(key('e'), C::Edit)]),
    bind(Choose, "u U", "undo, redo", &[(key('u'), C::Undo), (key('U'), C::Redo), (Ctrl('r'), C::Redo)]),
    bind(Choose, "ctrl-s", "save the maze", &[(Ctrl('s'), C::Save)]),
    bind(Choose, "P", "save the view as a PNG", &[(key('P'), C::Photograph)]),
    bind(Choose, "ctrl-z", "suspend", &[(Ctrl('z'), C::Suspend)]),
    bind(Choose, "?", "help", &[(key('?'), C::Help)]).in_footer("help", 0),
    bind(Choose, "q", "quit (or ctrl-c)", &[(key('q'), C::Quit), (Ctrl('c'), C::Quit)]).in_footer("quit", 1),
    bind(Edit, "w x", "brush: wall, eraser", &[(key('w'), C::Choose(Brush::Wall)), (key('x'), C::Choose(Brush::Eraser))]).in_footer("wall, erase", 2),
    bind(Edit, "1-9", "brush: terrain", &[
        (key('1'), C::Choose(Brush::Terrain(1))), (key('2'), C::Choose(Brush::Terrain(2))), (key('3'), C::Choose(Brush::Terrain(3))),
        (key('4'), C::Choose(Brush::Terrain(4))), (key('5'), C::Choose(Brush::Terrain(5))), (key('6'), C::Choose(Brush::Terrain(6))),
        (key('7'), C::Choose(Brush::Terrain(7))), (key('8'), C::Choose(Brush::Terrain(8))), (key('9'), C::Choose(Brush::Terrain(9))),
    ]).in_footer("terrain", 6),
    bind(Edit, "arrows", "move the cursor", &[(Plain(KeyCode::Left), C::Cursor(Left)), (Plain(KeyCode::Right), C::Cursor(Right))]),
    bind(Edit, "space", "paint at the cursor", &[(key(' '), C::Paint(None)), (Plain(KeyCode::Enter), C::Paint(None))]).in_footer("paint", 3),
    bind(Edit, "H J K L", "paint on, or that side", &[
        (key('H'), C::Paint(Some(Left))), (key('J'), C::Paint(Some(Down))), (key('K'), C::Paint(Some(Up))), (key('L'), C::Paint(Some(Right))),
    ]).in_footer("paint on", 7),
    bind(Edit, "ctrl-s", "save the maze", &[(Ctrl('s'), C::Save)]).in_footer("save", 4),
    bind(Edit, "esc", "stop editing", &[(Plain(KeyCode::Esc), C::Edit)]).in_footer("done", 5),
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

impl Group {
    pub fn title(self) -> &'static str {
        match self {
            Play => "Play",
            Look => "Look",
            Inspect => "Inspect",
            Compare => "Compare",
            Choose => "Choose",
            Edit => "While editing",
        }
    }
}

pub(super) fn command(key: Key, is_editing: bool) -> Option<Command> {
    // `Edit` is the last group, so going backwards gives it the first say.
    let bindings = BINDINGS.iter().rev().filter(|binding| is_editing || binding.group != Edit);
    bindings
        .flat_map(|binding| binding.keys)
        .find(|(bound, _)| *bound == key)
        .map(|&(_, command)| command)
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
