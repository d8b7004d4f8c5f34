//! What a caption or code says about the maze: `start = (1, 2)`, or `0 = wall`.

use crate::read::conventions::{END_WORDS, Set};
use crate::read::ends::Stated;
use crate::read::{Axes, Numbers};

/// What may stand between the name of an end and its numbers.
const LABELS: Set = Set("x X y Y r c row col column pos position point cell node at is new");
/// What may stand between a symbol and its meaning.
const LINKS: Set = Set("= : - -> is means represents represent");
const WALL_WORDS: Set = Set("wall walls obstacle obstacles blocked");
/// The numbers come within this many characters of the name.
const NEARBY: usize = 80;

/// The words of a text, each with all that follows it.
fn words(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let words = text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(|word| (word, &text[super::rows::offset(text, word) + word.len()..]))
}

pub(super) fn ends<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> Option<Stated> {
    let named = |names: Set| {
        let mut mentions = texts.clone().flat_map(words).filter(|(word, _)| names.has(word));
        mentions.find_map(|(_, after)| pair(after))
    };
    let [start, goal] = END_WORDS.map(named);
    let (start, axes) = start?;
    Some(Stated { pairs: [start].into_iter().chain(goal.map(|(pair, _)| pair)).collect(), axes })
}

/// The coordinates that a text begins with, once their labels and quotes are out of the way.
fn pair(text: &str) -> Option<([i32; 2], Option<Axes>)> {
    let text: String = text.chars().take(NEARBY).collect();
    let pieces = text.split(['=', ':', '"', '\'', '_']).flat_map(str::split_whitespace);
    let is_label = |piece: &&str| LABELS.has(piece.trim_matches(['(', '{', ',']));
    let axes = words(&text).next().and_then(|(label, _)| match &*label.to_lowercase() {
        "x" | "col" | "column" => Some(Axes::XY),
        "y" | "r" | "row" => Some(Axes::RowColumn),
        _ => None,
    });
    let bare = pieces.filter(|piece| !is_label(piece)).collect::<Vec<_>>().join(" ");
    Some((Numbers::new(bare.as_bytes()).pair()?, axes))
}

/// The symbol that a legend gives for walls, as in `0 = wall` or `walls: 0`.
pub(super) fn wall<'a>(mut texts: impl Iterator<Item = &'a str>) -> Option<String> {
    texts.find_map(|text| {
        let spaced = text.replace('=', " = ").replace(':', " : ");
        let pieces = spaced
            .split([' ', '\t', '\n', '\r', ',', ';', '(', ')'])
            .filter(|piece| !piece.is_empty());
        let pieces: Vec<_> = pieces.map(|piece| piece.trim_matches(['"', '\''])).collect();
        pieces.windows(3).find_map(|three| match *three {
            [symbol, link, word] | [word, link, symbol]
                if WALL_WORDS.has(word) && LINKS.has(link) =>
            {
                (symbol.chars().count() == 1).then(|| symbol.to_owned())
            }
            _ => None,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ends_are_found_by_their_names() {
        let both = vec![[1, 2], [3, 4]];
        for (text, expected) in [
            ("def solve(start, end):\nstart = (1, 2)\nend = (3, 4)", Some((both.clone(), None))),
            (
                r#""goal": {"x": 3, "y": 4}, "start": {"x": 1, "y": 2}"#,
                Some((both, Some(Axes::XY))),
            ),
            ("Entry: ['1', '2']", Some((vec![[1, 2]], None))),
            ("start = (1, 2)\nend = (row-1, col-1)", Some((vec![[1, 2]], None))),
            ("start the 2 mazes by 10", None),
        ] {
            assert_eq!(
                ends([text].into_iter()).map(|own| (own.pairs, own.axes)),
                expected,
                "{text}"
            );
        }
    }

    #[test]
    fn a_legend_names_the_wall() {
        for (text, expected) in [
            ("0=wall 1=path", Some("0")),
            ("path: 0, walls: '1'", Some("1")),
            ("# 0 means walkable, 1 means wall", Some("1")),
            ("mind the wall", None),
        ] {
            assert_eq!(wall([text].into_iter()).as_deref(), expected, "{text}");
        }
    }
}
