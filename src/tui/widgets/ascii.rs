//! The last pass under `--ascii`, so that no other code need think of it.

use ratatui::buffer::Buffer;

const STAND_INS: &[(&str, char)] = &[
    ("─╴╶", '-'),
    ("━╸╺", '='),
    ("│╵╷", '|'),
    ("┃╹╻", 'H'),
    ("┌┐└┘├┤┬┴┼╭╮╰╯", '+'),
    ("┏┓┗┛┣┫┳┻╋█▇", '#'),
    ("●◆", 'O'),
    ("○", 'o'),
    ("·", '-'),
    ("╲", '\\'),
    ("╱", '/'),
    ("▁▂", '_'),
    ("▃▄", '.'),
    ("▅▆", ':'),
    ("←◀", '<'),
    ("→▶", '>'),
    ("↑▲", '^'),
    ("↓▼", 'v'),
    ("↗↙◥◣", '/'),
    ("↘↖◢◤", '\\'),
    ("×", '*'),
    ("²", '2'),
    ("°", 'o'),
    ("…≈", '~'),
];

pub(super) fn transliterate(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let stand_in = STAND_INS.iter().find(|(glyphs, _)| glyphs.contains(cell.symbol()));
        cell.set_char(stand_in.map_or('?', |&(_, ascii)| ascii));
    }
}
