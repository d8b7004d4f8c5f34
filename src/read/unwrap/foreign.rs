//! Files that people call mazes and meiro does not read. No option would read them rightly.

use super::lines;
use crate::read::{Foreign, Numbers};

/// A kind of file, and how to know one.
type Sign = (Foreign, fn(&str) -> bool);

const SIGNS: &[Sign] = &[
    (Foreign::Scenarios, |text| text.starts_with("version ")),
    (Foreign::Tiled, |text| text.contains("tilelayer") || text.contains("<tileset")),
    (Foreign::Markup, |text| text.starts_with('<') && (text.contains("</") || text.contains("/>"))),
    (Foreign::Json, |text| text.starts_with(['{', '[']) && text.contains("\":")),
    (Foreign::FlatList, |text| {
        text.starts_with('[') && lines(text).take(4).all(|line| Numbers::all(line).is_some())
    }),
];

/// What `text` is, given that it holds no list of rows.
pub(super) fn kind_of(text: &str) -> Option<Foreign> {
    let text = text.trim_start();
    let could_be = text.starts_with(['v', '<', '{', '[']);
    SIGNS.iter().find(|(_, is_it)| could_be && is_it(text)).map(|&(kind, _)| kind)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_foreign_kind_is_known_and_mazes_are_not() {
        for (text, kind) in [
            ("version 1\n0\ta.map", Some(Foreign::Scenarios)),
            ("{\"type\": \"tilelayer\"}", Some(Foreign::Tiled)),
            ("<svg><line/></svg>", Some(Foreign::Markup)),
            ("[{\"wall\": true}]", Some(Foreign::Json)),
            ("[\n0,\n1,\n0\n]", Some(Foreign::FlatList)),
            ("<..#\n.#.>", None),
            ("[][][]\n[]S G", None),
        ] {
            assert_eq!(kind_of(text), kind, "{text}");
        }
    }
}
