//! What symbols mean in the mazes that people write. Symbols here are folded: see [`fold`].

use unicode_normalization::UnicodeNormalization;

use super::Format;
use crate::maze::WATER;

/// Symbols, parted by spaces.
#[derive(Clone, Copy)]
pub(super) struct Set(pub &'static str);

impl Set {
    pub fn has(self, symbol: &str) -> bool {
        self.rank(symbol).is_some()
    }

    /// A word matches in any case, and a single letter only in its own.
    pub fn rank(self, symbol: &str) -> Option<usize> {
        let is_it = |own: &str| own == symbol || own.len() > 1 && own.eq_ignore_ascii_case(symbol);
        self.0.split_whitespace().position(is_it)
    }
}

const NOTHING: Set = Set("");

/// What parts the values of a spreadsheet's row.
pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// A file uses one of these.
pub(super) const WALLS: Set = Set("* # % █ ■ X x @ ⬛ ◼ 🧱 wall");
/// Those that nobody draws a route with.
pub(super) const SOLID_WALLS: Set = Set("# % █ ■ ⬛ ◼ 🧱");
/// Floor that an editor cannot strip. Spaces are floor too.
pub(super) const VISIBLE_FLOOR: Set = Set(". □ · ・ ⬜ ◻ floor path empty free open");
/// Walls that many people use for floor, with the usual floor as their walls.
pub(super) const REVERSIBLE_WALLS: Set = Set("1 ■ ⬛ ◼");

/// A start and a goal. Letters match in either case.
pub(super) type Pair = [&'static str; 2];

/// A file that has several of these uses the first.
const MARKERS: &[Pair] = &[
    ["S", "G"],
    ["S", "E"],
    ["S", "F"],
    ["S", "T"],
    ["A", "B"],
    ["🟩", "🟥"],
    ["🟢", "🔴"],
    ["🐭", "🧀"],
    ["start", "goal"],
    ["start", "end"],
    ["start", "exit"],
];
/// In a matrix of 0 and 1, one of each marks the start and the goal.
pub(super) const MATRIX_MARKERS: Pair = ["2", "3"];

/// The conventions of one kind of grid.
pub(super) struct Dialect {
    pub format: Format,
    /// A grid with all of these symbols is in this dialect.
    pub signs: &'static [&'static str],
    pub walls: &'static [Set],
    /// Plain floor, besides [`VISIBLE_FLOOR`].
    pub floor: Set,
    pub water: Set,
    pub ends: &'static [Pair],
    /// Whether 1 to 9 are costs without any option saying so.
    pub has_costs: bool,
}

pub(super) const PLAIN: Dialect = Dialect {
    format: Format::Characters,
    signs: &[],
    walls: &[WALLS],
    floor: NOTHING,
    water: NOTHING,
    ends: MARKERS,
    has_costs: true,
};

const MATRIX: Dialect = Dialect {
    format: Format::Matrix,
    signs: &["0"],
    walls: &[Set("1"), WALLS],
    floor: Set("0"),
    has_costs: false,
    ..PLAIN
};

/// A grid is in the first of these whose signs it has, and otherwise [`PLAIN`].
pub(super) const DIALECTS: &[Dialect] = &[
    // Ghosts, numbered or not, and capsules stand on floor.
    Dialect {
        format: Format::Pacman,
        signs: &["%", "P"],
        floor: Set("G 1 2 3 4 o"),
        ends: &[["P", "."]],
        ..PLAIN
    },
    Dialect {
        format: Format::SoLong,
        signs: &["1", "P", "E"],
        floor: Set("0 C"),
        ends: &[["P", "E"]],
        ..MATRIX
    },
    MATRIX,
];

pub(super) const MOVING_AI: Dialect = Dialect {
    format: Format::MovingAi,
    walls: &[Set("@ O T")],
    floor: Set("G S"),
    water: Set("W"),
    ends: &[],
    has_costs: false,
    ..PLAIN
};

/// All that meiro saves, besides spaces and digits.
pub(super) const SAVED_SYMBOLS: Set = Set("* . ~ S G");
pub(super) const SAVED: Dialect = Dialect { water: Set(WATER), ..PLAIN };

pub(super) const POSTS: Set = Set("+ o");
pub(super) const LEVEL_WALLS: Set = Set("- ─ ━ ═");
pub(super) const UPRIGHT_WALLS: Set = Set("| │ ┃ ║");
/// The walls of a maze in underscores, and what may stand at its posts.
pub(super) const UNDERSCORE_STROKES: Set = Set("_ | . ,");
/// Box-drawing characters with an arm that goes up, right, down and left.
pub(super) const ARMS: [&str; 4] = [
    "│└┘├┤┴┼╵╰╯┃┗┛┣┫┻╋╹║╚╝╠╣╩╬",
    "─┌└├┬┴┼╶╭╰━┏┗┣┳┻╋╺═╔╚╠╦╩╬",
    "│┌┐├┤┬┼╷╭╮┃┏┓┣┫┳╋╻║╔╗╠╣╦╬",
    "─┐┘┤┬┴┼╴╮╯━┓┛┫┳┻╋╸═╗╝╣╦╩╬",
];
/// Arrows that point up, right, down and left. They show the way through a gap.
pub(super) const ARROWS: [Set; 4] = [Set("^ ↑ ▲"), Set("> → ▶"), Set("v V ↓ ▼"), Set("< ← ◀")];
/// Headings for the columns that hold a cell's upper, right, lower and left side.
pub(super) const COMPASS: [Set; 4] = [
    Set("N n north top up"),
    Set("E e east right"),
    Set("S s south bottom down"),
    Set("W w west left"),
];
/// The first word of a maze that meiro saved with a header.
pub(super) const SIGNATURE: &str = "meiro";

// These are too weak to read a file by. They only order the advice that follows a refusal.

/// What a lone symbol more often means, the surest first.
pub(super) const LIKELY_STARTS: Set =
    Set("start P p @ I i M m R S s A a O o C + ^ < 🟩 🟢 🐭 🚶 🙂 1 2");
pub(super) const LIKELY_GOALS: Set =
    Set("goal end exit G g E e F f X x T t B b D Q W $ * > ! 🏁 🚩 🟥 🔴 🧀 9 4 3 2");
pub(super) const LIKELY_WALLS: Set =
    Set("1 -1 true W w B b N H M T + - | _ ▓ ▒ 🌲 🌳 🟫 🟦 block blocked obstacle");
pub(super) const LIKELY_FLOOR: Set = Set("false 0 O o Y F E e G _ - ░ 🟨");

/// Words that name the start, and the goal, in code or a caption.
pub(super) const END_WORDS: [Set; 2] = [
    Set("start source src entry entrance begin origin inicio"),
    Set("goal end exit target finish destination dest dst meta"),
];

/// Whether a symbol is a start or a goal in some pair of [`MARKERS`].
pub(super) fn is_marker(symbol: &str) -> bool {
    MARKERS.as_flattened().iter().any(|marker| marker.eq_ignore_ascii_case(symbol))
}

pub(super) fn is_box_drawing(symbol: &str) -> bool {
    !symbol.is_empty() && ARMS.iter().any(|arms| arms.contains(symbol))
}

/// Whether a symbol is the start in some pair of [`MARKERS`].
pub(super) fn is_start(symbol: &str) -> bool {
    MARKERS.iter().any(|[start, _]| start.eq_ignore_ascii_case(symbol))
}

/// Whether a character only says how to draw the one before it.
pub(super) fn is_variation_selector(symbol: char) -> bool {
    matches!(symbol, '\u{fe0e}' | '\u{fe0f}')
}

/// The plain form of a symbol: `S` for `Ｓ`, a space for a no-break one, and `1` for `1.0`.
pub(super) fn fold(symbol: &str) -> String {
    let plain: String = symbol.nfkc().filter(|&part| !is_variation_selector(part)).collect();
    match plain.parse::<f64>() {
        Ok(number) if number.is_finite() && plain.contains(['.', '+']) => number.to_string(),
        _ => plain,
    }
}

/// Whether a line is the first of a format that has headings of its own, and so is no title.
pub(super) fn is_heading(line: &str) -> bool {
    let words = || line.split([' ', '\t', ',', ';', '"']).filter(|word| !word.is_empty());
    let has_each_side = || COMPASS.iter().all(|side| words().take(8).any(|word| side.has(word)));
    match words().take(3).collect::<Vec<_>>()[..] {
        [SIGNATURE, version] => version.parse::<u32>().is_ok(),
        ["type", _] => true,
        _ => has_each_side(),
    }
}
