//! A route spelled as moves: `RRD`, `EES`, `→→↓`, `R2 D1` or `right, right, down`.

use crate::maze::{Direction, Moves};

/// The names of the straight directions, clockwise from up.
const WORDS: [[&str; 4]; 2] = [["up", "right", "down", "left"], ["north", "east", "south", "west"]];
const SYMBOLS: [&str; 3] = ["urdl", "nesw", "^>v<"];

/// Each move, and how many times it is made in a row.
pub(super) fn runs(text: &str, moves: Moves) -> Option<Vec<(Direction, usize)>> {
    let text = text.to_lowercase();
    let tokens: Vec<_> = text
        .split(|symbol: char| symbol.is_whitespace() || ",;\"'[]".contains(symbol))
        .filter(|token| !token.is_empty())
        .collect();
    // `NE` is one move only in a list of single moves.
    let has_diagonals =
        moves != Moves::Four && tokens.len() > 1 && tokens.iter().all(|token| token.len() <= 2);
    let (mut runs, mut letters): (Vec<(Direction, usize)>, _) = (Vec::new(), String::new());
    // How many moves the last token named, if it had no counts of its own.
    let mut uncounted = 0;
    for token in tokens {
        let before = runs.len();
        if let Ok(times) = token.parse() {
            runs.last_mut().filter(|_| std::mem::take(&mut uncounted) == 1)?.1 = times;
            continue;
        }
        let word = WORDS.iter().find_map(|words| words.iter().position(|&word| word == token));
        match word
            .map(|index| Direction::STRAIGHT[index])
            .or(diagonal(token).filter(|_| has_diagonals))
        {
            Some(way) => runs.push((way, 1)),
            None => {
                spell_out(token, &mut runs)?;
                letters.extend(token.chars().filter(char::is_ascii_alphabetic));
            }
        }
        uncounted = if token.contains(|symbol: char| symbol.is_ascii_digit()) {
            0
        } else {
            runs.len() - before
        };
    }
    // "Ned" and "Sue" are names.
    let is_one_alphabet =
        SYMBOLS.iter().any(|symbols| letters.chars().all(|letter| symbols.contains(letter)));
    Some(runs).filter(|runs| !runs.is_empty() && is_one_alphabet)
}

fn direction(symbol: char) -> Option<Direction> {
    let straight = SYMBOLS.iter().find_map(|symbols| symbols.find(symbol));
    straight
        .map(|index| Direction::STRAIGHT[index])
        .or(Direction::ALL.into_iter().find(|way| way.arrow() == symbol))
}

fn diagonal(token: &str) -> Option<Direction> {
    let &[one, other] = token.as_bytes() else { return None };
    let ((x, y), (dx, dy)) = (direction(one.into())?.delta(), direction(other.into())?.delta());
    Direction::ALL.into_iter().find(|way| way.is_diagonal() && way.delta() == (x + dx, y + dy))
}

/// Counts follow their moves, unless the token begins with one: `R4D3` or `4R3D`.
fn spell_out(token: &str, runs: &mut Vec<(Direction, usize)>) -> Option<()> {
    let leads = token.starts_with(|symbol: char| symbol.is_ascii_digit());
    let (mut rest, mut pending) = (token, 1);
    while let Some(symbol) = rest.chars().next() {
        let (digits, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        rest = after;
        if digits.is_empty() {
            runs.push((direction(symbol)?, std::mem::replace(&mut pending, 1)));
            rest = &rest[symbol.len_utf8()..];
        } else if leads && !rest.is_empty() {
            pending = digits.parse().ok()?;
        } else {
            runs.last_mut().filter(|_| !leads)?.1 = digits.parse().ok()?;
        }
    }
    Some(())
}
